"""`robochase world`: the commands for those who write worlds for Adventure."""

import shutil
import textwrap
from collections.abc import Iterable
from pathlib import Path

import click

from robochase import Adventure, worlds
from robochase._display.chart import DOORWAYS, STAIRS, Exit, Room, floors
from robochase._display.text_map import KEY, TextMap
from robochase._files import write_file

LONGEST_ID = 30
FINDINGS = {
    "win": "It can be won. With --seed {seed}, this is a walkthrough:",
    "no_win": 'There is no way to win: the player cannot set off any rule with do = "win".',
    "no_win_with_these_dice": "There is no way to win with --seed {seed}. Try other dice.",
    "out_of_budget": "The search ran out of budget before it found a win. Try a larger --budget.",
}


@click.group()
def world() -> None:
    """Write your own world for Adventure."""


@world.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def start(file: Path) -> None:
    """Write a small world to FILE, for you to make your own."""
    file = file if file.suffix else file.with_suffix(".toml")
    try:
        write_file(file, Adventure("house").source, overwrite=False)
    except FileExistsError:
        raise ValueError(f"{file} is already here, and was left as it is.") from None
    except OSError as error:
        raise ValueError(f"{file} cannot be written: {error.strerror}.") from error
    click.echo(f"Wrote {file}. Open it in your editor, and then run:")
    click.echo(f"  robochase world check {file}\n  robochase play adventure {file}")


@world.command()
@click.argument("file", type=click.Path())
@click.option("--seed", type=int, default=0, metavar="N", help="The dice to search with.")
@click.option("--budget", type=int, metavar="N", help="How far to search. Ten million is usual.")
def check(file: str, seed: int, budget: int | None) -> None:
    """Find a world's mistakes and dead ends, and a way to win it.

    FILE may be a bundled world's name. The status is 0 unless there are errors, or a walkthrough
    of its own goes wrong.
    """
    report = worlds.check(file, seed=seed, budget=budget)
    for kind, problems in (("", report.errors), ("warning: ", report.warnings)):
        for line, message in problems:
            click.echo(f"{file}, line {line}: {kind}{message}")
    if count := len(report.errors):
        errors = "errors" if count > 1 else "error"
        raise ValueError(f"{file} cannot be played: it has {count} {errors}.")
    for commands in report.dead_ends:
        click.echo(f"{file}: warning: the game goes on, but cannot be won, after:")
        click.echo(textwrap.fill(". ".join(commands), initial_indent="  ", subsequent_indent="  "))
    if report.states_searched:
        click.echo(_extent_of_search(report))
    for surprise in filter(None, report.own_walkthroughs):
        click.echo(f"{file}, line {surprise.line}: {surprise.message}")
    if total := len(report.own_walkthroughs):
        passed = report.own_walkthroughs.count(None)
        verdict = f"Walkthroughs of its own that go as written: {passed} of {total}."
        if passed < total:
            raise ValueError(verdict)
        click.echo(verdict)
    click.echo(f"{file} has no errors. {FINDINGS[report.finding].format(seed=seed)}")
    for command in report.walkthrough:
        click.echo(f"  {command}")


def _extent_of_search(report: worlds.Report) -> str:
    found = f"Dead ends: {len(report.dead_ends)}"
    if report.searched_all:
        return f"{found}, in all {report.states_searched:,} states that a player can reach."
    return (
        f"{found}, in the {report.states_searched:,} states nearest to a winning game. "
        "Others may lie beyond the --budget, or depend on the dice."
    )


@world.command("map")
@click.argument("file", type=click.Path())
def draw_map(file: str) -> None:
    """Draw all of a world, secrets included. FILE may be a bundled world's name."""
    game, width = Adventure(file, seed=0), shutil.get_terminal_size((120, 24)).columns
    parts = floors(game.map(everything=True))
    click.echo(f"{game.title}\n@ start  {KEY}")
    for floor in parts:
        strips = TextMap(floor, lambda room: room.id, LONGEST_ID).strips(width)
        click.echo("\n" + "\n\n(continued to the east)\n".join(strips))
    rooms = [room for floor in parts for room in floor.rooms]
    for heading, directions in (("Stairs", STAIRS), ("Ways in and out", DOORWAYS)):
        _list(heading, ((room, exit) for room in rooms for exit in room.exits_among(directions)))
    _list("Links that cannot be drawn", (end for floor in parts for end in floor.loose_ends))


def _list(heading: str, exits: Iterable[tuple[Room, Exit]]) -> None:
    lines = []
    for room, exit in exits:
        locked = " (locked)" if exit.locked else ""
        hidden = " (hidden)" if exit.hidden else ""
        lines.append(f"  {room.id}: {exit.direction} to {exit.to}{locked}{hidden}")
    if lines:
        click.echo("\n".join(["", f"{heading}:", *lines]))
