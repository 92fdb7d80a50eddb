"""What is wrong with a student's code, ready to show."""

import re
import textwrap
from dataclasses import dataclass, field
from typing import Literal

from robochase._language import tr

Status = Literal["passed", "failed", "error", "timeout", "unchecked"]
Part = tuple[Literal["prose", "fixed"], str]

MAX_LINE = 200
# Control codes, codes that reverse the text around them, and what cannot be encoded.
UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# This is part of a value such as <map object at 0x7f3a>, and differs on every run.
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


@dataclass(frozen=True)
class Failure:
    headline: str
    """One sentence, which makes sense alone."""
    details: str = ""
    """Lines for a fixed-width font: the student's own line, or the values that differ."""
    picture: str = ""
    """A step's board before and after, or the dialogue of a program that raised an error."""
    call: str = ""
    """Python to paste, which shows the failure again."""
    printed: str = ""
    """What the student's code printed during `call`."""
    mistake: str = ""
    """The name of a well-known mistake, such as "three-way"."""
    advice: str = ""
    """What that mistake is, or else what to try."""
    other_mistakes: dict[str, str] = field(default_factory=dict, compare=False)
    """The names and advice of any further mistakes that the answers prove."""
    repair: str = ""
    """Where the fault is, and how that is known."""
    quote: str = ""
    """The line that `advice` or `repair` is about."""
    secret: str = ""
    """The hidden case that failed, which only the teacher is shown."""
    line: int = 0
    status: Status = "failed"
    """An "error" is code that cannot be read, or a process that died."""
    boards: dict[str, list[str]] = field(default_factory=dict, compare=False)
    """The boards of `details` by their titles, as rows of symbols, for a page to draw."""
    caption: str | None = field(default=None, compare=False)
    """If `details` has boards, this is what a page that draws them shows in its place."""
    case: str = field(default="", compare=False)
    """The arguments of the visible case that failed, for a page to step through."""
    error: str = ""
    """Python's own type and message, if it raised an error. This is for diagnosis."""
    source: str = ""
    """The line that raised `error`, or the statement that Python could not read."""
    source_line: int = 0
    """The number of the first line of `source`."""

    def __post_init__(self) -> None:
        for name, text in vars(self).items():
            if isinstance(text, str):
                object.__setattr__(self, name, showable(ADDRESS.sub("", text)))

    @property
    def mistakes(self) -> dict[str, str]:
        """The advice for each named mistake, the main one first."""
        return {self.mistake: self.advice, **self.other_mistakes} if self.mistake else {}

    @property
    def parts(self) -> list[Part]:
        """What to show, in order."""
        parts: list[Part] = [
            ("prose", self.headline),
            ("fixed", self.details),
            ("fixed", self.picture),
        ]
        if self.printed:
            parts.append(
                ("fixed", tr("It printed:") + "\n" + textwrap.indent(self.printed, "    "))
            )
        others = [f"[{name}] {advice}" for name, advice in self.other_mistakes.items()]
        paragraphs = [text for text in (self.advice, *others, self.repair) if text]
        if self.mistake and paragraphs:
            paragraphs[0] = f"[{self.mistake}] {paragraphs[0]}"
        parts += [("prose", text) for text in paragraphs]
        parts.append(("fixed", self.quote))
        if self.call:
            parts.append(
                ("fixed", tr("To see it yourself:") + "\n" + textwrap.indent(self.call, "    "))
            )
        return [(kind, text) for kind, text in parts if text]

    def __str__(self) -> str:
        return "\n\n".join(
            textwrap.fill(text, 80, break_on_hyphens=False) if kind == "prose" else text
            for kind, text in self.parts
        )


class Failed(Exception):
    """Ends the marking of one exercise."""

    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def showable(text: str) -> str:
    """Escape whatever in a student's text could act as a terminal's commands."""
    return UNSHOWABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def quote_line(number: int, text: str, columns: tuple[int, int] = (0, 0)) -> str:
    """Return the line with its number, and with marks under `columns`."""
    text = text.rstrip()[:MAX_LINE].replace("\t", " ")
    if not text:
        return ""
    margin = f"{number:>4} | "
    start, end = columns[0], min(columns[1], len(text) + 1)
    if not 0 <= start < end:
        return margin + text
    return f"{margin}{text}\n" + " " * (len(margin) + start) + "^" * (end - start)
