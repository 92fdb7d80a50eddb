"""The desktop's form of the first steps: one file, with a section for each step."""

import textwrap
from collections.abc import Mapping

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.pictures import side_by_side, step_board
from robochase._teach.lessons.lesson import Exercise, Lesson

WIDTH = 86
OPENING = "\nfrom robochase.lessons import check_steps\n\ncheck_steps(__file__)"


def file_of(lesson: Lesson, programs: Mapping[str, str]) -> str:
    """Write the whole file. A step that is not among the `programs` gets its starter."""
    sections = [section_text(it, programs.get(it.name)) for it in lesson.exercises]
    remark = tr("This runs each step below on its own boards, and says how it went.")
    return "\n\n".join([f"{lesson.task}{OPENING}  # {remark}\n", *sections])


def section_text(exercise: Exercise, program: str | None = None) -> str:
    step = exercise.step
    assert step
    paragraphs = [
        it if it.startswith(" ") else textwrap.fill(it.replace("`", ""), WIDTH)
        for it in step.text.strip().split("\n\n")
    ]
    boards = {
        tr("picture::board {number}", number=number): step_board(*values.loads(case.arguments))
        for number, case in enumerate(exercise.cases, 1)
    }
    lines = "\n\n".join([exercise.title, *paragraphs, side_by_side(boards)]).split("\n")
    comments = "".join(f"# {line}".rstrip() + "\n" for line in lines)
    code = (step.starter if program is None else program).rstrip()
    return f"# %% {exercise.name}\n{comments}\n{code}\n"
