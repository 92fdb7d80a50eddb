"""What goes round a picture of a board: coordinates, a colour bar and notes, all in pixels."""

import html
import textwrap
from collections.abc import Collection
from typing import NamedTuple

from robochase._display import values
from robochase._display.layout import Field
from robochase._display.marks import GREY, NIGHT, Label

FONT_SIZE = 12
ROW_HEIGHT = 20
COLUMN_WIDTH = 28
BAR_LENGTH, BAR_SHADES = 240, 40
ROOM_FOR_A_NUMBER = 22
LETTER_WIDTH = 0.6 * FONT_SIZE
NARROWEST_CAPTION = 320


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    colour: str


class Margin:
    def __init__(self, board: tuple[int, int]) -> None:
        self._board, self.size = board, board
        self.corner = (0, 0)
        """The board's top left corner goes here."""
        self.boxes: list[Box] = []
        self.labels: list[Label] = []

    def add_coordinates(self, field: Field) -> None:
        """Number the columns and rows. This moves the board, so it must be called first."""
        self.corner, self.size = (
            (COLUMN_WIDTH, ROW_HEIGHT),
            (self._board[0] + COLUMN_WIDTH, self._board[1] + ROW_HEIGHT),
        )
        cell = self._board[0] / (field.width + 2)
        strides = (1, 2, 5, 10, 20, 50, 100, 200)
        stride = next((it for it in strides if it * cell >= ROOM_FOR_A_NUMBER), 500)
        for x in range(0, field.width, stride):
            self._write(str(x), COLUMN_WIDTH + (x + 1.5) * cell, ROW_HEIGHT / 2)
        for y in range(0, field.height, stride):
            self._write(str(y), COLUMN_WIDTH / 2, ROW_HEIGHT + (y + 1.5) * cell)

    def add_colour_bar(self, numbers: Collection[float]) -> None:
        top = self._add_rows(2, min_width=120)
        shade = min(BAR_LENGTH, self.size[0] - 40) // BAR_SHADES
        left, low, high = (self.size[0] - shade * BAR_SHADES) // 2, min(numbers), max(numbers)
        for step in range(BAR_SHADES):
            colour = values.colour_of(step / (BAR_SHADES - 1) if high > low else 0.5)
            self.boxes.append(Box(left + step * shade, top + 8, shade, 12, colour))
        are_alike = low != high and values.short_number(low) == values.short_number(high)
        for x, number in ((left, low), (left + shade * BAR_SHADES, high)):
            self._write(
                f"{number:.12g}" if are_alike else values.short_number(number),
                x,
                top + 1.5 * ROW_HEIGHT,
            )

    def add_note(self, text: str) -> None:
        top = self._add_rows(1, min_width=round(LETTER_WIDTH * len(text)))
        self._write(text, self.size[0] / 2, top + ROW_HEIGHT / 2)

    def add_captions(self, *texts: str) -> None:
        """Add a row for each text, and centre the board. The size is the same for any words."""
        for text in texts:
            top = self._add_rows(1, min_width=NARROWEST_CAPTION)
            fitting = textwrap.wrap(
                text, int(self.size[0] / LETTER_WIDTH), max_lines=1, placeholder=" ..."
            )
            self._write("".join(fitting), self.size[0] / 2, top + ROW_HEIGHT / 2)
        self.corner = ((self.size[0] - self._board[0]) // 2, 0)

    def wrap_svg(self, board: str) -> str:
        if self.size == self._board:
            return board
        boxes = "".join(
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'
            for x, y, width, height, colour in [Box(0, 0, *self.size, NIGHT), *self.boxes]
        )
        (width, height), (left, top) = self.size, self.corner
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}">{boxes}{as_svg(self.labels)}'
            f'<g transform="translate({left} {top})">{board}</g></svg>'
        )

    def _add_rows(self, rows: int, min_width: int) -> int:
        """Add rows at the bottom, widen the picture to `min_width`, and return the rows' top."""
        width, top = self.size
        self.size = (max(width, min_width), top + rows * ROW_HEIGHT)
        return top

    def _write(self, text: str, x: float, y: float) -> None:
        self.labels.append(Label(text, complex(x, y), FONT_SIZE, GREY))


def as_svg(labels: Collection[Label]) -> str:
    texts = "".join(
        f'<text x="{place.real:.0f}" y="{place.imag + 0.36 * height:.0f}" '
        f'font-size="{height}" fill="{colour}">{html.escape(text)}</text>'
        for text, place, height, colour in labels
    )
    return texts and f'<g font-family="sans-serif" text-anchor="middle">{texts}</g>'
