"""An error that Python raised, at the student's own expression."""

import builtins
import difflib
import linecache
import re
import traceback
import unicodedata
from collections.abc import Container
from types import FrameType

from robochase._language import gettext_noop, tr
from robochase._teach.failure import Failure
from robochase._teach.runner.engine_switch import SwitchedOff
from robochase._teach.runner.steps import TooLong

MAX_LINE = 200
LOOK_ALIKES = str.maketrans(
    "\u0430\u0435\u043e\u0440\u0441\u0443\u0445\u0456\u0458\u0455\u03bf\u03bd"
    "\u0410\u0412\u0415\u041a\u041c\u041d\u041e\u0420\u0421\u0422\u0425",
    "aeopcyxijsovABEKMHOPCTX",
)
OTHER_ALPHABETS = {
    "CYRILLIC": gettext_noop(
        "The {letter} in {word} is a Cyrillic letter, which only looks like "
        "{latin}. Type it again with an English keyboard."
    ),
    "GREEK": gettext_noop(
        "The {letter} in {word} is a Greek letter, which only looks like {latin}. "
        "Type it again with an English keyboard."
    ),
}
ENDLESS = gettext_noop(
    "Does a loop never end? Something inside it must bring its end closer. If "
    "it does end, it takes too many turns."
)
UNPACK = gettext_noop(
    "A tuple's parts have numbers, not names. Take it apart first, as in: x, y = robot"
)
# The first that is found in the error's type and message is used.
MEANINGS = {
    r"'tuple' object has no attribute '[xy]'|tuple indices must be .*not str": UNPACK,
    "UnboundLocalError": gettext_noop(
        "On this way through the function, no line has given it a value yet."
    ),
    r"NameError: name '(true|false|none)'": gettext_noop(
        "True, False and None begin with a capital."
    ),
    "index out of range": gettext_noop(
        "There is no such position. They run from 0 to len(...) - 1."
    ),
    r"indices must be .*not float|'float' object cannot be": gettext_noop(
        "/ gives a fraction. // does not."
    ),
    "'int' object is not iterable": gettext_noop(
        "To repeat something that many times, use range(number)."
    ),
    "'list' object cannot be interpreted": gettext_noop(
        "A for loop goes through a list with no range."
    ),
    "RecursionError": gettext_noop(
        "The function keeps calling itself. It needs a case in which it stops."
    ),
    "MemoryError": gettext_noop(
        "The program asked for far too much memory. Does a list grow for ever?"
    ),
    "ZeroDivisionError": gettext_noop("Something was divided by zero. Deal with that case first."),
    "'(tuple|str)' .* item assignment": gettext_noop(
        "A tuple or a string cannot be changed. Build a new one."
    ),
    "unhashable type: 'list'": gettext_noop(
        "A list cannot go in a set or be a key. Use a tuple: (x, y)."
    ),
    "'NoneType'": gettext_noop(
        "This is None, which is what a function gives if it returns nothing."
    ),
    "not callable": gettext_noop("This is a value, not a function, so no ( ) goes after it."),
    "(function|method)' (object|and)|and '\\w*(function|method)'": gettext_noop(
        "This function is never called."
    ),
    "values to unpack": gettext_noop("The names on the left do not match the number of values."),
    "changed size during": gettext_noop(
        "Do not add or remove while looping. Build a new collection."
    ),
    "ModuleNotFoundError": gettext_noop("Hand in one file, and import only what is installed."),
    "EOFError": gettext_noop(
        "Do not call input(). The function gets all that it needs as arguments."
    ),
    "SystemExit": gettext_noop("Do not call exit(). Use return to leave a function."),
    "KeyboardInterrupt": gettext_noop("It was interrupted here. Does a loop never end?"),
}


