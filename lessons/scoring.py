"""Keep the score: functions that return values.

Now you write only the function. When you check it, it is called with many different values, to see
whether it always returns the right answer.
"""

from itertools import product

from robochase.lessons import exercise, mistake

CELLS = [(3, 5), (1, 2), (4, 1), (2, 2), (6, 3), (7, 9), (0, 4), (5, 0), (9, 8)]


@exercise(
    chapter="Functions that answer",
    title="Ten points a robot",
    teaches={"a * b": "Multiplies a by b."},
    cases=[(robots,) for robots in [3, 1, 2, 0, 4, 5, 7, 12, 30]],
    hints=[
        "The function needs one line, indented under the def.",
        "That line begins with return. Do not use print or input.",
        "Multiply the parameter, robots, by 10.",
    ],
)
def points(robots):
    """`print` only shows a value. `return` hands it back, so that a game can use it. The sign `*`
    multiplies:

        def double(number):
            return number * 2

    Each robot that crashes is worth 10 points. Return the points for that number of `robots`.

    In an example, `>>>` marks a call, and the next line is its answer. You do not type those.

    >>> points(3)
    30
    """
    return robots * 10


@mistake(points, "That is always 30. Work the answer out from robots, which can be any number.")
def always_thirty(robots):
    return 30


@mistake(points, "That adds 10. To multiply, use *.")
def adds(robots):
    return robots + 10


@mistake(points, "The example doubles its number, but a robot is worth 10.")
def example_unchanged(robots):
    return robots * 2


@exercise(
    title="The final score",
    cases=[(3, 4), (1, 2), (2, 5), (1, 0), (0, 0), (0, 3), (4, 1), (5, 20), (2, 25), (12, 7)],
    hints=[
        "Start with the points for the robots. Then take something away.",
        "points(robots) gives the points, and - takes away.",
        "Return points(robots), minus moves.",
    ],
)
def final_score(robots, moves):
    """This function has two parameters. It can also call your function `points`, and use the answer
    in a sum, as in `points(2) + 1`.

    A quick win is better than a slow one. Return the points for the `robots`, minus 1 for each of
    the `moves`. A score can be less than 0.

    >>> final_score(3, 4)
    26
    """
    return points(robots) - moves


@mistake(final_score, "Moves cost points, so take them away.")
def adds_the_moves(robots, moves):
    return points(robots) + moves


@mistake(final_score, "Each robot is worth 10 points. Use points(robots).")
def one_point_each(robots, moves):
    return robots - moves


@mistake(final_score, "Every move costs a point, so take away moves, and not just 1.")
def only_one_move(robots, moves):
    return points(robots) - 1


@exercise(
    title="A new record?",
    teaches={"return a > b": "Answers True or False."},
    cases=[(50, 40), (40, 50), (40, 40), (1, 0), (0, 0), (0, 1), (41, 40), (39, 40), (-5, 3)],
    hints=[
        "Which sign asks whether one number is more than another?",
        "True and False have capitals, and no quotes. But you need not write them at all.",
        "Write return, and then the question: is score more than record?",
    ],
)
def is_record(score, record):
    """A question such as `lives < 1` has a value too: `True` or `False`. A function can return it,
    just as `at_star()` did:

        def is_over(lives):
            return lives < 1

    Return `True` if the `score` beats the `record`, or else `False`. The same score does not beat
    it.

    >>> is_record(50, 40)
    True
    >>> is_record(40, 40)
    False
    """
    return score > record


@mistake(is_record, "A score that is the same as the record does not beat it.")
def same_beats_it(score, record):
    return score >= record


@mistake(is_record, "That asks whether the score is less. > asks whether it is more.")
def wrong_way_round(score, record):
    return score < record


@mistake(is_record, "In quotes, True and False are only words. Leave the quotes out.")
def quoted_answer(score, record):
    return "True" if score > record else "False"


@exercise(
    title="Two answers in one",
    teaches={"return (x, y)": "Hands back two values as one tuple."},
    cases=CELLS,
    hints=[
        "To the right, x gets larger. Upward, y gets smaller.",
        "The new x is x + 2. What is the new y?",
        "Return both sums in round brackets, with a comma between them.",
    ],
)
def leap(x, y):
    """A square has two numbers: x counts across, and y counts down. To return both, make a tuple,
    with round brackets and a comma:

        def under(x, y):
            return (x, y + 1)

    The player has found spring boots! Return the square that is 2 to the right, and 1 up.

    >>> leap(3, 5)
    (5, 4)
    """
    return (x + 2, y - 1)


@mistake(leap, "y counts down, so going up makes it smaller.")
def y_upside_down(x, y):
    return (x + 2, y + 1)


@mistake(leap, "A return ends the function, so only x comes back. Return both in one tuple.")
def only_x(x, y):
    return x + 2


@exercise(
    title="Take a step",
    teaches={"x, y = cell": "Takes a tuple apart, into two variables."},
    cases=list(product(CELLS[:4], ["right", "left", "down", "up"])),
    starter="""
    x, y = cell
    if way == "right":
        return (x + 1, y)
    # Your code here.
    """,
    hints=[
        "Add an if or an elif for each of the other three ways.",
        'For "left", x gets smaller and y stays the same.',
        'For "down" return (x, y + 1), and for "up" return (x, y - 1).',
    ],
)
def moved(cell, way):
    """A square is also called a cell. Here it comes as one tuple, and `x, y = cell` takes it apart.

    Return the cell that is one step that `way`. The step to the `"right"` is written for you. Add
    `"left"`, `"down"` and `"up"`.

    >>> moved((3, 5), "right")
    (4, 5)
    >>> moved((3, 5), "up")
    (3, 4)
    """
    x, y = cell
    if way == "right":
        return (x + 1, y)
    elif way == "left":
        return (x - 1, y)
    elif way == "down":
        return (x, y + 1)
    else:
        return (x, y - 1)


@mistake(moved, "y counts down, so going up makes it smaller.", name="y-upside-down")
def up_for_down(cell, way):
    return moved(cell, {"up": "down", "down": "up"}.get(way, way))
