"""A maze with keys. To play it, run: robochase play maze.py"""

from robochase.maker import Board, grid_game

LEVELS = [
    """
    title: The gate
    @ . W . . E
    . . A . W W
    a . W . . .
    """,
    """
    title: Two locks
    @ . . W . . b W E
    W W . W . W W W .
    a . . A . . . B .
    W W . W W W . W W
    . . . . . W . . .
    """,
    """
    title: One key short
    hint: Each key opens one door. Which door can stay shut?
    a . . W . . . W . . b
    W W . A . W . A . W W
    @ . . W . W . W . . .
    . W W W a W . W W W .
    . . A . . W . B . W .
    W . W W W W W W . W W
    . . . . . . . W . . E
    """,
]
COLOURS = {"a": "red", "b": "blue"}


@grid_game(
    levels=LEVELS,
    pieces={"a": "red key", "A": "red door", "b": "blue key", "B": "blue door", "E": "flag"},
    actions=["n", "e", "s", "w"],
)
def maze(board: Board, action: str) -> None:
    """Find your way to the flag.

    a: A key opens one door of its own colour.
    """
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return
    for key, colour in COLOURS.items():
        door = key.upper()
        if board.has(there, door):
            if board.counters[f"{colour} keys"] == 0:
                board.say(f"You need a {colour} key.")
                return
            board.remove(door, there)
            board.counters[f"{colour} keys"] -= 1
        if board.has(there, key):
            board.remove(key, there)
            board.counters[f"{colour} keys"] += 1
    board.move("@", here, there)
    if board.has(there, "E"):
        board.win("You are out!")
