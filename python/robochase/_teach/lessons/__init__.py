"""The lessons, in order. Each is imported only when it is needed."""

import difflib
import importlib
import re

from robochase._teach.lesson import Lesson

NAMES = ("chase", "field", "window", "testing", "bot", "search", "sprites", "rooms")
NUMBERED = {str(number): name for number, name in enumerate(NAMES, 1)}


def lesson_named(name: str) -> Lesson:
    """Its number, or the name of its file, will do too."""
    if not isinstance(name, str):
        raise TypeError(f"A lesson's name must be a str, not {type(name).__name__}.")
    key = NUMBERED.get(name, name.lower().removesuffix(".py"))
    if key not in NAMES:
        close = difflib.get_close_matches(key, NAMES, 1)
        guess = f" Did you mean '{close[0]}'?" if close else ""
        raise ValueError(f"Unknown lesson {name!r:.40}.{guess} The choices are {', '.join(NAMES)}.")
    lesson: Lesson = importlib.import_module(f"{__name__}.{key}").LESSON
    return lesson


def lesson_defining(functions: set[str]) -> Lesson | None:
    """The lesson that has most of these functions among its exercises; on a tie, the later."""

    def shared(lesson: Lesson) -> int:
        return sum(exercise.name in functions for exercise in lesson.exercises)

    best = max(map(lesson_named, reversed(NAMES)), key=shared)
    return best if shared(best) else None


def lesson_of_file(stem: str, source: str) -> Lesson:
    """A pattern finds the functions, since the file may not even be valid Python."""
    if stem.lower() in NAMES:
        return lesson_named(stem)
    if lesson := lesson_defining(
        set(re.findall(r"^(?:def\s+)?(\w+)\s*[(=]", source, re.MULTILINE))
    ):
        return lesson
    raise ValueError(f"{stem} has none of any lesson's functions. Say which it is with --lesson.")
