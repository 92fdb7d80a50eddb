"""What each key does in Adventure. Every letter is text, so no letter is a shortcut."""

from robochase._host.client import Client
from robochase._host.command_line import EDITING_KEYS, CommandLine
from robochase._host.scenes import adventure_scene
from robochase._host.scroll import Scroll
from robochase._terminal.adventure import story
from robochase._terminal.adventure.map import MapView
from robochase._terminal.frame import Frame
from robochase._terminal.panel import Panel

MAP_KEYS = ("F2", "Ctrl-G")
PANS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
PAGES = {"PgUp": 1, "PgDn": -1}


class AdventurePanel(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._line = CommandLine(client)
        self._scroll: Scroll | None = None
        """This is None until the newest entry is drawn, since the offset depends on its height."""
        self._map: MapView | None = None

    def on_key(self, name: str, shift: bool, typed: str) -> None:
        if self._map and name in PANS:
            self._map.pan(*PANS[name])
        elif self._map and name in (*MAP_KEYS, "Esc", "Enter"):
            self._map = None
        elif name in MAP_KEYS:
            self._map = MapView(adventure_scene(self.client.view))
        elif name == "?" and not self._line.text:
            self.client.send("choose", id="help")
        elif name == "Esc" and self._line.text:
            self._line.clear()
        elif name == "Tab":
            self._line.complete(-1 if shift else 1)
        elif name in PAGES and self._scroll:
            self._scroll.by_pages(PAGES[name])
        elif name == "Enter":
            self._enter()
        elif name in EDITING_KEYS:
            EDITING_KEYS[name](self._line)
        elif typed:
            self._map = None
            self._line.type(typed)
        else:
            self.client.send("key", name=name)

    def _enter(self) -> None:
        is_blank, self._scroll = not self._line.text.strip(), None
        self._line.enter()
        if self.client.asks_for_map and not is_blank:
            self._map = MapView(adventure_scene(self.client.view))

    def draw(self, frame: Frame) -> None:
        view = self.client.view
        if self._map:
            self._map.draw(frame)
        else:
            self._scroll = self._scroll or story.scroll_to_newest(
                frame, adventure_scene(view)["log"]
            )
            story.draw(frame, view, self._line, self._scroll)
