"""Edits that put one expression for another."""

import ast
import difflib
from collections.abc import Iterator
from typing import Any

from robochase._teach.common.step_words import SIGHTS, WAYS
from robochase._teach.sandbox.edits.building import (
    NEW,
    Option,
    Site,
    called_name,
    calls_in,
    changed,
    code,
    names_in,
    reorderings,
)

ORDERINGS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
BOUNDARIES = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.Eq, ast.IsNot: ast.NotEq}
OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Div]
CONFUSED = [
    ("min", "max"),
    ("any", "all"),
    ("list", "tuple", "set", "sorted"),
    ("len", "sum"),
    ("int", "round"),
    ("sort", "reverse"),
    ("append", "extend", "add", "update", "remove"),
    ("pop", "popleft", "remove"),
    ("keys", "values", "items"),
    ("index", "count", "find"),
    ("lower", "upper"),
    ("split", "splitlines"),
    ("read", "readline", "readlines"),
    ("safe_moves", "legal_moves"),
    ("position", "star_position"),
]
BARE_VALUE = ast.Constant | ast.Name | ast.Tuple | ast.Subscript | ast.Attribute
MAY_BE_A_NUMBER = ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute


def _comparison_signs(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.Compare):
        return
    signs = site.node.ops
    for index, old in enumerate(type(sign) for sign in signs):
        others = [OPPOSITES[old]] if old in OPPOSITES else [*ORDERINGS, ast.In, ast.NotIn]
        for new in (it for it in others if it is not old):
            kind = "boundary" if BOUNDARIES.get(old) is new else "comparison"
            yield kind, changed(site.node, ops=[*signs[:index], new(), *signs[index + 1 :]])


