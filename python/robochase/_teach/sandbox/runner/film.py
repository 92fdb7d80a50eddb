"""A record of a program as it runs: each line, and how things stand after it."""

import sys
from collections.abc import Callable, Collection, Iterator, Sequence, Sized
from contextlib import contextmanager
from inspect import CO_NEWLOCALS
from types import FrameType, ModuleType
from typing import Any

from robochase._teach.common import values
from robochase._teach.common.failure import ADDRESS, showable
from robochase._teach.sandbox.runner.counter import TickCounter, TooLong
from robochase._teach.sandbox.runner.errors import CASE_FILENAME

MAX_FRAMES = 1000
# Showing a variable runs its __repr__, which a pupil may have written.
TICKS_FOR_SHOWING = 100
MAX_VARIABLES, MAX_LETTERS, MAX_PRINTED = 12, 160, 1000


class Film:
    def __init__(
        self,
        filenames: Collection[str],
        printed: Callable[[], str],
        counter: TickCounter,
        moves: Sized = (),
    ) -> None:
        """`printed` takes what has been printed since it was last called."""
        self._filenames, self._moves, self._printed = filenames, moves, printed
        self._counter = counter
        self.frames: list[dict[str, Any]] = []
        self._running: tuple[FrameType, int] | None = None
        self._is_resumed = self._is_raising = False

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

    def _trace(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code.co_filename not in self._filenames or len(self.frames) == MAX_FRAMES:
            return None
        if event == "line":
            self._end_line()
            self._running = frame, frame.f_lineno
            self._is_resumed = self._is_raising = False
        elif event == "exception":
            self._is_raising = True
        elif event == "return":
            self._end_call(frame, value)
        return self._trace

    def _end_call(self, frame: FrameType, value: object) -> None:
        caller = frame.f_back
        if caller and caller.f_code.co_filename not in self._filenames:
            caller = None
        # That a function gives None is worth showing only where that is its answer to the case.
        is_answer = value is not None or not (caller or _function_name(frame).startswith("__"))
        self._end_line(
            [value] if is_answer and _function_name(frame) and not self._is_raising else []
        )
        self._running, self._is_resumed = caller and (caller, caller.f_lineno), True

    def _end_line(self, returned: Sequence[object] = ()) -> None:
        if not self._running or len(self.frames) == MAX_FRAMES:
            return
        frame, line = self._running
        with self._counter.counting_apart(TICKS_FOR_SHOWING):
            state = {"moves": len(self._moves), "variables": _variables(frame)}
            if returned:
                state["returned"] = _shown(returned[0])
        printed = showable(self._printed()[:MAX_PRINTED])
        # After a call returns, the line that made it is shown again only if it does more.
        if printed or not (self._is_resumed and state.items() <= self.frames[-1].items()):
            is_in_case = frame.f_code.co_filename == CASE_FILENAME
            place = {"line": 0, "caseLine": line} if is_in_case else {"line": line}
            self.frames.append(
                {**place, "inside": _function_name(frame), "printed": printed, **state}
            )


def _function_name(frame: FrameType) -> str:
    """This is empty for the top level, a class's body, a comprehension and a lambda."""
    code = frame.f_code
    return code.co_name if code.co_flags & CO_NEWLOCALS and code.co_name.isidentifier() else ""


def _variables(frame: FrameType) -> dict[str, str]:
    return shown_variables({**frame.f_globals, **frame.f_locals})


def shown_variables(names: dict[str, Any]) -> dict[str, str]:
    own = [
        (name, value)
        for name, value in names.items()
        if not (name.startswith(("__", ".")) or callable(value) or isinstance(value, ModuleType))
    ]
    # A variable of a case's own code has a space after its name.
    return {name.rstrip(): _shown(value) for name, value in own[-MAX_VARIABLES:]}


def _shown(value: object) -> str:
    """Text is put in double quotes, as the steps write it."""
    try:
        text = showable(ADDRESS.sub("", _source_of(value)))
    except (Exception, TooLong):  # A pupil's __repr__ is broken, but they have not called it.
        text = f"<{type(value).__name__}>"
    text = text if '"' in text else text.replace("'", '"')
    return text if len(text) <= MAX_LETTERS else f"{text[: MAX_LETTERS - 3]}..."


def _source_of(value: object) -> str:
    """Python's own picture of an object says nothing of what is in it."""
    if type(value).__repr__ is not object.__repr__:
        return values.shown(value)
    attributes = getattr(value, "__dict__", {}).items()
    inside = ", ".join(f"{name}={values.shown(it)}" for name, it in attributes)
    return f"{type(value).__name__}({inside})"
