"""Move the robots: tuples, conditions and lists.

The board is a grid. A cell is a tuple (x, y): x counts across from 0, and y counts down.

      0 1 2 3 4
    0 R . . . .
    1 . . T . .
    2 . . . . @

R is a robot, at (0, 0). T is a transformer, at (2, 1). @ is the player, at (4, 2).

Keep the name of each function that you are asked to write.
"""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from robochase._teach.authoring.decorators import with_hooks
from robochase._teach.course import planted
from robochase.lessons import exercise, mistake

Cell = tuple[int, int]
Case = tuple[list[Cell], Cell, list[Cell]]
PLAYER = (4, 4)


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def steps(_: random.Random) -> list[tuple[Cell, Cell]]:
    players, offsets = [(3, 4), (12, 9)], product(range(-3, 4), repeat=2)
    near = [((x + dx, y + dy), (x, y)) for dx, dy in offsets for x, y in players if dx or dy]
    # Two cells apart first: there, a step can be seen.
    near.sort(key=lambda case: (distance(*case) != 2, case[1], math.dist(*case)))
    return [*near, ((0, 0), (19, 19)), ((19, 0), (0, 7)), ((0, 19), (0, 0))]


@with_hooks("robochase._teach.course.chase:TOWARD")
@exercise(
    chapter="The real robots",
    title="Toward the player",
    cases=steps,
    compare="loose",
    switched_off=["move"],
    hints=[
        "Unpack the tuples first: x, y = robot. Then think about x alone.",
        "If the player's x is larger, add 1 to x. If smaller, take 1. If equal, keep it.",
        "Use if/elif for x, then a separate if/elif for y, and end with: return (x, y)",
    ],
)
def toward(robot: Cell, player: Cell) -> Cell:
    """Return the cell that a robot steps to.

    It takes one step toward the player: across, up or down, or both at once.

    So its x gets 1 closer to the player's x, and its y gets 1 closer to the player's y.

    To use a function from the chapter before, such as `closer`, copy it in above this one.

    >>> toward((0, 0), (4, 2))
    (1, 1)
    >>> toward((7, 2), (4, 2))
    (6, 2)
    """
    x, y = robot
    player_x, player_y = player
    if player_x > x:
        x += 1
    elif player_x < x:
        x -= 1
    if player_y > y:
        y += 1
    elif player_y < y:
        y -= 1
    return x, y


# The lesson `testing` plants the same bugs.
DIAGONAL = "A robot moves along both axes at once. Deal with x and y separately."
LEVEL = (
    "A robot that is already in the player's row or column must stay in it. There are three "
    "cases for each axis: less, more and equal."
)
mistake(toward, DIAGONAL, name="no-diagonal")(planted.across_first)
mistake(toward, DIAGONAL, name="no-diagonal")(planted.down_first)
mistake(toward, LEVEL)(planted.never_level)
mistake(toward, LEVEL, name="never-level")(planted.never_level_the_other_way)
mistake(toward, "Your robot steps away from the player.")(planted.runs_away)
mistake(toward, "A robot takes one step, however far the player is.")(planted.jumps)
mistake(toward, "That is the step's direction. Add it to the cell.")(planted.returns_the_step)
mistake(toward, "y grows downward, as x grows rightward.", name="y-upside-down")(
    planted.upside_down
)


def turns(chance: random.Random) -> list[Case]:
    """Random boards show the three-way mistake once in a thousand. So this lists every small board
    on which robots can affect each other, in every orientation and in every order of the list.
    """
    small = [in_corner(*board) for board in small_boards()]
    ordered = [
        (list(order), player, transformers)
        for robots, player, transformers in small
        for order in permutations(robots)
    ]
    return sorted([*ordered, *large_boards(chance)], key=complexity)


def small_boards() -> Iterator[tuple[Sequence[Cell], Sequence[Cell]]]:
    around = [cell for cell in product(range(9), range(9)) if distance(cell, PLAYER) >= 2]
    near = [cell for cell in around if distance(cell, PLAYER) <= 3]
    step = {cell: toward(cell, PLAYER) for cell in around}

    def meet(a: Cell, b: Cell) -> bool:
        return step[a] == step[b] or step[a] == b or step[b] == a

    for robot in around:
        yield [robot], []
        yield [robot], [step[robot]]
        if (second := toward(step[robot], PLAYER)) != PLAYER:
            yield [robot], [second]
    pairs = [pair for pair in combinations(around, 2) if meet(*pair)]
    bystanders = [pair for pair in combinations(near, 2) if distance(*pair) == 1]
    triples = {
        tuple(sorted({*first, *second}))
        for first, second in combinations(pairs, 2)
        if {*first} & {*second}
    }
    for robots in sorted({*pairs, *bystanders, *triples}):
        yield robots, []
        landings = sorted({step[robot] for robot in robots} - {*robots})
        if len(robots) == 2 or len({step[robot] for robot in robots}) == 1:
            yield from ((robots, [landing]) for landing in landings)
            if len(landings) == 2:
                yield robots, landings
    # A crash, and a robot far from it, which must come to no harm.
    yield from (((a, b, (8 - a[0], 8 - a[1])), []) for a, b in pairs if a in near and b in near)


def in_corner(robots: Sequence[Cell], transformers: Sequence[Cell]) -> Case:
    left, top = map(min, zip(PLAYER, *robots, strict=True))

    def moved(cells: Sequence[Cell]) -> list[Cell]:
        return [(x - left, y - top) for x, y in cells]

    return moved(robots), moved([PLAYER])[0], moved(transformers)


def large_boards(chance: random.Random) -> Iterator[Case]:
    for side, robots in product((8, 12, 20), range(4, 16)):
        for _ in range(4):
            player, *cells = chance.sample([(x, y) for x in range(side) for y in range(side)], 40)
            far = [cell for cell in cells if distance(cell, player) >= 2]
            yield far[:robots], player, far[robots : robots + side // 2]


def complexity(case: Case) -> tuple[int, int]:
    robots, player, transformers = case
    width, height = map(max, zip(player, *robots, strict=True))
    return len(robots) + len(transformers), (width + 1) * (height + 1)


@with_hooks("robochase._teach.course.chase:MOVE_ROBOTS", play="robots")
@exercise(
    title="Move all the robots",
    cases=turns,
    compare="any order",
    switched_off=["move"],
    hints=[
        "Work in two stages: first move every robot, and only then look for crashes.",
        "Begin with landed = []. For each robot, append toward(robot, player) to it.",
        "Keep a cell of landed if landed.count(cell) == 1 and cell not in transformers.",
    ],
)
def move_robots(robots: list[Cell], player: Cell, transformers: list[Cell]) -> list[Cell]:
    """Move every robot one step, and return a list of the cells of those that survive.

    robots and transformers are lists of cells. All the robots step at the same moment. Then:

    - a robot that has landed on a transformer is destroyed, and the transformer stays;
    - robots that have landed on the same cell are all destroyed.

    Take it in two stages. First build a list of where they land, with your `toward`. Then build a
    list of those that survive.

    The order of your list does not matter. No robot will be close enough to reach the player.

    To use a function from the chapter before, such as `closer`, copy it in above this one.

    >>> bots = [(0, 0), (1, 0)]
    >>> player = (4, 2)
    >>> traps = [(2, 1)]
    >>> move_robots(bots, player, traps)
    [(1, 1)]
    """
    landed = [toward(robot, player) for robot in robots]
    return [cell for cell in landed if landed.count(cell) == 1 and cell not in transformers]
