"""The bots of `robochase.bots`. The engine plays Robots for them."""

import random
from typing import TYPE_CHECKING, overload

from robochase import Game, IllegalMove, _core
from robochase._chance import next_seed
from robochase._maker.game import GridGame

if TYPE_CHECKING:
    from robochase._names import Action
    from robochase._types import GridAction


@overload
def random_safe(game: Game, rng: random.Random | None = None) -> "Action": ...
@overload
def random_safe(game: GridGame, rng: random.Random | None = None) -> "GridAction": ...
def random_safe(game: Game | GridGame, rng: random.Random | None = None) -> "GridAction":
    """Any action that survives this turn, in Robots or in a grid game.

    The choice is drawn from `rng`, a `random.Random`. By default it is drawn from Python's
    `random`, so `random.seed` repeats it.
    """
    if not isinstance(game, GridGame):
        return _core.random_safe(game, rng)
    if rng is not None and not hasattr(rng, "getrandbits"):
        raise TypeError(f"rng must be a random.Random, not {rng!r:.60}.")
    seed = next_seed() if rng is None else rng.getrandbits(32)
    if actions := game.safe_moves or game.legal_moves:
        return random.Random(seed).choice(actions)
    is_over = game.status != "playing"
    raise IllegalMove("The game is over." if is_over else "Every action would be refused.")


def greedy(game: Game) -> "Action":
    """The safe step that leaves the fewest robots, and of those the one furthest from them."""
    if isinstance(game, GridGame):
        raise TypeError("greedy plays only Robots. For a grid game, use random_safe or expert.")
    return _core.greedy(game)


@overload
def expert(game: Game) -> "Action": ...
@overload
def expert(game: GridGame) -> "GridAction": ...
def expert(game: Game | GridGame) -> "GridAction":
    """A shortest win where there is one to find. Under rules with levels, a search for a way to
    clear the board, or else for the safest moment to teleport.

    In a grid game it follows `hint()`, and where that has none it plays as `random_safe` does.
    """
    if not isinstance(game, GridGame):
        return _core.expert(game)
    return game.hint() or random_safe(game)
