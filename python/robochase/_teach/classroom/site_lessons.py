"""The names by which the page calls a lesson and its tasks."""

from collections.abc import Mapping
from pathlib import Path

from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Lesson

# The worker puts the teacher's lessons here.
FOLDER = Path("/lessons")


def lesson_called(name: str) -> Lesson:
    if name in BUNDLED:
        return bundled(name)
    # The catalogue is slow to load, and a pupil's first run should not wait for it.
    from robochase._teach.catalogue import find_lesson

    return find_lesson(name, FOLDER)


def task_id(lesson: Lesson, name: str) -> str:
    return f"{lesson.reference}/{name}"


def by_task_id(lesson: Lesson, work: Mapping[str, str]) -> dict[str, str]:
    return {task_id(lesson, name): text for name, text in work.items()}


def by_exercise(lesson: Lesson, work: Mapping[str, str]) -> dict[str, str]:
    """Return this lesson's part of all a pupil's work."""
    ids = {exercise.name: task_id(lesson, exercise.name) for exercise in lesson.exercises}
    return {name: work[it] for name, it in ids.items() if it in work}
