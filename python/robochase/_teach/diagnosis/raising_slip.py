"""The code sees that something is wrong, but does not raise the error as it should."""

import ast
from collections.abc import Iterator

from robochase._language import tr
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.wrong_wording import expected_texts
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.edits.building import (
    attributes_of,
    called_name,
    names_in,
    own_attribute,
)


def raising_slip(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    if not trial:
        return None
    if trial.case.error and trial.outcome.error:
        return _wrong_kind(evidence, trial)
    if trial.case.error:
        return next(_not_raised(evidence, trial), None)
    if isinstance(trial.given, str) and "except" in trial.given and not trial.outcome.error:
        return next(_checked_too_late(evidence, trial.given), None)
    return None


def _wrong_kind(evidence: Evidence, trial: CallTrial) -> Finding | None:
    """If another case does expect this kind, the fault may be in the test that led to it."""
    failure, raised = evidence.failure, trial.outcome.error
    is_expected = any(case.error == raised for case in evidence.exercise.visible_cases)
    if is_expected or not failure.source.lstrip().startswith(f"raise {raised}"):
        return None
    advice = tr("The kind of error counts, and this is not the one that the task names.")
    return Finding(advice, "wrong-error", failure.line)


def _not_raised(evidence: Evidence, trial: CallTrial) -> Iterator[Finding]:
    nodes, error = list(ast.walk(evidence.tree)), trial.case.error
    for block in (it for it in nodes if isinstance(it, ast.Try)):
        if any(error in names_in(it) for line in block.body for it in _raises_in(line)):
            for handler in (it for it in block.handlers if _swallows(it, error)):
                advice = tr("This except catches the error, so the caller never gets it.")
                yield Finding(advice, "caught-own-error", handler.lineno)
    branches = [it for it in nodes if isinstance(it, ast.If | ast.ExceptHandler)]
    blocks = [it.body for it in branches] + [getattr(it, "orelse", []) for it in branches]
    for lines in (it for it in blocks if not any(map(_raises_in, it))):
        for line in (it for it in lines if _stands_for_raise(it, evidence, trial)):
            advice = tr(
                "To print, return or only name an error does not stop the code. That takes raise."
            )
            yield Finding(advice, "not-raised", line.lineno)


def _raises_in(node: ast.AST) -> list[ast.Raise]:
    return [it for it in ast.walk(node) if isinstance(it, ast.Raise)]


def _swallows(handler: ast.ExceptHandler, error: str) -> bool:
    catches = not handler.type or {error, "Exception"} & set(names_in(handler.type))
    return bool(catches) and not _raises_in(handler)


def _stands_for_raise(line: ast.stmt, evidence: Evidence, trial: CallTrial) -> bool:
    """It names the error, or it gave a message or a value here that no case expects."""
    if not isinstance(line, ast.Expr | ast.Return) or not line.value:
        return False
    if trial.case.error in names_in(line):
        return True
    if called_name(line.value) == "print":
        texts = [it.value for it in literals_in(line) if isinstance(it.value, str)]
        wanted = expected_texts(evidence)
        return any(text in trial.outcome.printed and text not in wanted for text in texts)
    answer = trial.raw_answer
    is_its_answer = isinstance(line, ast.Return) and ast.unparse(line.value) == repr(answer)
    cases = [case for case in evidence.exercise.visible_cases if not case.error]
    return is_its_answer and all(case.expected != trial.text for case in cases)


def _checked_too_late(evidence: Evidence, case: str) -> Iterator[Finding]:
    """The case goes on after an error, and looks at what the method left behind."""
    for method in ast.walk(evidence.tree):
        if not isinstance(method, ast.FunctionDef) or f".{method.name}(" not in case:
            continue
        for place, line in enumerate(method.body):
            checks = [it for it in method.body[place + 1 :] if _raises_in(it)]
            # A check that sets an attribute may be putting it back.
            if not (checks and isinstance(line, ast.Assign | ast.AugAssign)) or attributes_of(
                checks[0]
            ):
                continue
            if set(attributes_of(line)) & set(map(own_attribute, ast.walk(checks[0]))):
                advice = tr(
                    "This changes the object before the check below it. An error does not undo "
                    "that change."
                )
                yield Finding(advice, "checked-too-late", line.lineno)
