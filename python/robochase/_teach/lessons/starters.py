"""An exercise's `starter`, which is code for students to mend or to finish.

It stands in the task beside what is given. But given code is right, and is not the student's work.
"""

import re
from collections.abc import Iterable

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import code_in, is_begun, sections_of


def without_starters(task: str, exercises: Iterable[Exercise]) -> str:
    """Put `pass` in place of each. The longest go first, since one may hold another."""
    starters = [exercise.starter for exercise in exercises if exercise.starter]
    for starter in sorted(starters, key=len, reverse=True):
        indent = starter.removesuffix(starter.lstrip())
        before, found, after = f"\n{task}".rpartition(f"\n{starter}\n")
        if found:
            task = f"{before}\n{indent}pass\n{after}".removeprefix("\n")
    return task


def untouched_starters(lesson: Lesson, program: Program) -> set[str]:
    """Name the exercises that have a starter, and whose code in the program is still that."""
    untouched = set[str]()
    for exercise in lesson.exercises:
        if not exercise.starter:
            continue
        name = exercise.name
        if exercise.is_script:
            section = sections_of(lesson, program).get(name)
            is_untouched = bool(section) and not is_begun(exercise, section, lesson.task)
        else:
            is_untouched = _definitions(name, program.text) == _definitions(name, lesson.task)
        if is_untouched:
            untouched.add(name)
    return untouched


def _definitions(name: str, text: str) -> set[str]:
    """A pattern finds them, since a starter need not be valid Python."""
    long_string, indented_line = r'"""(?s:.*?)"""', r"\n(?=[ \t)])"
    pattern = rf"^(?:def|class) {name}\b(?:{long_string}|{indented_line}|.)*"
    return set(re.findall(pattern, code_in(split_docstring(name, text)[0]), re.MULTILINE))


def split_docstring(name: str, text: str) -> tuple[str, str]:
    """Return the text without the docstring of this function or class, and that docstring."""
    docstring = r"""[ \t]+[rR]?(?P<quote>\"{3}|'{3}|["'])(?s:.*?)(?P=quote)[ \t]*(?:\n\n?|\Z)"""
    found = re.search(rf"{first_line_pattern(name)}(?P<docstring>{docstring})", text)
    if not found:
        return text, ""
    return text[: found.start("docstring")] + text[found.end() :], found["docstring"]


def first_line_pattern(name: str) -> str:
    return rf"(?m)^(?:def|class) {name}\b.*:[ \t]*\n"
