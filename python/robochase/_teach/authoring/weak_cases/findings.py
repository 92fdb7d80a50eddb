"""What a teacher is told about the cases of one exercise."""

from dataclasses import dataclass, field
from typing import NamedTuple

CUT_SHORT = "The search for weak cases was cut short, so it may have missed some."


class Suggestion(NamedTuple):
    weakness: str
    """A sentence about the most telling edit that the case stops."""
    case: str
    """This is Python to paste among the cases."""
    files: str
    """If it names files that are new, this is Python to paste among the files."""
    novelty: str
    """What it has that none of the teacher's cases has, if anything."""

    def __str__(self) -> str:
        novelty = f", if the task allows {self.novelty}" if self.novelty else ""
        files = f" with the file `{self.files}`" if self.files else ""
        return f"{self.weakness} Add `{self.case}`{files}{novelty}."


@dataclass
class Findings:
    suggestions: list[Suggestion] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    """Why there may be more than was found."""

    def warn(self, caveat: str) -> None:
        if caveat not in self.caveats:
            self.caveats.append(caveat)

    def not_examined(self, reason: str) -> None:
        self.warn(f"Its cases were not examined, since {reason}.")
