"""Showing what a program printed and what was typed, as it would stand on the student's screen."""

import unicodedata

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.pictures import MAX_COLUMNS
from robochase._teach.marking.texts import Difference
from robochase._teach.sandbox.subject import Outcome

LINES_BEFORE, LINES_AFTER = 14, 4


def dialogue(outcome: Outcome, difference: Difference | None = None) -> str:
    """With no difference to mark, the end is shown, which is where an error stopped it."""
    printed = outcome.printed
    if not difference:  # A program may go on asking for ever, once the lines have run out.
        printed = printed[: next((at for at, _, typed in outcome.questions if typed is None), None)]
    place = _place_of(difference, printed) if difference else len(printed)
    screen, mark, copied = "", place, 0
    for asked_at, prompt, typed in outcome.questions:
        exchange = prompt + ("" if typed is None else typed) + "\n"
        screen += printed[copied:asked_at] + exchange
        copied = asked_at
        if asked_at <= place:
            mark += len(exchange)
    return marked(screen + printed[copied:], mark, is_marked=bool(difference))


def marked_text(text: str, difference: Difference) -> str:
    return marked(text, _place_of(difference, text))


def _place_of(difference: Difference, text: str) -> int:
    return sum(map(len, text.splitlines(keepends=True)[: difference.row])) + difference.column


def marked(text: str, place: int, *, is_marked: bool = True) -> str:
    """Return the lines round a place in a text, with a mark under that place."""
    *before, start = text[:place].replace("\r\n", "\n").split("\n")
    rest, *after = text[place:].replace("\r\n", "\n").rstrip().split("\n")
    if len(before) > LINES_BEFORE:
        before[:-LINES_BEFORE] = ["..."]
    if len(after) > LINES_AFTER:
        after[LINES_AFTER:] = ["..."]
    if len(start) > MAX_COLUMNS // 2:
        start = "..." + start[-MAX_COLUMNS // 2 :]
    mark = " " * _width(start) + "^ " + tr("first difference")
    lines = [*before, *([start + rest] if start + rest or after else [])]
    lines += [mark, *after] if is_marked else after
    return "\n".join(line.expandtabs()[:MAX_COLUMNS].rstrip() for line in lines)


def _width(text: str) -> int:
    """Some characters, such as Chinese ones, take two columns of a terminal."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text.expandtabs()) + wide


def both_lines(difference: Difference) -> str:
    expected, yours = (
        tr("(no more lines)") if line is None else values.shown(line)
        for line in (difference.expected, difference.yours)
    )
    return tr("expected: {expected}\nyours:    {yours}", expected=expected, yours=yours)
