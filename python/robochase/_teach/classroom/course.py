"""What the page knows of the lessons before its Python has started."""

from collections.abc import Sequence

from robochase._display import board_art
from robochase._language import tr
from robochase._pieces import PIECES
from robochase._teach.classroom.scenes import Json, unplayed_film
from robochase._teach.common import values
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.step_names import NUMBERED_STEPS
from robochase.art import sprite_svg


def tasks(own: Sequence[Lesson]) -> list[Json]:
    found: list[Json] = []
    for lesson in [*map(bundled, BUNDLED), *own]:
        if lesson.is_first_steps:
            found += (_step(lesson, exercise) for exercise in lesson.exercises)
        else:
            found.append(_lesson(lesson))
    return found


def renamed_tasks() -> dict[str, str]:
    """Stored work and addresses may call a step by its number."""
    return {f"steps/{old}": f"steps/{name}" for old, name in NUMBERED_STEPS.items()}


def art() -> Json:
    """Return the pictures of the boards, and the name of each symbol's sprite."""
    names = {piece.symbol: piece.name for piece in PIECES.values() if piece.name != "empty"}
    # The classroom shows its boards whole and large, so the player gets the look for a small one.
    pictures = board_art.art(names.values(), ("playing", "won", "lost"), width=1)
    # The star is the first steps' own piece, and a grid game's animation names that by its letter.
    names["S"], pictures["sprites"]["S"] = "S", sprite_svg("star", 100)
    # A lost player's pictures usually reach into the next cells, but these boards have no fence
    # to reach into, so they are kept within the one cell.
    lost = pictures["playerLooks"]["lost"]
    lost["under"]["span"] = 1
    lost["over"] = [{"shapes": sprite_svg("player_lost", 100), "span": 1}]
    return {"names": names, **pictures}


def _step(lesson: Lesson, exercise: Exercise) -> Json:
    step = exercise.step
    assert step
    return {
        "kind": "step",
        "id": f"{lesson.name}/{exercise.name}",
        "group": tr("First steps: {chapter}", chapter=step.chapter),
        "title": exercise.title,
        "text": step.text,
        "starter": step.starter,
        "commands": step.commands,
        "hints": exercise.hints,
        "films": [unplayed_film(*values.loads(case.arguments)) for case in exercise.cases],
    }


def _lesson(lesson: Lesson) -> Json:
    title = name = lesson.name
    if lesson.is_bundled:
        title = tr("Lesson {number}. {name}", number=BUNDLED.index(name), name=name)
    return {
        "kind": "lesson",
        "id": lesson.reference,
        "group": tr("Lessons") if lesson.is_bundled else tr("From your teacher"),
        "title": title,
        "text": lesson.summary,
        "starter": lesson.task,
        "hints": {exercise.name: exercise.hints for exercise in lesson.exercises},
        "isPlayable": bool(lesson.playable),
        "needsPygame": needs_pygame(lesson),
    }


def needs_pygame(lesson: Lesson) -> bool:
    return any(it.startswith(("import pygame", "from pygame")) for it in lesson.task.split("\n"))
