"""The chance that `blind_copy` and `random_safe` use when they are given none."""

import itertools
import random
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_seeds: ContextVar[Iterator[int] | None] = ContextVar("seeds", default=None)


def next_seed() -> int:
    """Return 32 bits from Python's `random`, or the next seed of `counting_seeds_from`."""
    seeds = _seeds.get()
    return random.getrandbits(32) if seeds is None else next(seeds) % 2**32


@contextmanager
def counting_seeds_from(first: int) -> Iterator[None]:
    """Give this thread seeds of its own, since games in other threads also draw from `random`.

    Counting is enough, because the engine scrambles every seed. web/src/robots/chance.ts counts in
    the same way, so that `evaluate` gives the same results in both languages.
    """
    token = _seeds.set(itertools.count(first))
    try:
        yield
    finally:
        _seeds.reset(token)
