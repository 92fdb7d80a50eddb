"""Write one turn as a plain function, and get a finished game.

>>> from robochase.maker import grid_game
>>> @grid_game(levels=["@.$"], pieces={"$": "coin"})
... def treasure(board, action):
...     here = board.find("@")[0]
...     there = board.beside(here, action)
...     if not board.has(there, "#"):
...         board.move("@", here, there)
...     if board.has(there, "$"):
...         board.win("Rich!")
>>> treasure().solve()
['e', 'e']

`robochase.play(treasure)` plays it, and `help(Board)` lists all that a turn can do.
"""

from robochase._core import Board
from robochase._maker.definition import GameDefinition, grid_game
from robochase._maker.game import GridGame, GridTurn

__all__ = ["Board", "GameDefinition", "GridGame", "GridTurn", "grid_game"]
