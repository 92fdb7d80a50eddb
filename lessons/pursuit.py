"""Teach the robots to hunt, one small function at a time.

So far you have run from the robots. Now you write their side of the game.
"""

from itertools import product

from robochase.lessons import exercise, mistake

A, B, C, D = (1, 1), (2, 1), (1, 3), (4, 0)


@exercise(
    chapter="The hunt",
    title="One step closer",
    cases=[(2, 6), (6, 2), (4, 4), (0, 1), (1, 0), (0, 0), (3, 9), (9, 7), (7, 7), (12, 15)],
    hints=[
        "There are three cases: the goal is more than the number, less than it, or the same.",
        "If goal > number, return number + 1. Use elif for a goal that is less.",
        "Under the else, return number as it is.",
    ],
)
def closer(number, goal):
    """A robot has a very small brain. All that it can do is to bring a number 1 closer to a goal.

    Return the `number`, made 1 closer to the `goal`. If it is there already, it stays the same.

    >>> closer(2, 6)
    3
    >>> closer(6, 2)
    5
    >>> closer(4, 4)
    4
    """
    if goal > number:
        return number + 1
    elif goal < number:
        return number - 1
    else:
        return number


@mistake(
    closer,
    "A number that is at its goal must stay. There are three cases: more, less and the same.",
)
def never_level(number, goal):
    return number + 1 if goal > number else number - 1


@mistake(
    closer,
    "A number that is at its goal must stay. There are three cases: more, less and the same.",
    name="never-level",
)
def never_level_the_other_way(number, goal):
    return number - 1 if goal < number else number + 1


@mistake(closer, "That goes away from the goal. If the goal is more, add 1.")
def runs_away(number, goal):
    return 2 * number - closer(number, goal)


@exercise(
    title="A robot on rails",
    cases=list(product([(0, 0), (7, 1), (4, 5), (2, 6)], [(4, 2), (2, 3), (9, 8)])),
    starter="x, y = robot\n# Your code here.",
    hints=[
        "Take the player apart too: `player_x, player_y = player`",
        "The robot's new x is closer(x, player_x). Its y stays the same.",
        "Return the new x and the old y, as a tuple.",
    ],
)
def step_across(robot, player):
    """Your first robot runs on rails, so it can go only left or right. `robot` and `player` are
    cells: tuples `(x, y)`.

    Return the cell that the robot steps to. Its x gets 1 closer to the player's x, and its y stays
    the same. Your function `closer` can do the thinking.

    >>> step_across((0, 0), (4, 2))
    (1, 0)
    >>> step_across((7, 1), (4, 2))
    (6, 1)
    """
    x, y = robot
    player_x, player_y = player
    return (closer(x, player_x), y)


@mistake(step_across, "That is the new x. Return a whole cell: a tuple of that and y.")
def only_x(robot, player):
    return closer(robot[0], player[0])


@mistake(step_across, "The robot has left its rails. Return its own y, and not the player's.")
def players_row(robot, player):
    return (closer(robot[0], player[0]), player[1])


ARMIES = [[(0, 0)], [], [(0, 0), (7, 1)], [(4, 5), (2, 6)], [(9, 0), (1, 4), (6, 6)]]


@exercise(
    title="A whole army",
    cases=list(product(ARMIES, [(4, 2), (2, 3)])),
    compare="any order",
    starter="""
    landed = []
    # Your code here.
    return landed
    """,
    hints=[
        "Put `for robot in robots:` between the two lines that are there.",
        "step_across(robot, player) gives the cell where one robot lands.",
        "Inside the loop, append that cell to landed. The return stays outside the loop.",
    ],
)
def march(robots, player):
    """`robots` is a list of cells. To do something to each value in a list, build a new list:

        doubles = []
        for number in numbers:
            doubles.append(number * 2)

    Move every robot with your `step_across`. Return a list of the cells where they land.

    >>> march([(0, 0), (7, 1)], (4, 2))
    [(1, 0), (6, 1)]
    """
    landed = []
    for robot in robots:
        landed.append(step_across(robot, player))
    return landed


@mistake(march, "The robots have not moved. Append the cell that step_across returns.")
def never_moved(robots, player):
    return robots


@mistake(march, "Only the first robot moves. The return must come after the loop, not inside it.")
def returns_too_soon(robots, player):
    return [step_across(robot, player) for robot in robots[:1]]


@exercise(
    title="Zap!",
    cases=list(product([[A], [A, B], [], [A, B, C], [D, C, B, A]], [[B], [], [A, C]])),
    compare="any order",
    hints=[
        "Begin with an empty list, and go through landed with a for loop.",
        "Inside the loop, ask `if cell not in transformers:`",
        "Only then append the cell. After the loop, return your list.",
    ],
)
def not_zapped(landed, transformers):
    """With an `if` in the loop, a new list gets only some of the values:

        allowed = []
        for way in route:
            if way not in banned:
                allowed.append(way)

    `landed` has the cells of the robots. A robot on one of the `transformers` is destroyed. Return
    a list of the cells of the others.

    >>> landed = [(1, 1), (2, 1)]
    >>> not_zapped(landed, [(2, 1)])
    [(1, 1)]
    """
    alive = []
    for cell in landed:
        if cell not in transformers:
            alive.append(cell)
    return alive


@mistake(not_zapped, "Those are the robots that are destroyed. Keep the others, with not in.")
def keeps_the_zapped(landed, transformers):
    return [cell for cell in landed if cell in transformers]


@mistake(not_zapped, "No robot is destroyed. Keep only the cells that are `not in` transformers.")
def nothing_zapped(landed, transformers):
    return [cell for cell in landed if cell != transformers]


@exercise(
    title="Crash!",
    cases=[(list(cells),) for size in range(4) for cells in product([A, B], repeat=size)]
    + [([A, B, C, A],), ([C, D, D, C],), ([A, A, A, A, D],), ([D, C, B, A],)],
    compare="any order",
    hints=[
        "Build a new list again, with an if inside the loop.",
        "A robot is alone if its cell is in landed exactly once.",
        "Append a cell only `if landed.count(cell) == 1:`",
    ],
)
def not_crashed(landed):
    """Robots that land on the same cell are all destroyed, whether there are two of them or more.

    Return a list of the cells that have just one robot. Remember that `landed.count(cell)` says how
    many times a cell is in the list.

    >>> cells = [(1, 1), (2, 1), (1, 1)]
    >>> not_crashed(cells)
    [(2, 1)]

    Next, you put these ideas together, and your code runs the real game.
    """
    alive = []
    for cell in landed:
        if landed.count(cell) == 1:
            alive.append(cell)
    return alive


@mistake(not_crashed, "One robot lives through each crash. Keep a cell only if its count is 1.")
def one_survives(landed):
    return list(dict.fromkeys(landed))


@mistake(not_crashed, "Three robots on a cell crash too. Keep a cell only if its count is 1.")
def three_way(landed):
    return [cell for cell in landed if landed.count(cell) != 2]
