"""Boards as pixels. It needs no display, and importing it loads pygame without its banner."""

import io
import os
from functools import lru_cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from robochase._core import Game, sprite_svg
from robochase._display import layout

__all__ = ["board_surface", "draw_pieces", "ground", "pygame", "rasterise"]

NIGHT = "#0b0f1e"
FLOOR = ("#181f39", "#141a30")
DEFAULT_SPACE = (1024, 544)


def board_surface(game: Game, cell_pixels: int | None = None) -> pygame.Surface:
    """A new picture of the board and its fence."""
    side = layout.fitting_cell(game, *DEFAULT_SPACE) if cell_pixels is None else cell_pixels
    surface = _whole_ground(game.width, game.height, side).copy()
    draw_pieces(surface, game, side)
    return surface


def ground(field: tuple[int, int], cells: pygame.Rect, side: int) -> pygame.Surface:
    """The floor and the fence on some `cells` of a field. The fence begins at (-1, -1)."""
    surface, fence = (
        pygame.Surface((cells.width * side, cells.height * side)),
        _sprite("fence", side),
    )
    surface.fill(NIGHT)
    for y in range(cells.top, cells.bottom):
        for x in range(cells.left, cells.right):
            tile = ((x - cells.left) * side, (y - cells.top) * side, side, side)
            if 0 <= x < field[0] and 0 <= y < field[1]:
                surface.fill(FLOOR[(x + y) % 2], tile)
            else:
                surface.blit(fence, tile)
    return surface


def draw_pieces(surface: pygame.Surface, game: Game, side: int) -> None:
    """Draw on a picture of the whole ground."""
    sparks = [("spark_a", cell) for cell in game.transformers]
    player = (layout.PLAYER_SPRITES[game.status], game.player)
    for name, (x, y) in (*layout.pieces(game), *sparks, player):
        surface.blit(_sprite(name, side), ((x + 1) * side, (y + 1) * side))


def rasterise(svg: str) -> pygame.Surface:
    """pygame reads flat shapes only: no text, pattern or `<use>`."""
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return picture.convert_alpha() if pygame.display.get_surface() else picture


@lru_cache(maxsize=32)
def _sprite(name: str, side: int) -> pygame.Surface:
    return rasterise(sprite_svg(name, side))


@lru_cache(maxsize=4)
def _whole_ground(width: int, height: int, side: int) -> pygame.Surface:
    return ground((width, height), pygame.Rect(-1, -1, width + 2, height + 2), side)
