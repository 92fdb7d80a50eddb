"""How to play Survival."""

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS, ACTION_NAMES
from robochase._survival.pictures import sprite_rows
from robochase._window.canvas import Box, Canvas
from robochase._window.help import HelpPage
from robochase._window.survival import grid
from robochase.art import sprite_colour

KEYS = {
    **{"W A S D": "Walk", "Arrows": "Walk", "Keypad": "Walk, diagonally too"},
    **{key.upper(): ACTION_NAMES[action].capitalize() for key, action in ACTION_KEYS.items()},
    **{"P": "Pause", "F1": "Help", "Esc": "Menu"},
}


class SurvivalHelp(HelpPage):
    lessons = Survival.legend()
    keys = KEYS
    advice = (
        "Keys go by their place on a US keyboard. Hold two together to go diagonally. "
        "The game is kept when you leave it."
    )

    def draw_picture(self, canvas: Canvas, name: str, box: Box) -> None:
        grid.draw_rows(canvas, box, sprite_rows(name), sprite_colour(name), 10)
