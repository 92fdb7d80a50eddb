"""How one submission did in one lesson."""

from dataclasses import dataclass, field

from robochase._teach.common.failure import Failure, Status


@dataclass(frozen=True)
class Verdict:
    results: dict[str, Failure | None]
    """For each exercise in order, what is wrong, or None if it passed."""
    points: dict[str, float]
    """What each is worth."""
    passed_over: list[Failure] = field(default_factory=list)
    is_graded: bool = True
    """False if the grader itself failed."""
    shares: dict[str, float] = field(default_factory=dict)
    """The share of its points that a failed exercise earns, where it gives partial marks."""

    @property
    def marks(self) -> dict[str, float]:
        return {
            name: self.points[name] * (self.shares.get(name, 0) if failure else 1)
            for name, failure in self.results.items()
        }

    @property
    def total(self) -> float:
        return sum(self.marks.values())

    @property
    def first_failure(self) -> Failure | None:
        return next(filter(None, self.results.values()), None)

    @property
    def status(self) -> Status:
        statuses = [failure.status for failure in self.results.values() if failure]
        for status in statuses:
            if status in ("error", "timeout"):
                return status
        return "failed" if statuses else "passed"
