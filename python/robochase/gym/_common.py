"""What the environments share."""

import operator
from abc import ABC, abstractmethod
from typing import Any, Generic, SupportsIndex, TypeVar

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from robochase import Adventure, Survival
from robochase.maker import GridGame

RESET_FIRST = "Call reset() first."
ENDING_REWARDS = {"playing": 0, "won": 1, "lost": -1}
# If a refusal that stops the clock were free, a learner in danger would repeat it for ever.
REFUSAL_REWARD = -1
GameT = TypeVar("GameT", Survival, Adventure, GridGame)
Info = dict[str, Any]


def checked_options(options: dict[str, Any] | None, *known: str) -> dict[str, Any]:
    for name in options or ():
        if name not in known:
            raise ValueError(f"Unknown option {name!r:.60}. The choices are {', '.join(known)}.")
    return options or {}


def implicit_seed(env: Any) -> int:
    """Return the seed of a first reset that was given none. `reset(seed=...)` can replay it."""
    is_unknown = env.np_random_seed == -1  # Gymnasium gives -1 once `np_random` has been set.
    return int(env.np_random.integers(2**63) if is_unknown else env.np_random_seed)


class GameEnv(gymnasium.Env[Any, Any], ABC, Generic[GameT]):
    """The base of the environments of Survival, Adventure and grid games, which each hold one game.

    The reward is the score gained, plus 1 for a win, and minus 1 for a loss or for an action that
    the game refuses without letting any time pass.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012
    action_space: "gymnasium.spaces.Discrete[np.int64]"

    def __init__(self, render_mode: str | None) -> None:
        modes: list[str] = self.metadata["render_modes"]
        if render_mode not in (None, *modes):
            raise ValueError(f"render_mode must be {' or '.join(modes)}, not {render_mode!r}.")
        self.render_mode = render_mode
        self._game: GameT | None = None

    @property
    def game(self) -> GameT:
        """A copy of the game as it stands."""
        return self._current_game().copy()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """Begin an episode. With `options={"game": game}`, it continues a copy of that game."""
        start = checked_options(options, "game").get("game")
        if start is not None:
            self._check_start(start)
            if start.status != "playing":
                raise ValueError("That game is over, so no episode can begin there.")
        super().reset(seed=None if seed is None else operator.index(seed))
        game_seed = int(self.np_random.integers(2**32))
        self._game = self._new_game(game_seed) if start is None else start.copy()
        return self._observe(self._game)

    def step(self, action: SupportsIndex) -> tuple[Any, float, bool, bool, Info]:
        if isinstance(action, str):
            raise TypeError("An action is a number: a place in the commands or the actions.")
        game, number, reward = self._current_game(), operator.index(action), 0
        if not 0 <= number < self.action_space.n:
            raise ValueError(
                f"The action must be from 0 to {self.action_space.n - 1}, not {number}."
            )
        if game.status == "playing":
            before = game.score
            penalty = self._play(game, number)
            reward = game.score - before + ENDING_REWARDS[game.status] + penalty
        observation, info = self._observe(game)
        return observation, float(reward), game.status != "playing", False, info

    def render(self) -> Any:
        return self.render_mode and str(self._current_game())

    def _current_game(self) -> GameT:
        if self._game is None:
            raise ResetNeeded(RESET_FIRST)
        return self._game

    @abstractmethod
    def _new_game(self, seed: int) -> GameT: ...

    @abstractmethod
    def _check_start(self, game: object) -> None: ...

    @abstractmethod
    def _play(self, game: GameT, action: int) -> int:
        """Play the action. Return `REFUSAL_REWARD` if a refusal froze the game, and otherwise 0."""

    @abstractmethod
    def _observe(self, game: GameT) -> tuple[Any, Info]: ...
