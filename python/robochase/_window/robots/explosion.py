"""The explosion of a crash, and the cheer for a chain of crashes."""

import random

import pygame

from robochase._window import pictures, theme

EXPLOSION_SECONDS = 0.55
CHEER_SECONDS = 1.1


def draw_explosion(
    surface: pygame.Surface, centre: pygame.Vector2, side: int, progress: float, seed: int
) -> None:
    """Draw a flash, a ring and flying scrap. `progress` runs from 0 to 1."""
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


def draw_cheer(
    surface: pygame.Surface, centre: pygame.Vector2, side: int, progress: float, text: str
) -> None:
    """Draw words that rise from `centre` and fade."""
    size = max(26, round(side * 0.7))
    ink, shadow = (pictures.words(text, size, it).copy() for it in (theme.GOLD, theme.NIGHT))
    place = ink.get_rect(center=centre - (0, size * (0.6 + progress))).clamp(surface.get_clip())
    for picture, offset in ((shadow, 2), (ink, 0)):
        picture.set_alpha(round(255 * (1 - progress**4)))
        surface.blit(picture, place.move(offset, offset))
