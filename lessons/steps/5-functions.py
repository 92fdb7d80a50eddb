"""The first steps: functions."""

from robochase.lessons import exercise, mistake

LOOP = {"loop": "Let a loop do the repeating."}


@exercise(
    chapter="Functions",
    title="A command of your own",
    teaches={"def jump():": "Makes a function called jump out of the indented lines."},
    boards=["..... @.W.S", "........ @W.W..WS", "......... @..W.W.S."],
    starter="""
    def jump():
        up()
        # Your code here. Python skips a line that begins with #.


    while not at_star():
        if look("right") == "wall":
            jump()
        else:
            right()
    """,
    must_use={"def": "Keep the jump in a function, made with def."},
    hints=[
        "Add lines under up(), indented as far as it is. Leave the loop as it is.",
        "A jump is four steps: one to get up, two to get across, and one to land.",
        "After up() come two right() and a down().",
    ],
)
def own_command():
    """`def` makes a new command, which Python calls a function. Its indented lines do not run yet.
    They run each time that you call it, by writing its name and brackets.

        def hop():
            up()
            down()

    The loop is written for you, and it calls `jump()`. Finish that function: it must go over one
    wall, and land just behind it.
    """

    def jump():
        up()
        right()
        right()
        down()

    while not at_star():
        if look("right") == "wall":
            jump()
        else:
            right()


@mistake(
    own_command,
    "After one step across, the player is right above the wall. It takes two to get past.",
)
def lands_on_the_wall():
    def jump():
        up()
        right()
        down()

    while not at_star():
        if look("right") == "wall":
            jump()
        else:
            right()


@mistake(
    own_command, "The player goes up, and never comes down. The jump must go across, and then land."
)
def never_lands():
    def jump():
        up()

    while not at_star():
        if look("right") == "wall":
            jump()
        else:
            right()


@exercise(
    title="Tell your function",
    boards=[
        "R..@.. WWWWW. WWWS..",
        "R..@.... WWWWWWW. WWWWWWW. WWWWS...",
        "R..@...WW WWWWWW.WW WWWWWS.WW WWWWWWWWW",
    ],
    starter="""
    def slide(way):
        # Your code here.
        move(way)


    slide("right")
    slide("down")
    slide("left")
    """,
    must_use={"def-with-parameter": "Keep the sliding in a function that is told the way.", **LOOP},
    hints=[
        "Only the function needs to change. It needs a while loop.",
        'It should go on while look(way) is not "wall". way has no quotes.',
        "The while line is indented 4 spaces, and move(way) under it 8.",
    ],
)
def parameters():
    """Your own functions can be told something too. Put a name between the brackets after `def`.
    Each call gives that name a value:

        def twice(way):
            move(way)
            move(way)

    After that, `twice("up")` goes up twice.

    Finish `slide(way)`: it should keep moving that way until it sees a `"wall"` (the edge is one).

    The `move(way)` that is there already belongs inside your loop. Indent it, and do not write a
    second one.
    """

    def slide(way):
        while look(way) != "wall":
            move(way)

    slide("right")
    slide("down")
    slide("left")


@mistake(
    parameters,
    "slide takes only one step. A while loop inside it can take the rest.",
    same_code=True,
)
def one_step():
    def slide(way):
        move(way)

    slide("right")
    slide("down")
    slide("left")


@mistake(
    parameters,
    "slide works only to the right. Use way both for looking and for moving.",
    same_code=True,
)
def always_looks_right():
    def slide(way):
        while look("right") != "wall":
            move(way)

    slide("right")
    slide("down")
    slide("left")


@mistake(
    parameters,
    'The square with the star is not "empty". Ask whether it is different from "wall".',
    same_code=True,
)
def star_not_empty():
    def slide(way):
        while look(way) == "empty":
            move(way)

    slide("right")
    slide("down")
    slide("left")


@mistake(
    parameters,
    "The last move(way) is outside the loop, so it takes one step too many. Delete it.",
    same_code=True,
)
def move_left_over():
    def slide(way):
        while look(way) != "wall":
            move(way)
        move(way)

    slide("right")
    slide("down")
    slide("left")


