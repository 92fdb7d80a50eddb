"""Play in a terminal: a host of the engine's session."""

import os

# blessed reads this as it is imported. By default it stalls for ten seconds on a terminal
# that does not answer its questions.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.2")

from robochase import Adventure
from robochase._host.client import Client
from robochase._host.following import Follow
from robochase._terminal.adventure import plain
from robochase._terminal.console import open_console, why_unusable
from robochase._terminal.shell import Shell


def run(game: object | None, *, resumes: bool = False, follow: Follow | None = None) -> None:
    """Play until the player quits. `follow` is told what the player does in `game`."""
    if isinstance(game, Adventure) and why_unusable():
        plain.play(game, follow)
        return
    with open_console() as console:
        client = Client(is_terminal=True, follows_play=follow is not None)
        if game is None:
            client.start()
        else:
            client.play(game, resumes=resumes, follow=follow)
        Shell(client).run(console)
