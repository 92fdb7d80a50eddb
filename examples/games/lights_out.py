"""Lights Out, which is played by clicking. To play it, run: robochase play lights_out.py"""

from robochase.maker import Board, grid_game

LEVELS = [
    """
    . O .
    O O O
    . O .
    """,
    """
    O . O
    . . .
    O . O
    """,
    """
    O O . .
    O . . .
    . . . O
    . . O O
    """,
    """
    O . O . O
    O . O . O
    . . . . .
    . . O . .
    . O O O .
    """,
]


@grid_game(levels=LEVELS, pieces={"O": "yellow"}, actions="cells")
def lights_out(board: Board, cell: tuple[int, int]) -> None:
    """Switch every light off. Pressing a cell switches it, and the four cells beside it."""
    for way in ["stay", "n", "e", "s", "w"]:
        light = board.beside(cell, way)
        if board.has(light, "O"):
            board.remove("O", light)
        elif not board.has(light, "#"):
            board.add("O", light)
    if not board.find("O"):
        board.win("Good night.")
