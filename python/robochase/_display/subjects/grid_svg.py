"""A board with an author's sprites as SVG. It looks like the boards of src/robots/svg.rs."""

import hashlib
import html
import re

from robochase._display.layout import FLOOR
from robochase._display.marks import NIGHT
from robochase._display.subjects.base import Subject
from robochase.art import sprite_svg


def board_svg(subject: Subject, under: str, over: str, pixels: tuple[int, int]) -> str:
    sprites = subject.sprites
    shapes = {name: _shapes(subject, name) for name in sorted({name for name, _ in sprites})}
    ids = {name: _id_of(shapes[name]) for name in shapes}
    groups = {ids[name]: f'<g id="{ids[name]}">{shapes[name]}</g>' for name in shapes}
    fence = f'<rect width="100" height="100" fill="{NIGHT}"/>{_shapes(subject, "fence")}'
    floor = (
        f'<rect width="200" height="200" fill="{FLOOR[1]}"/>'
        f'<path d="M0 0h100v200h100V100H0z" fill="{FLOOR[0]}"/>'
    )
    uses = (f'<use href="#{ids[name]}" x="{100 * x}" y="{100 * y}"/>' for name, (x, y) in sprites)
    width, height = 100 * subject.width, 100 * subject.height
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{pixels[0]}" '
        f'height="{pixels[1]}" viewBox="-100 -100 {width + 200} {height + 200}">'
        f"<title>{html.escape(subject.title)}</title>"
        f"<defs>{''.join(groups.values())}{_pattern(fence, 100)}{_pattern(floor, 200)}</defs>"
        f'<rect x="-100" y="-100" width="{width + 200}" height="{height + 200}" '
        f'fill="url(#{_id_of(fence)})"/>'
        f'<rect width="{width}" height="{height}" fill="url(#{_id_of(floor)})"/>'
        f"{under}{''.join(uses)}{over}</svg>"
    )


def _shapes(subject: Subject, name: str) -> str:
    if name in subject.own_sprites:
        return subject.own_sprites[name]
    return re.sub("</?svg[^>]*>", "", sprite_svg(name, 100))


def _pattern(shapes: str, side: int) -> str:
    size = f'width="{side}" height="{side}" patternUnits="userSpaceOnUse"'
    return f'<pattern id="{_id_of(shapes)}" {size}>{shapes}</pattern>'


def _id_of(shapes: str) -> str:
    """All the pictures on a page share their ids, so an id must always mean the same shapes."""
    return f"robochase-s{hashlib.sha256(shapes.encode()).hexdigest()[:12]}"
