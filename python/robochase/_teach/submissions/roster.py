"""The students who have work on a lesson, and the one file of each that counts."""

from dataclasses import dataclass
from pathlib import Path

from robochase._teach.common.program import Program
from robochase._teach.submissions.work import Owner


@dataclass(frozen=True)
class Entry:
    owner: Owner
    file: str
    program: Program
    """It has a `fault` if the student handed in none."""
    has_program: bool = True
    is_late: bool = False
    """True if the download says so."""
    is_blank: bool = False
    """True for a file from the classroom that is sound, but has no work on this lesson."""


@dataclass(frozen=True)
class Roster:
    entries: dict[str, Entry]
    """By student, in the order of the alphabet."""
    ignored: list[str]
    """The files that do not count, each with the reason."""
    inputs: list[Path]

    @property
    def programs(self) -> dict[str, Program]:
        return {student: entry.program for student, entry in self.entries.items()}
