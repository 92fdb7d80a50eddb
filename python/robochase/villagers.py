"""The neural network that steers Survival's villagers, and how it is trained.

It maps `SENSES` through eight hidden neurons to `INTENTS`. For each layer and each of its
neurons, the weights are a number for each input and then a bias, all from -127 to 127.

>>> trial(WEIGHTS, range(1000, 1004)).score > trial(random_weights(1), range(1000, 1004)).score
True
"""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from statistics import fmean
from typing import NamedTuple

from robochase._core import villager_network, villager_trial

__all__ = ["INTENTS", "SENSES", "WEIGHTS", "Trial", "random_weights", "train", "trial"]

_Weights = tuple[tuple[tuple[int, ...], ...], ...]
_AnyWeights = Sequence[Sequence[Sequence[int]]]
_senses, _intents, _trained = villager_network()

SENSES = tuple(_senses)
INTENTS = tuple(_intents)
WEIGHTS: _Weights = tuple(tuple(map(tuple, layer)) for layer in _trained)

_LIMIT = 127
_POPULATION = 40
_PARENTS = 6
_TRIALS = 6
# Training uses the seeds from here up, so any below it is unseen.
_FIRST_TRAINING_SEED = 1 << 31


class Trial(NamedTuple):
    """How three villagers did in a day and a night, as the mean over some seeds."""

    score: float
    """Points for staying well, and for following and feeding a stranger only if it is kind."""
    survivors: float
    shared: float
    """The meals that they gave to the stranger."""
    followed: float
    """The seconds that they spent following the stranger."""


def trial(weights: _AnyWeights | None, seeds: Iterable[int]) -> Trial:
    """Judge `weights`, or with None a scripted villager.

    A stranger stands in for the player: a kind one on even seeds, who gives food away, and on odd
    seeds one who snatches it.
    """
    outcomes = [villager_trial(weights, seed) for seed in seeds]
    if not outcomes:
        raise ValueError("seeds must hold at least one seed.")
    return Trial(*map(fmean, zip(*outcomes, strict=True)))


def random_weights(seed: int) -> _Weights:
    """An untrained network."""
    chance = random.Random(seed)
    return _mapped(WEIGHTS, lambda _: _between(chance, 64))


def train(generations: int = 80, *, seed: int = 0) -> Iterator[tuple[_Weights, float]]:
    """Evolve a network, and yield each generation's best with its score.

    The same arguments give the same weights on any machine. With the defaults, the last are
    `WEIGHTS`.
    """
    chance = random.Random(seed)
    population = [random_weights(chance.getrandbits(32)) for _ in range(5 * _POPULATION)]
    with ThreadPoolExecutor() as threads:  # A trial releases the GIL.
        for generation in range(generations):
            # New seeds each time, so that luck on a few does not last. More as gains get smaller.
            first = _FIRST_TRAINING_SEED + 2 * chance.getrandbits(29)
            seeds = range(first, first + _TRIALS * (1 + 3 * generation // generations))
            scores = [outcome.score for outcome in threads.map(trial, population, repeat(seeds))]
            ranked = sorted(zip(scores, population, strict=True), reverse=True)
            yield ranked[0][1], ranked[0][0]
            parents = [weights for _, weights in ranked[:_PARENTS]]
            children = (
                _mutated(parents[n % _PARENTS], chance) for n in range(_POPULATION - _PARENTS)
            )
            population = [*parents, *children]


def _mutated(weights: _Weights, chance: random.Random) -> _Weights:
    def nudge(weight: int) -> int:
        change = _between(chance, 40) if chance.getrandbits(3) == 0 else 0
        return max(-_LIMIT, min(_LIMIT, weight + change))

    return _mapped(weights, nudge)


def _between(chance: random.Random, reach: int) -> int:
    """Only `random` and `getrandbits` are sure to stay the same in later Pythons."""
    return chance.getrandbits(32) % (2 * reach + 1) - reach


def _mapped(weights: _Weights, change: Callable[[int], int]) -> _Weights:
    return tuple(tuple(tuple(map(change, neuron)) for neuron in layer) for layer in weights)
