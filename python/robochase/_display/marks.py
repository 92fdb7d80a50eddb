"""Arrows and crashes, as SVG shapes flat enough for pygame. A cell is 100 units."""

import cmath
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from robochase import Turn
from robochase._display.layout import Position

NIGHT = "#0b0f1e"
WHITE = "#eef1ff"
GREEN = "#34d99f"
RED = "#ff4d63"
GOLD = "#ffc933"
ORANGE = "#ff8a3c"
GREY = "#c3cae0"


class Label(NamedTuple):
    """Text, which SVG and pygame each draw in their own way. `place` is its middle."""

    text: str
    place: complex
    height: int
    colour: str


class Stride(NamedTuple):
    """A piece's way from one cell to another, or to the same one if it stood still."""

    start: Position
    end: Position
    is_jump: bool = False


def middle(cell: Position) -> complex:
    """Return a cell's middle. Points are complex numbers, so that multiplying rotates them."""
    return complex(100 * cell[0] + 50, 100 * cell[1] + 50)


def arrow(tail: complex, tip: complex, colour: str, *, dashed: bool = False) -> str:
    """Draw an arrow, with a dark edge that keeps it visible on any colour."""
    heading = (tip - tail) / abs(tip - tail)
    neck, left = tip - 34 * heading, -1j * heading
    head = [neck + 23 * left, tip, neck - 23 * left]
    if dashed:
        dots = 'stroke-width="12" stroke-linecap="round" stroke-dasharray="4 26"'
        shaft = f'<path d="{_outline([tail, neck])}" stroke="{colour}" {dots}/>'
        return f'{shaft}<path d="{_outline(head)}z" fill="{colour}"/>'
    corners = [tail + 9 * left, neck + 9 * left, *head, neck - 9 * left, tail - 9 * left]
    return f'<path d="{_outline(corners)}z" fill="{colour}" stroke="{NIGHT}" stroke-width="4"/>'


def pointer(cell: Position, step: Position, colour: str) -> str:
    """Draw an arrow inside one cell, or a ring for no step."""
    if step == (0, 0):
        return ring(cell, 24, colour)
    reach = 36 * complex(*step) / abs(complex(*step))
    return arrow(middle(cell) - 0.8 * reach, middle(cell) + reach, colour)


def ring(cell: Position, radius: int, colour: str) -> str:
    centre = middle(cell)
    return (
        f'<circle cx="{centre.real:.0f}" cy="{centre.imag:.0f}" r="{radius}" fill="none" '
        f'stroke="{colour}" stroke-width="9"/>'
    )


def disc(centre: complex, radius: int, colour: str) -> str:
    return f'<circle cx="{centre.real:.0f}" cy="{centre.imag:.0f}" r="{radius}" fill="{colour}"/>'


def cross(cell: Position, colour: str) -> str:
    """Draw a cross, with a dark edge that keeps it visible on a robot."""
    strokes = "".join(
        _outline([middle(cell) - it, middle(cell) + it]) for it in (22 + 22j, 22 - 22j)
    )
    return "".join(
        f'<path d="{strokes}" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>'
        for ink, width in ((NIGHT, 22), (colour, 11))
    )


def burst(cell: Position, colour: str) -> str:
    """Draw a jagged star, large enough to show around whatever stands on the cell."""
    corners = (cmath.rect(44 if n % 2 else 78, n * cmath.pi / 9) for n in range(18))
    return f'<path d="{_outline(middle(cell) + corner for corner in corners)}z" fill="{colour}"/>'


def trail(strides: Sequence[Stride]) -> str:
    """Draw a path, from green at its start to gold at its end."""
    steps = {(stride.start, stride.end) for stride in strides}
    shapes = []
    for number, stride in enumerate(strides):
        colour = blend(GREEN, GOLD, number / max(1, len(strides) - 1))
        # Arrows keep to the right where the way doubles back, so that both show.
        aside = 17 if (stride.end, stride.start) in steps else 0
        shapes.append(_stride_of_trail(stride, colour, aside))
    return "".join(shapes)


def numbered(cells: Mapping[int, Position], last: int) -> tuple[str, list[Label]]:
    """Write numbers on cells, on discs that run from green for 1 to gold for `last`."""
    numbers = defaultdict(list)
    for number, cell in cells.items():
        numbers[cell].append(number)
    shapes, labels = [], []
    for cell, (first, *later) in numbers.items():
        text = f"{first}+" if len(later) > 1 else ",".join(map(str, [first, *later]))
        colour = blend(GREEN, GOLD, (first - 1) / max(1, last - 1))
        # The disc is in a corner, so that the piece still shows.
        place = middle(cell) + 18 - 18j
        shapes += [disc(place, 32, NIGHT), disc(place, 27, colour)]
        labels.append(Label(text, place, min(38, 84 // len(text)), NIGHT))
    return "".join(shapes), labels


def of_turn(turn: Turn) -> tuple[str, str]:
    """Draw a turn's moves and crashes. Return the shapes under the pieces, and those over them."""
    moves = [move for step in turn.steps for move in step.moves if move[0] != move[1]]
    under = [burst(crash.cell, ORANGE) for crash in turn.crashes if crash.into != "player"]
    if turn.killer:
        under.append(burst(turn.end, RED))
    under += [arrow_to_piece(Stride(start, end), RED) for start, end in moves]
    if turn.pushed:
        under.append(arrow_to_piece(Stride(turn.end, turn.pushed), GREY))
    # A robot may step onto the cell that the player left, and would hide this arrow.
    return "".join(under), last_stride(stride_of(turn))


def stride_of(turn: Turn) -> Stride:
    return Stride(turn.start, turn.end, is_jump="teleport" in turn.action)


def last_stride(stride: Stride) -> str:
    """Draw how a piece came to be where it stands."""
    if stride.start == stride.end:
        return ring(stride.end, 62, GREEN)
    return arrow_to_piece(stride, GREEN)


def arrow_to_piece(stride: Stride, colour: str) -> str:
    """Draw an arrow that stops short of the piece that it points at."""
    tail, tip = middle(stride.start), middle(stride.end)
    heading = (tip - tail) / abs(tip - tail)
    return arrow(tail - 22 * heading, tip - 42 * heading, colour, dashed=stride.is_jump)


def blend(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _stride_of_trail(stride: Stride, colour: str, aside: int) -> str:
    if stride.start == stride.end:
        return ring(stride.end, 40, colour)
    start, end = middle(stride.start), middle(stride.end)
    heading = (end - start) / abs(end - start)
    tail, tip = start + (10 + aside * 1j) * heading, end - (4 - aside * 1j) * heading
    return arrow(tail, tip, colour, dashed=stride.is_jump)


def _outline(points: Iterable[complex]) -> str:
    """Join points into a path. Steps are shorter to write than places, which keeps it small."""
    corners = [(round(point.real), round(point.imag)) for point in points]
    steps = (f"{to_x - x} {to_y - y}" for (x, y), (to_x, to_y) in pairwise(corners))
    return f"M{corners[0][0]} {corners[0][1]}l{' '.join(steps)}"
