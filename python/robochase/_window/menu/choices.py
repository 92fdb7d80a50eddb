"""A menu's choices, in each of the layouts that a view can ask for."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from robochase._protocol import Choice, Layout, View
from robochase._window import theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.menu.board_tiles import board_tiles
from robochase._window.menu.chapter_map import chapter_map
from robochase._window.parts import Part


class Grid(NamedTuple):
    columns: int
    width: float
    """The greatest width of one choice."""
    height: float


WIDE_GRIDS: dict[Layout, Grid] = {
    "list": Grid(1, 620, 52),
    "cards": Grid(3, 330, 116),
    "tiles": Grid(6, 165, 132),
    "weeks": Grid(7, 124, 104),
    "columns": Grid(3, 330, 50),
}
NARROW_GRIDS: dict[Layout, Grid] = {
    "list": Grid(1, 620, 50),
    "cards": Grid(2, 330, 116),
    "tiles": Grid(4, 165, 96),
    "weeks": Grid(7, 90, 76),
    "columns": Grid(2, 330, 48),
}
ONE_WEEK = Grid(7, 80, 84)


def choice_grid(
    canvas: Canvas, view: View, button_of: Callable[[Choice], Button], width: float
) -> Part | None:
    choices, layout = view["choices"], view["layout"]
    if not choices:
        return None
    if layout == "map":
        return chapter_map(canvas, choices, button_of, width)
    if layout == "boards":
        return board_tiles(canvas, choices, button_of, width)
    grid = (NARROW_GRIDS if canvas.is_narrow else WIDE_GRIDS)[layout]
    if layout == "weeks" and len(choices) <= ONE_WEEK.columns:
        grid = ONE_WEEK
    columns, height, gap = grid.columns, grid.height, 6 if canvas.is_narrow else 10
    rows = math.ceil(len(choices) / columns)

    def draw(box: Box) -> None:
        box = box.narrowed(min(width, columns * (grid.width + gap) - gap))
        for choice, place in zip(choices, box.grid(columns, rows, gap), strict=False):
            button = replace(button_of(choice), note=choice["note"] or choice["key"])
            button = replace(button, is_in_list=len(choices) > 1)
            DRAW_CHOICE[layout](canvas, place, choice, button)

    return Part(rows * (height + gap) - gap, draw, can_shrink=True)


def _draw_line(canvas: Canvas, box: Box, choice: Choice, button: Button) -> None:
    canvas.button(button, box, is_live=not choice["is_disabled"])


def _draw_background(canvas: Canvas, box: Box, choice: Choice, button: Button) -> str:
    """Draws the face of a large choice, and returns the colour for its words."""
    palette = theme.palette_of(choice["colours"]) if choice["colours"] else canvas.palette
    quiet = replace(button, is_strong=False)
    canvas.button_background(quiet, box, not choice["is_disabled"], palette)
    return palette.faint if button.is_dim else theme.TEXT


def _draw_card(canvas: Canvas, box: Box, choice: Choice, button: Button) -> None:
    colour = _draw_background(canvas, box, choice, button)
    margin, size = (8, 16) if canvas.is_narrow else (16, 21)
    label, note = box.inset(margin).split_top(size, size / 3)
    shown = canvas.shorten(button.label, 1.3 * label.width, size)
    canvas.text(shown, (label.x, label.middle[1]), size, colour, fit=label.width)
    note = note._replace(height=note.height + margin / 2)
    canvas.paragraph(button.note, note, 13 if canvas.is_narrow else 15, canvas.palette.dim)


def _draw_tile(canvas: Canvas, box: Box, choice: Choice, button: Button) -> None:
    colour = _draw_background(canvas, box, choice, button)
    x, room = box.middle[0], box.width - 8
    size = min(30, 0.26 * box.height, 0.3 * box.width)
    top = box.y + (0.12 * box.height if choice["stars"] is None else 0)
    canvas.text(button.label, (x, top + 0.25 * box.height), size, colour, "center", room)
    at = (x, top + 0.53 * box.height)
    canvas.text(button.note, at, 13 if canvas.is_narrow else 15, colour, "center", room)
    if choice["stars"] is not None:
        side = min(24, room / 3.6, 0.26 * box.height)
        canvas.stars(choice["stars"], x, box.y + 0.8 * box.height, side)


DRAW_CHOICE: dict[Layout, Callable[[Canvas, Box, Choice, Button], None]] = {
    "list": _draw_line,
    "columns": _draw_line,
    "cards": _draw_card,
    "tiles": _draw_tile,
    "weeks": _draw_tile,
}
