"""How long to wait for a lock."""

from collections.abc import Iterator
from contextlib import contextmanager


class LockWait:
    """A lock that outlasts one wait is not waited for again until it has been seen free.

    Otherwise a stopped process that holds it would freeze the game at every key.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds, self._is_stuck = seconds, False

    @contextmanager
    def attempt(self, timeout_error: type[Exception]) -> Iterator[float]:
        """Yields the number of seconds that this attempt may wait for the lock."""
        try:
            yield 0 if self._is_stuck else self._seconds
        except timeout_error:
            self._is_stuck = True
            raise
        self._is_stuck = False
