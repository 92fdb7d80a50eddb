"""The one loop that every terminal screen runs in."""

from collections.abc import Callable

from robochase._storage import Storage
from robochase._terminal.console import Console
from robochase._terminal.frame import Frame

NEEDED = (80, 24)
REDRAW, END_OF_INPUT = "\x0c", "\x04"
# How soon a resize is noticed.
PATIENCE = 0.2


class Screen:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def draw(self, frame: Frame) -> None:
        raise NotImplementedError

    def on_key(self, key: str) -> None:
        raise NotImplementedError


class Shell:
    screen: Screen

    def __init__(self, console: Console, home: Callable[["Shell"], Screen]) -> None:
        self.storage = Storage()
        self._console = console
        self._home = home
        self._running = True

    def go_home(self) -> None:
        self.screen = self._home(self)

    def quit(self) -> None:
        self._running = False

    def run(self, screen: Screen) -> None:
        self.screen, key, fits = screen, None, True
        while self._running:
            if key or self._console.needs_frame:
                fits = self._draw()
            key = self._console.read_key(PATIENCE)
            if key == REDRAW:
                self._console.wipe()
            elif key == END_OF_INPUT or (key == "q" and not fits):
                self.quit()
            elif key and fits:
                self.screen.on_key(key)

    def _draw(self) -> bool:
        """Returns whether the game fits."""
        frame = self._console.blank_frame()
        fits = frame.width >= NEEDED[0] and frame.height >= NEEDED[1]
        if fits:
            self.screen.draw(frame)
        else:
            advice = (
                f"robochase needs {NEEDED[0]} x {NEEDED[1]}, and this terminal is "
                f"{frame.width} x {frame.height}. Make it larger, or press q to quit."
            )
            frame.paragraph(0, 0, (frame.width, max(1, frame.height)), advice)
        self._console.show(frame)
        return fits
