"""Python does not know a name. A beginner should mend just that, and run the program again."""

import ast
import re
from itertools import pairwise

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.sandbox.edits.building import names_in
from robochase._teach.sandbox.statement import parameter_names, stored_names


def unknown_name(evidence: Evidence) -> Finding | None:
    failure = evidence.failure
    if not failure.error.startswith(("NameError", "AttributeError")):
        return None
    if failure.advice:  # The sandbox has seen that it was typed in another alphabet.
        return Finding(failure.advice, "other-alphabet")
    unknown = re.match(r"NameError: name '(\w+)'", failure.error)
    if unknown and (finding := _renamed(evidence, unknown[1]) or _outside(evidence, unknown[1])):
        return finding
    if evidence.exercise.step and failure.error.startswith("NameError"):
        advice = tr(
            "Python does not know this name. Check its spelling, and its capitals. A "
            "name of your own must be made before the line that uses it."
        )
        return Finding(advice, "unknown-name")
    return None


def _renamed(evidence: Evidence, name: str) -> Finding | None:
    """A case asks for a function of the starter's, which the program no longer has."""
    is_in_a_case = evidence.wrong_run and not evidence.failure.line
    if not is_in_a_case or f"def {name}(" not in evidence.exercise.starter:
        return None
    if any(isinstance(it, ast.FunctionDef) and it.name == name for it in ast.walk(evidence.tree)):
        return None
    advice = tr("Keep the function's name, `{name}`. The check looks for it.", name=name)
    return Finding(advice, "renamed-function")


def _outside(evidence: Evidence, name: str) -> Finding | None:
    """The line comes straight after a function, and uses a name that only that function has."""
    lines = evidence.tree.body
    if any(name in stored_names(it) for it in lines if not isinstance(it, ast.FunctionDef)):
        return None
    for function, line in pairwise(lines):
        if not isinstance(function, ast.FunctionDef) or line.lineno != evidence.failure.line:
            continue
        # A line that calls the function belongs outside it, and one after a return would not run.
        belongs_outside = function.name in names_in(line) or isinstance(
            function.body[-1], ast.Return
        )
        if name in parameter_names(function) + stored_names(function) and not belongs_outside:
            advice = tr(
                "{name} exists only inside the function {function}. This line must be indented to "
                "be inside it.",
                name=name,
                function=function.name,
            )
            return Finding(advice, "outside-function", line.lineno)
    return None
