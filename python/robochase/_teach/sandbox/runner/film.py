"""A record of a program as it runs: each line, and how things stand after it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType, ModuleType
from typing import Any

from robochase._teach.common import values
from robochase._teach.common.failure import ADDRESS, showable
from robochase._teach.sandbox.runner.counter import TickCounter, TooLong

MAX_FRAMES = 1000
# Showing a variable runs its __repr__, which a pupil may have written.
TICKS_FOR_SHOWING = 100
MAX_VARIABLES, MAX_LETTERS, MAX_PRINTED = 12, 70, 200


class Film:
    def __init__(
        self, filename: str, moves: list[Any], printed: Callable[[], str], counter: TickCounter
    ) -> None:
        self._filename, self._moves, self._printed = filename, moves, printed
        self._counter = counter
        self.frames: list[dict[str, Any]] = []
        self._running: tuple[FrameType, int] | None = None
        self._is_resumed = False

    @contextmanager
    def recording(self) -> Iterator[None]:
        usual = sys.gettrace()
        sys.settrace(self._trace)
        try:
            yield
        finally:
            sys.settrace(usual)
            self._end_line()

    def before_move(self) -> None:
        """A line that makes several moves gets a frame for each."""
        if len(self._moves) > (self.frames[-1]["moves"] if self.frames else 0):
            self._end_line()

    def _trace(self, frame: FrameType, event: str, _value: object) -> Any:
        if frame.f_code.co_filename != self._filename:
            return None
        caller = frame.f_back
        if event == "line":
            self._end_line()
            self._running, self._is_resumed = (frame, frame.f_lineno), False
        elif event == "return" and caller and caller.f_code.co_filename == self._filename:
            self._end_line()
            self._running, self._is_resumed = (caller, caller.f_lineno), True
        return self._trace

    def _end_line(self) -> None:
        if not self._running or len(self.frames) == MAX_FRAMES:
            return
        frame, line = self._running
        with self._counter.counting_apart(TICKS_FOR_SHOWING):
            state = {"moves": len(self._moves), "variables": _variables(frame)}
        printed = showable(self._printed()[:MAX_PRINTED])
        # After a call returns, the line that made it is shown again only if it does more.
        if printed or not (self._is_resumed and state.items() <= self.frames[-1].items()):
            self.frames.append({"line": line, "printed": printed, **state})


def _variables(frame: FrameType) -> dict[str, str]:
    return shown_variables({**frame.f_globals, **frame.f_locals})


def shown_variables(names: dict[str, Any]) -> dict[str, str]:
    own = [
        (name, value)
        for name, value in names.items()
        if not (name.startswith(("__", ".")) or callable(value) or isinstance(value, ModuleType))
    ]
    return {name: _shown(value) for name, value in own[-MAX_VARIABLES:]}


def _shown(value: object) -> str:
    """Text is put in double quotes, as the steps write it."""
    try:
        text = showable(ADDRESS.sub("", values.shown(value)))
    except (Exception, TooLong):  # A pupil's __repr__ is broken, but they have not called it.
        text = f"<{type(value).__name__}>"
    text = text if '"' in text else text.replace("'", '"')
    return text if len(text) <= MAX_LETTERS else f"{text[: MAX_LETTERS - 3]}..."
