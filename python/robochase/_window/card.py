"""The card that announces a pause or an ending."""

from collections.abc import Sequence

from robochase._protocol import View
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas

HEIGHT, BUTTON_WIDTH = 190, 196


def draw_card(canvas: Canvas, box: Box, view: View, buttons: Sequence[Button]) -> None:
    canvas.rounded_rect(box, outline=theme.BUTTON_LIT)
    banner, rest = box.inset(14).split_top(56, 12)
    words, row = rest.split_top(46, 6)
    canvas.banner(view["banner"]["text"], banner, theme.TINTS[view["banner"]["tone"]])
    verdict = " ".join(view["message"]["text"].split()) if view["screen"] == "finished" else ""
    canvas.paragraph(f"{verdict}\n{view['caption']}".strip(), words, 16, theme.TEXT, centre=True)
    places = row.narrowed(min(row.width, BUTTON_WIDTH * len(buttons))).grid(len(buttons), 1)
    for button, place in zip(buttons, places, strict=True):
        canvas.button(button, place)
