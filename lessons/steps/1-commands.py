"""First steps: from one command to a first bot.

Each step below has a few sentences and a board. Write your program under them, and run this file
to check it. On a board, @ is the player, S a star, W a wall, R a robot and T a transformer.

For a hint, type in a terminal: robochase lesson hint steps.py
To watch your programs run, line by line: robochase classroom
"""

from robochase.lessons import exercise, mistake


@exercise(
    chapter="Commands",
    title="Your first command",
    teaches={"right()": "One step to the right."},
    boards=["@S"],
    hints=[
        "Your program needs only one line.",
        "Use small letters, and no space at the start of the line.",
        "Type the word right, then ( and then ).",
    ],
)
def first_command():
    """A program is a list of commands for the computer. Yours will steer the player to the star.

    The command `right()` takes one step to the right. Type it exactly so, with its two round
    brackets, and run your program.
    """
    right()


@mistake(first_command, "The star is only one step away, so one command is enough.")
def one_too_many():
    right()
    right()


@exercise(
    title="One after another",
    boards=["@..S."],
    starter="right()",
    hints=[
        "Each right() is one step. How many steps away is the star?",
        "Press Enter at the end of a line to begin a new one.",
        "You need three lines, all the same.",
    ],
)
def one_after_another():
    """Python runs your commands one after another, from the top down. Each goes on a line of its
    own.

    Count the steps to the star, and add the commands that are missing. The player must end on the
    star.
    """
    right()
    right()
    right()


@mistake(one_after_another, "The step onto the star counts too.")
def one_too_few():
    right()
    right()


@mistake(
    one_after_another,
    "That is one step too many. Do not count the square that the player starts on.",
    name="one-too-many",
)
def one_too_many_in_one_after_another():
    right()
    right()
    right()
    right()


@exercise(
    title="Round the corners",
    teaches={"left()": "One step to the left.", "up()": "One step up.", "down()": "One step down."},
    boards=["@.W W.W S.W"],
    hints=[
        "Trace the way with your finger, and say each step aloud.",
        "The first step is to the right. Then the way goes down.",
        "There are four steps: one right, two down and one left.",
    ],
)
def round_the_corners():
    """There are three more commands: `left()`, `up()` and `down()`. They mean what you see on the
    screen: the player never turns.

    Now the order matters. Find the way to the star, and do not walk into a wall or off the edge.
    """
    right()
    down()
    down()
    left()


@mistake(round_the_corners, "The way goes down two squares, so it takes two commands.")
def turned_early():
    right()
    down()
    left()


@mistake(
    round_the_corners,
    "Left and right are yours, as you look at the screen. The player never turns.",
)
def as_if_turned():
    right()
    down()
    down()
    right()


@mistake(round_the_corners, "There is a wall under the player. Step to the side first.")
def wrong_order():
    down()


@exercise(
    title="Mend the bugs",
    boards=["... @WS"],
    starter="""
    up()
    rihgt()
    right
    up()
    """,
    hints=[
        "Run the program. The message gives the number of a line: look there.",
        "One word is misspelt, and one command has lost its brackets.",
        "The last command goes the wrong way.",
    ],
)
def mend_the_bugs():
    """A mistake in a program is called a bug. Everyone makes them, and they do no harm.

    This program has three. Run it as it is, and read what you are told. Mend that one line, and run
    it again.
    """
    up()
    right()
    right()
    down()


@mistake(
    mend_the_bugs,
    "Python can run every line now. But one of them goes the wrong way: where is the star?",
)
def wrong_way():
    up()
    right()
    right()
    up()


@exercise(
    title="A robot",
    boards=["R.... ..... ..T.. ...@. ....."],
    hints=[
        "The robot moves only when you do. Try one step, and watch where it goes.",
        "It needs two steps to reach the transformer, so you must take two as well.",
        "Walk away from the robot: toward the bottom right corner.",
    ],
)
def a_robot():
    """Here is a robot. After each step of yours, it takes one step toward you. It can step
    diagonally, and it must not catch you.

    It does not look where it goes, though. Keep the yellow transformer between you and it, until it
    walks in and is destroyed. Do not touch the transformer yourself.
    """
    right()
    down()


@mistake(a_robot, "The robot moves only when you do. It needs one more step.", name="too-soon")
def too_soon_right():
    right()


@mistake(a_robot, "The robot moves only when you do. It needs one more step.", name="too-soon")
def too_soon_down():
    down()


@mistake(a_robot, "The robot moves only when you do. It needs one more step.", name="too-soon")
def too_soon_left():
    left()


@mistake(a_robot, "The robot moves only when you do. It needs one more step.", name="too-soon")
def too_soon_up():
    up()


@mistake(
    a_robot, "The transformer is for the robot to walk into. Stay behind it.", name="touched-it"
)
def touched_it_left_up():
    left()
    up()


@mistake(
    a_robot, "The transformer is for the robot to walk into. Stay behind it.", name="touched-it"
)
def touched_it_up_left():
    up()
    left()


@exercise(
    title="Between the brackets",
    teaches={'move("up")': "One step, the way that you say."},
    boards=["S. W. W@"],
    must_use={"move": "Use move for this one, with a way between its brackets."},
    hints=[
        "Each step is a line that begins with move.",
        "The way goes in quotes, and the quotes go inside the brackets.",
        'Move "up" twice, and then "left".',
    ],
)
def arguments():
    """Some commands need to be told something, and that goes between the brackets. `move` needs to
    be told a way:

        move("up")

    Words in quotes are called text. The ways are `"up"`, `"down"`, `"left"` and `"right"`. Reach
    the star with `move`.
    """
    move("up")
    move("up")
    move("left")


@mistake(arguments, "Each move is one step, and the corner is two steps up.", name="turned-early")
def turned_early_in_arguments():
    move("up")
    move("left")


@exercise(
    title="One program, three boards",
    boards=[("@.S", {"way": "right"}), ("@ . S", {"way": "down"}), ("S.@", {"way": "left"})],
    hints=[
        "You do not have to make way yourself. It is already there.",
        "With move(way), the same line goes a different way on each board.",
        "On every board, the star is two steps away.",
    ],
)
def three_boards():
    """From now on there are several boards, and one program must win on all of them. Look at each.

    Each board comes with a variable: a name that stands for a value. This one is called `way`. It
    stands for `"right"` on board 1, and for other ways on the others. A name has no quotes:

        move(way)

    Use it to reach the star.
    """
    move(way)
    move(way)


@mistake(
    three_boards,
    "The player always goes right, and so wins only on board 1. The variable way has the right "
    "way for each board.",
)
def fits_one_board():
    right()
    right()


@mistake(three_boards, "That is the right way, but it is only one step.", name="one-too-few")
def one_too_few_in_three_boards():
    move(way)
