"""The first steps: loops."""

from robochase.lessons import exercise, mistake

LOOP = {"loop": "Let a loop do the repeating."}


@exercise(
    chapter="Loops",
    title="Again and again",
    teaches={"for step in range(3):": "Repeats the indented lines 3 times."},
    boards=[("@..S..", {"length": 3}), ("@.....S.", {"length": 6}), ("@........S", {"length": 9})],
    must_use=LOOP,
    hints=[
        "Copy the two lines of the example, and then change two things.",
        "The number between the brackets of range says how many times. A variable can go there "
        "too.",
        "Write range(length), and repeat right() in place of up().",
    ],
)
def for_loop():
    """A loop repeats commands for you. This one goes up 3 times:

        for step in range(3):
            up()

    The first line ends with a colon. The line to repeat is indented: it starts further right. When
    you press Enter after a colon, the editor usually does that for you. If yours does not, type 4
    spaces.

    `step` is a variable that counts the times round, from 0.

    The variable `length` says how far away the star is. Use it in place of the 3, and go right.
    """
    for step in range(length):
        right()


@mistake(
    for_loop,
    "That always takes 3 steps. The variable length has the right number for each board.",
    same_code=True,
)
def fits_one_board():
    for step in range(3):
        right()


@mistake(for_loop, "The example goes up, but your star is to the right.")
def example_unchanged():
    for step in range(length):
        up()


@mistake(for_loop, "The loop takes every step, so no other right() is needed.", same_code=True)
def one_too_many():
    right()
    for step in range(length):
        right()


@exercise(
    title="Up the stairs",
    boards=[
        ("WWS W.. @.W", {"stairs": 2}),
        ("WWWS WW.. W..W @.WW", {"stairs": 3}),
        ("WWWWWS WWWW.. WWW..W WW..WW W..WWW @.WWWW", {"stairs": 5}),
    ],
    must_use=LOOP,
    hints=[
        "One stair takes two commands.",
        "Begin with `for stair in range(stairs):`",
        "Under that line put right() and then up(), both indented.",
    ],
)
def stairs():
    """A loop can repeat several lines. Indent them all by the same amount, and they are run in
    order each time round.

    The variable `stairs` says how many stairs there are. Work out the commands for one stair, and
    repeat those.
    """
    for stair in range(stairs):
        right()
        up()


@mistake(
    stairs,
    "Only right() is being repeated. Both commands must be indented under the for.",
    same_code=True,
)
def outside_the_loop():
    for stair in range(stairs):
        right()
    up()


@mistake(stairs, "There is a wall above the player. A stair begins with a step to the right.")
def wrong_order():
    for stair in range(stairs):
        up()
        right()


@mistake(
    stairs,
    "That always climbs 2 stairs. The variable stairs has the right number for each board.",
    name="fits-one-board",
    same_code=True,
)
def fits_one_board_in_stairs():
    for stair in range(2):
        right()
        up()


@exercise(
    title="Lie low",
    boards=[
        ("R...T@.", {"times": 2}),
        ("R...R.T@.", {"times": 3}),
        ("R.....R..T@. ............ ..R.........", {"times": 5}),
    ],
    must_use=LOOP,
    hints=[
        "One step right and one step left bring you back to where you were.",
        "Begin with `for turn in range(times):`",
        "Under that line put right() and then left(), both indented.",
    ],
)
def lie_low():
    """Robots are coming! They move only when you do, so you cannot just stand and wait.

    Stay behind the transformer: step right, and then step back. The variable `times` says how many
    times to do that, until every robot has walked into it.
    """
    for turn in range(times):
        right()
        left()


@mistake(
    lie_low,
    "Only right() is being repeated. Both commands must be indented under the for.",
    name="outside-the-loop",
    same_code=True,
)
def outside_the_loop_in_lie_low():
    for turn in range(times):
        right()
    left()


@mistake(
    lie_low,
    "The transformer is on your left. Step away from it first, and then back.",
    name="wrong-order",
)
def wrong_order_in_lie_low():
    for turn in range(times):
        left()
        right()


@mistake(
    lie_low,
    "That always goes there and back 2 times. The variable times has the right number for each "
    "board.",
    name="fits-one-board",
    same_code=True,
)
def fits_one_board_in_lie_low():
    for turn in range(2):
        right()
        left()


@exercise(
    title="After the loop",
    boards=[
        ("@... WWSW", {"length": 2}),
        ("@..... WWWWSW", {"length": 4}),
        ("@....... WWWWWWWS", {"length": 7}),
    ],
    must_use=LOOP,
    hints=[
        "Begin with a loop that goes right, as you did before.",
        "down() should happen only once, so it does not belong in the loop.",
        "Put down() last, at the very left edge. Backspace takes an indent away.",
    ],
)
def after_the_loop():
    """A line that is not indented is not part of the loop. It runs once, when the loop is over.

    Go `length` steps to the right, and then one step down.
    """
    for step in range(length):
        right()
    down()


@mistake(
    after_the_loop,
    "down() is indented, so it happens every time round. Move it to the left edge.",
    same_code=True,
)
def inside_the_loop():
    for step in range(length):
        right()
        down()


@mistake(after_the_loop, "The loop is right. One more command must come after it.", same_code=True)
def unfinished():
    for step in range(length):
        right()


@exercise(
    title="Two loops",
    boards=[
        ("@... WW.W WW.W WWSW", {"width": 2, "height": 3}),
        ("@..... WWWWSW WWWW.W", {"width": 4, "height": 1}),
        ("@.. W.W W.W W.W WSW", {"width": 1, "height": 4}),
    ],
    must_use=LOOP,
    hints=[
        "Write one loop for going right, and run it. Then add another.",
        "The first loop uses range(width), and the second range(height).",
        "Both lines with for start at the left edge.",
    ],
)
def two_loops():
    """A program can have as many loops as it needs. The second begins when the first is over.

    The star is `width` steps to the right, and then `height` steps down.
    """
    for step in range(width):
        right()
    for step in range(height):
        down()


@mistake(
    two_loops,
    "The player goes down after only one step right. The second loop must come after the "
    "first: its for starts at the left edge.",
    same_code=True,
)
def loop_in_a_loop():
    for step in range(width):
        right()
        for step in range(height):
            down()


@mistake(
    two_loops,
    "width is the number of steps to the right, and height the number down.",
    same_code=True,
)
def swapped():
    for step in range(height):
        right()
    for step in range(width):
        down()


@mistake(two_loops, "Both loops use width. The second should use height.", same_code=True)
def same_number():
    for step in range(width):
        right()
    for step in range(width):
        down()
