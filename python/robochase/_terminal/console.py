"""The terminal itself: taking it over, giving it back, reading keys and showing frames."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

import blessed

from robochase._terminal.frame import Frame

BLANK = (" ", "")


class Closed(Exception):
    """The terminal has gone, or we have been told to end."""


class Console:
    def __init__(self) -> None:
        self._terminal = blessed.Terminal()
        self._modes = ExitStack()
        self._shown: Frame | None = None

    def blank_frame(self) -> Frame:
        return Frame(self._terminal.width, self._terminal.height)

    def read_key(self, timeout: float) -> str | None:
        """A character, or a name such as "KEY_UP"; None if no key came in time."""
        try:
            key = self._terminal.inkey(timeout, esc_delay=0.1)
        except (OSError, EOFError) as error:
            raise Closed from error
        if key in ("\x04", "\x0c"):  # blessed has names for these only in some versions.
            return str(key)
        return (key.name if key.is_sequence else str(key)) or None

    @property
    def needs_frame(self) -> bool:
        """Whether the screen has been wiped or resized since the last frame."""
        size = (self._terminal.width, self._terminal.height)
        return self._shown is None or size != (self._shown.width, self._shown.height)

    def wipe(self) -> None:
        self._shown = None

    def show(self, frame: Frame) -> None:
        """Send only what has changed, in one write, so that nothing flickers."""
        terminal = self._terminal
        old = {} if self._shown is None or self.needs_frame else self._shown.cells
        parts = [terminal.normal, terminal.clear] if self.needs_frame else []
        cursor, pen = None, ""
        for row, column in sorted(frame.cells.keys() | old.keys()):
            letter, style = frame.cells.get((row, column), BLANK)
            if (letter, style) == old.get((row, column), BLANK):
                continue
            if cursor != (row, column):
                parts.append(terminal.move_xy(column, row))
            if style != pen:
                parts.append(terminal.normal + (getattr(terminal, style) if style else ""))
            parts.append(letter)
            cursor, pen = (row, column + 1), style
        self._shown = frame
        if parts:
            print("".join(parts), end=terminal.normal, flush=True)

    def take(self) -> None:
        terminal = self._terminal
        for mode in (terminal.cbreak, terminal.fullscreen, terminal.hidden_cursor):
            self._modes.enter_context(mode())
        self.wipe()

    def give_back(self) -> None:
        with suppress(Exception):  # After a hang-up there is nothing left to restore.
            self._modes.close()

    def suspend(self, number: int, _: FrameType | None) -> None:
        self.give_back()
        signal.signal(number, signal.SIG_DFL)
        os.kill(os.getpid(), number)
        signal.signal(number, self.suspend)
        self.take()


def _close(_number: int, _frame: FrameType | None) -> None:
    raise Closed


@contextmanager
def open_console() -> Iterator[Console]:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise ValueError("Playing here needs a real terminal, not a pipe or a file.")
    if os.environ.get("TERM") == "dumb":
        raise ValueError("This terminal cannot move its cursor (TERM is 'dumb').")
    console = Console()
    handlers = {"SIGTERM": _close, "SIGHUP": _close, "SIGTSTP": console.suspend}
    with suppress(Closed, KeyboardInterrupt), ExitStack() as stack:
        for name, handler in handlers.items():
            if number := getattr(signal, name, None):  # Windows lacks some.
                stack.callback(signal.signal, number, signal.signal(number, handler))
        stack.callback(console.give_back)
        console.take()
        yield console
