"""The first steps: lists, and a bot."""

from robochase.lessons import exercise, mistake

LOOP = {"loop": "Let a loop do the repeating."}


@exercise(
    chapter="Lists, and a bot",
    title="Follow a list",
    teaches={
        "for way in route:": "Repeats the indented lines for each value in a list.",
        "print(value)": "Shows a value.",
    },
    boards=[
        ("@.T T.. .TS", {"route": ["right", "down", "right", "down"]}),
        ("S.T T.. .T@", {"route": ["up", "left", "up", "left"]}),
        (".T.S @..T", {"route": ["right", "right", "up", "right"]}),
    ],
    must_use=LOOP,
    hints=[
        "route is already a list, so it can go straight after the word in. It needs no range.",
        "Begin with `for way in route:`",
        "Inside the loop, give way to move.",
    ],
)
def follow_a_list():
    """A list holds several values in order, between square brackets. A `for` loop can go through
    one. Each time round, the name after `for` stands for the next value:

        for way in ["up", "up", "left"]:
            print(way)

    `print` shows a value to you. Each board comes with a list called `route`. Move along it to the
    star.
    """
    for way in route:
        move(way)


@mistake(follow_a_list, "print only shows a way. To go that way, use move.", same_code=True)
def only_printed():
    for way in route:
        print(way)


@mistake(
    follow_a_list,
    "That is the list of the example. Each board has its own, called route.",
    same_code=True,
)
def example_unchanged():
    for way in ["up", "up", "left"]:
        move(way)


@exercise(
    title="Make a plan",
    boards=["R..... ...... ...... ...@.. ...... ...... R....."],
    starter="""
    plan = ["right"]

    for way in plan:
        move(way)
    """,
    must_use=LOOP,
    hints=[
        "Change only the list. Each way goes in quotes, inside the square brackets.",
        "Both robots head for your row. Keep away from them until they meet there.",
        'Try a plan that begins with "right", "right", and ends with one step back.',
    ],
)
def make_a_plan():
    """There is no transformer here, but there is another trick: robots that step onto the same
    square destroy each other.

    This program follows the list `plan`. Put more ways in the list, with commas between them, until
    the two robots crash. Three ways in all can be enough.

    Each way has quotes of its own:

        plan = ["up", "left"]
    """
    plan = ["right", "right", "left"]
    for way in plan:
        move(way)


@mistake(
    make_a_plan, "The robots have nearly met. They need one more step, so you must take one too."
)
def too_soon():
    plan = ["right", "right"]
    for way in plan:
        move(way)


@exercise(
    title="Build a list",
    teaches={
        "signs = []": "Makes an empty list.",
        "signs.append(value)": "Adds a value to the end of a list.",
    },
    boards=["WTTW @... .... ..S.", "WTW @.. .S. ...", "WTWTWT @..... ...... ...... ...S.."],
    starter="signs = []",
    must_use={"append": "Keep the signs in a list, with append.", **LOOP},
    hints=[
        'The first loop is `while look("right") != "wall":`',
        'Inside it, step right, and then append `look("up")` to `signs`.',
        "After it, `for sign in signs:` with an if and an else inside.",
    ],
)
def build_a_list():
    """A list can start empty, and grow. `append` adds a value to its end:

        signs = []
        signs.append(look("up"))

    Walk right to the edge. After each step, add the sign above you to a list. Then go through your
    list: a `"transformer"` means one step down, and a `"wall"` one step left.
    """
    signs = []
    while look("right") != "wall":
        right()
        signs.append(look("up"))
    for sign in signs:
        if sign == "transformer":
            down()
        else:
            left()


@mistake(
    build_a_list,
    "The list has the wrong signs. Take the step first, and then look up.",
    same_code=True,
)
def looked_too_soon():
    signs = []
    while look("right") != "wall":
        signs.append(look("up"))
        right()
    for sign in signs:
        if sign == "transformer":
            down()
        else:
            left()


@mistake(
    build_a_list,
    "The list has only the last sign. Make it once, before the loop, and append inside the loop.",
    same_code=True,
)
def only_the_last():
    while look("right") != "wall":
        signs = []
        right()
        signs.append(look("up"))
    for sign in signs:
        if sign == "transformer":
            down()
        else:
            left()


@exercise(
    title="Ask a list",
    teaches={
        "route.count(way)": "How many times a value is in a list.",
        "way not in banned": "True if a list does not have that value.",
        "a and b": "True only if both are.",
    },
    boards=[
        ("@. TS", {"route": ["up", "right", "up", "down", "left"], "banned": ["left"]}),
        ("ST .@", {"route": ["left", "down", "up", "down", "right"], "banned": ["right"]}),
        ("T@ S.", {"route": ["down", "left", "right", "right"], "banned": []}),
    ],
    must_use=LOOP,
    hints=[
        "Begin with `for way in route:`",
        "Exactly once is `route.count(way) == 1`.",
        "Join the two questions with and, in one if. Under it, move.",
    ],
)
def ask_a_list():
    """A list can answer questions. `route.count(way)` says how many times `way` is in `route`. `way
    not in banned` is true if that list does not have it. With `and`, both sides must be true:

        if way != "up" and way not in banned:
            print(way)

    Go through `route`, but take only a way that is in it exactly once, and is not in `banned`.
    """
    for way in route:
        if route.count(way) == 1 and way not in banned:
            move(way)


