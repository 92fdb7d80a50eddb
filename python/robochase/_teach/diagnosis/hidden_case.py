"""A hidden case failed. Any rule after this one could describe it, and so give it away."""

from robochase._teach.diagnosis.evidence import Evidence, Finding


def hidden_case(evidence: Evidence) -> Finding | None:
    return Finding(evidence.failure.advice) if evidence.failure.secret else None
