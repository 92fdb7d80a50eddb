"""Edits that put one expression for another."""

import ast
import difflib
from collections.abc import Iterator
from typing import Any

from robochase._teach.runner.edits.parts import (
    NEW,
    Options,
    Scope,
    changed,
    code,
    reorderings,
)

ORDERINGS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
BOUNDARIES = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.Eq, ast.IsNot: ast.NotEq}
OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Div]
CONFUSED = [
    group.split()
    for group in (
        *("min max", "any all", "list tuple set sorted", "len sum", "sort reverse"),
        *("append extend add update remove", "pop popleft remove", "keys values items"),
        *("index count find", "lower upper", "safe_moves legal_moves", "split splitlines"),
    )
]


def expression_edits(scope: Scope, node: ast.expr, parent: ast.AST, field: str) -> Options:
    is_called = field == "func"
    match node:
        case ast.Compare(left, operators, others):
            yield from _comparisons(node, operators)
            if len(others) == 1 and isinstance(operators[0], ast.In | ast.NotIn):
                yield "swapped", changed(node, left=others[0], comparators=[left])
            elif len(others) == 1 and isinstance(operators[0], ast.Lt | ast.LtE):
                yield "missing-condition", code("0 <= A and B", left, node)
            elif len(others) == 1 and isinstance(others[0], ast.Constant | ast.Name):
                opposite = "A != B" if isinstance(operators[0], ast.Eq) else "A == B"
                for other in [*scope.numbers, *scope.literals[:8]]:
                    yield "comparison", code(opposite, left, other)
        case ast.BoolOp(operator, parts):
            yield from _conditions(node, operator, parts)
        case ast.BinOp(left, operator, right):
            yield from _arithmetic(node, left, operator, right)
        case ast.UnaryOp(operator, operand):
            yield "negated" if isinstance(operator, ast.Not) else "operator", operand
        case ast.Constant(value):
            yield from _constants(scope, node, value)
        case ast.List(items) | ast.Tuple(items):
            if isinstance(node, ast.List):
                yield "list-for-tuple", ast.Tuple(items, ast.Load(), **NEW)
            else:
                yield "wrong-type", ast.List(items, ast.Load(), **NEW)
            yield from (("swapped", changed(node, elts=it)) for it in reorderings(items))
            for sign in "+-" if len(items) == 2 else "":
                yield (
                    "off-by-one",
                    changed(node, elts=[code(f"A {sign} 1", it) for it in items]),
                )
        case ast.Dict([], []):
            yield "wrong-type", code("set()")
        case ast.Call(function, arguments):
            yield from _calls(node, function, arguments)
        case ast.Attribute(_, name):
            yield from (("wrong-function", changed(node, attr=it)) for it in _confused(name))
        case ast.Subscript(whole, place):
            yield "position-or-item", place if isinstance(place, ast.Name) else whole
            if isinstance(whole, ast.Subscript):
                yield (
                    "swapped",
                    changed(node, value=changed(whole, slice=place), slice=whole.slice),
                )
            yield "wrong-function", code("A.get(B)", whole, place)
            yield from (("wrong-value", code(it)) for it in ["0", *scope.numbers])
        case ast.Name(name):
            yield from _names(scope, node, name, is_called)
    is_variable = getattr(node, "id", "") in scope.variables
    if isinstance(node, ast.Attribute | ast.Name) and not (is_called or is_variable):
        yield "not-called", code("A()", node)
    if not is_called and not isinstance(node, ast.Slice | ast.Starred):
        yield from _by_place(scope, node, parent, field)


