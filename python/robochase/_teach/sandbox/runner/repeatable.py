"""Stand-ins for chance and for the clock, so that the same code always gets the same mark."""

import os
import random
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from robochase._core import repeat_seeds
from robochase._teach.sandbox.statement import Patch, patched

SECONDS_IN_A_DAY = 86_400
REAL_SLEEP, REAL_SEED = time.sleep, random.Random.seed
# The functions of `random` are the methods of this one generator.
SHARED_GENERATOR: random.Random = vars(random)["_inst"]
CLOCKS = {name: getattr(time, name) for name in ("time", "monotonic", "perf_counter")}


class Repeatable:
    """Every generator is seeded from the case. Sleep only puts the clocks forward."""

    def __init__(self) -> None:
        self._skipped_seconds = 0.0
        self._entropy = random.Random(0)
        self._unused_seed: str | None = None
        self._is_active = False
        self._other_threads = set(threading.enumerate()) - {threading.current_thread()}
        stand_ins: list[Patch] = [
            (time, "sleep", self._sleep),
            *((time, name, self._shifted(clock)) for name, clock in CLOCKS.items()),
            (os, "urandom", self._random_bytes),
            # `secrets` draws from this, and NumPy seeds its generators from `secrets`.
            (random, "_urandom", self._random_bytes),
            (random.Random, "seed", self._seed_instance),
            (random, "seed", self._seed_shared),
        ]
        self.patches = [self._for_the_student_only(*patch) for patch in stand_ins]

    @contextmanager
    def active(self) -> Iterator[None]:
        """The generators are put back afterwards, since in a notebook they are the user's own."""
        state, numpy = random.getstate(), sys.modules.get("numpy.random")
        numpy_state = numpy.get_state() if numpy else None
        self._is_active = True
        try:
            with patched(self.patches):
                self.seed("")
                yield
        finally:
            self._is_active = False
            repeat_seeds(0)
            random.setstate(state)
            if numpy:
                numpy.set_state(numpy_state)

    def seed(self, case: str) -> None:
        number = zlib.crc32(case.encode())
        REAL_SEED(SHARED_GENERATOR, case)
        self._unused_seed = case
        repeat_seeds(number // 2 + 1)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(number)

    def _for_the_student_only(self, owner: Any, name: str, stand_in: Callable[..., Any]) -> Patch:
        """A notebook has threads of its own, and a library may keep a stand-in after the check."""
        real = getattr(owner, name)

        def choose(*arguments: Any, **keywords: Any) -> Any:
            if self._is_active and threading.current_thread() not in self._other_threads:
                return stand_in(*arguments, **keywords)
            return real(*arguments, **keywords)

        return owner, name, choose

    def _sleep(self, seconds: float) -> None:
        if len(set(threading.enumerate()) - self._other_threads) > 1 or seconds < 0:
            REAL_SLEEP(seconds)  # It may be waiting for one of the student's threads.
            return
        self._skipped_seconds += seconds

    def _shifted(self, clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + self._skipped_seconds

    def _random_bytes(self, count: int) -> bytes:
        if self._unused_seed is not None:  # Seeding is slow, and few calls need this generator.
            REAL_SEED(self._entropy, f"entropy {self._unused_seed}")
            self._unused_seed = None
        return self._entropy.randbytes(count)

    def _seed_instance(self, generator: random.Random, a: Any = None, version: int = 2) -> None:
        REAL_SEED(generator, self._random_bytes(16) if _is_arbitrary(a) else a, version)

    def _seed_shared(self, a: Any = None, version: int = 2) -> None:
        self._seed_instance(SHARED_GENERATOR, a, version)


def _is_arbitrary(seed: object) -> bool:
    """Return True for no seed, and for the time of day in seconds or in a smaller unit."""
    if not isinstance(seed, int | float):
        return seed is None
    now = CLOCKS["time"]()
    earliest, latest = now - SECONDS_IN_A_DAY, now + SECONDS_IN_A_DAY
    return any(earliest * unit < seed < latest * unit for unit in (1, 1e3, 1e6, 1e9))
