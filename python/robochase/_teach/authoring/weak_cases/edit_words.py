"""Saying what an edit of the model answer is, and how likely a student is to write it."""

import ast
import difflib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from robochase._teach.authoring.promises import OFTEN, SELDOM, SOMETIMES
from robochase._teach.common.failure import showable
from robochase._teach.diagnosis.edit_trials import Edit
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.statement import TICK

# The edits were made to mend a student's code. The kinds in these two lists also make slips that
# students really make, and the most telling come first.
TELLING_KINDS = [
    *("boundary", "division", "and-or", "extra-line", "extra-condition", "first-value", "elif"),
    *("test-order", "extra-term", "wrong-type", "return-in-loop", "wrong-function"),
    *("one-end", "missing-choice", "skips-an-end"),
]
LIKELY_KINDS = [
    *("off-by-one", "break", "not-indented", "indented-too-far", "set-in-loop", "not-reset"),
    *("else-for-elif", "missing-else", "rows-or-columns", "position-or-item", "swapped"),
    *("operator", "backwards", "brackets", "empty-case", "int-or-float", "file-mode"),
]
RANKS = {kind: rank for rank, kind in enumerate(TELLING_KINDS + LIKELY_KINDS)}
# These make code that nobody would write, or that only copes with more than the model answer does.
FAR_FETCHED_KINDS = {
    *("list-for-tuple", "missing-condition", "missing-term", "missing-key", "missing-return"),
    *("missing-case", "missing-update", "not-called", "quoted-name"),
    *("once-more", "result-unused", "round-brackets", "taken-apart"),
    *("or-with-value", "equals-plus", "loop-variable", "changed-while-looping", "not-a-copy"),
    *("rebound-argument", "assigned-none", "if-for-while", "misspelt", "overwritten"),
}
MAX_QUOTED, MAX_SURROUNDINGS = 60, 30
Sign = ast.cmpop | ast.operator | ast.boolop
Pair = tuple[ast.AST, ast.AST]


class Difference(NamedTuple):
    sentence: str
    reach: int
    """The weightiest promise that a case may break to stop it. An unlikely edit is not worth a
    case that the task may rule out."""
    rank: tuple[int, ...]


def rank_of(edit: Edit) -> tuple[int, int]:
    """The lowest is the most telling."""
    return RANKS.get(edit.kind, len(RANKS)), len(edit.lines)


def difference(edit: Edit, model: str, edited: str) -> Difference | None:
    """Returns None if the edit is far-fetched. Both texts are as `ast.unparse` writes them."""
    pairs = list(_narrowing(ast.parse(model), ast.parse(edited)))
    if model == edited or _is_far_fetched(edit, pairs):
        return None
    reach = SOMETIMES if edit.kind in LIKELY_KINDS else SELDOM
    if edit.kind in TELLING_KINDS or _is_fixed(*pairs[-1]):
        reach = OFTEN
    # Of two edits of one kind, a student is likelier to write the one that adds nothing.
    adds_code = len(edited) > len(model) + 1
    return Difference(_sentence(edit, pairs, model, edited), reach, (*rank_of(edit), adds_code))


def _sentence(edit: Edit, pairs: list[Pair], model: str, edited: str) -> str:
    old, new = pairs[-1]
    if edit.kind == "empty-case":
        guarded = [Counter(re.findall(r"len\((\w+)\) == 0", code)) for code in (edited, model)]
        for name in guarded[0] - guarded[1]:
            return f"No case notices a wrong answer when `{name}` is empty."
    if edit.kind == "break" and not edit.text.strip().startswith(("break", "continue", "return")):
        return f"No case notices a `break` added after line {edit.line}."
    if edit.kind == "extra-line":
        return f"No case needs {_quoted(edit.text.strip())} on line {edit.line}."
    if edit.kind == "extra-condition" and isinstance(old, ast.BoolOp):
        kept = [ast.dump(it) for it in (new, *getattr(new, "values", ()))]
        if dropped := [ast.unparse(it) for it in old.values if ast.dump(it) not in kept]:
            return f"No case needs {_quoted(dropped[0])} on line {edit.line}."
    if isinstance(old, ast.stmt | ast.mod | ast.ExceptHandler | ast.match_case):
        return _of_lines(edit, model, edited)
    return _telling(edit, *_clearest(pairs, edit.text))


def _is_fixed(old: ast.AST, new: ast.AST) -> bool:
    """A student may start from 0 where the model answer starts from the first item."""
    return isinstance(old, ast.Subscript) and isinstance(new, ast.Constant)


