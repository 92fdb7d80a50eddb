"""A step's program has a beginner's slip that Python accepts, or whose error is of no help."""

import ast
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from robochase._language import tr
from robochase._teach.common.step_words import QUESTIONS, SIGHTS, WAYS
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.marking.step_code import functions_in, missing_brackets_advice
from robochase._teach.marking.steps import WalkTrial
from robochase._teach.sandbox.edits.building import called_name, names_in
from robochase._teach.sandbox.statement import parameter_names, stored_names

WORDS = {*WAYS, *SIGHTS.values()}
MOVES = {*WAYS, "move"}
YES_OR_NO = {"at_star", "is_safe", "playing"}


class Slip(NamedTuple):
    line: int
    mistake: str
    advice: str


def step_slip(evidence: Evidence) -> Finding | None:
    trial, failure = evidence.first_wrong, evidence.failure
    if not isinstance(trial, WalkTrial):
        return None
    slips = sorted(_slips_in(evidence.tree, set(trial.given), trial.sights), key=_from_the_top)
    for slip in slips:
        # An error stops the program, so a slip further down is seldom its cause.
        if slip.line <= failure.line or not (failure.error or failure.mistake):
            return Finding(slip.advice, slip.mistake, slip.line)
    return None


def _from_the_top(slip: Slip) -> tuple[int, bool]:
    """Of two slips on one line, a dropped value is the less specific."""
    return slip.line, slip.mistake == "value-dropped"


def _slips_in(tree: ast.Module, given: set[str], sights: list[str]) -> Iterator[Slip]:
    variables = {*given, *stored_names(tree), *parameter_names(tree)}
    functions, sights_kept, used = functions_in(tree) - given, _sights_kept(tree), names_in(tree)
    for parent in ast.walk(tree):
        for node in ast.iter_child_nodes(parent):
            yield from _slips_at(node, parent, functions, variables, sights_kept, sights)
        match parent:
            case ast.Assign([ast.Name(name)], ast.Constant() | ast.List()) if name in given:
                advice = tr(
                    "Each board comes with its own {name}. Line {line} throws that value away.",
                    name=name,
                    line=parent.lineno,
                )
                yield Slip(parent.lineno, "replaced-given", advice)
        if isinstance(parent, ast.FunctionDef) and parent.name not in used:
            advice = tr(
                "def only explains {name}. Nothing happens until a later line calls it.",
                name=parent.name,
            )
            yield Slip(parent.lineno, "never-called", advice)


def _slips_at(
    node: ast.AST,
    parent: ast.AST,
    functions: set[str],
    variables: set[str],
    sights_kept: set[str],
    sights: list[str],
) -> Iterator[Slip]:
    is_called = isinstance(parent, ast.Call) and parent.func is node
    match node:
        case ast.Name(word) if word in WORDS - variables and not is_called and _is_value(parent):
            advice = tr('Here {word} is text, so it goes in quotes: "{word}".', word=word)
            yield Slip(node.lineno, "missing-quotes", advice)
        case ast.Name(name) if name in functions and not is_called:
            yield Slip(node.lineno, "missing-brackets", missing_brackets_advice(node))
        case ast.Constant(str(name)) if name in variables - WORDS and _is_value(parent):
            advice = tr(
                "In quotes, {name} is just a word. For the value that it stands for, leave "
                "the quotes out.",
                name=name,
            )
            yield Slip(node.lineno, "quoted-name", advice)
        case ast.Compare(asked, _, [ast.Constant(sight)]) if _is_a_sight(asked, sights_kept):
            if sight not in sights:
                advice = tr(
                    "look never answers {sight}. Its answers are {sights}.",
                    sight=f"{sight!r:.30}",
                    sights=", ".join(f'"{it}"' for it in sights),
                )
                yield Slip(node.lineno, "unknown-word", advice)
        case ast.Compare(_, _, [ast.Constant(str(word))]) if word.lower() in WORDS - {word}:
            advice = tr(
                'Capitals count: "{word}" is not the same as "{small}".',
                word=word,
                small=word.lower(),
            )
            yield Slip(node.lineno, "capitals", advice)
        case ast.Call(ast.Name("look" | "is_safe" as name), [ast.Compare()]):
            advice = tr(
                'The bracket of {name} closes too late. Write it as in {name}("up") == ...',
                name=name,
            )
            yield Slip(node.lineno, "late-bracket", advice)
        case ast.If(ast.Call(ast.Name("look"), [way])) | ast.While(
            ast.Call(ast.Name("look"), [way])
        ) if not isinstance(way, ast.Compare):
            advice = tr('look answers with a word. Ask which word, as in look("up") == "star".')
            yield Slip(node.lineno, "not-compared", advice)
        case ast.Compare(ast.Call(ast.Name(name)), _, [ast.Constant(str())]) if name in YES_OR_NO:
            advice = tr(
                "{name} answers True or False already, so leave out the comparison.", name=name
            )
            yield Slip(node.lineno, "compared-with-text", advice)
        case ast.BinOp(ast.Call(ast.Name(name)), ast.Mult()) | ast.BinOp(
            _, ast.Mult(), ast.Call(ast.Name(name))
        ) if name in MOVES:
            advice = tr("A command cannot be multiplied. Write it again on the next line.")
            yield Slip(node.lineno, "multiplied", advice)
        case ast.Return(ast.Call(ast.Name(name))) if name in WAYS:
            advice = tr(
                '{name}() moves the player. To answer with that way, return "{name}".', name=name
            )
            yield Slip(node.lineno, "returned-a-move", advice)
        case ast.Expr(ast.Compare(ast.Name(), [ast.Eq()])):
            advice = tr("Two equals signs only compare. To give a name a value, use one.")
            yield Slip(node.lineno, "value-dropped", advice)
        case ast.Expr(ast.Compare() | ast.BinOp()):
            advice = tr(
                "Line {line} works out a value, and then drops it. To keep one, put a name "
                "and one = before it.",
                line=node.lineno,
            )
            yield Slip(node.lineno, "value-dropped", advice)
        case ast.Expr(ast.Call(ast.Name(name))) if name in QUESTIONS:
            advice = tr(
                "{name} only gives an answer, and line {line} does nothing with it.",
                name=name,
                line=node.lineno,
            )
            yield Slip(node.lineno, "value-dropped", advice)


def _is_value(parent: ast.AST) -> bool:
    """Anything may be printed, so what is given to print is no slip."""
    is_used = isinstance(parent, ast.Call | ast.Compare | ast.List | ast.Assign | ast.Return)
    return is_used and called_name(parent) != "print"


def _is_a_sight(node: ast.expr, sights_kept: set[str]) -> bool:
    return called_name(node) == "look" or getattr(node, "id", "") in sights_kept


def _sights_kept(tree: ast.Module) -> set[str]:
    """Return the variables that only ever hold an answer of look."""
    kept = Counter[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("look"))):
                kept[name] += 1
    return {name for name in kept if kept[name] == stored_names(tree).count(name)}
