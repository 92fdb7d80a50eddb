"""Health, mana, stats, and what the player has."""

from collections.abc import Iterator

import pygame

from robochase._protocol import AdventureScene, Figure
from robochase._window import theme
from robochase._window.adventure.prose import Paragraph, Prose, Style
from robochase._window.adventure.serif import Serif
from robochase._window.box import Box
from robochase._window.canvas import Canvas

GAUGE = 32
HEADING = Style(14, theme.DIM, space_above=6, is_serif=False)
NAMES, STATS = Style(15, theme.TEXT), Style(14, theme.DIM, space_above=8)


class PlayerPanel:
    def __init__(self, serif: Serif) -> None:
        self.prose = Prose(serif)
        self.area = pygame.Rect(0, 0, 0, 0)
        """This is where the panel was last drawn, so that the mouse wheel can find it."""

    def draw(self, canvas: Canvas, box: Box, gauges: list[Figure], scene: AdventureScene) -> None:
        canvas.rounded_rect(box)
        self.area = canvas.rect(box)
        rest = box.inset(14)
        if gauges:
            top, rest = rest.split_top(GAUGE, 10)
            places, colours = top.grid(len(gauges), 1, 16), (theme.GREEN, theme.BLUE)
            for gauge, place, colour in zip(gauges, places, colours, strict=False):
                canvas.gauge(place, gauge, 15, colour)
        self.prose.draw(canvas, rest, _paragraphs(scene))


def _paragraphs(scene: AdventureScene) -> Iterator[Paragraph]:
    for label, names in scene["belongings"]:
        yield Paragraph(label, HEADING)
        yield Paragraph(", ".join(names) or "\N{EM DASH}", NAMES)
    yield Paragraph(", ".join(f"{name} {value}" for name, value in scene["stats"]), STATS)
