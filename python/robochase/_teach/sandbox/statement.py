"""A piece of a student's code that can be compiled, with its ticks counted, and edited."""

import __future__

import ast
import builtins
import symtable
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from types import CodeType
from typing import Any

Patch = tuple[Any, str, Any]
"""An object, one of its attributes, and another value for that."""
Counted = ast.While | ast.For | ast.FunctionDef | ast.comprehension
Definition = ast.FunctionDef | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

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
    """A statement at the left edge of a file, or else a whole program."""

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
    def name(self) -> str:
        """The function or class that it defines, if any."""
        return self.tree.name if isinstance(self.tree, Definition) else ""

    @cached_property
    def global_reads(self) -> set[str]:
        return global_reads_of(self.tree)

    def compile(self) -> CodeType:
        """Compile the tree as it now is, with a tick in each loop and function."""
        module = self.tree if isinstance(self.tree, ast.Module) else ast.Module([self.tree], [])
        with patched(_with_tick(node, tick) for node, tick in self._ticks):
            # Compiled one by one, statements would forget a `from __future__` before them.
            flags = __future__.annotations.compiler_flag
            code: CodeType = compile(module, self.filename, "exec", flags)
        return code


def statements_behind(statements: list[Statement], names: Iterable[str]) -> list[Statement]:
    """Return the statements that define these names, and then those of the names that they use."""
    latest = {name: statement for statement in statements for name in statement.defines}
    found = list(dict.fromkeys(latest[name] for name in names if name in latest))
    for statement in found:
        used = {latest[name] for name in statement.global_reads if name in latest}
        if "*" in latest and statement.global_reads - latest.keys() - vars(builtins).keys():
            used |= {it for it in statements if "*" in it.defines}  # As in: from math import *
        found += sorted(used - set(found), key=statements.index)
    return found


def names_needed_by(code: str) -> set[str]:
    """Return the global names that some valid Python uses, and does not make itself."""
    tables = [symtable.symtable(code, "<code>", "exec")]
    for table in tables:
        tables += table.get_children()
    symbols = [symbol for table in tables for symbol in table.get_symbols() if symbol.is_global()]
    made = {it.get_name() for it in symbols if it.is_assigned() or it.is_imported()}
    return {symbol.get_name() for symbol in symbols if symbol.is_referenced()} - made


def global_reads_of(tree: ast.AST) -> set[str]:
    """Return the names that the code uses, but for its functions' own variables."""
    if isinstance(tree, ast.ClassDef | ast.Module):
        return {name for part in ast.iter_child_nodes(tree) for name in global_reads_of(part)}
    nodes = list(ast.walk(tree))
    reads = {name.id for name in _without_inner_variables(nodes)}
    if not isinstance(tree, ast.FunctionDef):
        return reads
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return reads - ({*stored_names(tree), *parameter_names(tree)} - declared)


def _without_inner_variables(nodes: list[ast.AST]) -> list[ast.Name]:
    """Leave out the variables of comprehensions and lambdas, which are their own."""
    inner = set[ast.AST]()
    for node in nodes:
        if isinstance(node, ast.Lambda):
            own, outside = set(parameter_names(node.args)), set(ast.walk(node.args))
        elif isinstance(node, Comprehension):
            own = {name for part in node.generators for name in stored_names(part.target)}
            outside = set(ast.walk(node.generators[0].iter))
        else:
            continue
        inner |= {it for it in ast.walk(node) if getattr(it, "id", "") in own} - outside
    return [node for node in nodes if isinstance(node, ast.Name) and node not in inner]


def _defined_by(tree: ast.AST, nodes: list[ast.AST]) -> set[str]:
    if isinstance(tree, Definition):
        return {tree.name}
    if isinstance(tree, ast.Module):
        return {name for it in tree.body for name in _defined_by(it, list(ast.walk(it)))}
    imported = (it.asname or it.name.partition(".")[0] for it in nodes if isinstance(it, ast.alias))
    named = (it.name for it in nodes if isinstance(it, Definition | ast.ExceptHandler) and it.name)
    stored = (it.id for it in _without_inner_variables(nodes) if isinstance(it.ctx, ast.Store))
    return {*imported, *named, *stored}


def first_line_of(tree: ast.AST) -> int:
    """A function or a class begins at its first decorator, which Python's own number leaves out."""
    return min(
        (it.lineno for it in ast.walk(tree) if isinstance(it, ast.stmt | ast.expr)), default=1
    )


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


def has_code(definition: ast.stmt) -> bool:
    """Return False for a function or a class with only what a starter has."""
    if isinstance(definition, Definition):
        return any(map(has_code, definition.body))
    return not does_nothing(definition)


def does_nothing(statement: ast.stmt) -> bool:
    """Return True for a docstring, `...` or `pass`."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
