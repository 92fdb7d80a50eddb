"""Edits that change, move, add or drop whole lines."""

import ast
from itertools import combinations

from robochase._teach.runner.edits.expressions import BOUNDARIES, OPERATORS
from robochase._teach.runner.edits.parts import (
    NEW,
    Changes,
    Options,
    Scope,
    changed,
    code,
    reorderings,
)
from robochase._teach.runner.steps import Patch, is_remark

Loop = ast.For | ast.While
RETURN_NONE = {"append", "extend", "insert", "remove", "sort", "reverse", "add", "update", "move"}


def statement_edits(scope: Scope, line: ast.stmt, parent: ast.AST, is_last: bool) -> Options:
    """Each option is the lines that take the place of `line`."""
    match line:
        case ast.Assign([ast.Name() as target], ast.UnaryOp(ast.UAdd() | ast.USub() as sign, step)):
            template = "A += B" if isinstance(sign, ast.UAdd) else "A -= B"
            yield "equals-plus", [code(template, target, step)]
        case ast.Assign(_, ast.Call(ast.Attribute(whole, name)) as call) if name in RETURN_NONE:
            yield "assigned-none", [code("A;", call), changed(line, value=whole)]
        case ast.Return(ast.Call(ast.Attribute(whole, name)) as call) if name in RETURN_NONE:
            yield "assigned-none", [code("A;", call), changed(line, value=whole)]
        case ast.Expr(ast.Call(ast.Name("print"), [value])):
            yield "printed-not-returned", [code("return A", value)]
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript() as target, [ast.Eq()], [value])):
            yield "result-unused", [code("A = B", changed(target, ctx=ast.Store()), value)]
        case ast.Expr(value):
            yield "missing-return", [code("return A", value)]
            used = {it.id for it in ast.walk(value) if isinstance(it, ast.Name)}
            for name in (it for it in scope.variables if it in used):
                yield "result-unused", [code("A = B", name, value)]
        case ast.AugAssign(target, operator, value):
            yield "operator", [ast.Assign([target], value, **NEW)]
            for other in (it for it in OPERATORS if not isinstance(operator, it)):
                yield "operator", [changed(line, op=other())]
            for name in scope.variables:
                yield (
                    "wrong-variable",
                    [changed(line, target=ast.Name(name, ast.Store(), **NEW))],
                )
        case ast.If(
            ast.Compare(_, [ast.Lt() | ast.Gt() as sign]) as test, [ast.AugAssign() as step], []
        ):
            mirrored = changed(test, ops=[ast.Gt() if isinstance(sign, ast.Lt) else ast.Lt()])
            back = changed(step, op=ast.Add() if isinstance(step.op, ast.Sub) else ast.Sub())
            yield (
                "missing-case",
                [changed(line, orelse=[changed(line, test=mirrored, body=[back])])],
            )
        case ast.Break() | ast.Continue():
            yield "break", [code("continue" if isinstance(line, ast.Break) else "break")]
        case ast.Return(value):
            yield "break", [code("continue")]
            if not isinstance(value, ast.Name):
                yield from (("wrong-answer", [code("return A", it)]) for it in scope.variables)
                yield from (
                    ("wrong-answer", [code("return len(A)", it)]) for it in scope.parameters
                )
    match line:
        case ast.Assign([ast.Name() as target], value):
            yield "operator", [code("A += B", target, value)]
            for name in (it for it in scope.variables if it != target.id):
                yield "wrong-variable", [code("A = B", name, value)]
        case ast.Assign([ast.Tuple(parts) as targets]):
            for order in reorderings(parts):
                yield "swapped", [changed(line, targets=[changed(targets, elts=order)])]
    if not isinstance(line, ast.FunctionDef):
        yield "extra-line", []
    if isinstance(parent, ast.If) and is_last and not isinstance(line, ast.Return):
        yield "break", [line, code("break")]


def missing_cases(scope: Scope, function: ast.FunctionDef) -> Changes:
    body = function.body
    answers = ["0", "[]", "True", "False", "-1", "None", "''", *scope.variables]
    answers += [f"len({name})" for name in scope.parameters]
    if not isinstance(body[-1], ast.Return):
        for answer in answers:
            ending = [*body, code(f"return {answer}")]
            yield "missing-return", body[-1].end_lineno or 0, [(function, "body", ending)]
    first = next((line.lineno for line in body if not is_remark(line)), 0)
    for name in scope.parameters:
        for answer in [*answers[:7], name]:
            guard = code(f"if len({name}) == 0: return {answer}")
            yield "empty-case", first, [(function, "body", [guard, *body])]


