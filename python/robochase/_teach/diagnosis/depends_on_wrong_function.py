"""The function calls another exercise's, which is itself wrong."""

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding


def depends_on_wrong_function(evidence: Evidence) -> Finding | None:
    subject = evidence.attempt.subject
    if not (subject and evidence.first_wrong):
        return None
    for other in subject.uses:
        if evidence.passed.get(other) is False:
            advice = tr(
                "{name} uses {other}, which is not right yet. Mend that first.",
                name=evidence.exercise.name,
                other=other,
            )
            return Finding(advice)
    return None
