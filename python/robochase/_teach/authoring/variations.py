"""Making further cases by varying the visible ones.

An edit that passes a teacher's few cases may fit only those, and advice that rests on it would be
false. These cases refute such edits. They keep whatever all the visible cases have in common, such
as a list being sorted, since the task may promise that.
"""

import random
from collections.abc import Sequence
from typing import Any

from robochase._teach.authoring.case_parts import (
    CaseParts,
    Given,
    Place,
    items_of,
    items_place,
    lines_of,
    with_lines,
    with_value,
)
from robochase._teach.authoring.promises import Promises
from robochase._teach.common import values

# An exercise with this many cases of its own gets no variations.
ENOUGH_CASES = 120
TRIES_FOR_EACH = 10
# This share of the changes to code or to typed lines drop, repeat or move a whole line.
WHOLE_LINES = 0.25


def vary_cases(visible: Sequence[str], chance: random.Random) -> list[str]:
    if not 0 < len(visible) < ENOUGH_CASES:
        return []
    cases = [values.loads(text) for text in visible]
    parts, promises = CaseParts(cases), Promises(cases)
    varier = _Varier(cases, parts, chance)
    wanted, made, tried = ENOUGH_CASES - len(cases), list[str](), set(visible)
    for _ in range(wanted * TRIES_FOR_EACH):
        case = chance.choice(cases)
        for _ in range(chance.randint(1, 4)):
            case = varier.vary_case(case)
        if (text := values.dumps(case)) not in tried:
            tried.add(text)
            if not any(promises.broken_by(case)) and parts.is_usable(case):
                made.append(text)
        if len(made) == wanted:
            break
    return sorted(made, key=len)


class _Varier:
    def __init__(self, cases: list[Given], parts: CaseParts, chance: random.Random) -> None:
        self._parts, self._chance = parts, chance
        self._seen = parts.values_by_place(cases)

    def vary_case(self, case: Given) -> Given:
        if case and not isinstance(case, tuple) and self._chance.random() < WHOLE_LINES:
            # The last line stays, since it gives the answer or ends the dialogue.
            *lines, last = lines_of(case)
            return with_lines(case, [*self._rearranged(lines, lines), last])
        if not (parts := self._parts.of(case)):
            return case
        index = self._chance.randrange(len(parts))
        return with_value(case, index, self.vary(parts[index].value, parts[index].place))

    def vary(self, value: Any, place: Place) -> Any:
        chance = self._chance
        if chance.random() < 0.15:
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
                return type(value)(self._items(items_of(value), items_place(place, value)))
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
