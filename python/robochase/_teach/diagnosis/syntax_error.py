"""Python cannot read a line, and it is certain why. Otherwise Python's own message stands alone."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from robochase._language import gettext_noop, tr
from robochase._teach.common.failure import Failure
from robochase._teach.common.keyboards import (
    LOOK_ALIKES,
    RUSSIAN_KEYS,
    look_alike_in,
    russian_layout_advice,
)
from robochase._teach.common.step_words import COMMANDS
from robochase._teach.common.syntax import parse
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.syntax_slips import SAVE_AGAIN, SLIPS, STARTS_A_LINE, Slip, blanked

MAX_LINE = 300
# These words in Python's message are cause enough.
CAUSES = {
    "expected an indented block": gettext_noop(
        "What belongs to the line above must start further to the right."
    ),
    "unexpected indent": gettext_noop(
        "This line starts too far right. Indent only after a line with a colon."
    ),
    "unindent does not match": gettext_noop(
        "This line must start just under another line of its block."
    ),
    "tabs and spaces": gettext_noop(
        "Some lines are indented with tabs, and some with spaces. Use only spaces."
    ),
    "'return' outside function": gettext_noop(
        "return works only inside a function, indented under its def."
    ),
    "not UTF-8": SAVE_AGAIN,
}


def syntax_error(evidence: Evidence) -> Finding | None:
    failure = evidence.failure
    return Finding(syntax_advice(failure)) if _is_syntax_error(failure) else None


def _is_syntax_error(failure: Failure) -> bool:
    return failure.error.startswith(("SyntaxError", "IndentationError", "TabError"))


def syntax_advice(failure: Failure) -> str:
    if not _is_syntax_error(failure):
        return ""
    for words, advice in CAUSES.items():
        if words in failure.error:
            return tr(advice)
    if repeated := re.search(r"keyword argument repeated: (\w+)", failure.error):
        return tr(
            "{name}= can be in these brackets only once. Make the two into one.", name=repeated[1]
        )
    lines, index = failure.source.split("\n"), failure.line - failure.source_line
    if not (0 <= index < len(lines) and len(lines[index]) <= MAX_LINE):
        return ""
    if isinstance(parse(failure.source), ast.Module):  # The error came from eval or the like.
        return ""
    for mended, advice in _guesses(lines[index]):
        if _is_mended(lines, index, mended):
            return advice
    if (place := _lacks_a_comma(lines, index)) is not None:
        return tr(
            "A comma is missing from the end of line {line}.", line=failure.source_line + place
        )
    if re.match(r"\s*(else\s*:|elif\b.+:|else\s+if\b.+:)", lines[index]) and _is_out_of_place(
        lines, index
    ):
        return tr(
            "else and elif must come straight after the lines of their if, and start "
            "exactly under it."
        )
    return ""


def _guesses(line: str) -> Iterator[tuple[str, str]]:
    """Yield mended lines with the advice for each: for one slip, and then for two."""
    code = blanked(line)
    if code.translate(LOOK_ALIKES) != code:
        yield code.translate(LOOK_ALIKES), look_alike_in(code)
    english = line.translate(RUSSIAN_KEYS)
    new_words = set(re.findall(r"\w+", english)) - set(re.findall(r"\w+", line))
    if not new_words.isdisjoint([*STARTS_A_LINE, *COMMANDS]):
        yield english, russian_layout_advice(line.strip(), english.strip())
    for count in (1, 2):
        for slips in combinations(SLIPS, count):
            if mended := _mend(line, slips):
                yield mended, " ".join(tr(slip.advice) for slip in slips)


def _mend(line: str, slips: tuple[Slip, ...]) -> str:
    """Returns an empty text unless the line has every one of the slips."""
    for slip in slips:
        before = line if slip.is_in_quotes else blanked(line)
        line = re.sub(slip.pattern, slip.mend, before)
        if line == before:
            return ""
    return line


def _is_mended(lines: list[str], index: int, mended: str) -> bool:
    changed = [*lines[:index], mended, *lines[index + 1 :]]
    parsed = parse("\n".join(changed))
    if isinstance(parsed, ast.Module):
        return True
    # The next error must be another one, and not something that this guess has caused.
    if _unmatched_brackets(changed) > _unmatched_brackets(lines) or "indent" in parsed.msg:
        return (
            "expected an indented block" in parsed.msg and not "".join(lines[index + 1 :]).strip()
        )
    return (parsed.lineno or 0) > index + 1 and not _unmatched_brackets([mended])


def _lacks_a_comma(lines: list[str], index: int) -> int | None:
    """Find the item of a long list, dictionary or call. Python may blame the line after it."""
    earlier = [place for place in range(index) if blanked(lines[place])]
    for place in [*earlier[-1:], index]:
        code = blanked(lines[place])
        if code.count("(") > code.count(")"):  # It is as likely to lack its closing bracket.
            continue
        mended = [*lines[:place], f"{code},", *lines[place + 1 :]]
        # A decorator is reported without the def that it needs.
        texts = ("\n".join([*mended, ending]) for ending in ("", "def f(): pass"))
        if any(isinstance(parse(text), ast.Module) for text in texts):
            return place if _unmatched_brackets(mended[: place + 1]) else None
    return None


def _unmatched_brackets(lines: list[str]) -> int:
    code = "".join(map(blanked, lines))
    return sum(
        abs(code.count(opening) - code.count(closing)) for opening, closing in ("()", "[]", "{}")
    )


def _is_out_of_place(lines: list[str], index: int) -> bool:
    """Return whether Python refuses even a faultless else or elif at this place."""
    indent = lines[index].removesuffix(lines[index].lstrip())
    parsed = parse("\n".join([*lines[:index], f"{indent}else: pass"]))
    return isinstance(parsed, SyntaxError) and parsed.lineno == index + 1
