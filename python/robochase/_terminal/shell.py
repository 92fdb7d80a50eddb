"""The terminal's main loop: it turns keys into commands, and redraws."""

from robochase._host.client import Client
from robochase._host.scenes import panel_name
from robochase._language import speaking, tr
from robochase._terminal.adventure.panel import AdventurePanel
from robochase._terminal.console import FOCUS_LOST, SUSPEND, Console
from robochase._terminal.frame import Frame
from robochase._terminal.keys import name_of
from robochase._terminal.menu import MenuPanel
from robochase._terminal.panel import TONES, Panel
from robochase._terminal.robots import RobotsPanel
from robochase._terminal.survival import SurvivalPanel
from robochase._text import wrap

PANELS: dict[str, type[Panel]] = {
    "robots": RobotsPanel,
    "grid": RobotsPanel,
    "survival": SurvivalPanel,
    "adventure": AdventurePanel,
}
MIN_SIZE = (80, 24)
REDRAW, END_OF_INPUT = "\x0c", "\x04"
MOST_NOTICE_LINES = 4
# The loop wakes after at most this many seconds, so that it notices a resize.
LONGEST_WAIT = 0.2


class Shell:
    def __init__(self, client: Client) -> None:
        self.client = client
        self._panels: dict[tuple[str, ...], Panel] = {}
        """The panels that Back can return to are kept, so that their focus and text survive."""

    @property
    def panel(self) -> Panel:
        view = self.client.view
        name = panel_name(view)
        panel = self._panels.get(name)
        if panel is None:
            panel_class = PANELS[view["game"]] if view["scene"] else MenuPanel
            panel = panel_class(self.client)
        # Entering a game or the title screen discards all the other panels.
        if view["scene"] or view["screen"] == "title":
            self._panels.clear()
        self._panels[name] = panel
        return panel

    def run(self, console: Console) -> None:
        try:
            self._loop(console)
        finally:
            self.client.send("pause")

    def _loop(self, console: Console) -> None:
        client, fits = self.client, True
        keys: list[str] = []
        while not client.has_quit:
            if client.tick() or keys or console.needs_frame:
                frame = console.blank_frame()
                fits = self.draw(frame)
                console.show(frame)
            wait = client.seconds_to_tick
            keys = console.read_keys(LONGEST_WAIT if wait is None else min(wait, LONGEST_WAIT))
            with client.frozen_clock():
                for key in keys:
                    if client.has_quit:
                        break
                    self._handle(console, key, fits)

    def _handle(self, console: Console, key: str, fits: bool) -> None:
        if key == REDRAW:
            console.wipe()
        elif key in (FOCUS_LOST, SUSPEND):
            self.client.send("pause")
            if key == SUSPEND:
                console.suspend()
        elif key == END_OF_INPUT or (key.lower() == "q" and not fits):
            self.client.has_quit = True
        elif fits:
            self.press(key)

    def press(self, key: str) -> None:
        name, shift = name_of(key)
        if name:
            self.panel.on_key(name, shift, key if len(key) == 1 and key >= " " else "")

    def draw(self, frame: Frame) -> bool:
        """Draws the view, and returns False if the terminal is too small for it."""
        with speaking(self.client.view["language"]):
            return self._draw(frame)

    def _draw(self, frame: Frame) -> bool:
        if frame.width < MIN_SIZE[0] or frame.height < MIN_SIZE[1]:
            self.client.send("pause")
            advice = tr(
                "robochase needs {needed}, and this terminal is {size}. "
                "Make it larger, or press q to quit.",
                needed=f"{MIN_SIZE[0]} x {MIN_SIZE[1]}",
                size=f"{frame.width} x {frame.height}",
            )
            frame.paragraph(0, 0, (frame.width, max(1, frame.height)), advice)
            return False
        notices = [
            (line, TONES[notice["tone"]])
            for notice in self.client.view["notices"]
            for line in wrap(notice["text"], frame.width)
        ][-MOST_NOTICE_LINES:]
        for y, (line, style) in enumerate(notices, frame.height - len(notices)):
            frame.write(0, y, line, style)
        frame.height -= len(notices)
        self.panel.draw(frame)
        frame.height += len(notices)
        return True
