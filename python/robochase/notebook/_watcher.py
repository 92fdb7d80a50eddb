"""Noticing changes made from Python, even in the middle of a cell.

One thread polls all the games, so that a move has no listeners to call and is no slower.
"""

import threading
import time
import traceback
from collections.abc import Callable

POLL_SECONDS = 0.05

_callbacks: set[Callable[[], None]] = set()
_lock = threading.Lock()
_thread: threading.Thread | None = None


def watch(callback: Callable[[], None]) -> None:
    global _thread
    with _lock:
        _callbacks.add(callback)
        if _thread is None:
            _thread = threading.Thread(target=_run, name="robochase widgets", daemon=True)
            _thread.start()


def forget(callback: Callable[[], None]) -> None:
    _callbacks.discard(callback)


def _run() -> None:
    while callbacks := _callbacks_or_end_thread():
        for callback in callbacks:
            try:
                callback()
            except Exception:  # One broken widget must not freeze the others.
                forget(callback)
                traceback.print_exc()
        time.sleep(POLL_SECONDS)


def _callbacks_or_end_thread() -> set[Callable[[], None]]:
    global _thread
    with _lock:
        if not (callbacks := _callbacks.copy()):
            _thread = None
        return callbacks
