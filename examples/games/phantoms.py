"""Robots, with a robot of a new kind. To play it, run: robochase play phantoms.py"""

from robochase.maker import Board, grid_game

LEVELS = [
    """
    . . R . . P
    . . . . . .
    @ . . . . .
    T . . . . .
    . . . . . .
    """,
    """
    @ . . . . . .
    . . . . . . .
    . . . . . T .
    . W . . R . .
    . . . . P . .
    . . . . . . R
    """,
    """
    . . . @ . . . .
    . . W . . P P .
    . W . . . . . .
    . . . . . . . .
    . . . . . R . T
    . . R . . T R .
    """,
    """
    . . . . R . . . .
    T . . . . W . . .
    . . . . R . . . R
    . W . . P P . . .
    @ . . . . . . R .
    . . . . . . . . .
    . W . . . T . . .
    """,
]


def sign(number: int) -> int:
    return (number > 0) - (number < 0)


def move_phantoms(board: Board, player: tuple[int, int]) -> None:
    def distance(cell: tuple[int, int]) -> int:
        return abs(cell[0] - player[0]) + abs(cell[1] - player[1])

    # The nearest goes first, so that the cell it leaves is free for the one behind.
    for x, y in sorted(board.find("P"), key=distance):
        step = (x + sign(player[0] - x), y + sign(player[1] - y))
        if not board.has(step, "P"):
            board.move("P", (x, y), step)


@grid_game(levels=LEVELS, pieces={"P": "ghost"})
def phantoms(board: Board, action: str) -> None:
    """Lure the robots into each other and into transformers, and get rid of the phantoms too.

    P: A phantom drifts through walls and transformers. Only a robot can stop it, and both are lost.
    """
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return
    board.move("@", here, there)
    board.chase()
    move_phantoms(board, there)
    if board.has(there, "P"):
        board.lose("A phantom caught you.")
    for cell in board.find("P"):
        if board.has(cell, "R") and cell != there:
            board.remove("P", cell)
            board.remove("R", cell)
    if not board.find("RP"):
        board.win("Nothing stirs.")
