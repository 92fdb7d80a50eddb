"""Sprites, shapes and text, each drawn for the exact size wanted and then remembered."""

from functools import lru_cache

import pygame

from robochase._display.raster import (
    OVERSAMPLING,
    oversized_font,
    rasterise,
    rasterise_square,
    shrunken_text,
)
from robochase._window.glyphs import draw_glyph
from robochase.art import sprite_svg


@lru_cache(maxsize=96)
def sprite(name: str, side: int, tint: str | None = None) -> pygame.Surface:
    picture = rasterise(sprite_svg(name, max(1, side)))
    if tint:
        picture = pygame.transform.grayscale(picture)
        grey = picture.copy()
        for _ in range(2):  # Brighten it, so that the tint shows at full strength.
            picture.blit(grey, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=256)
def shape(shapes: str, side: int) -> pygame.Surface:
    """Draw SVG `shapes`, which lie on a square of 100 units, `side` pixels wide."""
    return rasterise_square(shapes, max(1, side))


@lru_cache(maxsize=2)
def drawing(shapes: str, view_box: tuple[float, ...], size: tuple[int, int]) -> pygame.Surface:
    """Draw the SVG `shapes` that lie in `view_box`, on a picture of this `size` in pixels."""
    return rasterise(
        f'<svg width="{max(1, size[0])}" height="{max(1, size[1])}" '
        f'viewBox="{" ".join(map(str, view_box))}">{shapes}</svg>'
    )


@lru_cache(maxsize=128)
def rounded_rect(
    size: tuple[int, int], radius: int, fill: str, outline: str | None, opacity: float = 1
) -> pygame.Surface:
    """Draw a rounded rectangle, with smoother corners than `pygame.draw` gives."""
    width, height = max(1, size[0]), max(1, size[1])
    line = max(1, radius // 4) if outline else 0
    return rasterise(
        f'<svg width="{width}" height="{height}"><rect x="{line / 2}" y="{line / 2}" '
        f'width="{width - line}" height="{height - line}" rx="{radius}" fill="{fill}" '
        f'fill-opacity="{opacity}" stroke="{outline or "none"}" stroke-width="{line}"/></svg>'
    )


@lru_cache(maxsize=32)
def font(pixels: int) -> pygame.font.Font:
    return oversized_font(pixels)


@lru_cache(maxsize=4096)
def text_width(text: str, pixels: int) -> float:
    return font(pixels).size(text)[0] / OVERSAMPLING


@lru_cache(maxsize=256)
def words(text: str, pixels: int, colour: str) -> pygame.Surface:
    # pygame refuses to draw text that has no width, such as a lone accent.
    return shrunken_text(font(pixels), text if text_width(text, pixels) else "", colour)


@lru_cache(maxsize=1024)
def glyph(symbol: str, cell: tuple[int, int], colour: str) -> pygame.Surface:
    return draw_glyph(symbol, cell, colour, font(round(cell[1] * 0.8)))


def forget() -> None:
    """Empty the caches, whose fonts and surfaces do not outlive the display."""
    for remembered in (sprite, shape, drawing, rounded_rect, font, text_width, words, glyph):
        remembered.cache_clear()
