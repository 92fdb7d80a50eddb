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

    from robochase._language import speaking, tr
    from robochase._teach import catalogue, checker
    from robochase._teach.authoring.decorators import exercise, mistake
    from robochase._teach.common.limits import limits_for_a_check
    from robochase._teach.common.program import Program
    from robochase._teach.lessons.bundled import NAMES
    from robochase._teach.lessons.pupils_language import in_pupils_language, language_of
    from robochase._teach.lessons.student_file import starter
    from robochase._teach.reports.feedback import Feedback, slow_notice
    from robochase._teach.sandbox.client import SandboxClient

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

    `name` is a bundled lesson's, or the path of a teacher's.
    """
    lesson = catalogue.find_lesson(name)
    ipython = sys.modules.get("IPython")
    if shell := ipython and not lesson.has_steps and ipython.get_ipython():
        checking = f"check({lesson.name if lesson.is_bundled else name!r})"
        remark = tr("Add .hint() if you are stuck.")
        ending = f"from robochase.lessons import check\n\n{checking}  # {remark}"
        shell.set_next_input(f"{lesson.task}\n\n{ending}")
    else:
        print(starter(lesson))


@_for_a_pupil()
def check(lesson: str | Callable[..., object], *more: Callable[..., object]) -> Feedback:
    """Check a whole lesson by its name or its path, or only the functions that you pass.

    `check("chase")` looks for the lesson's functions where it is called. They run in this process.
    """
    if isinstance(lesson, str):
        caller = inspect.stack(0)[2].frame  # The decorator has the frame between.
        names, chosen = {**caller.f_globals, **caller.f_locals}, catalogue.find_lesson(lesson)
        exercises = chosen.exercises
        if chosen.has_steps:
            raise ValueError(tr("The first steps are kept in a file. Use check_file('steps.py')."))
    else:
        if not all(map(callable, (lesson, *more))):
            raise TypeError(
                tr("Pass a lesson's name or functions, as in check(toward), with no call.")
            )
        names = {getattr(function, "__name__", ""): function for function in (lesson, *more)}
        found = catalogue.lesson_defining(set(names))
        if found is None or found.has_steps:
            raise ValueError(
                tr(
                    "No lesson has a function called {names}.",
                    names=tr("between names:: or ").join(names),
                )
            )
        chosen, exercises = found, [each for each in found.exercises if each.name in names]
    client = SandboxClient.of_notebook(names, [it.name for it in exercises], limits_for_a_check())
    client.on_slow = _say_it_is_slow
    return Feedback(chosen, checker.check(replace(chosen, exercises=exercises), client))


def _say_it_is_slow() -> None:
    print(slow_notice(), file=sys.stderr)


@_for_a_pupil()
def check_file(path: str | os.PathLike[str], lesson: str | None = None) -> Feedback:
    """Check a file in a sandbox, and print the feedback."""
    file = Path(path)
    program = Program.from_file(file)
    with speaking(language_of(program)), _without_traceback_in(path):
        chosen = catalogue.find_lesson(lesson, file.parent) if lesson else catalogue.lesson_of(file)
        time_limits = limits_for_a_check()
        if sys.platform == "emscripten":  # A browser has no processes.
            verdict = checker.check(chosen, SandboxClient(program, time_limits))
        else:
            verdict = checker.check_program(chosen, program, time_limits, on_slow=_say_it_is_slow)
        print(feedback := Feedback(chosen, verdict))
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


def check_steps(path: str | os.PathLike[str]) -> None:
    """Check a file of the first steps, and exit: its programs run only on their boards."""
    check_file(path, "0")
    sys.exit()
