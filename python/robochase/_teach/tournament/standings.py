"""Who beat whom, allowing for the luck of the boards."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import Literal

from robochase._core import rate_interval
from robochase._evaluation.comparison import SIGNIFICANT, mcnemar_test
from robochase._teach.tournament.entries import Record

Comparison = Literal["better", "tie", "worse"]


def compare(won: Set[int], other: Set[int]) -> Comparison:
    ahead, behind = len(won - other), len(other - won)
    if mcnemar_test(ahead, behind) >= SIGNIFICANT:
        return "tie"
    return "better" if ahead > behind else "worse"


@dataclass(frozen=True)
class Standing:
    name: str
    record: Record
    boards: int
    place: str
    """Such as "3", or "1=" when shared. A baseline has none."""
    against_greedy: Comparison

    @property
    def win_rate(self) -> float:
        return len(self.record.won) / self.boards

    @property
    def interval(self) -> tuple[float, float]:
        return rate_interval(len(self.record.won), self.boards)

    @property
    def forfeits(self) -> int:
        return self.boards - len(self.record.actions)

    @property
    def note(self) -> str:
        notes = [] if self.place else ["baseline"]
        if self.forfeits:
            notes.append(f"forfeited {self.forfeits}")
        return ", ".join(notes)


def standings(
    students: Mapping[str, Record], baselines: Mapping[str, Record], boards: int
) -> list[Standing]:
    """Those who entered, and the baselines among them, by their wins."""
    places = _places({name: record.won for name, record in students.items() if record.entered})
    rows = [(name, students[name], place) for name, place in places.items()]
    rows += [(name, record, "") for name, record in baselines.items()]
    greedy = baselines["greedy"].won
    return [
        Standing(name, record, boards, place, compare(record.won, greedy))
        for name, record, place in sorted(rows, key=lambda row: -len(row[1].won))
    ]


def _places(won: Mapping[str, Set[int]]) -> dict[str, str]:
    """A place is shared until somebody is clearly worse than the first in it."""
    groups: list[list[str]] = []
    for name in sorted(won, key=lambda name: (-len(won[name]), name)):
        same_wins = groups and len(won[name]) == len(won[groups[-1][-1]])
        if same_wins or (groups and compare(won[name], won[groups[-1][0]]) == "tie"):
            groups[-1].append(name)
        else:
            groups.append([name])
    places: dict[str, str] = {}
    for group in groups:
        places |= dict.fromkeys(group, f"{len(places) + 1}{'=' if len(group) > 1 else ''}")
    return places
