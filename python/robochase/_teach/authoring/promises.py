"""What all of a teacher's cases have in common, such as a list being sorted.

The task may promise that to students. Or it may be an accident, and the very weakness of the cases.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Any, NamedTuple

from robochase._teach.authoring.case_parts import CaseParts, Given, Place, scalars_in

# How likely a task is to promise a property, compared with the others.
SELDOM, SOMETIMES, OFTEN = 1, 2, 3


class Property(NamedTuple):
    test: Callable[..., bool]
    otherwise: str
    """What a case without it has. This is empty if nobody would think it worth a remark."""
    weight: int


class Promise(NamedTuple):
    about: Property
    places: tuple[Place, ...]


class Strangeness(NamedTuple):
    """The weights of the promises that a case breaks."""

    worst: int
    total: int


def _numbers(value: Any) -> list[float]:
    return [it for it in scalars_in(value) if type(it) in (int, float)]


def _letters(value: Any) -> str:
    return "".join(it for it in scalars_in(value) if isinstance(it, str))


ONE_VALUE = [
    Property(lambda it: len(it) > 0, "an empty value", SOMETIMES),
    Property(lambda it: len(it) > 1, "", SELDOM),
    Property(lambda it: len(it) % 2 == 1, "an even length", SELDOM),
    Property(lambda it: len(set(it)) == len(it), "a repeat", SELDOM),
    Property(lambda it: len(set(it)) > 1, "", SELDOM),
    Property(lambda it: it == sorted(it), "items out of order", OFTEN),
    Property(lambda it: len(set(map(len, it))) <= 1, "items of unequal lengths", OFTEN),
    Property(lambda it: all(len(row) == len(it) for row in it), "an oblong grid", SOMETIMES),
    Property(lambda it: all(number >= 0 for number in _numbers(it)), "a negative number", OFTEN),
    Property(lambda it: all(number > 0 for number in _numbers(it)), "a zero", SOMETIMES),
    Property(lambda it: it == it.strip() and "  " not in it, "extra spaces", OFTEN),
]
TWO_ARGUMENTS = [
    Property(operator.le, "argument {0} to exceed argument {1}", SOMETIMES),
    Property(operator.ne, "arguments {0} and {1} to be equal", SELDOM),
    Property(operator.contains, "argument {1} not to be in argument {0}", SOMETIMES),
    Property(lambda a, b: len(a) == len(b), "arguments of unequal lengths", OFTEN),
    Property(lambda a, b: 0 <= b < len(a), "", SOMETIMES),
    Property(lambda a, b: 0 <= b <= len(a), "a number beyond a length", SOMETIMES),
]
# Variations are made of the letters and numbers that the cases have, so they need none of these.
KINDS_OF_SCALAR = [
    Property(lambda it: all(number % 1 == 0 for number in _numbers(it)), "a fraction", OFTEN),
    Property(lambda it: not any(map(str.isupper, _letters(it))), "a capital", SOMETIMES),
    Property(lambda it: not any(map(str.islower, _letters(it))), "a small letter", SOMETIMES),
    Property(lambda it: not any(map(str.isdigit, _letters(it))), "a digit in text", SOMETIMES),
    Property(lambda it: not any(map(str.isspace, _letters(it))), "a space", SOMETIMES),
    Property(
        lambda it: all(letter.isalnum() or letter.isspace() for letter in _letters(it)),
        "punctuation",
        SOMETIMES,
    ),
]


def made_of(words: Sequence[str]) -> list[Property]:
    """If every text is one that the model answer names, there may be no others in the task."""
    letters = set("".join(words))

    def has_only_these(value: Any) -> bool:
        return all(it in words for it in scalars_in(value) if isinstance(it, str))

    return [
        Property(has_only_these, "other words", OFTEN),
        Property(lambda it: set(_letters(it)) <= letters, "other letters", SOMETIMES),
    ]


class Promises:
    def __init__(self, cases: Sequence[Given], further: Sequence[Property] = ()) -> None:
        self._parts = CaseParts(cases)
        taken_apart = list(map(self._by_place, cases))
        candidates = _candidates(cases, taken_apart, [*ONE_VALUE, *further])
        self._promises = [it for it in candidates if all(_holds(it, case) for case in taken_apart)]

    def broken_by(self, case: Given) -> Iterator[Property]:
        parts = self._by_place(case)
        return (promise.about for promise in self._promises if not _holds(promise, parts))

    def strangeness_of(self, case: Given) -> Strangeness:
        weights = [about.weight for about in self.broken_by(case)]
        return Strangeness(max(weights, default=0), sum(weights))

    def novelty_of(self, case: Given) -> str:
        """Say what is most unusual in a case. A word's repeated letters are not worth saying."""
        parts = self._by_place(case)
        broken = [
            about
            for about, places in self._promises
            if about.otherwise
            and not _holds(Promise(about, places), parts)
            and not (about.weight == SELDOM and isinstance(parts[places[0]][0], str))
        ]
        worst = max((it.weight for it in broken), default=0)
        remarks = dict.fromkeys(it.otherwise for it in broken if it.weight == worst)
        return " and ".join(list(remarks)[:2])

    def _by_place(self, case: Given) -> dict[Place, list[Any]]:
        found = defaultdict[Place, list[Any]](list)
        for place, value in self._parts.of(case):
            found[place].append(value)
        return dict(found)


def _candidates(
    cases: Sequence[Given], taken_apart: list[dict[Place, list[Any]]], tests: list[Property]
) -> Iterator[Promise]:
    """Nothing is promised of an argument that some calls leave out."""
    count = min((len(case) for case in cases if isinstance(case, tuple)), default=0)
    examples = {place: found[0] for case in taken_apart for place, found in case.items()}
    for place, example in examples.items():
        if isinstance(place[0], int) and place[0] >= count:
            continue
        yield from (Promise(test, (place,)) for test in tests)
        with suppress(TypeError):
            yield Promise(_having_length(len(example), len(cases)), (place,))
    for first, second in permutations(range(count), 2):
        for test in TWO_ARGUMENTS:
            numbered = test._replace(otherwise=test.otherwise.format(first + 1, second + 1))
            yield Promise(numbered, ((first,), (second,)))


def _having_length(length: int, cases: int) -> Property:
    """In one or two cases, that is no more than chance."""
    otherwise = f"a length other than {length}" if cases > 2 else ""
    return Property(lambda it: len(it) == length, otherwise, SOMETIMES if otherwise else SELDOM)


def _holds(promise: Promise, parts: dict[Place, list[Any]]) -> bool:
    found = [parts.get(place, []) for place in promise.places]
    try:
        return all(map(promise.about.test, *found))
    except (TypeError, AttributeError, ValueError):  # It does not apply to values of this type.
        return False
