"""A number for each cell: reading what the user gave, and showing it as colours and labels."""

import math
import operator
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import Any, SupportsFloat

from robochase._display import marks
from robochase._display.layout import Field, Position
from robochase._display.marks import Label

Values = Mapping[Position, SupportsFloat | None] | Iterable[Iterable[SupportsFloat | None]]
# These run from the lowest value to the highest. They brighten steadily, and avoid the robots' red.
RAMP = ("#2b2660", "#2f5a9e", "#2a9aa6", "#8fd6a0", "#f4f7c4")
SHADES = 48
# At most this many rows are read, and this many numbers in each, since an iterable may be endless.
MAX_ITEMS_READ = 1000


def read_cell(field: Field, name: str, cell: Any) -> Position:
    try:
        x, y = map(operator.index, cell)
    except (TypeError, ValueError):
        raise TypeError(
            f"Each key of {name} must be a cell such as (3, 4), not {cell!r}."
        ) from None
    if not (0 <= x < field.width and 0 <= y < field.height):
        last = (field.width - 1, field.height - 1)
        raise ValueError(f"{name} has the cell {(x, y)}, but cells run from (0, 0) to {last}.")
    return x, y


def read_values(field: Field, values: Values) -> dict[Position, float]:
    """Return the cells that have a number. None and NaN leave a cell blank."""
    if isinstance(values, Mapping):
        given = {read_cell(field, "values", cell): value for cell, value in values.items()}
    else:
        given = _read_rows(field, values)
    numbers = {cell: _number(cell, value) for cell, value in given.items() if value is not None}
    return {cell: number for cell, number in numbers.items() if not math.isnan(number)}


def tiles(values: Mapping[Position, float]) -> str:
    return _shaded(_normalised(values), "h100v100h-100z")


def borders(values: Mapping[Position, float], cells: Collection[Position]) -> str:
    """Draw only the edges of some cells' tiles, to go over pieces that may hide the rest."""
    shares = {cell: share for cell, share in _normalised(values).items() if cell in cells}
    return _shaded(shares, "h100v100h-100zm10 10v80h80v-80z")


def labels(values: Mapping[Position, float], covered: set[Position]) -> tuple[str, list[Label]]:
    """Return dark backings for the cells `covered` by a piece or an arrow, and all the labels."""
    plates, found = [], []
    for (x, y), share in _normalised(values).items():
        text, place = short_number(values[x, y]), marks.middle((x, y))
        height = min(42, 160 // len(text))
        if (x, y) in covered:
            plates.append(f"M{100 * x + 6} {100 * y + 68}h88v32h-88z")
            found.append(Label(text, place + 34j, min(height, 30), marks.WHITE))
        else:
            found.append(Label(text, place, height, marks.NIGHT if share > 0.45 else marks.WHITE))
    return f'<path d="{"".join(plates)}" fill="{marks.NIGHT}" opacity=".75"/>', found


def _shaded(shares: Mapping[Position, float], outline: str) -> str:
    """Draw an outline from the corner of each cell, with one path for each shade."""
    paths = defaultdict(list)
    for (x, y), share in shares.items():
        paths[round(share * SHADES)].append(f"M{100 * x} {100 * y}{outline}")
    return "".join(
        f'<path d="{"".join(outlines)}" fill="{colour_of(shade / SHADES)}"/>'
        for shade, outlines in paths.items()
    )


def _read_rows(field: Field, values: Any) -> dict[Position, Any]:
    try:
        rows = [list(islice(row, MAX_ITEMS_READ + 1)) for row in islice(values, MAX_ITEMS_READ + 1)]
    except TypeError:
        wanted = "values must be {(x, y): number} or rows of numbers"
        raise TypeError(f"{wanted}, not {values!r:.60}.") from None
    widths = {len(row) for row in rows}
    # `game.cells` and a Gymnasium observation include the fence.
    if (len(rows), widths) == (field.height + 2, {field.width + 2}):
        rows = [row[1:-1] for row in rows[1:-1]]
    elif (len(rows), widths) != (field.height, {field.width}):
        given = " or ".join(map(_count, sorted(widths))) or "0"
        raise ValueError(
            f"values must be {field.height} rows of {field.width} numbers, or {field.height + 2} "
            f"of {field.width + 2} with the fence, not {_count(len(rows))} of {given}."
        )
    return {(x, y): value for y, row in enumerate(rows) for x, value in enumerate(row)}


def _count(read: int) -> str:
    return f"over {MAX_ITEMS_READ:,}" if read > MAX_ITEMS_READ else str(read)


def _number(cell: Position, value: Any) -> float:
    try:
        finite = not math.isinf(value)  # Unlike `float`, it refuses text.
    except TypeError:
        raise TypeError(f"The value for {cell} must be a number, not {value!r:.60}.") from None
    except OverflowError:
        finite = False
    if not finite:
        raise ValueError(f"The value for {cell} must be finite. None or NaN leaves a cell blank.")
    return float(value)


def _normalised(values: Mapping[Position, float]) -> dict[Position, float]:
    """Scale the values to run from 0 to 1. Halving them first avoids an overflow."""
    low, high = min(values.values(), default=0) / 2, max(values.values(), default=0) / 2
    return {
        cell: (value / 2 - low) / (high - low) if high > low else 0.5
        for cell, value in values.items()
    }


def colour_of(share: float) -> str:
    place = share * (len(RAMP) - 1)
    stop = min(int(place), len(RAMP) - 2)
    return marks.blend(RAMP[stop], RAMP[stop + 1], place - stop)


def short_number(value: float) -> str:
    """Write two significant digits, or from 10 up to 100,000 the nearest whole number."""
    if 10 <= abs(value) < 100_000:
        return f"{value:.0f}"
    return f"{value:.2g}".replace("e+0", "e").replace("e-0", "e-").replace("e+", "e")
