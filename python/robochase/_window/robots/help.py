"""How to play Robots."""

from robochase import Game
from robochase._window import theme
from robochase._window.canvas import Box, Canvas
from robochase._window.help import HelpPage
from robochase._window.robots.cards import draw_pad

PADS = {
    "Laptop": "QWEASDZXC",
    "Keypad": "789456123",
    "vi": "YKUH.LBJN",
    "Arrows": ("Home", "Up", "PgUp", "Left", "", "Right", "End", "Down", "PgDn"),
}


class RobotsHelp(HelpPage):
    lessons = Game.legend()
    advice = (
        "Keys go by their place on a US keyboard. You can also click where you want to go. "
        "Where the rules allow it, the middle key stays put. Shift repeats a move while it is safe."
    )

    def draw_picture(self, canvas: Canvas, name: str, box: Box) -> None:
        canvas.sprite(name, *box.middle, 58)

    def draw_keys(self, canvas: Canvas, box: Box) -> None:
        for (name, labels), place in zip(PADS.items(), box.grid(len(PADS), 1, 10), strict=True):
            canvas.plate(place)
            canvas.text(name, (place.middle[0], place.y + 22), 16, theme.DIM, "center")
            draw_pad(canvas, Box(place.middle[0] - 90, place.y + 44, 180, 138), labels)
