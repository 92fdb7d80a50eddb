"""Reading as much of a file as is Python, and reporting the rest.

A notebook's broken cell spoils no other, so a file's broken function spoils no other either.
"""

import ast
import io
import linecache
import re
from collections.abc import Sequence
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.common.failure import Failure, quote_line
from robochase._teach.common.syntax import MAX_SOURCE, parse

MAX_ERRORS = 50
DEFINITION = re.compile(r"(?:def|class)\s+(\w+)")
STATEMENT_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]", re.IGNORECASE)


class Unreadable(NamedTuple):
    owner: str
    """The function that it is in, or that it follows."""
    failure: Failure


def register_source(name: str, text: str) -> str:
    """Make the text known to tracebacks, and return the filename to compile it under."""
    filename = f"<{name}>"  # Given a real path, Python would quote the raw file.
    linecache.cache[filename] = (len(text), None, io.StringIO(text).readlines(), filename)
    return filename


def read(text: str, programs: Sequence[range] = ()) -> tuple[list[ast.stmt], list[Unreadable]]:
    """`programs` are the lines of whole programs, which are no part of a function above them."""
    lines, left_out = text.split("\n"), list[Unreadable]()
    owners = [found[1] if (found := DEFINITION.match(line)) else "" for line in lines]
    while len(left_out) < MAX_ERRORS:
        parsed = parse("\n".join(lines))
        if isinstance(parsed, ast.Module):
            return parsed.body, left_out
        index = min(max((parsed.lineno or 1) - 1, 0), len(lines) - 1)
        start = next((it.start - 1 for it in programs if index + 1 in it), 0)
        owner = next(filter(None, reversed(owners[start : index + 1])), "")
        # Python reports a missing block at the line after it, which may itself be sound.
        faulty = index - 1 if "expected an indented" in parsed.msg else index
        first, end = _statement_around(lines, faulty)
        left_out.append(Unreadable(owner, _failure(parsed, lines, index, first, end)))
        lines[first:end] = [""] * (end - first)
    return [], left_out


def _statement_around(lines: list[str], index: int) -> tuple[int, int]:
    """It runs from the last line at the left edge, up to the next."""
    starts = [number for number, line in enumerate(lines) if STATEMENT_START.match(line)]
    first = max((start for start in starts if start <= index), default=0)
    end = min((start for start in starts if start > max(index, first)), default=len(lines))
    return first, end


def _failure(error: SyntaxError, lines: list[str], index: int, first: int, end: int) -> Failure:
    start = (error.offset or 0) - 1
    stop = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else 0
    message = f"{type(error).__name__}: {error.msg}"
    source = "\n".join(lines[first : max(end, index + 1)])
    return Failure(
        tr("Python cannot read line {line}.", line=index + 1) + " " + message,
        quote_line(index + 1, lines[index], (start, max(stop, start + 1))),
        line=index + 1,
        status="error",
        error=message,
        source=source if len(source) <= MAX_SOURCE else "",
        source_line=first + 1,
    )