@exercise(
    title="Tell it two things",
    teaches={"def run(way, steps):": "Makes a function that is told two things."},
    boards=[
        ("..T@... ....... ....TTS R...R..", {"across": 3, "deep": 2}),
        ("...@.. .T.... T...T. R....S ..R...", {"across": 2, "deep": 3}),
        ("...@.... ........ ......T. T..T...S R.R.....", {"across": 4, "deep": 3}),
    ],
    starter="""
    def run(way, steps):
        # Your code here.
        move(way)


    run("right", across)
    run("down", deep)
    """,
    must_use={
        "def-with-parameter": "Keep the running in a function that is told the way and the steps.",
        **LOOP,
    },
    hints=[
        "Only the function needs to change. It needs a for loop.",
        "The loop should go round as many times as steps says.",
        "Write `for step in range(steps):` and indent move(way) under it.",
    ],
)
def two_parameters():
    """The names between the brackets after `def` are called parameters. A function can have
    several, with commas between them. A call gives their values in the same order:

        run("up", 3)

    Finish `run(way, steps)`: it should take `steps` steps that way. Then watch the robots crash
    behind you.

    The `move(way)` that is there already belongs inside your loop. Indent it, and do not write a
    second one.
    """

    def run(way, steps):
        for step in range(steps):
            move(way)

    run("right", across)
    run("down", deep)


@mistake(
    two_parameters,
    "run takes only one step. A for loop inside it can take the rest.",
    name="one-step",
)
def one_step_in_two_parameters():
    def run(way, steps):
        move(way)

    run("right", across)
    run("down", deep)


@mistake(
    two_parameters,
    "`run` always takes `across` steps. Use its parameter `steps`, which is different in each "
    "call.",
    same_code=True,
)
def always_across():
    def run(way, steps):
        for step in range(across):
            move(way)

    run("right", across)
    run("down", deep)


@mistake(
    two_parameters,
    "The last move(way) is outside the loop, so it takes one step too many. Delete it.",
    name="move-left-over",
    same_code=True,
)
def move_left_over_in_two_parameters():
    def run(way, steps):
        for step in range(steps):
            move(way)
        move(way)

    run("right", across)
    run("down", deep)


@exercise(
    title="A function that answers",
    teaches={"return value": "Ends a function, and hands the value back as its answer."},
    boards=[
        "R..@.WW WWWW..W WWWWW.S",
        "R..@WWW WWW.WWW WWW...S",
        "R..@..WW WWWWW.WW WWWWW..W WWWWWWSW",
    ],
    starter="""
    def best_way():
        # Your code here.
        return "right"


    while not at_star():
        move(best_way())
    """,
    must_use={"return": "Let the function hand its answer back, with return."},
    hints=[
        "Put an if and an else inside best_way.",
        'The question is whether look("right") is "wall".',
        "Under the if and under the else, return one way each, in quotes.",
    ],
)
def return_a_value():
    """`look` and `at_star` give you answers. Your functions can too, with `return`, which ends the
    function and hands a value back:

        def way_back():
            return "left"

    The loop moves whichever way `best_way()` answers. Make it return `"down"` if there is a wall to
    the right, or else `"right"`. It should not move the player itself.
    """

    def best_way():
        if look("right") == "wall":
            return "down"
        else:
            return "right"

    while not at_star():
        move(best_way())


@mistake(
    return_a_value,
    'best_way always answers "right". A return ends the function at once, so the if must come '
    "before it.",
    same_code=True,
)
def always_right():
    def best_way():
        return "right"
        if look("right") == "wall":
            return "down"

    while not at_star():
        move(best_way())


@mistake(
    return_a_value,
    'The two are the wrong way round. With a wall to the right, return "down".',
    same_code=True,
)
def swapped():
    def best_way():
        if look("right") == "wall":
            return "right"
        else:
            return "down"

    while not at_star():
        move(best_way())
