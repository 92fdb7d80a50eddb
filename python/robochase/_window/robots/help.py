"""How to play."""

from robochase._window import theme
from robochase._window.canvas import Box, Canvas
from robochase._window.page import Page
from robochase._window.robots.cards import draw_pad
from robochase._window.shell import Screen, Shell

LESSONS = {
    "player": "You take one step, in any of eight directions. Clear the board of robots to win.",
    "robot": "Then every robot steps toward you. Robots that meet are destroyed.",
    "transformer": "A transformer destroys any robot that touches it. And you.",
    "wreck": "Under BSD and GNOME rules, a crash leaves a wreck that stops other robots.",
    "fast_robot": "A fast robot takes two steps. When cornered, teleport; when safe, wait.",
    "star": "Par is the shortest win. Match it without undo or hints for three stars.",
}
PADS = {
    "Laptop": "QWEASDZXC",
    "Keypad": "789456123",
    "vi": "YKUH.LBJN",
    "Arrows": ("Home", "Up", "PgUp", "Left", "", "Right", "End", "Down", "PgDn"),
}
ADVICE = (
    "Keys go by their place on a US keyboard. You can also click where you want to go. "
    "Where the rules allow it, the middle key stays put. Shift repeats a move while it is safe."
)


class HelpPage(Page):
    heading = "HOW TO PLAY"

    def __init__(self, shell: Shell, opener: Screen) -> None:
        super().__init__(shell)
        self._opener = opener

    def back(self) -> None:
        self.shell.show(self._opener)

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        places = Box(box.x, box.y, box.width, 264).grid(2, len(LESSONS) // 2, 10)
        for (name, lesson), place in zip(LESSONS.items(), places, strict=True):
            canvas.plate(place)
            canvas.sprite(name, place.x + 46, place.middle[1], 58)
            words = Box(place.x + 92, place.middle[1] - 31, place.width - 106, 66)
            canvas.paragraph(lesson, words, 16, theme.TEXT)
        places = Box(box.x, box.y + 274, box.width, 196).grid(len(PADS), 1, 10)
        for (name, labels), place in zip(PADS.items(), places, strict=True):
            canvas.plate(place)
            canvas.text(name, (place.middle[0], place.y + 22), 16, theme.DIM, "center")
            draw_pad(canvas, Box(place.middle[0] - 78, place.y + 44, 156, 138), labels)
        canvas.paragraph(ADVICE, Box(box.x, box.y + 484, box.width, 50), 15, centre=True)