@mistake(ask_a_list, "The player takes a way that is in route twice. Such a way must be left out.")
def not_counted():
    for way in route:
        if way not in banned:
            move(way)


@mistake(ask_a_list, "The player takes a way that is in banned. Such a way must be left out.")
def not_banned():
    for way in route:
        if route.count(way) == 1:
            move(way)


@exercise(
    title="Your first bot",
    teaches={
        'is_safe("up")': "True if a step that way would do no harm.",
        "playing()": "True until the game is over.",
    },
    boards=[
        "..T.T. .RT... R...T. .R@...",
        ".T..@ T..T. R...R .RTT.",
        "..... .T... @.R.. ..... .RT..",
        "...RR ....R .T@.. ..... ..T..",
    ],
    starter='ways = ["up", "down", "left", "right"]',
    must_use=LOOP,
    hints=[
        "The outer loop is `while playing():`",
        "Inside it goes `for way in ways:`",
        "Inside that, ask is_safe(way) with an if, and only then move.",
    ],
)
def first_bot():
    """A bot is a program that plays by itself. Yours has two new questions to ask:

    `is_safe("up")` is true if a step up would do you no harm. `playing()` is true until the game is
    over. Such a question needs no `==`:

        if is_safe(way):
            move(way)

    While the game goes on, go through the list of ways, and move each way that is safe. On these
    boards, a player who stays safe will see every robot destroyed.
    """
    ways = ["up", "down", "left", "right"]
    while playing():
        for way in ways:
            if is_safe(way):
                move(way)


@mistake(
    first_bot, "The bot moves without asking. Put the move under: if is_safe(way):", same_code=True
)
def never_asks():
    ways = ["up", "down", "left", "right"]
    while playing():
        for way in ways:
            move(way)


@mistake(
    first_bot,
    'The bot always asks about "up". Ask about the way that it is going to take.',
    same_code=True,
)
def asks_about_up():
    ways = ["up", "down", "left", "right"]
    while playing():
        for way in ways:
            if is_safe("up"):
                move(way)


@mistake(
    first_bot,
    "The bot goes through the list only once. Put that inside: while playing():",
    same_code=True,
)
def no_outer_loop():
    ways = ["up", "down", "left", "right"]
    for way in ways:
        if is_safe(way):
            move(way)


@exercise(
    title="Think like a robot",
    teaches={
        "position()": "The player's square, as (x, y).",
        "star_position()": "The star's square, as (x, y).",
    },
    boards=[
        "@.... ..... ....S .....",
        "..S.. ..... ..... ....@",
        "S...@ ..... ..... .....",
        "..... ...S. ..... @....",
    ],
    starter="""
    star_x, star_y = star_position()
    while not at_star():
        x, y = position()
        if x < star_x:
            right()
        elif x > star_x:
            left()
        # Your code here.
    """,
    must_use=LOOP,
    hints=[
        "Add another if and elif inside the loop, under those for x.",
        "y grows downward. If your y is less than star_y, the star is below you.",
        "If y < star_y, go down. With elif, if y > star_y, go up. If they are equal, do neither.",
    ],
)
def think_like_a_robot():
    """Each square has two numbers: x counts across from 0, and y counts down. `position()` gives
    yours as a pair, which Python calls a tuple, and `star_position()` gives the star's. This
    takes one apart:

        x, y = position()

    Chase the star as a robot chases you. `<` asks "is it less?" and `>` "is it more?". The program
    deals with x already. Do the same for y.

    Later in the course, you write this rule for the real robots.
    """
    star_x, star_y = star_position()
    while not at_star():
        x, y = position()
        if x < star_x:
            right()
        elif x > star_x:
            left()
        if y < star_y:
            down()
        elif y > star_y:
            up()


@mistake(
    think_like_a_robot,
    "y grows downward. If your y is less than the star's, go down.",
    same_code=True,
)
def y_upside_down():
    star_x, star_y = star_position()
    while not at_star():
        x, y = position()
        if x < star_x:
            right()
        elif x > star_x:
            left()
        if y < star_y:
            up()
        elif y > star_y:
            down()


@mistake(
    think_like_a_robot,
    "The player gets to the star's column, and then no line moves it. Add the choices for y, "
    "inside the loop.",
    same_code=True,
)
def only_across():
    star_x, star_y = star_position()
    while not at_star():
        x, y = position()
        if x < star_x:
            right()
        elif x > star_x:
            left()


@mistake(
    think_like_a_robot,
    "In the star's row, the player should go neither up nor down. There are three cases: less, "
    "more and equal.",
    same_code=True,
)
def never_level():
    star_x, star_y = star_position()
    while not at_star():
        x, y = position()
        if x < star_x:
            right()
        elif x > star_x:
            left()
        if y < star_y:
            down()
        else:
            up()
