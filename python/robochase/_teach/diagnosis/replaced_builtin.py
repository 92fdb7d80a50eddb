"""A variable has taken the name of one of Python's functions, which the code then calls."""

import ast
import builtins

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding


def replaced_builtin(evidence: Evidence) -> Finding | None:
    failure = evidence.failure
    if not ("object is not callable" in failure.error or "UnboundLocalError" in failure.error):
        return None
    nodes = list(ast.walk(evidence.tree))
    called = set[str]()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name)) if node.lineno == failure.line:
                called.add(name)
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()) | ast.arg(name) if (
                name in called & vars(builtins).keys()
            ):
                advice = tr(
                    "Line {line} uses the name {name} for a value, which hides Python's own "
                    "function {name}. Choose another name.",
                    line=node.lineno,
                    name=name,
                )
                return Finding(advice, "replaced-builtin", node.lineno)
    return None
