"""Reading students' answers, in any reasonable form, into plain values."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, TypeVar

from robochase._teach.calls import MAX_ITEMS

Cell = tuple[int, int]
_Item = TypeVar("_Item")


class WrongShape(Exception):
    """An answer is not even the right kind of thing. The message says what was wanted."""


def number(value: Any) -> int:
    """3.0 will do for 3."""
    try:
        if not isinstance(value, str) and int(value) == value:
            return int(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise WrongShape("a whole number")


def truth(value: Any) -> bool:
    if isinstance(value, str | list | tuple | set) or value not in (True, False):
        raise WrongShape("True or False")
    return bool(value)


def word(value: Any) -> str:
    if not isinstance(value, str):
        raise WrongShape("a string")
    return str(value)


def collection(value: Any, read: Callable[[Any], _Item], wanted: str) -> list[_Item]:
    if isinstance(value, str) or not isinstance(value, Iterable):
        raise WrongShape(wanted)
    try:
        return [read(item) for item in islice(value, MAX_ITEMS)]
    except (WrongShape, TypeError):
        raise WrongShape(wanted) from None


def pair(value: Any) -> Cell:
    if type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int:
        return value  # Nearly always, and far quicker.
    wanted = "a pair of whole numbers, such as (3, 4)"
    numbers = collection(value, number, wanted)
    if len(numbers) != 2 or isinstance(value, set | frozenset):
        raise WrongShape(wanted)
    return numbers[0], numbers[1]


def cells(value: Any) -> list[Cell]:
    """In any order."""
    return sorted(collection(value, pair, "a list of cells, such as [(3, 4), (5, 0)]"))


def words(value: Any) -> list[str]:
    return collection(value, word, "a list of strings")
