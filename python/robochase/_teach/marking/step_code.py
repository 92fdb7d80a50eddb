"""Reading a step's program as code: what it contains, and whether it has a known shape."""

import ast
import copy
import hashlib

from robochase._language import tr
from robochase._teach.common.step_words import COMMANDS, WAYS
from robochase._teach.sandbox.statement import does_nothing, parameter_names, stored_names


def shape(tree: ast.Module) -> str:
    """Hash the code, apart from its layout, its comments and the names of its variables."""
    plain = _Plain([*parameter_names(tree), *stored_names(tree)]).visit(copy.deepcopy(tree))
    return hashlib.sha256(ast.unparse(plain).encode()).hexdigest()[:16]


class _Plain(ast.NodeTransformer):
    def __init__(self, variables: list[str]) -> None:
        self._names = {name: f"v{n}" for n, name in enumerate(dict.fromkeys(variables))}

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return ast.Name(self._names.get(node.id, node.id))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(self._names[node.arg])

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        match node.value:
            case ast.Call(ast.Name("move"), [ast.Constant(str(way))]) if way in WAYS:
                return ast.Expr(ast.Call(ast.Name(way), [], []))
        return None if does_nothing(node) else self.generic_visit(node)


def functions_in(tree: ast.Module) -> set[str]:
    """Return the names that stand for a command, or for a function of the pupil's own."""
    own = (node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return {*COMMANDS, *own} - {*stored_names(tree), *parameter_names(tree)}


def unasked_question(tree: ast.Module) -> ast.Name | None:
    """Find a function that is named in a condition but not called, as in `while playing:`."""
    functions = functions_in(tree)
    for node in ast.walk(tree):
        match node:
            case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test):
                conditions = [test]
            case ast.Compare(test, _, [ast.Constant()]):
                conditions = [test]
            case ast.BoolOp(_, parts):
                conditions = parts
            case _:
                conditions = []
        for condition in conditions:
            if isinstance(condition, ast.Name) and condition.id in functions:
                return condition
    return None


def missing_brackets_advice(function: ast.Name) -> str:
    return tr(
        "Line {line} names {name}, but only brackets make it run: {name}().",
        line=function.lineno,
        name=function.id,
    )
