"""The student's code in a notebook that is running, as a file that the sandbox can load."""

import ast
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import FrameType
from typing import Any

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.notebook import cell_as_python
from robochase._teach.common.program import Program
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import spans_of
from robochase._teach.lessons.student_file import exercises_present
from robochase._teach.sandbox.remaking import statements_making
from robochase._teach.sandbox.statement import Statement, names_needed_by

NAME = "notebook.ipynb"


def live_program(
    lesson: Lesson, names: Mapping[str, Any], caller: FrameType, history: list[str]
) -> Program:
    """Find the text of the work that `check` was called on, in a file or in a notebook's cells."""
    homes = (getattr(names.get(it.name), "__module__", None) for it in lesson.exercises)
    modules = [vars(sys.modules[home]) for home in homes if home in sys.modules]
    for module in [*modules, caller.f_globals]:
        if file := module.get("__file__"):
            program = Program.from_file(Path(file))
            if exercises_present(lesson, program) or not (history or modules):
                return program
    if history:
        return program_in_history(lesson, history)
    raise ValueError(
        tr("This lesson is checked in Jupyter or from a file. Save your work, and use check_file.")
    )


def program_in_history(lesson: Lesson, history: Iterable[str]) -> Program:
    """Keep the cells that have the latest version of each exercise, or of something that it uses.

    The others are earlier tries and scratch work, which could take long to run again.
    """
    cells = [cell_as_python(cell) for cell in history]
    cell_of = {
        statement: number for number, cell in enumerate(cells) for statement in _statements(cell)
    }
    programs = _cells_of_programs(lesson, cells)
    wanted = [exercise.name for exercise in lesson.exercises if not exercise.is_script]
    codes = [
        values.loads(case.arguments) for it in lesson.exercises for case in it.cases if case.is_code
    ]
    codes += [cells[number] for number in programs if _statements(cells[number])]
    wanted += sorted({name for code in codes for name in names_needed_by(code)})
    kept = programs | {cell_of[it] for it in statements_making(list(cell_of), wanted)}
    return Program.from_cells(NAME, [cells[number] for number in sorted(kept)])


def _statements(cell: str) -> list[Statement]:
    """A cell that Python cannot read has never run."""
    tree = parse(cell)
    return [Statement(it, "") for it in tree.body] if isinstance(tree, ast.Module) else []


def _cells_of_programs(lesson: Lesson, cells: list[str]) -> set[int]:
    """Without a heading, the saved notebook might be read in another way, and get another mark."""
    programs = {exercise.name for exercise in lesson.exercises if exercise.is_script}
    latest = {
        span.name: number
        for number, cell in enumerate(cells)
        for span in spans_of(lesson, Program.from_cells(NAME, [cell]))
        if span.name in programs
    }
    if lesson.is_one_program and not latest:
        heading = f"# %% {lesson.exercises[0].name}"
        raise ValueError(
            tr(
                "Put the whole program in one cell, with this line at its top: {heading}",
                heading=heading,
            )
        )
    return set(latest.values())
