"""The play screen: what each key does. Every letter is text, so no letter is a shortcut."""

from collections.abc import Callable
from functools import partial

from robochase import Adventure
from robochase._adventure.command_line import CommandLine
from robochase._adventure.log import Scroll
from robochase._adventure.match import AdventureMatch
from robochase._terminal.adventure import view
from robochase._terminal.adventure.help import HELP
from robochase._terminal.adventure.map import MapView
from robochase._terminal.frame import Frame
from robochase._terminal.shell import Screen, Shell

# Only some versions of blessed name the Ctrl keys.
EDITS: dict[str, Callable[[CommandLine], None]] = {
    "KEY_UP": CommandLine.older,
    "KEY_DOWN": CommandLine.newer,
    "KEY_LEFT": CommandLine.left,
    "KEY_RIGHT": CommandLine.right,
    "KEY_TAB": CommandLine.complete,
    "KEY_BTAB": partial(CommandLine.complete, step=-1),
    "KEY_BACKSPACE": CommandLine.backspace,
    "KEY_DELETE": CommandLine.delete,
    **dict.fromkeys(["KEY_HOME", "KEY_CTRL_A", "\x01"], CommandLine.home),
    **dict.fromkeys(["KEY_END", "KEY_CTRL_E", "\x05"], CommandLine.end),
    **dict.fromkeys(["KEY_CTRL_U", "\x15"], CommandLine.clear),
    **dict.fromkeys(["KEY_CTRL_W", "\x17"], CommandLine.delete_word),
}
MAP_KEYS = ("KEY_F2", "KEY_CTRL_G", "\x07")
PANS = {"KEY_UP": (0, -1), "KEY_DOWN": (0, 1), "KEY_LEFT": (-1, 0), "KEY_RIGHT": (1, 0)}
PAGES = {"KEY_PGUP": 1, "KEY_PGDOWN": -1}


class AdventureScreen(Screen):
    def __init__(self, shell: Shell, game: Adventure) -> None:
        super().__init__(shell)
        self._match = AdventureMatch(game, shell.storage)
        self._line = CommandLine(game)
        self._scroll: Scroll | None = None
        """None until the newest entry has been drawn, as its place depends on its height."""
        self._map: MapView | None = None

    def on_key(self, key: str) -> None:
        if self._map and key in PANS:
            self._map.pan(*PANS[key])
        elif self._map and key in (*MAP_KEYS, "KEY_ESCAPE", "KEY_ENTER"):
            self._map = None
        elif key == "KEY_F1" or (key == "?" and not self._line.text):
            HELP.open_over(self)
        elif key in MAP_KEYS:
            self._map = MapView(self._match.game)
        elif key == "KEY_ESCAPE":
            (self._line.clear if self._line.text else self.shell.go_home)()
        elif key == "KEY_ENTER":
            if command := self._line.take():
                self._match.do(command)
                self._scroll = None
        elif key in PAGES and self._scroll:
            self._scroll.by_pages(PAGES[key])
        elif key in EDITS:
            EDITS[key](self._line)
        elif len(key) == 1 and key >= " ":
            self._map = None
            self._line.type(key)

    def draw(self, frame: Frame) -> None:
        if self._map:
            self._map.draw(frame)
        else:
            self._scroll = self._scroll or view.scroll_to_newest(frame, self._match.game)
            view.draw(frame, self._match, self._line, self._scroll)
