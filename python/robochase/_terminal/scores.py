"""The score tables, one at a time."""

from robochase._games import score_tables
from robochase._score_tables import EMPTY
from robochase._terminal.frame import Frame
from robochase._terminal.shell import NEEDED, Screen, Shell
from robochase._text import columns, shorten

TURNS = {
    **dict.fromkeys(["KEY_UP", "KEY_LEFT", "KEY_BTAB", "k", "h", "8", "4"], -1),
    **dict.fromkeys(["KEY_DOWN", "KEY_RIGHT", "KEY_TAB", "j", "l", "2", "6"], 1),
}
TOP, NAMES_SHOWN = 2, 19
NAME, WIDEST_VALUE = 16, 25


class ScoresScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tables = score_tables(shell.storage)
        self._chosen = 0
        self._notices = shell.storage.folder.take_notices()

    def on_key(self, key: str) -> None:
        if key in TURNS and self._tables:
            self._chosen = (self._chosen + TURNS[key]) % len(self._tables)
        elif key in ("KEY_ESCAPE", "KEY_ENTER", "m", "s", "q"):
            self.shell.go_home()

    def draw(self, frame: Frame) -> None:
        left = (frame.width - NEEDED[0]) // 2
        shown = f" for {self._tables[self._chosen].title}" if self._tables else ""
        frame.centre(0, f"Scores{shown}", "bold_bright_blue")
        if self._tables:
            self._draw_names(frame, left)
            self._draw_table(frame, left + NAME + 3)
        elif not self._notices:
            frame.paragraph(left + 10, 8, (60, 3), EMPTY)
        frame.paragraph(left + 1, 21, (78, 2), self._notices, "bold_red")
        keys = "Up and Down choose a table  " * (len(self._tables) > 1) + "Esc goes back"
        frame.centre(NEEDED[1] - 1, keys, "cyan")

    def _draw_names(self, frame: Frame, left: int) -> None:
        first = max(0, self._chosen + 1 - NAMES_SHOWN)
        for index, table in enumerate(self._tables[first:][:NAMES_SHOWN], first):
            chosen = index == self._chosen
            label = f"{'>' if chosen else ' '} {shorten(table.name, NAME - 2)}".ljust(NAME)
            frame.write(left, TOP + index - first, label, "bold_black_on_green" if chosen else "")

    def _draw_table(self, frame: Frame, x: int) -> None:
        table = self._tables[self._chosen]
        for column in zip(table.headings, *table.rows, strict=True):
            values = [shorten(value, WIDEST_VALUE) for value in column]
            for y, value in enumerate(values, TOP):
                frame.write(x, y, value, "bold" if y == TOP else "")
            x += max(map(columns, values)) + 2
