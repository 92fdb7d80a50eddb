"""How to play Adventure."""

from robochase._adventure.help import LESSONS, OTHER_LANGUAGES
from robochase._terminal.help import Help, Lesson

PICTURES = {
    "compass": ("  n  ", "w + e", "  s  "),
    "command": ("> _",),
    "idea": ("?",),
    "lock": ("[ ]#[ ]",),
    "fight": ("o--|-->",),
    "undo": ("<--",),
}
HELP = Help(
    "Adventure",
    [Lesson(PICTURES[name], "bright_green", text) for name, text in LESSONS.items()],
    {
        **{"Enter": "do it", "Tab": "complete a command"},
        **{"Up, Down": "recall a command", "PgUp, PgDn": "scroll the story"},
        **{"Ctrl-W": "delete a word", "Ctrl-U": "clear the line"},
        **{"F2, Ctrl-G": "map", "F1, ?": "help", "Esc": "menu", "Ctrl-D": "quit"},
    },
    OTHER_LANGUAGES,
)
