"""A screenful of coloured characters, built up before any of it is shown."""

import textwrap
from typing import NamedTuple

from robochase._text import cells, columns

Cell = tuple[str, str]
"""A character and its style."""
BLANK = (" ", "")


class Viewport(NamedTuple):
    """The rows of a frame that show Survival's world, and the cell that they are centred on."""

    rows: range
    x: int
    y: int


class Frame:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows: list[list[Cell]] = [[BLANK] * width for _ in range(height)]
        self.viewport: Viewport | None = None

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        """`style` is one of blessed's, such as "bold_red". What does not fit is left out."""
        letters = cells(text)
        if 0 < self.width - x < len(letters) and not letters[self.width - x]:
            letters[self.width - x - 1] = " "  # Half of a double-width letter cannot be shown.
        for column, letter in enumerate(letters, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                self.rows[y][column] = (letter if column else letter or " ", style)

    def centre(self, y: int, text: str, style: str = "") -> None:
        self.write((self.width - columns(text)) // 2, y, text, style)

    def paragraph(self, x: int, y: int, size: tuple[int, int], text: str, style: str = "") -> None:
        width, height = size
        lines = textwrap.wrap(text, max(4, width), max_lines=height, placeholder="...")
        for row, line in enumerate(lines, y):
            self.write(x, row, line, style)
