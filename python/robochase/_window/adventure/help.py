"""How to play Adventure."""

from robochase._adventure.help import LESSONS, OTHER_LANGUAGES
from robochase._window import theme
from robochase._window.adventure import arrows
from robochase._window.canvas import Box, Canvas
from robochase._window.help import HelpPage

KEYS = {
    **{"Enter": "Do it", "Tab": "Complete a command", "Up  Down": "Recall a command"},
    **{"PgUp  PgDn": "Scroll the story", "Ctrl-Z": "Undo", "Ctrl-Bksp": "Delete a word"},
    **{"F2": "Map", "F1": "Help", "Esc": "Menu"},
}
SPRITES = {"idea": "star", "fight": "player_lost"}


class AdventureHelp(HelpPage):
    lessons = LESSONS
    keys = KEYS
    advice = (
        "You can also click the arrows and the suggested commands, or reach them with Tab. "
        f"The game is kept after every command.\n{OTHER_LANGUAGES}"
    )

    def draw_picture(self, canvas: Canvas, name: str, box: Box) -> None:
        if name in SPRITES:
            canvas.sprite(SPRITES[name], *box.middle, 58)
        elif name == "command":
            canvas.keycap("> _", box.inset(10))
        elif name == "lock":
            arrows.lock(canvas, box.middle, 46, theme.GOLD)
        else:
            way, colour = ("west", theme.BLUE) if name == "undo" else ("north", theme.GREEN)
            arrows.arrow(canvas, way, box.middle, 46, colour)
