"""The desktop's form of the first steps: one file, with a section for each step."""

import re
import textwrap
from collections.abc import Mapping
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.pictures import side_by_side, step_board
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.step_names import permanent_name

WIDTH = 86
OPENING = "\nfrom robochase.lessons import check_steps\n\ncheck_steps(__file__)"
HEADING = re.compile(
    r"""^\#\ ?%%\ *(?: Step\ (?P<number>\d+)\b.* | (?P<name>[\w-]+)\ *$ ) \n?
    (?: \#(?!\ ?%%) .*\n )* \n?  # The comments straight under it are the task.
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)


class Section(NamedTuple):
    text: str
    first_line: int = 1


def sections_of(lesson: Lesson, program: Program) -> dict[str, Section]:
    """Return the program of each step that has a heading in the file, by the step's name."""
    if program.steps:
        return {name: Section(text) for name, text in program.steps.items()}
    text, names = program.text, {exercise.name for exercise in lesson.exercises}
    # Editors let pupils add cells of their own with the same mark. Those are no steps.
    headings = [it for it in HEADING.finditer(text) if _name_in(it) in names]
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    sections: dict[str, Section] = {}
    for heading, end in zip(headings, ends, strict=False):
        name, code = _name_in(heading), text[heading.end() : end].rstrip()
        if code or name not in sections:
            sections[name] = Section(code, text.count("\n", 0, heading.end()) + 1)
    return sections


def _name_in(heading: re.Match[str]) -> str:
    if heading["number"]:
        return permanent_name(f"step{heading['number']}")
    return heading["name"].lower()


def is_begun(exercise: Exercise, section: Section | None) -> bool:
    if not (section and exercise.step):
        return False
    return _code(section.text) not in ("", _code(exercise.step.starter))


def _code(text: str) -> str:
    """Comments are left out, since a starter's may be in any language."""
    return re.sub(r"(?m)^ *#.*", "", text).strip()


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
