"""An error in a user's own code, as one line that a front end can show."""

import builtins
import difflib
import linecache
import re
import sysconfig
import traceback
from pathlib import Path
from types import FrameType

from robochase._error_meanings import plain_meaning

LONGEST_MESSAGE = 500
LONGEST_CODE = 80


def is_library(file: str | Path) -> bool:
    """True for a file of robochase, of Python or of an installed package."""
    folders = [str(Path(__file__).parent), *map(sysconfig.get_path, ("stdlib", "purelib"))]
    # A browser's Python has its standard library in an archive, of which sysconfig knows nothing.
    folders.append(str(Path(difflib.get_close_matches.__code__.co_filename).parent))
    return str(file).startswith("<frozen") or any(map(Path(file).is_relative_to, folders))


def own_places(error: BaseException) -> list[traceback.FrameSummary]:
    """Returns the lines of the user's own code that led to an error, the innermost last."""
    return [it for it in traceback.extract_tb(error.__traceback__) if not is_library(it.filename)]


def line_of_error(error: BaseException) -> int:
    """Returns the line of the user's own code that `describe_error` names, or else 0.

    An error may name its line itself, in `lineno`, as a `SyntaxError` does.
    """
    if isinstance(error, SyntaxError | TimeoutError) and (line := getattr(error, "lineno", 0)):
        return int(line)
    places = own_places(error)
    return (places[-1].lineno or 0) if places else 0


def describe_error(error: BaseException) -> str:
    """Names the error and the user's own line that led to it, and says plainly what it means."""
    message, where, code = f"{type(error).__name__}: {error}"[:LONGEST_MESSAGE], "", ""
    if isinstance(error, SyntaxError) and error.lineno:
        message, code = f"{type(error).__name__}: {error.msg}", (error.text or "").strip()
        where = f"in {Path(error.filename or '').name}, line {error.lineno}"
    elif places := own_places(error):
        *_, (frame, _) = traceback.walk_tb(error.__traceback__)
        message, last = with_suggestion(message, error, frame), places[-1]
        name = Path(last.filename).name if last.name == "<module>" else last.name
        where, code = f"in {name}, line {last.lineno}", last.line or ""
    if where:
        shown = code if len(code) <= LONGEST_CODE else f"{code[:LONGEST_CODE]}..."
        where = f"({where}: {shown})" if code else f"({where})"
    parts = [message, where, plain_meaning(message, code), *getattr(error, "__notes__", ())]
    return " ".join(filter(None, parts))


def with_suggestion(message: str, error: BaseException, frame: FrameType) -> str:
    """Adds "Did you mean" to the message of an error about a name. Python adds it only in print."""
    name = getattr(error, "name", None)
    if not isinstance(name, str) or "Did you mean" in message:
        return message
    names = names_near(error, frame)
    if isinstance(error, NameError):
        line = linecache.getline(frame.f_code.co_filename, frame.f_lineno or 0)
        if _stands_for_self(name, line, frame):
            return f"{message}. Did you mean: 'self'?"
        names = [it for it in names if not _is_far_fetched(it, name, line, frame)]
    close = difflib.get_close_matches(name, names, 1, 0.7)
    return f"{message}. Did you mean: {close[0]!r}?" if close and close != [name] else message


def _stands_for_self(name: str, line: str, frame: FrameType) -> bool:
    """A method of the class `Torch` has `torch.fuel` or `this.fuel`."""
    if "self" not in frame.f_locals or f"{name}." not in line:
        return False
    return name in ("this", type(frame.f_locals["self"]).__name__.lower())


def _is_far_fetched(suggestion: str, name: str, line: str, frame: FrameType) -> bool:
    """Many words are a little like a built-in function, as `start` is like `str`."""
    is_own = suggestion in (*frame.f_code.co_varnames, *frame.f_locals, *frame.f_globals)
    if is_own or not suggestion.islower():
        return False
    is_called = not line or re.search(rf"\b{re.escape(name)} *\(", line)
    return not is_called or abs(len(name) - len(suggestion)) > 1


def names_near(error: BaseException, frame: FrameType) -> list[str]:
    """Returns the names that would have worked where an error was raised."""
    if isinstance(error, AttributeError):
        return [name for name in dir(error.obj) if not name.startswith("_")]
    if isinstance(error, NameError):
        return [*frame.f_code.co_varnames, *frame.f_locals, *frame.f_globals, *dir(builtins)]
    return []
