"""What one environment of Robots and many have in common: the rules, the spaces and the seeds."""

import hashlib
import operator
import secrets
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from robochase import Game, Rules
from robochase._core import Batch

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]
Views = tuple[Observation, Mask, Mask]
"""What the engine fills: each game's cells or planes, its action mask, and any safe mask."""
ObservationForm = Literal["grid", "flat", "one_hot", "centred"]

FORMS = ("grid", "flat", "one_hot", "centred")
USUAL_RADIUS = 5


class Task:
    """The rules, the form of the observations and the spaces of an environment of Robots.

    Stored pickles name this class, its module and its attributes, so those must not be renamed.
    """

    def __init__(
        self,
        rules: str | Rules,
        changes: dict[str, Any],
        form: ObservationForm,
        radius: int | None,
        has_safe_masks: bool,
    ) -> None:
        if form not in FORMS:
            raise ValueError(f"observation must be one of {', '.join(FORMS)}, not {form!r}.")
        if radius is not None and form != "centred":
            raise ValueError('radius goes with observation="centred".')
        if has_safe_masks not in (True, False):
            raise TypeError(f"safe_mask must be True or False, not {has_safe_masks!r}.")
        self.rules = Rules(rules, **{"winnable": False, **changes})
        self._form, self._has_safe_masks = form, bool(has_safe_masks)
        self._radius = USUAL_RADIUS if radius is None and form == "centred" else radius
        codes = self.batch(1, "Disabled", None).planes
        self._planes = np.array(codes, np.uint8).reshape(-1, 1, 1)
        self.cells_shape: tuple[int, ...] = (self.rules.height + 2, self.rules.width + 2)
        if self._radius:
            self.cells_shape = (len(codes), *[2 * operator.index(self._radius) + 1] * 2)
        self._actions = len(self.rules.actions)
        shape = self.observe(self.blank_views(1)[0]).shape[1:]
        highest = max(codes) if form in ("grid", "flat") else 1
        self.observation_space = spaces.Box(0, highest, shape, np.uint8)
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(self._actions)

    def batch(self, games: int, autoreset: str, limit: int | None, history: bool = False) -> Batch:
        options = (limit, history, self._radius, self._has_safe_masks)
        return Batch(self.rules, games, autoreset, *options)

    def blank_views(self, games: int, cells: Observation | None = None) -> Views:
        return (
            np.empty((games, *self.cells_shape), np.uint8) if cells is None else cells,
            np.empty((games, self._actions), np.int8),
            np.empty((games, self._actions if self._has_safe_masks else 0), np.int8),
        )

    def observe(self, cells: Observation) -> Observation:
        if self._form == "one_hot":
            planes: NDArray[np.bool_] = cells[:, np.newaxis] == self._planes
            return planes.view(np.uint8)
        return cells.reshape(len(cells), -1) if self._form == "flat" else cells

    def masks(self, views: Views) -> dict[str, Mask]:
        if self._has_safe_masks:
            return {"action_mask": views[1], "safe_mask": views[2]}
        return {"action_mask": views[1]}


def starting_games(options: dict[str, Any], batch: Batch, games: int) -> list[Game]:
    """Return the games that the option "game" gives: none, one for all, or one for each."""
    given = options.get("game")
    if given is None:
        return []
    starts = list(given) if isinstance(given, list | tuple) else [given]
    for stranger in (start for start in starts if not isinstance(start, Game)):
        raise TypeError(
            f'The option "game" must be a Game or a list of them, not {stranger!r:.60}.'
        )
    if len(starts) not in (1, games):
        raise ValueError(f'The option "game" must be one Game or {games}, not {len(starts)}.')
    for start in starts:
        batch.check_start(start)
    return starts


def blank_results(games: int) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
    """Allocate arrays for the rewards, and for which games terminated or were truncated."""
    return np.empty(games), np.empty(games, bool), np.empty(games, bool)


def action_numbers(actions: object, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"Actions must be whole numbers, not {array.dtype.name}.")
    if array.shape != shape:
        raise ValueError(f"Actions must have the shape {shape}, not {array.shape}.")
    return np.ascontiguousarray(array, np.int64)


def stream_seed(seed: int | None) -> int:
    """Reduce a seed of any size to the engine's 64 bits. For None, return random bits."""
    if seed is None:
        return secrets.randbits(64)
    if (seed := operator.index(seed)) < 0:
        raise ValueError(f"seed must be 0 or more, not {seed}.")
    if seed < 2**64:
        return seed
    return int.from_bytes(hashlib.sha256(hex(seed).encode()).digest()[:8], "big")
