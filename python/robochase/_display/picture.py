"""A board with arrows and values on it, as SVG or PNG."""

import io
import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from robochase import DIRECTIONS, Game
from robochase._display import layout, marks
from robochase._display.layout import Position
from robochase._display.margin import Margin, as_svg
from robochase._display.marks import Label
from robochase._display.values import Values, labels, read_cell, read_values, tiles
from robochase._files import write_file

Action = str | Sequence[int]
Arrows = str | Iterable[Action] | Mapping[Position, Action | None]

SIZES = range(16, 4097)
USUAL_SPACE = (880, 540)
SPACE_FOR_VALUES = (1000, 720)
# In cells smaller than this, values are colours only.
LEGIBLE_PIXELS = 24
STEPS = {**DIRECTIONS, "stay": (0, 0)}


class Picture:
    """`Game.draw` returns this. It does not change when the game goes on."""

    def __init__(
        self,
        game: Game,
        arrows: Arrows | None = None,
        values: Values | None = None,
        size: int | None = None,
        coordinates: bool = False,
        colour_bar: bool = False,
    ) -> None:
        numbers = {} if values is None else read_values(game, values)
        if colour_bar and values is None:
            raise ValueError("colour_bar needs values.")
        self._game = game
        self._pixels = _pixels(game, size, SPACE_FOR_VALUES if numbers else USUAL_SPACE)
        self._under = tiles(numbers)
        self._over, crossed = _arrows(game, arrows)
        self._labels: list[Label] = []
        if numbers and self._pixels[0] >= LEGIBLE_PIXELS * (game.width + 2):
            covered = {game.player, *crossed, *(cell for _, cell in layout.pieces(game))}
            plates, self._labels = labels(numbers, covered)
            self._over += plates
        self._margin = Margin(self._pixels)
        if coordinates:
            self._margin.add_coordinates(game)
        if colour_bar and numbers:
            self._margin.add_colour_bar(numbers.values())

    @property
    def svg(self) -> str:
        """The picture as the text of an SVG file."""
        over = self._over + as_svg(self._labels)
        return self._margin.wrap_svg(self._game._svg_with(self._under, over, self._pixels))

    @property
    def png(self) -> bytes:
        """The picture as the contents of a PNG file."""
        from robochase._display import raster  # This is late because it loads pygame.

        surface = raster.marked_board(
            self._game, self._under, self._over, self._labels, self._pixels
        )
        raster.as_image(raster.with_margin(surface, self._margin)).save(file := io.BytesIO(), "png")
        return file.getvalue()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file, whose name must end in .svg or .png."""
        path = Path(path)
        if path.suffix.lower() not in (".svg", ".png"):
            raise ValueError(f"A picture's name must end in .svg or .png, unlike {path.name!r}.")
        write_file(path, self.png if path.suffix.lower() == ".png" else self.svg)

    def _mark(self, shapes: str, labels: list[Label]) -> None:
        self._over += shapes
        self._labels += labels

    def __repr__(self) -> str:
        width, height = self._margin.size
        return f"<Picture of {self._game.title}: {width} x {height} pixels>"

    def _repr_svg_(self) -> str:
        return self.svg


def _pixels(game: Game, size: int | None, space: tuple[int, int]) -> tuple[int, int]:
    if size is not None and size not in SIZES:
        raise ValueError(f"size must be from {SIZES[0]} to {SIZES[-1]} pixels.")
    columns, rows = game.width + 2, game.height + 2
    side = layout.fitting_cell(game, *space) if size is None else size / max(columns, rows)
    return max(1, round(columns * side)), max(1, round(rows * side))


def _arrows(game: Game, arrows: Arrows | None) -> tuple[str, set[Position]]:
    """Return the arrows' shapes, and the cells that they are on."""
    if arrows is None:
        return "", set()
    if isinstance(arrows, Mapping):
        steps = {
            read_cell(game, "arrows", cell): _step(cell, direction)
            for cell, direction in arrows.items()
            if direction is not None
        }
        shapes = "".join(marks.pointer(cell, step, marks.GOLD) for cell, step in steps.items())
        return shapes, set(steps)
    if not isinstance(arrows, Iterable):
        wanted = "arrows must be a list of actions or {(x, y): direction}"
        raise TypeError(f"{wanted}, not {arrows!r:.60}.")
    trial, turns = game.copy(), []
    for number, action in enumerate([arrows] if isinstance(arrows, str) else arrows):
        try:
            turns.append(trial.move(action))
        except (ValueError, TypeError) as error:
            raise type(error)(f"arrows[{number}] cannot be played: {error}") from None
    return marks.trail(turns), {turn.end for turn in turns}


def _step(cell: Position, direction: Any) -> Position:
    if isinstance(direction, str) and direction.lower() in STEPS:
        return STEPS[direction.lower()]
    if isinstance(direction, Iterable) and (step := tuple(islice(direction, 3))) in STEPS.values():
        return int(step[0]), int(step[1])
    wanted = "a direction such as 'ne', 'stay', or a step such as (1, -1)"
    raise ValueError(f"The arrow for {cell} must be {wanted}, not {direction!r:.60}.")
