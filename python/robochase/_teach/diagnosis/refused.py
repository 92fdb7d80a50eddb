"""The code was stopped for something that is not allowed, so its answers prove nothing more."""

from robochase._teach.diagnosis.evidence import Evidence, Finding


def refused(evidence: Evidence) -> Finding | None:
    failure = evidence.failure
    if failure.mistake in ("engine-answer", "outside-sandbox", "must-use", "must-not-use"):
        return Finding(failure.advice, failure.mistake)
    return None
