"""The parts of a menu that are read and not pressed: its field, lessons, table and links."""

import math
import re
from itertools import islice

from robochase._protocol import Field, Lesson, Link, Table
from robochase._window import parts, theme
from robochase._window.box import Box
from robochase._window.canvas import LINE_SPACING, Canvas
from robochase._window.parts import GAP, Part

COLUMN_WIDTH = 620
# A link to a whole pack has thousands of characters, which nobody reads.
MOST_LINK_LINES = 4
FULL_STAR, EMPTY_STAR = "★", "☆"


def field(canvas: Canvas, shown: Field | None) -> Part | None:
    if shown is None:
        return None

    def draw(box: Box) -> None:
        label, line = box.narrowed(min(box.width, COLUMN_WIDTH)).split_top(24, 4)
        canvas.text(shown["label"], label.middle, 15, canvas.palette.dim, "center", box.width)
        line = line._replace(height=line.height - 6)
        canvas.text_field(line, shown["value"], "", shown["placeholder"], is_focused=True)

    return Part(80, draw)


def lessons(canvas: Canvas, shown: list[Lesson], width: float) -> Part | None:
    if not shown:
        return None
    columns = 1 if canvas.is_narrow or len(shown) <= 3 else 2
    rows = math.ceil(len(shown) / columns)

    def draw(box: Box) -> None:
        box = box.narrowed(min(width, COLUMN_WIDTH * columns))
        for lesson, place in zip(shown, box.grid(columns, rows, GAP), strict=False):
            _draw_lesson(canvas, place, lesson)

    return Part(rows * (104 if canvas.is_narrow else 128), draw, can_shrink=True)


def _draw_lesson(canvas: Canvas, box: Box, lesson: Lesson) -> None:
    canvas.rounded_rect(box, canvas.palette.card)
    inside = box.inset(min(14, box.height / 12))
    margin, size = (8, 15) if canvas.is_narrow else (16, 18)
    picture, words = inside.split_left(min(inside.height, inside.width / 5), margin)
    canvas.picture(lesson["picture"], picture)
    text = parts.words(canvas, lesson["text"], words.width, size, theme.TEXT)
    if text and text.height > words.height:
        text = text._replace(height=words.height)
    parts.stack(words, [text], 0, drop=0.5)


def table(canvas: Canvas, shown: Table | None) -> Part | None:
    if shown is None:
        return None
    rows, size = [shown["headings"], *shown["rows"]], 13 if canvas.is_narrow else 17

    def width_of(value: str) -> float:
        return 4 * size if value.startswith("*") else min(canvas.measure(value, size), 15 * size)

    def draw(box: Box) -> None:
        box = box.narrowed(min(box.width, 820))
        canvas.rounded_rect(box, canvas.palette.card)
        inside = box.inset(size - 3)
        widths = [max(map(width_of, column)) + size for column in zip(*rows, strict=True)]
        for row, line in zip(rows, inside.grid(1, len(rows), 0), strict=True):
            colour = canvas.palette.dim if row is shown["headings"] else theme.TEXT
            for index, (value, width) in enumerate(zip(row, widths, strict=True)):
                cell, line = line.split_left(width * inside.width / sum(widths), 0)
                if index == 0:
                    name = canvas.shorten(value, 1.3 * cell.width, size)
                    canvas.text(name, (cell.x, cell.middle[1]), size, colour, fit=cell.width)
                elif value.startswith("*"):
                    canvas.stars(len(value), *cell.middle, min(1.3 * size, cell.width / 3.4))
                else:
                    canvas.text(value, cell.middle, size, colour, "center", cell.width - 4)

    return Part(24 + 36 * len(rows), draw, can_shrink=True)


def links(canvas: Canvas, shown: list[Link], width: float) -> Part | None:
    if not shown:
        return None
    width, size, margin = min(width, COLUMN_WIDTH), 14 if canvas.is_narrow else 16, 10
    lines: list[tuple[str, str]] = []
    for link in shown:
        lines += [(link["label"], canvas.palette.dim)] if link["label"] else []
        # A long word is cut by the widths of its single letters, which add up to too little.
        wrapped = canvas.lines(link["address"], 0.93 * width - 2 * margin, size)
        text = list(islice(wrapped, MOST_LINK_LINES + 1))
        if len(text) > MOST_LINK_LINES:
            text[-2:] = [text[-2][:-3] + "..."]
        lines += [(line, theme.TEXT) for line in text]

    def draw(box: Box) -> None:
        box = box.narrowed(width)
        canvas.rounded_rect(box, canvas.palette.backdrop, canvas.palette.button_lit)
        places = box.inset(margin).grid(1, max(1, len(lines)), 0)
        for (line, colour), place in zip(lines, places, strict=False):
            _draw_line_with_stars(canvas, place, line, size, colour)

    return Part(len(lines) * size * LINE_SPACING + 2 * margin, draw)


def _draw_line_with_stars(canvas: Canvas, box: Box, line: str, size: float, colour: str) -> None:
    """The font has no stars, so sprites stand in for them."""
    pieces = [piece for piece in re.split(f"([{FULL_STAR}{EMPTY_STAR}])", line) if piece]
    tints = {FULL_STAR: None, EMPTY_STAR: canvas.palette.faint}
    widths = [size if piece in tints else canvas.measure(piece, size) for piece in pieces]
    squeeze = min(1, box.width / max(1, sum(widths)))
    rest = box.narrowed(squeeze * sum(widths))
    for piece, width in zip(pieces, widths, strict=True):
        place, rest = rest.split_left(squeeze * width, 0)
        if piece in tints:
            canvas.sprite("star", *place.middle, size, tints[piece])
        else:
            canvas.text(piece, place.middle, size, colour, "center", place.width)
