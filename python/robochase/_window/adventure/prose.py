"""Lines of text that scroll inside a box."""

from collections.abc import Iterable

from robochase._host.scroll import Scroll
from robochase._window import theme
from robochase._window.adventure import arrows
from robochase._window.canvas import Box, Canvas

LEADING = 1.35
# This margin at the right holds the arrows that show that there is more to scroll to.
GUTTER = 18


def draw_prose(
    canvas: Canvas,
    box: Box,
    lines: Iterable[tuple[str, str]],
    size: float,
    scroll: Scroll,
    lifted: float = 0,
) -> None:
    """`lines` are each a text and a colour. The first `lifted` are still above the box."""
    pitch = size * LEADING
    shown = scroll.visible(lines, int(box.height / pitch + lifted))
    with canvas.clipped(box):
        for row, (text, colour) in enumerate(shown):
            canvas.text(text, (box.x, box.y + (row - lifted + 0.5) * pitch), size, colour)
    x = box.x + box.width - GUTTER / 3
    if scroll.offset:
        arrows.head(canvas, "up", (x, box.y + 8), GUTTER, theme.GOLD)
    if scroll.has_more:
        arrows.head(canvas, "down", (x, box.y + box.height - 8), GUTTER, theme.GOLD)
