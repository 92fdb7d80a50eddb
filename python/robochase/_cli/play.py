"""`robochase play`."""

import sys

import click

from robochase import RULES, NoDisplay
from robochase._games import GAMES
from robochase._launch import open_window


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.argument("file", required=False, type=click.Path())
@click.option(
    "--rules",
    "--mode",
    "mode",
    metavar="NAME",
    help=f"For robots, one of {', '.join(RULES)}. For survival, story or endless.",
)
@click.option("--seed", type=int, metavar="N", help="Play the game that this number deals.")
@click.option("--terminal", is_flag=True, help="Play here, not in a window.")
def play(game: str, file: str | None, mode: str | None, seed: int | None, terminal: bool) -> None:
    """Start a game at once.

    FILE is a save, a board for robots, or a world for adventure: a file, or manor, house or cloak.
    With --terminal, adventure also takes its commands from a pipe.
    """
    open_front_end(GAMES[game].create(file, mode, seed), terminal)


def open_front_end(game: object | None, terminal: bool = False) -> None:
    """The window, or the terminal if that is wanted or is all there is."""
    if not terminal:
        try:
            open_window(game)
            return
        except NoDisplay as error:
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                raise NoDisplay(f"{error} Run robochase in a terminal to play there.") from error
    from robochase import _terminal  # Only now, since blessed is slow to import.

    _terminal.run(game)
