"""`robochase grade`."""

from functools import partial
from pathlib import Path

import click

from robochase._cli import class_options, class_output
from robochase._files import refuse_to_overwrite


@click.command(epilog=class_output.ABOUT_SANDBOX)
@click.argument("names", metavar="LESSON...", nargs=-1)
@class_options.folder_argument
@class_options.output_option("csv", "Write a spreadsheet, with a row for each student.")
@class_options.output_option("html", "Write a report, with marks, code and the commonest mistakes.")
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
@click.option(
    "--column",
    multiple=True,
    metavar="[LESSON=]NAME",
    help="The assignment in the gradebook. Lessons that share one are added up.",
)
@click.option(
    "--overwrite",
    is_flag=True,
    help="Replace marks and comments that are in the gradebook already.",
)
@click.option(
    "--points",
    multiple=True,
    metavar="EXERCISE=N",
    help="Give one another weight. Write LESSON/EXERCISE if two lessons have that name.",
)
@class_options.timeout_option
@class_options.jobs_option
def grade(
    names: tuple[str, ...],
    folder: Path,
    csv: Path | None,
    html: Path | None,
    gradescope: Path | None,
    feedback: Path | None,
    gradebook: Path | None,
    out: Path | None,
    column: tuple[str, ...],
    overwrite: bool,
    points: tuple[str, ...],
    timeout: float,
    jobs: int | None,
) -> None:
    """Grade a class's .py and .ipynb files, and what they hand in from the classroom.

    LESSON is a bundled lesson's name, or your own lesson's file. Several make one report. DIR is a
    folder, a .zip from Moodle, Canvas, Blackboard or Teams, or one file.
    """
    # Imported here to keep the other commands quick to start.
    from robochase._cli import grade_output
    from robochase._cli.grade_lessons import find_lessons
    from robochase._teach.checker import check_program
    from robochase._teach.common.limits import TimeLimits
    from robochase._teach.reports.gradebook import Gradebook
    from robochase._teach.reports.grading import grade_class, students_in
    from robochase._teach.reports.student_page import page_names
    from robochase._teach.submissions.term import find_class

    # If click required a lesson, it would say that `robochase grade chase` lacks one.
    if not names:
        raise click.UsageError("Name the lesson, and then the students' work.")
    if bool(gradebook) != bool(out):
        raise click.UsageError("--gradebook and --out go together.")
    if overwrite and not gradebook:
        raise click.UsageError("--overwrite needs --gradebook.")
    lessons = find_lessons(names, points)
    rosters = find_class(folder, lessons, is_one_student=bool(gradescope))
    book = gradebook and Gradebook(gradebook, lessons, rosters, column)
    if book:
        rosters = book.rosters_with_late_work()
    pages = {}
    if feedback:
        pages = {it: feedback / page for it, page in page_names(students_in(rosters)).items()}
    lesson_files = [lesson.path for lesson in lessons if lesson.path]
    read = {path for roster in rosters.values() for path in roster.inputs}
    outputs = [csv, html, gradescope, out, *pages.values()]
    refuse_to_overwrite(filter(None, [*read, gradebook, *lesson_files]), outputs)
    if feedback:
        feedback.mkdir(parents=True, exist_ok=True)
    class_output.check_outputs(outputs)
    class_output.print_sandbox_protection()
    # Work on one lesson must not read the answers to another.
    lesson_folders = [path.parent for path in lesson_files]
    check = partial(
        check_program,
        time_limits=TimeLimits(timeout),
        explains_all=bool(html or gradescope or feedback or gradebook),
        private=[it for it in (folder, gradebook, csv, html, out, feedback, *lesson_folders) if it],
    )
    results = grade_class(lessons, rosters, check, jobs)

    # The files are written before the table is printed, so that a closed pipe cannot lose them.
    written = grade_output.write_reports(results, csv, html, gradescope)
    if feedback:
        written += grade_output.write_student_pages(results, pages)
        click.echo(f"Wrote a page for each student in {feedback}", err=True)
    fillings = []
    if book and out:
        fillings = book.fill({it.name: results.verdicts_on(it) for it in lessons}, overwrite)
        written.append(class_output.write(out, book.to_bytes()))

    grade_output.print_results(results)
    for filling in fillings:
        grade_output.print_filling(filling, names_lessons=len(lessons) > 1)
    if not all(written):
        raise SystemExit(1)
