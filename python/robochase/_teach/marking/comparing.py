"""Setting a function's answer against the expected one."""

import math
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.lessons.lesson import Comparison
from robochase._teach.marking.texts import is_within

NOUNS: dict[type, str] = {
    bool: gettext_noop("should return::True or False"),
    int: gettext_noop("should return::a whole number"),
    float: gettext_noop("should return::a number"),
    str: gettext_noop("should return::a string"),
    list: gettext_noop("should return::a list"),
    tuple: gettext_noop("should return::a tuple"),
    set: gettext_noop("should return::a set"),
    dict: gettext_noop("should return::a dictionary"),
}


class WrongShape(Exception):
    """An answer is not even the right kind of thing."""


def are_equal(expected: Any, answer: Any, negligible: float = 0, tolerance: float = 0) -> bool:
    """Compare as `==` does, but ignore a float's last digits, and what is within `tolerance`."""
    if expected == answer:
        return True
    if tolerance and {type(expected), type(answer)} <= {int, float}:
        with suppress(OverflowError):
            if is_within(expected, answer, tolerance):
                return True
    if {type(expected), type(answer)} in ({float}, {int, float}):
        with suppress(OverflowError):
            digits = 1e-9 if isinstance(expected, float) else 1e-15
            both_nan = expected != expected and answer != answer
            return both_nan or math.isclose(expected, answer, rel_tol=digits, abs_tol=negligible)
    if type(expected) is not type(answer):
        return False
    if isinstance(expected, dict):
        if expected.keys() != answer.keys():
            return False
        expected, answer = list(expected.values()), [answer[key] for key in expected]
    if isinstance(expected, set | frozenset):
        expected, answer = in_order(list(expected)), in_order(list(answer))
    is_sequence = isinstance(expected, list | tuple) and len(expected) == len(answer)
    are_alike = partial(are_equal, negligible=negligible, tolerance=tolerance)
    return is_sequence and all(map(are_alike, expected, answer))


def likeness(expected: Any, answer: Any) -> float:
    """Say how near a wrong answer comes, from 0 to 1. This only guides the search for an edit."""
    if are_equal(expected, answer):
        return 1
    if type(expected) in (int, float) and type(answer) in (int, float):
        with suppress(OverflowError):
            gap = abs(expected - answer) / (1 + abs(expected))
            nearness = 0.5 / (1 + 4 * gap) if math.isfinite(gap) else 0
            return nearness + 0.2 if type(answer) is type(expected) else nearness
    if type(expected) is not type(answer) or not isinstance(expected, Collection):
        return 0
    size = max(len(expected), len(answer))
    if isinstance(expected, set | frozenset):
        shared: float = len(expected & answer)
    elif isinstance(expected, dict):
        shared = sum(
            0.5 + 0.5 * likeness(expected[it], answer[it]) for it in expected if it in answer
        )
    else:
        # An item that is missing at the start must not make all the others count as wrong.
        from_start = sum(map(_item_likeness, expected, answer))
        from_end = sum(map(_item_likeness, reversed(list(expected)), reversed(answer)))
        shared = max(from_start, from_end)
    return 0.1 + 0.2 * min(len(expected), len(answer)) / size + 0.6 * shared / size


def _item_likeness(expected: Any, answer: Any) -> float:
    if expected == answer:
        return 1
    is_letter = isinstance(expected, str) and len(expected) == 1
    return 0 if is_letter else 0.5 * likeness(expected, answer)


def tidied(answer: Any, example: Any, compare: Comparison) -> Any:
    """Put an answer in the form of an expected value, as far as `compare` allows."""
    if answer is None:
        return answer
    if compare == "loose" or not isinstance(example, list | tuple):
        shaped = shaped_like(example, answer)
        return in_order(shaped) if compare == "any order" else shaped
    unordered = list(answer) if isinstance(answer, set | dict) else answer
    return type(example)(in_order(shaped_like(list(example), unordered)))


def in_order(items: Any) -> Any:
    """Sort the items of a list or a tuple, or the lines of a text."""
    if isinstance(items, str):
        return "\n".join(sorted(items.split("\n")))
    if not isinstance(items, list | tuple):
        return items
    try:
        return type(items)(sorted(items))
    except TypeError:
        return type(items)(sorted(items, key=values.dumps))


def shaped_like(example: Any, value: Any) -> Any:
    """Any reasonable form will do: 3.0 for 3, a list for a tuple, a tuple for a set."""
    match example, value:
        case (bool(), bool() | 0 | 1):
            return bool(value)
        case (int(), int() | float()) if type(example) is int and value % 1 == 0:
            return int(value)
        case (tuple(), tuple() | list()) if len(value) == len(example):
            return tuple(map(shaped_like, example, value))
        case (list(), tuple() | list()) | (set(), tuple() | list() | set() | frozenset() | dict()):
            item = next(iter(example)) if len({*map(type, example)}) == 1 else None
            if type(item) is int and {int}.issuperset(map(type, value)):  # This is quicker.
                return type(example)(value)
            return type(example)(shaped_like(item, it) for it in value)
        case (float(), int()) | (None, _):
            return value
    if type(value) is not type(example) or isinstance(value, tuple):
        raise WrongShape
    return value


def should_return(name: str, example: Any, answer: Any) -> str:
    """Says that the `answer` of the function `name` is not of the kind of `example`."""
    noun = NOUNS.get(type(example), gettext_noop("should return::a {type}"))
    if isinstance(example, tuple) and len(example) == 2:
        noun = gettext_noop("should return::a pair")
    kind, text = tr(noun, type=type(example).__name__), values.shown(example)
    sentence = (
        gettext_noop("{name} should return {kind}, but it returned {answer}.")
        if isinstance(example, bool) or len(text) > 40
        else gettext_noop(
            "{name} should return {kind}, such as {example}, but it returned {answer}."
        )
    )
    return tr(sentence, name=name, kind=kind, example=text, answer=values.shown(answer))
