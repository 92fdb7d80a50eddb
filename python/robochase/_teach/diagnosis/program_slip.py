"""Code that talks with its user has a slip in how it starts, asks or ends."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from robochase._language import tr
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.wrong_wording import expected_texts
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.edits.building import called_name, calls_in, names_in
from robochase._teach.sandbox.edits.kinds import KINDS
from robochase._teach.sandbox.statement import parameter_names, stored_names

Findings = Iterator[Finding]
# With text on their left, these signs are always an error.
ONLY_FOR_NUMBERS = ast.Sub | ast.Div | ast.FloorDiv | ast.Pow
# A question may begin as the expected line does for this many letters, by chance.
LETTERS_ALIKE = 3


def program_slip(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    if not (trial and isinstance(trial.given, list)):
        return None
    return next((finding for find in SLIPS for finding in find(evidence, trial)), None)


def _never_called(evidence: Evidence, trial: CallTrial) -> Findings:
    if evidence.exercise.kind != "program" or trial.outcome.printed or trial.outcome.error:
        return
    used = names_in(evidence.tree)
    for line in evidence.tree.body:
        if isinstance(line, ast.FunctionDef) and line.name not in used and calls_in(line, "print"):
            advice = tr(
                "def only explains {name}. Nothing happens until a later line calls it.",
                name=line.name,
            )
            yield Finding(advice, "never-called", line.lineno)


def _waits_at_the_end(evidence: Evidence, trial: CallTrial) -> Findings:
    if trial.outcome.error != "EOFError" or trial.printed_difference:
        return
    for line in ast.walk(evidence.tree):
        is_dropped = isinstance(line, ast.Expr) and called_name(line.value) == "input"
        if is_dropped and getattr(line, "lineno", 0) == evidence.failure.line:
            advice = tr("Nobody is there to press Enter when it is checked. Take this line out.")
            yield Finding(advice, "waits-at-the-end", evidence.failure.line)


def _printed_question(evidence: Evidence, trial: CallTrial) -> Findings:
    difference = trial.printed_difference
    if trial.outcome.error or not (difference and difference.yours):
        return
    wanted = expected_texts(evidence)
    for node in ast.walk(evidence.tree):
        block = getattr(node, "body", None)
        for line, following in pairwise(block if isinstance(block, list) else []):
            asks = [it for it in calls_in(following, "input") if it.lineno == following.lineno]
            if not (asks and not asks[0].args and calls_in(line, "print")):
                continue
            texts = [str(it.value).strip() for it in literals_in(line)]
            is_extra = any(it and it in difference.yours and it not in wanted for it in texts)
            # A line that is much like the expected one is no question, but only a little wrong.
            if is_extra and isinstance(line, ast.Expr) and difference.column < LETTERS_ALIKE:
                advice = tr(
                    "All that print shows is compared with the task. Put a question in the "
                    "brackets of input, where it is not compared."
                )
                yield Finding(advice, "printed-question", line.lineno)


def _printed_by_input(evidence: Evidence, trial: CallTrial) -> Findings:
    difference = trial.printed_difference
    if trial.outcome.error or not (difference and difference.expected):
        return
    for call in calls_in(evidence.tree, "input"):
        if any(difference.expected in str(it.value) for it in literals_in(call)):
            advice = tr("What input shows is not compared. Show this text with print.")
            yield Finding(advice, "shown-by-input", call.lineno)


def _text_for_number(evidence: Evidence, trial: CallTrial) -> Findings:
    """A variable only ever holds what was typed, and yet is used as a number."""
    tree, failure = evidence.tree, evidence.failure
    typed: dict[str, list[int]] = {}
    for line in ast.walk(tree):
        match line:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("input"))):
                typed.setdefault(name, []).append(line.lineno)
    given_values = stored_names(tree) + parameter_names(tree)
    for name, node in _used_as_numbers(tree):
        is_the_error = trial.outcome.error == "TypeError" and node.lineno == failure.line
        # To ask whether text equals a number is no error, but the answer is always no.
        is_equality = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq)
        is_silent = is_equality and not failure.error
        if (is_the_error or is_silent) and len(typed.get(name, ())) == given_values.count(name) > 0:
            dropped = [it for it in calls_in(tree, "int", "float") if _is_dropped(it, name, tree)]
            if not dropped:  # The search for an edit has better words for a dropped result.
                yield Finding(tr(KINDS["text-for-number"]), "text-for-number", min(typed[name]))


def _is_dropped(call: ast.Call, name: str, tree: ast.Module) -> bool:
    lines = (it for it in ast.walk(tree) if isinstance(it, ast.Expr))
    return name in names_in(call) and any(line.value is call for line in lines)


def _used_as_numbers(tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(left, sign, right) if isinstance(sign, ONLY_FOR_NUMBERS):
                yield from ((it.id, node) for it in (left, right) if isinstance(it, ast.Name))
            case (
                ast.BinOp(ast.Name(name), ast.Add() | ast.Mod(), ast.Constant(int() | float()))
                | ast.BinOp(ast.Name(name), ast.Mult(), ast.Constant(float()))
                | ast.Compare(ast.Name(name), _, [ast.Constant(int() | float())])
            ):
                yield name, node
            case ast.Call(ast.Name("range"), arguments):
                yield from ((it.id, node) for it in arguments if isinstance(it, ast.Name))


SLIPS = (_never_called, _waits_at_the_end, _printed_question, _printed_by_input, _text_for_number)
