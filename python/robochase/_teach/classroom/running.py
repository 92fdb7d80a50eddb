"""Run, for a lesson's file: one of its programs, or else all that is no program."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.classroom.scenes import shown_file
from robochase._teach.classroom.terminal import Terminal
from robochase._teach.common.failure import Failure, showable
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import (
    Section,
    is_begun,
    sections_of,
    spans_of,
    without_checking,
)
from robochase._teach.sandbox.runner.errors import describe_error
from robochase._teach.sandbox.runner.folder import Folder
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.script import Script
from robochase._teach.sandbox.statement import patched


class Run(NamedTuple):
    program: str
    """The exercise that was run, if it is a program."""
    is_asking: bool
    failure: Failure | None
    written: dict[str, str]
    """The start of each file that it wrote."""


class FileRunner:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show, self._folder = show, Folder()

    def run(
        self, lesson: Lesson, program: Program, line: int, typed: list[str | None], seed: int
    ) -> Run:
        """`line` has the cursor. Raises `Failed` if Python cannot read the code."""
        sections = sections_of(lesson, program)
        name = _program_at(line, lesson, program, sections)
        script = Script(name, *sections[name]) if name else _the_rest(program, sections)
        module, failure = StudentModule(), None
        terminal = Terminal(self._show, typed, module.counter)
        with (
            self._folder.holding(lesson.files or {}),
            terminal.connected(seed),
            patched([(sys, "argv", [program.name])]),
        ):
            if name:
                _load_quietly(module, program, sections, name)
            # Under this guard, a file of functions may have a game that needs a window.
            module.names["__name__"] = "__main__" if name else "program"
            error = script.run_among(module.names, module.counter)
            if error and not terminal.is_asking:
                filenames = {*module.filenames, script.filename}
                failure = describe_error(error, filenames, tr("The program"))
            module.names.clear()  # As when Python ends, files that were left open are written.
            changes = self._folder.changes()
        written = {
            showable(file): shown_file(text) for file, text in changes.items() if text is not None
        }
        return Run(name, terminal.is_asking, failure, written)


def _program_at(line: int, lesson: Lesson, program: Program, sections: dict[str, Section]) -> str:
    """Above every heading, a lesson with only programs runs the first that is begun."""
    under = [span.name for span in spans_of(lesson, program) if span.heading_line <= line]
    if under and not lesson.is_one_program:
        return under[-1] if under[-1] in sections else ""
    if not all(exercise.is_script for exercise in lesson.exercises):
        return ""
    begun = (it.name for it in lesson.exercises if is_begun(it, sections.get(it.name)))
    return next(begun, next(iter(sections), ""))


def _the_rest(program: Program, sections: dict[str, Section]) -> Script:
    lines = without_checking(program.text).split("\n")
    for section in sections.values():
        for index in range(section.first_line - 1, min(section.last_line, len(lines))):
            lines[index] = ""
    return Script(program.name, "\n".join(lines))


def _load_quietly(
    module: StudentModule, program: Program, sections: dict[str, Section], name: str
) -> None:
    """As in a check, the program `name` may use what the rest of the file defines."""
    lines = {it: range(own.first_line, own.last_line + 1) for it, own in sections.items()}
    with redirect_stdout(io.StringIO()), patched([(sys, "stdin", io.StringIO())]):
        module.load(
            program.name,
            program.text,
            lambda statement: statement.first_line not in lines[name],
            list(lines.values()),
        )
