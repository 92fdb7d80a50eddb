"""An object lacks what a case or a method asks of it, and the class shows why."""

import ast
import difflib
import re
from collections.abc import Iterator

from robochase._language import tr
from robochase._teach.common.syntax import MAX_SOURCE, parse
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.edits.building import (
    attributes_of,
    calls_in,
    methods_of,
    names_in,
    own_attribute,
)
from robochase._teach.sandbox.edits.kinds import KINDS

Findings = Iterator[Finding]

# Python does not name the special method that it missed. The first group is the class.
SIGNS_OF_MISSING = {
    "__init__": r"(\w+)\(\) takes no arguments",
    "__len__": r"object of type '(\w+)' has no len",
    "__add__": r"unsupported operand type\(s\) for \+: '(\w+)'",
    "__lt__": r"'<' not supported between instances of '(\w+)'",
}


def class_slip(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    classes = {it.name: it for it in ast.walk(evidence.tree) if isinstance(it, ast.ClassDef)}
    if not (trial and classes):
        return None
    return next(_slips(evidence, trial, classes), None)


def _slips(evidence: Evidence, trial: CallTrial, classes: dict[str, ast.ClassDef]) -> Findings:
    for owner in classes.values():
        for method in methods_of(owner):
            yield from _wrong_parameters(evidence, owner, method)
        yield from _name_without_self(evidence, owner, classes)
    name, member = _missing_member(evidence.failure.error, trial)
    if owner_of_member := classes.get(name):
        yield from _why_missing(evidence, owner_of_member, member, classes)


def _wrong_parameters(evidence: Evidence, owner: ast.ClassDef, method: ast.FunctionDef) -> Findings:
    failure, name = evidence.failure, method.name
    is_its_call = re.match(rf"TypeError: {owner.name}\.{name}\(\) (takes|missing)", failure.error)
    is_inside = failure.error.startswith("NameError: name 'self'") and _has(method, failure.line)
    has_self = "self" in [it.arg for it in method.args.args[:1]]
    has_too_few = is_its_call and is_its_call[1] == "takes"
    if (has_too_few or is_inside) and not (has_self or method.decorator_list):
        advice = tr(
            "A method is always given its object first, so its first parameter must be self."
        )
        yield Finding(advice, "no-self-parameter", method.lineno)
    elif is_its_call and not failure.line:  # The call is the case's own, and so is right.
        advice = tr(
            "The task calls {name} with another number of values than this def takes.", name=name
        )
        yield Finding(advice, "wrong-parameters", method.lineno)


def _has(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


def _name_without_self(
    evidence: Evidence, owner: ast.ClassDef, classes: dict[str, ast.ClassDef]
) -> Findings:
    failure = evidence.failure
    unknown = re.match(r"(?:NameError|UnboundLocalError): [^']*'(\w+)'", failure.error)
    if not (unknown and _has(owner, failure.line)):
        return
    if unknown[1] in _members_before(failure.line, owner, classes):
        yield Finding(tr(KINDS["missing-self"]), "missing-self", failure.line)
    starts = [
        it for it in methods_of(owner) if it.name == "__init__" and not _has(it, failure.line)
    ]
    yield from _kept_in_a_variable(starts, unknown[1])


def _members_before(line: int, owner: ast.ClassDef, classes: dict[str, ast.ClassDef]) -> set[str]:
    """Return the methods and attributes that this line could get from `self`."""
    family = [owner, *_bases(owner, classes)]
    methods = [method for it in family for method in methods_of(it)]
    is_starting = any(it.name == "__init__" and _has(it, line) for it in methods_of(owner))
    members = {method.name for method in methods}
    for method in methods:
        if _has(method, line):
            lines = [it for it in ast.walk(method) if isinstance(it, ast.stmt)]
            earlier = [it for it in lines if (it.end_lineno or 0) < line]
            members.update(name for it in earlier for name in attributes_of(it))
        elif method.name == "__init__" or not is_starting:
            members.update(attributes_of(method))
    for node in ast.walk(owner):
        match node:
            # With self on both of its sides, this line would do nothing.
            case ast.Assign([target], ast.Name(name)) if own_attribute(target) == name:
                if node.lineno == line:
                    members.discard(name)
    return members


def _bases(owner: ast.ClassDef, classes: dict[str, ast.ClassDef]) -> list[ast.ClassDef]:
    return [classes[name] for name in map(ast.unparse, owner.bases) if name in classes]


def _missing_member(error: str, trial: CallTrial) -> tuple[str, str]:
    """Return the name of a class, and of the method or attribute that its object did not have."""
    if found := re.match(r"AttributeError: '(\w+)' object has no attribute '(\w+)'", error):
        return found[1], found[2]
    for member, sign in SIGNS_OF_MISSING.items():
        if found := re.search(sign, error):
            return found[1], member
    shown = trial.outcome.printed + (trial.answer if isinstance(trial.answer, str) else "")
    if found := re.search(r"<\w+\.(\w+) object at ", shown):
        return found[1], "__repr__" if "repr(" in trial.case.arguments else "__str__"
    return "", ""


def _why_missing(
    evidence: Evidence, owner: ast.ClassDef, member: str, classes: dict[str, ast.ClassDef]
) -> Findings:
    methods = {method.name: method for method in methods_of(owner)}
    if member in methods:
        return
    if member in attributes_of(owner):
        # It would be there, if only the method that makes it had run.
        if "__init__" not in methods:
            yield from _method_astray(evidence, owner, "__init__")
        return
    yield from _method_astray(evidence, owner, member)
    yield from _kept_in_a_variable(methods_of(owner), member)
    start = methods.get("__init__")
    if not start or calls_in(start, "__init__"):
        return
    for base in _bases(owner, classes):
        if member in attributes_of(base):
            advice = tr(
                "This __init__ takes the place of the one in {base}, which sets {name}. That one "
                "runs only if this one calls it, through super().",
                base=base.name,
                name=member,
            )
            yield Finding(advice, "missing-super", start.lineno)


def _method_astray(evidence: Evidence, owner: ast.ClassDef, name: str) -> Findings:
    """The method is written, but in the wrong place or under another name."""
    for function in _functions_below(evidence, owner):
        if function.name == name and "self" in [it.arg for it in function.args.args[:1]]:
            advice = tr(
                "{name} is not a method of {owner}. Its def must be indented one step further "
                "than the word class.",
                name=name,
                owner=owner.name,
            )
            own_text = ""
            if _has(owner, function.lineno):
                advice = tr(
                    "{name} is indented too far, so it is inside another method. Its def must "
                    "start right under the def of that one.",
                    name=name,
                )
            else:
                own_text = evidence.attempt.client.program.text.split("\n")[function.lineno - 1]
            yield Finding(advice, "outside-class", function.lineno, own_text)
    cases = " ".join(case.arguments for case in evidence.exercise.visible_cases)
    used = {*re.findall(r"\.(\w+)", cases + ast.unparse(evidence.tree)), "__init__", "__str__"}
    unused = {_letters(it.name): it for it in methods_of(owner) if it.name not in used}
    for close in difflib.get_close_matches(_letters(name), unused, 1, 0.65):
        advice = tr(
            "{owner} has no method {name}, but it has {yours}. Compare the two, letter by letter.",
            owner=owner.name,
            name=name,
            yours=unused[close].name,
        )
        if name.startswith("__"):
            advice += " " + tr("A special method has two underscores at each end of its name.")
        yield Finding(advice, "misspelt-method", unused[close].lineno)


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def _functions_below(evidence: Evidence, owner: ast.ClassDef) -> list[ast.FunctionDef]:
    """Return those in its methods, and those after it, which nothing uses and the tree lacks."""
    nodes = [node for method in methods_of(owner) for node in ast.walk(method)]
    text = evidence.attempt.client.program.text
    if len(text) <= MAX_SOURCE and isinstance(whole := parse(text), ast.Module):
        nodes += [line for line in whole.body if line.lineno > owner.lineno]
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


def _kept_in_a_variable(methods: list[ast.FunctionDef], name: str) -> Findings:
    for line in (it for method in methods for it in ast.walk(method)):
        match line:
            case ast.Assign([ast.Name(target)], value) if own_attribute(value) == name == target:
                advice = tr("The two sides are the wrong way round. = gives a value to its left.")
                yield Finding(advice, "assigned-backwards", line.lineno)
            case ast.Assign([ast.Name(target)], value) if target == name:
                if "self" not in names_in(value):
                    yield Finding(tr(KINDS["missing-self"]), "missing-self", line.lineno)
