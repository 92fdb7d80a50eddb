"""How one submission did in one lesson."""

from dataclasses import dataclass
from typing import Literal

from robochase._teach.failure import Failure

Status = Literal["passed", "failed", "error", "timeout"]


@dataclass(frozen=True)
class Verdict:
    results: dict[str, Failure | None]
    """For each exercise in order, what is wrong, or None if it passed."""
    status: Status
    """An "error" is a file that could not be loaded, or a process that died."""

    @property
    def total(self) -> int:
        return sum(failure is None for failure in self.results.values())

    @property
    def first_failure(self) -> Failure | None:
        return next(filter(None, self.results.values()), None)
