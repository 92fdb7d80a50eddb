"""Seeing, from another thread, which call and which loop the student's code is in."""

import ast
import linecache
import sys
import threading
import traceback
from collections import deque
from functools import cached_property
from types import FrameType

from robochase._teach.calls import in_progress
from robochase._teach.explain import quote_line

LOOKS_KEPT = 10
MAX_CALL = 5000


class Watchdog:
    def __init__(self, filename: str) -> None:
        self._filename = filename
        self._thread = threading.get_ident()
        self._call: object = None
        self._stacks: deque[dict[FrameType, int]] = deque(maxlen=LOOKS_KEPT)

    def look(self) -> dict[str, object]:
        call = in_progress()
        same_call = call is not None and call is self._call
        if call is not self._call:
            self._stacks.clear()
        self._call = call
        self._stacks.append(self._student_frames())
        line = self._lingering_line()
        sighting = {
            "line": line,
            "quote": quote_line(self._filename, line) if line else "",
            "call": call[0].source(call[1])[:MAX_CALL] if call and same_call else "",
        }
        return {"sighting": sighting, "same_call": same_call}

    def _student_frames(self) -> dict[FrameType, int]:
        """Each with its line, innermost first."""
        steps = traceback.walk_stack(sys._current_frames()[self._thread])
        return {
            frame: line or frame.f_code.co_firstlineno
            for frame, line in steps
            if frame.f_code.co_filename == self._filename
        }

    def _lingering_line(self) -> int | None:
        """The head of the loop, which is the same on every run, unlike the line of the moment."""
        lasting = (f for f in self._stacks[-1] if all(f in stack for stack in self._stacks))
        frame = next(lasting, None)
        if frame is None or len(self._stacks) < 2:
            return None
        lines = [stack[frame] for stack in self._stacks]
        around = [
            loop
            for loop in self._loops
            if loop.lineno <= min(lines) and max(lines) <= (loop.end_lineno or 0)
        ]
        # A while is the likelier culprit, and of several the innermost.
        ranked = [(isinstance(loop, ast.While), loop.lineno) for loop in around]
        return max(ranked)[1] if ranked else lines[-1]

    @cached_property
    def _loops(self) -> list[ast.While | ast.For]:
        tree = ast.parse("".join(linecache.getlines(self._filename)))
        return [node for node in ast.walk(tree) if isinstance(node, ast.While | ast.For)]
