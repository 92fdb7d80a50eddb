"""The first steps: variables."""

from robochase.lessons import exercise, mistake

LOOP = {"loop": "Let a loop do the repeating."}


@exercise(
    chapter="Variables",
    title="Remember it",
    teaches={"name = value": "Makes a variable, or gives it a new value."},
    boards=["WWWS TWW. @... WWW. WWW.", "WWW. WWW. @... WWW. WWWS"],
    must_use={"=": "Keep the sign in a variable, with one equals sign."},
    hints=[
        "Look before you move: later, the sign is too far away to see.",
        'After the three steps, ask `if sign == "transformer":`',
        "Under the if go up twice, and under the else go down twice.",
    ],
)
def remember_it():
    """You can make a variable of your own. One equals sign gives a name a value, which it keeps:

        sign = look("up")

    Above your first square is a sign: a `"transformer"` or a `"wall"`. Remember it, and walk 3
    steps right. There, go up 2 if the sign was a transformer, or else down 2.
    """
    sign = look("up")
    for step in range(3):
        right()
    if sign == "transformer":
        up()
        up()
    else:
        down()
        down()


@mistake(
    remember_it,
    "The player always goes down. Look at the sign before the first step, and ask about the "
    "variable later.",
    same_code=True,
)
def looked_too_late():
    for step in range(3):
        right()
    sign = look("up")
    if sign == "transformer":
        up()
        up()
    else:
        down()
        down()


@mistake(remember_it, "The two are the wrong way round. A transformer means up.", same_code=True)
def swapped():
    sign = look("up")
    for step in range(3):
        right()
    if sign == "wall":
        up()
        up()
    else:
        down()
        down()


@exercise(
    title="Which way to run?",
    teaches={"# A note": "A comment: Python skips everything after the #."},
    boards=["..... R@..S .....", "..... S..@R .....", ".R. .@. ... .S.", ".S. ... .@. .R."],
    starter="""
    way = "right"
    if look("right") == "robot":
        way = "left"
    # Your code here.

    while not at_star():
        move(way)
    """,
    must_use={"=": "Keep the way in a variable, with one equals sign."},
    hints=[
        "Copy the two lines of the if, and change their words. Do that twice.",
        'If look("up") is "robot", way should become "down".',
        'If look("down") is "robot", way should become "up". Both choices go before the while.',
    ],
)
def which_way():
    """A variable can be given a new value, and then it forgets the old one.

    This program runs the way that `way` says. That begins as `"right"`, but becomes `"left"` if a
    robot is on the right.

    Now a robot may be above you or below you, too. Add two more choices, so that `way` always leads
    away from it.

    A `#` begins a comment: a note for people. Python skips everything after it on that line, so put
    your code on lines of its own.
    """
    way = "right"
    if look("right") == "robot":
        way = "left"
    if look("up") == "robot":
        way = "down"
    if look("down") == "robot":
        way = "up"
    while not at_star():
        move(way)


@mistake(which_way, 'The player runs at the robot! With a robot above you, way should be "down".')
def toward_the_robot():
    way = "right"
    if look("right") == "robot":
        way = "left"
    if look("up") == "robot":
        way = "up"
    if look("down") == "robot":
        way = "down"
    while not at_star():
        move(way)


@mistake(which_way, "That escapes a robot above you. Add one more choice, for a robot below.")
def one_choice():
    way = "right"
    if look("right") == "robot":
        way = "left"
    if look("up") == "robot":
        way = "down"
    while not at_star():
        move(way)


@exercise(
    title="Count your steps",
    boards=[
        "R..@.. WWWWW. WWWWWS WWWWW.",
        "R..@.... WWWWWWW. WWWWWWW. WWWWWWW. WWWWWWWS WWWWWWW.",
        "R..@. WWWWS WWWW. WWWW.",
    ],
    starter="count = 0",
    must_use={
        "+": "Count the steps in a variable.",
        **LOOP,
        "counted-number": "Use the number that you counted to go down.",
    },
    hints=[
        'The first loop is `while look("right") != "wall":`',
        "Inside it, take a step and add 1 to count.",
        "After it, a for loop with range(count) goes down.",
    ],
)
def count_your_steps():
    """A variable can change. This line works out `count + 1`, and makes that the new value of
    `count`:

        count = count + 1

    Walk right until you see a `"wall"` (the edge is one), and count your steps. The star is the
    same number of steps down. Watch `count` change as the program runs.
    """
    count = 0
    while look("right") != "wall":
        right()
        count = count + 1
    for step in range(count):
        down()


@mistake(
    count_your_steps,
    "count only gets to 1. Set it to 0 before the loop, and add 1 inside the loop.",
    same_code=True,
)
def counted_once():
    count = 0
    while look("right") != "wall":
        right()
    count = count + 1
    for step in range(count):
        down()


@mistake(
    count_your_steps,
    "The player never goes down. Add 1 to count at each step, and then go down that many times.",
    same_code=True,
)
def never_counted():
    count = 0
    while look("right") != "wall":
        right()
    for step in range(count):
        down()


@mistake(
    count_your_steps,
    "The count is one too high. Before the first step, it should be 0.",
    same_code=True,
)
def started_at_one():
    count = 1
    while look("right") != "wall":
        right()
        count = count + 1
    for step in range(count):
        down()
