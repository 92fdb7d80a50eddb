"""Reading lines from a pipe as they arrive. The engine decodes them, as it does files."""

import sys
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from robochase._core import Session

UNREADABLE_LINE = "\N{REPLACEMENT CHARACTER}"


def piped_lines(pipe: BinaryIO) -> Iterator[str]:
    """Yield each line as soon as it is complete, since its writer may be waiting for the reply.

    A line that does not decode is replaced whole, so that no part of it is taken for a command.
    The first such line prints the reason.
    """
    has_complained = False
    for line in _encoded_lines(pipe):
        try:
            text = Session.decode(line)
        except ValueError as error:
            if not has_complained:
                print(error, file=sys.stderr)
            text, has_complained = UNREADABLE_LINE, True
        yield text


def _encoded_lines(pipe: BinaryIO) -> Iterator[bytes]:
    """Yield lines that each decode alone, by repeating UTF-16's byte order mark before each."""
    # Waiting for a third byte would leave a first command such as "n" unanswered.
    start = pipe.read(2)
    if _decodes_to(start, ""):
        mark = start
        units: Iterator[bytes] = iter(lambda: pipe.read(2), b"")
    else:
        mark = b""
        units = chain([start[:1], start[1:]], iter(lambda: pipe.read(1), b""))
    line = bytearray()
    for unit in units:
        line += unit
        if b"\n" in unit and _decodes_to(mark + unit, "\n"):
            yield mark + line
            line.clear()
    yield mark + line


def _decodes_to(data: bytes, text: str) -> bool:
    try:
        return Session.decode(data) == text
    except ValueError:
        return False
