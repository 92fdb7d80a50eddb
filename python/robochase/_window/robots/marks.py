"""Marks and explosions drawn over the board's cells."""

import math
import random

import pygame

from robochase._window import pictures, theme

EXPLOSION_SECONDS = 0.55
CHEER_SECONDS = 1.1

DANGER = (
    f'<rect x="3" y="3" width="94" height="94" rx="10" fill="{theme.RED}" opacity=".17"/>'
    f'<path d="M14 50L50 14M14 86L86 14M50 86L86 50" stroke="{theme.RED}" stroke-width="5" '
    'stroke-linecap="round" opacity=".4"/>'
)
KILLER = (
    f'<circle cx="50" cy="50" r="46" fill="{theme.RED}" fill-opacity=".16" stroke="{theme.RED}" '
    'stroke-width="4"/>'
)
RING = (
    f'<circle cx="50" cy="50" r="44" fill="none" stroke="{theme.GREEN}" stroke-width="4" '
    'opacity=".7"/>'
)
HALO = "".join(
    f'<circle cx="50" cy="50" r="{radius}" fill="{theme.GREEN}" opacity=".022"/>'
    for radius in range(14, 50, 3)
)


def arrow(dx: int, dy: int, colour: str) -> str:
    """A framed cell with an arrow that points along `(dx, dy)`."""
    return (
        f'<rect x="5" y="5" width="90" height="90" rx="16" fill="{colour}" fill-opacity=".2" '
        f'stroke="{colour}" stroke-width="6"/>'
        f'<path transform="rotate({math.degrees(math.atan2(dy, dx))} 50 50)" fill="none" '
        f'd="M27 50h44M53 31l19 19-19 19" stroke="{colour}" stroke-width="10" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def explosion(
    surface: pygame.Surface, centre: pygame.Vector2, side: int, progress: float, seed: int
) -> None:
    """A flash, a ring and flying scrap. `progress` runs from 0 to 1."""
    spread, fade = 1 - (1 - progress) ** 3, 1 - progress
    ring = pictures.shape(
        f'<circle cx="50" cy="50" r="46" fill="{theme.GOLD}" fill-opacity=".3" '
        'stroke="#fff3c4" stroke-width="5"/>',
        round(side * (0.8 + 0.2 * round(8 * spread))),
    )
    ring.set_alpha(round(255 * fade**2))
    surface.blit(ring, ring.get_rect(center=centre))
    if progress < 0.3:
        pygame.draw.circle(surface, "#fffbe8", centre, side * 0.6 * (1 - progress / 0.3))
    scatter = random.Random(seed)
    for colour in (theme.RED, theme.GOLD, "#c3cae0") * 5:
        flight = pygame.Vector2(side * scatter.uniform(0.6, 1.7), 0).rotate(scatter.uniform(0, 360))
        corner = flight.normalize().rotate(500 * progress) * side * 0.17 * fade
        middle = centre + flight * spread
        pygame.draw.polygon(surface, colour, [middle + corner.rotate(a) for a in (0, 130, 220)])


def cheer(
    surface: pygame.Surface, centre: pygame.Vector2, side: int, progress: float, text: str
) -> None:
    """Words that rise from `centre` and fade."""
    size = max(26, round(side * 0.7))
    ink, shadow = (pictures.words(text, size, it).copy() for it in (theme.GOLD, theme.NIGHT))
    place = ink.get_rect(center=centre - (0, size * (0.6 + progress))).clamp(surface.get_clip())
    for picture, offset in ((shadow, 2), (ink, 0)):
        picture.set_alpha(round(255 * (1 - progress**4)))
        surface.blit(picture, place.move(offset, offset))
