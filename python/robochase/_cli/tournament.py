"""`robochase tournament`."""

from functools import partial
from pathlib import Path

import click

from robochase._cli import class_options, class_output
from robochase._files import refuse_to_overwrite

MIN_BOARDS, MAX_BOARDS = 200, 10_000


@click.command(epilog=class_output.ABOUT_SANDBOX)
@class_options.folder_argument
@class_options.output_option("html", "Write a page with the standings and replays.")
@click.option(
    "--boards",
    "count",
    type=click.IntRange(MIN_BOARDS, MAX_BOARDS),
    default=MIN_BOARDS,
    show_default=True,
    metavar="N",
    help="More boards tell closer bots apart.",
)
@click.option(
    "--rules",
    type=click.Choice(["easy", "normal", "hard"], case_sensitive=False),
    default="normal",
    show_default=True,
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**32 - MAX_BOARDS),
    default=1_000_000,  # Far from the boards that students practise on.
    show_default=True,
    metavar="N",
    help="The first board's seed.",
)
@class_options.timeout_option
@class_options.jobs_option
def tournament(
    folder: Path,
    html: Path | None,
    count: int,
    rules: str,
    seed: int,
    timeout: float,
    jobs: int | None,
) -> None:
    """Play every file's bot(game), and the baselines, on the same winnable boards."""
    # Imported here to keep the other commands quick to start.
    from robochase._teach.lessons.bundled import bundled
    from robochase._teach.sandbox.process.parallel import for_each_student
    from robochase._teach.submissions.term import find_submissions
    from robochase._teach.tournament.entries import Boards, play_baselines, play_program
    from robochase._teach.tournament.page import tournament_page
    from robochase._teach.tournament.standings import standings

    roster = find_submissions(folder, bundled("bot"))
    boards = Boards(rules, range(seed, seed + count))
    refuse_to_overwrite(roster.inputs, [html])
    class_output.check_outputs([html])
    class_output.print_sandbox_protection()
    play = partial(play_program, boards=boards, call_seconds=timeout, private=[folder])
    records = for_each_student(play, roster.programs, jobs)
    table = standings(records, play_baselines(boards), count)
    absent = {name: record for name, record in records.items() if not record.entered}

    # The file is written before the table is printed, so that a closed pipe cannot lose it.
    is_written = True
    if html:
        page = tournament_page(boards, table, absent, roster.ignored)
        is_written = class_output.write(html, page)

    rows = []
    for row in table:
        interval = "{:.1%} to {:.1%}".format(*row.interval)
        rows.append([row.place, row.name, f"{row.win_rate:.1%}", interval, row.note])
    class_output.print_table(["Place", "Bot", "Wins", "95% interval", "Notes"], rows)
    click.echo(f"\n{count:,} {rules} boards. A place marked = is a tie: the gap could be luck.")
    for name, record in records.items():
        if record.first_failure:
            what = "first forfeit" if record.entered else "could not play"
            click.echo(f"{name}, {what}: {record.first_failure.headline}")
    class_output.list_ignored(roster.ignored)
    if not is_written:
        raise SystemExit(1)
