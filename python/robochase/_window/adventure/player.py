"""Health, mana, stats, and what the player has."""

from collections.abc import Iterator

import pygame

from robochase._adventure.log import Scroll
from robochase._adventure.match import AdventureMatch
from robochase._window import theme
from robochase._window.adventure.prose import GUTTER, draw_prose
from robochase._window.canvas import Box, Canvas

SIZE, GAUGE = 15, 32


class PlayerPanel:
    def __init__(self, match: AdventureMatch) -> None:
        self.scroll = Scroll()
        self.area = pygame.Rect(0, 0, 0, 0)
        """Where it was last drawn."""
        self._match = match

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        self.area, gauges = canvas.rect(box), self._match.gauges
        top, rest = box.inset(14).split_down(GAUGE, 10)
        places = top.grid(max(1, len(gauges)), 1, 16)
        for gauge, place, colour in zip(gauges, places, (theme.GREEN, theme.BLUE), strict=False):
            _draw_gauge(canvas, place, *gauge, colour)
        lines = (
            (line, colour)
            for text, colour in self._paragraphs()
            for line in canvas.lines(text, rest.width - GUTTER, SIZE)
        )
        draw_prose(canvas, rest, lines, SIZE, self.scroll)

    def _paragraphs(self) -> Iterator[tuple[str, str]]:
        # First, as they have no heading, and would seem to belong under another's.
        stats = self._match.game.stats.items()
        yield ", ".join(f"{name} {value}" for name, value in stats), theme.DIM
        for label, names in self._match.belongings:
            yield label, theme.BLUE
            yield ", ".join(names) or "-", theme.TEXT


def _draw_gauge(canvas: Canvas, box: Box, label: str, value: int, most: int, colour: str) -> None:
    x, y, width, height = box
    canvas.text(label, (x, y + 9), SIZE, theme.DIM, fit=width / 2)
    canvas.text(f"{value}/{most}", (x + width, y + 9), 17, theme.TEXT, "midright", width / 2)
    bar = Box(x, y + height - 8, width, 7)
    canvas.fill(bar, theme.BUTTON)
    filled = bar._replace(width=width * min(max(value / most, 0), 1))
    canvas.fill(filled, theme.RED if 4 * value <= most else colour)
