"""What goes where in a picture of a board, whatever it is drawn with."""

from typing import Protocol

from robochase import Game

Position = tuple[int, int]
Piece = tuple[str, Position]
"""A sprite's name, and its cell."""
PLAYER_SPRITES = {"playing": "player", "won": "player_won", "lost": "player_lost"}
FLOOR = ("#181f39", "#141a30")


class Field(Protocol):
    """Anything that has a board's size in cells, without the fence."""

    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...


def pieces(game: Game) -> list[Piece]:
    """Return the name and cell of every piece but the player. Robots are last, to lie on top."""
    return game._pieces()


def fitting_cell(field: Field, width: int, height: int) -> int:
    """Return the cell size at which the board fits in a space. It is even, for video encoders."""
    fitting = min(width // (field.width + 2), height // (field.height + 2))
    return min(max(2, fitting - fitting % 2), 48)


def fitting_pixels(field: Field, width: int, height: int) -> tuple[int, int]:
    """Return the size of the board and its fence, with cells of `fitting_cell`."""
    side = fitting_cell(field, width, height)
    return side * (field.width + 2), side * (field.height + 2)
