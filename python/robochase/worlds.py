"""For the authors of Adventure's worlds.

>>> check("house").walkthrough
('north', 'take sardine', 'east', 'south', 'give sardine to cat')
"""

import os
from typing import Literal, NamedTuple, cast

from robochase._core import check_world

__all__ = ["Problem", "Report", "check"]

_Finding = Literal["win", "no_win", "no_win_with_these_dice", "out_of_budget", "errors"]
_MAX_BUDGET = 200_000_000


class Problem(NamedTuple):
    line: int
    message: str


class Report(NamedTuple):
    errors: tuple[Problem, ...]
    """Each of these stops the world from being played."""
    warnings: tuple[Problem, ...]
    finding: _Finding
    """What came of the search for a win. There is none while there are errors."""
    walkthrough: tuple[str, ...]
    """Commands that win, with the same seed, if the search found some."""


def check(world: str | os.PathLike[str], *, seed: int = 0, budget: int | None = None) -> Report:
    """Find a world's errors and unreachable rooms, and search it for a win.

    `world` is a bundled world's name, or a path. The default `budget` is ten million, which is a
    few seconds. With 0, only the structure is checked.
    """
    if budget is not None and not 0 <= budget <= _MAX_BUDGET:
        raise ValueError(f"budget must be from 0 to {_MAX_BUDGET:,}, not {budget}.")
    errors, warnings, finding, walkthrough = check_world(world, seed, budget)
    return Report(
        tuple(map(Problem._make, errors)),
        tuple(map(Problem._make, warnings)),
        cast(_Finding, finding),
        tuple(walkthrough),
    )
