"""Reporting an error that a student's code raised, at the student's own expression."""

import linecache
import sys
import traceback
from collections.abc import Container
from itertools import dropwhile

from robochase._language import gettext_noop, tr
from robochase._teach.common.failure import MAX_LINE, Failure, quote_line
from robochase._teach.common.keyboards import keyboard_advice
from robochase._teach.sandbox.runner.counter import TooLong
from robochase._user_errors import names_near, with_suggestion

# The code of a case is compiled under this name.
CASE_FILENAME = "<case>"
ENDLESS = gettext_noop(
    "Does a loop never end? Something inside it must bring its end closer. If "
    "it does end, it takes too many turns."
)


class Refused(Exception):
    """The code asked for something that we do not allow, and we have our own words for it."""

    def __init__(self, headline: str, mistake: str, advice: str, **blanks: str) -> None:
        """`headline` is untranslated. It may have `{who}` and `{line}` as well as the `blanks`."""
        super().__init__(advice)
        self.headline, self.mistake, self.advice, self.blanks = headline, mistake, advice, blanks


def error_name(kind: type) -> str:
    """A library's error counts as the built-in one that it is, as JSON's is a `ValueError`."""
    built_in = next(it for it in kind.__mro__ if it.__module__ == "builtins")
    is_in_a_library = kind.__module__.partition(".")[0] in sys.stdlib_module_names
    is_specific = built_in not in (Exception, BaseException)
    return built_in.__name__ if is_in_a_library and is_specific else kind.__name__


def describe_error(error: BaseException, filenames: Container[str], who: str) -> Failure:
    """`filenames` are the student's, as their code objects name them."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    places = zip(frames, traceback.extract_tb(error.__traceback__), strict=False)
    own = [(frame, place) for frame, place in places if place.filename in filenames]
    if isinstance(error, RecursionError):
        # Its last line is a matter of chance, but the middle of the stack is in the cycle.
        own = own[: len(own) // 2 + 1]
    frame, place = own[-1] if own else (None, None)
    line, details = (place.lineno or 0, _quote(place)) if place else (0, "")
    if isinstance(error, TooLong):
        return _endless(error, [place for _, place in own], who)
    if isinstance(error, Refused):
        headline = tr(error.headline, who=who, line=line or "?", **error.blanks)
        return Failure(headline, details, mistake=error.mistake, advice=error.advice, line=line)

    # A syntax error's indented quotation comes before the message, and any notes come after it.
    parts = dropwhile(lambda it: it.startswith(" "), traceback.format_exception_only(error))
    message = " ".join(" ".join(parts).split())[:MAX_LINE]
    advice, name = "", getattr(error, "name", None)
    # A case may ask for a method that the student has misspelt.
    frame = frame or next((it for it in frames if it.f_code.co_filename == CASE_FILENAME), None)
    if frame and isinstance(name, str):
        advice = keyboard_advice(name, names_near(error, frame))
        message = with_suggestion(message, error, frame)
    if not place:
        return Failure(tr("{who} stopped with {error}", who=who, error=message), error=message)
    return Failure(
        tr("{who} stopped at line {line} with {error}", who=who, line=line, error=message),
        details,
        advice=advice,
        line=line,
        error=message,
        source=linecache.getline(place.filename, line)[:MAX_LINE],
        source_line=line,
    )


def _endless(error: TooLong, places: list[traceback.FrameSummary], who: str) -> Failure:
    """The outermost loop that still turns is the one that does not end."""
    for place in places:
        for first, last in error.loops:
            if first <= (place.lineno or 0) <= last:
                quote = quote_line(first, linecache.getline(place.filename, first))
                headline = tr(
                    "{who} was still running at line {first}, and was stopped.",
                    who=who,
                    first=first,
                )
                return Failure(headline, quote, advice=tr(ENDLESS), line=first, status="timeout")
    advice = tr(
        "It went past the limit on calls and turns of loops, or on time. Is the "
        "same work done again and again?"
    )
    return Failure(
        tr("{who} was still running, and was stopped.", who=who), advice=advice, status="timeout"
    )


def _quote(place: traceback.FrameSummary) -> str:
    number, text = place.lineno or 0, linecache.getline(place.filename, place.lineno or 0)
    if getattr(place, "end_lineno", 0) != number:  # Python 3.10 knows no columns.
        return quote_line(number, text)
    offsets = (getattr(place, name) or 0 for name in ("colno", "end_colno"))
    start, end = (len(text.encode()[:offset].decode(errors="ignore")) for offset in offsets)
    return quote_line(number, text, (start, end))
