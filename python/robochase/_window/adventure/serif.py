"""The typeface of the story. pygame's own font is a bold one, which is tiring to read as prose."""

from functools import lru_cache
from pathlib import Path

import pygame

from robochase._display.raster import OVERSAMPLING, shrunken_text
from robochase._window import pictures
from robochase._window.canvas import Canvas

FILE = Path(__file__).parent / "literata" / "Literata-Regular.ttf"
# No font has this character, so it measures as the box that stands for any missing letter.
NO_LETTER = "\uffff"
# At this many pixels, no real letter has just the same measurements as that box.
PROBING_SIZE = 200


class Serif:
    """Measures and draws as a canvas does. It holds fonts, so it must not outlive the display."""

    def __init__(self) -> None:
        self._font = lru_cache(maxsize=8)(_open_font)
        self._width = lru_cache(maxsize=4096)(self._measure_in_pixels)
        self._picture = lru_cache(maxsize=256)(self._render)
        self._needs_usual_font = lru_cache(maxsize=1024)(self._is_only_in_usual_font)

    def can_draw(self, text: str) -> bool:
        """Returns False if pygame's font would show more of `text`, as it does for Kazakh."""
        return text.isascii() or not any(map(self._needs_usual_font, set(text)))

    def measure(self, canvas: Canvas, text: str, size: float) -> float:
        return self._width(text, canvas.pixels(size)) / canvas.scale

    def text(
        self, canvas: Canvas, text: str, at: tuple[float, float], size: float, colour: str
    ) -> None:
        canvas.place(self._picture(text, canvas.pixels(size), colour), *at, "midleft")

    def _measure_in_pixels(self, text: str, pixels: int) -> float:
        return self._font(pixels).size(text)[0] / OVERSAMPLING

    def _render(self, text: str, pixels: int, colour: str) -> pygame.Surface:
        # pygame refuses to draw text that has no width, such as a lone accent.
        return shrunken_text(self._font(pixels), text if self._width(text, pixels) else "", colour)

    def _is_only_in_usual_font(self, letter: str) -> bool:
        own, usual = self._font(PROBING_SIZE), pictures.font(PROBING_SIZE)
        return _has_letter(usual, letter) and not _has_letter(own, letter)


def _open_font(pixels: int) -> pygame.font.Font:
    return pygame.font.Font(FILE, max(8, pixels * OVERSAMPLING))


def _has_letter(font: pygame.font.Font, letter: str) -> bool:
    return font.metrics(letter) not in ([None], font.metrics(NO_LETTER))
