"""Small grid games for the tests, and the examples."""

from pathlib import Path

from robochase._maker.game_file import GameFile
from robochase.maker import grid_game

EXAMPLES = Path(__file__).parents[2] / "examples" / "games"
FOUR_WAYS = ["n", "e", "s", "w"]


def example(name):
    return GameFile(EXAMPLES / f"{name}.py").load()


def walk(board, action):
    """Moves the player if the way is open, and returns the cell where they then stand."""
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return here
    board.move("@", here, there)
    return there


@grid_game(
    levels=["@.$...R\n..W....\n$...T.E", "title: Hall\n@$E"], pieces={"$": "coin", "E": "door"}
)
def treasure(board, action):
    """Take every coin, then leave by the door.

    $: A coin.
    """
    here = board.find("@")[0]
    there = board.beside(here, action)
    if board.has(there, "#W"):
        return
    board.move("@", here, there)
    if board.has(there, "$"):
        board.remove("$", there)
        board.counters["coins"] += 1
    board.chase()
    if board.has(there, "E") and not board.find("$"):
        board.win("Rich!")


@grid_game("@", actions=["heads", "tails"])
def toss(board, action):
    if board.random.choice(["heads", "tails"]) == action:
        board.win()
    else:
        board.lose()


@grid_game("score: 0\n@...R\n..T..", actions=["stay", "roll"])
def dice(board, action):
    board.counters["score"] += board.random.randint(1, 6)
    board.say(f"Rolled to {board.counters['score']}.")
    if action == "stay":
        board.chase()
