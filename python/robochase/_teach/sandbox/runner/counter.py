"""Counting the ticks that code takes, so that an endless loop ends alike on every machine."""

import math
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar, NamedTuple

TICKS_BETWEEN_LOOKS, TICKS_BETWEEN_LOOKS_AT_AN_EDIT = 16, 4
# After the limit, a few more ticks show which loop is the one that goes round.
LAST_TICKS, LAST_SECONDS = 2000, 0.1
MAX_BYTES_IN_AN_EDIT = 100_000
DEEP = 50


class Allowance(NamedTuple):
    ticks: float = math.inf
    seconds: float = math.inf
    """Processor time."""


class TooLong(BaseException):
    """A bare `except:` may swallow this, but every later tick raises it again."""

    def __init__(self, loops: Iterable[tuple[int, int]] = ()) -> None:
        self.loops = sorted(loops)
        """The first and last lines of the loops that were still turning."""


class Stopped(BaseException):
    """The pupil has pressed Stop. This ends the whole request: the page wants no reply to it."""


def _is_never_stopped() -> bool:
    return False


_is_stopped: Callable[[], bool] = _is_never_stopped
if sys.platform == "emscripten":
    with suppress(ImportError):  # Only web/src/python/worker.ts makes this module.
        from robochase_worker import is_stopped as _is_stopped


def raise_if_stopped() -> None:
    if _is_stopped():
        raise Stopped


class TickCounter:
    has_stack_room: ClassVar[Callable[[], bool] | None] = None
    """A browser's stack can run out before Python's limit on recursion, which would end Python."""

    def __init__(self) -> None:
        self.start(Allowance())

    def start(self, allowance: Allowance) -> None:
        # The checker takes whatever a tick raises for the student's error, and would go on.
        raise_if_stopped()
        self.used = 0
        self.overrun: TooLong | None = None
        self._allowance, self._began = allowance, time.process_time()
        self._next_look, self._is_edit = TICKS_BETWEEN_LOOKS, False
        self._loops: set[tuple[int, int]] = set()

    def start_for_edit(self, ticks: float) -> None:
        """Edited code is watched more closely, since a value in it may double at every tick."""
        self.start(Allowance(ticks))
        self._next_look, self._is_edit = TICKS_BETWEEN_LOOKS_AT_AN_EDIT, True

    @contextmanager
    def counting_apart(self, ticks: int) -> Iterator[None]:
        """What runs meanwhile has this many ticks of its own, and costs the student none."""
        before = dict(vars(self))
        self.start_for_edit(ticks)
        try:
            yield
        finally:
            vars(self).update(before)

    def tick(self, first: int, last: int) -> bool:
        """The student's code calls this, with the lines of the loop that is turning."""
        self.used += 1
        if self.used < self._next_look:
            return True
        raise_if_stopped()
        if TickCounter.has_stack_room and _is_deep() and not TickCounter.has_stack_room():
            raise RecursionError("maximum recursion depth exceeded")
        if self._is_edit:
            self._look_at_edit()
        else:
            self._look((first, last))
        return True

    def _look(self, loop: tuple[int, int]) -> None:
        late = time.process_time() - self._began - self._allowance.seconds
        if self.used < self._allowance.ticks and late < 0 and not self.overrun:
            self._next_look = self.used + TICKS_BETWEEN_LOOKS
            return
        self._loops.add(loop)
        if self.overrun or self.used >= self._allowance.ticks + LAST_TICKS or late > LAST_SECONDS:
            self._stop(TooLong(self._loops))

    def _look_at_edit(self) -> None:
        variables = sys._getframe(2).f_locals.values()
        is_huge = sum(map(sys.getsizeof, variables)) > MAX_BYTES_IN_AN_EDIT
        if self.overrun or self.used > self._allowance.ticks or is_huge:
            self._stop(TooLong())
        self._next_look = self.used + TICKS_BETWEEN_LOOKS_AT_AN_EDIT

    def _stop(self, reason: TooLong) -> None:
        self.overrun = self.overrun or reason
        raise self.overrun


def _is_deep() -> bool:
    try:
        sys._getframe(DEEP)
    except ValueError:
        return False
    return True
