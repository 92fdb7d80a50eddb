"""The well-known mistakes in `move_robots`.

Each is written in many ways, and one program may make several. So each has an experiment of its
own: some small boards that go wrong, beside simpler ones that show what is not to blame.
"""

import ast
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations, permutations, product

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.course.boards import Cell, real_step
from robochase._teach.marking.comparing import WrongShape, shaped_like
from robochase._teach.sandbox.subject import Function

PLAYER = (3, 3)
# These are all two or three steps from the player.
CELLS = [(x, y) for x, y in product(range(7), repeat=2) if max(abs(x - 3), abs(y - 3)) >= 2]


def step(robot: Cell) -> Cell:
    return real_step(robot, PLAYER)


class Experiments:
    def __init__(self, move_robots: Function) -> None:
        self._move_robots = move_robots
        self._answers: dict[str, list[Cell] | None] = {}
        self.sound = [robot for robot in CELLS if self.survivors([robot]) == [step(robot)]]
        """The cells from which a lone robot moves as it should."""
        self.colliding = [(a, b) for a, b in permutations(self.sound, 2) if step(a) == step(b)]

    def survivors(
        self, robots: Sequence[Cell], transformers: Sequence[Cell] = ()
    ) -> list[Cell] | None:
        """Returns None if the answer is an error, or is no collection of cells."""
        case = values.dumps((list(robots), PLAYER, list(transformers)))
        if case not in self._answers:
            (outcome,) = self._move_robots.outcomes([case])
            answer, self._answers[case] = outcome.value, None
            with suppress(WrongShape):
                cells = list(answer) if isinstance(answer, set | dict) else answer
                self._answers[case] = shaped_like([(0, 0)], cells)
        return self._answers[case]

    def count(self, robots: Sequence[Cell], transformers: Sequence[Cell] = ()) -> int | None:
        survivors = self.survivors(robots, transformers)
        return None if survivors is None else len(survivors)

    def moved_twice(self) -> bool:
        opposite_pairs = [[(x, y), (6 - x, 6 - y)] for x, y in CELLS]
        went_further = False
        for robots in [*([robot] for robot in CELLS), *opposite_pairs]:
            survivors = set(self.survivors(robots) or [])
            further = {cell for robot in robots for cell in _way_to_player(step(robot))}
            if not survivors <= {*robots, *map(step, robots), *further}:
                return False  # It is not simply too quick, since it leaves the way altogether.
            went_further = went_further or bool(survivors & further)
        return went_further

    def ignored_transformers(self) -> bool:
        answers = [self.survivors([it], [step(it)]) == [step(it)] for it in self.sound]
        return bool(answers) and all(answers)

    def ignored_collisions(self) -> bool:
        return self._every_collision_leaves(2)

    def no_crashes(self) -> bool:
        return self.ignored_transformers() and self.ignored_collisions()

    def one_survives(self) -> bool:
        return self._every_collision_leaves(1)

    def _every_collision_leaves(self, count: int) -> bool:
        left = [self.survivors([a, b]) == [step(a)] * count for a, b in self.colliding]
        return bool(left) and all(left)

    def three_way(self) -> bool:
        for three in combinations(self.sound, 3):
            if len(set(map(step, three))) == 1:
                pairs_crash = all(self.count(pair) == 0 for pair in permutations(three, 2))
                if pairs_crash and any(self.count(order) for order in permutations(three)):
                    return True
        return False

    def used_up_transformer(self) -> bool:
        return any(
            self.count([a], [step(a)]) == 0
            and self.count([a, b]) == 0
            and self.count([a, b], [step(a)])
            for a, b in self.colliding
        )

    def vacated_cell(self) -> bool:
        # A scan of the grid meets a follower first only where it also moves that robot twice.
        lasting = [robot for robot in CELLS if self.count([robot]) == 1]
        robots = lasting if self.moved_twice() else self.sound
        following = [(a, b) for a, b in permutations(robots, 2) if a == step(b) or b == step(a)]
        if not any(self.count(pair) in (0, 1) for pair in following):
            return False
        abreast = [
            (a, b)
            for a, b in combinations(self.sound, 2)
            if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1
            and (a, b) not in following
            and (a, b) not in self.colliding
        ]
        return bool(abreast) and all(self.count(pair) == 2 for pair in abreast)

    def removed_while_looping(self) -> bool:
        """The advice speaks of the code, so the code must have such a loop too."""
        if not any(map(_removes_from_its_own_list, ast.walk(self._move_robots.tree))):
            return False
        doomed = [robot for robot in self.sound if self.count([robot], [step(robot)]) == 0]
        apart = [(a, b) for a, b in zip(doomed, doomed[::-1], strict=True) if step(a) != step(b)]
        return self.one_survives() or any(
            self.survivors([a, b], [step(a), step(b)]) == [step(b)] for a, b in apart
        )


def _way_to_player(robot: Cell) -> list[Cell]:
    return [] if robot == PLAYER else [step(robot), *_way_to_player(step(robot))]


def _removes_from_its_own_list(loop: ast.AST) -> bool:
    match loop:
        case ast.For(_, ast.Name(name) | ast.Call(ast.Name("enumerate"), [ast.Name(name)])):
            code = ast.unparse(loop)
            return any(it in code for it in (f" {name}.remove(", f" {name}.pop(", f"del {name}["))
    return False


# Each has its experiment and its advice. The first that is proved gives the failure its name.
MISTAKES = {
    "moved-twice": (
        Experiments.moved_twice,
        gettext_noop(
            "A robot takes more than one step. If you change the board or the list "
            "while you go through it, you meet the same robot again. Put the new cells "
            "in a new list."
        ),
    ),
    "no-crashes": (
        Experiments.no_crashes,
        gettext_noop(
            "Your robots move, but none is ever destroyed. Once all have moved, leave "
            "out those that share a cell or stand on a transformer."
        ),
    ),
    "ignored-transformers": (
        Experiments.ignored_transformers,
        gettext_noop("A robot that lands on a transformer is destroyed, but yours lives on."),
    ),
    "ignored-collisions": (
        Experiments.ignored_collisions,
        gettext_noop("Robots that land on the same cell destroy each other."),
    ),
    "removed-while-looping": (
        Experiments.removed_while_looping,
        gettext_noop(
            "After a crash, another robot is overlooked. Removing from a list while a "
            "for loop goes through it skips the next item. Build a new list of the "
            "survivors."
        ),
    ),
    "one-survives": (
        Experiments.one_survives,
        gettext_noop(
            "When robots land on the same cell, one of yours lives on. All of them are destroyed."
        ),
    ),
    "vacated-cell": (
        Experiments.vacated_cell,
        gettext_noop(
            "A robot crashes into one that is just leaving. All robots step at once, "
            "so only the cells where they land matter: move every robot first, and "
            "look for crashes afterwards."
        ),
    ),
    "three-way": (
        Experiments.three_way,
        gettext_noop(
            "Two robots destroy each other, and a third that lands there gets away. "
            "All of them must go: count how many land on each cell before you remove "
            "any."
        ),
    ),
    "used-up-transformer": (
        Experiments.used_up_transformer,
        gettext_noop(
            "A transformer stays after it destroys a robot, and destroys the next one too."
        ),
    ),
}


def find_mistakes(move_robots: Function) -> dict[str, str]:
    experiments = Experiments(move_robots)
    found = {name: tr(advice) for name, (proves, advice) in MISTAKES.items() if proves(experiments)}
    if "no-crashes" in found:  # That says all that these two would.
        del found["ignored-transformers"], found["ignored-collisions"]
    return found
