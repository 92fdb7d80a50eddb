"""Edits that are made only to a model answer, to see whether its cases notice.

A model answer often calls `max` or `sum` where a student writes a loop. These are the slips of
such a loop, which no edit that mends code would make.
"""

import ast
from collections.abc import Iterator

from robochase._teach.sandbox.edits import Edit
from robochase._teach.sandbox.edits.building import Option, called_name, changed, code
from robochase._teach.sandbox.statement import Statement

MAX_CHOICES = 12


def slips_of(statements: list[Statement], spared: list[str]) -> Iterator[Edit]:
    for statement in (it for it in statements if it.defines.isdisjoint(spared)):
        for parent in ast.walk(statement.tree):
            for field, value in ast.iter_fields(parent):
                for node in value if isinstance(value, list) else [value]:
                    for kind, slip in _slips(node, field):
                        new = slip
                        if isinstance(value, list):
                            new = [slip if it is node else it for it in value]
                        yield Edit(kind, [node.lineno], statement, [(parent, field, new)])


def _slips(node: object, field: str) -> Iterator[Option]:
    match node:
        case ast.Call(ast.Name("min" | "max" | "sum"), [ast.Name() as items]):
            if called_name(node) != "sum":
                yield from (("one-end", code(it, items)) for it in ("A[0]", "A[-1]"))
            if called_name(node) == "max":
                yield "first-value", changed(node, args=[code("[0, *A]", items)])
            yield "skips-an-end", changed(node, args=[code("A[:-1] or A", items)])
        case ast.Name() if field == "iter":
            yield from (("skips-an-end", code(it, node)) for it in ("A[1:]", "A[:-1]"))
        case ast.Compare(_, [ast.In() | ast.NotIn()], [choices]):
            for fewer in _without_one(choices):
                yield "missing-choice", changed(node, comparators=[fewer])


def _without_one(choices: ast.expr) -> Iterator[ast.expr]:
    match choices:
        case ast.Constant(str(text)) if 1 < len(text) <= MAX_CHOICES:
            yield from (changed(choices, value=text.replace(it, "")) for it in dict.fromkeys(text))
        case ast.List(items) | ast.Tuple(items) | ast.Set(items) if 1 < len(items) <= MAX_CHOICES:
            for item in items:
                yield changed(choices, elts=[it for it in items if it is not item])
