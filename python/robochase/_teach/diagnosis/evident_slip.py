"""The code has a line that cannot do what it is plainly meant to, whatever else is wrong.

The search for an edit finds nothing when there are several bugs. These are proved from the code
alone, so each is still worth saying.
"""

import ast
from collections.abc import Iterator
from itertools import pairwise

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.sandbox.edits.building import called_name, names_in
from robochase._teach.sandbox.edits.kinds import KINDS
from robochase._teach.sandbox.edits.lines import METHODS_THAT_CHANGE

Slips = Iterator[tuple[str, int]]
"""Kinds of edit, each with the line that needs one."""

# Calling these is of no use unless their result is kept.
ONLY_GIVE_A_RESULT = {
    *("lower", "upper", "strip", "capitalize", "replace", "split"),
    *("sorted", "reversed", "str", "abs", "round", "len", "max", "min", "sum"),
}


def evident_slip(evidence: Evidence) -> Finding | None:
    if not evidence.first_wrong:
        return None
    nodes = list(ast.walk(evidence.tree))
    imported = {it.asname or it.name for it in nodes if isinstance(it, ast.alias)}
    # A library's function may be named like a method, as numpy.append is, and yet work otherwise.
    nodes = [node for node in nodes if _owner_of_call(node) not in imported]
    slips = [slip for node in nodes for find in SLIPS for slip in find(node)]
    if not slips:
        return None
    kind, line = min(slips, key=lambda slip: slip[1])
    repair = tr("Look at line {line} first. There may be more to mend.", line=line)
    return Finding(mistake=kind, line=line, repair=f"{repair} {tr(KINDS[kind])}")


def _owner_of_call(line: ast.AST) -> str:
    match getattr(line, "value", None):
        case ast.Call(ast.Attribute(ast.Name(owner))):
            return owner
    return ""


def _in_one_line(node: ast.AST) -> Slips:
    match node:
        case ast.Assign(_, ast.UnaryOp(ast.UAdd())):
            yield "equals-plus", node.lineno
        case ast.Assign(_, ast.Call(ast.Attribute(_, name))) if name in METHODS_THAT_CHANGE:
            yield "assigned-none", node.lineno
        case ast.Return(ast.Call(ast.Attribute(_, name))) if name in METHODS_THAT_CHANGE:
            yield "assigned-none", node.lineno
        case ast.Expr(ast.Compare() | ast.BinOp()):
            yield "result-unused", node.lineno
        case ast.Expr(call) if called_name(call) in ONLY_GIVE_A_RESULT:
            yield "result-unused", node.lineno
        case ast.BoolOp(_, [ast.Compare(), *_, ast.Constant(str() | int() as value)]):
            if not isinstance(value, bool):
                yield "or-with-value", node.lineno
        case ast.If(ast.BoolOp(_, [*_, ast.Constant(str())])):
            yield "or-with-value", node.lineno
        case ast.Compare(ast.Attribute(_, "lower" | "upper")):
            yield "not-called", node.lineno


def _return_at_first_turn(node: ast.AST) -> Slips:
    match node:
        case ast.For(body=[*_, ast.Return() as last]) | ast.While(body=[*_, ast.Return() as last]):
            if not any(isinstance(it, ast.Continue) for it in ast.walk(node)):
                yield "return-in-loop", last.lineno


def _changing_the_loop_variable(node: ast.AST) -> Slips:
    """The loop gives its variable a new value, and then does nothing with that."""
    match node:
        case ast.For(ast.Name(name), ast.Name() | ast.Subscript()):
            uses = [it for it in ast.walk(node) if isinstance(it, ast.Name) and it.id == name]
            last_line = max(use.lineno for use in uses)
            is_stored = any(isinstance(it.ctx, ast.Store) for it in uses if it.lineno == last_line)
            if is_stored and last_line > node.lineno:
                yield "loop-variable", last_line


def _changing_the_list(node: ast.AST) -> Slips:
    match node:
        case ast.For(_, ast.Name(name)):
            inside = list(ast.walk(node))
            if any(isinstance(it, ast.Break | ast.Return) for it in inside):
                return
            for line in inside:
                match line:
                    case ast.Call(ast.Attribute(ast.Name(owner), "remove" | "pop")) if (
                        owner == name
                    ):
                        yield "changed-while-looping", line.lineno


def _swap_with_no_temporary(node: ast.AST) -> Slips:
    block = getattr(node, "body", None)
    if not isinstance(block, list):
        return
    for pair in pairwise(block):
        match pair:
            case ast.Assign([first], second), ast.Assign([third], fourth):
                texts = [ast.unparse(it) for it in (first, second, third, fourth)]
                if texts == texts[::-1]:
                    yield "overwritten", first.lineno


def _starting_afresh(node: ast.AST) -> Slips:
    """A total or a list is started in a loop, added to once, and never looked at in the loop."""
    if not isinstance(node, ast.For | ast.While):
        return
    for line in node.body:
        match line:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.List([])):
                others = [it for it in node.body if it is not line and name in names_in(it)]
                if len(others) == 1 and _only_adds_to(others[0], name):
                    yield "set-in-loop", line.lineno


def _only_adds_to(line: ast.stmt, name: str) -> bool:
    match line:
        case ast.If(test, [inner], []):
            return name not in names_in(test) and _only_adds_to(inner, name)
        case ast.AugAssign(ast.Name(target)) | ast.Assign([ast.Name(target)], ast.BinOp()):
            return target == name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(target), "append"))):
            return target == name
    return False


SLIPS = (
    _in_one_line,
    _return_at_first_turn,
    _changing_the_loop_variable,
    _changing_the_list,
    _swap_with_no_temporary,
    _starting_afresh,
)
