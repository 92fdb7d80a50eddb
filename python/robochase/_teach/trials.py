"""Setting an answer against what was expected."""

import hashlib
import math
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach import values
from robochase._teach.lesson import Case, Exercise
from robochase._teach.student import Outcome, read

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


class Trial:
    def __init__(self, exercise: Exercise, case: Case, outcome: Outcome) -> None:
        self.exercise, self.case, self.outcome = exercise, case, outcome
        self.text = result_of(exercise, outcome)

    @cached_property
    def arguments(self) -> tuple[Any, ...]:
        return tuple(values.loads(self.case.arguments))

    @cached_property
    def expected(self) -> Any:
        return values.loads(self.case.expected)

    @cached_property
    def answer(self) -> Any:
        """In the form of `expected` if it has a right shape, and otherwise a `WrongShape`."""
        try:
            return tidied(read(self.text), self.exercise)
        except WrongShape as error:
            return error

    @property
    def has_changed_arguments(self) -> bool:
        return self.exercise.keeps_arguments and self.outcome.after != self.case.arguments

    @cached_property
    def is_wrong(self) -> bool:
        if self.outcome.error or self.has_changed_arguments:
            return True
        return self.text != self.case.expected and not are_equal(
            self.expected, self.answer, self.exercise.negligible
        )

    @property
    def behaviour(self) -> str:
        """The same for any two functions that do the same here."""
        if not self.is_wrong:
            return ""
        is_shaped = not self.outcome.error and not isinstance(self.answer, WrongShape)
        return values.dumps(self.answer) if is_shaped else self.outcome.error or self.text


def result_of(exercise: Exercise, outcome: Outcome) -> str:
    if exercise.result == "printed":
        lines = (line.rstrip() for line in outcome.printed.rstrip().splitlines())
        return values.dumps("\n".join(lines))
    if exercise.result == "both":
        return f'{{"tuple":[{outcome.answer},{outcome.after}]}}'
    return outcome.after if exercise.result == "arguments" else outcome.answer


def digest(trials: Iterable[Trial]) -> str:
    visible = (trial.behaviour for trial in trials if not trial.case.is_hidden)
    return hashlib.sha256("\n".join(visible).encode()).hexdigest()[:16]


def are_equal(expected: Any, answer: Any, negligible: float = 0) -> bool:
    """As `==`, but for the last digits of a float."""
    if expected == answer:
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
    return is_sequence and all(map(partial(are_equal, negligible=negligible), expected, answer))


def tidied(answer: Any, exercise: Exercise) -> Any:
    example = exercise.example
    if exercise.compare == "equal" or answer is None:
        return answer
    if exercise.compare == "loose" or not isinstance(example, list | tuple):
        shaped = shaped_like(example, answer)
        return in_order(shaped) if exercise.compare == "any order" else shaped
    unordered = list(answer) if isinstance(answer, set | dict) else answer
    return type(example)(in_order(shaped_like(list(example), unordered)))


def in_order(items: Any) -> Any:
    """The items of a list or a tuple, or the lines of a text."""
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
            if type(item) is int and {int}.issuperset(map(type, value)):  # For speed alone.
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
