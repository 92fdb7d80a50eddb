"""The page that each student is given. It has no hidden case, and nothing of any other student."""

import re
from collections.abc import Iterable

from robochase._teach.reports.pages import render
from robochase._teach.reports.results import Results, Student

WINDOWS_DEVICES = [
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{it}{n}" for it in ("com", "lpt") for n in "0123456789¹²³"),
]


def student_page(results: Results, student: Student) -> str:
    details = {"title": results.title, "points": results.points, "ignored": []}
    return render("reports/feedback.html", student=student, **details)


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
