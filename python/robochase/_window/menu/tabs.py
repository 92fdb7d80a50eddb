"""A menu's tabs: posters if they have pictures, and otherwise rows of buttons."""

from collections.abc import Callable
from dataclasses import replace

from robochase._protocol import Choice
from robochase._window import parts, theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.parts import Part

MOST_ROWS, WIDEST = 3, 240


def tab_rows(
    canvas: Canvas, tabs: list[Choice], button_of: Callable[[Choice], Button], width: float
) -> Part | None:
    if not tabs:
        return None
    if not tabs[0]["pictures"]:
        return _plain_tabs(canvas, tabs, button_of, width)

    def draw(box: Box) -> None:
        row = box.narrowed(min(box.width, 260 * len(tabs)))
        posters = row.grid(len(tabs), 1, 8 if canvas.is_narrow else 16)
        for tab, poster in zip(tabs, posters, strict=True):
            _draw_poster(canvas, poster, tab, button_of(tab))

    return Part(104 if canvas.is_narrow else 150, draw)


def _draw_poster(canvas: Canvas, box: Box, tab: Choice, button: Button) -> None:
    is_focused, is_lit = canvas.register_button(button, box)
    outline = None
    if is_focused:
        outline = theme.TEXT
    elif tab["is_on"]:
        outline = theme.GREEN
    elif is_lit:
        outline = theme.BUTTON_LIT
    canvas.rounded_rect(box, outline=outline)
    scene = box.inset(0.09 * box.height)._replace(height=0.48 * box.height)
    places = scene.grid(len(tab["pictures"]), 1, 0.04 * box.height)
    for picture, place in zip(tab["pictures"], places, strict=True):
        canvas.picture(picture, place)
    x, room, size = box.middle[0], box.width - 12, 16 if canvas.is_narrow else 22
    colour = theme.TEXT if tab["is_on"] else theme.DIM
    canvas.text(tab["label"], (x, box.y + 0.7 * box.height), size, colour, "center", room)
    canvas.text(tab["note"], (x, box.y + 0.87 * box.height), 13, theme.GREEN_LIT, "center", room)


def _plain_tabs(
    canvas: Canvas, tabs: list[Choice], button_of: Callable[[Choice], Button], width: float
) -> Part | None:
    """If there are too many, only those near the chosen one are shown."""
    height = 36
    buttons = [
        replace(button_of(tab), label=canvas.shorten(tab["label"], min(WIDEST, width / 2), 16))
        for tab in tabs
    ]
    longest = max(canvas.button_width(button, height) for button in buttons)
    across = max(2, int((width + parts.GAP) // (longest + parts.GAP)))
    most = across * MOST_ROWS
    chosen = next((index for index, tab in enumerate(tabs) if tab["is_on"]), 0)
    start = max(0, min(chosen - most // 2, len(tabs) - most))
    buttons = buttons[start : start + most]
    each = min(max(longest, 170), width / min(across, len(buttons)) - parts.GAP)
    return parts.flow(buttons, [each] * len(buttons), (width, height), canvas.button, centre=True)
