"""`robochase solve`."""

from pathlib import Path

import click

from robochase import RULES, Game, SearchLimit


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--rules", metavar="NAME", help=f"One of {', '.join(RULES)}, in place of the board's own."
)
def solve(file: Path, rules: str | None) -> None:
    """Print a shortest win. FILE is a board, a save, or the .py file of a game of your own."""
    if file.suffix.lower() == ".py":
        if rules is not None:
            raise ValueError("A game of your own has its own rules. Leave out --rules.")
        _solve_every_level(file)
        return
    actions = Game.from_file(file, rules).solve()
    if actions is None:
        click.echo("This board cannot be won.")
    else:
        click.echo(" ".join(actions) or "This game is already won.")


def _solve_every_level(file: Path) -> None:
    # It is imported late, since it would slow the start of every other command.
    from robochase._maker.game_file import explaining_errors, load_or_explain

    definition = load_or_explain(file)
    for level in definition.levels:
        with explaining_errors(f"Level {level}: "):
            try:
                actions = definition(level, seed=0).solve()
            except SearchLimit as limit:
                click.echo(f"Level {level}: {limit} Play it to make sure.")
                continue
        if actions is None:
            click.echo(f"Level {level} cannot be won.")
        else:
            click.echo(f"Level {level} is won in {len(actions)}: {' '.join(map(str, actions))}")
