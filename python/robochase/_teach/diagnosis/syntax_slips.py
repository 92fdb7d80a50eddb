"""The usual slips that stop Python from reading a line.

A slip is reported only if mending it makes the line readable. That alone proves little, since
many wrong guesses do so too. So each pattern matches only a line that has that very slip.
"""

import difflib
import keyword
import re
from collections.abc import Callable
from typing import NamedTuple

from robochase._language import gettext_noop
from robochase._teach.common.step_words import COMMANDS, WAYS

STRING_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*""")
OPENS_A_BLOCK = r"(?:if|elif|else|for|while|def|class|try|except|finally|with)\b"
KEYWORD = rf"(?i:{'|'.join(keyword.kwlist)})\b"
DECLARATION = r"(?:var|let|const|int|float|str|string|bool|char|double|dim)\b"
STARTS_A_LINE = ("def", "elif", "else", "for", "if", "import", "return", "while")


class Slip(NamedTuple):
    pattern: str
    mend: str | Callable[[re.Match[str]], str]
    advice: str
    is_in_quotes: bool = False
    """Most patterns are shown the line with its strings blanked. This one sees them."""


def blanked(line: str) -> str:
    """Empty the line's strings, and drop its comment."""
    return STRING_OR_COMMENT.sub(lambda it: "" if it[0].startswith("#") else '""', line).rstrip()


def _right_keyword(found: re.Match[str]) -> str:
    word = found[2]
    close = difflib.get_close_matches(word, STARTS_A_LINE, 1, 0.66)
    is_typo = close and abs(len(word) - len(close[0])) <= 1 and not keyword.iskeyword(word)
    return found[1] + close[0] if is_typo else found[0]


def _closing(opening: str, closing: str) -> Callable[[re.Match[str]], str]:
    def mend(found: re.Match[str]) -> str:
        line = found[0]
        if line.count(opening) <= line.count(closing):
            return line
        return line[:-1] + closing + ":" if line.endswith(":") else line + closing

    return mend


def _without_last_bracket(found: re.Match[str]) -> str:
    line = found[0]
    before, _, after = line.rpartition(")")
    return before + after if line.count(")") > line.count("(") else line


