"""Calling a student's function, and saying plainly what went wrong in it."""

import contextlib
import copy
import difflib
import dis
import inspect
import io
import linecache
import random
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

from robochase import Game
from robochase._teach.explain import explain_error
from robochase._teach.failure import Failed

MAX_SHOWN = 300
MAX_ITEMS = 10_000
MAX_PRINTED, MAX_PRINTED_LINES = 2000, 6
# What an empty function compiles to differs with each Python, so ask this one.
EMPTY_BODY = {"NOP", *(step.opname for step in dis.get_instructions(lambda: None))}
_in_progress: tuple["Function", tuple[Any, ...]] | None = None


def in_progress() -> tuple["Function", tuple[Any, ...]] | None:
    """The call that is running now: a new tuple for each. A watchdog's thread may ask."""
    return _in_progress


def as_source(value: object) -> str:
    """Python that makes `value`. One that is long to write out can carry its own `source`."""
    if isinstance(value, Game):
        if (
            not value.history
            and value.title != "Your own board"
            and value == Game(value.rules, seed=value.seed)
        ):
            return repr(value)[1:].partition(": ")[0]
        rows = str(value).replace("#", "").split()
        return f"Game.from_text({chr(10).join(rows)!r})"
    return getattr(value, "source", None) or repr(value)


def shown(value: object) -> str:
    """A student's value, cut short. Even its `repr` is their code, and may fail."""
    try:
        text = repr(value)
    except Exception:
        text = f"a {type(value).__name__}"
    return text if len(text) <= MAX_SHOWN else f"{text[:MAX_SHOWN]}..."


class _Printed(io.TextIOBase):
    """Keeps only the start of what is printed, since an endless loop may be printing."""

    text = ""

    def write(self, text: str) -> int:
        if len(self.text) < MAX_PRINTED:
            self.text = (self.text + text)[:MAX_PRINTED]
        return len(text)


class Function:
    """A student's function. A call that goes wrong raises `Failed`."""

    def __init__(self, name: str, code: Callable[..., object]) -> None:
        self.name = name
        self.code = code
        self._printed = _Printed()

    def source(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(as_source, arguments))})"

    def __call__(self, *arguments: Any) -> Any:
        """The answer for copies of `arguments`, so that changing them does no harm."""
        return self.call(arguments, tuple(map(_copied, arguments)))

    def call(self, arguments: tuple[Any, ...], given: tuple[Any, ...]) -> Any:
        """Call it with `given`, which stand for `arguments`."""
        global _in_progress
        self._printed.text = ""
        _in_progress = (self, arguments)
        try:
            with contextlib.redirect_stdout(self._printed):
                answer = self.code(*given)
                # A generator is still the student's code, so it runs here too.
                return list(islice(answer, MAX_ITEMS)) if isinstance(answer, Iterator) else answer
        except Failed:
            raise
        except BaseException as error:
            failure = explain_error(error, self.filename, f"{self.name} stopped")
            failed = Failed(
                failure.headline,
                failure.details,
                call=self.source(arguments),
                advice=failure.advice,
            )
            raise failed from error
        finally:
            _in_progress = None

    @property
    def printed(self) -> str:
        """The first lines that the last call printed."""
        lines = self._printed.text.rstrip().splitlines()
        more = ["..."] if len(lines) > MAX_PRINTED_LINES else []
        return "\n".join([*lines[:MAX_PRINTED_LINES], *more])

    @property
    def _is_unwritten(self) -> bool:
        if not inspect.isfunction(self.code):
            return False
        return all(step.opname in EMPTY_BODY for step in dis.get_instructions(self.code))

    @property
    def forgot_to_answer(self) -> bool:
        """Whether a None from the last call looks like an oversight, where None may be meant."""
        return bool(self.printed) or self._is_unwritten

    @property
    def filename(self) -> str:
        return str(getattr(getattr(inspect.unwrap(self.code), "__code__", None), "co_filename", ""))

    def returned_nothing(self, arguments: tuple[Any, ...]) -> Failed:
        """The failure for a None where an answer was due."""
        call = self.source(arguments)
        if self._is_unwritten:
            advice = "Write its code under its docstring, indented as far as that is."
            return Failed(f"{self.name} is not written yet.", advice=advice)
        if self.printed:
            advice = "print only shows a value. Use return to hand it back to the caller."
            headline = f"{self.name} printed something, but returned nothing."
            return Failed(headline, call=call, mistake="printed-not-returned", advice=advice)
        advice = "Every way through the function must end in a return with the answer."
        return Failed(f"{self.name} returned nothing (None).", call=call, advice=advice)


def _copied(value: Any) -> Any:
    """Deep enough for lists and dictionaries of plain values, and far quicker than deepcopy."""
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(value)
    return value if isinstance(value, tuple | int | str) else copy.copy(value)


def find_function(name: str, names: Mapping[str, object]) -> Function:
    code = names.get(name)
    if callable(code):
        random.seed(0)  # So that a function that uses chance gets the same grade every time.
        return Function(name, code)
    if name in names:
        raise Failed(f"{name} should be a function, but it is {shown(code)}.")
    raise Failed(f"There is no function called {name}.", advice=_why_missing(name, names))


def _why_missing(name: str, names: Mapping[str, object]) -> str:
    functions = {str(key): value for key, value in names.items() if inspect.isfunction(value)}
    own = (each for each in functions.values() if each.__module__ == names.get("__name__"))
    for filename in {function.__code__.co_filename for function in own}:
        if any(re.match(rf"\s+def {name}\b", line) for line in linecache.getlines(filename)):
            return (
                "Its def is indented, which hides it in the code above. Move it to the left edge."
            )
    spellings = {other.lower(): other for other in functions}
    close = difflib.get_close_matches(name, spellings, 1, 0.75)
    return f"You have one called {spellings[close[0]]}. Is that misspelt?" if close else ""
