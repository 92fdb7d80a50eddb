"""A hash of code that ignores its own names, its comments, docstrings, type hints and layout."""

import ast
import hashlib
from collections import ChainMap
from collections.abc import Iterator
from typing import NamedTuple

from robochase._teach.sandbox.statement import does_nothing, parameter_names, stored_names

NAME_FIELDS = {"id", "arg", "name", "asname", "names"}
IGNORED_FIELDS = {"annotation", "returns", "type_comment", "kind", "ctx"}


class Form(NamedTuple):
    digest: bytes
    size: int
    """How many statements and expressions it has."""


def normal_form(trees: list[ast.AST]) -> Form:
    """It keeps its own stack, since a student's code may be nested deeper than Python recurses."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    attributes = _own_attributes(nodes)
    # Own names are numbered as they come. A scope tells one function's x from another's.
    numbers: dict[object, int] = {}
    digest, size = hashlib.sha256(), 0
    file_scope: dict[str, object] = {name: name for name in _bound_names(nodes)}
    stack: list[tuple[str, object, ChainMap[str, object]]] = [("", trees, ChainMap(file_scope))]
    while stack:
        field, value, scope = stack.pop()
        if isinstance(value, ast.AST):
            word = type(value).__name__
            size += isinstance(value, ast.stmt | ast.expr)
            if isinstance(value, ast.FunctionDef):
                local_names = [*parameter_names(value), *stored_names(value)]
                scope = scope.new_child({name: (value, name) for name in local_names})
            fields = [it for it in ast.iter_fields(value) if it[0] not in IGNORED_FIELDS]
            stack += [(name, child, scope) for name, child in reversed(fields)]
        elif isinstance(value, list):
            items = [it for it in value if not (isinstance(it, ast.stmt) and does_nothing(it))]
            word = f"[{len(items)}]"
            stack += [(field, item, scope) for item in reversed(items)]
        elif field in NAME_FIELDS and value in scope:
            word = f"#{numbers.setdefault(scope[str(value)], len(numbers))}"
        elif field == "attr" and value in attributes:
            word = f"#{numbers.setdefault(value, len(numbers))}"
        else:
            # Python refuses to write a huge integer in decimal.
            word = hex(value) if type(value) is int else ascii(value)
        digest.update(f"{word} ".encode())
    return Form(digest.digest(), size)


def _bound_names(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.alias(asname=str(name)):
                yield name
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.ExceptHandler(name=str(name)):
                yield name


def _own_attributes(nodes: list[ast.AST]) -> set[str]:
    names = set()
    for node in nodes:
        match node:
            case ast.Attribute(_, name, ast.Store()):
                names.add(name)
            case ast.ClassDef(body=body):
                names.update(it.name for it in body if isinstance(it, ast.FunctionDef))
    return names
