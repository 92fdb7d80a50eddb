"""The Python course, from a notebook, and what a teacher's lesson is written with.

In a terminal, use `robochase lesson`.

>>> def toward(robot, player):
...     return player
>>> check(toward).mistake
'jumps'
"""

import os
import sys

from robochase._shadowing import StandardLibraryFirst

with StandardLibraryFirst():
    import inspect
    from collections.abc import Callable, Iterator
    from contextlib import contextmanager
    from dataclasses import replace
    from pathlib import Path
    from typing import Any

    from robochase._language import speaking, tr
    from robochase._teach import catalogue, checker
    from robochase._teach.authoring.decorators import exercise, mistake
    from robochase._teach.common.limits import limits_for_a_check
    from robochase._teach.common.program import Program
    from robochase._teach.lessons.bundled import NAMES
    from robochase._teach.lessons.data_files import write_data_files
    from robochase._teach.lessons.lesson import Lesson
    from robochase._teach.lessons.pupils_language import in_pupils_language, language_of
    from robochase._teach.lessons.student_file import starter, starter_cell
    from robochase._teach.reports.feedback import Feedback, slow_notice
    from robochase._teach.sandbox.client import SandboxClient
    from robochase._teach.submissions.live_notebook import live_program, program_in_history

__all__ = [
    "NAMES",
    "Feedback",
    "check",
    "check_file",
    "check_steps",
    "exercise",
    "mistake",
    "start",
]


@contextmanager
def _for_a_pupil() -> Iterator[None]:
    # Some modules load only when they are first needed, which may be in here.
    with StandardLibraryFirst(), in_pupils_language():
        yield


@_for_a_pupil()
def start(name: str) -> None:
    """Put a lesson's task in a new cell of the notebook. Anywhere else, print it.

    `name` is a bundled lesson's, or the path of a teacher's, whose data files are written here.
    """
    lesson, shell = catalogue.find_lesson(name), _notebook()
    write_data_files(lesson, Path())
    if shell and not lesson.is_first_steps:
        shell.set_next_input(starter_cell(lesson, lesson.name if lesson.is_bundled else name))
    else:
        print(starter(lesson))


def _notebook() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


@_for_a_pupil()
def check(lesson: str | Callable[..., object], *more: Callable[..., object]) -> Feedback:
    """Check a whole lesson by its name or its path, or only the functions or classes that you pass.

    `check("chase")` looks for the lesson's exercises where it is called.
    """
    caller = inspect.stack(0)[2].frame  # The decorator has the frame between.
    if isinstance(lesson, str):
        names, chosen = {**caller.f_globals, **caller.f_locals}, catalogue.find_lesson(lesson)
        exercises = chosen.exercises
        if chosen.is_first_steps:
            raise ValueError(tr("The first steps are kept in a file. Use check_file('steps.py')."))
    else:
        if not all(map(callable, (lesson, *more))):
            raise TypeError(
                tr("Pass a lesson's name or functions, as in check(toward), with no call.")
            )
        names = {getattr(function, "__name__", ""): function for function in (lesson, *more)}
        found = catalogue.lesson_defining(set(names))
        if found is None or found.is_first_steps:
            raise ValueError(
                tr(
                    "No lesson has a function called {names}.",
                    names=tr("between names:: or ").join(names),
                )
            )
        chosen, exercises = found, [each for each in found.exercises if each.name in names]
    part = replace(chosen, exercises=exercises)
    if not all(exercise.is_plain_function for exercise in exercises):
        # A lesson's code runs only in the sandbox, which needs the student's code as text.
        return _check_in_sandbox(chosen, part, live_program(part, names, caller, _history()))
    client = SandboxClient.of_notebook(names, [it.name for it in exercises], limits_for_a_check())
    client.on_slow = _say_it_is_slow
    return Feedback(chosen, checker.check(part, client))


def _history() -> list[str]:
    shell = _notebook()
    return list(shell.history_manager.input_hist_raw) if shell else []


def _check_in_sandbox(lesson: Lesson, part: Lesson, program: Program) -> Feedback:
    verdict = checker.check_program(part, program, limits_for_a_check(), on_slow=_say_it_is_slow)
    return Feedback(lesson, verdict)


@_for_a_pupil()
def _check_cell(name: str, cell: str) -> Feedback:
    """`%%check LESSON` checks the programs in its cell, and does not run them in the notebook."""
    lesson = catalogue.find_lesson(name.strip())
    return _check_in_sandbox(lesson, lesson, program_in_history(lesson, [*_history(), f"\n{cell}"]))


if _notebook():
    _notebook().register_magic_function(_check_cell, "cell", "check")


def _say_it_is_slow() -> None:
    print(slow_notice(), file=sys.stderr)


@_for_a_pupil()
def check_file(path: str | os.PathLike[str], lesson: str | None = None) -> Feedback:
    """Check a file in a sandbox, and print the feedback."""
    file = Path(path)
    program = Program.from_file(file)
    with speaking(language_of(program)), _without_traceback_in(path):
        chosen = catalogue.find_lesson(lesson, file.parent) if lesson else catalogue.lesson_of(file)
        print(feedback := _check_in_sandbox(chosen, chosen, program))
    return feedback


@contextmanager
def _without_traceback_in(path: str | os.PathLike[str]) -> Iterator[None]:
    """A pupil who runs their file would take a traceback for a mistake of their own."""
    try:
        yield
    except ValueError as error:
        if path == getattr(sys.modules["__main__"], "__file__", None):
            sys.exit(str(error))
        raise


def check_steps(path: str | os.PathLike[str], lesson: str = "0") -> None:
    """Check a file of several programs, such as the first steps, and exit before they run."""
    check_file(path, lesson)
    sys.exit()
