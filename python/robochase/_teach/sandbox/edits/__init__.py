"""The small edits that are tried on a student's code. `kinds.py` has the words for each kind.

Each edit is made by a small function, which is listed in the table at the end of its file:
`expressions.py` puts one expression for another, `lines.py` rewrites one line, and `blocks.py`
changes several places at once. `classes.py` and `input_output.py` have all three sorts, for classes
and for what is typed and what is kept in files.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from robochase._teach.sandbox.edits import blocks, classes, expressions, input_output, lines
from robochase._teach.sandbox.edits.building import (
    Change,
    Scope,
    Site,
    code,
    is_program,
    methods_of,
)
from robochase._teach.sandbox.edits.kinds import ADDING_KINDS, RANKS
from robochase._teach.sandbox.statement import Patch, Statement, does_nothing

EXPRESSION_EDITS = (
    *expressions.EXPRESSION_EDITS,
    *classes.EXPRESSION_EDITS,
    *input_output.EXPRESSION_EDITS,
)
LINE_EDITS = (*lines.LINE_EDITS, *classes.LINE_EDITS, *input_output.LINE_EDITS)
BLOCK_EDITS = (*blocks.BLOCK_EDITS, *classes.BLOCK_EDITS, *input_output.BLOCK_EDITS)
WHOLE_EDITS = (*blocks.WHOLE_EDITS, *input_output.WHOLE_EDITS)


class Edit(NamedTuple):
    kind: str
    lines: list[int]
    """The line to look at comes first."""
    statement: Statement
    patches: list[Patch]

    @property
    def adds_a_line(self) -> bool:
        """Ask this while the edit is not made, since it compares the patches with the code."""
        return self.kind in ADDING_KINDS and any(
            _count_lines(new) > _count_lines(getattr(node, field))
            for node, field, new in self.patches
        )


def _count_lines(block: list[ast.stmt]) -> int:
    return sum(isinstance(node, ast.stmt) for line in block for node in ast.walk(line))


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
    ranked = []
    for place, statement in enumerate(statements):
        is_spared = not statement.defines.isdisjoint(spared)
        changes = (it for scope in _scopes(statement.tree, names, given) for it in _changes(scope))
        for kind, line, patches, others, is_makeshift in changes:
            if line and (kind == "list-for-tuple" or not is_spared):
                numbers = [line, *(other.lineno for other in others if other.lineno)]
                # In a program, a count that is one out often comes of two lines in the wrong order.
                is_put_off = is_makeshift and is_program(statement.tree, names)
                rank = (RANKS["order" if is_put_off else kind], is_makeshift, place, numbers)
                ranked.append((rank, Edit(kind, numbers, statement, patches)))
    return [edit for _, edit in sorted(ranked, key=lambda pair: pair[0])]


def _scopes(tree: ast.AST, names: Mapping[str, Any], given: Sequence[str]) -> Iterator[Scope]:
    yield Scope(tree, names, given)
    if isinstance(tree, ast.ClassDef):
        yield from (Scope(method, names, given, tree) for method in methods_of(tree))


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
        for kind, new in line_edit(site):
            block = [*site.before, *new, *site.after] or [code("pass")]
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
            is_makeshift = kind == "off-by-one" and _adds_a_term(site.node, expression)
            yield Change(kind, site.node.lineno, [(site.parent, site.field, new)], (), is_makeshift)
            if twins := site.scope.twins.get(site.parent):
                yield Change(
                    kind, site.node.lineno, [(twin, site.field, new) for twin in twins], twins
                )


def _adds_a_term(old: ast.expr, new: ast.expr) -> bool:
    return isinstance(new, ast.BinOp) and ast.dump(new.left) == ast.dump(old)


def _is_read(site: Site) -> bool:
    is_stored = isinstance(getattr(site.node, "ctx", None), ast.Store | ast.Del)
    return not is_stored and site.field not in ("annotation", "returns", "decorator_list")


def _makes_no_assignment(site: Site, expression: ast.expr) -> bool:
    """`x = x` is the same as dropping the line, and should be called that."""
    match site.parent, expression:
        case ast.Assign([ast.Name(target)]), ast.Name(source):
            return target == source
    return False
