"""The games that the widget can show. web/src/notebook/widget.ts has the matching table."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

from robochase._core import Game


class Kind(NamedTuple):
    name: str
    """Its key in the browser's table."""
    base: Any
    """Its class, which must have `copy`, `save`, `load`, `==` and `_repr_svg_`."""
    follow: Callable[[Any, Any, str], None]
    """Makes the user's game equal to the one in the browser, given what changed there."""


def follow_robots(game: Game, played: Game, change: str) -> None:
    """Goes by the game's own methods, so that a subclass hears of every move."""
    if change == "new game":
        game._become(played)
        return
    pairs = zip(game.history, played.history, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared == len(game.history) - 1:
        game.undo()
    elif shared < len(game.history):
        game.rewind(shared)
    for action in played.history[shared:]:
        game.move(action)
    game.helped = played.helped


KINDS = [Kind("robots", Game, follow_robots)]


def kind_of(game: object) -> Kind:
    for kind in KINDS:
        if isinstance(game, kind.base):
            return kind
    names = " or ".join(kind.base.__name__ for kind in KINDS)
    raise TypeError(f"game must be a {names}, not {type(game).__name__}.")
