"""Repeats a player's moves in a program's own game, by its methods, so that a subclass hears them.

The session plays by the plain rules, and reports each move. The program's game has the last word:
if it refuses a move or makes another, the session is sent a correction.
"""

import json
import traceback
from collections.abc import Callable
from itertools import takewhile
from typing import Any, NamedTuple

from robochase import Adventure, Game, IllegalMove, Survival
from robochase._core import GridState
from robochase._maker.definition import GameDefinition
from robochase._maker.game import GridGame
from robochase._maker.server import ServedGame
from robochase._protocol import Report
from robochase._user_errors import LONGEST_MESSAGE, describe_error

GAME_CLASSES = (Game, Survival, Adventure, GridGame)


class Correction(NamedTuple):
    save: str | None
    """The program's game, which the player must now be shown, or None if it cannot be reached."""
    warning: str = ""
    """The message of the exception that the program's code raised, if it raised one."""


Follow = Callable[[Report], Correction | None]
"""Repeats what the player did in a program's own game, as `Follower.follow` does."""


def base_class_of(game: object) -> Any:
    for base in GAME_CLASSES:
        if isinstance(game, base):
            return base
    *names, last = (base.__name__ for base in GAME_CLASSES)
    raise TypeError(f"game must be a {', '.join(names)} or {last}, not {type(game).__name__}.")


def follow_of(game: object) -> Follow | None:
    """Returns the function that repeats a player's moves in `game`, if that is one game."""
    if game is None or isinstance(game, GameDefinition | ServedGame):
        return None
    return Follower(game).follow


class Follower:
    """Keeps a program's game in step with the game that the player sees.

    It calls the base class's own `copy`, `save` and `==`, since a subclass may override those.
    """

    def __init__(self, game: Any) -> None:
        self._game, self._base = game, base_class_of(game)
        self._shown = self._base.copy(game)
        """The game as the player sees it."""

    @property
    def has_unshown_changes(self) -> bool:
        """True if the program has changed its game since the player was last shown it."""
        return not self._base.__eq__(self._game, self._shown)

    def save_to_show(self) -> str:
        """Returns the game's save, and records that the player now sees this state."""
        self._shown = self._base.copy(self._game)
        return str(self._base.save(self._shown))

    def follow(self, report: Report) -> Correction | None:
        """Repeats `report` in the program's game.

        Returns a correction if that game then differs from the player's, and otherwise None.
        """
        if isinstance(self._shown, GridGame) and not _is_of_same_grid_game(report, self._shown):
            return None
        if report["change"] == "ticks" and report["since"] != self._shown.ticks:
            # These ticks were played on a state that the program's game has left behind.
            return Correction(self.save_to_show())
        players_game = self._players_game_after(report)
        try:
            _repeat(report, self._game, players_game)
        except IllegalMove as refusal:
            warning = str(refusal) or type(refusal).__name__
            return Correction(self.save_to_show(), warning[:LONGEST_MESSAGE])
        except Exception as error:
            traceback.print_exc()
            return Correction(self.save_to_show(), describe_error(error))
        self._shown = players_game
        return Correction(self.save_to_show()) if self.has_unshown_changes else None

    def _players_game_after(self, report: Report) -> Any:
        if report["change"] == "save" or report["change"] == "new_game":
            if isinstance(self._shown, GridGame):
                return GridGame(self._shown._definition, GridState.load(report["save"]))
            return self._base.load(report["save"])
        game = self._base.copy(self._shown)
        if report["change"] == "command":
            Adventure.do(game, report["command"])
        else:
            for move, action in report["steps"]:
                Survival.step(game, move, action)
        return game


def _is_of_same_grid_game(report: Report, game: GridGame) -> bool:
    """A grid game is followed from level to level, and its player may open other games between."""
    if report["change"] == "ticks" or report["change"] == "command":
        return False
    save = json.loads(report["save"])
    return bool(save["robochase"] == "grid" and save["name"] == game._definition.__name__)


def _repeat(report: Report, game: Any, players_game: Any) -> None:
    if report["change"] == "command":
        _repeat_command(game, report["command"])
    elif report["change"] == "ticks":
        for move, action in report["steps"]:
            if game.status == "playing":  # A subclass may have brought the end sooner.
                game.step(move, action)
    elif report["change"] == "save" and isinstance(game, Game):
        _repeat_moves(game, players_game)
    else:
        game._become(players_game)


def _repeat_command(game: Adventure, command: str) -> None:
    before = Adventure.copy(game)
    # A subclass's `do` may give plain text in place of a `Reply`.
    reply: object = game.do(command)
    game._finish_reply(before, command, reply if isinstance(reply, str) else None)


def _repeat_moves(game: Game, players_game: Game) -> None:
    pairs = zip(game.history, players_game.history, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared == len(game.history) - 1:
        game.undo()
    elif shared < len(game.history):
        game.rewind(shared)
    for action in players_game.history[shared:]:
        game.move(action)
    game.helped = players_game.helped
