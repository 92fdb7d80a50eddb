"""Reading as much of a file as is Python, and saying what is wrong with the rest.

A notebook's broken cell spoils no other, so a file's broken function spoils no other either.
"""

import ast
import re
import unicodedata
import warnings
from collections.abc import Callable
from typing import NamedTuple

from robochase._language import gettext_noop, tr
from robochase._teach.failure import Failure
from robochase._teach.runner.errors import LOOK_ALIKES, look_alike_in, quote_line

MAX_ERRORS = 50
# %magic, !shell, files = !ls, ?help, help?, and the commands that Jupyter takes with no %.
MAGIC = re.compile(r"(\s*)([%!?]|[\w, ]+=\s*[%!]|[\w.]+\?+\s*$|(cd|ls|pip|conda|mamba|uv|run) )")
DEFINITION = re.compile(r"(?:def|class)\s+(\w+)")
SAVE_AGAIN = gettext_noop(
    "This file is not saved as UTF-8. Choose Save As in your editor, and pick UTF-8."
)
KEYWORDS = "def|if|elif|else|for|while|return|import|in|and|or|not"
# A pattern, what to put for it, and what to say if Python can then read the line.
SLIPS: list[tuple[str, str | Callable[[re.Match[str]], str], str]] = [
    ("\ufffd+", "x", SAVE_AGAIN),
    (r"\b(else\s*if|elsif)\b", "elif", gettext_noop('Python writes "else if" as one word: elif.')),
    (
        r"\belse\b(?=\s*[^:\s])",
        "elif",
        gettext_noop("else takes no condition. With one, it is called elif."),
    ),
    (r"\belif\s*:", "else:", gettext_noop("elif needs a condition. With none, it is called else.")),
    (
        "[\xa0\u2000-\u200b\u202f\u3000\ufeff]",
        " ",
        gettext_noop(
            "This is a special space, which comes from copying a web page or a "
            "document. Delete the spaces of this line, and type them again."
        ),
    ),
    (
        "[\u2018\u2019\u201c-\u201e\xab\xbb]",
        '"',
        gettext_noop("These are curly quotes. Type straight ones."),
    ),
    ("[\u2013\u2014\u2212]", "-", gettext_noop("This is a long dash. Type a plain minus sign.")),
    (r"&&|\|\|", " and ", gettext_noop("Python has the words and and or in place of && and ||.")),
    (r"!(?!=)", " not ", gettext_noop("Python has the word not in place of !.")),
    (r"(?<=[\w\]])(\+\+|--)", " += 1", gettext_noop("Python has no ++ or --. Use += 1 or -= 1.")),
    (r"=<|=>|=!|<>", "<=", gettext_noop("The comparisons are written <=, >= and !=.")),
    (
        r"([<>=!+*-]) +=",
        r"\1=",
        gettext_noop("These two signs belong together, with no space between."),
    ),
    (
        r"(?<![=!<>+*/-])=(?!=)",
        "==",
        gettext_noop("One = gives a name a value. To compare, use two."),
    ),
    (
        r"\b(and|or) *(?=[<>=!])",
        r"\1 x ",
        gettext_noop("Each side of and or or must be a whole comparison."),
    ),
    (
        rf"(?i)\b({KEYWORDS})\b",
        lambda it: it[0].lower(),
        gettext_noop("Python's own words have no capitals."),
    ),
    (
        r"^(\s*)(function|fun|func|define)\b",
        r"\1def",
        gettext_noop("A function begins with the word def."),
    ),
    (
        r"^(\s*)>>> ?",
        r"\1",
        gettext_noop(">>> is the prompt in an example. Leave it out of your code."),
    ),
    (r"(^|\s)//", r"\1pass #", gettext_noop("A comment begins with #.")),
    (
        r"\s*(\{|;|\bthen|\bdo)\s*$",
        ":",
        gettext_noop("This line opens a block, so it ends with a colon."),
    ),
    (r"(?<=\S)\s*$", ":", gettext_noop("A colon (:) is missing from the end of this line.")),
    (r"(?<=[^\s:])(:?)\s*$", r")\1", gettext_noop("A closing bracket, ), is missing.")),
    (
        r"""(["']\w+)(?=[):])""",
        lambda it: it[1] + it[1][0],
        gettext_noop("The closing quote is missing."),
    ),
    (
        r"""(?<=[( ])(\w+["'])""",
        lambda it: it[1][-1] + it[1],
        gettext_noop("The opening quote is missing."),
    ),
    (r"\)\s*(?=\w+\()", "); ", gettext_noop("Put each command on a line of its own.")),
    (r"\)\s*\.\s*$", ")", gettext_noop("A line of Python does not end with a full stop.")),
    (r"(?<=\w)(\[\s*\]|\{\s*\})", "()", gettext_noop("These brackets must be round ones: ().")),
    (
        rf"\b(?!(?:{KEYWORDS})\b)(\w+) (\w+\()",
        r"\1_\2",
        gettext_noop(
            "A name has no spaces. It is one word, or words joined by an underscore, as in at_star."
        ),
    ),
    (
        rf"^(\s*(?!(?:{KEYWORDS})\b)\w+) +(\S.*)",
        r"\1(\2)",
        gettext_noop(
            "A command is one name, with round brackets after it. Anything more goes between them."
        ),
    ),
]
# Words in Python's message that are cause enough.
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
        "Indent this line, so that it is inside the function."
    ),
    "not UTF-8": SAVE_AGAIN,
}


