"""For the authors of Adventure's worlds.

>>> check("house").walkthrough
('north', 'take sardine', 'east', 'south', 'give sardine to cat')
"""

import os
from typing import Literal, NamedTuple, cast

from robochase._core import Adventure, check_world

__all__ = ["Problem", "Report", "check"]

_Finding = Literal["win", "no_win", "no_win_with_these_dice", "out_of_budget", "errors"]
_MAX_BUDGET = 200_000_000


class Problem(NamedTuple):
    line: int
    message: str


class _Findings(NamedTuple):
    errors: tuple[Problem, ...]
    """Each of these stops the world from being played."""
    warnings: tuple[Problem, ...]
    finding: _Finding
    """What came of the search for a win. There is none while there are errors."""
    walkthrough: tuple[str, ...]
    """Commands that win, with the same seed, if the search found some."""


class Report(_Findings):
    """It unpacks as its first four fields: errors, warnings, finding and walkthrough."""

    dead_ends: tuple[tuple[str, ...], ...] = ()
    """Lists of commands, each of which leaves the game going on but unwinnable."""
    states_searched: int = 0
    """How many states the search for dead ends met. It runs once a win has been found."""
    searched_all: bool = False
    """Whether that settled every state that a player can reach."""
    own_walkthroughs: tuple[Problem | None, ...] = ()
    """For each walkthrough that the world holds, where it goes wrong, or None."""


def check(
    world: str | os.PathLike[str] | Adventure, *, seed: int = 0, budget: int | None = None
) -> Report:
    """Find a world's errors, play its walkthroughs, and search it for a win and for dead ends.

    `world` is a bundled world's name, a path, or an `Adventure`, whose world is checked from its
    start and by the plain rules. The default `budget` is ten million, which is a few seconds. With
    0, nothing is searched.
    """
    if budget is not None and not 0 <= budget <= _MAX_BUDGET:
        raise ValueError(f"budget must be from 0 to {_MAX_BUDGET:,}, not {budget}.")
    (errors, warnings, finding, walkthrough), searched, own = check_world(world, seed, budget)
    report = Report(
        tuple(map(Problem._make, errors)),
        tuple(map(Problem._make, warnings)),
        cast(_Finding, finding),
        tuple(walkthrough),
    )
    dead_ends, report.states_searched, report.searched_all = searched
    report.dead_ends = tuple(map(tuple, dead_ends))
    report.own_walkthroughs = tuple(Problem(*surprise) if surprise else None for surprise in own)
    return report
