"""The lesson in which the student writes the tests, and we write the bugs."""

import random
from collections.abc import Callable
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.course import planted
from robochase._teach.course.boards import Cell, real_step
from robochase._teach.marking.hooks import ExerciseHooks
from robochase._teach.sandbox.subject import Function

Version = Callable[..., Any]
Bugs = dict[str, tuple[Version, str]]
ORDERS: list[Callable[[list[Cell]], list[Cell]]] = [
    list,
    lambda cells: cells[::-1],
    sorted,
    lambda cells: sorted(cells, reverse=True),
]

_TOWARD_BUGS: Bugs = {
    "runs-away": (
        planted.runs_away,
        gettext_noop("In one that got past you, the robot steps the wrong way."),
    ),
    "jumps": (
        planted.jumps,
        gettext_noop("In one that got past you, the robot does not stop after one step."),
    ),
    "no-diagonal": (
        planted.across_first,
        gettext_noop("In one that got past you, the robot never moves along both axes at once."),
    ),
    "never-level": (
        planted.never_level,
        gettext_noop(
            "In one that got past you, a robot in line with the player drifts off that line."
        ),
    ),
    "never-up": (
        planted.never_up,
        gettext_noop("In one that got past you, one vertical direction does not work."),
    ),
    "never-left": (
        planted.never_left,
        gettext_noop("In one that got past you, one horizontal direction does not work."),
    ),
}
_MOVE_BUGS: Bugs = {
    "ignored-transformers": (
        planted.ignores_transformers,
        gettext_noop("In one that got past you, transformers are harmless."),
    ),
    "one-survives": (
        planted.one_survives,
        gettext_noop("In one that got past you, a crash between robots leaves one alive."),
    ),
    "moved-twice": (
        planted.moved_twice,
        gettext_noop(
            "In one that got past you, robots that come from some directions are too quick."
        ),
    ),
    "vacated-cell": (
        planted.vacated_cell,
        gettext_noop(
            "In one that got past you, a robot crashes while following close behind another."
        ),
    ),
    "three-way": (
        planted.three_way,
        gettext_noop("In one that got past you, a crash goes wrong only when it is a large one."),
    ),
    "removed-while-looping": (
        planted.removed_while_looping,
        gettext_noop(
            "In one that got past you, of two robots that hit two transformers at "
            "once, one gets away."
        ),
    ),
}


def examine_toward(test: Function) -> None:
    _examine(test, [real_step], _TOWARD_BUGS)


def examine_move_robots(test: Function) -> None:
    def right(order: Callable[[list[Cell]], list[Cell]]) -> Version:
        return lambda robots, player, transformers: order(
            [
                it
                for it in planted.ignores_transformers(robots, player, [])
                if it not in transformers
            ]
        )

    _examine(test, list(map(right, ORDERS)), _MOVE_BUGS)


def _examine(test: Function, right: list[Version], bugs: Bugs) -> None:
    wrong = [bug for bug, _ in bugs.values()]
    # They come in no order that a test could count its way through.
    versions = [*right, *wrong, *(right[0] for _ in wrong)]
    random.Random(test.client.program.text).shuffle(versions)
    failures: dict[Version, dict[str, Any]] = {}
    for version in versions:
        outcome = test.call_with(version)
        if outcome.failure and version in right and outcome.error != "AssertionError":
            raise Failed(Failure(**outcome.failure))
        failures[version] = failures.get(version) or outcome.failure or {}
    if alarms := [failures[version] for version in right if failures[version]]:
        first = min(alarms, key=lambda failure: failure["line"])
        mistake, advice = "false-alarm", tr("Work that case out again by hand.")
        if sum(failure["line"] == first["line"] for failure in alarms) < len(right):
            advice = tr("The survivors may come in any order. Compare sorted(...) lists.")
        headline = tr("{name} fails on a correct function.", name=test.name)
        raise Failed(
            Failure(headline, first["details"], mistake=mistake, advice=advice, line=first["line"])
        )
    if missed := [name for name, (bug, _) in bugs.items() if not failures[bug]]:
        headline = tr(
            "{name} catches {caught} of our {all} bugs.",
            name=test.name,
            caught=len(bugs) - len(missed),
            all=len(bugs),
        )
        advice = tr(bugs[missed[0]][1]) + " " + tr("Add an assert that would notice.")
        raise Failed(Failure(headline, mistake=f"missed-{missed[0]}", advice=advice))


CHECK_TOWARD = ExerciseHooks(examine=examine_toward)
CHECK_MOVE_ROBOTS = ExerciseHooks(examine=examine_move_robots)
