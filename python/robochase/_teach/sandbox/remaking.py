"""Finding the statements that must run again for some names to have their values elsewhere."""

import ast
import builtins
from collections.abc import Iterable

from robochase._teach.sandbox.statement import Definition, Statement, global_reads_of, stored_names


def statements_making(statements: list[Statement], names: Iterable[str]) -> set[Statement]:
    """Return all that must run to make these names anew, such as the lines that fill a list."""
    changes = {statement: changed_by(statement.tree) for statement in statements}
    found, waiting, seen = set[Statement](), set(names), set[str]()
    while waiting - seen:
        name = min(waiting - seen)
        seen.add(name)
        for statement in reversed(statements):
            if name in statement.defines or name in changes[statement]:
                found.add(statement)
                waiting |= statement.global_reads
            if name in statement.defines and not _builds_on(name, statement.tree):
                break
        else:
            if name not in vars(builtins):
                found |= {it for it in statements if "*" in it.defines}
    return found


def _builds_on(name: str, tree: ast.AST) -> bool:
    """Return whether a statement that sets the name may need the value that it had before."""
    match tree:
        case ast.Assign(value=value) | ast.AnnAssign(value=value):
            return value is not None and name in global_reads_of(value)
        case ast.For(target):
            return name not in stored_names(target)
    return not isinstance(tree, Definition | ast.Import | ast.ImportFrom)


def changed_by(tree: ast.AST) -> set[str]:
    """Name the values that a statement may change in place, as `items.append(1)` does."""
    changed: list[ast.expr] = []
    for node in [] if isinstance(tree, Definition) else ast.walk(tree):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                changed.append(owner)
            case ast.Subscript(owner, _, ast.Store() | ast.Del()):
                changed.append(owner)
            case ast.Attribute(owner, _, ast.Store() | ast.Del()):
                changed.append(owner)
    names = set[str]()
    for owner in changed:
        while isinstance(owner, ast.Subscript | ast.Attribute):
            owner = owner.value
        if isinstance(owner, ast.Name):
            names.add(owner.id)
    return names
