"""Finding out whether a model answer depends on the order of a set's items.

That order differs from one run of Python to the next, and a right answer may choose another. So
the model answer is run again with sets that give their items backwards.
"""

import ast
import copy
import functools
import inspect
from collections.abc import Iterator
from typing import Any

from robochase._teach.authoring.model_text import is_ours
from robochase._teach.lessons.sections import Section
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Definition, Statement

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


class Reversal:
    """Makes a model answer anew, with sets that run backwards."""

    def __init__(self) -> None:
        self.has_met_a_set = False
        """If it has not, any other answer is due only to the remaking."""

    def _backwards(self, value: Any) -> Any:
        if type(value) is not set:
            return value
        self.has_met_a_set = True
        return BackwardsSet(value)

    def of_module(self, module: StudentModule, name: str) -> StudentModule:
        """Return a module in which `name`, and all that it uses, is the same but for its sets."""
        names = {key: self._backwards(value) for key, value in module.names.items()}
        other = StudentModule(names | {BACKWARDS: self._backwards}, module.counter)
        other.filenames, behind = module.filenames, module.statements_behind(name)
        for statement in module.statements:
            if statement in behind and isinstance(statement.tree, Definition):
                tree = copy.deepcopy(statement.tree)
                tree.decorator_list = [it for it in tree.decorator_list if not is_ours(it)]
                _Reversing().visit(tree)
                other.statements.append(Statement(tree, statement.filename))
        other.define_again()
        if inspect.isfunction(function := other.names[name]):

            @functools.wraps(function)
            def with_arguments_backwards(*arguments: Any, **keywords: Any) -> Any:
                return function(*map(self._backwards, arguments), **keywords)

            other.names[name] = with_arguments_backwards
        return other

    def of_program(self, section: Section) -> Section:
        return Section(ast.unparse(_Reversing().visit(ast.parse(section.text))))


class _Reversing(ast.NodeTransformer):
    """Wraps each expression that may make a new set."""

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if isinstance(node, ast.Set | ast.SetComp | ast.BinOp) or called_name(node) in MAKE_A_SET:
            assert isinstance(node, ast.expr)
            wrapped = ast.Call(ast.Name(BACKWARDS, ast.Load()), [node], [])
            return ast.fix_missing_locations(ast.copy_location(wrapped, node))
        return node
