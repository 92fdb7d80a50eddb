"""Edits that move lines, or that change several places at once."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise, takewhile

from robochase._teach.sandbox.edits.building import (
    NEW,
    Change,
    Scope,
    Site,
    as_line,
    called_name,
    changed,
    code,
    names_in,
)
from robochase._teach.sandbox.edits.expressions import BOUNDARIES
from robochase._teach.sandbox.statement import TICK, Patch, does_nothing

Loop = ast.For | ast.While
Jump = ast.Return | ast.Break | ast.Continue
USUAL_ANSWERS = ("0", "[]", "True", "False", "-1", "None", "''")


def _order(site: Site) -> Iterator[Change]:
    before, line, after = site.before, site.node, site.after
    # A line that is put after a return never runs. That drops it, and is no change of order.
    if isinstance(line, Jump) or isinstance(site.parent, ast.ClassDef):
        return
    if after and not isinstance(after[0], Jump):
        are_tests = isinstance(line, ast.If) and isinstance(after[0], ast.If)
        swapped = site.block_of(*before, after[0], line, *after[1:])
        yield Change("test-order" if are_tests else "order", line.lineno, [swapped], after[:1])
    for place in range(len(before) - 1):
        are_tests = isinstance(line, ast.If) and isinstance(before[place], ast.If)
        sooner = site.block_of(*before[:place], line, *before[place:], *after)
        yield Change("test-order" if are_tests else "order", line.lineno, [sooner])
    passable = list(takewhile(lambda it: not isinstance(it, Jump), after))
    for count in range(2, len(passable) + 1):
        later = site.block_of(*before, *after[:count], line, *after[count:])
        yield Change("order", line.lineno, [later])


def _indentation(site: Site) -> Iterator[Change]:
    before, line, after = site.before, site.node, site.after
    if not isinstance(line, Loop | ast.If | ast.FunctionDef):
        return
    last, field = _last_block(line)
    block = getattr(last, field)
    for count in range(1, len(block)):
        moved = block[-count:]
        # A method's variable would work as one of the class, but only until it is changed.
        if isinstance(site.parent, ast.ClassDef) and not isinstance(moved[0], ast.FunctionDef):
            continue
        is_return = isinstance(line, Loop) and isinstance(moved[0], ast.Return)
        patches = [(last, field, block[:-count]), site.block_of(*before, line, *moved, *after)]
        yield Change(
            "return-in-loop" if is_return else "indented-too-far", moved[0].lineno, patches, moved
        )
    # Lines that were put after a jump would never run, and no method belongs in another.
    if isinstance(block[-1], Jump) or isinstance(site.parent, ast.ClassDef):
        return
    for count in range(1, len(after) + 1):
        if isinstance(line, Loop) and all(_gains_nothing_in(line, it) for it in after[:count]):
            continue
        inside = (last, field, block + after[:count])
        yield Change(
            "not-indented",
            after[0].lineno,
            [inside, site.block_of(*before, line, *after[count:])],
            after[:count],
        )


def _gains_nothing_in(loop: ast.stmt, line: ast.stmt) -> bool:
    """A value that no later turn uses comes out the same, however often it is worked out."""
    match line:
        case ast.Assign([ast.Name(name)], value):
            return name not in names_in(loop) + names_in(value)
    return False


def _last_block(line: ast.stmt) -> tuple[ast.stmt, str]:
    """Find the block that ends a statement: its body, or that of its last elif or else."""
    if not (isinstance(line, ast.If) and line.orelse):
        return line, "body"
    last = _chain(line)[-1]
    return last, "orelse" if last.orelse else "body"


def _chain(first: ast.If) -> list[ast.If]:
    """List an if and its elifs."""
    links = [first]
    while len(links[-1].orelse) == 1 and isinstance(links[-1].orelse[0], ast.If):
        links.append(links[-1].orelse[0])
    return links


def _else_of_a_loop(site: Site) -> Iterator[Change]:
    """An else that is not indented enough belongs to the loop, and not to the if inside it."""
    match site.node:
        case ast.For(body=[*_, ast.If() as inner]) | ast.While(body=[*_, ast.If() as inner]):
            last, rest = _chain(inner)[-1], site.node.orelse
            if rest and not last.orelse:
                patches = [(site.node, "orelse", []), (last, "orelse", rest)]
                yield Change("not-indented", max(rest[0].lineno - 1, 0), patches, rest)


def _too_soon(site: Site) -> Iterator[Change]:
    before, line = site.before, site.node
    if isinstance(line, ast.If):
        for place, early in enumerate(before):
            others = site.block_of(*before[:place], *before[place + 1 :], line, *site.after)
            yield Change("too-soon", early.lineno, [(line, "body", [early, *line.body]), others])


def _elif_for_if(site: Site) -> Iterator[Change]:
    if not isinstance(site.node, ast.If):
        return
    for link in _chain(site.node):
        if link.orelse:
            separate = site.block_of(*site.before, site.node, *link.orelse, *site.after)
            yield Change("elif", link.orelse[0].lineno, [(link, "orelse", []), separate])


def _if_for_elif(site: Site) -> Iterator[Change]:
    """Join the statement after an if to it, and then each further if of a row of them."""
    if not (isinstance(site.node, ast.If) and site.after):
        return
    if not isinstance(site.after[0], ast.If):
        last = _chain(site.node)[-1]
        for count in range(1, len(site.after) + 1) if not last.orelse else ():
            remaining = site.block_of(*site.before, site.node, *site.after[count:])
            patches = [(last, "orelse", site.after[:count]), remaining]
            yield Change("missing-else", site.after[0].lineno, patches)
        return
    ifs = [site.node, *takewhile(lambda line: isinstance(line, ast.If), site.after)]
    joins: list[Patch] = []
    for count, (earlier, later) in enumerate(pairwise(ifs), 1):
        last = _chain(earlier)[-1]
        if last.orelse:
            return
        joins.append((last, "orelse", [later]))
        remaining = site.block_of(*site.before, site.node, *site.after[count:])
        yield Change("elif", site.after[0].lineno, [*joins, remaining], site.after[:count])


def _order_of_tests(site: Site) -> Iterator[Change]:
    if not isinstance(site.node, ast.If):
        return
    links = _chain(site.node)
    orders = [[link, *(it for it in links if it is not link)] for link in links[1:]]
    if len(links) > 2:
        orders += [links[::-1], [*links[1:], links[0]]]
    for order in orders:
        pairs = zip(links, order, strict=True)
        patches = [(it, part, getattr(new, part)) for it, new in pairs for part in ("test", "body")]
        moved = [link for link, new in zip(links, order, strict=True) if link is not new]
        yield Change("test-order", site.node.lineno, patches, moved)


def _swapped_branches(site: Site) -> Iterator[Change]:
    match site.node:
        case ast.If(_, body, [first, *_] as orelse) if not isinstance(first, ast.If):
            patches = [(site.node, "body", orelse), (site.node, "orelse", body)]
            yield Change("swapped-branches", site.node.lineno, patches)


def _else_for_elif(site: Site) -> Iterator[Change]:
    """This mends an if and else that leave no room for the two sides being equal."""
    match site.node:
        case ast.If(
            ast.Compare(_, [ast.Lt() | ast.Gt() as sign]) as test, _, [first, *_] as orelse
        ):
            mirrored = changed(test, ops=[ast.Gt() if isinstance(sign, ast.Lt) else ast.Lt()])
            only_then = ast.If(mirrored, orelse, [], **NEW)
            if not isinstance(first, ast.If):
                yield Change(
                    "else-for-elif", max(first.lineno - 1, 0), [(site.node, "orelse", [only_then])]
                )


def _setting_and_looping(site: Site) -> Iterator[Change]:
    loop = site.node
    if not isinstance(loop, Loop):
        return
    for place, inner in enumerate(loop.body):
        if isinstance(inner, ast.Assign) and len(loop.body) > 1:
            others = (loop, "body", loop.body[:place] + loop.body[place + 1 :])
            outside = site.block_of(*site.before, inner, loop, *site.after)
            yield Change("set-in-loop", inner.lineno, [others, outside])
    for outer in site.before:
        if isinstance(outer, ast.Assign):
            yield Change("not-reset", outer.lineno, [(loop, "body", [outer, *loop.body])])


def _return_in_a_branch(site: Site) -> Iterator[Change]:
    """This mends a search that gives its answer at the first item, whether that fits or not."""
    match site.node:
        case ast.For(body=[*_, ast.If() as inner]) | ast.While(body=[*_, ast.If() as inner]):
            last = _chain(inner)[-1]
            for field in ("orelse", "body") if last.orelse else ():
                *rest, answer = getattr(last, field)
                if isinstance(answer, ast.Return):
                    emptied = (last, field, rest or [code("pass")])
                    after_loop = site.block_of(*site.before, site.node, answer)
                    yield Change("return-in-loop", answer.lineno, [emptied, after_loop])


def _once_more_after_a_loop(site: Site) -> Iterator[Change]:
    """This mends a loop that deals with each group as the next begins, and so misses the last."""
    if not isinstance(site.node, Loop) or site.scope.is_step:
        return
    for branch in (it for it in site.node.body if isinstance(it, ast.If)):
        for line in branch.body + branch.orelse:
            guarded = [ast.If(code("A", it), [line], [], **NEW) for it in names_in(line)]
            for again in [line, *guarded]:
                block = site.block_of(*site.before, site.node, again, *site.after)
                yield Change("once-more", site.node.end_lineno or 0, [block])


def _missing_update(site: Site) -> Iterator[Change]:
    loop = site.node
    if isinstance(loop, ast.While):
        for name in (it for it in names_in(loop.test) if it in site.scope.variables):
            for update in ("A += 1", "A -= 1", "A //= 10"):
                yield Change(
                    "missing-update",
                    loop.lineno,
                    [(loop, "body", [*loop.body, code(update, name)])],
                )


def _missing_loop(site: Site) -> Iterator[Change]:
    if not site.scope.is_step or isinstance(site.node, ast.FunctionDef):
        return
    headers = [code(f"while {test}: pass") for test in ("not at_star()", "playing()")]
    headers += [code("for _ in range(A): pass", name) for name in site.scope.variables]
    for header in headers:
        for count in {0, len(site.after)}:
            body = [as_line(code(f"{TICK}(0, 0)")), site.node, *site.after[:count]]
            looped = site.block_of(*site.before, changed(header, body=body), *site.after[count:])
            yield Change("missing-loop", site.node.lineno, [looped])


def _loop_variable(site: Site) -> Iterator[Change]:
    """This mends `for x in items: x = 2 * x`, which is meant to change the list."""
    match site.node:
        case ast.For(ast.Name(name) as target, ast.Name() as items) as loop:
            for line in ast.walk(loop):
                match line:
                    case ast.Assign([ast.Name(changed_name)]) | ast.AugAssign(
                        ast.Name(changed_name)
                    ):
                        if changed_name == name:
                            counted = code("for __place, A in enumerate(B): pass", target, items)
                            store = code("B[__place] = A", name, items)
                            yield Change(
                                "loop-variable",
                                line.lineno,
                                [
                                    (loop, "target", counted.target),
                                    (loop, "iter", counted.iter),
                                    (loop, "body", [*loop.body, store]),
                                ],
                            )


def _overwritten(site: Site) -> Iterator[Change]:
    """This mends `a = b` and then `b = a`, by making the two assignments at once."""
    match site.node, site.after:
        case ast.Assign([first], value), [ast.Assign([second], other), *rest]:
            if _is_part_of(first, other) and _is_part_of(second, value):
                targets = ast.Tuple([first, second], ast.Store(), **NEW)
                both = ast.Assign([targets], code("(A, B)", value, other), **NEW)
                yield Change(
                    "overwritten", site.node.lineno, [site.block_of(*site.before, both, *rest)]
                )


def _is_part_of(part: ast.expr, whole: ast.expr) -> bool:
    return ast.unparse(part) in map(ast.unparse, ast.walk(whole))


def _swaps_through_a_line(site: Site) -> Iterator[Change]:
    """Two names, or the positions 0 and 1, change places all through a line."""
    line = site.node
    if not isinstance(line, ast.If | ast.For | ast.Assign | ast.Return | ast.Expr):
        return
    parts = [it for it in ast.iter_child_nodes(line) if isinstance(it, ast.expr)]
    nodes = [node for part in parts for node in ast.walk(part)]
    names = [it for it in nodes if isinstance(it, ast.Name) and it.id in site.scope.variables]
    for one, other in combinations(sorted({name.id for name in names})[:6], 2):
        swap = {one: other, other: one}
        yield Change(
            "swapped", line.lineno, [(it, "id", swap[it.id]) for it in names if it.id in swap]
        )
    places = [it.slice for it in nodes if isinstance(it, ast.Subscript)]
    ends = [it for it in places if isinstance(it, ast.Constant) and it.value in (0, 1)]
    if ends:
        yield Change("swapped", line.lineno, [(it, "value", 0 if it.value else 1) for it in ends])


def _missing_return(scope: Scope) -> Iterator[Change]:
    for function in (it for it in scope.nodes if isinstance(it, ast.FunctionDef)):
        last = function.body[-1]
        if not isinstance(last, ast.Return):
            lengths = [f"len({name})" for name in scope.parameters]
            for answer in (*USUAL_ANSWERS, *scope.variables, *lengths):
                ending = [*function.body, code(f"return {answer}")]
                yield Change("missing-return", last.end_lineno or 0, [(function, "body", ending)])


def _empty_case(scope: Scope) -> Iterator[Change]:
    function = scope.tree
    if not isinstance(function, ast.FunctionDef):
        return
    first = next((line.lineno for line in function.body if not does_nothing(line)), 0)
    for name in scope.parameters:
        for answer in (*USUAL_ANSWERS, name):
            guard = code(f"if len({name}) == 0: return {answer}")
            yield Change("empty-case", first, [(function, "body", [guard, *function.body])])


def _capitals_throughout(scope: Scope) -> Iterator[Change]:
    function = scope.tree
    # Code that already changes the case has the idea, and has its slip somewhere else.
    changes_case = any(called_name(it) in ("lower", "upper") for it in scope.nodes)
    if isinstance(function, ast.FunctionDef) and not changes_case:
        for name in scope.parameters:
            uses = [it.lineno for it in scope.nodes if isinstance(it, ast.Name) and it.id == name]
            body = [code("A = A.lower()", name), *function.body]
            yield Change("capitals", min(uses, default=0), [(function, "body", body)])


def _repeated_number(scope: Scope) -> Iterator[Change]:
    numbers = [it for it in scope.literals if type(it.value) is int]
    for value in dict.fromkeys(it.value for it in numbers):
        same = [it for it in numbers if it.value == value]
        if len(same) > 1 and isinstance(value, int):
            for step in (1, -1, 2, -2):
                yield Change(
                    "wrong-value",
                    same[0].lineno,
                    [(it, "value", value + step) for it in same],
                    same,
                )


def _repeated_boundary(scope: Scope) -> Iterator[Change]:
    tests = [it for it in scope.nodes if isinstance(it, ast.Compare)]
    for old, new in BOUNDARIES.items():
        same = [test for test in tests if old in map(type, test.ops)]
        if len(same) > 1:
            patches = [
                (test, "ops", [new() if isinstance(sign, old) else sign for sign in test.ops])
                for test in same
            ]
            yield Change("boundary", same[0].lineno, patches, same)


BLOCK_EDITS = (
    _order,
    _indentation,
    _else_of_a_loop,
    _too_soon,
    _elif_for_if,
    _if_for_elif,
    _order_of_tests,
    _swapped_branches,
    _else_for_elif,
    _setting_and_looping,
    _return_in_a_branch,
    _once_more_after_a_loop,
    _missing_update,
    _missing_loop,
    _loop_variable,
    _overwritten,
    _swaps_through_a_line,
)
WHOLE_EDITS = (
    _missing_return,
    _empty_case,
    _capitals_throughout,
    _repeated_number,
    _repeated_boundary,
)
