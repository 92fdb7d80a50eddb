"""The grades as CSV."""

import csv
import io
import textwrap
from collections.abc import Callable, Mapping

from robochase._teach.lessons.lesson import Lesson
from robochase._teach.marking.verdict import Verdict

FIRST_COLUMNS = ("student", "status")
LAST_COLUMNS = ("total", "mistake", "first_failure", "file", "line")
FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel reads UTF-8 as the local code page.
BYTE_ORDER_MARK = "\ufeff"


def spreadsheet(
    lesson: Lesson, verdicts: Mapping[str, Verdict], file_name: Callable[[str], str]
) -> str:
    exercises = [_column(exercise.name) for exercise in lesson.exercises]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*FIRST_COLUMNS, *exercises, *LAST_COLUMNS])
    for student, verdict in verdicts.items():
        marks = [f"{mark:g}" for mark in (*verdict.marks.values(), verdict.total)]
        notes = map(_as_text, [named_mistake(verdict), _first_failure(verdict), file_name(student)])
        line = verdict.first_failure and verdict.first_failure.line
        writer.writerow([_as_text(student), verdict.status, *marks, *notes, line or ""])
    return BYTE_ORDER_MARK + text.getvalue()


def _column(exercise: str) -> str:
    is_taken = exercise.casefold() in (*FIRST_COLUMNS, *LAST_COLUMNS)
    return f"{exercise} (exercise)" if is_taken else exercise


def named_mistake(verdict: Verdict) -> str:
    """Return the first well-known mistake, if there is one."""
    return next((each.mistake for each in verdict.results.values() if each and each.mistake), "")


def problem(lesson: Lesson, verdict: Verdict) -> str:
    """Put the first failure in a few words, for a table."""
    for exercise in lesson.exercises:
        if failure := verdict.results[exercise.name]:
            if not failure.mistake:
                return textwrap.shorten(failure.headline, 80, placeholder="...")
            step = f"Step {exercise.step.number}: " if exercise.step else ""
            line = f", line {failure.line}" if failure.line else ""
            return step + failure.mistake + line
    return ""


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
