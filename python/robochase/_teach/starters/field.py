"""Lesson 2, field: keep a grid in one flat list.

The field is 20 x 20 cells, with a fence round it: 22 x 22 in all. The engine keeps those 484
cells in one row after another, and list(Game().cells) gives them to you. A cell's place in that
list is its address:

     0  1  2  3 ... 21     the top fence
    22 23 24 25 ... 43     fence, then (0, 0), (1, 0), (2, 0), ..., then fence
    44 45 46 47 ... 65     fence, then (0, 1), ...

    robochase lesson check field.py --watch    checks your work each time you save
    robochase lesson hint field.py             helps when you are stuck
"""

from robochase import Game  # For trying things out.

SIDE = 22
EMPTY, FENCE, PLAYER, ROBOT, TRANSFORMER = 0, 10, 20, 30, 40


def address(x, y):
    """Return the address of the cell (x, y).

    >>> address(2, 1)
    47
    """
    # Your code here.


def position(number):
    """Return the cell (x, y) that has this address.

    >>> position(47)
    (2, 1)
    """
    # Your code here.


def move_player(cells, dx, dy):
    """Return the list of cells after the player has stepped dx across and dy down.

    The player cannot step into the fence: then nothing changes. Any other cell can be stepped
    on, even a deadly one. The robots do not move.

    >>> cells = list(Game(seed=7).cells)
    >>> move_player(list(cells), 1, 0).index(PLAYER) - cells.index(PLAYER)
    1
    """
    # Your code here.
