"""The same call, made again, gives another answer."""

import ast

from robochase._language import tr
from robochase._teach.common.failure import ADDRESS
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.edits.building import methods_of

CHANGEABLE = ast.List | ast.Dict | ast.Set | ast.Call


def keeps_state(evidence: Evidence) -> Finding | None:
    if not isinstance(evidence.first_wrong, CallTrial):
        return None
    earlier = [
        it for it in (evidence.attempt.trials[0], evidence.first_wrong) if not it.outcome.error
    ]
    again = evidence.attempt.run([trial.case for trial in earlier])
    for before, now in zip(earlier, again, strict=True):
        if ADDRESS.sub("", before.behaviour) != ADDRESS.sub("", now.behaviour):
            advice = tr(
                "The same call gives different answers. Something lasts from one call to "
                "the next, such as a global list or a default argument, so a single call "
                "may look right. Start afresh each time."
            )
            return Finding(advice, "kept-state", _line_of_state(evidence.tree))
    return None


def _line_of_state(tree: ast.Module) -> int:
    """Return the line that makes what lasts, if only one line could be to blame."""
    declared = {name for it in ast.walk(tree) if isinstance(it, ast.Global) for name in it.names}
    lines = []
    methods = [
        it for owner in tree.body if isinstance(owner, ast.ClassDef) for it in methods_of(owner)
    ]
    for statement in (*tree.body, *methods):
        match statement:
            case ast.FunctionDef(args=ast.arguments(defaults=defaults)):
                lines += [it.lineno for it in defaults if isinstance(it, CHANGEABLE)]
            case ast.Assign([ast.Name(name)], value) if name in declared or _is_empty(value):
                lines.append(statement.lineno)
    return lines[0] if len(lines) == 1 else 0


def _is_empty(value: ast.expr) -> bool:
    return ast.unparse(value) in ("[]", "{}", "set()", "list()", "dict()")
