"""The card that announces a pause or an ending."""

from collections.abc import Sequence

from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas

HEIGHT, BUTTON_WIDTH = 190, 196


def draw_card(
    canvas: Canvas, box: Box, heading: tuple[str, str], words: str, buttons: Sequence[Button]
) -> None:
    """`heading` is a text and a tint."""
    x, y, width, _ = box
    canvas.plate(box, outline=theme.BUTTON_LIT)
    canvas.banner(heading[0], Box(x + 20, y + 18, width - 40, 56), heading[1])
    canvas.paragraph(words, Box(x + 20, y + 86, width - 40, 44), 16, theme.TEXT, centre=True)
    row = BUTTON_WIDTH * len(buttons)
    places = Box(x + (width - row) / 2, y + 134, row, 42).grid(len(buttons), 1)
    for button, place in zip(buttons, places, strict=True):
        canvas.button(button, place)
