"""Other ways to indent a short program. If one of them wins, that was the mistake."""

import ast
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

MAX_LINES, MAX_GUESSES = 20, 60
# Running such a program again and again could do harm.
OUTSIDE_WORLD = re.compile(r"\b(import|open|exec|eval)\b|__")


class Shift(NamedTuple):
    first: int
    last: int
    """Lines, from 0."""
    spaces: int


def reindented(text: str) -> Iterator[tuple[Shift, str]]:
    """Those that Python can read, with the fewest lines moved first."""
    lines = text.split("\n")
    code = [number for number, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
    if len(code) > MAX_LINES or OUTSIDE_WORLD.search(text):
        return iter(())
    shifts = (
        Shift(code[start], code[start + more], spaces)
        for more in range(len(code))
        for start in range(len(code) - more)
        for spaces in (4, -4, 8, -8)
    )
    guesses = ((shift, _shifted(lines, shift)) for shift in shifts)
    return islice(((shift, other) for shift, other in guesses if _is_readable(other)), MAX_GUESSES)


def _shifted(lines: list[str], shift: Shift) -> str:
    """Nothing, if a line would pass the left edge."""
    moved = lines[shift.first : shift.last + 1]
    if any(line[: max(0, -shift.spaces)].strip() for line in moved):
        return ""
    moved = [" " * shift.spaces + line[max(0, -shift.spaces) :] for line in moved]
    return "\n".join([*lines[: shift.first], *moved, *lines[shift.last + 1 :]])


def _is_readable(text: str) -> bool:
    try:
        return bool(text and compile(ast.parse(text), "", "exec"))
    except (SyntaxError, RecursionError):
        return False
