"""What `robochase grade` writes and prints about a class's results."""

from collections.abc import Mapping
from pathlib import Path

import click

from robochase._cli import class_output
from robochase._teach.reports.gradebook import Filling
from robochase._teach.reports.gradescope import results_json
from robochase._teach.reports.report import report_page
from robochase._teach.reports.results import Results, rounded
from robochase._teach.reports.similarity import similar_students, similar_work
from robochase._teach.reports.spreadsheet import spreadsheet
from robochase._teach.reports.student_page import student_page


def write_reports(
    results: Results, csv: Path | None, html: Path | None, gradescope: Path | None
) -> list[bool]:
    """Returns whether each file went where it was meant to."""
    matches = similar_work(results) if csv or html else []
    written = []
    if csv:
        written.append(class_output.write(csv, spreadsheet(results, similar_students(matches))))
    if html:
        written.append(class_output.write(html, report_page(results, matches)))
    if gradescope:
        written.append(class_output.write(gradescope, results_json(*results.students)))
    return written


def write_student_pages(results: Results, pages: Mapping[str, Path]) -> list[bool]:
    return [
        class_output.write(pages[student.name], student_page(results, student), is_quiet=True)
        for student in results.students
    ]


def print_results(results: Results) -> None:
    rows = [
        [
            student.name,
            student.status,
            f"{rounded(student.total)}/{rounded(results.points)}",
            student.first_problem.problem if student.first_problem else "",
        ]
        for student in results.students
    ]
    class_output.print_table(["Student", "Status", "Total", "First problem"], rows)
    click.echo(f"\n{results.passed} of {len(rows)} passed every exercise.")
    class_output.list_ignored(results.ignored)


def print_filling(filling: Filling, *, names_lessons: bool) -> None:
    marks = "1 mark" if filling.marks == 1 else f"{filling.marks} marks"
    if names_lessons:
        marks += f" for {' + '.join(filling.lessons)}"
    click.echo(f'\nEntered {marks} in the column "{filling.column}".')
    class_output.print_list("These were left. To replace them, add --overwrite:", filling.kept)
    class_output.print_list("No mark was entered for:", filling.unmarked)
