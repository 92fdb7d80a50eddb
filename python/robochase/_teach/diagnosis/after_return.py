"""The code has a line that can never run, since it comes straight after a return."""

import ast
from itertools import pairwise

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding

# Nothing is lost if one of these does not run.
HARMLESS = ast.Pass | ast.Break | ast.Continue | ast.Return


def after_return(evidence: Evidence) -> Finding | None:
    if not evidence.first_wrong or evidence.failure.error:
        return None
    for node in ast.walk(evidence.tree):
        for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
            for line, following in pairwise(block if isinstance(block, list) else []):
                if isinstance(line, ast.Return) and not isinstance(following, HARMLESS):
                    advice = tr("This line never runs, since return ends the function.")
                    return Finding(advice, mistake="after-return", line=following.lineno)
    return None
