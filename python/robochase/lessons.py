"""The Python course, from a notebook. In a terminal, use `robochase lesson`.

>>> def toward(robot, player):
...     return player
>>> check(toward).mistake
'jumps'
"""

import inspect
import sys
from collections.abc import Callable

from robochase._teach.feedback import Feedback
from robochase._teach.lessons import NAMES, lesson_defining, lesson_named
from robochase._teach.verdict import Verdict

__all__ = ["NAMES", "Feedback", "check", "start"]


def start(name: str) -> None:
    """Put a lesson's task in a new cell of the notebook. Anywhere else, print it."""
    lesson = lesson_named(name)
    ipython = sys.modules.get("IPython")
    if shell := ipython and ipython.get_ipython():
        lines = lesson.starter.partition('\n\nif __name__ == "__main__"')[0].splitlines()
        task = "\n".join(line for line in lines if "robochase lesson" not in line)
        task = task.replace(" Then, in a terminal:", "").replace('\n\n"""', '\n"""', 1)
        checking = f"from robochase.lessons import check\n\ncheck({lesson.name!r})"
        shell.set_next_input(f"{task}\n\n\n{checking}  # Add .hint() if you are stuck.")
    else:
        print(lesson.starter)


def check(lesson: str | Callable[..., object], *more: Callable[..., object]) -> Feedback:
    """Check a whole lesson by its name, or only the functions that you pass.

    `check("chase")` looks for the lesson's functions where it is called. They run in this
    process, so interrupt the kernel if one never ends: the feedback then says where it was.
    """
    if isinstance(lesson, str):
        caller = inspect.stack(0)[1].frame
        names, chosen = {**caller.f_globals, **caller.f_locals}, lesson_named(lesson)
        exercises = list(chosen.exercises)
    else:
        if not all(map(callable, (lesson, *more))):
            raise TypeError("Pass a lesson's name or functions, as in check(toward), with no call.")
        names = {getattr(function, "__name__", ""): function for function in (lesson, *more)}
        found = lesson_defining(set(names))
        if found is None:
            raise ValueError(f"No lesson has a function called {' or '.join(names)}.")
        chosen, exercises = found, [each for each in found.exercises if each.name in names]
    results = {exercise.name: exercise.check(names) for exercise in exercises}
    return Feedback(chosen, Verdict(results, "failed" if any(results.values()) else "passed"))