SAVE_AGAIN = gettext_noop(
    "This file is not saved as UTF-8. Choose Save As in your editor, and pick UTF-8."
)
SLIPS = (
    Slip(
        r"""(?<=[(\s=,\[])(?:"[\w ]*'|'[\w ]*")(?=[\s):,\]]|$)""",
        '""',
        gettext_noop("A text must end with the same kind of quote that it begins with."),
        is_in_quotes=True,
    ),
    Slip(
        r"(?<=[(\s=,\[])'[^']*[^\W\d]'[^\W\d][^']*'",
        '""',
        gettext_noop("An apostrophe ends a text that is in single quotes. Use double quotes here."),
        is_in_quotes=True,
    ),
    Slip(
        r"""(?<=[(\s=,\[])["']\w[\w ,!?.]*(?=\)|:?\s*$)""",
        '""',
        gettext_noop("The closing quote is missing."),
        is_in_quotes=True,
    ),
    Slip(
        r"""(?:(?<=\()|(?<== )|(?<=return ))\w+["'](?=[):]|\s*$)""",
        '""',
        gettext_noop("The opening quote is missing."),
        is_in_quotes=True,
    ),
    Slip("\ufffd+", "x", SAVE_AGAIN),
    Slip(
        "[\xa0\u2000-\u200b\u202f\u3000\ufeff]",
        " ",
        gettext_noop(
            "This is a special space, which comes from copying a web page or a "
            "document. Delete the spaces of this line, and type them again."
        ),
    ),
    Slip(
        "[\u2018\u2019\u201c-\u201e\xab\xbb]",
        '"',
        gettext_noop("These are curly quotes. Type straight ones."),
    ),
    Slip(
        "[\u2013\u2014\u2212]", "-", gettext_noop("This is a long dash. Type a plain minus sign.")
    ),
    Slip(
        r"^(\s*)(?:[%!][a-z]|(?:pip3?|conda) +install\b).*",
        r"\1pass",
        gettext_noop("This is a command for a notebook or a terminal. It is not Python."),
    ),
    Slip(
        r"^(\s*)>>> ?",
        r"\1",
        gettext_noop(">>> is the prompt in an example. Leave it out of your code."),
    ),
    Slip(
        r"(^|[(\[{,=] *|^ +)[@$~?]+(?= *[,:)\]])",
        r'\1""',
        gettext_noop('A sign that stands for itself is text, so it goes in quotes, as in "@".'),
    ),
    Slip(
        rf"(\b(?!{KEYWORD}|print\b)\w+|[)\]])(?: +[xX] +| *\xd7 *|(?<=\d)x(?=\d))"
        rf"(?!{KEYWORD})(?=[\w(])",
        r"\1 * ",
        gettext_noop("The sign that multiplies is *."),
    ),
    Slip(r"^(\s*)//.*", r"\1pass", gettext_noop("A comment begins with #.")),
    Slip(
        rf"^\s*{KEYWORD}(?! *[=.])|(?<= )(?:And|AND|Or|OR|Not|NOT|In|IN)(?= )",
        lambda it: it[0].lower(),
        gettext_noop("Python's own words have no capitals."),
    ),
    Slip(
        r"^(\s*)(?:else\s*if|elsif)\b",
        r"\1elif",
        gettext_noop('Python writes "else if" as one word: elif.'),
    ),
    Slip(
        r"^(\s*)else\b(?! *if\b)(?= *[^:\s].*:$)",
        r"\1elif",
        gettext_noop("else takes no condition. With one, it is called elif."),
    ),
    Slip(
        r"\belif\s*:",
        "else:",
        gettext_noop("elif needs a condition. With none, it is called else."),
    ),
    Slip(
        r"^(\s*)(?:function|fun|func|define)\b(?= +\w+ *\()",
        r"\1def",
        gettext_noop("A function begins with the word def."),
    ),
    Slip(
        r"^(\s*)([a-z]{2,})(?= +[\w\"(\[]|:$)",
        _right_keyword,
        gettext_noop("The first word of this line is misspelt."),
    ),
    Slip(
        r"&&|\|\|", " and ", gettext_noop("Python has the words and and or in place of && and ||.")
    ),
    Slip(
        r"(\b(?:if|elif|while|and|or|return) +|[(=] *)!(?=[\w(])",
        r"\1not ",
        gettext_noop("Python has the word not in place of !."),
    ),
    Slip(
        r"(?<=[\w\]])(\+\+|--);?$",
        " += 1",
        gettext_noop("Python has no ++ or --. Use += 1 or -= 1."),
    ),
    Slip(r"[!=]==", "==", gettext_noop("The signs for equal and not equal are == and !=.")),
    Slip(
        r"(?<!=)(?:=<|=>|=!|<>)",
        "<=",
        gettext_noop("The comparisons are written <=, >= and !=."),
    ),
    Slip(
        r"(?<=[\w\s)\]\"])([<>=!+*-]) +=(?!=)",
        r"\1=",
        gettext_noop("These two signs belong together, with no space between."),
    ),
    Slip(
        r"\{[^{}()]*(?<![=!<>])=(?!=)[^{}()]*\}|^\s*\"\" *=(?!=).*,$",
        lambda it: it[0].replace("=", ":"),
        gettext_noop("In a dictionary, a colon (:) goes between a key and its value."),
    ),
    Slip(
        r"((?:^\s*(?:if|elif|while|return|assert)|\b(?:and|or)|\bfor\b.+\bif)\b"
        r"(?:[^=:]|[=!<>]=)*?[\w\s)\]\"])=(?=[^=<>!])",
        r"\1==",
        gettext_noop("One = gives a name a value. To compare, use two."),
    ),
    Slip(
        r"\b(and|or) *(?=[<>]|[=!]=)",
        r"\1 x ",
        gettext_noop("Each side of and or or must be a whole comparison."),
    ),
    Slip(
        rf"^(\s*{OPENS_A_BLOCK}.*?)\s*(?:\{{|;|\bthen|\bdo)$",
        r"\1:",
        gettext_noop("This line opens a block, so it ends with a colon."),
    ),
    Slip(
        rf"^(\s*{OPENS_A_BLOCK}(?:.*[^:])?)$",
        r"\1:",
        gettext_noop("A colon (:) is missing from the end of this line."),
    ),
    Slip(
        rf"^(\s*(?!{KEYWORD})[\w.]+\(.*\)):$",
        r"\1",
        gettext_noop("This line opens no block, so it has no colon at its end."),
    ),
    Slip(
        r"^(\s*def +\w+) *:$",
        r"\1():",
        gettext_noop("A function's name is followed by round brackets, even if they are empty."),
    ),
    Slip(".+", _closing("(", ")"), gettext_noop("A closing bracket, ), is missing.")),
    Slip(".+", _closing("[", "]"), gettext_noop("A closing bracket, ], is missing.")),
    Slip(".+", _without_last_bracket, gettext_noop("This line has a ) with no ( before it.")),
    Slip(r"\)\s+(?=\w+\()", "); ", gettext_noop("Put each command on a line of its own.")),
    Slip(r"\)\s*\.$", ")", gettext_noop("A line of Python does not end with a full stop.")),
    Slip(
        rf"\b({'|'.join(COMMANDS)})(?:\[\s*\]|\{{\s*\}})",
        r"\1()",
        gettext_noop("These brackets must be round ones: ()."),
    ),
    Slip(
        rf"^(\s*{DECLARATION}) +(?=\w+ *=)",
        lambda it: it[1][: len(it[1]) - len(it[1].lstrip())],
        gettext_noop("To make a variable, write only its name before the =."),
    ),
    Slip(
        rf"^(\s*(?!{KEYWORD}|{DECLARATION}|print\b)[^\W\d]\w*)"
        rf"(?: +(?!{KEYWORD})\w+)+(?= *[-+*]?=[^=])"
        rf"|^(\s*def +\w+)(?: +\w+)+(?=\()|\b(at|is|star) (?:star|safe|position)(?=\()",
        lambda it: (it[1] or it[2] or it[3]) + "_x",
        gettext_noop(
            "A name has no spaces. It is one word, or words joined by an underscore, as in at_star."
        ),
    ),
    Slip(
        r"\b(print|input)\([^\W\d](?:[\w ,.!?:]|\b'\b)*\)",
        r'\1("")',
        gettext_noop('If these words are text to show, put them in quotes, as in print("Hello").'),
    ),
    Slip(
        r"^(\s*print)(?: +|(?=\"))([^\s(=].*)",
        r"\1(\2)",
        gettext_noop("print needs round brackets round what it shows, as in print(total)."),
    ),
    Slip(
        rf"\b(move|look|is_safe|range|len) *(\"\"|(?<= )(?!{KEYWORD})\w+)"
        rf"|^(\s*\w+) +({'|'.join(WAYS)})$",
        lambda it: f"{it[1] or it[3]}({it[2] or it[4]})",
        gettext_noop(
            "A command is one name, with round brackets after it. Anything more goes between them."
        ),
    ),
)
