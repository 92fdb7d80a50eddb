"""Sokoban. To play it, run: robochase play sokoban.py"""

from robochase.maker import Board, grid_game

LEVELS = [
    """
    title: First push
    @ . B . o
    . . . . .
    . B . . o
    """,
    """
    title: Round the pillar
    W . o . .
    . B W B .
    . . @ o .
    . . . W W
    """,
    """
    title: Three in a shed
    W W . . . W
    . . o W B .
    . W @ . B .
    . B . . W o
    W . . W . o
    """,
    """
    title: The porch
    . . W . . .
    . . . . @ .
    o . W B W .
    W . W . B .
    W o . . W W
    """,
    """
    title: The warehouse
    . . . W . . .
    o @ . . o . .
    . . W W . W .
    W . B . . B .
    W . . . W B .
    W W . . W . o
    """,
]


@grid_game(
    levels=LEVELS,
    pieces={"o": "target", "B": "box"},
    legend={"*": "Bo"},
    actions=["n", "e", "s", "w"],
)
def sokoban(board: Board, action: str) -> None:
    """Push every box onto a target. You can push only one at a time, and never pull."""
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return
    if board.has(there, "B"):
        beyond = board.beside(there, action)
        if board.has(beyond, "#WB"):
            return
        board.move("B", there, beyond)
        if board.find("B") == board.find("o"):
            board.win()
    board.move("@", here, there)
