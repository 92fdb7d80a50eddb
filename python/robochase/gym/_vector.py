"""Many games as one vector environment."""

import operator
import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from robochase import Rules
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
        observation: Form = "grid",
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        copy: bool = True,
        threads: int | None = None,
        render_mode: str | None = None,
        **changes: Any,
    ) -> None:
        self._task = task = Task(rules, observation, changes)
        self._renderer = Renderer(render_mode)
        self.autoreset_mode = mode = AutoresetMode(autoreset_mode)
        limit = None if max_episode_steps == -1 else max_episode_steps  # As in gymnasium.make.
        self._batch = Batch(task.rules, num_envs, mode.value, limit, False)
        self.num_envs = num_envs = operator.index(num_envs)
        if num_envs > (most := MAX_OBSERVATION_BYTES // task.observation_space.low.size):
            raise ValueError(f"num_envs must be from 1 to {most} with {observation} observations.")
        self._threads = self._thread_count(threads)
        self._grids = None if copy else task.blank_views(num_envs)[0]
        self._has_reset = False

        self.rules = task.rules
        self.render_mode = render_mode
        self.metadata = {**METADATA, "autoreset_mode": mode}
        self.single_observation_space = task.observation_space
        self.single_action_space = task.action_space
        self.observation_space = _batched(task.observation_space, num_envs)
        self.action_space = batch_space(task.action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` gets `seed + i`. `options={"reset_mask": flags}` resets only some games."""
        chosen = self._chosen((options or {}).get("reset_mask"))
        if seed is not None or not self._has_reset:
            seeds = zip(self._seeds(seed), chosen.tolist(), strict=True)
            self._batch.seed([seed if is_chosen else None for seed, is_chosen in seeds])
        if isinstance(seed, int):
            super().reset(seed=seed)
        grids, masks = views = self._task.blank_views(self.num_envs, self._grids)
        self._batch.reset(chosen, views)
        self._has_reset = True
        return self._seen(grids), _info(masks, chosen)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._check_reset()
        task, count = self._task, self.num_envs
        numbers = action_numbers(actions, (count,))
        grids, masks = views = task.blank_views(count, self._grids)
        final = task.blank_views(count) if self.autoreset_mode == AutoresetMode.SAME_STEP else None
        rewards, terminated, truncated = results = blank_results(count)
        self._batch.step(numbers, self._threads, views, final, results)
        info = {"action_mask": masks, "_action_mask": np.ones(count, bool)}
        if final and (ended := terminated | truncated).any():
            info |= self._final_info(*final, ended)
        return self._seen(grids), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """A frame for each game. A window shows only the first."""
        self._check_reset()
        shown = range(1 if self.render_mode == "human" else self.num_envs)
        return tuple(map(self._renderer.render, filter(None, map(self._batch.game, shown))))

    def close_extras(self, **kwargs: Any) -> None:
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

    def _chosen(self, reset_mask: Any) -> Flags:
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
            first = stream_seed(None) if seed is None else operator.index(seed)
            seed = range(first, first + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"There are {self.num_envs} games, but {len(seed)} seeds.")
        return [None if each is None and self._has_reset else stream_seed(each) for each in seed]

    def _seen(self, grids: Observation) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self._task.observe(grids)

    def _final_info(self, grids: Observation, masks: Mask, ended: Flags) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        observations[ended] = np.fromiter(self._task.observe(grids[ended]), object, ended.sum())
        return {
            "final_obs": observations,
            "_final_obs": ended,
            "final_info": _info(masks, ended),
            "_final_info": ended.copy(),
        }


def _info(masks: Mask, chosen: Flags) -> dict[str, Any]:
    masks[~chosen] = 0
    return {"action_mask": masks, "_action_mask": chosen.copy()}


def _batched(space: spaces.Box, count: int) -> spaces.Box:
    """`batch_space`, without its four arrays of bounds, each the size of all the observations."""
    batched = spaces.Box(space.low[np.newaxis], space.high[np.newaxis], dtype=np.uint8)
    batched._shape = shape = (count, *space.shape)
    for bounds in ("low", "high", "bounded_below", "bounded_above"):
        setattr(batched, bounds, np.broadcast_to(getattr(space, bounds), shape))
    return batched
