"""The log, with the newest entry on top."""

import time
from itertools import chain, islice

from robochase._adventure.log import Scroll, entries
from robochase._adventure.match import AdventureMatch
from robochase._window import theme
from robochase._window.adventure.prose import GUTTER, draw_prose
from robochase._window.canvas import Box, Canvas

COLOURS = {"current": theme.TEXT, "refusal": theme.RED, "old": theme.GREY}
SIZE = 18
SLIDE_SECONDS, LONGEST_SLIDE = 0.25, 12


class LogPanel:
    def __init__(self, match: AdventureMatch) -> None:
        self.scroll = Scroll()
        notices = [(match.notice, theme.WARNING)] if match.notice else []
        self._entries = notices + [(text, COLOURS[tone]) for text, tone in entries(match.game)]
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
