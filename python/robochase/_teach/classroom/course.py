"""What the page knows of the lessons before its Python has started."""

from collections.abc import Sequence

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
        if lesson.has_steps:
            found += (_step(lesson, exercise) for exercise in lesson.exercises)
        else:
            found.append(_lesson(lesson))
    return found


def renamed_tasks() -> dict[str, str]:
    """Stored work and addresses may call a step by its number."""
    return {f"steps/{old}": f"steps/{name}" for old, name in NUMBERED_STEPS.items()}


def art() -> dict[str, str]:
    """Return each picture, under the symbol of its piece or under a name."""
    names = {piece.symbol: piece.name for piece in PIECES.values() if piece.name != "empty"}
    names |= {"S": "star", "won": "player_won", "lost": "player_lost", "crash": "spark_a"}
    return {key: sprite_svg(name, 100) for key, name in names.items()}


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
