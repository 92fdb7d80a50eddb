"""Making inputs that may tell a wrong answer from the model's, and making them smaller.

Unlike variations, these draw on the model answer's own code, and go beyond what the teacher's
cases have in common. So only the teacher ever sees them.
"""

import ast
import random
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from robochase._teach.authoring.case_parts import (
    CaseParts,
    Given,
    Place,
    contents_of,
    items_of,
    items_place,
    lines_of,
    scalars_in,
    with_lines,
    with_value,
)
from robochase._teach.common import values
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.edit_trials import spread
from robochase._teach.sandbox.edits.building import called_name

# New inputs are made from this many of the cases, with one change each or with a few.
BASES, AT_LIMITS, WITH_ONE_CHANGE, WITH_SEVERAL_CHANGES = 10, 120, 300, 150
MOST_CONSTANTS, MOST_OWN_VALUES, MOST_ITEMS_CHANGED = 30, 6, 4
# A number in the code may be a length, and a text may be an input, if it is no more than this.
LONGEST = 30
DIGITS = re.compile(r"[0-9]{1,9}")

Item = TypeVar("Item")


class NewInputs:
    def __init__(self, cases: Sequence[Given], model: ast.Module, task: str) -> None:
        self._parts, self._bases = CaseParts(cases), spread(list(cases), BASES)
        self._own = self._parts.values_by_place(self._bases)
        constants = _constants_in(model)
        self._limits = [it for it in constants if type(it) in (int, float)][:MOST_CONSTANTS]
        texts = [it for it in constants if isinstance(it, str) and 0 < len(it) <= LONGEST]
        self.words = texts[:MOST_CONSTANTS]
        """The texts in the model answer's code that may also be inputs."""
        self._reads_fractions = any(called_name(node) == "float" for node in ast.walk(model))
        codes = [case for case in self._bases if isinstance(case, str)]
        lines = (line for code in codes for line in lines_of(code))
        self._spare_code = _distinct([*lines, *_uses_of_methods(codes, model, task)])

    def explore(self, chance: random.Random) -> list[Given]:
        near = _distinct(it for case in self._bases for it in self._near_case(case))
        at_limits = _distinct(it for case in self._bases[:2] for it in self._at_limits(case))
        found = chance.sample(at_limits, min(len(at_limits), AT_LIMITS))
        found += chance.sample(near, min(len(near), WITH_ONE_CHANGE))
        for _ in range(WITH_SEVERAL_CHANGES if near else 0):
            case = chance.choice(near)
            for _ in range(chance.randint(1, 2)):
                case = self._changed_at_random(case, chance)
            found.append(case)
        return _distinct(found)

    def _near_case(self, case: Given) -> Iterator[Given]:
        for index in range(min(len(self._parts.of(case)), LONGEST)):
            yield from (with_value(case, index, it) for it in self._near_part(case, index))
        if not isinstance(case, tuple):
            yield from (with_lines(case, lines) for lines in self._near_lines(case))

    def _changed_at_random(self, case: Given, chance: random.Random) -> Given:
        count = len(self._parts.of(case))
        index = chance.randrange(count + 1)
        if index == count and not isinstance(case, tuple):
            return with_lines(case, chance.choice([lines_of(case), *self._near_lines(case)]))
        options = list(self._near_part(case, index % count)) if count else []
        return with_value(case, index % count, chance.choice(options)) if options else case

    def _at_limits(self, case: Given) -> Iterator[Given]:
        """A sum or a product of the numbers meets a limit if one is at it and the rest are idle."""
        parts = self._parts.of(case)[:MOST_OWN_VALUES]
        numbers = [index for index, it in enumerate(parts) if type(it.value) in (int, float)]
        for idle in (1, 0):
            plain = case
            for index in numbers:
                plain = with_value(plain, index, idle)
            for index in numbers:
                for limit in self._limits:
                    yield from (with_value(plain, index, limit + step) for step in (0, -1, 1))

    def _near_part(self, case: Given, index: int) -> Iterator[Any]:
        """The other values of the case make ties, and things that are searched for and found."""
        parts = self._parts.of(case)
        others = [it for part in parts for it in (part.value, *scalars_in(part.value))]
        return self._near(parts[index].value, parts[index].place, others[:MOST_OWN_VALUES])

    def _near(self, value: Any, place: Place, others: list[Any]) -> Iterator[Any]:
        own = self._own[place][:MOST_OWN_VALUES]
        yield from (it for it in [*own, *others] if type(it) is type(value))
        match value:
            case bool():
                yield not value
            case int() | float():
                yield from self._near_number(value, own)
            case str() if "\n" in value:
                yield from self._near_page(value)
            case str():
                yield from self._near_text(value)
            case tuple():
                for index, part in enumerate(value[:MOST_ITEMS_CHANGED]):
                    for new in self._near(part, (*place, index), others):
                        yield (*value[:index], new, *value[index + 1 :])
            case list() | set() | dict():
                near = self._near_items(items_of(value), items_place(place, value), others)
                yield from _collections_like(value, near)

    def _near_number(self, number: float, own: list[Any]) -> Iterator[float]:
        has_fractions = self._reads_fractions or any(isinstance(it, float) for it in own)
        yield from (0, 1, 2, -1, -2, number + 1, number - 1, -number, number * 2, number * 10)
        for limit in self._limits:
            yield from (limit, limit - 1, limit + 1, limit * 2)
            if has_fractions:
                yield from (round(limit + step, 6) for step in (-0.5, 0.5))
        if has_fractions and _is_plain_number(number):
            yield from (0.5, round(number + 0.25, 6), round(number + 0.126, 6))

    def _near_text(self, text: str) -> Iterator[str]:
        first, words = text[:1] or "a", text.split(" ")
        yield from (text.upper(), text.lower(), text.capitalize(), text + text[-2::-1])
        yield from (f" {text}", f"{text} ", f"{text} {words[0]}", text.replace(" ", "  ", 1))
        yield from map("".join, self._rearranged(list(text)))
        yield from map(" ".join, self._rearranged(words) if len(words) > 1 else ())
        for word in self.words:
            yield from (word, word.upper(), text + word, word + text)
        for letter in _distinct("azAZ09!" + "".join(self.words)[:LONGEST]):
            yield from (text[:-1] + letter, letter + text, first + letter + text[1:])
        yield from self._with_other_numbers(text, MOST_ITEMS_CHANGED)

    def _near_page(self, text: str) -> Iterator[str]:
        """Text of several lines mostly has a form, which changing its letters would only spoil."""
        lines = text.splitlines(keepends=True)
        yield from map("".join, self._rearranged(lines) if text.endswith("\n") else ())
        yield from map("\n".join, () if text.endswith("\n") else self._rearranged(text.split("\n")))
        yield from (text.upper(), text.lower(), text.replace("\n", "\n\n", 1))
        yield from self._with_other_numbers(text, 2)
        if word := re.search(r"[^\W\d]+", text):
            yield from (text.replace(word[0], other, 1) for other in self.words)

    def _with_other_numbers(self, text: str, count: int) -> Iterator[str]:
        found = list(DIGITS.finditer(text))
        for digits in found[:count]:
            for number in [*self._near_number(int(digits[0]), []), found[-1][0]]:
                yield f"{text[: digits.start()]}{number}{text[digits.end() :]}"

    def _near_items(self, items: list[Any], place: Place, others: list[Any]) -> Iterator[list[Any]]:
        yield from self._rearranged(items)
        yield from ([*items, new] for new in self._own[place][:MOST_OWN_VALUES])
        if items and all(type(it) in (int, float) for it in items):
            yield from (sorted(items), [-it for it in items])
        for index, item in enumerate(items[:MOST_ITEMS_CHANGED]):
            for new in self._near(item, place, others):
                yield [*items[:index], new, *items[index + 1 :]]
                if index == 0:
                    yield [new]

    def _rearranged(self, items: list[Item]) -> Iterator[list[Item]]:
        yield from ([], items[:1], items[:1] * 2, items[:1] * 3, items[1:], items[:-1])
        yield from (items[::-1], items[1:] + items[:1], items[:1] + items, items * 2)
        yield from (items + items[:1], items + items[-1:])
        for limit in self._limits:
            if isinstance(limit, int) and 1 < limit <= LONGEST:
                for length in (limit - 1, limit, limit + 1):
                    yield from ((items * LONGEST)[:length], (items * LONGEST)[-length:])

    def _near_lines(self, case: list[str] | str) -> Iterator[list[str]]:
        lines = lines_of(case)
        typed = [it for other in self._bases if isinstance(other, list) for it in other]
        spare = self._spare_code if isinstance(case, str) else _distinct(typed + self.words)
        yield from _without_some(lines)
        for index in range(len(lines))[-MOST_ITEMS_CHANGED:]:
            for new in [lines[index], *spare[:LONGEST]]:
                yield [*lines[:index], new, *lines[index:]]
        for new in spare[:LONGEST]:
            yield from ([*lines, new], [*lines[:-1], new])

    def smaller(self, case: Given) -> list[Given]:
        """Return the cases that are one step plainer than this one, with the plainest first."""
        found: list[Given] = []
        if not isinstance(case, tuple):
            found += [with_lines(case, lines) for lines in _without_some(lines_of(case))]
        for index, (place, value) in enumerate(self._parts.of(case)[:LONGEST]):
            found += [with_value(case, index, it) for it in self._smaller(value, place)]
        size = self.size_of(case)
        found = [it for it in _distinct(found) if self.size_of(it) < size]
        return sorted(found, key=self.size_of)

    def _smaller(self, value: Any, place: Place) -> Iterator[Any]:
        yield from (it for it in self._own[place][:MOST_OWN_VALUES] if type(it) is type(value))
        match value:
            case bool():
                pass
            case int() | float():
                yield from (1, 2, 3, 0, -1, value // 2, value // 10)
            case str() if "\n" in value:
                yield from map("".join, _without_some(value.splitlines(keepends=True)))
            case str():
                yield value.lower()
                yield from map(" ".join, _without_some(value.split(" ")))
                yield from map("".join, _without_some(list(value)))
            case tuple():
                for index, part in enumerate(value):
                    for new in self._smaller(part, (*place, index)):
                        yield (*value[:index], new, *value[index + 1 :])
            case list() | set() | dict():
                items = items_of(value)
                yield from _collections_like(value, _without_some(items))
                for index, item in enumerate(items[:MOST_ITEMS_CHANGED]):
                    plainer = self._smaller(item, items_place(place, value))
                    lists = ([*items[:index], it, *items[index + 1 :]] for it in plainer)
                    yield from _collections_like(value, lists)

    def size_of(self, case: Given) -> int:
        lines = 0 if isinstance(case, tuple) else len(lines_of(case))
        return 10 * lines + sum(self._size(value, place) for place, value in self._parts.of(case))

    def _size(self, value: Any, place: Place) -> int:
        """A short value of the teacher's own counts least, so that a name stays a name."""
        if isinstance(value, list | tuple | set | dict):
            return 4 + sum(self._size(it.value, it.place) for it in contents_of(place, value))
        text = values.as_source(value)
        if value in self._own[place] and "\\n" not in text:
            return 4 + len(text) // 4
        return 5 + len(text) + sum(map(str.isupper, text))


def _collections_like(example: Any, lists: Iterable[list[Any]]) -> Iterator[Any]:
    for items in lists:
        try:
            collection = type(example)(items)
        except (TypeError, ValueError):  # A set or a dictionary cannot hold just anything.
            continue
        yield collection


def _without_some(items: list[Item]) -> Iterator[list[Item]]:
    """Leave out a half, a quarter and so on. Only a short list gets down to single items."""
    length = len(items)
    while length and len(items) // length <= LONGEST:
        yield from (items[:it] + items[it + length :] for it in range(0, len(items), length))
        length //= 2


def _distinct(items: Iterable[Item]) -> list[Item]:
    return list({values.dumps(item): item for item in items}.values())


def _constants_in(model: ast.Module) -> list[Any]:
    """Text that is only shown, such as a prompt or an error's message, decides nothing."""
    shown = {
        part
        for node in ast.walk(model)
        if isinstance(node, ast.JoinedStr | ast.Raise) or called_name(node) in ("print", "input")
        for part in ast.walk(node)
        if isinstance(part, ast.Constant) and isinstance(part.value, str)
    }
    negative = [
        -node.operand.value
        for node in ast.walk(model)
        if isinstance(node, ast.UnaryOp)
        and isinstance(node.op, ast.USub)
        and isinstance(node.operand, ast.Constant)
        and isinstance(node.operand.value, int | float)
    ]
    found = [*(it.value for it in literals_in(model) if it not in shown), *negative]
    return _distinct(it for it in found if isinstance(it, str) or _is_plain_number(it))


def _is_plain_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 10**9


def _uses_of_methods(codes: list[str], model: ast.Module, task: str) -> Iterator[str]:
    """Yield lines that use the methods which the task names, since no case may use them yet."""
    named = set(re.findall(r"\w+", task))
    for owner in (it for it in model.body if isinstance(it, ast.ClassDef)):
        made = re.findall(rf"^(\w+) = {owner.name}\(", "\n".join(codes), re.MULTILINE)
        methods = [it for it in owner.body if isinstance(it, ast.FunctionDef) and it.name in named]
        for variable in _distinct(made)[:2]:
            for method in methods:
                yield from _uses_of(variable, method)


def _uses_of(variable: str, method: ast.FunctionDef) -> Iterator[str]:
    if method.name in ("__str__", "__len__", "__repr__"):
        yield f"{method.name.strip('_')}({variable})"
    elif "property" in map(ast.unparse, method.decorator_list):
        yield f"{variable}.{method.name}"
    elif not method.name.startswith("_"):
        count = len(method.args.args) - len(method.args.defaults) - 1
        for argument in ("1", "'a'"):
            yield f"{variable}.{method.name}({', '.join([argument] * count)})"
