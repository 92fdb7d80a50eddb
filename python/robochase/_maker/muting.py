"""Drops what one thread prints, and lets the others print as usual."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

_muted_threads: set[int] = set()


class _Filter:
    """Stands in for `sys.stdout`."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream

    def write(self, text: str) -> Any:
        return len(text) if threading.get_ident() in _muted_threads else self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


# Python can crash if `sys.stdout` is freed while another thread prints, so filters are kept.
_filter_of = lru_cache(maxsize=16)(_Filter)


@contextmanager
def muted() -> Iterator[None]:
    thread = threading.get_ident()
    if thread in _muted_threads or sys.stdout is None:
        yield
        return
    _muted_threads.add(thread)
    if not isinstance(stream := sys.stdout, _Filter):
        sys.stdout = _filter_of(stream)
    try:
        yield
    finally:
        _muted_threads.discard(thread)
        if isinstance(installed := sys.stdout, _Filter) and not _muted_threads:
            sys.stdout = installed.stream
