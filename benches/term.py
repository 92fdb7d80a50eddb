"""A class's work on three lessons, with right, wrong and unbegun answers."""

import json
import random
from pathlib import Path

from model_answers import answer, programs
from robochase._teach.lessons.bundled import bundled

LESSONS = ("steps", "chase", "field")
STEPS = list(programs("steps").items())
# Each puts a bug in a model answer. Some are well known, some raise an error, and one never ends.
SLIPS = {
    "chase": [
        ("elif player_y < y", "else:\n        y -= 1\n    if False"),
        ("count(cell) == 1", "count(cell) != 2"),
        (" and cell not in transformers", ""),
        ("for robot in robots]", "for robot in len(robots)]"),
        ("if player_x > x:\n        x += 1", "while player_x > x:\n        y += 1"),
        ("if player_y > y:", "if player_y > y"),
    ],
    "field": [
        ("(y + 1) * SIDE", "y * SIDE"),
        ("number // SIDE", "number / SIDE"),
        ("moved[here] = EMPTY", "moved[here] == EMPTY"),
        ("cells.index(PLAYER)\n    there", "cells.find(PLAYER)\n    there"),
    ],
}


def write_class(folder: Path, pupils: int) -> Path:
    """Write the files that the classroom hands in. Every 30 pupils have the same work."""
    folder.mkdir()
    for number in range(pupils):
        chance = random.Random(number % 30)
        work = _steps(chance)
        for lesson, slips in SLIPS.items():
            kind = chance.choices(["right", "wrong", "starter", "none"], [9, 8, 1, 2])[0]
            if kind == "right":
                work[lesson] = answer(lesson)
            elif kind == "wrong":
                work[lesson] = answer(lesson).replace(*chance.choice(slips))
            elif kind == "starter":
                work[lesson] = bundled(lesson).task
        about = {"robochase": "work", "version": 2, "saved": "2027-01-05T10:00:00.000Z"}
        fields = about | {"pupil": f"Pupil {number + 1:02}", "id": str(number), "work": work}
        (folder / f"{number}.robochase").write_text(json.dumps(fields), "utf-8")
    return folder


def _steps(chance: random.Random) -> dict[str, str]:
    """A pupil is stuck at the last step that was reached, and has left a few others wrong."""
    reached, work = min(chance.randint(8, 32), len(STEPS) + 1), {}
    for number, (name, step) in enumerate(STEPS[:reached], 1):
        wrong = [text for _, text in step.mistakes]
        if "range(length)" in step.answer:
            wrong = [step.answer.replace("range(length)", "length")]
        is_wrong = wrong and (number == reached or chance.random() < 0.06)
        work[f"steps/{name}"] = chance.choice(wrong) if is_wrong else step.answer
    return work
