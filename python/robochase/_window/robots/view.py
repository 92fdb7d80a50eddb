"""The board on screen, and its animation."""

import math
import time
from collections.abc import Iterable, Mapping

import pygame
from pygame import Vector2

from robochase import DIRECTIONS
from robochase._display.raster import ground
from robochase._window import pictures
from robochase._window.robots import marks
from robochase._window.robots.scene import Beat, Position, Scene

# Cells never get smaller than this share of the view; a larger board scrolls instead.
MAX_CELLS_IN_VIEW = 72
SPARKS_PER_SECOND = 14
ACTION_OF_STEP = {step: name for name, step in DIRECTIONS.items()}


class BoardView:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.side = 1
        """The size of a cell in pixels, as last drawn."""
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._origin = Vector2()
        self._beats: list[tuple[float, Beat]] = []
        self._explosions: list[tuple[float, Position]] = []
        self._settles_at = 0.0
        self._ground: tuple[object, pygame.Surface] | None = None

    def show(self, scene: Scene, beats: Iterable[Beat] = ()) -> None:
        """Play `beats` and then rest on `scene`. Any slide under way is cut short."""
        now = start = time.monotonic()
        self.scene, self._beats = scene, []
        self._explosions = [
            (min(at, now), cell)
            for at, cell in self._explosions
            if at + marks.EXPLOSION_SECONDS > now
        ]
        for beat in beats:
            self._beats.append((start, beat))
            start += beat.seconds
            self._explosions += [(start, cell) for cell in beat.crashes]
        if self._beats and scene.status == "lost":
            self._explosions.append((start, scene.player))
        self._settles_at = start

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._settles_at

    @property
    def is_moving(self) -> bool:
        return time.monotonic() < self._settles_at + marks.EXPLOSION_SECONDS

    def centre(self, cell: Position | Vector2) -> Vector2:
        """The middle of a cell, in pixels."""
        return self._origin + (Vector2(cell) + Vector2(0.5)) * self.side

    def step_toward(self, pixel: tuple[int, int]) -> Position | None:
        """The step from the player that best points at a pixel of the board."""
        if not self.rect.collidepoint(pixel):
            return None
        dx, dy = (Vector2(pixel) - self.centre(self.scene.player)) / self.side
        if max(abs(dx), abs(dy)) < 1.5:
            return round(dx), round(dy)
        angle = round(math.atan2(dy, dx) / (math.pi / 4)) * math.pi / 4
        return round(math.cos(angle)), round(math.sin(angle))

    def action_toward(self, pixel: tuple[int, int]) -> str | None:
        step = self.step_toward(pixel)
        return None if step is None else ACTION_OF_STEP.get(step, "stay")

    def draw(
        self, surface: pygame.Surface, area: pygame.Rect, cell_marks: Mapping[Position, str]
    ) -> None:
        """Draw inside `area`, with SVG `cell_marks` under the pieces once they are still."""
        now = time.monotonic()
        beat, progress = self._beat_at(now)
        scene = beat.scene
        player = Vector2(scene.player).lerp(beat.player_to or scene.player, progress)
        self._frame(area, scene)
        surface.set_clip(self.rect)
        surface.blit(self._ground_picture(scene), self.rect)
        if not self.is_sliding:
            for cell, mark in cell_marks.items():
                self._put(surface, pictures.shape(mark, self.side), cell)
        glow = marks.KILLER if scene.status == "lost" else marks.HALO
        self._put(surface, pictures.shape(glow, round(self.side * 2.4)), player)
        self._draw_pieces(surface, beat, progress, now)
        if scene.width > 30 and scene.status == "playing":  # Easy to lose on a large field.
            self._put(surface, pictures.shape(marks.RING, round(self.side * 2.2)), player)
        self._draw_player(surface, scene.status, player)
        for start, cell in self._explosions:
            if 0 <= (age := (now - start) / marks.EXPLOSION_SECONDS) < 1:
                marks.explosion(surface, self.centre(cell), self.side, age, hash(cell))
        surface.set_clip(None)

    def _beat_at(self, now: float) -> tuple[Beat, float]:
        for start, beat in self._beats:
            if now < start + beat.seconds:
                linear = max(0, now - start) / beat.seconds
                return beat, linear * linear * (3 - 2 * linear)
        return Beat(self.scene, {}, 0), 0

    def _frame(self, area: pygame.Rect, scene: Scene) -> None:
        """Choose the size of a cell, and the part of the board to show."""
        columns, rows = scene.width + 2, scene.height + 2
        fitting = min(area.width // columns, area.height // rows, min(area.size) // 7)
        self.side = side = max(1, fitting, max(area.size) // MAX_CELLS_IN_VIEW)
        across, down = min(columns, area.width // side), min(rows, area.height // side)
        self.rect = pygame.Rect(0, 0, across * side, down * side)
        self.rect.center = area.center
        x, y = self.scene.player
        left = min(max(x + 1 - across // 2, 0), columns - across)
        top = min(max(y + 1 - down // 2, 0), rows - down)
        self._origin = Vector2(self.rect.topleft) + Vector2(1 - left, 1 - top) * side

    def _ground_picture(self, scene: Scene) -> pygame.Surface:
        """The floor and the fence, redrawn only when the framing changes."""
        side, corner = self.side, (Vector2(self.rect.topleft) - self._origin) / self.side
        key = (side, tuple(corner), self.rect.size, scene.width, scene.height)
        if self._ground is None or self._ground[0] != key:
            across, down = self.rect.width // side, self.rect.height // side
            cells = pygame.Rect(round(corner.x), round(corner.y), across, down)
            self._ground = key, ground((scene.width, scene.height), cells, side)
        return self._ground[1]

    def _draw_pieces(
        self, surface: pygame.Surface, beat: Beat, progress: float, now: float
    ) -> None:
        flicker = int(now * SPARKS_PER_SECOND) if self.is_moving else 0
        # Sliding pieces go last, to pass over the others.
        for cell, name in sorted(
            beat.scene.pieces.items(), key=lambda item: item[0] in beat.slides
        ):
            place = Vector2(cell).lerp(beat.slides.get(cell, cell), progress)
            self._put(surface, pictures.sprite(name, self.side), place)
            if name == "transformer":
                spark = ("spark_a", "spark_b")[(flicker + sum(cell)) % 2]
                self._put(surface, pictures.sprite(spark, self.side), place)

    def _draw_player(self, surface: pygame.Surface, status: str, place: Vector2) -> None:
        if status == "lost":  # Lying low, so that the killer shows above.
            self._put(surface, pictures.sprite("player_lost", self.side), place + Vector2(0, 0.3))
        else:
            name = "player_won" if status == "won" else "player"
            self._put(surface, pictures.sprite(name, self.side), place)

    def _put(
        self, surface: pygame.Surface, picture: pygame.Surface, cell: Position | Vector2
    ) -> None:
        x, y = self.centre(cell) - Vector2(picture.get_size()) / 2
        surface.blit(picture, (round(x), round(y)))
