"""The first steps. Each chapter is an ordinary lesson with boards, and this joins them into one."""

from collections.abc import Sequence
from dataclasses import replace

from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.step_names import NUMBERED_STEPS


def first_steps(chapters: Sequence[Lesson]) -> Lesson:
    """The first chapter has the introduction. Raises a `ValueError` that names the step."""
    written = [exercise for chapter in chapters for exercise in chapter.exercises]
    exercises = [_numbered(exercise, number) for number, exercise in enumerate(written, 1)]
    names = [exercise.name for exercise in exercises]
    for name in [*names, *NUMBERED_STEPS.values()]:
        if names.count(name) != 1:
            raise ValueError(
                f"Work is stored under the name {name}, so just one step must have it."
            )
    introduction = chapters[0].task.partition("\n\n\n# %% ")[0] + "\n"
    return Lesson("steps", chapters[0].summary, introduction, exercises, is_bundled=True)


def _numbered(exercise: Exercise, number: int) -> Exercise:
    """Only its `Step` keeps the starter, so a beginner who runs that as it is gets advice too."""
    if not exercise.step:
        raise ValueError(f"The step {exercise.name} has no boards.")
    step = exercise.step._replace(number=number)
    return replace(exercise, name=exercise.name.replace("_", "-"), starter="", step=step)