def _by_place(scope: Scope, node: ast.expr, parent: ast.AST, field: str) -> Options:
    """Edits that depend on what an expression is used for."""
    called = getattr(getattr(parent, "func", None), "id", "")
    is_number = isinstance(node, ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute)
    is_bound = field in ("slice", "lower", "upper", "comparators", "left", "elts")
    if is_number and (is_bound or called == "range" or isinstance(parent, ast.Return | ast.Assign)):
        yield from (("off-by-one", code(f"A {sign} 1", node)) for sign in "+-")
    if field in ("test", "ifs"):
        yield "negated", code("not A", node)
        used = [it.id for it in ast.walk(node) if isinstance(it, ast.Name)]
        yield from (("missing-condition", it) for it in _narrower(scope, node, used))
    elif field == "iter":
        yield "changed-while-looping", code("list(A)", node)
        yield "position-or-item", code("range(len(A))", node)
        yield "backwards", code("reversed(list(A))", node)
        yield "wrong-function", code("A.values()", node)
    elif isinstance(parent, ast.Compare) and isinstance(node, ast.BinOp):
        yield "missing-abs", code("abs(A)", node)
    elif isinstance(parent, ast.Compare) and isinstance(node, ast.Name):
        yield from (("position-or-item", code("A[B]", it, node)) for it in scope.parameters)
    elif called == "range" and isinstance(node, ast.Name):
        yield "position-or-item", code("len(A)", node)
    elif isinstance(parent, ast.Assign) and isinstance(node, ast.Name):
        yield "not-a-copy", code("A.copy()", node)
    elif isinstance(parent, ast.Return):
        yield "list-for-tuple", code("tuple(A)", node)
        yield "backwards", code("A[::-1]", node)
        yield from (("missing-term", code("A + [B]", node, it)) for it in scope.variables)
        yield "negated", code("not A", node)
        yield from (
            ("wrong-type", code(it, node)) for it in ("list(A)", "[''.join(it) for it in A]")
        )
    if isinstance(parent, ast.Call | ast.AugAssign | ast.BinOp) and field != "left" and is_number:
        yield "wrong-type", code("[A]", node)


def _narrower(scope: Scope, test: ast.expr, used: list[str]) -> Iterator[ast.expr]:
    for name in dict.fromkeys(it for it in used if it in scope.variables):
        yield code("0 <= B and A", test, name)
        for other in (it for it in scope.variables if it != name):
            yield code("A and B not in C", test, name, other)
            yield code("A or B in C", test, name, other)
            yield code("B != C and A", test, name, other)
            yield code("B < len(C) and A", test, name, other)


def _constants(scope: Scope, node: ast.Constant, value: object) -> Options:
    if node not in scope.literals:
        return
    others: list[Any] = [it.value for it in scope.literals if type(it.value) is type(value)]
    if isinstance(value, bool):
        others = [not value]
    elif isinstance(value, int):
        yield from (("off-by-one", changed(node, value=value + step)) for step in (1, -1))
        others += [0, -value]
        yield from (("wrong-variable", code("A", it)) for it in scope.variables + scope.numbers)
    elif isinstance(value, str):
        others += [
            None,
            value.lower(),
            value.swapcase(),
            " ",
            "",
            "\n",
            *{"True": [True], "False": [False]}.get(value, []),
        ]
    for other in dict.fromkeys(others):
        if other != value:
            yield "wrong-value", changed(node, value=other)


def _names(scope: Scope, node: ast.Name, name: str, is_called: bool) -> Options:
    if name not in scope.known:
        close = difflib.get_close_matches(name, scope.known, 2, 0.5)
        yield from (("misspelt", changed(node, id=it)) for it in close)
    if is_called:
        yield from (("wrong-function", changed(node, id=it)) for it in _confused(name))
        return
    others = scope.variables + (scope.numbers if name in scope.numbers else [])
    yield from (("wrong-variable", changed(node, id=it)) for it in others if it != name)


def _confused(name: str) -> list[str]:
    return [other for group in CONFUSED if name in group for other in group if other != name]


def _comparisons(node: ast.Compare, operators: list[ast.cmpop]) -> Options:
    for index, old in enumerate(type(operator) for operator in operators):
        for new in [OPPOSITES[old]] if old in OPPOSITES else [*ORDERINGS, ast.In, ast.NotIn]:
            kind = "boundary" if BOUNDARIES.get(old) is new else "comparison"
            if new is not old:
                yield kind, changed(node, ops=[*operators[:index], new(), *operators[index + 1 :]])


