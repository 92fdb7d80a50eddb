"""Taking a case of any kind apart into values and lines, and putting it together again.

The values of a call are its arguments. Those of some code are its literals, and those of typed
lines are the lines themselves, as numbers where they are written as numbers.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from robochase._teach.common import values
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.statement import names_needed_by

Given = tuple[Any, ...] | list[str] | str
"""A case, as the teacher writes it."""
Place = tuple[object, ...]
"""Where a value stands in a case. All the items of one list have the same place."""

NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?")
MAY_BE_A_LITERAL = ast.Constant | ast.UnaryOp | ast.List | ast.Tuple | ast.Set | ast.Dict
# Arithmetic on a float leaves digits beyond these, which nobody would write.
DECIMALS = 10


class Part(NamedTuple):
    place: Place
    value: Any


class Literal(NamedTuple):
    place: Place
    source: str
    start: int
    end: int
    """These count the bytes of its statement, as Python's columns do."""


class CaseParts:
    def __init__(self, cases: Sequence[Given]) -> None:
        """`cases` are the teacher's own, which new ones should be like."""
        self._has_fixed_lines = len({len(it) for it in cases if isinstance(it, list)}) == 1
        self._names = {name for it in cases if isinstance(it, str) for name in names_needed_by(it)}

    def of(self, case: Given) -> list[Part]:
        if isinstance(case, tuple):
            return [Part((index,), value) for index, value in enumerate(case)]
        if isinstance(case, list):
            return [self._typed(index, line) for index, line in enumerate(case)]
        literals = (literal for line in lines_of(case) for literal in _literals_in(line))
        return [Part(it.place, _value_of(it.source)) for it in literals]

    def _typed(self, index: int, line: str) -> Part:
        """If the cases differ in length, a line's position does not tell what it is for."""
        number = NUMBER.fullmatch(line)
        value = line if not number else float(line) if number[1] else int(line)
        role = "number" if number else "text"
        return Part((f"typed {index if self._has_fixed_lines else role}",), value)

    def values_by_place(self, cases: Sequence[Given]) -> defaultdict[Place, list[Any]]:
        """Gather the values of the cases, and all that those hold."""
        found = defaultdict[Place, list[Any]](list)

        def note(parts: list[Part]) -> None:
            for part in parts:
                found[part.place].append(part.value)
                note(contents_of(*part))

        for case in cases:
            note(self.of(case))
        return found

    def is_usable(self, case: Given) -> bool:
        """Code must use something of the student's, and nothing that a student may lack."""
        if isinstance(case, str):
            names = names_needed_by(case)
            return bool(names) and names <= self._names
        return isinstance(case, tuple) or all(map(str.isprintable, case))


def items_of(collection: Any) -> list[Any]:
    if isinstance(collection, set):
        return sorted(collection, key=values.dumps)  # Its own order differs from run to run.
    return list(collection.items() if isinstance(collection, dict) else collection)


def items_place(place: Place, collection: object) -> Place:
    """Each kind of collection has its own, since a list's item may not suit a set or a dict."""
    return (*place, f"item of a {type(collection).__name__}")


def contents_of(place: Place, value: Any) -> list[Part]:
    if isinstance(value, tuple):
        return [Part((*place, index), part) for index, part in enumerate(value)]
    if isinstance(value, list | set | dict):
        return [Part(items_place(place, value), item) for item in items_of(value)]
    return []


def scalars_in(value: Any) -> list[Any]:
    if isinstance(value, list | tuple | set | dict):
        return [scalar for item in items_of(value) for scalar in scalars_in(item)]
    return [value]


def with_value(case: Given, index: int, value: Any) -> Given:
    """Return the case with another value for its part of this number."""
    if isinstance(case, tuple):
        return (*case[:index], value, *case[index + 1 :])
    if isinstance(value, float):
        value = round(value, DECIMALS)
    lines = lines_of(case)
    if isinstance(case, list):
        lines[index] = str(value)
        return lines
    literals = [(number, it) for number, line in enumerate(lines) for it in _literals_in(line)]
    number, literal = literals[index]
    line = lines[number].encode()
    # The brackets keep a negative number whole. `lines_of` drops them where they are not needed.
    new = f"({values.as_source(value)})".encode()
    lines[number] = (line[: literal.start] + new + line[literal.end :]).decode()
    return "\n".join(statement for line in lines for statement in _statements_of(line))


def lines_of(case: list[str] | str) -> list[str]:
    """A line of code is a whole statement, with any block that belongs to it."""
    return list(_statements_of(case) if isinstance(case, str) else case)


def with_lines(case: list[str] | str, lines: list[str]) -> Given:
    return "\n".join(lines) if isinstance(case, str) else lines


@lru_cache(maxsize=4096)
def _statements_of(code: str) -> tuple[str, ...]:
    return tuple(map(ast.unparse, ast.parse(code).body))


@lru_cache(maxsize=4096)
def _value_of(source: str) -> Any:
    return ast.literal_eval(source)


@lru_cache(maxsize=4096)
def _literals_in(statement: str) -> tuple[Literal, ...]:
    lines = statement.encode().split(b"\n")

    def offset(line: int | None, column: int | None) -> int:
        assert line is not None
        assert column is not None
        return sum(len(it) + 1 for it in lines[: line - 1]) + column

    return tuple(
        Literal(
            (role,),
            ast.unparse(node),
            offset(node.lineno, node.col_offset),
            offset(node.end_lineno, node.end_col_offset),
        )
        for role, node in _literal_nodes(ast.parse(statement), "")
    )


def _literal_nodes(node: ast.AST, role: str) -> Iterator[tuple[str, ast.expr]]:
    """Yield each whole literal, with a name for its role, such as being an argument of `Jar`."""
    if isinstance(node, ast.JoinedStr | ast.pattern):  # Brackets cannot go round a part of these.
        return
    if isinstance(node, MAY_BE_A_LITERAL) and not isinstance(getattr(node, "ctx", 0), ast.Store):
        with suppress(ValueError, TypeError):
            if ast.literal_eval(node) not in (None, ...):
                yield role, node
            return
    for index, child in enumerate(ast.iter_child_nodes(node)):
        yield from _literal_nodes(child, f"{called_name(node) or type(node).__name__} {index}")
