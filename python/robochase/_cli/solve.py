"""`robochase solve`."""

from pathlib import Path

import click

from robochase import RULES, Game, SearchLimit, load_pack
from robochase._core import is_pack_file


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option(
    "--rules", metavar="NAME", help=f"One of {', '.join(RULES)}, in place of the board's own."
)
def solve(file: Path, rules: str | None) -> None:
    """Print a shortest win. FILE is a board, a pack, a save, or a game of your own (.py)."""
    if file.suffix.lower() == ".py":
        if rules is not None:
            raise ValueError("A game of your own has its own rules. Leave out --rules.")
        _solve_every_level(file)
        return
    if is_pack_file(file):
        if rules is not None:
            raise ValueError("A pack's boards have their own rules. Leave out --rules.")
        _solve_every_board(file)
        return
    actions = Game.from_file(file, rules).solve()
    if actions is None:
        click.echo("This board cannot be won.")
    else:
        click.echo(" ".join(actions) or "This game is already won.")


def _solve_every_board(file: Path) -> None:
    for number, game in enumerate(load_pack(file), start=1):
        title = game._author_title
        name = f"Board {number} ({title})" if title else f"Board {number}"
        click.echo(f"{name}: {_par_in_words(game)}")


def _par_in_words(game: Game) -> str:
    if game.rules.levels:
        return "no par, since its levels never end"
    try:
        actions = game.solve()
    except SearchLimit:
        return "too many positions to tell. Play it to make sure."
    if actions is not None:
        return f"par {len(actions)}, by {' '.join(actions)}"
    can_teleport = {"teleport", "safe_teleport"} & set(game.legal_moves)
    return "cannot be won without a teleport" if can_teleport else "cannot be won"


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
