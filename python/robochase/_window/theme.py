"""Colours, and the sizes that layouts are designed for."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from robochase._protocol import Colours

DESIGN_SIZE = (1100, 760)
NARROW_DESIGN_SIZE = (400, 660)
# A window is narrow if its width is less than its height times this.
NARROW_ASPECT = 1.1

NIGHT = "#0b0f1e"
CARD = "#151b33"
BUTTON = "#263056"
BUTTON_LIT = "#36447a"
TEXT = "#eef1ff"
DIM = "#98a3cc"
GREY = "#8b90a3"
FAINT = "#59648f"
GREEN = "#34d99f"
GREEN_LIT = "#6cf0c0"
RED = "#ff4d63"
WARNING = "#ff9aa6"
GOLD = "#ffc933"
BLUE = "#5fb8ff"

# By a message's tone: the colour of its words, and of its block letters.
TONES = {"plain": TEXT, "good": GREEN_LIT, "warning": WARNING}
TINTS = {"plain": BLUE, "good": GREEN, "warning": RED}


def mix(colour: str, other: str, share: float) -> str:
    """Returns `colour` with this `share` of `other` stirred in."""
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


class Palette(NamedTuple):
    """The colours that change from one chapter to the next."""

    backdrop: str = NIGHT
    card: str = CARD
    button: str = BUTTON
    button_lit: str = BUTTON_LIT
    accent: str = BLUE
    dim: str = DIM
    faint: str = FAINT


PLAIN = Palette()


def palette_of(colours: Colours | None) -> Palette:
    if colours is None:
        return PLAIN
    return _palette(colours["backdrop"], colours["fill"], colours["accent"])


@lru_cache(maxsize=32)
def _palette(backdrop: str, fill: str, accent: str) -> Palette:
    return Palette(
        backdrop=backdrop,
        card=mix(backdrop, fill, 0.45),
        button=fill,
        button_lit=mix(fill, accent, 0.22),
        accent=accent,
        dim=mix(fill, TEXT, 0.66),
        faint=mix(fill, TEXT, 0.3),
    )
