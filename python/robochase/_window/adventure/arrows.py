"""The marks that pygame's font lacks, each on a square of 100 units."""

from robochase._window import pictures
from robochase._window.canvas import Canvas

_ROTATIONS = {
    **{"north": 0, "east": 90, "south": 180, "west": 270, "up": 0, "down": 180, "in": 0, "out": 0},
    **{"northeast": 45, "southeast": 135, "southwest": 225, "northwest": 315},
}
_ARROW = "M50 84V18M22 44L50 16L78 44"
_CHEVRONS = "M22 50L50 22L78 50M22 80L50 52L78 80"
_WAY_IN = "M9 50H58M42 30L62 50L42 70M68 12H90V88H68"
_WAY_OUT = "M38 50H87M71 30L91 50L71 70M32 12H10V88H32"
_SPECIAL_ARROWS = {"up": _CHEVRONS, "down": _CHEVRONS, "in": _WAY_IN, "out": _WAY_OUT}
_HEAD = "M22 64L50 36L78 64"
_CROSS = "M22 22L78 78M78 22L22 78"
_LOCK = "M34 46V34Q34 14 50 14Q66 14 66 34V46M26 50H74V62H26V74H74V84H26V50M74 50V84"

Point = tuple[float, float]


def arrow(canvas: Canvas, direction: str, at: Point, side: float, colour: str) -> None:
    _draw(canvas, _SPECIAL_ARROWS.get(direction, _ARROW), _ROTATIONS[direction], at, side, colour)


def head(canvas: Canvas, direction: str, at: Point, side: float, colour: str) -> None:
    _draw(canvas, _HEAD, _ROTATIONS[direction], at, side, colour)


def cross(canvas: Canvas, at: Point, side: float, colour: str) -> None:
    _draw(canvas, _CROSS, 0, at, side, colour)


def lock(canvas: Canvas, at: Point, side: float, colour: str) -> None:
    _draw(canvas, _LOCK, 0, at, side, colour)


def _draw(canvas: Canvas, path: str, turn: int, at: Point, side: float, colour: str) -> None:
    shape = (
        f'<path d="{path}" transform="rotate({turn} 50 50)" fill="none" stroke="{colour}" '
        'stroke-width="14" stroke-linecap="round" stroke-linejoin="round"/>'
    )
    canvas.place(pictures.shape(shape, canvas.pixels(side)), *at)
