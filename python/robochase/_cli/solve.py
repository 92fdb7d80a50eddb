"""`robochase solve`."""

from pathlib import Path

import click

from robochase import RULES, Game


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--rules", metavar="NAME", help=f"One of {', '.join(RULES)}, in place of the board's own."
)
def solve(file: Path, rules: str | None) -> None:
    """Print a shortest win. FILE is a board or a save."""
    actions = Game.from_file(file, rules).solve()
    if actions is None:
        click.echo("This board cannot be won.")
    else:
        click.echo(" ".join(actions) or "This game is already won.")
