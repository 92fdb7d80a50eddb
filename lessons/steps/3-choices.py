"""The first steps: choices."""

from robochase.lessons import exercise, mistake

LOOP = {"loop": "Let a loop do the repeating."}


@exercise(
    chapter="Choices",
    title="Only if",
    teaches={
        'look("up")': 'What is on the next square that way: "empty", "wall", "star", "robot" '
        'or "transformer".',
        "if a == b:": "Runs the indented lines only if a and b are the same.",
    },
    boards=["WS @.", "W. @S"],
    hints=[
        "On both boards, the first step is right(). It needs no if.",
        'After that step, ask whether look("up") is "star".',
        "End the if line with a colon, and indent up() under it.",
    ],
)
def only_if():
    """`look("left")` tells you what is on the next square to the left: `"empty"`, `"wall"` or
    `"star"`. The edge counts as a wall. With `if`, lines run only when something is true:

        if look("left") == "star":
            left()

    The two equals signs ask: are these the same?

    Step right. Then, only if the star is above you, step up.
    """
    right()
    if look("up") == "star":
        up()


@mistake(
    only_if,
    "The player always steps up, but on board 2 the star is not there. Put up() under an if.",
    same_code=True,
)
def always():
    right()
    up()


@mistake(
    only_if,
    'The player never steps up. Step right first, and only then ask about look("up").',
    same_code=True,
)
def looked_too_soon():
    if look("up") == "star":
        up()
    right()


@mistake(
    only_if, "The first step must happen on every board, so it goes before the if.", same_code=True
)
def inside_the_if():
    if look("up") == "star":
        right()
        up()


@exercise(
    title="Or else",
    teaches={"else:": "Runs the indented lines if the if above it was not true."},
    boards=["WS W. @. WW WW", "WW WW @. W. WS"],
    hints=[
        'After right(), ask whether look("up") is "wall".',
        "If it is, go down twice. Otherwise go up twice.",
        "else: starts as far left as its if. Each has two indented lines under it.",
    ],
)
def or_else():
    """`else` says what to do when the `if` is not true. Just one of the two is run:

        if look("left") == "wall":
            right()
        else:
            left()

    Step right. There the way goes up, unless a wall is above you: then it goes down. The star is
    two steps along it.
    """
    right()
    if look("up") == "wall":
        down()
        down()
    else:
        up()
        up()


@mistake(
    or_else, "The two are the wrong way round. With a wall above you, go down.", same_code=True
)
def swapped():
    right()
    if look("up") == "wall":
        up()
    else:
        down()


@mistake(or_else, "The player goes the right way, but takes one step where two are needed.")
def one_too_few():
    right()
    if look("up") == "wall":
        down()
    else:
        up()


@mistake(or_else, "Step right first. The ways part there.", name="looked-too-soon", same_code=True)
def looked_too_soon_in_or_else():
    if look("up") == "wall":
        down()
    else:
        up()


@exercise(
    title="Choose at every step",
    boards=[
        ("@.WW W.WW W..S", {"length": 5}),
        ("@WWWW ...WW WW..W WWW.S", {"length": 7}),
        ("@...W WWW.W WWW.W WWWSW", {"length": 6}),
    ],
    must_use=LOOP,
    hints=[
        "Begin with `for step in range(length):`",
        'Inside the loop, ask whether look("right") is "wall".',
        "if and else are indented 4 spaces. down() and right() are indented 8.",
    ],
)
def if_in_a_loop():
    """An `if` can go inside a loop. Then it asks its question anew each time round. The lines under
    it are indented twice:

        for step in range(3):
            if look("up") == "empty":
                up()

    The star is `length` steps away. At each step, go down if there is a wall to your right, or else
    go right.
    """
    for step in range(length):
        if look("right") == "wall":
            down()
        else:
            right()


@mistake(
    if_in_a_loop,
    "The player goes right without looking. The if must be inside the loop, so that it asks at "
    "every step.",
    same_code=True,
)
def asked_once():
    if look("right") == "wall":
        down()
    else:
        for step in range(length):
            right()


@mistake(
    if_in_a_loop,
    "After going down, the player goes right as well. Put right() under an else, so that each "
    "time round is one step.",
    same_code=True,
)
def missing_else():
    for step in range(length):
        if look("right") == "wall":
            down()
        right()


@mistake(
    if_in_a_loop,
    "The two are the wrong way round. With a wall to your right, go down.",
    name="swapped",
    same_code=True,
)
def swapped_in_if_in_a_loop():
    for step in range(length):
        if look("right") == "wall":
            right()
        else:
            down()


