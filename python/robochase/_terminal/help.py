"""The page that says how to play a game: its lessons, and then its keys."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from robochase._terminal.frame import Frame
from robochase._terminal.shell import NEEDED, Screen

# A game that has no use for text takes the question mark too.
HELP_KEYS = ("KEY_F1", "?")
LESSONS_TOP, KEYS_TOP = 2, 15
PICTURE, KEY = 9, 17


class Lesson(NamedTuple):
    picture: Sequence[str]
    style: str
    text: str


class Help(NamedTuple):
    game: str
    lessons: Sequence[Lesson]
    keys: Mapping[str, str]
    advice: str = ""

    def open_over(self, opener: Screen) -> None:
        opener.pause()
        opener.shell.show(HelpScreen(opener, self))


class HelpScreen(Screen):
    def __init__(self, opener: Screen, page: Help) -> None:
        super().__init__(opener.shell)
        self._opener, self._page = opener, page

    def on_key(self, key: str) -> None:
        if key in (*HELP_KEYS, "KEY_ESCAPE", "KEY_ENTER", " ", "q"):
            self.shell.show(self._opener)

    def draw(self, frame: Frame) -> None:
        page, left, half = self._page, (frame.width - NEEDED[0]) // 2, NEEDED[0] // 2
        frame.centre(0, f"How to play {page.game}", "bold_bright_blue")
        for index, (picture, style, text) in enumerate(page.lessons):
            x, top = left + index % 2 * half, LESSONS_TOP + index // 2 * 4
            for y, row in enumerate(picture, top):
                frame.write(x, y, row.center(PICTURE), style)
            frame.paragraph(x + PICTURE, top, (half - PICTURE - 1, 3), text)
        for index, (key, meaning) in enumerate(page.keys.items()):
            x, y = left + 1 + index % 2 * half, KEYS_TOP + index // 2
            frame.write(x, y, key, "bold")
            frame.write(x + KEY, y, meaning)
        frame.centre(NEEDED[1] - 3, page.advice)
        frame.centre(NEEDED[1] - 1, "Esc goes back", "cyan")
