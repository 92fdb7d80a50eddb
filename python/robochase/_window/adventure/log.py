"""The log, with the newest entry on top."""

import time
from collections.abc import Iterator
from itertools import chain, islice

from robochase._host.command_line import log_parts
from robochase._host.scroll import Scroll
from robochase._protocol import LogEntry
from robochase._window import theme
from robochase._window.adventure.prose import GUTTER, draw_prose
from robochase._window.canvas import Box, Canvas

SIZE = 18
SLIDE_SECONDS, LONGEST_SLIDE = 0.25, 12
COLOURS = {"old": theme.GREY, "story": theme.TEXT, "refusal": theme.RED}


class LogPanel:
    def __init__(self, log: list[LogEntry]) -> None:
        self.scroll = Scroll()
        self._entries = log
        self._slides_until = 0.0

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._slides_until

    def slide_in(self) -> None:
        self._slides_until = time.monotonic() + SLIDE_SECONDS

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        page = box.inset(16)
        width = page.width - GUTTER
        lines = (line for entry in self._entries for line in _lines(canvas, entry, width))
        newest = len(list(islice(_lines(canvas, self._entries[0], width), LONGEST_SLIDE + 1)))
        time_left = max(0, self._slides_until - time.monotonic()) / SLIDE_SECONDS
        draw_prose(canvas, page, lines, SIZE, self.scroll, newest * time_left**2)


def _lines(canvas: Canvas, entry: LogEntry, width: float) -> Iterator[tuple[str, str]]:
    """Yields the entry's lines, each with its colour. The last line is blank."""
    for text, tone in log_parts(entry):
        yield from ((line, COLOURS[tone]) for line in chain(canvas.lines(text, width, SIZE), [""]))
