"""Players for the environments of Survival and Adventure, to measure a learner against.

Each sees only what a learner does. It is made for an environment, and then called with an
observation and its info. `robochase.bots` has those of Robots.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import gymnasium
import numpy as np

from robochase import DIRECTIONS
from robochase.gym._adventure import AdventureEnv
from robochase.gym._common import Info
from robochase.gym._survival import SurvivalEnv

__all__ = ["explorer", "forager", "random_player", "returns"]

Env = gymnasium.Env[Any, Any]
Player = Callable[[Any, Info], int]
# This is the fullness that each food adds.
FULLNESS_GAINED = {"berries": 5, "meat": 10, "bread": 40}
FLEE_DISTANCE = 16


def returns(make_player: Callable[[Env], Player], env: Env, seeds: Iterable[int]) -> list[float]:
    """Play an episode for each seed, each with a new player, and return their total rewards."""
    if not isinstance(env, gymnasium.Env):
        raise TypeError("returns takes one environment, from gymnasium.make.")
    totals = []
    for seed in map(operator.index, seeds):
        observation, info = env.reset(seed=seed)
        env.action_space.seed(seed)
        player, total, has_ended = make_player(env), 0.0, False
        while not has_ended:
            observation, reward, terminated, truncated, info = env.step(player(observation, info))
            total, has_ended = total + float(reward), terminated or truncated
        totals.append(total)
    return totals


def random_player(env: Env) -> Player:
    """Make a player for any environment, which picks at random among the allowed actions."""
    return lambda _, info: int(env.action_space.sample(info.get("action_mask")))


def explorer(env: Env) -> Player:
    """Make a player for Adventure that picks what it has tried least here, and drops nothing."""
    _require_env(env, AdventureEnv, "explorer")
    tried = Counter[tuple[str, int]]()
    commands, chance = env.get_wrapper_attr("commands"), env.action_space.np_random

    def choose(_reply: str, info: Info) -> int:
        def reluctance(action: int) -> tuple[bool, float]:
            is_loss = commands[action].startswith(("drop ", "remove ", "take off "))
            return is_loss, tried[info["description"], action] + chance.random()

        action = min(np.flatnonzero(info["action_mask"]).tolist(), key=reluctance)
        tried[info["description"], action] += 1
        return int(action)

    return choose


def forager(env: Env) -> Player:
    """Make a player for Survival that flees wolves, eats when it can, and fetches food."""
    _require_env(env, SurvivalEnv, "forager")
    number, code = SurvivalEnv.actions.index, SurvivalEnv.kinds.index
    meals = {code(name): gain for name, gain in FULLNESS_GAINED.items()}
    steps = np.array([complex(*step) for step in DIRECTIONS.values()])

    def toward(offset: complex) -> int:
        """Return a direction near that of `offset`. Random noise gets it round obstacles."""
        noise = 0.6 * env.action_space.np_random.random(len(steps))
        return int(np.argmax(np.cos(np.angle(steps) - np.angle(offset)) + noise))

    def choose(observation: dict[str, Any], _vector_info: Info) -> int:
        slots, fullness = observation["inventory"], 100 * observation["figures"][0]
        wolf = _offset_to_nearest(observation["grid"], [code("wolf")])
        if wolf is not None and abs(wolf) < FLEE_DISTANCE:
            return toward(-wolf)
        if any(fullness + meals.get(item, 100) < 100 for item in slots):
            return number("eat")
        food = _offset_to_nearest(observation["grid"], list(meals))
        if food is None or slots.all():
            return number("rest")
        is_touching = abs(food.real) <= 1 and abs(food.imag) <= 2
        return number("pick_up") if is_touching else toward(food)

    return choose


def _require_env(env: Env, kind: type, player: str) -> None:
    if not isinstance(env.unwrapped, kind):
        raise TypeError(f"{player} plays only in {kind.__name__}.")


def _offset_to_nearest(grid: Any, codes: list[int]) -> complex | None:
    """Return the offset to the nearest cell with one of `codes`, with a row as two columns."""
    rows, columns = np.nonzero(np.isin(grid, codes))
    offsets = columns - grid.shape[1] // 2 + 2j * (rows - grid.shape[0] // 2)
    return complex(offsets[np.abs(offsets).argmin()]) if len(offsets) else None
