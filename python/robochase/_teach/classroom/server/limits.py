"""How often a pupil may save, join or guess a code.

A class may share one address, so nothing that a pupil needs in order to save is counted by address.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable

Clock = Callable[[], float]
MAX_KEYS = 10_000
# After the teacher gives a new code, this many tries are not limited. That lets a pupil in while
# someone at the same address keeps using up their tries.
FREE_TRIES = 300


class SlowDown(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = math.ceil(seconds)


class Rate:
    """Allows each key `burst` uses at once, and one more every `seconds`."""

    def __init__(self, burst: int, seconds: float, clock: Clock) -> None:
        self._burst, self._seconds, self._clock = burst, seconds, clock
        self._rested_at: dict[Hashable, float] = {}

    def check(self, key: Hashable) -> None:
        debt = self._rested_at.get(key, -math.inf) - self._clock()
        if (wait := debt - (self._burst - 1) * self._seconds) > 0:
            raise SlowDown(wait)

    def use(self, key: Hashable) -> None:
        self.check(key)
        now = self._clock()
        self._rested_at[key] = max(self._rested_at.pop(key, now), now) + self._seconds
        if len(self._rested_at) > MAX_KEYS:
            del self._rested_at[next(iter(self._rested_at))]


class Limits:
    """Only the server's own thread uses it."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self.requests = Rate(20, 1 / 3, clock)
        """By pupil."""
        self.joins = Rate(80, 5, clock)
        """By address."""
        self.refusals = Rate(200, 0.1, clock)
        """By address. A request that is in order is answered however many were not."""
        # One address cannot use up the second allowance, so the pupil gets in from another.
        self._guesses_from_address = Rate(5, 30, clock)
        self._guesses_from_anywhere = Rate(20, 10, clock)
        self._free_tries = Counter[str]()
        self.wrong_codes = Counter[str]()
        """How many were tried for each pupil, for the teacher to see."""

    def check_guess(self, pupil: str, address: str) -> None:
        if not self._free_tries[pupil]:
            self._guesses_from_address.check((pupil, address))
            self._guesses_from_anywhere.check(pupil)

    def note_wrong_code(self, pupil: str, address: str) -> None:
        self.wrong_codes[pupil] += 1
        if self._free_tries[pupil]:
            self._free_tries[pupil] -= 1
        else:
            self._guesses_from_address.use((pupil, address))
            self._guesses_from_anywhere.use(pupil)

    def note_right_code(self, pupil: str) -> None:
        del self._free_tries[pupil]

    def note_new_code(self, pupil: str) -> None:
        self._free_tries[pupil] = FREE_TRIES
        del self.wrong_codes[pupil]
