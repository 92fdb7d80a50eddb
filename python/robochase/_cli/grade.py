"""`robochase grade`."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from robochase._cli import class_options, class_output
from robochase._files import refuse_to_overwrite

if TYPE_CHECKING:
    from robochase._teach.lessons.lesson import Lesson


@click.command(epilog=class_output.ABOUT_SANDBOX)
@click.argument("name", metavar="LESSON")
@class_options.folder_argument
@class_options.output_option("csv", "Write a spreadsheet, with a row for each student.")
@class_options.output_option("html", "Write a report, with feedback and the commonest mistakes.")
@class_options.output_option("gradescope", "Write Gradescope's results.json, for one student.")
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a page for each student.",
)
@click.option(
    "--gradebook",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="A Moodle grading worksheet or a Canvas gradebook export, to fill in.",
)
@class_options.output_option("out", "Where to write the gradebook.")
@click.option("--column", metavar="NAME", help="The assignment, in a Canvas gradebook.")
@click.option(
    "--overwrite",
    is_flag=True,
    help="Replace marks and comments that are in the gradebook already.",
)
@click.option("--points", multiple=True, metavar="EXERCISE=N", help="Give one another weight.")
@class_options.timeout_option
@class_options.jobs_option
def grade(
    name: str,
    folder: Path,
    csv: Path | None,
    html: Path | None,
    gradescope: Path | None,
    feedback: Path | None,
    gradebook: Path | None,
    out: Path | None,
    column: str | None,
    overwrite: bool,
    points: tuple[str, ...],
    timeout: float,
    jobs: int | None,
) -> None:
    """Grade a class's .py and .ipynb files, and what they hand in from the classroom.

    LESSON is a bundled lesson's name, or your own lesson's file. DIR is a folder, a .zip from
    Moodle or Canvas, or one file.
    """
    # Imported here to keep the other commands quick to start.
    from robochase._teach.catalogue import find_lesson
    from robochase._teach.checker import check_program
    from robochase._teach.common.limits import TimeLimits
    from robochase._teach.reports import report
    from robochase._teach.reports.gradebook import Gradebook
    from robochase._teach.reports.gradescope import results_json
    from robochase._teach.reports.spreadsheet import problem, spreadsheet
    from robochase._teach.sandbox.process.parallel import for_each_student
    from robochase._teach.submissions.term import find_submissions

    if bool(gradebook) != bool(out):
        raise click.UsageError("--gradebook and --out go together.")
    if overwrite and not gradebook:
        raise click.UsageError("--overwrite needs --gradebook.")
    lesson = _with_points(find_lesson(name), points)
    if lesson.is_bundled and name.lower().endswith(".py"):
        click.echo(f"There is no lesson file {name} here, so this is the bundled lesson.", err=True)
    elif name.lower().endswith(".lesson"):
        click.echo("A packed lesson has no hidden cases. To use them, name its .py file.", err=True)
    book = gradebook and Gradebook(gradebook, lesson.name, column)
    roster = find_submissions(folder, lesson, is_one_student=bool(gradescope))
    pages = (
        {it: feedback / page for it, page in report.page_names(roster.entries).items()}
        if feedback
        else {}
    )
    inputs = filter(None, [*roster.inputs, gradebook, Path(name)])
    outputs = [csv, html, gradescope, out, *pages.values()]
    refuse_to_overwrite(inputs, outputs)
    if feedback:
        feedback.mkdir(parents=True, exist_ok=True)
    class_output.check_outputs(outputs)
    class_output.print_sandbox_protection()
    explains_all = bool(html or gradescope or feedback or gradebook)
    check = partial(
        check_program,
        lesson,
        time_limits=TimeLimits(timeout),
        explains_all=explains_all,
        private=[it for it in (folder, gradebook, csv, html, out, feedback) if it],
    )
    verdicts = for_each_student(check, roster.programs, jobs)

    # The files are written before the table is printed, so that a closed pipe cannot lose them.
    written = []
    if csv:
        sheet = spreadsheet(lesson, verdicts, lambda it: roster.entries[it].file)
        written.append(class_output.write(csv, sheet))
    if html:
        text = report.report_page(lesson, verdicts, roster.ignored)
        written.append(class_output.write(html, text))
    if gradescope:
        written.append(class_output.write(gradescope, results_json(*verdicts.values())))
    for student, page in pages.items():
        text = report.student_page(lesson, student, roster.entries[student].file, verdicts[student])
        written.append(class_output.write(page, text, is_quiet=True))
    if feedback:
        click.echo(f"Wrote a page for each student in {feedback}", err=True)
    filling = book.fill(roster.entries, verdicts, overwrite) if book else None
    if book and out:
        written.append(class_output.write(out, book.to_bytes()))

    rows = [
        [student, verdict.status, f"{verdict.total:g}/{lesson.points:g}", problem(lesson, verdict)]
        for student, verdict in verdicts.items()
    ]
    class_output.print_table(["Student", "Status", "Total", "First problem"], rows)
    passed = sum(verdict.status == "passed" for verdict in verdicts.values())
    click.echo(f"\n{passed} of {len(verdicts)} passed every exercise.")
    class_output.list_ignored(roster.ignored)
    if filling:
        marks = "1 mark" if filling.marks == 1 else f"{filling.marks} marks"
        click.echo(f'\nEntered {marks} in the column "{filling.column}".')
        class_output.print_list("These were left. To replace them, add --overwrite:", filling.kept)
        class_output.print_list("No mark was entered for:", filling.unmarked)
    if not all(written):
        raise SystemExit(1)


def _with_points(lesson: "Lesson", weights: tuple[str, ...]) -> "Lesson":
    from robochase._teach.lessons.step_names import permanent_name

    exercises = {exercise.name: exercise for exercise in lesson.exercises}
    for weight in weights:
        name, _, number = weight.partition("=")
        name = permanent_name(name) if lesson.has_steps else name
        if name not in exercises or not re.fullmatch(r"\d{1,6}(\.\d+)?", number):
            raise click.UsageError(f"--points takes EXERCISE=N, for one of {', '.join(exercises)}.")
        exercises[name] = replace(exercises[name], points=float(number))
    return replace(lesson, exercises=list(exercises.values()))
