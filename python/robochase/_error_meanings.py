"""Python's errors whose meaning can be put more plainly, for the lessons and for grid games."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from robochase._language import gettext_noop, tr


class Meaning(NamedTuple):
    error: str
    """A pattern that Python's own type and message must have."""
    advice: str
    line: str = ""
    """If the advice speaks of the code, a pattern that the failing line must have."""


MEANINGS = (
    Meaning(
        r"'tuple' object has no attribute '[xy]'|tuple indices must be .*not str",
        gettext_noop(
            "A tuple's parts have numbers, not names. Take it apart first, as in: x, y = robot"
        ),
    ),
    Meaning(
        "UnboundLocalError",
        gettext_noop("On this way through the function, no line has given it a value yet."),
    ),
    Meaning(
        r"NameError: name '(true|false|none)'",
        gettext_noop("True, False and None begin with a capital."),
    ),
    Meaning(
        r"NameError: .*Did you mean: 'self'",
        gettext_noop("Inside a method, its own object is called self."),
    ),
    Meaning(
        "index out of range",
        gettext_noop("There is no such position. They run from 0 to len(...) - 1."),
    ),
    Meaning(
        r"indices must be .*not float|'float' object cannot be",
        gettext_noop("/ gives a fraction. // does not."),
        line=r"[^/]/[^/]",
    ),
    Meaning(
        "'int' object is not iterable",
        gettext_noop("To repeat something that many times, use range(number)."),
        line=r"\bfor\b",
    ),
    Meaning(
        "'list' object cannot be interpreted",
        gettext_noop("A for loop goes through a list with no range."),
        line=r"\bin +range\(",
    ),
    Meaning(
        "RecursionError",
        gettext_noop("The function keeps calling itself. It needs a case in which it stops."),
    ),
    Meaning(
        "MemoryError",
        gettext_noop("The program asked for far too much memory. Does a list grow for ever?"),
    ),
    Meaning("ZeroDivisionError", gettext_noop("Something was divided by zero.")),
    Meaning(
        "'(tuple|str)' .* item assignment",
        gettext_noop("A tuple or a string cannot be changed. Build a new one."),
    ),
    Meaning(
        "unhashable type: 'list'",
        gettext_noop("A list cannot go in a set or be a key. Use a tuple: (x, y)."),
    ),
    Meaning(
        "'NoneType'",
        gettext_noop("This is None, which is what a function gives if it returns nothing."),
    ),
    Meaning(
        "not callable",
        gettext_noop("This is a value, not a function, so no ( ) goes after it."),
    ),
    Meaning(
        r"(function|method)' (object|and)|and '\w*(function|method)'"
        r"|, not (builtin_function_or_)?(function|method)\b",
        gettext_noop("A function or method is named here, but it is not called."),
    ),
    Meaning(
        "values to unpack",
        gettext_noop("board.find gives a list of cells. Take the first with [0]."),
        line=r"= *board\.find\([^)]*\) *$",
    ),
    Meaning(
        "values to unpack",
        gettext_noop("The names on the left do not match the number of values."),
    ),
    Meaning(
        r"pieces=\{",
        gettext_noop("Is the letter in quotes the piece that you mean? The player is @."),
        line=r"\bboard\.move\(",
    ),
    Meaning(
        r"pieces=\{",
        gettext_noop("If your game has pieces= already, add the new pair to that dictionary."),
    ),
    Meaning(
        "changed size during",
        gettext_noop("Do not add or remove while looping. Build a new collection."),
    ),
    Meaning(
        r"""concatenate str \(not "(int|float)"|for \+=?: '(int|float)' and 'str'""",
        gettext_noop("+ joins two texts, or adds two numbers. Here it has one of each."),
    ),
    Meaning(
        r"invalid literal for int\(\) with base 10: '-?\d*\.\d+'",
        gettext_noop("int reads only whole numbers, and this one has a point."),
    ),
    Meaning(
        "invalid literal for int|could not convert string to float",
        gettext_noop(
            "The text at the end of this message is not a number, so it cannot become one."
        ),
    ),
    Meaning(
        "exceptions must derive from",
        gettext_noop("After raise comes a kind of error. A message goes in brackets after that."),
        line=r"\braise +f?[\"']",
    ),
    Meaning(
        r"positional arguments? but|multiple values for argument",
        gettext_noop("Python passes self by itself, so leave it out of the brackets of this call."),
        line=r"(super\(\)|self)\.\w+\(self *[,)]",
    ),
    Meaning(
        "UnsupportedOperation: not (writ|read)able",
        gettext_noop(
            'Look at how the file is opened: "r" reads it, "w" empties it first, and "a" adds '
            "to it."
        ),
    ),
    Meaning(
        "operation on closed file",
        gettext_noop("The file is closed by now. A with closes it as its indented lines end."),
    ),
    Meaning(
        r"write\(\) argument must be str",
        gettext_noop("Unlike print, write takes only text."),
    ),
)


def plain_meaning(error: str, line: str, meanings: Iterable[Meaning] = MEANINGS) -> str:
    """Returns advice on an `error` such as "KeyError: 3" in this `line` of code, or else ""."""
    for meaning in meanings:
        if re.search(meaning.error, error) and re.search(meaning.line, line):
            return tr(meaning.advice)
    return ""
