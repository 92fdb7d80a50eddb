"""A button for each command that makes sense now, in pages if there are very many."""

import math
from collections.abc import Callable

from robochase._protocol import AdventureScene
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas

PADDING, HEADING, ROW, GAP = 12, 30, 28, 5
FEWEST_ROWS, MOST_ROWS = 3, 6
SIZE = 14


class ActionsPanel:
    def __init__(self, scene: AdventureScene, button: Callable[[str], Button]) -> None:
        on_compass = {point["command"] for point in scene["compass"]}
        self._commands = [command for command in scene["commands"] if command not in on_compass]
        self._heading, self._button = scene["labels"]["actions"], button
        self._page = 0

    def height(self, canvas: Canvas, column: Box) -> float:
        rows = min(max(len(self._rows(canvas, column)), FEWEST_ROWS), MOST_ROWS)
        return 2 * PADDING + HEADING + rows * (ROW + GAP) - GAP

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        rows, (left, top, width, _) = self._rows(canvas, box), box.inset(PADDING)
        canvas.text(self._heading, (left + 2, top + 10), 15, theme.BLUE, fit=width - 90)
        pages = max(1, math.ceil(len(rows) / MOST_ROWS))
        page = self._page % pages
        if pages > 1:
            more = Button("page", f"{page + 1}/{pages} >", self._turn_page)
            canvas.button(more, Box(left + width - 80, top - 4, 80, ROW))
        for number, row in enumerate(rows[page * MOST_ROWS :][:MOST_ROWS]):
            x = left
            for command, length in row:
                place = Box(x, top + HEADING + number * (ROW + GAP), length, ROW)
                canvas.button_background(self._button(command), place)
                canvas.text(command, place.middle, SIZE, align="center", fit=length - GAP)
                x += length + GAP

    def _rows(self, canvas: Canvas, box: Box) -> list[list[tuple[str, float]]]:
        """Packs the commands into rows, each with the width of its button."""
        rows: list[list[tuple[str, float]]] = []
        width, left = box.width - 2 * PADDING, 0.0
        for command in self._commands:
            length = min(canvas.measure(command, SIZE) + 20, width)
            if length > left:
                rows.append([])
                left = width
            rows[-1].append((command, length))
            left -= length + GAP
        return rows

    def _turn_page(self, _how: str) -> None:
        self._page += 1
