"""A tile for each board of a chapter or of the editor's pack, with its picture."""

import math
from collections.abc import Callable
from dataclasses import replace

from robochase._protocol import Choice
from robochase._window import theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.parts import Part

WIDEST, NARROWEST = 250, 112


def board_tiles(
    canvas: Canvas, boards: list[Choice], button_of: Callable[[Choice], Button], width: float
) -> Part:
    gap, size = (6, 13) if canvas.is_narrow else (12, 17)
    words_height = 2.6 * size
    most_columns = min(len(boards), max(1, int((width + gap) // (NARROWEST + gap))))

    def tile_size(columns: int, height: float) -> tuple[float, float]:
        across = min(WIDEST, (width + gap) / columns - gap)
        down = (height + gap) / math.ceil(len(boards) / columns) - gap
        return across, min(across + words_height, down)

    def picture_side(columns: int, height: float) -> float:
        return tile_size(columns, height)[1] - words_height

    def draw(box: Box) -> None:
        columns = max(range(1, most_columns + 1), key=lambda it: picture_side(it, box.height))
        rows = math.ceil(len(boards) / columns)
        across, down = tile_size(columns, box.height)
        box = box._replace(height=rows * (down + gap) - gap)
        for number, line in enumerate(box.grid(1, rows, gap)):
            row = boards[number * columns :][:columns]
            tiles = line.narrowed(len(row) * (across + gap) - gap).grid(len(row), 1, gap)
            for board, tile in zip(row, tiles, strict=True):
                _draw_tile(canvas, tile, board, button_of(board), size)

    rows = math.ceil(len(boards) / min(most_columns, 2 if canvas.is_narrow else 3))
    return Part(rows * (WIDEST + words_height + gap) - gap, draw, can_shrink=True)


def _draw_tile(canvas: Canvas, box: Box, board: Choice, button: Button, size: float) -> None:
    palette = theme.palette_of(board["colours"]) if board["colours"] else canvas.palette
    quiet = replace(button, is_strong=False, is_on=bool(board["is_on"]))
    # The face is darker than a button's, so that the board's own floor stands out.
    dark = palette._replace(
        button=palette.card, button_lit=theme.mix(palette.card, palette.button, 0.5)
    )
    canvas.button_background(quiet, box, not button.is_dim, dark)
    inside = box.inset(0.5 * size)
    thumbnail, words = inside.split_top(inside.height - 2.6 * size - 4, 4)
    if button.picture:
        canvas.picture(button.picture, thumbnail)
    label, last_line = words.grid(1, 2, 0)
    name = canvas.shorten(button.label, 1.3 * label.width, size)
    colour = palette.faint if button.is_dim else theme.TEXT
    canvas.text(name, label.middle, size, colour, "center", label.width)
    stars_width = 0 if board["stars"] is None else 3.3 * size
    gap = 6 if board["note"] and stars_width else 0
    room = last_line.width - stars_width - gap
    note = canvas.shorten(board["note"], 1.3 * room, 13)
    note_width = min(canvas.measure(note, 13), room)
    stars, rest = last_line.narrowed(stars_width + gap + note_width).split_left(stars_width, gap)
    if board["stars"] is not None:
        canvas.stars(board["stars"], *stars.middle, size)
    canvas.text(note, rest.middle, 13, palette.dim, "center", note_width)
