"""The log as it is shown: which entries stand out, and how long text scrolls."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, TypeVar

from robochase import Adventure

Tone = Literal["current", "refusal", "old"]
_Line = TypeVar("_Line")


def entries(game: Adventure) -> Iterator[tuple[str, Tone]]:
    """Newest first. A refusal changes nothing, so the entry before it is still the current one."""
    is_old = False
    for reply in reversed(game.log):
        text = f"> {reply.command}\n{reply.text}" if reply.command else reply.text
        yield text, "old" if is_old else "current" if reply.ok else "refusal"
        is_old |= reply.ok


class Scroll:
    """A place in a run of lines, which are made only as far as they are seen."""

    def __init__(self, offset: int = 0) -> None:
        self.offset = offset
        self.has_more = False
        self._height = 1

    def by_lines(self, lines: int) -> None:
        self.offset = max(0, self.offset + lines)

    def by_pages(self, pages: int) -> None:
        self.by_lines(pages * max(1, self._height - 2))

    def visible(self, lines: Iterable[_Line], height: int) -> list[_Line]:
        made = list(islice(lines, self.offset + height + 1))
        self.has_more, self._height = len(made) > self.offset + height, height
        self.offset = max(0, min(self.offset, len(made) - height))
        return made[self.offset : self.offset + height]