def moves(parent: ast.AST, field: str, index: int) -> Changes:
    """Edits that move lines into the one at `index`, out of it, or past it."""
    block = getattr(parent, field)
    before, line, after = block[:index], block[index], block[index + 1 :]

    def block_of(*lines: ast.stmt) -> Patch:
        return parent, field, list(lines)

    if after:
        yield "order", line.lineno, [block_of(*before, after[0], line, *after[1:])]
    for place in range(index - 1):
        yield "order", line.lineno, [block_of(*before[:place], line, *before[place:], *after)]
    if not isinstance(line, Loop | ast.If):
        return
    is_loop, body = isinstance(line, Loop), line.body
    for count in range(1, len(body)):
        kind = (
            "return-in-loop" if is_loop and isinstance(body[-count], ast.Return) else "indentation"
        )
        outside = block_of(*before, line, *body[-count:], *after)
        yield kind, body[-count].lineno, [(line, "body", body[:-count]), outside]
    for count in range(1, len(after) + 1):
        inside = (line, "body", body + after[:count])
        yield "indentation", after[0].lineno, [inside, block_of(*before, line, *after[count:])]
    if not is_loop:
        for place, early in enumerate(before):
            remaining = block_of(*before[:place], *before[place + 1 :], line, *after)
            yield "too-soon", early.lineno, [(line, "body", [early, *body]), remaining]
        link: ast.stmt = line
        while isinstance(link, ast.If) and link.orelse:
            rest = link.orelse
            yield (
                "elif",
                rest[0].lineno,
                [(link, "orelse", []), block_of(*before, line, *rest, *after)],
            )
            if isinstance(link := rest[0], ast.If):
                pairs = ((line, link), (link, line))
                yield (
                    "order",
                    link.lineno,
                    [
                        (one, it, getattr(other, it))
                        for one, other in pairs
                        for it in ("test", "body")
                    ],
                )
        if not line.orelse and after:
            yield (
                "elif",
                after[0].lineno,
                [(line, "orelse", after[:1]), block_of(*before, line, *after[1:])],
            )
        return
    for place, inner in enumerate(body):
        if isinstance(inner, ast.Assign) and body[1:]:
            others = (line, "body", body[:place] + body[place + 1 :])
            yield "set-in-loop", inner.lineno, [others, block_of(*before, inner, line, *after)]
    for outer in before:
        if isinstance(outer, ast.Assign):
            yield "not-reset", outer.lineno, [(line, "body", [outer, *body])]
    last = body[-1]
    while isinstance(last, ast.If) and last.orelse:
        if isinstance(answer := last.orelse[-1], ast.Return):
            emptied = (last, "orelse", last.orelse[:-1])
            yield "return-in-loop", answer.lineno, [emptied, block_of(*before, line, answer)]
        last = last.orelse[-1]


def swaps(line: ast.stmt) -> Changes:
    """Two names, or the positions 0 and 1, changing places all through a line."""
    parts = [it for it in ast.iter_child_nodes(line) if isinstance(it, ast.expr)]
    nodes = [node for part in parts for node in ast.walk(part)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    for one, other in combinations(sorted({name.id for name in names})[:6], 2):
        swap = {one: other, other: one}
        yield "swapped", line.lineno, [(it, "id", swap[it.id]) for it in names if it.id in swap]
    places = [it.slice for it in nodes if isinstance(it, ast.Subscript)]
    places = [it for it in places if getattr(it, "value", None) in (0, 1)]
    if places:
        yield "swapped", line.lineno, [(it, "value", 1 - it.value) for it in places]  # type: ignore[attr-defined]


def repeated_slips(scope: Scope) -> Changes:
    """One slip that is made in several places."""
    for value in dict.fromkeys(it.value for it in scope.literals if type(it.value) is int):
        same = [it for it in scope.literals if type(it.value) is int and it.value == value]
        for step in (1, -1, 2, -2) if same[1:] else ():
            yield "wrong-value", same[0].lineno, [(it, "value", value + step) for it in same]
    tests = [it for it in scope.nodes if isinstance(it, ast.Compare)]
    for old, new in BOUNDARIES.items():
        same_way = [it for it in tests if any(isinstance(op, old) for op in it.ops)]
        swapped = [[new() if isinstance(op, old) else op for op in it.ops] for it in same_way]
        if same_way[1:]:
            yield (
                "boundary",
                same_way[0].lineno,
                [(it, "ops", ops) for it, ops in zip(same_way, swapped, strict=True)],
            )
