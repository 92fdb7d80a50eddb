"""The score tables."""

from functools import partial

from robochase._games import score_tables
from robochase._score_tables import EMPTY, ROWS, ScoreTable
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.page import Page
from robochase._window.shell import Shell


class ScoresPage(Page):
    heading = "SCORES"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tables = score_tables(shell.storage)
        self._chosen = self._tables[0] if self._tables else None
        self._notices = shell.storage.folder.take_notices()

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        if self._chosen is None:
            canvas.paragraph(self._notices or EMPTY, box.inset(160), 20, centre=True)
            return
        tabs = Box(box.x, box.y, 180, box.height).grid(1, max(11, len(self._tables)), 6)
        for table, tab in zip(self._tables, tabs, strict=False):
            chosen = table is self._chosen
            canvas.button(Button(table.name, partial(self._choose, table), strong=chosen), tab)
        _draw_table(canvas, self._chosen, Box(box.x + 196, box.y, box.width - 196, box.height))

    def _choose(self, table: ScoreTable) -> None:
        self._chosen = table


def _draw_table(canvas: Canvas, table: ScoreTable, box: Box) -> None:
    canvas.plate(box)
    top, *lines = box.inset(22).grid(1, ROWS + 2, 0)
    canvas.text(table.title, (top.x, top.middle[1]), 21, theme.BLUE)
    for row, line in zip([table.headings, *table.rows], lines, strict=False):
        colour, y = theme.DIM if row is table.headings else theme.TEXT, line.middle[1]
        canvas.text(row[0], (line.x, y), 17, colour, fit=250)
        columns = Box(line.x + 260, y, line.width - 260, 0).grid(len(row) - 1, 1)
        for value, column in zip(row[1:], columns, strict=True):
            if value.startswith("*"):
                canvas.stars(len(value), *column.middle, 22)
            else:
                canvas.text(value, column.middle, 17, colour, "center")
