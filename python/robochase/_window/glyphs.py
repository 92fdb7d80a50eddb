"""One character in one cell of a grid, from a font that was not made for grids."""

import pygame

from robochase._display.raster import rasterise, shrunken_text

# The characters that pictures are built of must meet their neighbours, so they are drawn
# as lines, in a cell of 10 by 20.
STROKES = {
    "/": "M9 1.5L1 18.5",
    "\\": "M1 1.5L9 18.5",
    "|": "M5 0V20",
    "_": "M0 19H10",
    "-": "M1 10H9",
    "=": "M1 7.5H9M1 12.5H9",
    "+": "M1 10H9M5 5V15",
    "[": "M8 2H3V18H8",
    "]": "M2 2H7V18H2",
    "(": "M8 2Q-1 10 8 18",
    ")": "M2 2Q11 10 2 18",
    "<": "M8.5 5L1.5 10L8.5 15",
    ">": "M1.5 5L8.5 10L1.5 15",
    "^": "M1.5 11L5 4L8.5 11",
    "*": "M5 6V14M1.5 8L8.5 12M8.5 8L1.5 12",
}


def draw_glyph(
    symbol: str, cell: tuple[int, int], colour: str, font: pygame.font.Font
) -> pygame.Surface:
    width, height = cell
    if path := STROKES.get(symbol):
        return rasterise(
            f'<svg width="{width}" height="{height}" viewBox="0 0 10 20"><path d="{path}" '
            f'fill="none" stroke="{colour}" stroke-width="1.7" stroke-linecap="round" '
            'stroke-linejoin="round"/></svg>'
        )
    # SDL's fonts may stop at the end of the basic plane.
    letter = shrunken_text(font, symbol if symbol <= "\uffff" else "?", colour)
    if letter.get_width() > width:
        letter = pygame.transform.smoothscale(letter, (width, letter.get_height()))
    picture = pygame.Surface(cell, pygame.SRCALPHA)
    picture.blit(letter, letter.get_rect(center=(width // 2, round(height * 0.56))))
    return picture
