"""What is wrong with a student's code, ready to show."""

import re
import textwrap
from dataclasses import dataclass
from typing import Any, Literal

Status = Literal["passed", "failed", "error", "timeout"]
# Control codes, codes that reverse the text around them, and what cannot be encoded.
UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# In a value such as <map object at 0x7f3a>, and different on every run.
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


@dataclass(frozen=True)
class Failure:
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
    repair: str = ""
    """Where a small edit makes every case pass, and of what kind."""
    quote: str = ""
    """The line that `repair` is about."""
    secret: str = ""
    """For the teacher alone: the hidden case that failed."""
    line: int = 0
    status: Status = "failed"
    """An "error" is code that cannot be read, or a process that died."""

    def __post_init__(self) -> None:
        for name, text in vars(self).items():
            if isinstance(text, str):
                object.__setattr__(self, name, showable(ADDRESS.sub("", text)))

    def __str__(self) -> str:
        parts = [self.repair, self.advice] if not self.advice else [self.advice, self.repair]
        parts[0] = f"[{self.mistake}] {parts[0]}" if self.mistake else parts[0]
        call = self.call and f"To see it yourself:\n    {self.call}"
        printed = self.printed and f"It printed:\n{textwrap.indent(self.printed, '    ')}"
        first, *prose = (
            textwrap.fill(text, 80, break_on_hyphens=False) for text in (self.headline, *parts)
        )
        return "\n\n".join(filter(None, [first, self.details, printed, *prose, self.quote, call]))


class Failed(Exception):
    """Ends the check of one exercise."""

    def __init__(self, headline: str, details: str = "", **more: Any) -> None:
        self.failure = Failure(headline, details, **more)


def showable(text: str) -> str:
    """A student's text, which must not act as a terminal's commands."""
    return UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)
