"""The first wrong line that is printed, written or returned comes from a text in the code.

A value that is worked out wrongly is no fault of the line that shows it, so that is left alone.
"""

import ast
import difflib
import re
from collections.abc import Iterator
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.small_edit import with_line
from robochase._teach.marking import texts
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.edits.building import calls_in

# A point or a comma between two digits is part of a number.
PUNCTUATION = re.compile(r"""[\s:;!?'"()]|(?<!\d)[.,]|[.,](?!\d)""")
NUMBER = re.compile(r"(\d+(?:\.\d+)?)")
# The texts that these are given are never part of an answer.
NOT_SHOWN = {"input", "open", "split", "strip", "rstrip", "startswith", "endswith", "count", "find"}
# Two lines that are at least this alike are meant to be the same line.
ALIKE = 0.6
LONGEST_LINE = 500


class Piece(NamedTuple):
    """One line of a text in quotes, without the spaces at its ends."""

    text: str
    line: int


def wrong_wording(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    difference = _difference(trial) if trial else None
    if not (trial and difference and difference.yours) or len(difference.yours) > LONGEST_LINE:
        return None
    finding = next(_findings(evidence, difference), None)
    # A function's texts are mostly values, which one of the edits may explain better.
    return None if finding and trial.case.is_call and evidence.edits else finding


def _difference(trial: CallTrial) -> texts.Difference | None:
    if trial.first_difference == "files" and trial.wrong_file:
        _, expected, yours = trial.wrong_file
    elif trial.find_fault or trial.first_difference not in ("answer", "printed"):
        return None
    elif trial.first_difference == "printed" or trial.result == "printed":
        return trial.printed_difference
    else:
        expected, yours = trial.expected, trial.answer
    if isinstance(expected, str) and isinstance(yours, str):
        return texts.first_difference(expected, yours, trial.exercise)
    return None


def _findings(evidence: Evidence, difference: texts.Difference) -> Iterator[Finding]:
    expected, yours = difference.expected or "", difference.yours or ""
    pieces, wanted = list(_pieces(evidence.tree)), expected_texts(evidence)
    shown = [it for it in pieces if _places(it.text, yours)]
    at_the_mark = [it for it in shown if _covers(it.text, yours, difference.column)]
    unwanted = [it for it in at_the_mark if not _places(it.text, wanted)]
    if line := _line_of(unwanted):
        if any(re.search(r"\{[^\W\d].*\}", it.text) for it in unwanted):
            advice = tr(
                "Python fills in curly brackets only if there is an f just before the opening "
                "quote."
            )
            yield Finding(advice, "missing-f", line)
        elif difflib.SequenceMatcher(None, expected.lower(), yours.lower()).ratio() >= ALIKE:
            yield _not_as_in_the_task(line)
        elif _is_always_run(evidence.tree, line):  # Otherwise it may only be the wrong branch.
            advice = tr("No case expects this text. Give only what the task asks for.")
            yield Finding(advice, "unwanted-text", line)
    words = [it for it in at_the_mark if _has_a_word(it)] or [it for it in shown if _has_a_word(it)]
    line = _line_of(words)
    # A line that is right in another case was only the wrong one to give.
    is_right_elsewhere = yours in wanted.splitlines()
    if PUNCTUATION.sub("", expected) == PUNCTUATION.sub("", yours):
        if line and not is_right_elsewhere:
            yield _not_as_in_the_task(line)
    elif _differ_only_in_decimals(expected, yours):
        advice = tr("The number is right, but the task shows it with another number of decimals.")
        if expected.count(".") == yours.count("."):
            yield Finding(advice, "decimals", line)
        elif len(evidence.edits) != 1:
            # 5.0 for 5 comes from wherever the number was made, which a single edit says better.
            yield with_line(Finding(advice, "decimals"), evidence)


def _not_as_in_the_task(line: int) -> Finding:
    advice = tr(
        "The text of this line is not quite the task's. Every letter, space and mark counts."
    )
    return Finding(advice, "wrong-wording", line)


def expected_texts(evidence: Evidence) -> str:
    """Return all that the visible cases expect to be printed, written or returned as text."""
    parts = []
    for case in evidence.exercise.visible_cases:
        written = values.loads(case.files).values() if case.files else ()
        parts += [values.loads(case.expected), case.printed, *written]
    return "\n".join(part for part in parts if isinstance(part, str))


def _pieces(tree: ast.Module) -> Iterator[Piece]:
    silent: list[ast.expr] = [it for it in ast.walk(tree) if isinstance(it, ast.Compare)]
    silent += [argument for call in calls_in(tree, *NOT_SHOWN) for argument in call.args]
    left_out = {literal for node in silent for literal in literals_in(node)}
    for literal in literals_in(tree):
        if isinstance(literal.value, str) and literal not in left_out:
            lines = filter(None, map(str.strip, literal.value.splitlines()))
            yield from (Piece(text, literal.lineno) for text in lines)


def _has_a_word(piece: Piece) -> bool:
    return any(map(str.isalpha, piece.text))


def _places(piece: str, text: str) -> list[tuple[int, int]]:
    """Find it in the text, but not as a part of a longer word."""
    start = r"(?<![^\W\d])" if piece[0].isalpha() else ""
    end = r"(?![^\W\d])" if piece[-1].isalpha() else ""
    return [found.span() for found in re.finditer(start + re.escape(piece) + end, text)]


def _covers(piece: str, line: str, column: int) -> bool:
    return any(start <= column <= end for start, end in _places(piece, line))


def _line_of(pieces: list[Piece]) -> int:
    """Return the line of the longest, or 0 if that could be one of several."""
    longest = max((len(piece.text) for piece in pieces), default=0)
    lines = {piece.line for piece in pieces if len(piece.text) == longest}
    return lines.pop() if len(lines) == 1 else 0


def _is_always_run(tree: ast.Module, line: int) -> bool:
    branches = (it for it in ast.walk(tree) if isinstance(it, ast.If | ast.Try | ast.IfExp))
    return not any(it.lineno <= line <= (it.end_lineno or 0) for it in branches)


def _differ_only_in_decimals(expected: str, yours: str) -> bool:
    """Each of the student's numbers, with as many decimals as the expected one, is that one."""
    right, given = NUMBER.split(expected), NUMBER.split(yours)
    if expected == yours or right[::2] != given[::2]:
        return False
    for number, own in zip(right[1::2], given[1::2], strict=True):
        decimals = len(number.partition(".")[2])
        is_rounded = decimals and f"{float(own):.{decimals}f}" == number
        if not is_rounded and (own.rstrip("0").rstrip(".") if "." in own else own) != number:
            return False
    return True
