"""The well-known mistakes in `move_robots`.

Each is written in many ways, which differ in their details. So a mistake is told by where the
answers go wrong and where they do not, never by comparing them with one faulty program.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from robochase._language import gettext_noop
from robochase._teach.kits.boards import Cell, real_step
from robochase._teach.kits.kit import Mistake
from robochase._teach.trials import Trial


class Evidence:
    """One wrong answer, set against what should have happened."""

    def __init__(self, trial: Trial) -> None:
        self.robots, self.player, self.transformers = trial.arguments
        self.answer: list[Cell] = trial.answer
        self._expected: list[Cell] = trial.expected

    # Counted only when asked, since most mistakes are ruled out by the first few answers.
    @cached_property
    def landings(self) -> Counter[Cell]:
        return Counter(real_step(robot, self.player) for robot in self.robots)

    @cached_property
    def extra(self) -> Counter[Cell]:
        return Counter(self.answer) - Counter(self._expected)

    @cached_property
    def missing(self) -> Counter[Cell]:
        return Counter(self._expected) - Counter(self.answer)

    def only_extra(self, is_allowed: Callable[[Cell], bool]) -> bool:
        """Whether every survivor is there, and each robot too many is on an allowed cell."""
        return not self.missing and all(map(is_allowed, self.extra))

    @property
    def is_three_way(self) -> bool:
        return self.only_extra(lambda cell: self.extra[cell] < self.landings[cell] >= 3)

    @property
    def is_second_on_transformer(self) -> bool:
        return self.only_extra(lambda cell: cell in self.transformers and self.landings[cell] > 1)

    @property
    def is_within_one_step(self) -> bool:
        return all(cell in self.landings or cell in self.robots for cell in self.answer)

    @property
    def has_follower(self) -> bool:
        """Whether a robot steps to a cell that another is leaving."""
        return any(robot in self.landings for robot in self.robots)

    @property
    def walks(self) -> set[Cell]:
        """Every cell that the robots would cross on their way to the player."""
        crossed = {self.player}
        for robot in self.robots:
            while robot not in crossed:
                crossed.add(robot)
                robot = real_step(robot, self.player)
        return crossed


def _mistake(name: str, advice: str, fits: Callable[[list[Evidence]], bool]) -> Mistake:
    """`fits` is given the wrong answers, simplest first."""
    return Mistake(name, advice, lambda trials: fits([Evidence(t) for t in trials if t.is_wrong]))


def _keeps(name: str, advice: str, survives: Callable[[int, bool], int]) -> Mistake:
    """A mistake in how many robots are left of those that land on a cell, or on a transformer."""

    def answer(robots: list[Cell], player: Cell, transformers: list[Cell]) -> list[Cell]:
        landings = Counter(real_step(robot, player) for robot in robots).items()
        kept = {cell: survives(count, cell in transformers) for cell, count in landings}
        return sorted(Counter(kept).elements())

    return Mistake(
        name, advice, lambda trials: all(answer(*t.arguments) == sorted(t.answer) for t in trials)
    )


def _vacated(wrong: list[Evidence]) -> bool:
    def fits(each: Evidence) -> bool:
        return each.has_follower and each.is_within_one_step

    # Crashing robots one at a time, as this mistake does, often lets a third one through too.
    return (
        bool(wrong[0].missing) and fits(wrong[0]) and all(fits(e) or e.is_three_way for e in wrong)
    )


def _moved_twice(wrong: list[Evidence]) -> bool:
    def went_further(each: Evidence) -> bool:
        return any(cell not in each.landings and cell not in each.robots for cell in each.answer)

    def fell_short(each: Evidence) -> bool:
        return len(each.robots) == 1 and each.answer == each.robots

    on_course = all({*e.answer} <= e.walks and len(e.answer) <= len(e.robots) for e in wrong)
    return on_course and any(map(went_further, wrong)) and not any(map(fell_short, wrong))


def _skipped(wrong: list[Evidence]) -> bool:
    def spares_a_loner(each: Evidence) -> bool:
        return any(each.landings[cell] < 2 for cell in each.extra)

    def follows_a_crash(each: Evidence) -> bool:
        crashes = (n > 1 or cell in each.transformers for cell, n in each.landings.items())
        return len(each.robots) > 1 and any(crashes)

    explained = all(each.is_within_one_step and follows_a_crash(each) for each in wrong)
    return explained and any(map(spares_a_loner, wrong))


MISTAKES = [
    _keeps(
        "no-crashes",
        gettext_noop(
            "Your robots move, but none is ever destroyed. Once all have moved, leave "
            "out those that share a cell or stand on a transformer."
        ),
        lambda count, _: count,
    ),
    _keeps(
        "ignored-transformers",
        gettext_noop(
            "A robot that lands on a transformer is destroyed. Look at its new cell, not its old."
        ),
        lambda count, _: count == 1,
    ),
    _keeps(
        "ignored-collisions",
        gettext_noop("Robots that land on the same cell destroy each other."),
        lambda count, is_transformer: 0 if is_transformer else count,
    ),
    _mistake(
        "three-way",
        gettext_noop(
            "Two robots destroy each other, and a third that lands there gets away. "
            "All of them must go: count how many land on each cell before you remove "
            "any."
        ),
        lambda wrong: all(each.is_three_way for each in wrong),
    ),
    _mistake(
        "used-up-transformer",
        gettext_noop(
            "A transformer stays after it destroys a robot, and destroys the next one too."
        ),
        lambda wrong: all(each.is_second_on_transformer for each in wrong),
    ),
    _keeps(
        "one-survives",
        gettext_noop(
            "When robots land on the same cell, one of yours lives on. All of them are "
            "destroyed. (A set hides this, since it keeps each cell once.)"
        ),
        lambda _, is_transformer: not is_transformer,
    ),
    _mistake(
        "vacated-cell",
        gettext_noop(
            "A robot crashes into one that is just leaving. All robots step at once, "
            "so only the cells where they land matter: move every robot first, and "
            "look for crashes afterwards."
        ),
        _vacated,
    ),
    _mistake(
        "moved-twice",
        gettext_noop(
            "A robot takes more than one step. If you change the board or the list "
            "while you go through it, you meet the same robot again. Put the new cells "
            "in a new list."
        ),
        _moved_twice,
    ),
    _mistake(
        "removed-while-looping",
        gettext_noop(
            "After a crash, another robot is overlooked. Removing from a list while a "
            "for loop goes through it skips the next item. Build a new list of the "
            "survivors."
        ),
        _skipped,
    ),
]
