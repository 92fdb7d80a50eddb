"""`robochase play`."""

from pathlib import Path

import click

from robochase import RULES, Game
from robochase._launch import open_window

rules_option = click.option(
    "--rules", default="normal", metavar="NAME", help=f"One of {', '.join(RULES)}."
)


@click.command()
@click.argument("game", type=click.Choice(["robots"], case_sensitive=False))
@click.argument("file", required=False, type=click.Path(path_type=Path))
@rules_option
@click.option("--seed", type=int, metavar="N", help="Play the board that this number deals.")
def play(game: str, file: Path | None, rules: str, seed: int | None) -> None:
    """Start a game at once. FILE is a board or a save."""
    open_front_end(Game.from_file(file, rules, seed=seed) if file else Game(rules, seed=seed))


def open_front_end(game: Game | None) -> None:
    open_window(game)
