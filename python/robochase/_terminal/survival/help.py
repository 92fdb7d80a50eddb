"""How to play Survival."""

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS, ACTION_NAMES
from robochase._survival.pictures import sprite_rows
from robochase._terminal.help import Help, Lesson
from robochase._terminal.survival.view import STYLES
from robochase.art import sprite_colour

HELP = Help(
    "Survival",
    [
        Lesson(sprite_rows(name), STYLES[sprite_colour(name)], text)
        for name, text in Survival.legend().items()
    ],
    {
        **{"wasd, arrows": "step; hold to walk", "7 9 1 3": "step diagonally"},
        **{"with Shift": "run, no key held", "Space, 5": "run on, or stop"},
        **{key: ACTION_NAMES[action] for key, action in ACTION_KEYS.items()},
        **{"p": "pause", "?, F1": "help", "Esc, m": "menu", "q": "quit"},
    },
)
