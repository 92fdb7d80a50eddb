"""The error comes of how a function is called, though Python's message points elsewhere."""

import ast
import re

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.sandbox.edits.building import calls_in


def wrong_call(evidence: Evidence) -> Finding | None:
    if not (evidence.first_wrong and evidence.failure.line):
        return None
    for function in (it for it in evidence.tree.body if isinstance(it, ast.FunctionDef)):
        if finding := _too_few_values(evidence, function) or _wrong_values(evidence, function):
            return finding
    return None


def _too_few_values(evidence: Evidence, function: ast.FunctionDef) -> Finding | None:
    """Python names the last parameter as missing, whichever value was left out."""
    failure, parameters = evidence.failure, function.args
    if not re.match(rf"TypeError: {function.name}\(\) missing \d+ required pos", failure.error):
        return None
    advice = tr(
        "This call gives too few values. {name} takes these, in this order: {parameters}.",
        name=function.name,
        parameters=", ".join(it.arg for it in [*parameters.posonlyargs, *parameters.args]),
    )
    return Finding(advice, "too-few-values", failure.line)


def _wrong_values(evidence: Evidence, function: ast.FunctionDef) -> Finding | None:
    """A function that passes its own checks has stopped, on a kind of value that it is not for."""
    failure = evidence.failure
    is_inside = function.lineno <= failure.line <= (function.end_lineno or 0)
    is_of_a_kind = failure.error.startswith(("TypeError", "AttributeError"))
    if not (is_inside and is_of_a_kind and evidence.passed.get(function.name)):
        return None
    lines = {call.lineno for call in calls_in(evidence.tree, function.name)}
    advice = tr(
        "{name} passes its own check. Does your call give it the kind of values that it takes?",
        name=function.name,
    )
    return Finding(advice, "wrong-values", lines.pop() if len(lines) == 1 else 0)
