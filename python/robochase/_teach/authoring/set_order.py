"""Finding out whether a model answer depends on the order of a set's items.

That order differs from one run of Python to the next, and a right answer may choose another. So
the model answer is run again with sets that give their items backwards.
"""

import ast
import copy
from collections.abc import Iterator
from typing import Any

from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Statement

BACKWARDS = "__backwards__"
MAKE_A_SET = {"set", "union", "intersection", "difference", "symmetric_difference", "copy"}


class BackwardsSet(set[Any]):
    def __init__(self, items: set[Any]) -> None:
        super().__init__(items)
        self._usual_order = {item: place for place, item in enumerate(items)}

    def __iter__(self) -> Iterator[Any]:
        # A copy of a set may hold its items in another order, which must not undo the reversal.
        items = sorted(super().__iter__(), key=lambda item: self._usual_order.get(item, -1))
        return iter(items[::-1])

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"

    def pop(self) -> Any:
        if not self:
            return super().pop()
        item = next(iter(self))
        self.remove(item)
        return item


def _backwards(value: Any) -> Any:
    return BackwardsSet(value) if type(value) is set else value


class _Reversing(ast.NodeTransformer):
    """Wraps each expression that may make a new set."""

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if isinstance(node, ast.Set | ast.SetComp | ast.BinOp) or called_name(node) in MAKE_A_SET:
            assert isinstance(node, ast.expr)
            wrapped = ast.Call(ast.Name(BACKWARDS, ast.Load()), [node], [])
            return ast.fix_missing_locations(ast.copy_location(wrapped, node))
        return node


def with_sets_backwards(module: StudentModule, name: str) -> StudentModule:
    """Return a module whose function `name` is the same but for the order of its sets."""
    other = StudentModule({key: _backwards(value) for key, value in module.names.items()})
    other.names[BACKWARDS], other.filenames = _backwards, module.filenames
    for statement in module.statements_behind(name):
        if isinstance(statement.tree, ast.FunctionDef):
            tree = copy.deepcopy(statement.tree)
            tree.decorator_list = [it for it in tree.decorator_list if not _is_ours(it)]
            _Reversing().visit(tree)
            other.statements.append(Statement(tree, statement.filename))
    other.define_again()
    function = other.names[name]
    other.names[name] = lambda *arguments: function(*map(_backwards, arguments))
    return other


def _is_ours(decorator: ast.expr) -> bool:
    return called_name(decorator) in ("exercise", "mistake", "with_hooks")
