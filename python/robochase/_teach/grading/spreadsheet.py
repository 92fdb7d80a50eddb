"""The grades as CSV."""

import csv
import io
import re
import textwrap
from collections.abc import Callable, Mapping

from robochase._teach.lesson import Lesson
from robochase._teach.verdict import Verdict

FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel reads UTF-8 as the local code page.
BYTE_ORDER_MARK = "\ufeff"


def spreadsheet(
    lesson: Lesson, verdicts: Mapping[str, Verdict], file_name: Callable[[str], str]
) -> str:
    exercises = [exercise.name for exercise in lesson.exercises]
    text = io.StringIO()
    writer = csv.writer(text)
    ending = ["total", "mistake", "first_failure", "file", "line"]
    writer.writerow(["student", "status", *exercises, *ending])
    for student, verdict in verdicts.items():
        marks = [f"{mark:g}" for mark in (*verdict.marks.values(), verdict.total)]
        notes = map(_as_text, [named_mistake(verdict), _first_failure(verdict), file_name(student)])
        line = verdict.first_failure and verdict.first_failure.line
        writer.writerow([_as_text(student), verdict.status, *marks, *notes, line or ""])
    return BYTE_ORDER_MARK + text.getvalue()


def named_mistake(verdict: Verdict) -> str:
    """The first well-known mistake, if there is one."""
    return next((each.mistake for each in verdict.results.values() if each and each.mistake), "")


def problem(verdict: Verdict) -> str:
    """In a few words, for a table."""
    failure = verdict.first_failure
    if failure is None:
        return ""
    named = failure.mistake and failure.mistake + f", line {failure.line}" * bool(failure.line)
    exercise = next(name for name, result in verdict.results.items() if result)
    step = f"{exercise}: " if re.fullmatch(r"step\d+", exercise) and named else ""
    return step + (named or textwrap.shorten(failure.headline, 80, placeholder="..."))


def _first_failure(verdict: Verdict) -> str:
    failure = verdict.first_failure
    if failure is None:
        return ""
    text = f"{failure.headline} (Try {failure.call})" if failure.call else failure.headline
    return " ".join(text.split())


def _as_text(cell: str) -> str:
    # Where the separator is a semicolon, Excel starts a new cell at one, quoted or not.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(FORMULA_STARTS) else p for p in parts)
