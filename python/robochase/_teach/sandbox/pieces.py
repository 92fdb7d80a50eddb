"""The statements of a student's file, found without running it, even where it has faults."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from robochase._teach.common.syntax import MAX_SOURCE
from robochase._teach.sandbox.runner.reading import DEFINITION, read
from robochase._teach.sandbox.statement import Statement

BEFORE_A_DEFINITION = re.compile(r"^(?=def |class )", re.MULTILINE)


class Piece(NamedTuple):
    """A statement at the left edge of a file, or a whole section."""

    first_line: int
    last_line: int
    tree: ast.AST | None
    """None if Python cannot read it."""
    defines: frozenset[str]
    reads: frozenset[str] = frozenset()

    @property
    def lines(self) -> range:
        return range(self.first_line, self.last_line + 1)


def statements_in(text: str) -> Iterator[Piece]:
    """A long file is read a definition at a time, since a huge one could overflow the stack."""
    offset = 0
    for part in [text] if len(text) <= MAX_SOURCE else BEFORE_A_DEFINITION.split(text):
        trees, unreadable = read(part) if len(part) <= MAX_SOURCE else ([], [])
        for tree in trees:
            statement = Statement(tree, "")
            first = min(it.lineno for it in [tree, *getattr(tree, "decorator_list", [])])
            names = frozenset(statement.defines), frozenset(statement.global_reads)
            yield Piece(offset + first, offset + statement.last_line, tree, *names)
        for _, failure in unreadable:
            first = offset + failure.source_line
            last = first + failure.source.rstrip().count("\n")
            definition = DEFINITION.match(failure.source)
            yield Piece(first, last, None, frozenset(definition.groups() if definition else ()))
        offset += part.count("\n")
