"""Python's errors in plain words, at the student's own line."""

import linecache
import traceback

from robochase._teach.failure import Failure

MAX_LINE = 200
# The first that matches is used: the kind of error, words in its message, and what it means.
MEANINGS: list[tuple[type[BaseException], str, str]] = [
    (IndentationError, "", "The lines of one block must start with the same number of spaces."),
    (SyntaxError, "invalid character", "Retype it: word processors put in look-alike characters."),
    (
        SyntaxError,
        "",
        "Python cannot read this. Look for a missing colon, bracket or quote, here or just above.",
    ),
    (UnboundLocalError, "", "This variable is used before any line has given it a value."),
    (
        NameError,
        "",
        "Python does not know this name. Check its spelling, and that it is set first.",
    ),
    (IndexError, "", "That position is past the end. Positions run from 0 to len(...) - 1."),
    (KeyError, "", "That key is not in the dictionary or set. Test with 'in' first."),
    (RecursionError, "", "The function keeps calling itself. It needs a case in which it stops."),
    (MemoryError, "", "The program asked for far too much memory. Does a list grow for ever?"),
    (ZeroDivisionError, "", "Something was divided by zero. Deal with that case first."),
    (TypeError, "item assignment", "A tuple or a string cannot be changed. Build a new one."),
    (TypeError, "unhashable", "A list cannot go in a set or be a key. Use a tuple: (x, y)."),
    (TypeError, "positional argument", "The function's parameters do not match the call."),
    (Exception, "'NoneType'", "Something here is None. Did a function forget to return?"),
    (TypeError, "not callable", "This is a value, not a function, so no ( ) goes after it."),
    (TypeError, "", "A value here is of the wrong kind. Print the values just before this line."),
    (ValueError, "to unpack", "The names on the left do not match the number of values."),
    (RuntimeError, "changed size", "Do not add or remove while looping. Build a new collection."),
    (AttributeError, "", "This value has nothing of that name. Is it the kind of value you think?"),
    (
        ImportError,
        "",
        "That module is not here. Hand in one file, and import only what is installed.",
    ),
    (EOFError, "", "Do not call input(). The function gets all that it needs as arguments."),
    (SystemExit, "", "Do not call exit(). Use return to leave a function."),
    (TimeoutError, "", "Does a loop never end? Something inside it must bring its end closer."),
    (KeyboardInterrupt, "", "It was interrupted here. Does a loop never end?"),
]


def explain_error(error: BaseException, filename: str, doing: str = "The file stopped") -> Failure:
    """`filename` is the student's, as their code objects name it."""
    if isinstance(error, SyntaxError) and error.filename == filename:
        number, message, doing = error.lineno, error.msg, "The file cannot be read"
        details = quote_line(filename, number, error.text, error.offset)
    else:
        steps = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in steps if frame.f_code.co_filename == filename]
        number, message = lines[-1] if lines else None, _message(error)
        details = quote_line(filename, number)
    place = f" at line {number}" if number else ""
    said = f"{type(error).__name__}: {message}" if message else type(error).__name__
    meanings = (
        text for kind, words, text in MEANINGS if isinstance(error, kind) and words in message
    )
    return Failure(f"{doing}{place} with {said[:MAX_LINE]}", details, advice=next(meanings, ""))


def quote_line(
    filename: str, number: int | None, text: str | None = None, column: int | None = None
) -> str:
    """The student's line with its number, and a mark under `column`."""
    text = (text or linecache.getline(filename, number or 0)).rstrip()[:MAX_LINE]
    if not (text and number):
        return ""
    margin = f"{number:>4} | "
    mark = f"\n{'^':>{len(margin) + column}}" if column and 0 < column <= len(text) + 1 else ""
    return margin + text + mark


def _message(error: BaseException) -> str:
    """With Python's own "Did you mean", where it has one."""
    try:
        summary = traceback.TracebackException.from_exception(error, limit=0)
        return " ".join(str(summary).split())
    except Exception:
        return ""
