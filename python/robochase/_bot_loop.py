"""The one loop that lets a bot play a game: for `evaluate`, the lessons and the tournament."""

from collections.abc import Callable, Iterator
from typing import Any

from robochase._core import Game, Turn


class IllegalChoice(Exception):
    def __init__(self, action: object, reason: Exception) -> None:
        super().__init__(f"chose {action!r:.60}: {reason}")
        self.reason = reason


class Unfinished(Exception):
    def __init__(self, max_moves: int) -> None:
        super().__init__(f"did not finish within {max_moves:,} moves")


def play_turns(bot: Callable[[Game], Any], game: Game, max_moves: int) -> Iterator[Turn]:
    """Play `game` to its end. The bot sees only a copy, which foretells no teleport.

    That copy depends only on the position, so this loop draws nothing from `random`.
    """
    for _ in range(max_moves):
        action = bot(game._repeatable_copy())
        try:
            turn = game.move(action)
        except (ValueError, TypeError) as reason:
            raise IllegalChoice(action, reason) from None
        yield turn
        if game.status != "playing":
            return
    raise Unfinished(max_moves)
