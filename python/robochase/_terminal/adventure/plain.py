"""Adventure as plain text, a line at a time, so that a walkthrough can be piped in."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from robochase import Adventure
from robochase._adventure.match import AdventureMatch
from robochase._storage import Storage

BYTE_ORDER_MARK = "\ufeff"


def play(game: Adventure) -> None:
    """Play until the input ends."""
    match, (*earlier, latest) = AdventureMatch(game, Storage()), game.log
    print(game.title, end="\n\n")
    _say(match, game.description if earlier else latest.text)
    with suppress(KeyboardInterrupt):
        for command in _commands():
            _say(match, match.do(command).text)


def _say(match: AdventureMatch, text: str) -> None:
    print(text, end="\n\n", flush=True)
    if match.notice:
        print(match.notice, file=sys.stderr)


def _commands() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    is_typed = sys.stdin.isatty()
    with suppress(EOFError):
        while True:
            if command := input("> " if is_typed else "").lstrip(BYTE_ORDER_MARK).strip():
                if not is_typed:  # Nobody saw it typed.
                    print(">", "".join(filter(str.isprintable, command)))
                yield command