def _conditions(node: ast.BoolOp, operator: ast.boolop, parts: list[ast.expr]) -> Options:
    other = ast.And() if isinstance(operator, ast.Or) else ast.Or()
    yield "and-or", changed(node, op=other)
    for index, part in enumerate(parts):
        before, after = parts[:index], parts[index + 1 :]
        rest = before + after
        yield "extra-condition", changed(node, values=rest) if rest[1:] else rest[0]
        if isinstance(part, ast.BoolOp) and rest[1:] == []:
            # a and b or c, for a and (b or c)
            outer, inner = (
                (part.values[:-1], [part.values[-1], *after])
                if after
                else (part.values[1:], [*before, part.values[0]])
            )
            yield "brackets", changed(part, values=[*outer, changed(node, values=inner)])
    # x == "a" or "b", and a and b in cells
    for whole in (part for part in parts if isinstance(part, ast.Compare)):
        for joint in (operator, other):
            side = "comparators" if whole is parts[0] else "left"
            filled = [
                it
                if isinstance(it, ast.Compare)
                else changed(whole, **{side: [it] if whole is parts[0] else it})
                for it in parts
            ]
            if filled != parts:
                yield "or-with-value", changed(node, op=joint, values=filled)


def _arithmetic(
    node: ast.BinOp, left: ast.expr, operator: ast.operator, right: ast.expr
) -> Options:
    for other in OPERATORS + [ast.Pow] * isinstance(operator, ast.BitXor):
        is_division = {other, type(operator)} == {ast.Div, ast.FloorDiv}
        if not isinstance(operator, other):
            yield "division" if is_division else "operator", changed(node, op=other())
    yield "swapped", changed(node, left=right, right=left)
    yield "off-by-one" if getattr(right, "value", None) == 1 else "extra-term", left
    yield "extra-term", right
    if isinstance(operator, ast.Add):
        yield "operator", code("max(A, B)", left, right)
    if isinstance(right, ast.BinOp):
        yield "brackets", changed(right, left=changed(node, right=right.left))
    if isinstance(left, ast.BinOp):
        yield "brackets", changed(left, right=changed(node, left=left.right))
    if isinstance(left, ast.List) and isinstance(operator, ast.Mult) and left.elts:
        yield "not-a-copy", code("[A for _ in range(B)]", left.elts[0], right)


def _calls(node: ast.Call, function: ast.expr, arguments: list[ast.expr]) -> Options:
    name = getattr(function, "id", getattr(function, "attr", ""))
    yield from (("swapped", changed(node, args=it)) for it in reorderings(arguments))
    if name == "pop":
        yield "wrong-function", changed(node, args=[] if arguments else [code("0")])
    elif name in ("sort", "sorted"):
        others = [it for it in node.keywords if it.arg != "reverse"]
        reverse = code("f(reverse=True)").keywords if others == node.keywords else []
        yield "backwards", changed(node, keywords=others + reverse)
    elif name in ("max", "min") and not node.keywords:
        yield "wrong-function", changed(node, keywords=code("f(key=len)").keywords)
    elif name in ("set", "list", "deque", "extend", "update") and len(arguments) == 1:
        yield "taken-apart", changed(node, args=[code("[A]", arguments[0])])
    elif name == "split" and not arguments:
        yield "wrong-value", changed(node, args=[code(r"'\n'")])
    elif name == "range" and arguments:
        yield "off-by-one", changed(node, args=arguments[1:2] or [code("1"), *arguments])
    if len(arguments) == 1:
        yield "extra-term", arguments[0]
        yield "round-brackets", code("A[B]", function, arguments[0])
    elif len(arguments) == 2 and name in ("append", "add"):
        yield "brackets", changed(node, args=[code("(A, B)", *arguments)])
    elif not arguments:
        yield "extra-term", getattr(function, "value", function)
        yield "round-brackets", function
