"""The board on screen, and its animation."""

import time
from collections.abc import Iterable

import pygame
from pygame import Vector2

from robochase._protocol import Board, Cell, Floor, Layer, Mark, OwnSprite, RobotsScene, Stage
from robochase._window import pictures, theme
from robochase._window.robots.explosion import (
    CHEER_SECONDS,
    EXPLOSION_SECONDS,
    draw_cheer,
    draw_explosion,
)
from robochase._window.robots.ground import draw_ground, fence_width

# A board with more cells than this along the view's longer side scrolls instead of shrinking.
MAX_CELLS_IN_VIEW = 72
# A tiny board's cells are no larger than if it had this many along the view's shorter side.
MIN_CELLS_IN_VIEW = 5
SPARKS_PER_SECOND = 14


class BoardView:
    def __init__(self, board: Board) -> None:
        self.resting_board = board
        self.side = 1
        """The size of a cell in pixels, as last drawn."""
        self.rect = pygame.Rect(0, 0, 0, 0)
        """The field and its fence in pixels, as last drawn."""
        self._cells = pygame.Rect(0, 0, 0, 0)
        """The cells that are in view."""
        self._origin = Vector2()
        self._stages: list[tuple[float, Stage]] = []
        self._explosions: list[tuple[float, Cell]] = []
        self._cheers: list[tuple[float, Stage]] = []
        self._settles_at = 0.0
        self._ground: tuple[object, pygame.Surface] | None = None

    def show(self, board: Board, stages: Iterable[Stage] = ()) -> None:
        """Play `stages` and then rest on `board`. Any slide under way is cut short."""
        now = start = time.monotonic()
        self.resting_board, self._stages, self._cheers = board, [], []
        self._explosions = [
            (min(at, now), cell) for at, cell in self._explosions if at + EXPLOSION_SECONDS > now
        ]
        for stage in stages:
            self._stages.append((start, stage))
            start += stage["ms"] / 1000
            self._explosions += [(start, cell) for cell in stage["crashes"]]
            if stage["cheer"]:
                self._cheers.append((start, stage))
        if self._stages and board["status"] == "lost" and board["shows_player"]:
            self._explosions.append((start, board["player"]))
        self._settles_at = start

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._settles_at

    @property
    def is_moving(self) -> bool:
        lingers = CHEER_SECONDS if self._cheers else EXPLOSION_SECONDS
        return time.monotonic() < self._settles_at + lingers

    def centre(self, cell: Cell | Vector2) -> Vector2:
        """Return the middle of a cell, in pixels."""
        return self._origin + (Vector2(cell) + Vector2(0.5)) * self.side

    def cell_at(self, pixel: tuple[int, int]) -> Cell | None:
        x, y = (Vector2(pixel) - self._origin) // self.side
        return (int(x), int(y)) if self._cells.collidepoint(x, y) else None

    def draw(
        self, surface: pygame.Surface, area: pygame.Rect, scene: RobotsScene, least_side: int
    ) -> None:
        """Draw the board inside `area`. The scene's marks wait until the pieces are still."""
        now = time.monotonic()
        stage, progress = self._stage_at(now)
        board = stage["board"]
        player = Vector2(board["player"]).lerp(stage["player_to"], progress)
        look = scene["player_looks"][board["status"]]
        self._place_camera(area, board, least_side)
        surface.blit(self._ground_picture(board, scene["floor"]), self.rect)
        surface.set_clip(self.rect)
        if not self.is_sliding:
            self._draw_marks(surface, scene["floor_marks"])
        if board["shows_player"]:
            self._blit(surface, self._layer_picture(look["under"]), player)
        self._draw_pieces(surface, board, scene["own_sprites"], progress)
        if board["shows_player"]:
            for layer in look["over"]:
                self._blit(surface, self._layer_picture(layer), player)
        if not self.is_sliding:
            self._draw_marks(surface, scene["marks"])
        # Scrap flies over the fence.
        surface.set_clip(self.rect.inflate(self.side, self.side))
        self._draw_robots_out_of_view(surface, board)
        self._draw_crashes(surface, now)
        surface.set_clip(None)

    def _draw_robots_out_of_view(self, surface: pygame.Surface, board: Board) -> None:
        """Put a dot on the edge of the view for each robot that is beyond it."""
        for name, cell, _ in board["pieces"]:
            if name in board["robots"] and not self._cells.collidepoint(cell):
                dot = pygame.Rect(self.centre(cell), (0, 0)).clamp(self.rect)
                pygame.draw.circle(surface, theme.RED, dot.topleft, max(2, self.side // 4))

    def _draw_marks(self, surface: pygame.Surface, marks: list[Mark]) -> None:
        for mark in marks:
            picture = self._layer_picture(mark["layer"])
            for cell in mark["cells"]:
                self._blit(surface, picture, cell)

    def _layer_picture(self, layer: Layer) -> pygame.Surface:
        return pictures.shape(layer["shapes"], round(self.side * layer["span"]))

    def _draw_crashes(self, surface: pygame.Surface, now: float) -> None:
        for start, cell in self._explosions:
            if 0 <= (age := (now - start) / EXPLOSION_SECONDS) < 1:
                draw_explosion(surface, self.centre(cell), self.side, age, hash(tuple(cell)))
        begun = [(start, stage) for start, stage in self._cheers if start <= now]
        if begun:
            start, stage = begun[-1]
            if (age := (now - start) / CHEER_SECONDS) < 1:
                centre = self.centre(stage["crashes"][-1])
                draw_cheer(surface, centre, self.side, age, stage["cheer"])

    def _stage_at(self, now: float) -> tuple[Stage, float]:
        """Return the stage to draw, and how far its pieces have slid, from 0 to 1."""
        for start, stage in self._stages:
            if now < start + stage["ms"] / 1000:
                linear = 1000 * max(0, now - start) / stage["ms"]
                return stage, linear * linear * (3 - 2 * linear)
        return {
            "board": self.resting_board,
            "player_to": self.resting_board["player"],
            "crashes": [],
            "cheer": "",
            "ms": 0,
        }, 0

    def _place_camera(self, area: pygame.Rect, board: Board, least_side: int) -> None:
        """Choose the size of a cell, and the part of the board to show."""
        columns, rows = board["width"], board["height"]
        fence = fence_width(max(least_side, min(area.width // columns, area.height // rows)))
        width, height = area.width - 2 * fence, area.height - 2 * fence
        fitting = min(width // columns, height // rows, min(area.size) // MIN_CELLS_IN_VIEW)
        self.side = side = max(1, least_side, fitting, max(area.size) // MAX_CELLS_IN_VIEW)
        across, down = max(1, min(columns, width // side)), max(1, min(rows, height // side))
        x, y = self.resting_board["player"]
        self._cells = pygame.Rect(x - across // 2, y - down // 2, across, down)
        self._cells.clamp_ip(0, 0, columns, rows)
        field = pygame.Rect(0, 0, across * side, down * side)
        field.center = area.center
        self.rect = field.inflate(2 * fence_width(side), 2 * fence_width(side))
        self._origin = Vector2(field.topleft) - Vector2(self._cells.topleft) * side

    def _ground_picture(self, board: Board, floor: Floor) -> pygame.Surface:
        """Return the floor and the fence, which are redrawn only when the camera moves."""
        key = (floor, (board["width"], board["height"]), self._cells, self.side)
        if self._ground is None or self._ground[0] != key:
            self._ground = key, draw_ground(*key)
        return self._ground[1]

    def _draw_pieces(
        self, surface: pygame.Surface, board: Board, own: dict[str, OwnSprite], progress: float
    ) -> None:
        flicker = int(time.monotonic() * SPARKS_PER_SECOND) if self.is_moving else 0
        for name, cell, to in board["pieces"]:
            place = Vector2(cell).lerp(to, progress)
            if name in own:
                self._blit(surface, pictures.shape(own[name]["shapes"], self.side), place)
            else:
                self._blit(surface, pictures.sprite(name, self.side), place)
            if name == "transformer":
                spark = ("spark_a", "spark_b")[(flicker + sum(cell)) % 2]
                self._blit(surface, pictures.sprite(spark, self.side), place)

    def _blit(self, surface: pygame.Surface, picture: pygame.Surface, cell: Cell | Vector2) -> None:
        x, y = self.centre(cell) - Vector2(picture.get_size()) / 2
        surface.blit(picture, (round(x), round(y)))
