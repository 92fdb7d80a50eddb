"""Edits that rewrite, drop or add to one line. Each option is the lines that take its place."""

import ast
from collections.abc import Iterator

from robochase._teach.common.step_words import WAYS
from robochase._teach.sandbox.edits.building import (
    NEW,
    Option,
    Scope,
    Site,
    as_line,
    called_name,
    calls_in,
    changed,
    code,
    names_in,
    own_attribute,
    reorderings,
)
from robochase._teach.sandbox.edits.expressions import OPERATORS
from robochase._teach.sandbox.statement import TICK

METHODS_THAT_CHANGE = {"append", "extend", "insert", "remove", "sort", "reverse", "add", "update"}


def _equals_plus(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Assign([ast.Name() | ast.Attribute() as target], ast.UnaryOp(ast.UAdd(), step)):
            yield "equals-plus", [code("A += B", target, step)]
        case ast.Assign([ast.Name() | ast.Attribute() as target], ast.UnaryOp(ast.USub(), step)):
            yield "equals-plus", [code("A -= B", target, step)]


def _assigned_none(site: Site) -> Iterator[Option]:
    if isinstance(site.node, ast.Assign | ast.Return):
        match site.node.value:
            # A game's `move` does return something, but that is not the game.
            case ast.Call(ast.Attribute(whole, name)) if name in {*METHODS_THAT_CHANGE, "move"}:
                yield "assigned-none", [as_line(site.node.value), changed(site.node, value=whole)]


def _dropped_values(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Expr(ast.Call(ast.Name("print"), [value])):
            yield "printed-not-returned", [code("return A", value)]
        case ast.Expr(
            ast.Compare(
                ast.Name() | ast.Subscript() | ast.Attribute() as target, [ast.Eq()], [value]
            )
        ):
            yield "result-unused", [ast.Assign([changed(target, ctx=ast.Store())], value, **NEW)]
        case ast.Expr(ast.Call(ast.Name(name))) if site.scope.is_step and name in WAYS:
            yield "moved-not-returned", [code(f"return {name!r}")]
        case ast.Expr(value):
            if not site.after:
                yield "missing-return", [code("return A", value)]
            if called_name(value) != "print":
                yield from (("result-unused", [it]) for it in _ways_to_keep(value, site.scope))


def _ways_to_keep(value: ast.expr, scope: Scope) -> Iterator[ast.stmt]:
    names = scope.variables if calls_in(value, "input") else names_in(value)
    yield from (code("A = B", name, value) for name in names if name in scope.variables)
    for part in ast.walk(value):
        if isinstance(part, ast.Subscript) or own_attribute(part) in scope.attributes:
            yield ast.Assign([changed(part, ctx=ast.Store())], value, **NEW)


def _assignments(site: Site) -> Iterator[Option]:
    line, variables = site.node, site.scope.variables
    match line:
        case ast.Assign([ast.Name(name)], value):
            kind = "replaced-not-added" if _is_a_total(site, name) else "operator"
            yield kind, [code("A += B", name, value)]
            if name in site.scope.parameters:
                # Since Python 3.12 a dictionary takes [:] for a key. Only a list can be extended.
                only_a_list = as_line(code("A.extend([])", name))
                yield "rebound-argument", [code("A[:] = B", name, value), only_a_list]
            for other in (it for it in variables if it not in (name, getattr(value, "id", ""))):
                yield "wrong-variable", [code("A = B", other, value)]
        case ast.Assign([ast.Subscript() as target], value):
            yield "operator", [ast.AugAssign(target, ast.Add(), value, **NEW)]
        case ast.Assign([ast.Tuple(parts) as targets]):
            for order in reorderings(parts):
                yield "swapped", [changed(line, targets=[changed(targets, elts=order)])]


def _is_a_total(site: Site, name: str) -> bool:
    """The variable starts as nothing, and this line of a later loop takes no notice of it."""
    line, nodes = site.node, site.scope.nodes
    starts = [ast.unparse(it) for it in nodes if isinstance(it, ast.Assign) and it is not line]
    is_started = f"{name} = 0" in starts or f"{name} = ''" in starts
    is_in_loop = any(line in ast.walk(it) for it in nodes if isinstance(it, ast.For | ast.While))
    return is_started and is_in_loop and name not in names_in(line.value)


def _updates(site: Site) -> Iterator[Option]:
    line = site.node
    if not isinstance(line, ast.AugAssign):
        return
    yield "operator", [ast.Assign([line.target], line.value, **NEW)]
    for other in (it for it in OPERATORS if not isinstance(line.op, it)):
        yield "operator", [changed(line, op=other())]
    for name in site.scope.variables:
        yield "wrong-variable", [changed(line, target=ast.Name(name, ast.Store(), **NEW))]
    if isinstance(line.target, ast.Subscript):
        whole, key = line.target.value, line.target.slice
        yield "missing-key", [as_line(code("A.setdefault(B, 0)", whole, key)), line]


def _missing_case(site: Site) -> Iterator[Option]:
    """This mends `if x < goal: x += 1` with nothing to do when x is greater."""
    match site.node:
        case ast.If(
            ast.Compare(_, [ast.Lt() | ast.Gt() as sign]) as test, [ast.AugAssign() as step], []
        ):
            mirrored = changed(test, ops=[ast.Gt() if isinstance(sign, ast.Lt) else ast.Lt()])
            back = changed(step, op=ast.Add() if isinstance(step.op, ast.Sub) else ast.Sub())
            other_side = changed(site.node, test=mirrored, body=[back])
            yield "missing-case", [changed(site.node, orelse=[other_side])]


def _if_or_while(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.If(test, body, []):
            tick = as_line(code(f"{TICK}(0, 0)"))
            yield "if-for-while", [ast.While(test, [tick, *body], [], **NEW)]


def _leaving_a_loop(site: Site) -> Iterator[Option]:
    if isinstance(site.node, ast.Break | ast.Return):
        yield "break", [code("continue")]
    elif isinstance(site.node, ast.Continue):
        yield "break", [code("break")]
    elif isinstance(site.parent, ast.If) and not site.after and not site.scope.is_step:
        yield "break", [site.node, code("break")]


def _returns(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.Return):
        return
    if not isinstance(site.node.value, ast.Name):
        yield from (("wrong-answer", [code("return A", it)]) for it in site.scope.variables)
        yield from (("wrong-answer", [code("return len(A)", it)]) for it in site.scope.parameters)
    if site.node.value:
        yield "returned-not-printed", [as_line(code("print(A)", site.node.value))]


def _extra_line(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.FunctionDef):
        yield _why_extra(site), []


def _why_extra(site: Site) -> str:
    match site.node:
        case ast.Assign([ast.Name(name)], value) if name in site.scope.parameters:
            if not names_in(value):
                return "replaced-parameter"
        case ast.Expr(ast.Call()):
            neighbours = [*site.before[-1:], *site.after[:1]]
            loops = [it for it in neighbours if isinstance(it, ast.For | ast.While)]
            if any(ast.dump(it) == ast.dump(site.node) for loop in loops for it in loop.body):
                return "left-over"
    return "extra-line"


def _line_ends(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Expr(ast.Call(ast.Name("print"), _, []) as call) if not site.scope.is_step:
            yield "line-end", [as_line(changed(call, keywords=code("f(end='')").keywords))]
        case ast.For(body=[*_, ast.Expr(ast.Call(ast.Name("print"), _, [_]))]):
            yield "missing-line-end", [site.node, as_line(code("print()"))]


def _missing_move(site: Site) -> Iterator[Option]:
    if not site.scope.is_step or isinstance(site.node, ast.FunctionDef):
        return
    for way in WAYS:
        move = as_line(code(f"{way}()"))
        if not site.before or not isinstance(site.node, ast.Expr):
            yield "missing-move-before", [move, site.node]
        if isinstance(site.node, ast.Expr | ast.Assign):
            yield "missing-move-after", [site.node, move]
        elif not site.after:
            yield "missing-move-after-block", [site.node, move]


LINE_EDITS = (
    _equals_plus,
    _assigned_none,
    _dropped_values,
    _assignments,
    _updates,
    _missing_case,
    _if_or_while,
    _leaving_a_loop,
    _returns,
    _extra_line,
    _line_ends,
    _missing_move,
)
