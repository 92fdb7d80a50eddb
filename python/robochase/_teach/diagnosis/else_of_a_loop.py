"""An else that is meant for an if is indented as far as a loop inside it, and so is the loop's."""

import ast

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding

# With one of these in it, a loop may have an else on purpose.
WAYS_OUT = ast.Break | ast.Return | ast.Raise


def else_of_a_loop(evidence: Evidence) -> Finding | None:
    subject = evidence.attempt.subject
    if not (subject and evidence.first_wrong) or evidence.failure.error:
        return None
    for node in ast.walk(evidence.tree):
        if not isinstance(node, ast.If) or node.orelse:
            continue
        loop = node.body[-1]
        if not (isinstance(loop, ast.For | ast.While) and loop.orelse):
            continue
        if any(isinstance(it, WAYS_OUT) for line in loop.body for it in ast.walk(line)):
            continue
        # Python's tree does not keep the line of the word else.
        between = range(loop.orelse[0].lineno, loop.body[-1].end_lineno or 0, -1)
        line = next((it for it in between if subject.text_of_line(it).lstrip()[:4] == "else"), 0)
        advice = tr(
            "This else starts under the loop, so it belongs to the loop. Move it and its lines "
            "left, until it starts under the if in line {line}.",
            line=node.lineno,
        )
        return Finding(advice, "else-of-a-loop", line)
    return None
