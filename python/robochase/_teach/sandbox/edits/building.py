"""What edits are built from."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

from robochase._teach.common.step_words import WAYS
from robochase._teach.common.syntax import literals_in
from robochase._teach.sandbox.statement import Patch, parameter_names, stored_names

Option = tuple[str, Any]
"""A kind of edit, and the expression or the lines that it puts in."""

# A node that an edit has made stands on this line, and is not edited again.
NEW: dict[str, Any] = {"lineno": 0, "col_offset": 0}
MAX_CONSTANTS, MAX_REORDERED = 12, 4


class Change(NamedTuple):
    kind: str
    line: int
    """The line that the student is told to look at."""
    patches: list[Patch]
    others: Sequence[ast.stmt | ast.expr] = ()
    """Any further places that it changes, whose lines the student is told too."""
    is_makeshift: bool = False
    """It adds a term, which can make up for a slip in another line. So it is tried late."""


class Scope:
    """The names and values that an edit of one function, method, class or program may draw on."""

    def __init__(
        self,
        tree: ast.AST,
        names: Mapping[str, Any],
        given: Sequence[str],
        owner: ast.ClassDef | None = None,
    ) -> None:
        """`owner` is the class of a method."""
        self.tree = tree
        self.is_step = isinstance(tree, ast.Module) and not is_program(tree, names)
        self.attributes = attributes_of(owner) if owner else []
        """The names that a method's class gives a value to, after `self.`"""
        if isinstance(tree, ast.ClassDef):  # Each of its methods has a scope of its own.
            own = changed(tree, body=[it for it in tree.body if it not in methods_of(tree)])
            self.nodes = nodes = [tree, *list(ast.walk(own))[1:]]
            tree = own
        else:
            self.nodes = nodes = list(ast.walk(tree))
        self.parameters = [it for it in (*given, *parameter_names(tree)) if it != "self"]
        self.variables = list(dict.fromkeys(self.parameters + stored_names(tree)))
        constants = [name for name, it in names.items() if type(it) is int and name.isupper()]
        self.constants = constants[:MAX_CONSTANTS]
        functions = [node.name for node in nodes if isinstance(node, ast.FunctionDef)]
        self.known = ["self", *self.variables, *functions, *names, *dir(builtins)]
        self.literals = literals_in(tree)
        alike = defaultdict[str, list[ast.expr]](list)
        for node in nodes:
            if isinstance(node, ast.Call | ast.BinOp):
                alike[ast.dump(node)].append(node)
        self.twins: dict[ast.AST, list[ast.expr]] = {
            twins[0]: twins for twins in alike.values() if len(twins) > 1
        }
        """Expressions that are written more than once, which one edit may change together."""

    def sites(self) -> Iterator["Site"]:
        for parent in self.nodes:
            for field, value in ast.iter_fields(parent):
                children = value if isinstance(value, list) else [value]
                for index, child in enumerate(children):
                    yield Site(self, child, parent, field, children[:index], children[index + 1 :])


def is_program(tree: ast.AST, names: Mapping[str, Any]) -> bool:
    """A step is a whole program too, but it has the commands that move the player."""
    return isinstance(tree, ast.Module) and not all(way in names for way in WAYS)


@dataclass
class Site:
    """A node, and where it stands: in a `field` of its `parent`, perhaps among others."""

    scope: Scope
    node: Any
    parent: ast.AST
    field: str
    before: list[Any]
    after: list[Any]

    def block_of(self, *lines: ast.stmt) -> Patch:
        """Put these lines in place of the whole block that the node is in."""
        return self.parent, self.field, list(lines)


@cache
def _template(text: str) -> ast.AST:
    tree = ast.parse(text).body[0]
    return tree.value if isinstance(tree, ast.Expr) else tree


def code(template: str, *parts: Any) -> Any:
    """Parse `template`, and put the `parts`, which are nodes or names, for A, B and C."""

    def copy(node: Any) -> Any:
        if isinstance(node, list):
            return list(map(copy, node))
        if isinstance(node, ast.Name) and node.id in ("A", "B", "C"):
            part = parts["ABC".index(node.id)]
            name = part if isinstance(part, str) else getattr(part, "id", None)
            return ast.Name(name, node.ctx, **NEW) if name else part
        if isinstance(node, ast.AST) and (node._fields or node._attributes):
            fields = {field: copy(value) for field, value in ast.iter_fields(node)}
            return type(node)(**fields, **(NEW if node._attributes else {}))
        return node

    return copy(_template(template))


def as_line(expression: ast.expr) -> ast.Expr:
    return ast.Expr(expression, **NEW)


def changed(node: ast.AST, **fields: Any) -> Any:
    """Return a copy of the node with some of its fields changed."""
    return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)


def reorderings(items: list[Any]) -> Iterator[list[Any]]:
    """Yield each way to swap two of a few items."""
    if len(items) > MAX_REORDERED:
        return
    for one, other in combinations(range(len(items)), 2):
        order = list(items)
        order[one], order[other] = order[other], order[one]
        yield order


def names_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(it.id for it in ast.walk(node) if isinstance(it, ast.Name)))


def called_name(node: ast.AST) -> str:
    """Return the name of the function or method that a node calls, if it is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""


def calls_in(tree: ast.AST, *names: str) -> list[ast.Call]:
    """Return the calls of these functions or methods, from the top of the code."""
    calls = (it for it in ast.walk(tree) if isinstance(it, ast.Call) and called_name(it) in names)
    return sorted(calls, key=lambda call: (call.lineno, call.col_offset))


def methods_of(owner: ast.ClassDef) -> list[ast.FunctionDef]:
    return [it for it in owner.body if isinstance(it, ast.FunctionDef)]


def own_attribute(node: ast.AST) -> str:
    """Return "size" for `self.size`, and an empty text for any other kind of node."""
    match node:
        case ast.Attribute(ast.Name("self"), name):
            return name
    return ""


def attributes_of(tree: ast.AST) -> list[str]:
    """Return the attributes of `self` that the code gives a value to."""
    stored = (it for it in ast.walk(tree) if isinstance(getattr(it, "ctx", None), ast.Store))
    return list(dict.fromkeys(filter(None, map(own_attribute, stored))))
