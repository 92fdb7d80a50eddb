"""The one loop that lets a bot play a game: for `evaluate`, the lessons and the tournament."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, overload

from robochase._blame import is_authors_error
from robochase._core import Game, Turn

if TYPE_CHECKING:
    from robochase._maker.game import GridGame, GridTurn


class IllegalChoice(Exception):
    def __init__(self, action: object, reason: Exception) -> None:
        super().__init__(f"chose {action!r:.60}: {reason}")
        self.reason = reason


class Unfinished(Exception):
    def __init__(self, max_moves: int) -> None:
        super().__init__(f"did not finish within {max_moves:,} moves")


@overload
def play_turns(bot: Callable[[Game], Any], game: Game, max_moves: int) -> Iterator[Turn]: ...
@overload
def play_turns(
    bot: "Callable[[GridGame], Any]", game: "GridGame", max_moves: int
) -> "Iterator[GridTurn | None]": ...
def play_turns(bot: Callable[[Any], Any], game: "Game | GridGame", max_moves: int) -> Iterator[Any]:
    """Play `game` to its end. The bot sees only a copy, which foretells nothing of its chance.

    That copy depends only on the position, so this loop draws nothing from `random`. In real
    time a move is a round, which gives its last turn, or None if it changed nothing.
    """
    move = game.move if isinstance(game, Game) else game._play_round
    for _ in range(max_moves):
        action = bot(game._repeatable_copy())
        try:
            turn = move(action)
        except (ValueError, TypeError) as reason:
            if is_authors_error(reason):
                raise
            raise IllegalChoice(action, reason) from None
        yield turn
        if game.status != "playing":
            return
    raise Unfinished(max_moves)
