"""Boards as pixels. It needs no display, and importing it loads pygame without its banner."""

import base64
import io
import os
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame as pygame  # The alias tells type checkers that others import it from here.

from robochase import Game
from robochase._display import layout
from robochase._display.layout import FLOOR
from robochase._display.margin import Margin
from robochase._display.marks import NIGHT, Label
from robochase._display.subjects import subject_of
from robochase._display.subjects.base import Subject
from robochase.art import sprite_svg

if TYPE_CHECKING:
    from PIL.Image import Image

    from robochase._maker.game import GridGame

DEFAULT_SPACE = (1024, 544)
# Small text is spaced unevenly, so it is drawn large and then shrunk.
OVERSAMPLING = 3
PIXELS_PER_BATCH = 4 * 10**9
# A path with this many characters takes about twice as long to draw as a short one.
CHARACTERS_PER_SHAPE = 2000
IMAGE_FILE = re.compile(r'<image [^>]*"data:image/(?P<kind>png|svg)[^,]*,(?P<data>[^"]*)"/>')


def board_surface(game: "Game | GridGame", cell_pixels: int | None = None) -> pygame.Surface:
    """Return a new picture of the board and its fence."""
    subject = subject_of(game)
    side = layout.fitting_cell(subject, *DEFAULT_SPACE) if cell_pixels is None else cell_pixels
    surface = _whole_ground(subject.width, subject.height, side).copy()
    _draw_pieces(surface, subject, side)
    return surface


def board_in_field(game: "Game | GridGame", field: layout.Field) -> pygame.Surface:
    """Draw the board in the corner of a picture that has room for any board as large as `field`."""
    surface = pygame.Surface(layout.fitting_pixels(field, *DEFAULT_SPACE))
    surface.fill(NIGHT)
    surface.blit(board_surface(game, layout.fitting_cell(field, *DEFAULT_SPACE)), (0, 0))
    return surface


def marked_board(
    subject: Subject, under: str, over: str, labels: Sequence[Label], pixels: tuple[int, int]
) -> pygame.Surface:
    """Draw the board at any size, with shapes under and over its pieces as `marks` makes them."""
    columns, rows = subject.width + 2, subject.height + 2
    side = max(-(-pixels[0] // columns), -(-pixels[1] // rows))
    surface = ground((subject.width, subject.height), pygame.Rect(-1, -1, columns, rows), side)
    svg_tag = (
        f'<svg width="{columns * side}" height="{rows * side}" '
        f'viewBox="-100 -100 {100 * columns} {100 * rows}">'
    )
    _draw_shapes(surface, svg_tag, under)
    _draw_pieces(surface, subject, side)
    _draw_shapes(surface, svg_tag, over)
    _draw_labels(surface, labels, side / 100, corner=100 + 100j)
    return pygame.transform.smoothscale(surface, pixels)


def with_margin(board: pygame.Surface, margin: Margin) -> pygame.Surface:
    surface = pygame.Surface(margin.size)
    surface.fill(NIGHT)
    surface.blit(board, margin.corner)
    for box in margin.boxes:
        surface.fill(box.colour, box[:4])
    _draw_labels(surface, margin.labels, 1, corner=0)
    return surface


def as_image(surface: pygame.Surface) -> "Image":
    """Convert a surface for Pillow, which writes a file in pieces and so notices Ctrl-C."""
    from PIL import Image  # This is late so that the window does not load Pillow.

    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def ground(field: tuple[int, int], cells: pygame.Rect, side: int) -> pygame.Surface:
    """Draw the floor and the fence on some `cells` of a field. The fence begins at (-1, -1)."""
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


def rasterise(svg: str) -> pygame.Surface:
    """Turn SVG into pixels. pygame cannot draw text, a pattern or `<use>`."""
    picture = pygame.image.load(io.BytesIO(svg.encode()), "picture.svg")
    return picture.convert_alpha() if pygame.display.get_surface() else picture


def rasterise_square(shapes: str, side: int) -> pygame.Surface:
    """Draw `shapes` that lie on a square of 100 units. They may instead be an author's file."""
    file = IMAGE_FILE.fullmatch(shapes)
    if not file:
        return rasterise(
            f'<svg width="{side}" height="{side}" viewBox="0 0 100 100">{shapes}</svg>'
        )
    try:
        image = pygame.image.load(io.BytesIO(base64.b64decode(file["data"])), f".{file['kind']}")
    except pygame.error:
        return rasterise(sprite_svg("wreck", side))
    # Scaling needs 32 bits to a pixel, and converting to those would need a display.
    full_colour = pygame.Surface(image.get_size(), pygame.SRCALPHA)
    full_colour.blit(image, (0, 0))
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    place = image.get_rect().fit(square.get_rect())
    # Pixel art should stay sharp as it grows.
    scale = (
        pygame.transform.scale if place.width > image.get_width() else pygame.transform.smoothscale
    )
    square.blit(scale(full_colour, place.size), place)
    return square


def oversized_font(pixels: float) -> pygame.font.Font:
    # pygame's own font is the same everywhere. It draws about 0.69 times the size asked for.
    return pygame.font.Font(None, max(8, round(pixels * OVERSAMPLING / 0.6875)))


def shrunken_text(font: pygame.font.Font, text: str, colour: str) -> pygame.Surface:
    large = font.render(text or " ", True, colour)
    return pygame.transform.smoothscale_by(large, 1 / OVERSAMPLING)


def _draw_shapes(surface: pygame.Surface, svg_tag: str, shapes: str) -> None:
    """Draw the shapes in batches, since Ctrl-C cannot interrupt pygame in the middle of one.

    Each shape takes time in proportion to the whole picture's area.
    """
    most, batch, cost = PIXELS_PER_BATCH / (surface.get_width() * surface.get_height()), "", 0.0
    for shape, following in pairwise([*re.findall("<[^>]*>", shapes), ""]):
        batch, cost = batch + shape, cost + 1 + len(shape) / CHARACTERS_PER_SHAPE
        if cost > most or not following:
            surface.blit(rasterise(f"{svg_tag}{batch}</svg>"), (0, 0))
            batch, cost = "", 0


def _draw_pieces(surface: pygame.Surface, subject: Subject, side: int) -> None:
    for name, (x, y) in subject.sprites:
        shapes = subject.own_sprites.get(name)
        sprite = _sprite(name, side) if shapes is None else _own_sprite(shapes, side)
        surface.blit(sprite, ((x + 1) * side, (y + 1) * side))


def _draw_labels(
    surface: pygame.Surface, labels: Sequence[Label], scale: float, corner: complex
) -> None:
    pygame.font.init()
    heights = {label.height for label in labels}
    fonts = {height: oversized_font(height * scale) for height in heights}
    for text, place, height, colour in labels:
        picture = shrunken_text(fonts[height], text, colour)
        centre = (place + corner) * scale
        surface.blit(picture, picture.get_rect(center=(round(centre.real), round(centre.imag))))


@lru_cache(maxsize=32)
def _sprite(name: str, side: int) -> pygame.Surface:
    return rasterise(sprite_svg(name, side))


@lru_cache(maxsize=128)
def _own_sprite(shapes: str, side: int) -> pygame.Surface:
    return rasterise_square(shapes, side)


@lru_cache(maxsize=4)
def _whole_ground(width: int, height: int, side: int) -> pygame.Surface:
    return ground((width, height), pygame.Rect(-1, -1, width + 2, height + 2), side)
