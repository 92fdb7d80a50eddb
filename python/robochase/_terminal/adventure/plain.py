"""Adventure as plain text, a line at a time, so that a walkthrough can be piped in."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from robochase import Adventure
from robochase._host.client import Client
from robochase._host.following import Follow
from robochase._terminal.adventure.pipe import piped_lines


def play(game: Adventure, follow: Follow | None = None) -> None:
    """Play until the input ends, or the player quits."""
    follows_play = follow is not None
    client, (*earlier, latest) = Client(is_terminal=True, follows_play=follows_play), game.log
    client.play(game, follow=follow)
    # The session's view has no replies once the player has quit, so they come from this copy, or
    # from the program's own game.
    teller = Adventure.copy(game)
    print(game.title, end="\n\n")
    told: set[str] = set()

    def say(text: str) -> None:
        print(text, end="\n\n", flush=True)
        for notice in {notice["text"] for notice in client.view["notices"]} - told:
            print(notice, file=sys.stderr)
            told.add(notice)

    def reply_to(command: str) -> str:
        if not follows_play:
            client.send("type", text=command)
            return teller.do(command).text
        log = game.log
        client.send("type", text=command)
        # A subclass that raises logs no reply, and its message is among the notices.
        return "" if game.log == log else game._last_reply.text

    say(game.description if earlier else latest.text)
    with suppress(KeyboardInterrupt):
        for command in _commands():
            say(reply_to(command))
            if client.view["scene"] is None:
                break
    client.send("pause")


def _commands() -> Iterator[str]:
    is_typed = sys.stdin.isatty()
    for line in _typed_lines() if is_typed else piped_lines(sys.stdin.buffer):
        if command := line.strip():
            if not is_typed:  # Nobody saw it typed.
                print(">", "".join(filter(str.isprintable, command)))
            yield command


def _typed_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    with suppress(EOFError):
        while True:
            yield input("> ")
