"""A screenful of coloured characters, built up before any of it is shown."""

import textwrap


class Frame:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells: dict[tuple[int, int], tuple[str, str]] = {}
        """The character and the style at each (row, column) that is not blank."""

    def write(self, x: int, y: int, text: str, style: str = "") -> None:
        """`style` is one of blessed's, such as "bold_red". What does not fit is left out."""
        for column, letter in enumerate(text, x):
            if 0 <= column < self.width and 0 <= y < self.height:
                self.cells[y, column] = (letter if letter.isprintable() else "?", style)

    def centre(self, y: int, text: str, style: str = "") -> None:
        self.write((self.width - len(text)) // 2, y, text, style)

    def paragraph(self, x: int, y: int, size: tuple[int, int], text: str, style: str = "") -> None:
        width, height = size
        lines = textwrap.wrap(text, max(4, width), max_lines=height, placeholder="...")
        for row, line in enumerate(lines, y):
            self.write(x, row, line, style)
