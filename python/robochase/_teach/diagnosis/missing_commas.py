"""Words in a list have no commas between them, so Python has joined them into one."""

import ast
import re

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.sandbox.subject import Subject

QUOTED_WORD = re.compile(r"""["'](\w+)["']""")


def missing_commas(evidence: Evidence) -> Finding | None:
    subject = evidence.attempt.subject
    if not (subject and evidence.first_wrong):
        return None
    lists = [it for it in ast.walk(evidence.tree) if isinstance(it, ast.List | ast.Tuple | ast.Set)]
    for item in (item for it in lists for item in it.elts if isinstance(item, ast.Constant)):
        words = QUOTED_WORD.findall(_source_of(item, subject))
        is_joined = len(words) > 1 and "".join(words) == item.value
        # It is the cause only if the joined word shows in what went wrong.
        if is_joined and words[0] + words[1] in str(evidence.failure):
            advice = tr(
                'A comma is missing between "{first}" and "{second}". Python joins texts that have '
                "no commas between them.",
                first=words[0],
                second=words[1],
            )
            return Finding(advice, "missing-commas", item.lineno)
    return None


def _source_of(node: ast.expr, subject: Subject) -> str:
    numbers = range(node.lineno, (node.end_lineno or node.lineno) + 1)
    # Python counts columns in bytes.
    lines = [subject.text_of_line(number).encode() for number in numbers]
    lines[-1] = lines[-1][: node.end_col_offset]
    return b"\n".join(lines)[node.col_offset :].decode(errors="replace")
