"""What is wrong with a student's code, ready to show."""

import textwrap
from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    """Only plain text, so that it can cross from one process to another as JSON."""

    headline: str
    """One sentence, which makes sense alone."""
    details: str = ""
    """Lines for a fixed-width font: boards side by side, or the student's own line."""
    call: str = ""
    """Python to paste, which shows the failure again."""
    mistake: str = ""
    """The name of a well-known mistake, such as "three-way", when the answers fit it."""
    advice: str = ""
    """What that mistake is, or else what to try."""

    def __str__(self) -> str:
        advice = f"[{self.mistake}] {self.advice}" if self.mistake else self.advice
        call = self.call and f"To see it yourself:\n    {self.call}"
        return "\n\n".join(
            filter(None, [self.headline, self.details, textwrap.fill(advice, 80), call])
        )


class Failed(Exception):
    """Ends the check of one exercise."""

    def __init__(self, headline: str, details: str = "", **more: str) -> None:
        self.failure = Failure(headline, details, **more)
