"""The small edits that are tried on a student's code. `kinds.py` has the words for each kind.

Each edit is made by a small function, which is listed in the table at the end of its file:
`expressions.py` puts one expression for another, `lines.py` rewrites one line, and `blocks.py`
changes several places at once.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from robochase._teach.sandbox.edits.blocks import BLOCK_EDITS, WHOLE_EDITS
from robochase._teach.sandbox.edits.building import Change, Scope, Site, code
from robochase._teach.sandbox.edits.expressions import EXPRESSION_EDITS
from robochase._teach.sandbox.edits.kinds import RANKS
from robochase._teach.sandbox.edits.lines import LINE_EDITS
from robochase._teach.sandbox.statement import Patch, Statement, does_nothing


class Edit(NamedTuple):
    kind: str
    lines: list[int]
    """The line to look at comes first."""
    statement: Statement
    patches: list[Patch]


def edits_of(
    statements: list[Statement],
    spared: list[str],
    names: Mapping[str, Any],
    given: Sequence[str],
) -> list[Edit]:
    """List them with the likeliest kinds first.

    The functions that are `spared` have passed their own checks. One may still return a list
    where its caller needs a tuple.
    """
    edits = []
    for statement in statements:
        is_spared = not statement.defines.isdisjoint(spared)
        for kind, line, patches, others in _changes(Scope(statement, names, given)):
            if line and (kind == "list-for-tuple" or not is_spared):
                lines = [line, *(other.lineno for other in others if other.lineno)]
                edits.append(Edit(kind, lines, statement, patches))
    return sorted(edits, key=lambda it: (RANKS[it.kind], statements.index(it.statement), it.lines))


def _changes(scope: Scope) -> Iterator[Change]:
    for site in scope.sites():
        if isinstance(site.node, ast.stmt) and not does_nothing(site.node):
            yield from _changes_of_line(site)
        elif isinstance(site.node, ast.expr) and _is_read(site):
            yield from _changes_of_expression(site)
    for whole_edit in WHOLE_EDITS:
        yield from whole_edit(scope)


def _changes_of_line(site: Site) -> Iterator[Change]:
    for line_edit in LINE_EDITS:
        for kind, lines in line_edit(site):
            block = [*site.before, *lines, *site.after] or [code("pass")]
            yield Change(kind, site.node.lineno, [site.block_of(*block)])
    for block_edit in BLOCK_EDITS:
        yield from block_edit(site)


def _changes_of_expression(site: Site) -> Iterator[Change]:
    is_in_list = isinstance(getattr(site.parent, site.field), list)
    for expression_edit in EXPRESSION_EDITS:
        for kind, expression in expression_edit(site):
            if _makes_no_assignment(site, expression):
                continue
            new = [*site.before, expression, *site.after] if is_in_list else expression
            yield Change(kind, site.node.lineno, [(site.parent, site.field, new)])
            if twins := site.scope.twins.get(site.parent):
                yield Change(
                    kind, site.node.lineno, [(twin, site.field, new) for twin in twins], twins
                )


def _is_read(site: Site) -> bool:
    is_stored = isinstance(getattr(site.node, "ctx", None), ast.Store | ast.Del)
    return not is_stored and site.field not in ("annotation", "returns", "decorator_list")


def _makes_no_assignment(site: Site, expression: ast.expr) -> bool:
    """`x = x` is the same as dropping the line, and should be called that."""
    match site.parent, expression:
        case ast.Assign([ast.Name(target)]), ast.Name(source):
            return target == source
    return False