def _is_far_fetched(edit: Edit, pairs: list[Pair]) -> bool:
    match edit.kind, *pairs[-1]:
        case "comparison", ast.cmpop() as old, ast.cmpop() as new:
            # `==` for `>=` is a slip. `>=` for `==`, or `in` for either, seldom is.
            return not isinstance(old, ast.LtE | ast.GtE) or not isinstance(new, ast.Eq)
        case "comparison", _, _:
            return True
        case "wrong-variable", old, _:
            return not isinstance(old, ast.Name)
        case "wrong-value", ast.Constant(str()), ast.Constant(None):
            return True
        case "wrong-type", _, new:
            # The one slip here is to read a whole number where there may be a fraction.
            return called_name(new) != "int" or called_name(pairs[-2][0]) != "float"
        case "operator", _, ast.Mod() | ast.Call():
            return True
    return False


def _narrowing(old: ast.AST, new: ast.AST) -> Iterator[Pair]:
    """Yield ever smaller parts of two trees, each of which holds all that differs."""
    yield old, new
    ours, theirs = _fields_of(old), _fields_of(new)
    if type(old) is type(new) and ours.keys() == theirs.keys():
        pairs = [(ours[it], theirs[it]) for it in ours if _dump(ours[it]) != _dump(theirs[it])]
        if len(pairs) == 1 and all(isinstance(it, ast.AST) for it in pairs[0]):
            yield from _narrowing(*pairs[0])


def _fields_of(node: ast.AST) -> dict[tuple[str, int], Any]:
    return {
        (field, index): part
        for field, value in ast.iter_fields(node)
        for index, part in enumerate(value if isinstance(value, list) else [value])
    }


def _dump(part: object) -> str:
    return ast.dump(part) if isinstance(part, ast.AST) else repr(part)


def _clearest(pairs: list[Pair], line: str) -> tuple[str, str]:
    """A sign stands alone if the line has only one. A name or a number gets its surroundings."""
    old, new = pairs[-1]
    if isinstance(old, Sign) and isinstance(new, Sign):
        sign = _sign_of(old)
        is_update = isinstance(pairs[-2][0], ast.AugAssign)
        if re.findall(r"\w+|[-+*/%<>=!]+", line).count(sign) == 1 and not is_update:
            return sign, _sign_of(new)
    wholes = (pair for pair in reversed(pairs) if isinstance(pair[0], ast.expr | ast.stmt))
    texts = [(ast.unparse(ours), ast.unparse(theirs)) for ours, theirs in wholes]
    if isinstance(old, ast.Constant | ast.Name | ast.Attribute):
        for ours, theirs in texts[1:]:
            if max(len(ours), len(theirs)) > MAX_SURROUNDINGS or "\n" in ours:
                break
            if ours != f"-{texts[0][0]}":
                return ours, theirs
    return texts[0]


def _sign_of(sign: Any) -> str:
    name = ast.Name("_")
    node: ast.expr = ast.BinOp(name, sign, name)
    if isinstance(sign, ast.cmpop):
        node = ast.Compare(name, [sign], [name])
    elif isinstance(sign, ast.boolop):
        node = ast.BoolOp(sign, [name, name])
    return ast.unparse(node).strip("_ ")


def _of_lines(edit: Edit, model: str, edited: str) -> str:
    old, new = ([it for it in code.split("\n") if TICK not in it] for code in (model, edited))
    ours, theirs = ([line.strip() for line in lines if line.strip()] for lines in (old, new))
    if ours == theirs:
        way = "more" if len(edited) > len(model) else "less"
        return f"No case notices if line {edit.line} is indented {way}."
    if sorted(ours) == sorted(theirs) or edit.kind == "test-order":
        if len(set(edit.lines)) == 1:
            return f"No case notices if line {edit.line} is moved."
        return f"No case notices another order of {_lines_of(edit)}."
    changes = difflib.SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    changes = [change for change in changes if change[0] != "equal"]
    removed = _on_one_line([ours[start:end] for _, start, end, _, _ in changes])
    added = _on_one_line([theirs[start:end] for *_, start, end in changes])
    if not removed:
        return f"No case notices {_quoted(added)} added at line {edit.line}."
    if not added:
        return f"No case needs {_quoted(removed)} at line {edit.line}."
    return _telling(edit, removed, added)


def _on_one_line(runs: list[list[str]]) -> str:
    return " ... ".join("; ".join(lines).replace(":; ", ": ") for lines in runs if lines)


def _telling(edit: Edit, old: str, new: str) -> str:
    if max(len(old), len(new)) > MAX_QUOTED:  # The part that differs must not be cut off.
        same = next(length for length in range(len(old), -1, -1) if new.startswith(old[:length]))
        if (start := same - MAX_QUOTED // 3) > 0:
            old, new = f"...{old[start:]}", f"...{new[start:]}"
    return f"No case tells {_quoted(old)} from {_quoted(new)} on {_lines_of(edit)}."


def _lines_of(edit: Edit) -> str:
    *earlier, last = sorted(set(edit.lines))
    return f"lines {', '.join(map(str, earlier))} and {last}" if earlier else f"line {last}"


def _quoted(code: str) -> str:
    return showable(f"`{code}`" if len(code) <= MAX_QUOTED else f"`{code[:MAX_QUOTED]}...`")
