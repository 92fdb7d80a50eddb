"""Play in a terminal. Like the window, it uses only the public API."""

import os

# blessed reads this as it is imported. By default it stalls for ten seconds on a terminal
# that does not answer its questions.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.2")

from robochase import Adventure
from robochase._terminal.adventure import plain
from robochase._terminal.console import obstacle, open_console
from robochase._terminal.shell import Shell
from robochase._terminal.title import TitleScreen
from robochase._terminal.views import screen_for


def run(game: object | None) -> None:
    """Play until the player quits."""
    if isinstance(game, Adventure) and obstacle():
        plain.play(game)
        return
    with open_console() as console:
        shell = Shell(console, TitleScreen)
        shell.run(TitleScreen(shell) if game is None else screen_for(shell, game))
