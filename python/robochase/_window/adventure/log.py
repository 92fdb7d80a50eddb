"""The log, with the newest entry on top."""

import time
from itertools import chain, islice
from typing import Any

from robochase._host.command_line import log_text
from robochase._host.scroll import Scroll
from robochase._window import theme
from robochase._window.adventure.prose import GUTTER, draw_prose
from robochase._window.canvas import Box, Canvas

SIZE = 18
SLIDE_SECONDS, LONGEST_SLIDE = 0.25, 12


class LogPanel:
    def __init__(self, log: list[Any]) -> None:
        self.scroll = Scroll()
        self._entries = [(log_text(entry), _colour(entry)) for entry in log]
        self._slides_until = 0.0

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._slides_until

    def slide_in(self) -> None:
        self._slides_until = time.monotonic() + SLIDE_SECONDS

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        page = box.inset(16)
        width = page.width - GUTTER
        lines = (
            (line, colour)
            for text, colour in self._entries
            for line in chain(canvas.lines(text, width, SIZE), [""])
        )
        newest = len(list(islice(canvas.lines(self._entries[0][0], width, SIZE), LONGEST_SLIDE)))
        time_left = max(0, self._slides_until - time.monotonic()) / SLIDE_SECONDS
        draw_prose(canvas, page, lines, SIZE, self.scroll, (newest + 1) * time_left**2)


def _colour(entry: Any) -> str:
    return theme.GREY if entry["is_old"] else theme.TEXT if entry["ok"] else theme.RED
