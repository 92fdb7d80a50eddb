"""Lesson 4: the student writes the tests, and we write the bugs."""

from collections.abc import Callable
from functools import partial
from typing import Any

from robochase._teach.answers import chase
from robochase._teach.calls import Function
from robochase._teach.failure import Failed
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.lessons import planted
from robochase._teach.shapes import Cell

Version = Callable[..., Any]


def _backwards(robots: list[Cell], player: Cell, transformers: list[Cell]) -> list[Cell]:
    return chase.move_robots(robots, player, transformers)[::-1]


def _examine(right: list[Version], bugs: dict[str, tuple[Version, str]], test: Function) -> None:
    def failure_on(version: Version) -> Failed | None:
        try:
            test.call((), (version,))
        except Failed as failed:
            if not isinstance(failed.__cause__, AssertionError) and version in right:
                raise Failed(
                    failed.failure.headline, failed.failure.details, advice=failed.failure.advice
                ) from None
            return failed
        return None

    for version in right:
        if failed := failure_on(version):
            advice = "Work that case out again by hand."
            if version is _backwards:
                advice = "The survivors may come in any order. Compare sorted(...) lists."
            headline = f"{test.name} fails on a correct function."
            raise Failed(headline, failed.failure.details, mistake="false-alarm", advice=advice)
    missed = [name for name, (bug, _) in bugs.items() if not failure_on(bug)]
    if missed:
        headline = f"{test.name} catches {len(bugs) - len(missed)} of our {len(bugs)} bugs."
        advice = f"In one that got past you, {bugs[missed[0]][1]}. Add an assert that would notice."
        raise Failed(headline, mistake=f"missed-{missed[0]}", advice=advice)


_TOWARD_BUGS: dict[str, tuple[Version, str]] = {
    "runs-away": (planted.runs_away, "the robot steps the wrong way"),
    "jumps": (planted.jumps, "the robot does not stop after one step"),
    "no-diagonal": (planted.across_first, "the robot never moves along both axes at once"),
    "never-level": (planted.never_level, "a robot in line with the player drifts off that line"),
    "never-up": (planted.never_up, "one vertical direction does not work"),
    "never-left": (planted.never_left, "one horizontal direction does not work"),
}
_MOVE_BUGS: dict[str, tuple[Version, str]] = {
    "ignored-transformers": (planted.ignores_transformers, "transformers are harmless"),
    "one-survives": (planted.one_survives, "a crash between robots leaves one alive"),
    "moved-twice": (planted.moved_twice, "robots that come from some directions are too quick"),
    "vacated-cell": (planted.vacated_cell, "a robot crashes while following close behind another"),
    "three-way": (planted.three_way, "a crash goes wrong only when it is a large one"),
    "removed-while-looping": (
        planted.removed_while_looping,
        "of two robots that hit two transformers at once, one gets away",
    ),
}

LESSON = Lesson(
    "testing",
    "Write tests that catch our planted bugs.",
    (
        Exercise(
            "check_toward",
            partial(_examine, [chase.toward], _TOWARD_BUGS),
            (
                "Each assert is one example that you have worked out by hand.",
                "Put the player far away, so that a step and a jump give different cells.",
                "Try a robot on each diagonal, and one in the same row as the player.",
            ),
        ),
        Exercise(
            "check_move_robots",
            partial(_examine, [chase.move_robots, _backwards], _MOVE_BUGS),
            (
                "Write one small board for each sentence of the rules. Draw it on paper first.",
                "Test what must not happen too: a robot right behind another does not crash.",
                "Three robots side by side, two cells from the player, all land on one cell.",
            ),
        ),
    ),
)
