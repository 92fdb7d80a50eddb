"""The card that announces a pause or an ending."""

from collections.abc import Sequence

from robochase._protocol import View
from robochase._window import parts, theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas

HEIGHT, BUTTON_WIDTH, NARROWEST_BUTTON = 190, 196, 120


def draw_card(canvas: Canvas, box: Box, view: View, buttons: Sequence[Button]) -> None:
    canvas.rounded_rect(box, outline=theme.BUTTON_LIT)
    rows = parts.even_rows(buttons, max(2, int(box.width // NARROWEST_BUTTON)))
    banner, rest = box.inset(14).split_top(56 if len(rows) == 1 else 34, 12 / len(rows))
    words, actions = rest.split_top(46 if len(rows) == 1 else 40, 6)
    canvas.banner(view["banner"]["text"], banner, theme.TINTS[view["banner"]["tone"]])
    verdict = " ".join(view["message"]["text"].split()) if view["screen"] == "finished" else ""
    canvas.paragraph(f"{verdict}\n{view['caption']}".strip(), words, 16, theme.TEXT, centre=True)
    for row, line in zip(rows, actions.grid(1, len(rows), 6), strict=True):
        places = line.narrowed(min(line.width, BUTTON_WIDTH * len(row))).grid(len(row), 1)
        for button, place in zip(row, places, strict=True):
            canvas.button(button, place)
