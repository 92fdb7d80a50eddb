"""The vector environment, which plays many games of Robots at once."""

import operator
import os
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from robochase import Rules
from robochase.gym._common import checked_options, implicit_seed
from robochase.gym._renderer import METADATA, Renderer
from robochase.gym._task import (
    Mask,
    Observation,
    ObservationForm,
    Task,
    Views,
    action_numbers,
    blank_results,
    starting_games,
    stream_seed,
)

Flags = NDArray[np.bool_]
MAX_THREADS = 256
MAX_OBSERVATION_BYTES = 2**31
# With fewer games than these, starting a thread costs more than it saves.
TUNED_GAMES_PER_THREAD = 4096
ORDINARY_GAMES_PER_THREAD = 256


class RobotsVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """`num_envs` games, equal step for step to `SyncVectorEnv` over `RobotsEnv`.

    With `copy=False`, each step writes its observations over the last ones. `threads` changes
    the speed and nothing else; by default it suits the batch and the machine.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: str | Rules = "normal",
        *,
        observation: ObservationForm = "grid",
        radius: int | None = None,
        safe_mask: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        copy: bool = True,
        threads: int | None = None,
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        self._task = task = Task(rules, changes, observation, radius, safe_mask)
        self._renderer = Renderer(render_mode)
        self.autoreset_mode = mode = AutoresetMode(autoreset_mode)
        limit = None if max_episode_steps == -1 else max_episode_steps  # As in gymnasium.make.
        self._batch = task.batch(num_envs, mode.value, limit)
        self.num_envs = num_envs = operator.index(num_envs)
        if num_envs > (most := MAX_OBSERVATION_BYTES // task.observation_space.low.size):
            raise ValueError(f"num_envs must be from 1 to {most} with {observation} observations.")
        self._threads = self._thread_count(threads)
        self._grids = None if copy else task.blank_views(num_envs)[0]
        self._everyone = np.ones(num_envs, bool)
        self._has_reset = False

        self.rules = task.rules
        self.render_mode = render_mode
        self.metadata = {**METADATA, "autoreset_mode": mode}
        self.single_observation_space = task.observation_space
        self.single_action_space = task.action_space
        self.observation_space = _batched_space(task.observation_space, num_envs)
        self.action_space = batch_space(task.action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin new episodes. Game `i` gets the seed `seed + i`.

        The option "reset_mask" resets only some games. "game" starts them from a position, or from
        one each.
        """
        options = checked_options(options, "game", "reset_mask")
        chosen = self._checked_reset_mask(options.get("reset_mask"))
        starts = starting_games(options, self._batch, self.num_envs)
        if seed is not None or not self._has_reset:
            seeds = zip(self._seeds(seed), chosen.tolist(), strict=True)
            self._batch.seed([seed if is_chosen else None for seed, is_chosen in seeds])
        if isinstance(seed, SupportsIndex) and np.ndim(seed) == 0:
            super().reset(seed=operator.index(seed))
        elif seed is not None:
            self._np_random_seed = (
                -1
            )  # To Gymnasium, -1 means that no one seed repeats these games.
        views = self._task.blank_views(self.num_envs, self._grids)
        self._has_reset = False  # Ctrl-C may interrupt the reset half way.
        self._batch.reset(chosen, starts, views)
        self._has_reset = True
        masks = self._task.masks(views)
        for mask in masks.values():
            mask[~chosen] = 0
        return self._observe(views), _vector_info(masks, chosen)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._check_reset()
        task, count = self._task, self.num_envs
        numbers, views = action_numbers(actions, (count,)), task.blank_views(count, self._grids)
        rewards, terminated, truncated = results = blank_results(count)
        try:
            endings = self._batch.step(numbers, self._threads, views, results)
        except KeyboardInterrupt:
            self._has_reset = False  # Only some of the games have moved.
            raise
        info = _vector_info(task.masks(views), self._everyone)
        if endings:
            info |= self._final_info(*endings, terminated | truncated)
        return self._observe(views), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """Return a frame for each game. In human mode, the window shows only the first game."""
        self._check_reset()
        shown = range(1 if self.render_mode == "human" else self.num_envs)
        return tuple(map(self._renderer.render, filter(None, map(self._batch.game, shown))))

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium 1.1 closes an environment even if its constructor raised an error.
        if hasattr(self, "_renderer"):
            self._renderer.close()

    def _check_reset(self) -> None:
        if not self._has_reset:
            raise ResetNeeded("Call reset() on all the games first.")

    def _thread_count(self, wanted: int | None) -> int:
        if wanted is not None:
            if not 1 <= operator.index(wanted) <= MAX_THREADS:
                raise ValueError(f"threads must be from 1 to {MAX_THREADS}, not {wanted}.")
            return wanted
        allowed = getattr(os, "sched_getaffinity", None)
        cores = len(allowed(0)) if allowed else os.cpu_count() or 1
        each = TUNED_GAMES_PER_THREAD if self._batch.is_tuned else ORDINARY_GAMES_PER_THREAD
        return max(1, min(cores, self.num_envs // each))

    def _checked_reset_mask(self, reset_mask: Any) -> Flags:
        if reset_mask is None:
            return np.ones(self.num_envs, bool)
        chosen = np.array(reset_mask)
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans.")
        if not chosen.all():
            self._check_reset()
        return chosen

    def _seeds(self, seed: Any) -> list[int | None]:
        if not isinstance(seed, Sequence | np.ndarray):
            first = implicit_seed(self) if seed is None else operator.index(seed)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"There are {self.num_envs} games, but {len(seed)} seeds.")
        return [None if each is None and self._has_reset else stream_seed(each) for each in seed]

    def _observe(self, views: Views) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._task.observe(views[0])

    def _final_info(
        self, games: NDArray[np.uintp], cells: Observation, legal: Mask, safe: Mask, ended: Flags
    ) -> dict[str, Any]:
        """Build the info about the episodes that a same-step reset has just replaced.

        `games`, `cells`, `legal` and `safe` cover only those games, while `ended` covers all.
        """
        task, observations = self._task, np.empty(self.num_envs, object)
        seen = task.observe(cells.reshape(len(games), *task.cells_shape))
        observations[games] = np.fromiter(seen, object, len(games))
        masks = {}
        for name, flat in task.masks((cells, legal, safe)).items():
            masks[name] = np.zeros((self.num_envs, len(flat) // len(games)), np.int8)
            row = f"V{masks[name].shape[1]}"  # Whole rows are copied far faster as one item.
            masks[name].view(row)[games, 0] = flat.view(row)
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": _vector_info(masks, ended),
            "_final_info": ended.copy(),
        }

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the batched space, whose broadcast bounds a pickle would store in full."""
        return {name: it for name, it in vars(self).items() if name != "observation_space"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.observation_space = _batched_space(self._task.observation_space, self.num_envs)


def _vector_info(masks: dict[str, Mask], has_one: Flags) -> dict[str, Any]:
    return {**masks, **{f"_{name}": has_one.copy() for name in masks}}


def _batched_space(space: spaces.Box, count: int) -> spaces.Box:
    """Do what `batch_space` does, but broadcast the four arrays of bounds to save memory."""
    batched = spaces.Box(space.low[np.newaxis], space.high[np.newaxis], dtype=np.uint8)
    batched._shape = shape = (count, *space.shape)
    for bounds in ("low", "high", "bounded_below", "bounded_above"):
        setattr(batched, bounds, np.broadcast_to(getattr(space, bounds), shape))
    return batched
