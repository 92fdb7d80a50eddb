"""Noticing changes made from Python, even in the middle of a cell.

One thread looks at the games now and then, so that a move need tell nobody and costs no more.
"""

import threading
import time
import traceback
from collections.abc import Callable

SECONDS_BETWEEN_LOOKS = 0.05

_looks: set[Callable[[], None]] = set()
_lock = threading.Lock()
_thread: threading.Thread | None = None


def watch(look: Callable[[], None]) -> None:
    global _thread
    with _lock:
        _looks.add(look)
        if _thread is None:
            _thread = threading.Thread(target=_run, name="robochase widgets", daemon=True)
            _thread.start()


def forget(look: Callable[[], None]) -> None:
    _looks.discard(look)


def _run() -> None:
    while looks := _looks_or_retire():
        for look in looks:
            try:
                look()
            except Exception:  # One broken widget must not freeze the others.
                forget(look)
                traceback.print_exc()
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _looks_or_retire() -> set[Callable[[], None]]:
    global _thread
    with _lock:
        if not (looks := _looks.copy()):
            _thread = None
        return looks