class Unreadable(NamedTuple):
    owner: str
    """The function that it is in, or that it follows."""
    failure: Failure


def read(text: str, filename: str) -> tuple[list[ast.stmt], list[Unreadable]]:
    lines, left_out = text.split("\n"), list[Unreadable]()
    owners = [found[1] if (found := DEFINITION.match(line)) else "" for line in lines]
    while len(left_out) < MAX_ERRORS:
        if isinstance(tree := _parsed(lines, filename), ast.Module):
            return tree.body, left_out
        index = min(max((tree.lineno or 1) - 1, 0), len(lines) - 1)
        if magic := MAGIC.match(lines[index]):
            is_continued, lines[index] = lines[index].endswith("\\"), f"{magic[1]}pass"
            while is_continued and (index := index + 1) < len(lines):
                is_continued, lines[index] = lines[index].endswith("\\"), ""
            continue
        owner = next(filter(None, reversed(owners[: index + 1])), "")
        left_out.append(Unreadable(owner, _explained(tree, lines, index, filename)))
        _blank_statement(lines, index - ("expected an indented" in tree.msg))
    return [], left_out


def _parsed(lines: list[str], filename: str) -> ast.Module | SyntaxError:
    text = "\n".join(lines)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(text, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            tree = ast.parse(text)
    except SyntaxError as error:
        return error
    except (RecursionError, MemoryError):
        return SyntaxError("it is nested too deeply")
    return (_garbled_string(tree, filename) if "\ufffd" in text else None) or tree


def _garbled_string(tree: ast.Module, filename: str) -> SyntaxError | None:
    remarks = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and "\ufffd" in str(node.value) and node not in remarks:
            return SyntaxError("this text is not UTF-8", (filename, node.lineno, 0, ""))
    return None


def _blank_statement(lines: list[str], index: int) -> None:
    """From the last line at the left edge, up to the next."""
    starts = [n for n, line in enumerate(lines) if re.match(r"(?!el(se|if)\b)[^\s#)\]}]", line)]
    first = max((start for start in starts if start <= index), default=0)
    end = min((start for start in starts if start > max(index, first)), default=len(lines))
    lines[first:end] = [""] * (end - first)


def _explained(error: SyntaxError, lines: list[str], index: int, filename: str) -> Failure:
    def mends(line: str) -> bool:
        if line == lines[index]:
            return False
        later = _parsed([*lines[:index], line, *lines[index + 1 :]], filename)
        return isinstance(later, ast.Module) or (later.lineno or 0) > index + 1

    line = lines[index]
    slips = (tr(advice) for old, new, advice in SLIPS if mends(re.sub(old, new, line)))
    causes = (tr(advice) for words, advice in CAUSES.items() if words in error.msg)
    advice = next(causes, "") or next(slips, "")
    if not advice and mends(unicodedata.normalize("NFKC", line).translate(LOOK_ALIKES)):
        advice = look_alike_in(line)
    if not advice and re.match(r"\s*(else\s*:|elif\b|else\s+if\b)", line):
        advice = tr('else and elif must start exactly under their if. "else if" is written elif.')
    start = (error.offset or 0) - 1
    end = (error.end_offset or 0) - 1 if error.end_lineno == error.lineno else 0
    return Failure(
        tr("Python cannot read line {line}.", line=index + 1)
        + f" {type(error).__name__}: {error.msg}",
        quote_line(index + 1, line, (start, max(end, start + 1))),
        advice=advice,
        line=index + 1,
        status="error",
    )
