"""Characters on a grid whose cells are whole pixels, so that they are crisp at any size."""

from collections.abc import Iterable, Sequence

import pygame

from robochase import Sprite, Survival
from robochase._survival.palette import PALETTE
from robochase._survival.pictures import world_runs
from robochase._window import pictures
from robochase._window.canvas import Box, Canvas
from robochase.art import sprite_colour

WORLD_CELL_WIDTH = 12
EMBLEM = ("wolf_right", "pit", "player", "meat")


def draw_world(canvas: Canvas, box: Box, game: Survival) -> None:
    cell, rect = _cell(canvas, WORLD_CELL_WIDTH), canvas.rect(box)
    size = (rect.width // cell[0], rect.height // cell[1])
    _draw_cells(canvas, rect, cell, size, world_runs(game, *size))


def draw_rows(
    canvas: Canvas, box: Box, rows: Sequence[str], colour: str, cell_width: float
) -> None:
    """A small picture in the middle of `box`. `colour` is a letter of the palette."""
    runs = [(0, y, row, colour * len(row)) for y, row in enumerate(rows)]
    size = (max(map(len, rows)), len(rows))
    _draw_cells(canvas, canvas.rect(box), _cell(canvas, cell_width), size, runs)


def draw_emblem(canvas: Canvas, box: Box) -> None:
    for name, place in zip(EMBLEM, box.grid(len(EMBLEM), 1), strict=True):
        sprite = Sprite.named(name)
        rows = sprite.draw([" " * sprite.width] * 3, (0, 3 - sprite.height))
        draw_rows(canvas, place, rows, sprite_colour(name), 10)


def _cell(canvas: Canvas, width: float) -> tuple[int, int]:
    pixels = max(1, canvas.pixels(width))
    return pixels, 2 * pixels


def _draw_cells(
    canvas: Canvas,
    rect: pygame.Rect,
    cell: tuple[int, int],
    size: tuple[int, int],
    runs: Iterable[tuple[int, int, str, str]],
) -> None:
    left, top = rect.centerx - size[0] * cell[0] // 2, rect.centery - size[1] * cell[1] // 2
    for start, y, symbols, colours in runs:
        for x, (symbol, colour) in enumerate(zip(symbols, colours, strict=True), start):
            if symbol != " ":
                glyph = pictures.glyph(symbol, cell, PALETTE[colour])
                canvas.surface.blit(glyph, (left + x * cell[0], top + y * cell[1]))
