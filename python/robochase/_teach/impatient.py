"""Calling a student's function from the window, which an endless loop would freeze."""

import _thread
import signal
import threading
import traceback
from types import FrameType
from typing import Any

from robochase._teach.calls import Function
from robochase._teach.isolation.limits import CALL_SECONDS


class ImpatientFunction(Function):
    """A call that takes too long fails at the student's line. What it prints is passed on."""

    def call(self, arguments: tuple[Any, ...], given: tuple[Any, ...]) -> Any:
        is_late = threading.Event()

        def ring() -> None:
            is_late.set()
            _thread.interrupt_main()  # Windows has no alarm signal.

        def stop(number: int, frame: FrameType | None) -> None:
            if not is_late.is_set():
                raise KeyboardInterrupt
            # It may have returned just in time.
            if any(f.f_code.co_filename == self.filename for f, _ in traceback.walk_stack(frame)):
                raise TimeoutError(f"still running after {CALL_SECONDS:g} seconds")

        alarm, usual = threading.Timer(CALL_SECONDS, ring), signal.signal(signal.SIGINT, stop)
        alarm.start()
        try:
            return super().call(arguments, given)
        finally:
            alarm.cancel()
            alarm.join()
            signal.signal(signal.SIGINT, usual)
            if self.printed:
                print(self.printed)
