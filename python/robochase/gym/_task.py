"""What one environment and many have in common: the rules, the spaces and the seeds."""

import hashlib
import operator
import secrets
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robochase import Rules
from robochase._pieces import PIECES

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]
Form = Literal["grid", "flat", "one_hot"]

FORMS = ("grid", "flat", "one_hot")
PLANES = ("fence", "player", "robot", "fast_robot", "wreck", "transformer")
"""Those of every rule set. Any other piece adds one, if the rules deal it."""


class Task:
    def __init__(self, rules: str | Rules, form: Form, changes: dict[str, Any]) -> None:
        if form not in FORMS:
            raise ValueError(f"observation must be one of {', '.join(FORMS)}, not {form!r}.")
        self.rules = Rules(rules, **{"winnable": False, **changes})
        self._form = form
        extra = [
            it.code
            for it in PIECES.values()
            if it.counted_by and getattr(self.rules, it.counted_by)
        ]
        codes = [PIECES[name].code for name in PLANES] + extra
        self._planes = np.array(codes, np.uint8).reshape(-1, 1, 1)
        self._grid = (self.rules.height + 2, self.rules.width + 2)
        shape = self.observe(self.blank_views(1)[0]).shape[1:]
        highest = 1 if form == "one_hot" else max(codes)
        self.observation_space = spaces.Box(0, highest, shape, np.uint8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(len(self.rules.actions))

    def blank_views(self, games: int, grids: Observation | None = None) -> tuple[Observation, Mask]:
        """Arrays for the engine to fill: each game's cells, and its action mask."""
        masks = np.empty((games, len(self.rules.actions)), np.int8)
        return np.empty((games, *self._grid), np.uint8) if grids is None else grids, masks

    def observe(self, grids: Observation) -> Observation:
        if self._form == "one_hot":
            planes: NDArray[np.bool_] = grids[:, np.newaxis] == self._planes
            return planes.view(np.uint8)
        return grids.reshape(len(grids), -1) if self._form == "flat" else grids


def blank_results(games: int) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
    """Arrays for the rewards, and for which games terminated or were truncated."""
    return np.empty(games), np.empty(games, bool), np.empty(games, bool)


def action_numbers(actions: object, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"Actions must be whole numbers, not {array.dtype.name}.")
    if array.shape != shape:
        raise ValueError(f"Actions must have the shape {shape}, not {array.shape}.")
    return np.ascontiguousarray(array, np.int64)


def stream_seed(seed: int | None) -> int:
    """The engine's 64 bits for a seed of any size, or fresh ones for None."""
    if seed is None:
        return secrets.randbits(64)
    if (seed := operator.index(seed)) < 0:
        raise ValueError(f"seed must be 0 or more, not {seed}.")
    if seed < 2**64:
        return seed
    return int.from_bytes(hashlib.sha256(hex(seed).encode()).digest()[:8], "big")
