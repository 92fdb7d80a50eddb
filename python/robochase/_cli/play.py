"""`robochase play`."""

import sys
from pathlib import Path

import click

from robochase import RULES, WORLDS, Adventure, Game, NoDisplay, Survival, load_pack
from robochase._core import is_pack_file
from robochase._launch import open_window


def _robots(file: str | None, rules: str | None, seed: int | None) -> Game | Path:
    if file is None:
        return Game("normal" if rules is None else rules, seed=seed)
    if is_pack_file(file):
        if (rules, seed) != (None, None):
            raise ValueError("A pack's boards have their own rules. Leave out --rules and --seed.")
        load_pack(file)  # This reports a mistake here, and not in a window.
        return Path(file)
    game = Game.from_file(file, rules, seed=seed)
    # A board takes any seed that it is given, but a save keeps its own. So the file is a save if
    # loading it with another seed gives the same game.
    if Game.from_file(file, rules, seed=game.seed ^ 1) != game:
        return game
    if (rules, seed) != (None, None):
        raise ValueError("A save has its own rules and seed. Leave out --rules and --seed.")
    # The session opens the file itself, since a save may also name the pack that it belongs to.
    return Path(file)


def _survival(file: str | None, mode: str | None, seed: int | None) -> Survival:
    if file is None:
        return Survival("story" if mode is None else mode, seed=seed)
    if (mode, seed) != (None, None):
        raise ValueError("A save has its own mode and seed. Leave out --mode and --seed.")
    return Survival.from_file(file)


def _adventure(world: str | None, mode: str | None, seed: int | None) -> Adventure:
    if mode is not None:
        raise ValueError("Adventure has worlds, not rules or modes: robochase play adventure cloak")
    game = Adventure(WORLDS[0] if world is None else world, seed=seed)
    if seed not in (None, game.seed):
        raise ValueError("A save has its own seed. Leave out --seed.")
    return game


# Each makes its game from the command's file, mode and seed.
GAMES = {"robots": _robots, "survival": _survival, "adventure": _adventure}


class _GameOrFile(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value if _is_python_file(value) else super().convert(value, param, ctx)


def _is_python_file(name: str) -> bool:
    return name.lower().endswith(".py")


def _grid_game(path: Path, save: str | None, level: int | None, seed: int | None) -> object:
    # It is imported late, since it would slow the start of every other command.
    from robochase._maker.game_file import explaining_errors, load_or_explain

    definition = load_or_explain(path)
    if save is None:
        if (level, seed) == (None, None):
            return definition
        with explaining_errors():
            return definition(1 if level is None else level, seed=seed)
    if (level, seed) != (None, None):
        raise ValueError("A save has its own level and seed. Leave out --level and --seed.")
    return definition.load(Path(save).read_bytes())


@click.command()
@click.argument(
    "game",
    type=_GameOrFile(list(GAMES), case_sensitive=False),
    metavar=f"{{{'|'.join(GAMES)}|FILE.py}}",
)
@click.argument("file", required=False, type=click.Path())
@click.option(
    "--rules",
    "--mode",
    "mode",
    metavar="NAME",
    help=f"For robots, one of {', '.join(RULES)}. For survival, siege, story or endless.",
)
@click.option("--level", type=int, metavar="N", help="For a game of your own, start on this level.")
@click.option("--seed", type=int, metavar="N", help="Play the game that this number deals.")
@click.option("--terminal", is_flag=True, help="Play here, not in a window.")
def play(
    game: str,
    file: str | None,
    mode: str | None,
    level: int | None,
    seed: int | None,
    terminal: bool,
) -> None:
    """Start a game at once.

    FILE.py is a game of your own, which robochase make can begin.
    FILE is a save, a board or a pack for robots,
    or a world for adventure: a file, or manor, house or cloak.
    A world that is in progress goes on, unless you give a seed.
    With --terminal, adventure also takes its commands from a pipe.
    """
    if _is_python_file(game):
        if mode is not None:
            raise ValueError("A game of your own has levels, not rules or modes. Use --level.")
        open_front_end(_grid_game(Path(game), file, level, seed), terminal)
        return
    if level is not None:
        raise ValueError("--level is for a game of your own: robochase play FILE.py --level 2")
    open_front_end(GAMES[game](file, mode, seed), terminal, game == "adventure" and seed is None)


def open_front_end(game: object | None, terminal: bool = False, resumes: bool = False) -> None:
    """Plays in the window, or in the terminal if that was asked for or there is no display."""
    if not terminal:
        try:
            open_window(game, resumes=resumes)
            return
        except NoDisplay as error:
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                raise NoDisplay(f"{error} Run robochase in a terminal to play there.") from error
    from robochase import _terminal  # It is imported late, since blessed loads slowly.

    _terminal.run(game, resumes=resumes)
