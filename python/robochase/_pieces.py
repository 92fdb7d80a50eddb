"""The engine's table of pieces."""

from typing import NamedTuple

from robochase._core import PIECES as ROWS


class Piece(NamedTuple):
    name: str
    plural: str
    """The attribute of `Game` that lists it, or "" if there is none."""
    symbol: str
    colour: str
    code: int
    is_robot: bool
    counted_by: str | None
    """The rule that counts it, if it is one that no named rule set has."""


PIECES = {row[0]: Piece(*row) for row in ROWS}
