"""A small grid game of each sort, for the tests of pictures, bots and environments."""

from grid_games import walk
from robochase.maker import grid_game

WAYS = ["n", "e", "s", "w"]
MAZES = ["@.k\n.WW\n.DE", "@....\nWWW.W\nk...D\nWWWWE"]


@grid_game(MAZES, pieces={"k": "key", "D": "door", "E": "flag"}, actions=WAYS)
def maze(board, action):
    if board.has(board.beside(board.find("@")[0], action), "D") and not board.counters["keys"]:
        return
    here = walk(board, action)
    if board.has(here, "k"):
        board.remove("k", here)
        board.counters["keys"] += 1
        board.counters["_secret"] = 77
        board.say("A <key>!")
    if board.has(here, "E"):
        board.win("Out!")


@grid_game(["O.\n.O", "O..\n...\n..O"], pieces={"O": "yellow"}, actions="cells")
def lamps(board, cell):
    (board.remove if board.has(cell, "O") else board.add)("O", cell)
    if not board.find("O"):
        board.win()


@grid_game("1.\n.2", pieces={"1": "orange 1", "2": "blue 2"}, actions=[*WAYS, "count"])
def tiles(board, action):
    """It has no player."""
    if action == "count":
        board.counters["counted"] += 1
        return
    for letter in "12":
        there = board.beside(here := board.find(letter)[0], action)
        if not board.has(there, "#12"):
            board.move(letter, here, there)


@grid_game("$..\n...\n.@.", pieces={"$": "apple"}, actions=["e", "w"], every=0.15)
def catch(board, action):
    """It runs in real time, draws on chance, and cannot be won."""
    if action != "tick":
        walk(board, action)
        return
    below = board.beside(apple := board.find("$")[0], "s")
    if board.has(below, "#"):
        board.lose("Missed.")
    elif board.has(below, "@"):
        board.move("$", apple, (board.random.randint(0, 2), 0))
        board.counters["score"] += 1
        board.say("Caught.")
    else:
        board.move("$", apple, below)


@grid_game("@.E", pieces={"E": "flag"}, actions=["e", "w"], every=1)
def idle(board, action):
    """Its ticks change nothing."""
    if action != "tick" and board.has(walk(board, action), "E"):
        board.win()


def scatter(board):
    board.add("$", board.random.choice(board.find(".")))


@grid_game("@...\n....\n....", pieces={"$": "coin"}, setup=scatter)
def hunt(board, action):
    if board.has(walk(board, action), "$"):
        board.counters["score"] += 5
        board.win()


@grid_game("@..", actions=["e", "w"])
def faulty(board, action):
    if walk(board, action) == (2, 0):
        board.remove("W", (0, 0))
