"""Week 4: boards, with other work between them."""

# ruff: noqa: F821
# The commands of the first steps exist only while a program runs on a board.

from robochase.lessons import exercise, mistake
from robochase.maker import grid_game

SHEDS = ["@.B.o", "@B..o", "@...B.....o"]
STAIR = ["right", "down"]  # given


@grid_game(SHEDS, pieces={"o": "target", "B": "box", "~": "water"}, legend={"*": "Bo"})
def shed(board, action):
    here = board.find("@")[0]
    there = board.beside(here, action)
    beyond = board.beside(there, action)
    if board.has(there, "#W") or (board.has(there, "B") and board.has(beyond, "#WB")):
        board.say("Something is in the way.")
        return
    if board.has(there, "B"):
        board.move("B", there, beyond)
        board.counters["pushes"] += 1
    board.move("@", here, there)
    if board.has(there, "~"):
        board.lose("Splash!")
    if board.find("B") == board.find("o"):
        board.win()


@exercise(
    boards=["@.S", "@....S"],
    hidden=["@.......SW"],
    hints=["How far is the star?", "Use while."],
    must_use=["while"],
    partial=True,
    points=3,
)
def corridor():
    """Walk to the star, however far it is."""
    while not at_star():
        right()


@mistake(corridor, "That is only as far as the first board's star.")
def two_steps():
    right()
    right()


@exercise(cases=[(1,), (4,)])
def double(number):
    """Return twice the number."""
    return 2 * number


@exercise(boards=[("@. .S", {"height": 1}), ("@.W\nW..\nWWS", {"height": 2})])
def stairs():
    """Go down `height` stairs. STAIR has the moves for one."""
    for way in STAIR * height:
        move(way)


@exercise(program=True, cases=[["Ann"], ["Bo"]])
def hello():
    """Ask for a name, and greet it."""
    print("Hello", input("Name? "))


@exercise(boards=["@.B.o ~...*", SHEDS[1]], hidden=SHEDS[2:], game=shed)
def push():
    """Push the box onto its target."""
    while playing():
        right()
