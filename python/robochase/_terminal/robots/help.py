"""How to play Robots."""

from robochase import Game
from robochase._terminal.help import Help, Lesson
from robochase._terminal.robots.view import STYLES

SYMBOLS = {"player": "@", "robot": "R", "transformer": "T", "wreck": "*", "fast_robot": "F"}
HELP = Help(
    "Robots",
    [
        Lesson([SYMBOLS.get(name, "***")], STYLES[SYMBOLS.get(name, "T")], text)
        for name, text in Game.legend().items()
    ],
    {
        **{"hjkl yubn": "step", "digits, arrows": "step"},
        **{"HJKL YUBN": "run while it is safe", "., Space, 5": "stay; > while safe"},
        **{"w": "wait for the robots", "t, s": "teleport; safely"},
        **{"z, Backspace": "undo", "r": "restart the board"},
        **{"i": "hint", "o": "show deadly cells"},
        **{"?, F1": "help", "Ctrl-L": "redraw", "Esc, m": "menu", "q": "quit"},
    },
)
