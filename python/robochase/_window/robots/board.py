"""The board on screen, and its animation."""

import time
from collections.abc import Iterable, Mapping

import pygame
from pygame import Vector2

from robochase._display.raster import ground
from robochase._protocol import Board, Cell, Mark, Stage
from robochase._window import pictures
from robochase._window.robots import marks

# Cells never get smaller than this share of the view; a larger board scrolls instead.
MAX_CELLS_IN_VIEW = 72
SPARKS_PER_SECOND = 14


class BoardView:
    def __init__(self, board: Board) -> None:
        self.resting = board
        self.side = 1
        """The size of a cell in pixels, as last drawn."""
        self.rect = pygame.Rect(0, 0, 0, 0)
        self._origin = Vector2()
        self._stages: list[tuple[float, Stage]] = []
        self._explosions: list[tuple[float, Cell]] = []
        self._cheers: list[tuple[float, Stage]] = []
        self._settles_at = 0.0
        self._ground: tuple[object, pygame.Surface] | None = None

    def show(self, board: Board, stages: Iterable[Stage] = ()) -> None:
        """Play `stages` and then rest on `board`. Any slide under way is cut short."""
        now = start = time.monotonic()
        self.resting, self._stages, self._cheers = board, [], []
        self._explosions = [
            (min(at, now), cell)
            for at, cell in self._explosions
            if at + marks.EXPLOSION_SECONDS > now
        ]
        for stage in stages:
            self._stages.append((start, stage))
            start += stage["ms"] / 1000
            self._explosions += [(start, cell) for cell in stage["crashes"]]
            if stage["cheer"]:
                self._cheers.append((start, stage))
        if self._stages and board["status"] == "lost":
            self._explosions.append((start, board["player"]))
        self._settles_at = start

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._settles_at

    @property
    def is_moving(self) -> bool:
        lingers = marks.CHEER_SECONDS if self._cheers else marks.EXPLOSION_SECONDS
        return time.monotonic() < self._settles_at + lingers

    def centre(self, cell: Cell | Vector2) -> Vector2:
        """The middle of a cell, in pixels."""
        return self._origin + (Vector2(cell) + Vector2(0.5)) * self.side

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        x, y = (Vector2(pixel) - self._origin) // self.side
        return (int(x), int(y)) if self.rect.collidepoint(pixel) else None

    def draw(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        under: Mapping[Cell, str],
        over: list[Mark],
    ) -> None:
        """Draw inside `area`, with SVG marks `under` and `over` the pieces once they are still."""
        now = time.monotonic()
        stage, progress = self._stage_at(now)
        board = stage["board"]
        player = Vector2(board["player"]).lerp(stage["player_to"], progress)
        self._frame(area, board)
        surface.set_clip(self.rect)
        surface.blit(self._ground_picture(board), self.rect)
        if not self.is_sliding:
            for cell, shapes in under.items():
                self._put(surface, pictures.shape(shapes, self.side), cell)
        glow = marks.KILLER if board["status"] == "lost" else marks.HALO
        self._put(surface, pictures.shape(glow, round(self.side * 2.4)), player)
        self._draw_pieces(surface, board, progress, now)
        if board["width"] > 30 and board["status"] == "playing":  # Easy to lose on a large field.
            self._put(surface, pictures.shape(marks.RING, round(self.side * 2.2)), player)
        self._draw_player(surface, board["status"], player)
        for mark in [] if self.is_sliding else over:
            self._put(
                surface, pictures.shape(mark["shapes"], self.side * mark["span"]), mark["cell"]
            )
        self._draw_crashes(surface, now)
        surface.set_clip(None)

    def _draw_crashes(self, surface: pygame.Surface, now: float) -> None:
        for start, cell in self._explosions:
            if 0 <= (age := (now - start) / marks.EXPLOSION_SECONDS) < 1:
                marks.explosion(surface, self.centre(cell), self.side, age, hash(tuple(cell)))
        for start, stage in [cheer for cheer in self._cheers if cheer[0] <= now][-1:]:
            if (age := (now - start) / marks.CHEER_SECONDS) < 1:
                marks.cheer(
                    surface, self.centre(stage["crashes"][-1]), self.side, age, stage["cheer"]
                )

    def _stage_at(self, now: float) -> tuple[Stage, float]:
        for start, stage in self._stages:
            if now < start + stage["ms"] / 1000:
                linear = 1000 * max(0, now - start) / stage["ms"]
                return stage, linear * linear * (3 - 2 * linear)
        return {
            "board": self.resting,
            "player_to": self.resting["player"],
            "crashes": [],
            "cheer": "",
            "ms": 0,
        }, 0

    def _frame(self, area: pygame.Rect, board: Board) -> None:
        """Choose the size of a cell, and the part of the board to show."""
        columns, rows = board["width"] + 2, board["height"] + 2
        fitting = min(area.width // columns, area.height // rows, min(area.size) // 7)
        self.side = side = max(1, fitting, max(area.size) // MAX_CELLS_IN_VIEW)
        across, down = min(columns, area.width // side), min(rows, area.height // side)
        self.rect = pygame.Rect(0, 0, across * side, down * side)
        self.rect.center = area.center
        x, y = self.resting["player"]
        left = min(max(x + 1 - across // 2, 0), columns - across)
        top = min(max(y + 1 - down // 2, 0), rows - down)
        self._origin = Vector2(self.rect.topleft) + Vector2(1 - left, 1 - top) * side

    def _ground_picture(self, board: Board) -> pygame.Surface:
        """The floor and the fence, redrawn only when the framing changes."""
        side, corner = self.side, (Vector2(self.rect.topleft) - self._origin) / self.side
        key = (side, tuple(corner), self.rect.size, board["width"], board["height"])
        if self._ground is None or self._ground[0] != key:
            across, down = self.rect.width // side, self.rect.height // side
            cells = pygame.Rect(round(corner.x), round(corner.y), across, down)
            self._ground = key, ground((board["width"], board["height"]), cells, side)
        return self._ground[1]

    def _draw_pieces(
        self, surface: pygame.Surface, board: Board, progress: float, now: float
    ) -> None:
        flicker = int(now * SPARKS_PER_SECOND) if self.is_moving else 0
        for name, cell, to in board["pieces"]:
            place = Vector2(cell).lerp(to, progress)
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

    def _put(self, surface: pygame.Surface, picture: pygame.Surface, cell: Cell | Vector2) -> None:
        x, y = self.centre(cell) - Vector2(picture.get_size()) / 2
        surface.blit(picture, (round(x), round(y)))
