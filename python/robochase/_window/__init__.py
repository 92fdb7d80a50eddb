"""The pygame window: a host of the engine's session."""

import os
from collections.abc import Callable

# pygame reads these as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "robochase")

from robochase._host.client import Client
from robochase._host.following import Follow
from robochase._window.display import open_display
from robochase._window.shell import Shell

__all__ = ["run", "show"]


def run(
    game: object | None,
    on_open: Callable[[], None],
    *,
    resumes: bool = False,
    follow: Follow | None = None,
) -> None:
    """Show the window until it is closed. `follow` is told what the player does in `game`."""
    with open_display():
        on_open()
        client = Client(follows_play=follow is not None)
        if game is None:
            client.start()
        else:
            client.play(game, resumes=resumes, follow=follow)
        Shell(client).run()


def show(client: Client) -> None:
    with open_display():
        Shell(client).run()
