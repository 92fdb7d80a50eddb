"""What edits are built from."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import Any

from robochase._teach.runner.steps import Patch, Unit

Options = Iterator[tuple[str, Any]]
"""Kinds of edit, each with what it puts in."""
Changes = Iterator[tuple[str, int, list[Patch]]]
"""Kinds of edit, each with its line and all that it alters."""

# Where a part of an edit is new, it has this line, and is not edited again.
NEW: dict[str, Any] = {"lineno": 0, "col_offset": 0}


class Scope:
    """The names and values that an edit of one function may draw on."""

    def __init__(self, unit: Unit, names: Mapping[str, Any]) -> None:
        self.nodes = nodes = list(ast.walk(unit.tree))
        self.parameters = [node.arg for node in nodes if isinstance(node, ast.arg)]
        stored = [
            it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)
        ]
        self.variables = list(dict.fromkeys(self.parameters + stored))
        self.numbers = [n for n, it in names.items() if type(it) is int and n.isupper()][:12]
        self.known = [*self.variables, *names, *dir(builtins)]
        remarks = {node.value for node in nodes if isinstance(node, ast.Expr)}
        self.literals = [it for it in nodes if isinstance(it, ast.Constant) and it not in remarks]
        alike = defaultdict[str, list[ast.AST]](list)
        for node in (node for node in nodes if isinstance(node, ast.Call | ast.BinOp)):
            alike[ast.dump(node)].append(node)
        self.twins = {twins[0]: twins for twins in alike.values() if twins[1:]}
        """Expressions that are written more than once, which one edit changes together."""


@cache
def _template(text: str) -> ast.AST:
    tree = ast.parse(text.removesuffix(";")).body[0]
    return tree.value if isinstance(tree, ast.Expr) and not text.endswith(";") else tree


def code(template: str, *parts: Any) -> Any:
    """`template` with the `parts` for A, B and C. With a ; after it, an expression is a line."""

    def copy(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(copy, node))
        if isinstance(node, ast.Name) and node.id in "ABC":
            part = parts["ABC".index(node.id)]
            name = part if isinstance(part, str) else getattr(part, "id", None)
            return ast.Name(name, node.ctx, **NEW) if name else part
        if isinstance(node, ast.AST) and node._fields:
            fields = {field: copy(value) for field, value in ast.iter_fields(node)}
            return type(node)(**fields, **(NEW if node._attributes else {}))
        return node

    return copy(_template(template))


def changed(node: ast.AST, **fields: Any) -> Any:
    return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)


def reorderings(items: list[Any]) -> Iterator[list[Any]]:
    for one, other in combinations(range(len(items) if len(items) <= 4 else 0), 2):
        order = list(items)
        order[one], order[other] = order[other], order[one]
        yield order
