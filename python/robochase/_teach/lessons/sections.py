"""The parts of a student's file that are whole programs. Each stands under a heading, `# %% NAME`.

A first step is such a program, and so is a teacher's exercise with `program=True` or `boards`.
"""

import re
from typing import NamedTuple

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.step_names import permanent_name

HEADING = re.compile(
    r"""^\#\ ?%%\ *(?: Step\ (?P<number>\d+)\b.* | (?P<name>[\w-]+)[ \t]*$ ) \n?
    (?: \#(?!\ ?%%) .*\n )* \n?  # The comments straight under it are the task.
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
# A starter checks itself with these lines, which are no part of the student's program.
CHECKING_LINE = re.compile(
    r"""^(?P<indent>[ \t]*)
    (?: from\ robochase\.lessons\ import\ [\w ,]+
      | (?:check_file|check_steps)\(__file__.*
      | (?:print\()?(?P<call>check|start)\(['"].*['"]\)(?:\.hint\(\d?\))?\)?\ *(?:\#.*)?
    )$""",
    re.MULTILINE | re.VERBOSE,
)


class Section(NamedTuple):
    text: str
    first_line: int = 1

    @property
    def last_line(self) -> int:
        return self.first_line + self.text.count("\n")


class Span(NamedTuple):
    """An exercise's heading and all that stands under it."""

    name: str
    heading_line: int
    section: Section


def sections_of(lesson: Lesson, program: Program) -> dict[str, Section]:
    """Return each program that the file has, by the name of its exercise."""
    apart = {name: Section(text) for name, text in program.steps.items()}
    return apart if apart and not program.text else _in_text(lesson, program) | apart


def _in_text(lesson: Lesson, program: Program) -> dict[str, Section]:
    wanted = [exercise.name for exercise in lesson.exercises if exercise.is_script]
    if not wanted:
        return {}
    sections: dict[str, Section] = {}
    for name, _, section in spans_of(lesson, program):
        if section.text.strip() or name not in sections:
            sections[name] = section
    if lesson.is_one_program and not (program.is_notebook and sections):
        return {wanted[0]: Section(without_checking(program.text).rstrip())}
    return {name: section for name, section in sections.items() if name in wanted}


def without_checking(text: str) -> str:
    def blank(line: re.Match[str]) -> str:
        if line["call"] and re.search(rf"\bdef {line['call']}\(", text):
            return line[0]  # It is the student's own function.
        return line["indent"] and line["indent"] + "pass"

    return CHECKING_LINE.sub(blank, text)


def spans_of(lesson: Lesson, program: Program) -> list[Span]:
    """In a notebook a section ends with its cell, since scratch work often follows."""
    text, cell_ends = without_checking(program.text), program.cell_ends
    names = {exercise.name.casefold(): exercise.name for exercise in lesson.exercises}
    # Editors let pupils add cells of their own with the same mark. Those are no exercises.
    headings = [it for it in HEADING.finditer(text) if _name_in(it) in names]
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    spans = []
    for heading, end in zip(headings, ends, strict=False):
        name, code = names[_name_in(heading)], text[heading.end() : end]
        first_line = text.count("\n", 0, heading.end()) + 1
        if last_line := next((line for line in cell_ends if line >= first_line), 0):
            code = "\n".join(code.split("\n")[: last_line - first_line + 1])
        heading_line = text.count("\n", 0, heading.start()) + 1
        spans.append(Span(name, heading_line, Section(code.rstrip(), first_line)))
    return spans


def _name_in(heading: re.Match[str]) -> str:
    if heading["number"]:
        return permanent_name(f"step{heading['number']}")
    return heading["name"].casefold()


def is_begun(exercise: Exercise, section: Section | None, task: str = "") -> bool:
    """`task` is the lesson's, which a program that is the whole file begins as."""
    starters = ["", task, exercise.starter, exercise.step.starter if exercise.step else ""]
    return bool(section and code_in(section.text) not in map(code_in, starters))


def code_in(text: str) -> str:
    """Comments are left out, since a starter's may be in any language."""
    return re.sub(r"\s*\n", "\n", re.sub(r"(?m)^ *#.*", "", text)).strip()
