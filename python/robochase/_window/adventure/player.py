"""Health, mana, stats, and what the player has."""

from collections.abc import Iterator

import pygame

from robochase._host.scroll import Scroll
from robochase._protocol import AdventureScene, Figure
from robochase._window import theme
from robochase._window.adventure.prose import GUTTER, draw_prose
from robochase._window.canvas import Box, Canvas

SIZE, GAUGE = 15, 32


class PlayerPanel:
    def __init__(self) -> None:
        self.scroll = Scroll()
        self.area = pygame.Rect(0, 0, 0, 0)
        """This is where the panel was last drawn, so that the mouse wheel can find it."""

    def draw(self, canvas: Canvas, box: Box, gauges: list[Figure], scene: AdventureScene) -> None:
        canvas.rounded_rect(box)
        self.area = canvas.rect(box)
        top, rest = box.inset(14).split_top(GAUGE, 10)
        places = top.grid(max(1, len(gauges)), 1, 16)
        for gauge, place, colour in zip(gauges, places, (theme.GREEN, theme.BLUE), strict=False):
            canvas.gauge(place, gauge, SIZE, colour)
        lines = (
            (line, colour)
            for text, colour in _paragraphs(scene)
            for line in canvas.lines(text, rest.width - GUTTER, SIZE)
        )
        draw_prose(canvas, rest, lines, SIZE, self.scroll)


def _paragraphs(scene: AdventureScene) -> Iterator[tuple[str, str]]:
    # The stats come first, since they have no heading and would seem to belong to the one above.
    yield ", ".join(f"{name} {value}" for name, value in scene["stats"]), theme.DIM
    for label, names in scene["belongings"]:
        yield label, theme.BLUE
        yield ", ".join(names) or "-", theme.TEXT
