"""The confetti that greets an ending."""

import math
import random
import time

import pygame

from robochase._protocol import View
from robochase._window import theme
from robochase._window.canvas import Canvas

SECONDS = 2.8
# There is one piece for each stretch of the window's width that is this long.
SPACING = 8
COLOURS = (theme.GOLD, theme.GREEN, theme.RED, theme.BLUE, theme.TEXT)


class Confetti:
    def __init__(self) -> None:
        self._began = -math.inf
        self._greeted: tuple[str, ...] | None = None

    @property
    def is_falling(self) -> bool:
        return time.monotonic() < self._began + SECONDS

    def update(self, view: View) -> None:
        """Starts at an ending, but not when the player comes back to it from a menu."""
        ending = view["screen"], view["title"], view["subtitle"]
        if not view["celebrates"]:
            self._began = -math.inf
            if view["screen"] == "playing":
                self._greeted = None
        elif ending != self._greeted:
            self._began, self._greeted = time.monotonic(), ending

    def draw(self, canvas: Canvas) -> None:
        if not self.is_falling:
            return
        progress = (time.monotonic() - self._began) / SECONDS
        # The same seed at every frame gives each piece a steady course.
        scatter = random.Random(0)
        for number in range(int(canvas.width / SPACING)):
            across, delay, speed, phase = (scatter.random() for _ in range(4))
            fallen = progress * (1.6 + 0.7 * speed) - 0.55 * delay - 0.02
            turn = math.tau * (phase + progress * (2 + 3 * speed))
            middle = pygame.Vector2(across * canvas.width + 16 * math.sin(turn), 0)
            middle.y = fallen * canvas.height
            along = pygame.Vector2(6, 0).rotate_rad(turn / 2)
            aside = along.rotate(90) * 0.6 * math.cos(turn)
            corners = (along + aside, along - aside, -along - aside, aside - along)
            pygame.draw.polygon(
                canvas.surface,
                COLOURS[number % len(COLOURS)],
                [(middle + corner) * canvas.scale for corner in corners],
            )
