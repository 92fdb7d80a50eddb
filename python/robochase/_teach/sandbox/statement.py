"""A piece of a student's code that can be compiled, with its ticks counted, and edited."""

import __future__

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

Patch = tuple[Any, str, Any]
"""An object, one of its attributes, and another value for that."""
Counted = ast.While | ast.For | ast.FunctionDef | ast.comprehension

# The name under which compiled code finds `TickCounter.tick`.
TICK = "__tick__"
# Running such code with an edit in it, or on cases that nobody chose, could do harm.
OUTSIDE_WORLD = {"open", "os", "shutil", "subprocess", "Path", "pathlib"}


@contextmanager
def patched(patches: Iterable[Patch]) -> Iterator[None]:
    before = []
    for owner, attribute, value in patches:
        # `getattr` would bind a class's method, which could then not be put back as it was.
        before.append((owner, attribute, vars(owner)[attribute]))
        setattr(owner, attribute, value)
    try:
        yield
    finally:
        for owner, attribute, value in reversed(before):
            setattr(owner, attribute, value)


class Statement:
    """A statement at the left edge of a file, or else the whole program of a step."""

    def __init__(self, tree: ast.stmt | ast.Module, filename: str) -> None:
        self.tree, self.filename = tree, filename
        nodes = list(ast.walk(tree))
        self.size = len(nodes)
        self.reads = {node.id for node in nodes if isinstance(node, ast.Name)}
        self.defines = _defined_by(tree, nodes)
        lines = [node for node in nodes if isinstance(node, ast.stmt)]
        self.first_line = min((line.lineno for line in lines), default=0)
        self.last_line = max((line.end_lineno or 0 for line in lines), default=0)
        self._ticks = [(node, _tick_in(node)) for node in nodes if isinstance(node, Counted)]

    @property
    def function_name(self) -> str:
        return self.tree.name if isinstance(self.tree, ast.FunctionDef) else ""

    def compile(self) -> CodeType:
        """Compile the tree as it now is, with a tick in each loop and function."""
        module = self.tree if isinstance(self.tree, ast.Module) else ast.Module([self.tree], [])
        with patched(_with_tick(node, tick) for node, tick in self._ticks):
            # Compiled one by one, statements would forget a `from __future__` before them.
            flags = __future__.annotations.compiler_flag
            code: CodeType = compile(module, self.filename, "exec", flags)
        return code


def _defined_by(tree: ast.AST, nodes: list[ast.AST]) -> set[str]:
    if isinstance(tree, ast.FunctionDef | ast.ClassDef):
        return {tree.name}
    imported = (it.asname or it.name.partition(".")[0] for it in nodes if isinstance(it, ast.alias))
    return {*imported, *stored_names(tree)}


def stored_names(tree: ast.AST) -> list[str]:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def parameter_names(tree: ast.AST) -> list[str]:
    return [node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)]


def _tick_in(node: Counted) -> ast.Expr:
    lines = (node.lineno, node.end_lineno) if isinstance(node, ast.While | ast.For) else (0, 0)
    tick = ast.Expr(ast.Call(ast.Name(TICK, ast.Load()), list(map(ast.Constant, lines)), []))
    place = node.target if isinstance(node, ast.comprehension) else node
    return ast.fix_missing_locations(ast.copy_location(tick, place))


def _with_tick(node: Counted, tick: ast.Expr) -> Patch:
    if isinstance(node, ast.comprehension):
        return node, "ifs", [tick.value, *node.ifs]
    docstring = node.body[:1] if does_nothing(node.body[0]) else []
    return node, "body", [*docstring, tick, *node.body[len(docstring) :]]


def does_nothing(statement: ast.stmt) -> bool:
    """Return True for a docstring, `...` or `pass`."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
