"""The pygame window. It uses only the public API, so a student's window can do all that it does."""

import os
from collections.abc import Callable

# pygame reads these as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "robochase")

from robochase._window.display import open_display
from robochase._window.shell import Screen, Shell
from robochase._window.title import TitleScreen
from robochase._window.views import start


def run(game: object | None, on_open: Callable[[], None]) -> None:
    """Show the window until it is closed."""
    with open_display():
        shell = Shell(TitleScreen)
        if game is None:
            shell.go_home()
        else:
            start(shell, game)
        on_open()
        shell.run()


def run_screen(screen: Callable[[Shell], Screen]) -> None:
    """Show the window with one screen, and no title, until it is closed."""
    with open_display():
        shell = Shell(screen)
        shell.go_home()
        shell.run()
