"""A board with arrows and values on it, as SVG or PNG."""

import io
import operator
import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

from robochase import DIRECTIONS, Game
from robochase._display import layout, marks
from robochase._display.layout import Field, Position
from robochase._display.margin import Margin, as_svg
from robochase._display.marks import Label
from robochase._display.subjects import subject_of
from robochase._display.subjects.base import Subject, Trail
from robochase._display.values import Values, borders, labels, read_cell, read_values, tiles
from robochase._files import write_file

if TYPE_CHECKING:
    from robochase._maker.game import GridGame

Action = str | Sequence[int]
Arrows = Action | Iterable[Action] | Mapping[Position, Action | None]

SIZES = range(16, 4097)
USUAL_SPACE = (880, 540)
SPACE_FOR_VALUES = (1000, 720)
# In cells smaller than this, values are colours only.
LEGIBLE_PIXELS = 24
STEPS = {**DIRECTIONS, "stay": (0, 0)}


class Picture:
    """A game's `draw` returns this. It does not change when the game goes on."""

    def __init__(
        self,
        game: "Game | GridGame",
        arrows: Arrows | None = None,
        values: Values | None = None,
        size: SupportsIndex | None = None,
        coordinates: bool = False,
        colour_bar: bool = False,
    ) -> None:
        self._subject = subject = subject_of(game)
        numbers = {} if values is None else read_values(subject, values)
        if colour_bar and values is None:
            raise ValueError("colour_bar needs values.")
        self._pixels = _pixels(subject, size, SPACE_FOR_VALUES if numbers else USUAL_SPACE)
        trail = _arrows(subject, arrows)
        hidden = {cell for name, cell in subject.pieces if name in subject.own_sprites}
        self._under, self._over = tiles(numbers), borders(numbers, hidden) + trail.shapes
        self._labels = list(trail.labels)
        if numbers and self._pixels[0] >= LEGIBLE_PIXELS * (subject.width + 2):
            self._mark(*labels(numbers, trail.cells | {cell for _, cell in subject.sprites}))
        self._margin = Margin(self._pixels)
        if coordinates:
            self._margin.add_coordinates(subject)
        if colour_bar and numbers:
            self._margin.add_colour_bar(numbers.values())
        if trail.note:
            self._margin.add_note(trail.note)

    @property
    def svg(self) -> str:
        """The picture as the text of an SVG file."""
        over = self._over + as_svg(self._labels)
        return self._margin.wrap_svg(self._subject.svg(self._under, over, self._pixels))

    @property
    def png(self) -> bytes:
        """The picture as the contents of a PNG file."""
        from robochase._display import raster  # This is late because it loads pygame.

        surface = raster.marked_board(
            self._subject, self._under, self._over, self._labels, self._pixels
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
        return f"<Picture of {self._subject.title}: {width} x {height} pixels>"

    def _repr_svg_(self) -> str:
        return self.svg


def _pixels(field: Field, size: SupportsIndex | None, space: tuple[int, int]) -> tuple[int, int]:
    if size is None:
        return layout.fitting_pixels(field, *space)
    if not isinstance(size, SupportsIndex):
        raise TypeError(f"size must be a whole number of pixels, not {size!r:.60}.")
    if operator.index(size) not in SIZES:
        raise ValueError(f"size must be from {SIZES[0]} to {SIZES[-1]} pixels.")
    columns, rows = field.width + 2, field.height + 2
    side = operator.index(size) / max(columns, rows)
    return max(1, round(columns * side)), max(1, round(rows * side))


def _arrows(subject: Subject, arrows: Arrows | None) -> Trail:
    if arrows is None:
        return Trail("", set())
    if isinstance(arrows, Mapping):
        steps = {
            read_cell(subject, "arrows", cell): _step(cell, direction)
            for cell, direction in arrows.items()
            if direction is not None
        }
        shapes = "".join(marks.pointer(cell, step, marks.GOLD) for cell, step in steps.items())
        return Trail(shapes, set(steps))
    if not isinstance(arrows, Iterable):
        wanted = "arrows must be a list of actions or {(x, y): direction}"
        raise TypeError(f"{wanted}, not {arrows!r:.60}.")
    is_pair = isinstance(arrows, tuple) and [type(it) for it in arrows] == [int, int]
    return subject.trail([arrows] if is_pair or isinstance(arrows, str) else arrows)


def _step(cell: Position, direction: Any) -> Position:
    if isinstance(direction, str) and direction.lower() in STEPS:
        return STEPS[direction.lower()]
    if isinstance(direction, Iterable) and (step := tuple(islice(direction, 3))) in STEPS.values():
        return int(step[0]), int(step[1])
    wanted = "a direction such as 'ne', 'stay', or a step such as (1, -1)"
    raise ValueError(f"The arrow for {cell} must be {wanted}, not {direction!r:.60}.")
