"""Any grid game as an environment."""

import operator
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robochase import IllegalMove
from robochase._maker.counter_names import counter_names
from robochase.gym._common import REFUSAL_REWARD, GameEnv, Info
from robochase.gym._renderer import as_array
from robochase.maker import Board, GameDefinition, GridGame

if TYPE_CHECKING:
    from robochase._types import GridAction

# The engine keeps every counter within this, either way.
LARGEST_COUNTER = 10**15


class Size(NamedTuple):
    width: int
    height: int


class GridGameEnv(GameEnv[GridGame]):
    """A game that `grid_game` has made. Each episode plays `level`, or any one of a list of them.

    In an observation, "board" has a plane for each of `letters`, and "counters" has the value of
    each of `counters`. Both can be given as keywords. The planes have room for every level of the
    game, so a player that has learnt one level can be tried on another.

    Action `i` is `actions[i]`. In real time, the clock's tick follows it, and "tick" only waits.
    A step that changes nothing earns -1. `info["action_mask"]` marks the actions that would not be
    refused, unless `action_mask=False` saves the time of trying them all. `safe_mask=True` adds
    `info["safe_mask"]`: those that do not lose in this step.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        game: GameDefinition,
        *,
        level: SupportsIndex | Iterable[SupportsIndex] = 1,
        letters: Iterable[str] | None = None,
        counters: Iterable[str] | None = None,
        action_mask: bool = True,
        safe_mask: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(render_mode)
        if not isinstance(game, GameDefinition):
            raise TypeError(
                f"game must be a function marked with @grid_game, not {game!r:.60}. "
                'To start from a position, use reset(options={"game": ...}).'
            )
        self._definition, self._levels = game, _levels(game, level)
        self._has_action_mask, self._has_safe_mask = action_mask, safe_mask
        starts = [game(number, seed=0) for number in game.levels]
        boards = [start.board for start in starts]
        self._size = Size(max(it.width for it in boards), max(it.height for it in boards))
        self.letters = _letters(game, letters)
        self.counters = _counters(game, counters)
        self._warns_of_counters = counters is None
        self.actions = _actions(starts[0], self._size)
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            board=spaces.Box(0, 1, (len(self.letters), *reversed(self._size)), np.uint8),
            counters=spaces.Box(
                -LARGEST_COUNTER, LARGEST_COUNTER, (len(self.counters),), np.float32
            ),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask. Maskable learners look for a method of this name."""
        return self._mask(self._current_game().legal_moves)

    def render(self) -> Any:
        if self.render_mode != "rgb_array":
            return super().render()
        from robochase._display.raster import board_in_field  # Only now, since it loads pygame.

        return as_array(board_in_field(self._current_game(), self._size))

    def _new_game(self, seed: int) -> GridGame:
        return self._definition(self._levels[self.np_random.integers(len(self._levels))], seed=seed)

    def _check_start(self, game: object) -> None:
        if not isinstance(game, GridGame) or game._definition is not self._definition:
            name = self._definition.__name__
            raise TypeError(f'The option "game" must be a game of {name}, not {game!r:.60}.')
        if game.board.width > self._size.width or game.board.height > self._size.height:
            raise ValueError("That game's board is larger than any level is now.")

    def _play(self, game: GridGame, action: int) -> int:
        chosen = self.actions[action]
        if isinstance(chosen, tuple) and not _is_on(game.board, chosen):
            if "tick" not in self._numbers:
                return REFUSAL_REWARD
            chosen = "tick"  # As with any refusal, the clock goes on.
        try:
            return 0 if game._play_round(chosen) else REFUSAL_REWARD
        except IllegalMove:
            return REFUSAL_REWARD

    def _observe(self, game: GridGame) -> tuple[dict[str, Any], Info]:
        board, info = game.board, {}
        if self._has_action_mask:
            info["action_mask"] = self._mask(game.legal_moves).view(np.int8)
        if self._has_safe_mask:
            info["safe_mask"] = self._mask(game.safe_moves).view(np.int8)
        return {"board": self._planes(board), "counters": self._values(board)}, info

    def _planes(self, board: Board) -> NDArray[np.uint8]:
        planes = np.zeros((len(self.letters), self._size.height, self._size.width), np.uint8)
        for number, letter in enumerate(self.letters):
            for x, y in board.find(letter):
                planes[number, y, x] = 1
            if letter == "#":  # Outside the board there is only the fence.
                planes[number, board.height :] = planes[number, :, board.width :] = 1
        return planes

    def _values(self, board: Board) -> NDArray[np.float32]:
        values = dict(board.counters.items())
        if self._warns_of_counters and (missing := values.keys() - self.counters):
            self._warns_of_counters = False
            warnings.warn(
                f"The observation leaves out the counter {min(missing)!r}, since its name was not "
                f"known at the start. To see it, give counters={[*self.counters, min(missing)]}.",
                stacklevel=4,
            )
        return np.array([values.get(name, 0) for name in self.counters], np.float32)

    def _mask(self, actions: "Iterable[GridAction]") -> NDArray[np.bool_]:
        mask = np.zeros(len(self.actions), bool)
        mask[[self._numbers[action] for action in actions]] = True
        return mask


def _levels(game: GameDefinition, given: Any) -> list[int]:
    try:
        is_list = isinstance(given, Iterable)
        levels = [operator.index(level) for level in (given if is_list else [given])]
    except TypeError:
        raise TypeError(f"level must be a number or a list of them, not {given!r:.60}.") from None
    if not levels or not set(levels) <= set(game.levels):
        raise ValueError(f"level must be from 1 to {game.levels[-1]}, not {given!r:.60}.")
    return levels


def _letters(game: GameDefinition, given: Iterable[str] | None) -> tuple[str, ...]:
    known = tuple(game._rules.letters)
    letters = known if given is None else tuple(given)
    if not letters or not all(letter in known for letter in letters):
        raise ValueError(f"letters must be some of {''.join(known)!r}, not {given!r:.60}.")
    return letters


def _counters(game: GameDefinition, given: Iterable[str] | None) -> tuple[str, ...]:
    if given is None:
        names = list(counter_names(game))
    else:
        names = [given] if isinstance(given, str) else list(given)
    if not all(isinstance(name, str) for name in names):
        raise TypeError(f'counters must be a list of names, as in ["coins"], not {given!r:.60}.')
    # Learners cannot take an empty array, and every game has a score.
    return tuple(names) or ("score",)


def _actions(game: GridGame, size: Size) -> "tuple[GridAction, ...]":
    """List the cells first, so that the number of a cell is its place in a plane."""
    actions = game._rules.actions(game._state)
    names = [action for action in actions if isinstance(action, str)]
    if len(names) == len(actions):
        return actions
    return (*((x, y) for y in range(size.height) for x in range(size.width)), *names)


def _is_on(board: Board, cell: tuple[int, int]) -> bool:
    return cell[0] < board.width and cell[1] < board.height
