"""The small edits that are tried on a student's code. `edit_kinds` has the words for each."""

import ast
from collections.abc import Mapping
from typing import Any, NamedTuple

from robochase._teach.edit_kinds import KINDS
from robochase._teach.runner.edits.expressions import expression_edits
from robochase._teach.runner.edits.parts import Changes, Scope, code
from robochase._teach.runner.edits.statements import (
    missing_cases,
    moves,
    repeated_slips,
    statement_edits,
    swaps,
)
from robochase._teach.runner.steps import Patch, Unit, is_remark


class Edit(NamedTuple):
    kind: str
    line: int
    unit: Unit
    patches: list[Patch]


def edits_of(
    units: list[Unit], spared: list[str], names: Mapping[str, Any], like: str
) -> list[Edit]:
    """The likeliest kinds first, after any that are `like` an earlier edit, since slips repeat.

    The functions that are `spared` have passed their own checks.
    """
    edits = [
        Edit(kind, line, unit, patches)
        for unit in units
        for kind, line, patches in _changes(Scope(unit, names))
        if line and (kind == "list-for-tuple" or not unit.defines & {*spared})
    ]
    rank = {kind: place for place, kind in enumerate(KINDS)} | {like: -1}
    return sorted(edits, key=lambda edit: (rank[edit.kind], units.index(edit.unit), edit.line))


def _changes(scope: Scope) -> Changes:
    for parent in scope.nodes:
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for index, child in enumerate(children):
                before, after = children[:index], children[index + 1 :]
                if isinstance(child, ast.stmt) and not is_remark(child):
                    for kind, lines in statement_edits(scope, child, parent, is_last=not after):
                        block = [*before, *lines, *after] or [code("pass")]
                        yield kind, child.lineno, [(parent, field, block)]
                    yield from moves(parent, field, index)
                elif isinstance(child, ast.expr) and _is_read(child, parent, field):
                    for kind, new in expression_edits(scope, child, parent, field):
                        new = [*before, new, *after] if isinstance(value, list) else new
                        yield kind, child.lineno, [(parent, field, new)]
                        if twins := scope.twins.get(parent):
                            yield kind, child.lineno, [(it, field, new) for it in twins]
        if isinstance(parent, ast.FunctionDef):
            yield from missing_cases(scope, parent)
        if isinstance(parent, ast.If | ast.For | ast.Assign | ast.Return | ast.Expr):
            yield from swaps(parent)
    yield from repeated_slips(scope)


def _is_read(node: ast.expr, parent: ast.AST, field: str) -> bool:
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    return not is_stored and field not in ("annotation", "returns", "decorator_list")
