"""Counting the steps that code takes, so that an endless loop ends alike on every machine."""

import __future__

import ast
import math
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any

Patch = tuple[ast.AST, str, Any]
"""A node, one of its fields, and another value for that."""
Counted = ast.While | ast.For | ast.FunctionDef | ast.comprehension

STEP = "__step__"
STEPS_BETWEEN_LOOKS = 64
# After the limit, a few more steps show which loop is the one that goes round.
LAST_STEPS, LAST_SECONDS = 2000, 0.1
MAX_WARY_BYTES = 100_000


class TooLong(BaseException):
    """`except:` may swallow it, but every later step raises it again."""

    def __init__(self, loops: Iterable[tuple[int, int]] = ()) -> None:
        self.loops = sorted(loops)
        """The first and last lines of those that were still turning."""


class StepCounter:
    def __init__(self) -> None:
        self.start()

    def start(self, steps: float = math.inf, seconds: float = math.inf) -> None:
        self.used, self._next_look, self._is_wary = 0, STEPS_BETWEEN_LOOKS, False
        self.overrun: TooLong | None = None
        self._steps, self._seconds, self._began = steps, seconds, math.inf
        self._loops: set[tuple[int, int]] = set()

    def start_warily(self, steps: float) -> None:
        """For edited code, in which a value may double at every step."""
        self.start(steps)
        self._next_look, self._is_wary = 4, True

    def step(self, first: int, last: int) -> bool:
        self.used += 1
        if self.used >= self._next_look:
            self._look_warily() if self._is_wary else self._look((first, last))
        return True

    def _look(self, loop: tuple[int, int]) -> None:
        self._began = min(self._began, now := time.process_time())
        late = now - self._began - self._seconds
        if self.used < self._steps and late < 0:
            self._next_look = self.used + STEPS_BETWEEN_LOOKS
            return
        self._loops.add(loop)
        if self.used >= self._steps + LAST_STEPS or late > LAST_SECONDS:
            self.overrun = self.overrun or TooLong(self._loops)
            raise self.overrun

    def _look_warily(self) -> None:
        sizes = map(sys.getsizeof, sys._getframe(2).f_locals.values())
        if self.overrun or self.used > self._steps or sum(sizes) > MAX_WARY_BYTES:
            self.overrun = TooLong()
            raise self.overrun
        self._next_look = self.used + 4


@contextmanager
def patched(patches: Iterable[Patch]) -> Iterator[None]:
    before = []
    for node, field, value in patches:
        before.append((node, field, getattr(node, field)))
        setattr(node, field, value)
    try:
        yield
    finally:
        for node, field, value in reversed(before):
            setattr(node, field, value)


class Unit:
    """A statement at the left edge of a file, which is run or passed over as a whole."""

    def __init__(self, tree: ast.stmt, filename: str) -> None:
        self.tree, self.filename = tree, filename
        nodes = list(ast.walk(tree))
        self.size = len(nodes)
        self.is_editable = isinstance(tree, ast.FunctionDef | ast.Assign)
        self.reads = {node.id for node in nodes if isinstance(node, ast.Name)}
        self.defines = _defined_by(tree, nodes)
        self._steps = [(node, _step_in(node)) for node in nodes if isinstance(node, Counted)]

    def compile(self) -> CodeType:
        """The tree as it now is, with a step in each loop and function."""
        with patched(_with_step(node, step) for node, step in self._steps):
            # Compiled one by one, statements would forget a `from __future__` before them.
            flags = __future__.annotations.compiler_flag
            code: CodeType = compile(ast.Module([self.tree], []), self.filename, "exec", flags)
        return code


def _defined_by(tree: ast.stmt, nodes: list[ast.AST]) -> set[str]:
    if isinstance(tree, ast.FunctionDef | ast.ClassDef):
        return {tree.name}
    imported = (it.asname or it.name.partition(".")[0] for it in nodes if isinstance(it, ast.alias))
    names = (node for node in nodes if isinstance(node, ast.Name))
    return {*imported, *(name.id for name in names if isinstance(name.ctx, ast.Store))}


def _step_in(node: Counted) -> ast.Expr:
    lines = (node.lineno, node.end_lineno) if isinstance(node, ast.While | ast.For) else (0, 0)
    step = ast.Expr(ast.Call(ast.Name(STEP, ast.Load()), list(map(ast.Constant, lines)), []))
    place = node.target if isinstance(node, ast.comprehension) else node
    return ast.fix_missing_locations(ast.copy_location(step, place))


def _with_step(node: Counted, step: ast.Expr) -> Patch:
    if isinstance(node, ast.comprehension):
        return node, "ifs", [step.value, *node.ifs]
    docstring = node.body[:1] if is_remark(node.body[0]) else []
    return node, "body", [*docstring, step, *node.body[len(docstring) :]]


def is_remark(statement: ast.stmt) -> bool:
    """Whether it does nothing: a docstring, `...` or `pass`."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
