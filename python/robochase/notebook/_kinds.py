"""The games that the widget can show. web/src/notebook/widget.ts has the matching table."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

from robochase import Adventure, Game, Survival
from robochase._display.still import still
from robochase._games import entry_of

CAPTION = "Run this cell to play here."
Report = dict[str, Any]
"""What a view says that its player did. Each game has its own form, but for a new game."""


class Kind(NamedTuple):
    name: str
    """Its key in the browser's table."""
    base: Any
    """Its class, which must have `copy`, `save`, `load`, `_become` and `==`."""
    played: Callable[[Any, Report], Any]
    """The game now in the browser, given the one before; or None if the view had another."""
    follow: Callable[[Any, Any, Report], None]
    """Makes the user's game equal to that one, by its own methods, so that a subclass hears."""
    still: Callable[[Any], str]
    """The HTML that stands in for the widget where scripts do not run."""
    seconds_between_saves: float = 0
    """Spares the browser a flood of large saves while Python plays."""


def follow_robots(game: Game, played: Game, _report: Report) -> None:
    pairs = zip(game.history, played.history, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared == len(game.history) - 1:
        game.undo()
    elif shared < len(game.history):
        game.rewind(shared)
    for action in played.history[shared:]:
        game.move(action)
    game.helped = played.helped


def played_survival(before: Survival, report: Report) -> Survival | None:
    if report["since"] != before.ticks:
        return None
    played = Survival.copy(before)
    for move, action in report["steps"]:
        Survival.step(played, move, action)
    return played


def follow_survival(game: Survival, _played: Survival, report: Report) -> None:
    for move, action in report["steps"]:
        if game.status == "playing":  # A subclass may have brought the end sooner.
            game.step(move, action)


def played_adventure(before: Adventure, report: Report) -> Adventure:
    played = Adventure.copy(before)
    Adventure.do(played, report["command"])
    return played


def captioned_html(game: Survival | Adventure) -> str:
    return f"<div>{game._repr_html_()}<small>{CAPTION}</small></div>"


KINDS = [
    Kind(
        "robots",
        Game,
        played=lambda _before, report: Game.load(report["save"]),
        follow=follow_robots,
        still=lambda game: still(game._repr_svg_(), CAPTION),
    ),
    Kind(
        "survival",
        Survival,
        played=played_survival,
        follow=follow_survival,
        still=captioned_html,
        seconds_between_saves=0.15,
    ),
    Kind(
        "adventure",
        Adventure,
        played=played_adventure,
        follow=lambda game, _played, report: game.do(report["command"]),
        still=captioned_html,
        seconds_between_saves=0.15,
    ),
]


def kind_of(game: object) -> Kind:
    name = entry_of(game).name
    return next(kind for kind in KINDS if kind.name == name)
