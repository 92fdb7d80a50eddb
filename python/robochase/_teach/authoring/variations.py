"""Making further cases by varying the visible ones.

An edit that passes a teacher's few cases may fit only those, and advice that rests on it would be
false. These cases refute such edits. They keep whatever all the visible cases have in common, such
as a list being sorted, since the task may promise that.
"""

import operator
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations
from typing import Any

from robochase._teach.common import values

# An exercise with this many cases of its own gets no variations.
ENOUGH_CASES = 120
TRIES_FOR_EACH = 10
Arguments = tuple[Any, ...]
Place = tuple[object, ...]
"""Where a value stands in a case. All the items of one list have the same place."""


def vary_cases(visible: Sequence[str], chance: random.Random) -> list[str]:
    if not 0 < len(visible) < ENOUGH_CASES:
        return []
    cases = [values.loads(text) for text in visible]
    varier, promises = _Varier(cases, chance), list(_promises(cases))
    wanted, made = ENOUGH_CASES - len(cases), dict[str, None]()
    for _ in range(wanted * TRIES_FOR_EACH):
        case = chance.choice(cases)
        for _ in range(chance.randint(1, 4)):
            case = varier.vary(case, ())
        if all(_holds(promise, case) for promise in promises):
            text = values.dumps(case)
            if text not in visible:
                made[text] = None
        if len(made) == wanted:
            break
    return sorted(made, key=len)


class _Varier:
    def __init__(self, cases: list[Arguments], chance: random.Random) -> None:
        self._chance = chance
        self._seen = defaultdict[Place, list[Any]](list)
        for case in cases:
            self._note(case, ())

    def _note(self, value: Any, place: Place) -> None:
        self._seen[place].append(value)
        if isinstance(value, tuple):
            for index, part in enumerate(value):
                self._note(part, (*place, index))
        elif isinstance(value, list | set | dict):
            for item in _items(value):
                self._note(item, (*place, "item"))

    def vary(self, value: Any, place: Place) -> Any:
        chance = self._chance
        if place and chance.random() < 0.15:
            return chance.choice(self._seen[place] or [value])
        match value:
            case bool():
                return not value
            case int() | float():
                return self._number(value, place)
            case str():
                return self._text(value, place)
            case tuple() if value:
                index = chance.randrange(len(value))
                return (
                    *value[:index],
                    self.vary(value[index], (*place, index)),
                    *value[index + 1 :],
                )
            case list() | set() | dict():
                return type(value)(self._items(_items(value), (*place, "item")))
        return value

    def _number(self, number: float, place: Place) -> float:
        seen = [it for it in self._seen[place] if type(it) in (int, float)] or [number]
        choices = [number + 1, number - 1, number + 2, number - 3, number * 2, -number]
        if isinstance(number, int) and all(isinstance(it, int) for it in seen):
            choices += [self._chance.randint(min(seen), max(seen)) for _ in range(4)]
        varied: float = self._chance.choice(choices)
        # A number that is a whole argument may be a size, on which the model's time depends.
        is_too_large = len(place) == 1 and abs(varied) > max(map(abs, seen)) + 1
        return number if is_too_large else varied

    def _text(self, text: str, place: Place) -> str:
        seen = [it for it in self._seen[place] if isinstance(it, str)] or [text]
        if len(set(seen)) * 2 <= len(seen):  # These are a few fixed words, such as a mode's name.
            return self._chance.choice(seen)
        separator = "\n" if "\n" in text else " " if " " in text else ""
        if separator and self._chance.random() < 0.7:
            parts = [part for other in seen for part in other.split(separator)]
            return separator.join(self._rearranged(text.split(separator), parts))
        return "".join(self._rearranged(list(text), list("".join(seen))))

    def _items(self, items: list[Any], place: Place) -> list[Any]:
        chance = self._chance
        if items and all(type(it) in (int, float) for it in items) and chance.random() < 0.3:
            factor, shift = chance.choice([(3, 0), (10, 0), (-1, 0), (1, 20), (1, -20)])
            return [item * factor + shift for item in items]
        if items and chance.random() < 0.4:
            index = chance.randrange(len(items))
            return [*items[:index], self.vary(items[index], place), *items[index + 1 :]]
        return self._rearranged(items, self._seen[place])

    def _rearranged(self, items: list[Any], spare: list[Any]) -> list[Any]:
        """Drop, repeat, move, replace or add one item."""
        chance, items = self._chance, list(items)
        change = chance.choice(["drop", "repeat", "move", "replace", "add"]) if items else "add"
        new = chance.choice(items) if change == "repeat" else None
        if change in ("drop", "move", "replace"):
            new = items.pop(chance.randrange(len(items)))
        if change in ("replace", "add"):
            if not spare:
                return items
            new = chance.choice(spare)
        if change != "drop":
            items.insert(chance.randint(0, len(items)), new)
        return items


def _items(collection: Any) -> list[Any]:
    if isinstance(collection, set):
        return sorted(collection, key=values.dumps)  # Its own order differs from run to run.
    return list(collection.items() if isinstance(collection, dict) else collection)


def _numbers(value: Any) -> list[float]:
    if isinstance(value, list | tuple | set | dict):
        return [number for item in _items(value) for number in _numbers(item)]
    return [value] if type(value) in (int, float) else []


ONE_ARGUMENT: list[Callable[[Any], bool]] = [
    lambda it: len(it) > 0,
    lambda it: len(it) > 1,
    lambda it: len(it) % 2 == 1,
    lambda it: len(set(it)) == len(it),
    lambda it: len(set(it)) > 1,
    lambda it: it == sorted(it),
    lambda it: len(set(map(len, it))) <= 1,
    lambda it: all(len(row) == len(it) for row in it),
    lambda it: all(number >= 0 for number in _numbers(it)),
    lambda it: all(number > 0 for number in _numbers(it)),
    lambda it: it == it.strip() and "  " not in it,
]
TWO_ARGUMENTS: list[Callable[[Any, Any], bool]] = [
    operator.le,
    operator.ne,
    operator.contains,
    lambda a, b: len(a) == len(b),
    lambda a, b: 0 <= b < len(a),
    lambda a, b: 0 <= b <= len(a),
]


def _promises(cases: list[Arguments]) -> Iterator[Callable[[Arguments], bool]]:
    """Yield the properties that every case has."""
    places = range(min(map(len, cases)))
    candidates = [_about(test, place) for place in places for test in ONE_ARGUMENT]
    candidates += [
        _about(test, *pair) for pair in permutations(places, 2) for test in TWO_ARGUMENTS
    ]
    for place in places:
        with suppress(TypeError):
            length = len(cases[0][place])
            candidates.append(_about(lambda it, length=length: len(it) == length, place))
    return (it for it in candidates if all(_holds(it, case) for case in cases))


def _about(test: Callable[..., bool], *places: int) -> Callable[[Arguments], bool]:
    return lambda case: test(*(case[place] for place in places))


def _holds(promise: Callable[[Arguments], bool], case: Arguments) -> bool:
    try:
        return promise(case)
    except (TypeError, AttributeError, ValueError):  # It does not apply to values of this type.
        return False