def explain(error: BaseException, filenames: Container[str], doing: str) -> Failure:
    """`filenames` are the student's, as their code objects name them."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    places = zip(frames, traceback.extract_tb(error.__traceback__), strict=False)
    own = [(frame, place) for frame, place in places if place.filename in filenames]
    if isinstance(error, TooLong):
        return _endless(error, [place for _, place in own], doing)
    if isinstance(error, RecursionError):  # Its last line is chance, and its commonest the cause.
        own = own[: len(own) // 2 + 1]
    frame, place = own[-1] if own else (None, None)
    line, details = (place.lineno or 0, _quote(place)) if place else (0, "")
    if isinstance(error, SwitchedOff):
        headline = (
            tr(
                "{who} uses {name} at line {line}, which is switched off for this exercise.",
                who=doing,
                name=error.name,
                line=line,
            )
            if line
            else tr(
                "{who} uses {name}, which is switched off for this exercise.",
                who=doing,
                name=error.name,
            )
        )
        return Failure(headline, details, mistake="engine-answer", advice=error.why, line=line)
    said = " ".join(traceback.format_exception_only(error)[-1].split())[:MAX_LINE]
    advice = next((tr(text) for words, text in MEANINGS.items() if re.search(words, said)), "")
    if frame and (name := getattr(error, "name", None)) and (known := _names_near(error, frame)):
        advice = look_alike_for(name, known) or advice
        close = difflib.get_close_matches(name, known, 1, 0.7)
        if close and close != [name] and "Did you mean" not in said:
            said += f". Did you mean: {close[0]!r}?"
    headline = (
        tr("{who} stopped at line {line} with {error}", who=doing, line=line, error=said)
        if line
        else tr("{who} stopped with {error}", who=doing, error=said)
    )
    return Failure(headline, details, advice=advice, line=line)


def _endless(error: TooLong, places: list[traceback.FrameSummary], doing: str) -> Failure:
    """The outermost loop that still turns is the one that does not end."""
    for place in places:
        for first, last in error.loops:
            if first <= (place.lineno or 0) <= last:
                quote = quote_line(first, linecache.getline(place.filename, first))
                headline = tr(
                    "{who} was still running at line {first}, and was stopped.",
                    who=doing,
                    first=first,
                )
                return Failure(headline, quote, advice=tr(ENDLESS), line=first, status="timeout")
    advice = tr(
        "It went past the limit on calls and turns of loops, or on time. Is the "
        "same work done again and again?"
    )
    return Failure(
        tr("{who} was still running, and was stopped.", who=doing), advice=advice, status="timeout"
    )


def _names_near(error: BaseException, frame: FrameType) -> list[str]:
    """Python finds a "Did you mean" only as it prints an error."""
    if isinstance(error, AttributeError):
        return [name for name in dir(error.obj) if not name.startswith("_")]
    if isinstance(error, NameError):
        return [*frame.f_code.co_varnames, *frame.f_locals, *frame.f_globals, *dir(builtins)]
    return []


def look_alike_for(name: str, known: list[str]) -> str:
    """If `name` differs from a known one only by a letter of another alphabet, says so."""
    twins = [it for it in known if it.translate(LOOK_ALIKES) == name.translate(LOOK_ALIKES)]
    return next((look_alike_in(f"{name} {twin}") for twin in twins if twin != name), "")


def look_alike_in(text: str) -> str:
    for word in re.findall(r"\w+", text):
        for letter in (letter for letter in word if ord(letter) in LOOK_ALIKES):
            sentence = OTHER_ALPHABETS[unicodedata.name(letter).split()[0]]
            return tr(sentence, letter=letter, word=word, latin=letter.translate(LOOK_ALIKES))
    return ""


def _quote(place: traceback.FrameSummary) -> str:
    number, text = place.lineno or 0, linecache.getline(place.filename, place.lineno or 0)
    if getattr(place, "end_lineno", 0) != number:  # Python 3.10 knows no columns.
        return quote_line(number, text)
    offsets = (getattr(place, name) or 0 for name in ("colno", "end_colno"))
    start, end = (len(text.encode()[:offset].decode(errors="ignore")) for offset in offsets)
    return quote_line(number, text, (start, end))


def quote_line(number: int, text: str, columns: tuple[int, int] = (0, 0)) -> str:
    """The line with its number, and marks under `columns`."""
    (start, end), text = columns, text.rstrip()[:MAX_LINE].replace("\t", " ")
    margin = f"{number:>4} | "
    marks = " " * (len(margin) + start) + "^" * (min(end, len(text) + 1) - start)
    return text and margin + text + (f"\n{marks}" if start >= 0 and marks.strip() else "")