def _comparison_sides(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
            yield "swapped", changed(site.node, left=right, comparators=[left])
        case ast.Compare(left, [ast.Lt() | ast.LtE()]):
            yield "missing-condition", code("0 <= A and B", left, site.node)
        case ast.Compare(left, [sign], [ast.Constant() | ast.Name()]):
            opposite = "A != B" if isinstance(sign, ast.Eq) else "A == B"
            others = [*site.scope.constants, *site.scope.literals[:8]]
            if called_name(left) == "look":
                others = [code(repr(sight)) for sight in SIGHTS.values()]
            for other in others:
                yield "comparison", code(opposite, left, other)


def _and_or(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.BoolOp):
        return
    node, parts = site.node, site.node.values
    yield "and-or", changed(node, op=_other_joint(node))
    for index, part in enumerate(parts):
        rest = parts[:index] + parts[index + 1 :]
        yield "extra-condition", changed(node, values=rest) if len(rest) > 1 else rest[0]
        if isinstance(part, ast.BoolOp) and len(parts) == 2:
            # `a and b or c` may be meant as `a and (b or c)`.
            if index == 0:
                outer, inner = part.values[:-1], [part.values[-1], *rest]
            else:
                outer, inner = part.values[1:], [*rest, part.values[0]]
            yield "brackets", changed(part, values=[*outer, changed(node, values=inner)])


def _other_joint(node: ast.BoolOp) -> ast.boolop:
    return ast.And() if isinstance(node.op, ast.Or) else ast.Or()


def _or_with_value(site: Site) -> Iterator[Option]:
    """This mends `x == "a" or "b"`, and `a and b in cells`."""
    if not isinstance(site.node, ast.BoolOp):
        return
    parts = site.node.values
    for whole in (part for part in parts if isinstance(part, ast.Compare)):
        filled = []
        for part in parts:
            if whole is parts[0] and isinstance(part, BARE_VALUE):
                filled.append(changed(whole, comparators=[part]))
            elif whole is parts[-1] and isinstance(part, BARE_VALUE | MAY_BE_A_NUMBER):
                filled.append(changed(whole, left=part))
            else:
                filled.append(part)
        if filled != parts:
            for joint in (site.node.op, _other_joint(site.node)):
                yield "or-with-value", changed(site.node, op=joint, values=filled)


def _arithmetic(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.BinOp):
        return
    node, left, right = site.node, site.node.left, site.node.right
    for other in [ast.Pow] if isinstance(node.op, ast.BitXor) else OPERATORS:
        is_division = {other, type(node.op)} == {ast.Div, ast.FloorDiv}
        if not isinstance(node.op, other):
            yield "division" if is_division else "operator", changed(node, op=other())
    yield "swapped", changed(node, left=right, right=left)
    yield "off-by-one" if getattr(right, "value", None) == 1 else "extra-term", left
    yield "extra-term", right
    if isinstance(node.op, ast.Add):
        yield "operator", code("max(A, B)", left, right)
    if isinstance(right, ast.BinOp):
        yield "brackets", changed(right, left=changed(node, right=right.left))
    if isinstance(left, ast.BinOp):
        yield "brackets", changed(left, right=changed(node, left=left.right))
    if isinstance(left, ast.Subscript) and not isinstance(left.slice, ast.Slice):
        yield "brackets", changed(left, slice=changed(node, left=left.slice))
    if isinstance(node.op, ast.Sub):
        yield "missing-abs", code("abs(A)", node)
    if isinstance(left, ast.List) and isinstance(node.op, ast.Mult) and left.elts:
        yield "not-a-copy", code("[A for _ in range(B)]", left.elts[0], right)


def _signs(site: Site) -> Iterator[Option]:
    if isinstance(site.node, ast.UnaryOp):
        yield "negated" if isinstance(site.node.op, ast.Not) else "operator", site.node.operand


def _first_value(site: Site) -> Iterator[Option]:
    """This is a variable that is given a first value, and that a loop goes on to change."""
    match site.parent, site.node:
        case ast.Assign([ast.Name(name)]), ast.Constant(
            int() | float()
        ) | ast.UnaryOp() | ast.Name():
            loops = [it for it in site.scope.nodes if isinstance(it, ast.For | ast.While)]
            if any(site.node.lineno < it.lineno and name in names_in(it) for it in loops):
                for parameter in site.scope.parameters:
                    yield "first-value", code("A[0]", parameter)
                for start in ("0", "1", "float('inf')", "-float('inf')"):
                    yield "first-value", code(start)


def _literals(site: Site) -> Iterator[Option]:
    node, scope = site.node, site.scope
    if node not in scope.literals:
        return
    value = node.value
    others: list[Any] = [it.value for it in scope.literals if type(it.value) is type(value)]
    if isinstance(value, bool):
        others = [not value]
    elif isinstance(value, int):
        yield "off-by-one", ast.Constant(value + 1, **NEW)
        # A count that starts at -1 only makes up for a turn too many, which has its own line.
        is_start = value == 0 and isinstance(site.parent, ast.Assign)
        yield "wrong-value" if is_start else "off-by-one", ast.Constant(value - 1, **NEW)
        yield from (("wrong-variable", code("A", it)) for it in scope.variables + scope.constants)
        others += [0, -value]
    elif isinstance(value, str) and scope.is_step and value in WAYS:
        # On a few boards, looking another way can stand in for almost any other question.
        kind = "wrong-value" if called_name(site.parent) == "look" else "wrong-way"
        yield from ((kind, changed(node, value=way)) for way in WAYS if way != value)
        yield from (("wrong-variable", code("A", it)) for it in scope.variables)
        others = []
    elif isinstance(value, str) and scope.is_step:
        others = [value.lower(), *SIGHTS.values()]
    elif isinstance(value, str):
        others += [None, value.lower(), value.swapcase(), value.capitalize(), " ", "", "\n"]
        if value in scope.variables:
            yield "quoted-name", code("A", value)
        if value in ("True", "False"):
            others.append(value == "True")
    for other in dict.fromkeys(others):
        if other != value:
            yield "wrong-value", changed(node, value=other)


def _collections(site: Site) -> Iterator[Option]:
    match site.node:
        case ast.Dict([], []):
            yield "wrong-type", code("set()")
        case ast.List(items):
            yield "list-for-tuple", ast.Tuple(items, ast.Load(), **NEW)
        case ast.Tuple(items):
            yield "wrong-type", ast.List(items, ast.Load(), **NEW)
    if isinstance(site.node, ast.List | ast.Tuple):
        items = site.node.elts
        yield from (("swapped", changed(site.node, elts=it)) for it in reorderings(items))
        if len(items) == 2:
            for template in ("A + 1", "A - 1"):
                yield "off-by-one", changed(site.node, elts=[code(template, it) for it in items])


def _arguments(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.Call):
        return
    node, function, arguments = site.node, site.node.func, site.node.args
    yield from (("swapped", changed(node, args=it)) for it in reorderings(arguments))
    if len(arguments) == 1:
        # For a whole line, that would be the same as dropping it, and should be called that.
        if not isinstance(site.parent, ast.Expr) or isinstance(arguments[0], ast.Call):
            yield "extra-term", arguments[0]
        yield "round-brackets", code("A[B]", function, arguments[0])
    elif not arguments and not isinstance(site.parent, ast.Expr):
        yield "extra-term", getattr(function, "value", function)
        yield "round-brackets", function


def _uses_of_functions(site: Site) -> Iterator[Option]:
    node, name = site.node, called_name(site.node)
    if name == "pop":
        yield "wrong-function", changed(node, args=[] if node.args else [code("0")])
    elif name in ("sort", "sorted"):
        others = [it for it in node.keywords if it.arg != "reverse"]
        reverse = code("f(reverse=True)").keywords if others == node.keywords else []
        yield "backwards", changed(node, keywords=others + reverse)
    elif name in ("max", "min") and not node.keywords:
        yield "wrong-function", changed(node, keywords=code("f(key=len)").keywords)
    elif name in ("set", "list", "deque", "extend", "update") and len(node.args) == 1:
        yield "taken-apart", changed(node, args=[code("[A]", node.args[0])])
    elif name == "get" and len(node.args) == 1:
        yield "missing-key", changed(node, args=[*node.args, code("0")])
    elif name == "split":
        yield "wrong-value", changed(node, args=[] if node.args else [code(r"'\n'")])
    elif name == "range" and node.args:
        yield "off-by-one", changed(node, args=node.args[1:2] or [code("1"), *node.args])
        if len(node.args) == 1:
            yield "off-by-one", code("range(1, A + 1)", node.args[0])
    elif name == "len" and len(node.args) == 1:
        yield "rows-or-columns", code("len(A[0])", node.args[0])
    elif name in ("append", "add") and len(node.args) == 2:
        yield "brackets", changed(node, args=[code("(A, B)", *node.args)])
    elif name in WAYS and site.scope.is_step:
        yield from (("wrong-variable", code("move(A)", it)) for it in site.scope.variables)
    elif name == "print" and site.scope.is_step and len(node.args) == 1:
        yield "wrong-function", code("move(A)", node.args[0])


def _subscripts(site: Site) -> Iterator[Option]:
    if not isinstance(site.node, ast.Subscript):
        return
    node, whole, place = site.node, site.node.value, site.node.slice
    yield "position-or-item", place if isinstance(place, ast.Name) else whole
    if isinstance(whole, ast.Subscript):
        yield "swapped", changed(node, value=changed(whole, slice=place), slice=whole.slice)
    if not isinstance(place, ast.Slice):
        yield "wrong-function", code("A.get(B)", whole, place)
        yield "missing-key", code("A.get(B, 0)", whole, place)
    yield from (("wrong-value", code(it)) for it in ["0", *site.scope.constants])
    if isinstance(site.parent, ast.Compare):
        yield from (("wrong-variable", code("A", it)) for it in site.scope.variables)


def _names(site: Site) -> Iterator[Option]:
    node, scope, is_called = site.node, site.scope, site.field == "func"
    if isinstance(node, ast.Attribute):
        yield from (("wrong-function", changed(node, attr=it)) for it in _confused(node.attr))
        if not is_called:
            yield "not-called", code("A()", node)
    if not isinstance(node, ast.Name) or node.id == "self":
        return
    if node.id not in scope.known:
        close = difflib.get_close_matches(node.id, scope.known, 2, 0.6)
        yield from (("misspelt", changed(node, id=it)) for it in close)
    if is_called and scope.is_step and node.id in WAYS:
        yield from (("wrong-way", changed(node, id=way)) for way in WAYS if way != node.id)
    elif is_called:
        yield from (("wrong-function", changed(node, id=it)) for it in _confused(node.id))
    else:
        others = scope.variables + (scope.constants if node.id in scope.constants else [])
        yield from (("wrong-variable", changed(node, id=it)) for it in others if it != node.id)
        if node.id not in scope.variables:
            yield "not-called", code("A()", node)


def _confused(name: str) -> list[str]:
    return [other for group in CONFUSED if name in group for other in group if other != name]


def _bounds(site: Site) -> Iterator[Option]:
    is_bound = site.field in ("slice", "lower", "upper", "comparators", "left", "elts")
    is_in_range = called_name(site.parent) == "range" and site.field == "args"
    is_result = (
        isinstance(site.parent, ast.Return | ast.Assign | ast.FormattedValue)
        or called_name(site.parent) == "print"
    )
    # Nobody means to add one to a number as it is typed, though that can make up for a later slip.
    if site.field == "func" or calls_in(site.node, "input"):
        return
    if isinstance(site.node, MAY_BE_A_NUMBER) and (is_bound or is_in_range or is_result):
        yield "off-by-one", code("A + 1", site.node)
        yield "off-by-one", code("A - 1", site.node)
    if is_in_range and isinstance(site.node, ast.Name):
        yield "position-or-item", code("len(A)", site.node)


def _conditions(site: Site) -> Iterator[Option]:
    if site.field not in ("test", "ifs"):
        return
    test, variables = site.node, site.scope.variables
    yield "negated", code("not A", test)
    for name in (it for it in names_in(test) if it in variables):
        yield "missing-condition", code("0 <= B and A", test, name)
        for other in (it for it in variables if it != name):
            for template in ("A and B not in C", "A or B in C", "B != C and A", "B < len(C) and A"):
                yield "missing-condition", code(template, test, name, other)


def _what_a_loop_goes_through(site: Site) -> Iterator[Option]:
    if site.field == "iter":
        yield "changed-while-looping", code("list(A)", site.node)
        yield "position-or-item", code("range(len(A))", site.node)
        yield "backwards", code("reversed(list(A))", site.node)
        for template in ("A.values()", "A.items()", "A.split()"):
            yield "wrong-function", code(template, site.node)
        match site.node:
            case ast.Call(ast.Name("range"), [ast.Call(ast.Name("len"), [items])]):
                yield "position-or-item", items


def _compared_values(site: Site) -> Iterator[Option]:
    if isinstance(site.parent, ast.Compare) and isinstance(site.node, ast.Name):
        for parameter in site.scope.parameters:
            yield "position-or-item", code("A[B]", parameter, site.node)


def _capitals(site: Site) -> Iterator[Option]:
    if site.scope.is_step:
        return
    if isinstance(site.node, ast.Name) and isinstance(site.parent, ast.Compare):
        yield "capitals", code("A.lower()", site.node)
    if isinstance(site.parent, ast.Return):
        yield "capitals", code("A.upper()", site.node)


def _aliases(site: Site) -> Iterator[Option]:
    if isinstance(site.parent, ast.Assign) and isinstance(site.node, ast.Name):
        yield "not-a-copy", code("A.copy()", site.node)


def _returned_values(site: Site) -> Iterator[Option]:
    if not isinstance(site.parent, ast.Return):
        return
    value = site.node
    yield "list-for-tuple", code("tuple(A)", value)
    yield "backwards", code("A[::-1]", value)
    yield "negated", code("not A", value)
    for literal in (it for it in site.scope.literals if isinstance(it.value, str)):
        yield "missing-term", code("A + B", value, literal)
    yield from (("missing-term", code("A + [B]", value, it)) for it in site.scope.variables)
    for template in ("list(A)", "str(A)", "''.join(A)", "[''.join(it) for it in A]"):
        yield "wrong-type", code(template, value)


def _types_of_operands(site: Site) -> Iterator[Option]:
    is_operand = isinstance(site.parent, ast.Call | ast.AugAssign | ast.BinOp)
    if is_operand and site.field != "func" and isinstance(site.node, MAY_BE_A_NUMBER):
        # A list is no use in these: len([x]) is always 1, and [x] * n in a loop grows hugely.
        is_multiplied = isinstance(getattr(site.parent, "op", None), ast.Mult)
        if not is_multiplied and called_name(site.parent) not in ("len", "sum", "min", "max"):
            yield "wrong-type", code("[A]", site.node)
        yield "wrong-type", code("str(A)", site.node)
        yield "wrong-type", code("int(A)", site.node)


EXPRESSION_EDITS = (
    _comparison_signs,
    _comparison_sides,
    _and_or,
    _or_with_value,
    _arithmetic,
    _signs,
    _first_value,
    _literals,
    _collections,
    _arguments,
    _uses_of_functions,
    _subscripts,
    _names,
    _bounds,
    _conditions,
    _what_a_loop_goes_through,
    _compared_values,
    _capitals,
    _aliases,
    _returned_values,
    _types_of_operands,
)
