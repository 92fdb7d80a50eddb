"""The one loop that every terminal screen runs in."""

import time
from collections.abc import Callable

from robochase._storage import Storage
from robochase._terminal.console import FOCUS_LOST, Console
from robochase._terminal.frame import Frame

NEEDED = (80, 24)
REDRAW, END_OF_INPUT = "\x0c", "\x04"
MENU_KEYS = ("KEY_ESCAPE", "m")
# How soon a resize is noticed.
PATIENCE = 0.2


class Screen:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def due(self) -> float | None:
        """When `advance` next has work to do, on a screen that moves by itself."""
        return None

    def advance(self) -> bool:
        """Let time pass. Returns whether anything changed."""
        return False

    def pause(self) -> None:
        """The player cannot see the screen, or cannot reach it with keys."""

    def leave(self) -> None:
        """The screen is about to go, however that came about."""

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def on_key(self, key: str) -> None:
        raise NotImplementedError


class Shell:
    screen: Screen

    def __init__(self, console: Console, home: Callable[["Shell"], Screen]) -> None:
        self.storage = Storage()
        self.last_played: str | None = None
        self.keys_came_at = 0.0
        """The same for all the keys that arrived together."""
        self._console = console
        self._home = home
        self._running = True

    def show(self, screen: Screen) -> None:
        self.screen = screen

    def go_home(self) -> None:
        self.screen.leave()  # First, so that the title screen finds what it saves.
        self.show(self._home(self))

    def quit(self) -> None:
        self._running = False

    def run(self, screen: Screen) -> None:
        self.screen = screen
        self._console.before_suspend = lambda: self.screen.pause()
        try:
            self._loop()
        finally:
            self.screen.leave()

    def _loop(self) -> None:
        keys: list[str] = []
        fits = True
        while self._running:
            if self.screen.advance() or keys or self._console.needs_frame:
                fits = self._draw()
            due = self.screen.due
            keys = self._console.read_keys(PATIENCE if due is None else due - time.monotonic())
            self.keys_came_at = time.monotonic()
            for key in keys:
                if self._running:
                    self._handle(key, fits)

    def _handle(self, key: str, fits: bool) -> None:
        if key == REDRAW:
            self._console.wipe()
        elif key == FOCUS_LOST:
            self.screen.pause()
        elif key == END_OF_INPUT or (key == "q" and not fits):
            self.quit()
        elif fits:
            self.screen.on_key(key)

    def _draw(self) -> bool:
        """Returns whether the game fits."""
        frame = self._console.blank_frame()
        fits = frame.width >= NEEDED[0] and frame.height >= NEEDED[1]
        if fits:
            self.screen.draw(frame)
        else:
            self.screen.pause()
            advice = (
                f"robochase needs {NEEDED[0]} x {NEEDED[1]}, and this terminal is "
                f"{frame.width} x {frame.height}. Make it larger, or press q to quit."
            )
            frame.paragraph(0, 0, (frame.width, max(1, frame.height)), advice)
        self._console.show(frame)
        return fits
