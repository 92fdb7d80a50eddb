"""The log, with the newest entry on top."""

import time
from collections.abc import Iterator

from robochase._protocol import LogEntry
from robochase._window import theme
from robochase._window.adventure.prose import Paragraph, Prose, Style
from robochase._window.adventure.serif import Serif
from robochase._window.box import Box
from robochase._window.canvas import Canvas

SLIDE_SECONDS, SLIDE_DISTANCE = 0.25, 60
COMMAND = Style(15, theme.BLUE, space_above=24, is_serif=False)
STYLES = {
    "room": Style(25, theme.GOLD, space_above=4),
    "route": Style(16, theme.DIM, space_above=4),
    "prose": Style(19, theme.TEXT, space_above=6),
    "list": Style(16, theme.GREEN_LIT, space_above=4),
    "refusal": Style(19, theme.WARNING, space_above=6),
    "note": Style(16, theme.DIM, space_above=2),
}
# An old entry keeps a trace of each colour, so that a room or a command is still easy to find.
FADED = {theme.BLUE: "#6d93c4", theme.GOLD: "#b5a067", theme.WARNING: "#c7778a"}
NARROW_SCALE = 0.87


class LogPanel:
    def __init__(self, log: list[LogEntry], serif: Serif) -> None:
        self.prose = Prose(serif)
        self._entries = log
        self._slides_until = 0.0

    @property
    def is_sliding(self) -> bool:
        return time.monotonic() < self._slides_until

    def slide_in(self) -> None:
        self._slides_until = time.monotonic() + SLIDE_SECONDS

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        margin, scale = (10, NARROW_SCALE) if canvas.is_narrow else (18, 1)
        paragraphs = (it for entry in self._entries for it in _paragraphs(entry, scale))
        time_left = max(0, self._slides_until - time.monotonic()) / SLIDE_SECONDS
        self.prose.draw(canvas, box.inset(margin), paragraphs, SLIDE_DISTANCE * time_left**2)


def _paragraphs(entry: LogEntry, scale: float) -> Iterator[Paragraph]:
    def adapted(style: Style) -> Style:
        colour = FADED.get(style.colour, theme.GREY) if entry["is_old"] else style.colour
        return style._replace(size=style.size * scale, colour=colour)

    if entry["command"]:
        yield Paragraph(f"> {entry['command']}", adapted(COMMAND), has_rule_above=True)
    for number, passage in enumerate(entry["passages"]):
        style, label = adapted(STYLES[passage["kind"]]), passage["label"]
        # The opening has no command to part it from the entry above.
        begins_entry = not number and not entry["command"]
        if begins_entry:
            style = style._replace(space_above=COMMAND.space_above)
        yield Paragraph(label + passage["text"], style, label, has_rule_above=begins_entry)
