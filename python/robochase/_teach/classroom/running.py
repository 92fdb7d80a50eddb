"""Run, for a task that has no boards: its text is run from the top, and the pupil types for it."""

import io
import sys
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.classroom.scenes import Json, shown_file
from robochase._teach.classroom.terminal import Terminal
from robochase._teach.common.failure import Failure, showable
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.sandbox.runner.errors import describe_error
from robochase._teach.sandbox.runner.film import Film
from robochase._teach.sandbox.runner.folder import Folder
from robochase._teach.sandbox.runner.module import CONTEXT, StudentModule
from robochase._teach.sandbox.runner.script import Script
from robochase._teach.sandbox.statement import patched


class Run(NamedTuple):
    is_asking: bool
    failure: Failure | None
    written: dict[str, str]
    """The start of each file that it wrote."""
    frames: list[Json]


class TaskRunner:
    def __init__(self, show: Callable[[str], None]) -> None:
        self._show, self._folder = show, Folder()

    def run(
        self,
        lesson: Lesson,
        exercise: Exercise,
        program: Program,
        typed: list[str | None],
        seed: int,
        *,
        is_filmed: bool,
    ) -> Run:
        """Raises `Failed` if Python cannot read the code."""
        script = Script(exercise.name, program.steps.get(exercise.name, program.text))
        module, failure, printed = StudentModule(), None, list[str]()
        terminal = Terminal(printed.append if is_filmed else self._show, typed, module.counter)

        def take_printed() -> str:
            text = "".join(printed)
            printed.clear()
            return text

        with (
            self._folder.holding(lesson.files or {}),
            terminal.connected(seed),
            patched([(sys, "argv", [program.name])]),
        ):
            with redirect_stdout(io.StringIO()), patched([(sys, "stdin", io.StringIO())]):
                module.load(CONTEXT, program.context, lambda _: True)
            # Under this guard, a file of functions may have a game that needs a window.
            name = "__main__" if exercise.is_script else "program"
            module.names |= {"__name__": name, "__file__": program.name}
            filenames = {*module.filenames, script.filename}
            film = Film(filenames, take_printed, module.counter)
            with film.recording() if is_filmed else nullcontext():
                error = script.run_among(module.names, module.counter)
            if error and not terminal.is_asking:
                failure = describe_error(error, filenames, tr("The program"))
            module.names.clear()  # As when Python ends, files that were left open are written.
            changes = self._folder.changes()
        written = {
            showable(file): shown_file(text) for file, text in changes.items() if text is not None
        }
        return Run(terminal.is_asking, failure, written, film.frames)
