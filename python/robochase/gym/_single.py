"""The environment that plays one game of Robots."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from robochase import Game, Rules
from robochase.gym._common import RESET_FIRST, checked_options, implicit_seed
from robochase.gym._renderer import METADATA, Renderer
from robochase.gym._task import (
    Observation,
    ObservationForm,
    Task,
    Views,
    action_numbers,
    blank_results,
    starting_games,
    stream_seed,
)


class RobotsEnv(gymnasium.Env[Observation, Any]):
    """Robots under any rule set. Keywords change single rules, as for `Game`.

    Action `i` is `rules.actions[i]`, and `info["action_mask"]` marks those that would not be
    refused. The reward is +1 for a win and -1 for a loss; under rules with levels, the score
    gained. A refused action moves nothing and earns -1, and the episode goes on. Deals are uniform
    unless `winnable=True`.

    `observation="centred"` gives one-hot planes of the square round the player, out to `radius`
    (5 by default). `safe_mask=True` adds `info["safe_mask"]`: the actions that survive the turn.
    """

    metadata = METADATA

    def __init__(
        self,
        rules: str | Rules = "normal",
        *,
        observation: ObservationForm = "grid",
        radius: int | None = None,
        safe_mask: bool = False,
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        self._task = Task(rules, changes, observation, radius, safe_mask)
        self._renderer = Renderer(render_mode)
        self._batch = self._task.batch(1, "Disabled", None, history=True)
        self._has_reset = False
        self.rules = self._task.rules
        self.render_mode = render_mode
        self.observation_space = self._task.observation_space
        self.action_space = self._task.action_space

    @property
    def game(self) -> Game:
        """A copy of the current game with its moves, which can be solved, drawn or replayed."""
        if (game := self._batch.game(0)) is None:
            raise ResetNeeded(RESET_FIRST)
        return game

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the action mask. Maskable learners look for a method of this name."""
        return np.isin(self.rules.actions, self.game.legal_moves)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin an episode. With `options={"game": game}`, it starts from that position."""
        starts = starting_games(checked_options(options, "game"), self._batch, 1)
        if seed is not None:
            self._batch.seed([stream_seed(seed)])
            super().reset(seed=int(seed))
        elif not self._has_reset:
            self._batch.seed([stream_seed(implicit_seed(self))])
        views = self._task.blank_views(1)
        self._batch.reset(np.ones(1, bool), starts, views)
        self._has_reset = True
        return self._observe(views)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._has_reset:
            raise ResetNeeded(RESET_FIRST)
        views, (reward, terminated, _) = self._task.blank_views(1), (results := blank_results(1))
        self._batch.step(action_numbers(action, ()), 1, views, results)
        observation, info = self._observe(views)
        return observation, reward.item(), terminated.item(), False, info

    def render(self) -> Any:
        return self._renderer.render(self.game)

    def close(self) -> None:
        self._renderer.close()

    def _observe(self, views: Views) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        info = {name: masks[0] for name, masks in self._task.masks(views).items()}
        return self._task.observe(views[0])[0], info
