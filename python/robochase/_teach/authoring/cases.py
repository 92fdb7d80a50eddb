"""Checking the cases that a teacher gives, and turning them into texts."""

import inspect
import random
import textwrap
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from robochase import Game
from robochase._teach.common import values
from robochase._teach.common.syntax import parse

MAX_CASES = 10_000
OneCase = tuple[Any, ...] | str | list[str]
Cases = Iterable[OneCase] | Callable[[random.Random], Iterable[OneCase]]
ONE_ARGUMENT = 'One argument is written (x,), and lines to type as in ["Ann", "12"].'


def case_texts(what: str, given: object, model: Callable[..., Any], is_program: bool) -> list[str]:
    """Return them with the smallest first. `what` is the keyword that they were given as."""
    made = given(random.Random(f"{model.__name__} {what}")) if callable(given) else given
    if not isinstance(made, Iterable) or isinstance(made, str):
        raise TypeError(f"{what} must be a list of cases, or a function that yields them.")
    sized = {}
    for number, case in enumerate(islice(made, MAX_CASES + 1), 1):
        if number > MAX_CASES:
            raise ValueError(f"{what} has over {MAX_CASES:,} cases.")
        try:
            checked = _checked(case, model, is_program)
        except TypeError as error:
            which = f"Number {number} of {what}, {values.shown(case):.60},"
            raise TypeError(f"{which} {error}") from None
        sized[values.dumps(checked)] = _size(checked)
    return sorted(sized, key=sized.__getitem__)


def _checked(case: object, model: Callable[..., Any], is_program: bool) -> OneCase:
    """Raises a `TypeError` that has the end of a sentence about the case."""
    if isinstance(case, str):
        return _code(case)
    takes_nothing = not _why_unfit((), model) and _why_unfit((None,), model)
    if is_program or (isinstance(case, list) and takes_nothing):
        return _typed_lines(case)
    if not isinstance(case, tuple):
        raise TypeError(f"is no tuple of arguments. {ONE_ARGUMENT}")
    if reason := _why_unfit(case, model):
        raise TypeError(f"does not fit {model.__name__}: {reason}.")
    if '{"unknown":' in values.dumps(case):
        raise TypeError(
            "must be of numbers, text, collections and games. For any other value, write the "
            f'case as Python in quotes, as in "{model.__name__}(...)".'
        )
    return case


def _why_unfit(arguments: tuple[Any, ...], model: Callable[..., Any]) -> str:
    try:
        inspect.signature(model).bind(*arguments)
    except TypeError as error:
        return str(error)
    except ValueError:  # Some classes, such as errors, do not tell what they take.
        pass
    return ""


def _code(case: str) -> str:
    """It may be indented as a whole, as it is between triple quotes."""
    code = textwrap.dedent(case).strip()
    meaning = f"is text, so it is Python to run. {ONE_ARGUMENT}"
    if isinstance(error := parse(code), SyntaxError):
        raise TypeError(f"{meaning} As Python, its line {error.lineno} is wrong: {error.msg}.")
    if not code:
        raise TypeError(meaning)
    return code


def _typed_lines(case: object) -> list[str]:
    is_lines = isinstance(case, list | tuple) and all(
        isinstance(line, str | int | float) and "\n" not in str(line) for line in case
    )
    if not (is_lines and isinstance(case, Iterable)):
        raise TypeError('must be a list of the lines that are typed, as in ["Ann", "12"].')
    return [str(line) for line in case]


def _size(value: Any) -> int:
    if isinstance(value, Game):
        return value.width * value.height
    if isinstance(value, dict):
        return _size(list(value.items()))
    if isinstance(value, list | tuple | set):
        return 1 + sum(map(_size, value))
    return 1 + len(values.as_source(value).strip("'")) // (8 if isinstance(value, str) else 4)
