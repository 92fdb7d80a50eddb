"""Code that was typed at the end of a starter's comment, where Python never sees it."""

import re
from dataclasses import replace

from robochase._core import languages
from robochase._language import speaking, tr
from robochase._teach.common.failure import MAX_LINE, Failure, quote_line

# It follows a sentence's full stop, and is a call, an assignment or a line with a keyword first.
CODE = re.compile(
    r"""(?:^|\.)\s*(
        (?: [\w.]+\( | [\w.\[\]"']+\ *[-+*]?= | (?:return|raise|import|def|class)\ \w | return\b
          | (?:if|elif|else|for|while|try|except)\b.*:\s*$
        ).*
    )""",
    re.VERBOSE,
)


def _placeholders() -> list[str]:
    """The work may have been begun in another language than the one that is spoken now."""
    texts = ["Your code here."]
    for language in languages():
        with speaking(language):
            texts.append(tr("Your code here."))
    return texts


def _line_of_skipped_code(text: str, starter: str) -> int:
    """Returns 0 if there is none, or if the same code has since been given a line of its own."""
    lines = [line.strip()[:MAX_LINE] for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not line.startswith("#") or line in starter or not CODE.search(line):
            continue
        comment = line.lstrip("# ")
        for placeholder in filter(comment.startswith, _placeholders()):
            code = CODE.search(comment.removeprefix(placeholder))
            if code and code[1] not in lines:
                return number
    return 0


def with_skipped_code(
    failure: Failure, text: str, first_line: int = 1, starter: str = "", *, is_all: bool = False
) -> Failure:
    """Say so first if `text` has such code. If that `is_all` that is new, say nothing else."""
    number = _line_of_skipped_code(text, starter)
    if not number:
        return failure
    line = first_line + number - 1
    advice = tr(
        "Python skips everything after #, so the code in line {line} never runs. Put it on a "
        "line of its own.",
        line=line,
    )
    if not is_all and (failure.advice or failure.repair or failure.error):
        return replace(failure, advice=f"{advice} {failure.advice}".rstrip())
    quote = quote_line(line, text.split("\n")[number - 1])
    return replace(failure, mistake="code-in-comment", advice=advice, line=line, quote=quote)
