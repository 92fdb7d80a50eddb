"""Snake, in real time. To play it, run: robochase play snake.py

Each cell of the snake holds a letter, n, e, s or w, that says which way the snake left it. So the
tail only has to follow those letters.
"""

from robochase.maker import Board, grid_game

GARDEN = """
score: 0
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . t e @ . . . . . . $ . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
. . . . . . . . . . . . . . .
"""
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}


def way_at(board: Board, cell: tuple[int, int]) -> str:
    return next(way for way in "nesw" if board.has(cell, way))


@grid_game(
    levels=[GARDEN],
    pieces={"$": "apple", **dict.fromkeys("nesw", "green"), "t": "invisible", "@": "head"},
    legend={"t": "et", "@": "e@"},
    actions=["n", "e", "s", "w"],
    every=0.16,
)
def snake(board: Board, action: str) -> None:
    """Eat apples and grow, but do not hit the fence or yourself."""
    head, tail = board.find("@")[0], board.find("t")[0]
    way = way_at(board, head)
    if action != "tick":
        is_backward = board.has(board.beside(head, action), OPPOSITE[action])
        if not is_backward:
            board.remove(way, head)
            board.add(action, head)
        return

    ahead = board.beside(head, way)
    if not board.has(ahead, "$"):
        tails_way = way_at(board, tail)
        board.remove(tails_way, tail)
        board.move("t", tail, board.beside(tail, tails_way))
    if board.has(ahead, "#nesw"):
        board.lose("Ouch!")
        return
    board.add(way, ahead)
    board.move("@", head, ahead)
    if board.has(ahead, "$"):
        board.remove("$", ahead)
        board.counters["score"] += 1
        if board.find("."):
            board.add("$", board.random.choice(board.find(".")))
        else:
            board.win("You fill the whole garden!")
