"""Keep a grid in a flat list: addresses, and the player's move.

The field is 20 x 20 cells, with a fence round it: 22 x 22 in all. The engine keeps those 484
cells in one row after another, and list(Game().cells) gives them to you. A cell's place in that
list is its address:

     0  1  2  3 ... 21     the top fence
    22 23 24 25 ... 43     fence, then (0, 0), (1, 0), (2, 0), ..., then fence
    44 45 46 47 ... 65     fence, then (0, 1), ...
"""

from itertools import product

from robochase import DIRECTIONS
from robochase import Game  # given
from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake

SIDE = 22  # given
EMPTY, FENCE, PLAYER, ROBOT, TRANSFORMER = 0, 10, 20, 30, 40  # given

CELLS = sorted(product(range(20), repeat=2), key=sum)
FENCED = "The fence takes up row 0 and column 0 of the list, so (0, 0) is one down and one across."
WIDE = "A row is 22 cells long: the field's 20, and the fence at each end."
SWAPPED = "x and y are swapped. Going down one row skips 22 cells; going right skips one."


@exercise(
    chapter="The field",
    title="The address of a cell",
    cases=CELLS,
    compare="loose",
    hints=[
        "Count the cells that come before (0, 0): a whole row of fence, and one more.",
        "Each step right adds 1 to the address. Each step down adds a whole row.",
        "There are y + 1 whole rows above the cell, and x + 1 cells to its left.",
    ],
)
def address(x: int, y: int) -> int:
    """Return the address of the cell (x, y).

    >>> address(2, 1)
    47
    """
    return (y + 1) * SIDE + x + 1


@mistake(address, FENCED)
def forgot_fence(x: int, y: int) -> int:
    return y * SIDE + x


@mistake(address, FENCED, name="forgot-fence")
def no_fence_at_all(x: int, y: int) -> int:
    return y * 20 + x


@mistake(address, WIDE)
def wrong_width(x: int, y: int) -> int:
    return (y + 1) * 20 + x + 1


@mistake(address, SWAPPED)
def swapped_xy(x: int, y: int) -> int:
    return address(y, x)


@exercise(
    title="From address to cell",
    cases=[(address(*cell),) for cell in CELLS],
    compare="loose",
    hints=[
        "This undoes address. How many whole rows fit into the number, and what is left?",
        "// gives the whole rows, and % gives what is left over.",
        "number // 22 is y + 1, and number % 22 is x + 1.",
    ],
)
def position(number: int) -> tuple[int, int]:
    """Return the cell (x, y) that has this address.

    >>> position(47)
    (2, 1)
    """
    return number % SIDE - 1, number // SIDE - 1


@mistake(position, FENCED, name="forgot-fence")
def unfenced_position(number: int) -> tuple[int, int]:
    return number % SIDE, number // SIDE


@mistake(position, WIDE, name="wrong-width")
def narrow_position(number: int) -> tuple[int, int]:
    return number % 20 - 1, number // 20 - 1


@mistake(position, SWAPPED, name="swapped-xy")
def swapped_position(number: int) -> tuple[int, int]:
    return position(number)[::-1]


# Enough deals that some players stand by each side of the fence, and by each kind of piece.
MOVES = [(list(Game(seed=seed).cells), *step) for seed in range(60) for step in DIRECTIONS.values()]


@with_hooks("robochase._teach.course.field:MOVE_PLAYER")
@exercise(
    title="Move the player",
    cases=MOVES,
    compare="loose",
    hints=[
        "cells.index(PLAYER) is the player's address.",
        "You need no x and y: a step changes the address by dy * SIDE + dx.",
        "If the new cell is not FENCE, set the old one to EMPTY and the new to PLAYER.",
    ],
)
def move_player(cells: list[int], dx: int, dy: int) -> list[int]:
    """Return the list of cells after the player has stepped dx across and dy down.

    The player cannot step into the fence: then nothing changes. Any other cell can be stepped
    on, even a deadly one. The robots do not move.

    >>> cells = list(Game(seed=7).cells)
    >>> move_player(list(cells), 1, 0).index(PLAYER) - cells.index(PLAYER)
    1
    """
    moved = list(cells)
    here = cells.index(PLAYER)
    there = here + dy * SIDE + dx
    if cells[there] != FENCE:
        moved[here] = EMPTY
        moved[there] = PLAYER
    return moved


@mistake(move_player, "Empty the cell that the player leaves.")
def ghost(cells: list[int], dx: int, dy: int) -> list[int]:
    moved = move_player(cells, dx, dy)
    moved[cells.index(PLAYER)] = PLAYER
    return moved


@mistake(move_player, "Look at the new cell before you move.")
def through_fence(cells: list[int], dx: int, dy: int) -> list[int]:
    here = cells.index(PLAYER)
    cells[here], cells[here + dy * SIDE + dx] = EMPTY, PLAYER
    return cells


@mistake(move_player, SWAPPED, name="swapped-xy")
def swapped_move(cells: list[int], dx: int, dy: int) -> list[int]:
    return move_player(cells, dy, dx)
