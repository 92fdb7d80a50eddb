"""Making a player's moves in a program's own game, by its own methods, so that a subclass hears."""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple

from robochase import Adventure, Game, IllegalMove, Survival

Report = dict[str, Any]
"""What the session says that its player did. Each game has its own form, but for a new game."""


class Kind(NamedTuple):
    base: Any
    """Its class, which must have `copy`, `save`, `load`, `_become` and `==`."""
    played: Callable[[Any, Report], Any]
    """The game that the player now sees, given the one before; or None if they had another."""
    follow: Callable[[Any, Any, Report], None]
    """Makes the program's game equal to that one."""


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


KINDS = [
    Kind(Game, lambda _before, report: Game.load(report["save"]), follow_robots),
    Kind(Survival, played_survival, follow_survival),
    Kind(Adventure, played_adventure, lambda game, _played, report: game.do(report["command"])),
]


def kind_of(game: object) -> Kind:
    for kind in KINDS:
        if isinstance(game, kind.base):
            return kind
    *names, last = (kind.base.__name__ for kind in KINDS)
    raise TypeError(f"game must be a {', '.join(names)} or {last}, not {type(game).__name__}.")


class Follower:
    def __init__(self, game: Any) -> None:
        self._game, self._kind = game, kind_of(game)
        self._shown = self._kind.base.copy(game)

    def follow(self, report: Report) -> str | None:
        """Returns the game's save if it differs from the player's, as a subclass's may."""
        base, played = self._kind.base, self._kind.played(self._shown, report)
        with suppress(IllegalMove):
            self._kind.follow(self._game, played, report)
        self._shown = base.copy(self._game)
        return None if base.__eq__(self._game, played) is True else str(base.save(self._game))