@exercise(
    title="Run for it!",
    boards=[("R@..S.", {"length": 3}), (".S...@R", {"length": 4}), ("R@....S.", {"length": 5})],
    must_use=LOOP,
    hints=[
        'First ask whether look("left") is "robot".',
        "Under the if goes a loop with range(length), and under the else goes another. else "
        "starts at the left edge, as its if does.",
        "The first loop repeats right(), and the second repeats left().",
    ],
)
def run_for_it():
    """A robot is right beside you, and `look` can see it: it answers `"robot"`.

    A loop can go under an `if`, too:

        if look("up") == "robot":
            for step in range(3):
                down()

    If the robot is on your left, run `length` steps to the right. Or else run `length` steps to the
    left.
    """
    if look("left") == "robot":
        for step in range(length):
            right()
    else:
        for step in range(length):
            left()


@mistake(run_for_it, "The player runs at the robot! With a robot on your left, go right.")
def toward_the_robot():
    if look("left") == "robot":
        for step in range(length):
            left()
    else:
        for step in range(length):
            right()


@mistake(
    run_for_it,
    "On board 2 the robot is on the right, and the player never runs. Add an else, with a loop "
    "that goes left.",
    name="missing-else",
)
def missing_else_in_run_for_it():
    if look("left") == "robot":
        for step in range(length):
            right()


@mistake(
    run_for_it,
    "Your else is lined up with for, so it belongs to the loop. Move it to the left edge, under "
    "if, and move its own lines 4 spaces left too.",
    same_code=True,
)
def else_under_for():
    if look("left") == "robot":
        for step in range(length):
            right()
        else:
            for step in range(length):
                left()


@mistake(run_for_it, "That is the right way, but it is only one step.")
def one_step():
    if look("left") == "robot":
        right()
    else:
        left()


@exercise(
    title="Until you are there",
    teaches={
        "at_star()": "True on the star, and False anywhere else.",
        "while not at_star():": "Repeats the indented lines until the player is on the star.",
    },
    boards=["@...S..", "@S....", "@.......S."],
    must_use=LOOP,
    hints=[
        "There is no length here, so for and range cannot help.",
        "Copy the example. The brackets after at_star and the colon both matter.",
        "The line to repeat is right().",
    ],
)
def while_loop():
    """This time nobody tells you how far it is. But `at_star()` tells you whether you are there,
    and `not` turns its answer round. The mark in its name is an underscore: `_`.

    `while` is a loop that goes on for as long as something is true:

        while not at_star():
            up()

    Walk right until you are on the star.
    """
    while not at_star():
        right()


@mistake(
    while_loop,
    "The loop never begins. It should go on while the player is not at the star.",
    same_code=True,
)
def missing_not():
    while at_star():
        right()


@mistake(while_loop, "if asks only once. while asks again and again.", same_code=True)
def if_for_while():
    if not at_star():
        right()


@mistake(while_loop, "The example goes up, but your star is to the right.", same_code=True)
def example_unchanged():
    while not at_star():
        up()


@exercise(
    title="Three choices",
    teaches={
        "elif a != b:": "A second question, if the first was not true. != asks whether a and b "
        "differ."
    },
    boards=["@.WWW W.W.S W...W", "WWW..S W...WW @.WWWW", "@WWWWW .W...W ...W.S"],
    must_use=LOOP,
    hints=[
        "Put all the choices inside `while not at_star():`",
        'The if asks about look("right"), and the elif about look("down").',
        "if, elif and else are all indented 4 spaces, and each has one command under it.",
    ],
)
def three_choices():
    """`elif` is short for "else if". It goes between `if` and `else`, and asks a second question
    when the first is not true. `!=` asks: are these different?

        if look("left") != "wall":
            left()
        elif look("up") != "wall":
            up()
        else:
            down()

    Until you are on the star: go right if no wall is there. If one is, go down if you can. Or else
    go up.
    """
    while not at_star():
        if look("right") != "wall":
            right()
        elif look("down") != "wall":
            down()
        else:
            up()


@mistake(
    three_choices,
    'The square with the star is not "empty". Ask whether it is different from "wall".',
    same_code=True,
)
def star_not_empty():
    while not at_star():
        if look("right") == "empty":
            right()
        elif look("down") == "empty":
            down()
        else:
            up()


@mistake(
    three_choices,
    "That takes one good step. Put it all inside a while loop, to take the rest.",
    same_code=True,
)
def no_loop():
    if look("right") != "wall":
        right()
    elif look("down") != "wall":
        down()
    else:
        up()


@mistake(
    three_choices,
    "With a second if, the player can take two steps in one time round. elif is asked only "
    "when the first question is not true.",
    same_code=True,
)
def if_for_elif():
    while not at_star():
        if look("right") != "wall":
            right()
        if look("down") != "wall":
            down()
        else:
            up()
