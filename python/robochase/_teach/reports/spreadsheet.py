"""The grades as CSV."""

import csv
import io
from collections.abc import Mapping

from robochase._teach.reports.results import Answer, Results, Student, Task, rounded

FIRST_COLUMNS = ("student", "status")
LAST_COLUMNS = ("total", "mistake", "first_failure", "file", "line", "late", "similar_to")
FORMULA_STARTS = ("=", "+", "-", "@")
# Without it, Excel reads UTF-8 as the local code page.
BYTE_ORDER_MARK = "\ufeff"


def spreadsheet(results: Results, similar_to: Mapping[str, list[str]]) -> str:
    is_term = len(results.lessons) > 1
    subtotals = [f"{lesson.name} total" for lesson in results.lessons] if is_term else []
    headings = map(_as_text, [*map(_column, results.tasks), *subtotals])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*FIRST_COLUMNS, *headings, *LAST_COLUMNS])
    for student in results.students:
        marks = [answer.mark for answer in student.answers]
        if is_term:
            marks += [work.verdict.total for work in student.works]
        problem, late = student.first_problem, student.late_lessons
        line = problem.failure.line if problem and problem.failure else 0
        notes = [
            _named_mistake(student),
            _first_failure(problem),
            ", ".join(student.files),
            str(line or ""),
            "yes" if late and not is_term else ", ".join(late),
            ", ".join(similar_to.get(student.name, [])),
        ]
        numbers = map(rounded, [*marks, student.total])
        writer.writerow([_as_text(student.name), student.status, *numbers, *map(_as_text, notes)])
    return BYTE_ORDER_MARK + text.getvalue()


def _column(task: Task) -> str:
    is_taken = task.name.casefold() in (*FIRST_COLUMNS, *LAST_COLUMNS)
    return f"{task.name} (exercise)" if is_taken else task.name


def _named_mistake(student: Student) -> str:
    """Return the first well-known mistake. Among several lessons, it is given with its task."""
    for answer in student.answers:
        if answer.failure and (mistake := answer.failure.mistake):
            return f"{answer.task.label}: {mistake}" if answer.task.prefix else mistake
    return ""


def _first_failure(answer: Answer | None) -> str:
    if not (answer and answer.failure):
        return ""
    headline, call = answer.task.named_in(answer.failure.headline), answer.failure.call
    return " ".join((f"{headline} (Try {call})" if call else headline).split())


def _as_text(cell: str) -> str:
    # Where the separator is a semicolon, Excel starts a new cell at one, quoted or not.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(FORMULA_STARTS) else p for p in parts)
