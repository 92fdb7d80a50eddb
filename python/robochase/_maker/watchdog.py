"""Stops a turn that does not end, and names its loop.

A thread looks now and then at which turn is running, so that a turn itself pays nothing. A
browser's Python has no threads, and there each pass of a loop looks at the clock.
"""

import ast
import linecache
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from types import CodeType, FrameType
from typing import Any, TypeVar

from robochase._language import tr
from robochase._threads import raise_in_thread
from robochase._user_errors import is_library, own_places

TURN_SECONDS = 2
# Looks are counted in place of time, so that a computer that has slept stops no turn.
LOOKS_PER_SECOND = 10
PASSES_BETWEEN_LOOKS = 500

Result = TypeVar("Result")

_watched: dict[int, FrameType] = {}
"""For each thread that is in `watched`, the frame of that call."""
_extra_seconds: dict[int, int] = {}
"""For each of those threads, what its call may take beyond `TURN_SECONDS`."""
_lock = threading.Lock()
_thread: threading.Thread | None = None


class _Stop(BaseException):
    """Is raised inside the turn. `except Exception` does not catch it.

    A bare `except:` does, and Python makes the exception in that very thread as it is caught. So
    from then on, the next line of the author's code raises it again, which leaves the handler.
    """

    def __init__(self) -> None:
        frame: FrameType | None = sys._getframe(1)
        watcher = _watched.get(threading.get_ident())
        while watcher and frame and frame is not watcher:
            if not is_library(frame.f_code.co_filename):
                frame.f_trace = _stop_again
                sys.settrace(_ignore_call)
            frame = frame.f_back


def _ignore_call(*_event: object) -> None:
    """Python traces a frame only while its thread has a function such as this."""


def _stop_again(_frame: FrameType, event: str, _argument: object) -> Any:
    if event == "line":
        raise _Stop
    return _stop_again


def watched(work: Callable[..., Result], *arguments: object, extra_seconds: int = 0) -> Result:
    """Calls `work`, which calls turns. Raises `TimeoutError` if any one turn takes too long."""
    thread = threading.get_ident()
    if thread in _watched:  # A turn is playing another game, and is being watched already.
        return work(*arguments)
    tracer = sys.gettrace()
    try:
        _extra_seconds[thread] = extra_seconds
        _watched[thread] = sys._getframe()
        _start_watching()
        return work(*arguments)
    except _Stop as stop:
        sys.settrace(tracer)
        file, line = _place_of_loop(stop)
        timeout = TimeoutError(_describe(file, line, TURN_SECONDS + extra_seconds))
        # This keeps the note on the moves that led there.
        vars(timeout).update(vars(stop), lineno=line)
        raise timeout from None
    finally:
        del _watched[thread], _extra_seconds[thread]
        _stop_watching()


def _turn_in(frame: FrameType | None, watcher: FrameType | None) -> FrameType | None:
    """Returns the frame of the turn that `frame` is part of, unless a debugger has paused it."""
    while frame and frame.f_back is not watcher:
        if frame.f_globals.get("__name__", "").startswith(("bdb", "pydevd")):
            return None
        frame = frame.f_back
    return frame


class _Stopwatch:
    """Times the turn that is running, and starts again whenever another has begun."""

    def __init__(self) -> None:
        self._turn: FrameType | None = None
        self._began = 0.0

    def is_overdue(self, thread: int, turn: FrameType | None, now: float) -> bool:
        if turn is None or turn is not self._turn:
            self._turn, self._began = turn, now
        return now - self._began >= TURN_SECONDS + _extra_seconds.get(thread, 0)


if sys.platform == "emscripten":
    TOOL = 4  # This is one of the ids of `sys.monitoring` that Python has not reserved.
    monitoring: Any = vars(sys)["monitoring"]
    monitoring.use_tool_id(TOOL, "robochase")
    _stopwatch, _passes = _Stopwatch(), 0

    def _on_jump(_code: CodeType, source: int, target: int) -> object:
        global _passes
        if target > source:
            return monitoring.DISABLE
        _passes += 1
        if _passes % PASSES_BETWEEN_LOOKS == 0:
            thread = threading.get_ident()
            turn = _turn_in(sys._getframe(1), _watched.get(thread))
            if _stopwatch.is_overdue(thread, turn, time.monotonic()):
                raise _Stop
        return None

    monitoring.register_callback(TOOL, monitoring.events.JUMP, _on_jump)

    def _start_watching() -> None:
        monitoring.set_events(TOOL, monitoring.events.JUMP)

    def _stop_watching() -> None:
        monitoring.set_events(TOOL, 0)

else:

    def _start_watching() -> None:
        global _thread
        with _lock:
            # After a fork, the thread is gone.
            if _thread is None or not _thread.is_alive():
                _thread = threading.Thread(target=_watch, name="robochase turns", daemon=True)
                _thread.start()

    def _stop_watching() -> None:
        """The thread ends by itself, once it finds nothing to watch."""

    def _watch() -> None:
        global _thread
        stopwatches: dict[int, _Stopwatch] = {}
        looks = 0
        while True:
            time.sleep(1 / LOOKS_PER_SECOND)
            looks += 1
            with _lock:
                if not (watchers := _watched.copy()):
                    _thread = None
                    return
            for thread, watcher in watchers.items():
                turn = _turn_in(sys._current_frames().get(thread), watcher)
                stopwatch = stopwatches.setdefault(thread, _Stopwatch())
                if stopwatch.is_overdue(thread, turn, looks / LOOKS_PER_SECOND):
                    raise_in_thread(thread, _Stop)


def _place_of_loop(stop: _Stop) -> tuple[str, int]:
    """Returns the file and the line to look at. The line is 0 if the author has none there."""
    places = own_places(stop)
    if not places:
        # In a browser, a loop of ours that tidies up after the first stop is stopped in its turn.
        first = stop.__context__
        return _place_of_loop(first) if isinstance(first, _Stop) else ("", 0)
    loops = ((place.filename, _line_of_while(place)) for place in reversed(places))
    last = places[-1].filename, places[-1].lineno or 0
    return next((loop for loop in loops if loop[1]), last)


def _describe(file: str, line: int, seconds: int) -> str:
    headline = tr(
        "The turn was still running after {seconds} seconds, and was stopped.",
        seconds=seconds,
    )
    if not line:
        return headline
    question = tr("Does a loop never end? Look at line {line}.", line=line)
    code = linecache.getline(file, line).strip()
    return f"{headline} {question} ({code:.80})" if code else f"{headline} {question}"


def _line_of_while(place: traceback.FrameSummary) -> int:
    """Returns the first line of the innermost `while` round a place, or 0 if there is none."""
    line, lines = place.lineno or 0, [0]
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse("".join(linecache.getlines(place.filename)))):
            if isinstance(node, ast.While) and node.lineno <= line <= (node.end_lineno or 0):
                lines.append(node.lineno)
    return max(lines)
