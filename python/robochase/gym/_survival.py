"""Survival as an environment."""

import operator
from typing import Any

import numpy as np
from gymnasium import spaces

from robochase import DIRECTIONS, Survival
from robochase.gym._common import GameEnv, Info

DEEDS = ("pick_up", "eat", "drop", "talk", "build", "wear")
SIEGE_DEEDS = ("strike", "make", "select_1", "select_2", "select_3", "select_4")
# This is above the highest code in use, so that adding a kind does not change the spaces.
HIGHEST_CODE = 63
MAX_TICKS = 1000


class SurvivalEnv(GameEnv[Survival]):
    """Survival. A step holds a key for `ticks` ticks; a deed is done on the first of them.

    In an observation, "grid" has an index into `kinds` for each cell round the player, and
    "inventory" has one for each slot. "figures" has the numbers that `figures` names, each from 0
    to 1. A siege adds entries to the end of `actions` and of `figures`.
    """

    actions: tuple[str, ...] = (*DIRECTIONS, "rest", *DEEDS)
    kinds = tuple(Survival._kind_names())
    figures: tuple[str, ...] = ("fullness", "health", "is_night", "wears_armour")

    def __init__(
        self,
        mode: str = "story",
        *,
        width: int = 81,
        height: int = 25,
        ticks: int = 4,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(render_mode)
        if not 1 <= operator.index(ticks) <= MAX_TICKS:
            raise ValueError(f"ticks must be from 1 to {MAX_TICKS}, not {ticks}.")
        self._mode, self._width, self._height, self._ticks = mode, width, height, ticks
        game = Survival(mode)
        if game.mode == "siege":
            self.actions += SIEGE_DEEDS
            self.figures += ("beacon", "time_of_day", "selected")
        example, _ = self._observe(game)
        self.action_space = spaces.Discrete(len(self.actions))
        self.observation_space = spaces.Dict(
            grid=spaces.Box(0, HIGHEST_CODE, example["grid"].shape, np.uint8),
            inventory=spaces.Box(0, HIGHEST_CODE, example["inventory"].shape, np.uint8),
            figures=spaces.Box(0, 1, example["figures"].shape, np.float32),
        )

    def _new_game(self, seed: int) -> Survival:
        return Survival(self._mode, seed=seed)

    def _check_start(self, game: object) -> None:
        if not isinstance(game, Survival):
            raise TypeError(f'The option "game" must be a Survival, not {game!r:.60}.')

    def _play(self, game: Survival, action: int) -> int:
        name = self.actions[action]
        held, deed = (
            name if name in choices else None for choices in (DIRECTIONS, DEEDS + SIEGE_DEEDS)
        )
        for tick in range(self._ticks):
            if game.status == "playing":
                game.step(game.stride(held), None if tick else deed)
        # Hunger and wolves do not wait for a refused action, so it needs no penalty.
        return 0

    def _observe(self, game: Survival) -> tuple[dict[str, Any], Info]:
        grid = np.frombuffer(game._kinds(self._width, self._height), np.uint8)
        slots = [self.kinds.index(it.lower()) if it else 0 for it in game.inventory]
        figures = [game.fullness / 100, game.health / 100, game.is_night, "Armour" in game.figures]
        if "beacon" in self.figures:
            selected = 0 if game.selected is None else (game.selected + 1) / len(slots)
            figures += [game.figures.get("Beacon", 0) / 100, game._time_of_day(), selected]
        observation = {
            "grid": grid.reshape(self._height, self._width).copy(),
            "inventory": np.array(slots, np.uint8),
            "figures": np.clip(figures, 0, 1).astype(np.float32),
        }
        return observation, {"goal": game.goal}
