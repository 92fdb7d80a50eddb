"""One game as an environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from robochase import Game, Rules
from robochase._core import Batch
from robochase.gym._renderer import METADATA, Renderer
from robochase.gym._task import (
    Form,
    Mask,
    Observation,
    Task,
    action_numbers,
    blank_results,
    stream_seed,
)

RESET_FIRST = "Call reset() first."


class RobotsEnv(gymnasium.Env[Observation, Any]):
    """Robots under any rule set. Keywords change single rules, as for `Game`.

    Action `i` is `rules.actions[i]`, and `info["action_mask"]` marks those that would not be
    refused. A refused one is a step in which nothing happens. The reward is +1 for a win and -1
    for a loss; under rules with levels, the score gained. Deals are uniform unless
    `winnable=True`.
    """

    metadata = METADATA

    def __init__(
        self,
        rules: str | Rules = "normal",
        *,
        observation: Form = "grid",
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        self._task = Task(rules, observation, changes)
        self._renderer = Renderer(render_mode)
        self._batch = Batch(self._task.rules, 1, "Disabled", None, True)
        self._batch.seed([stream_seed(None)])
        self._has_reset = False
        self.rules = self._task.rules
        self.render_mode = render_mode
        self.observation_space = self._task.observation_space
        self.action_space = self._task.action_space

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, with its moves: to solve, draw or replay."""
        if (game := self._batch.game(0)) is None:
            raise ResetNeeded(RESET_FIRST)
        return game

    def action_masks(self) -> NDArray[np.bool_]:
        """The action mask, by the name under which maskable learners look for it."""
        return np.isin(self.rules.actions, self.game.legal_moves)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if seed is not None:
            self._batch.seed([stream_seed(seed)])
            super().reset(seed=int(seed))
        views = self._task.blank_views(1)
        self._batch.reset(np.ones(1, bool), views)
        self._has_reset = True
        return self._seen(*views)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded(RESET_FIRST)
        views, (reward, terminated, _) = self._task.blank_views(1), (results := blank_results(1))
        self._batch.step(action_numbers(action, ()), 1, views, None, results)
        observation, info = self._seen(*views)
        return observation, reward.item(), terminated.item(), False, info

    def render(self) -> Any:
        return self._renderer.render(self.game)

    def close(self) -> None:
        self._renderer.close()

    def _seen(self, grids: Observation, masks: Mask) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._task.observe(grids)[0], {"action_mask": masks[0]}
