"""`robochase grade`."""

from functools import partial
from pathlib import Path

import click

from robochase._cli import class_options, class_output
from robochase._files import refuse_to_overwrite


@click.command(epilog=class_output.WARNING)
@click.argument("name", metavar="LESSON")
@class_options.folder_argument
@class_options.output_option("csv", "Write a spreadsheet, with a row for each file.")
@class_options.output_option("html", "Write a report, with feedback and the commonest mistakes.")
@class_options.output_option("gradescope", "Write Gradescope's results.json, for one submission.")
@class_options.timeout_option
@class_options.jobs_option
def grade(
    name: str,
    folder: Path,
    csv: Path | None,
    html: Path | None,
    gradescope: Path | None,
    timeout: float,
    jobs: int | None,
) -> None:
    """Grade a class's .py and .ipynb files. DIR may also be one file."""
    # Imported here to keep the other commands quick to start.
    from robochase._teach.grading.gradescope import results_json
    from robochase._teach.grading.parallel import for_each_student
    from robochase._teach.grading.report import report_page
    from robochase._teach.grading.roster import find_submissions
    from robochase._teach.grading.spreadsheet import problem, spreadsheet
    from robochase._teach.isolation.submission import check_file
    from robochase._teach.lessons import lesson_named

    lesson = lesson_named(name)
    roster = find_submissions(folder, lesson.name)
    if gradescope and len(roster.files) > 1:
        count = len(roster.files)
        raise ValueError(f"--gradescope is for one submission, but there are {count}. Name one.")
    refuse_to_overwrite(roster.files.values(), [csv, html, gradescope])
    class_output.warn()
    check = partial(check_file, lesson, call_seconds=timeout)
    verdicts = for_each_student(check, roster.files, jobs)

    # Files first, so that a closed pipe cannot lose them.
    if csv:
        class_output.write(csv, spreadsheet(lesson, verdicts, roster.file_name))
    if html:
        class_output.write(html, report_page(lesson, verdicts, roster.ignored))
    if gradescope:
        class_output.write(gradescope, results_json(*verdicts.values()))

    rows = [
        [student, verdict.status, f"{verdict.total}/{len(verdict.results)}", problem(verdict)]
        for student, verdict in verdicts.items()
    ]
    class_output.print_table(["Student", "Status", "Total", "First problem"], rows)
    passed = sum(verdict.status == "passed" for verdict in verdicts.values())
    click.echo(f"\n{passed} of {len(verdicts)} passed every exercise.")
    class_output.list_ignored(roster.ignored)
