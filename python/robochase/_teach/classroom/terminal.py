"""What a program has in place of a terminal when a pupil presses Run.

A worker cannot wait for the page without headers that a plain host does not send. So a program that
asks for a line is ended there, and is run again from its top once the pupil has typed one.
"""

import builtins
import io
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from robochase._language import tr
from robochase._teach.common.failure import showable
from robochase._teach.sandbox.runner.counter import TickCounter, TooLong, raise_if_stopped
from robochase._teach.sandbox.runner.repeatable import REAL_SLEEP, Repeatable
from robochase._teach.sandbox.statement import patched

MAX_PRINTED = 20_000
SLEEP_SLICE_SECONDS = 0.02


class Terminal(io.TextIOBase):
    def __init__(
        self, show: Callable[[str], None], typed: Iterable[str | None], counter: TickCounter
    ) -> None:
        """`typed` has the lines so far. None is the end of the input, as Ctrl-D gives."""
        self._show, self._typed, self._counter = show, deque(typed), counter
        self._room = MAX_PRINTED
        self.is_asking = False
        """True once the program has asked for a line that is not yet typed."""

    @contextmanager
    def connected(self, seed: int) -> Iterator[None]:
        """The same `seed` gives the same chance, so each run repeats the last and then goes on."""
        repeatable = Repeatable()
        with repeatable.active():
            repeatable.seed(str(seed))
            skip_sleep = time.sleep

            def sleep(seconds: float) -> None:
                (skip_sleep if self._typed or self.is_asking else _sleep_until_stopped)(seconds)

            streams = [(sys, name, self) for name in ("stdin", "stdout", "stderr")]
            with patched([*streams, (builtins, "input", self._input), (time, "sleep", sleep)]):
                yield

    def close(self) -> None:
        """This stays open, though `exit()` closes it."""

    def write(self, text: str) -> int:
        if self._room > 0 and text and not self.is_asking:
            shown, self._room = text[: self._room], self._room - len(text)
            if self._room <= 0:
                shown += "\n" + tr("[The rest of what it prints is not shown.]")
            self._show(showable(shown))
        return len(text)

    def _input(self, prompt: object = "", /) -> str:
        sys.stdout.write(str(prompt))
        if line := sys.stdin.readline():  # The program may have put another stream there.
            return line.removesuffix("\n")
        raise EOFError("there is nothing to read")

    def readline(self, _size: int | None = -1, /) -> str:  # type: ignore[override]
        if not self._typed:
            # A bare `except:` may swallow this, but the counter then raises it again.
            self.is_asking, self._counter.overrun = True, TooLong()
            raise self._counter.overrun
        if (line := self._typed.popleft()) is None:
            return ""
        self.write(line + "\n")
        return line + "\n"

    def read(self, _size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


def _sleep_until_stopped(seconds: float) -> None:
    raise_if_stopped()
    if not isinstance(seconds, int | float) or seconds <= SLEEP_SLICE_SECONDS:
        REAL_SLEEP(seconds)  # This also raises Python's own error for a wrong value.
        return
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        REAL_SLEEP(min(left, SLEEP_SLICE_SECONDS))
        raise_if_stopped()
