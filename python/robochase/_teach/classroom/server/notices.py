"""What the teacher must be told of, such as a full disk: in the terminal, and on their page."""

import threading
import time
from collections.abc import Callable

REPEAT_SECONDS = 60
MAX_KEPT = 20


class Notices:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say, self._lock = say, threading.Lock()
        self._said_at: dict[str, float] = {}

    def warn(self, message: str) -> None:
        """A full disk is not reported for every save."""
        with self._lock:
            if time.time() - self._said_at.get(message, 0) < REPEAT_SECONDS:
                return
            self._said_at.pop(message, None)
            self._said_at[message] = time.time()
            if len(self._said_at) > MAX_KEPT:
                del self._said_at[next(iter(self._said_at))]
        self._say(message)

    def recent(self) -> list[tuple[str, float]]:
        """Returns each message with the time when it was last said, and the latest last."""
        with self._lock:
            return list(self._said_at.items())
