"""Boards for `move_robots`.

Random boards show the three-way mistake once in a thousand, so every small board on which robots
can affect each other is listed, in every orientation and in every order of the list.
"""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product

from robochase._teach.boards import real_step
from robochase._teach.shapes import Cell

Case = tuple[list[Cell], Cell, list[Cell]]
PLAYER = (4, 4)


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


@cache
def cases() -> list[Case]:
    small = [_in_corner(*board) for board in _small_boards()]
    ordered = [
        (list(order), player, transformers)
        for robots, player, transformers in small
        for order in permutations(robots)
    ]
    return sorted(ordered, key=_complexity) + sorted(_large_boards(), key=_complexity)


def _small_boards() -> Iterator[tuple[Sequence[Cell], Sequence[Cell]]]:
    around = [cell for cell in product(range(9), range(9)) if distance(cell, PLAYER) >= 2]
    near = [cell for cell in around if distance(cell, PLAYER) <= 3]
    step = {cell: real_step(cell, PLAYER) for cell in around}

    def meet(a: Cell, b: Cell) -> bool:
        return step[a] == step[b] or step[a] == b or step[b] == a

    for robot in around:
        yield [robot], []
        yield [robot], [step[robot]]
        if (second := real_step(step[robot], PLAYER)) != PLAYER:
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


def _in_corner(robots: Sequence[Cell], transformers: Sequence[Cell]) -> Case:
    left, top = map(min, zip(PLAYER, *robots, strict=True))

    def moved(cells: Sequence[Cell]) -> list[Cell]:
        return [(x - left, y - top) for x, y in cells]

    return moved(robots), moved([PLAYER])[0], moved(transformers)


def _large_boards() -> Iterator[Case]:
    chance = random.Random(1)
    for side, robots in product((8, 12, 20), range(4, 16)):
        for _ in range(4):
            player, *cells = chance.sample([(x, y) for x in range(side) for y in range(side)], 40)
            far = [cell for cell in cells if distance(cell, player) >= 2]
            yield far[:robots], player, far[robots : robots + side // 2]


def _complexity(case: Case) -> tuple[int, int]:
    robots, player, transformers = case
    width, height = map(max, zip(player, *robots, strict=True))
    return len(robots) + len(transformers), (width + 1) * (height + 1)
