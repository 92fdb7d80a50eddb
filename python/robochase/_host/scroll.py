"""Scrolling through a long text."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

_Line = TypeVar("_Line")


class Scroll:
    """A scroll position. It takes lines from an iterator only as far as they are shown."""

    def __init__(self, offset: int = 0) -> None:
        self.offset = offset
        self.has_more = False
        self._height = 1

    def by_lines(self, lines: int) -> None:
        self.offset = max(0, self.offset + lines)

    def by_pages(self, pages: int) -> None:
        self.by_lines(pages * max(1, self._height - 2))

    def visible(self, lines: Iterable[_Line], height: int) -> list[_Line]:
        loaded = list(islice(lines, self.offset + height + 1))
        self.has_more, self._height = len(loaded) > self.offset + height, height
        self.offset = max(0, min(self.offset, len(loaded) - height))
        return loaded[self.offset : self.offset + height]
