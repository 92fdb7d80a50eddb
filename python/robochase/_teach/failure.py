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
    printed: str = ""
    """What the student's code printed during `call`."""

    def __str__(self) -> str:
        advice = f"[{self.mistake}] {self.advice}" if self.mistake else self.advice
        call = self.call and f"To see it yourself:\n    {self.call}"
        printed = self.printed and f"It printed:\n{textwrap.indent(self.printed, '    ')}"
        parts = [_filled(self.headline), self.details, printed, _filled(advice), call]
        return "\n\n".join(filter(None, parts))


def _filled(text: str) -> str:
    return textwrap.fill(text, 80, break_on_hyphens=False)


class Failed(Exception):
    """Ends the check of one exercise."""

    def __init__(self, headline: str, details: str = "", **more: str) -> None:
        self.failure = Failure(headline, details, **more)
