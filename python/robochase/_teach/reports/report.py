"""The HTML report on a class, and a page for each student."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from robochase._teach.common.failure import Failure
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.pages import render
from robochase._teach.reports.spreadsheet import problem
from robochase._teach.sandbox.edits.kinds import KINDS

WINDOWS_DEVICES = [
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{it}{n}" for it in ("com", "lpt") for n in "0123456789¹²³"),
]


@dataclass
class Mistake:
    name: str
    advice: str
    students: list[str] = field(default_factory=list)


def commonest_mistakes(verdicts: Mapping[str, Verdict]) -> list[Mistake]:
    mistakes: dict[str, Mistake] = {}
    for student, verdict in verdicts.items():
        failures = filter(None, verdict.results.values())
        named = {name: advice for it in failures for name, advice in it.mistakes.items()}
        for name, advice in named.items():
            mistake = mistakes.setdefault(name, Mistake(name, advice or KINDS.get(name, "")))
            mistake.students.append(student)
    return sorted(mistakes.values(), key=lambda each: (-len(each.students), each.name))


def report_page(lesson: Lesson, verdicts: Mapping[str, Verdict], ignored: list[str]) -> str:
    passes = {
        exercise.name: sum(verdict.results[exercise.name] is None for verdict in verdicts.values())
        for exercise in lesson.exercises
    }
    return render(
        "reports/report.html",
        lesson=lesson,
        verdicts=verdicts,
        passes=passes,
        mistakes=commonest_mistakes(verdicts),
        ignored=ignored,
        anchors={student: f"student-{number}" for number, student in enumerate(verdicts, 1)},
        problem=problem,
        feedback=_feedback,
    )


def student_page(lesson: Lesson, student: str, file: str, verdict: Verdict) -> str:
    details = {"student": student, "file": file, "verdict": verdict, "ignored": []}
    return render("reports/feedback.html", lesson=lesson, **details)


def page_names(students: Iterable[str]) -> dict[str, str]:
    """File names that every system takes, and that differ even where case does not count."""
    names, taken = {}, set(WINDOWS_DEVICES)
    for student in students:
        name = re.sub(r"[^\w '-]", "_", student).strip()[:60] or "_"
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        names[student] = f"{name}.html"
    return names


def _feedback(verdict: Verdict) -> dict[Failure, list[str]]:
    """Each failure once, with its exercises: a file that cannot be loaded fails them all alike."""
    exercises: dict[Failure, list[str]] = {}
    for name, failure in verdict.results.items():
        if failure:
            exercises.setdefault(failure, []).append(name)
    return exercises
