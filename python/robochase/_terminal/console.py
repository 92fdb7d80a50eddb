"""The terminal itself: taking it over, giving it back, reading keys and showing frames."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

import blessed

from robochase._terminal.changes import CSI, changes
from robochase._terminal.frame import Frame

# blessed reports focus only in some versions, and only if the terminal answers a question first.
REPORT_FOCUS, STOP_REPORTING_FOCUS = f"{CSI}?1004h", f"{CSI}?1004l"
FOCUS_GAINED, FOCUS_LOST = f"{CSI}I", f"{CSI}O"
# `read_keys` returns this as if it were a key when the process is asked to suspend.
SUSPEND = "SUSPEND"


class Closed(Exception):
    """The terminal has gone, or we have been told to end."""


class Console:
    def __init__(self) -> None:
        self._terminal = blessed.Terminal()
        self._modes = ExitStack()
        self._shown: Frame | None = None
        self._style_codes: dict[str, str] = {}
        self._is_told_to_end = False
        self._is_told_to_suspend = False

    def blank_frame(self) -> Frame:
        return Frame(self._terminal.width, self._terminal.height)

    def read_keys(self, timeout: float) -> list[str]:
        """Wait for a key, and return it with all that came with it."""
        keys: list[str] = []
        while key := self._read_key(0 if keys else timeout):
            keys.append(key)
        return keys

    def _read_key(self, timeout: float) -> str | None:
        """Returns a character, or a name such as "KEY_UP", or None if no key came in time."""
        if self._is_told_to_end:
            raise Closed
        if self._is_told_to_suspend:
            self._is_told_to_suspend = False
            return SUSPEND
        try:
            key = self._terminal.inkey(max(0, timeout), esc_delay=0.1)
            if key == CSI:
                return self._read_unknown_sequence()
        except (OSError, EOFError) as error:
            raise Closed from error
        if key in ("\x04", "\x0c", FOCUS_GAINED, FOCUS_LOST):  # Only some versions name these.
            return str(key)
        return (key.name if key.is_sequence else str(key)) or None

    def _read_unknown_sequence(self) -> str:
        """Reads a whole escape sequence, so that its last letter is not taken for a key."""
        sequence = CSI
        while part := str(self._terminal.inkey(0)):
            sequence += part
            if not " " <= part <= "?":
                break
        return sequence

    @property
    def needs_frame(self) -> bool:
        """True if the screen has been wiped or resized since the last frame."""
        size = (self._terminal.width, self._terminal.height)
        return self._shown is None or size != (self._shown.width, self._shown.height)

    def wipe(self) -> None:
        self._shown = None

    def show(self, frame: Frame) -> None:
        """Send only what has changed, in one write, so that nothing flickers."""
        shown = None if self.needs_frame else self._shown
        wipe = "" if shown else self._style_code("") + self._terminal.clear
        text = wipe + changes(shown or Frame(frame.width, frame.height), frame, self._style_code)
        self._shown = frame
        if text:
            _send(text)

    def _style_code(self, style: str) -> str:
        if style not in self._style_codes:
            terminal = self._terminal
            self._style_codes[style] = terminal.normal + (getattr(terminal, style) if style else "")
        return self._style_codes[style]

    def take_over(self) -> None:
        terminal = self._terminal
        for mode in (terminal.cbreak, terminal.fullscreen, terminal.hidden_cursor):
            self._modes.enter_context(mode())
        _send(REPORT_FOCUS)
        self._modes.callback(_send, STOP_REPORTING_FOCUS)
        self.wipe()

    def restore(self) -> None:
        with suppress(Exception):  # After a hang-up there is nothing left to restore.
            self._modes.close()

    def suspend(self) -> None:
        if sys.platform == "win32":  # It has no signal that asks for this.
            return
        self.restore()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
        self.take_over()

    def ask_to_suspend(self, _number: int, _frame: FrameType | None) -> None:
        """Suspends at the next key, since the data folder's lock may be held at this moment."""
        self._is_told_to_suspend = True

    def ask_to_end(self, _number: int, _frame: FrameType | None) -> None:
        """Ends at the next key, since raising here could interrupt the saving of a game."""
        self._is_told_to_end = True


def _send(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        raise Closed from error


def why_unusable() -> str | None:
    """Returns the reason why the whole screen cannot be taken over, or None if it can."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return "Playing here needs a real terminal, not a pipe or a file."
    if os.environ.get("TERM") == "dumb":
        return "This terminal cannot move its cursor (TERM is 'dumb')."
    return None


@contextmanager
def open_console() -> Iterator[Console]:
    if reason := why_unusable():
        raise ValueError(reason)
    console = Console()
    handlers = dict.fromkeys(["SIGTERM", "SIGHUP", "SIGBREAK"], console.ask_to_end)
    handlers["SIGTSTP"] = console.ask_to_suspend
    with suppress(Closed, KeyboardInterrupt), ExitStack() as stack:
        for name, handler in handlers.items():
            if number := getattr(signal, name, None):  # No system has them all.
                stack.callback(signal.signal, number, signal.signal(number, handler))
        stack.callback(console.restore)
        console.take_over()
        yield console
