"""A hidden case failed. Any rule after this one could describe it, and so give it away."""

from robochase._teach.diagnosis.error_meaning import meaning_of
from robochase._teach.diagnosis.evidence import Evidence, Finding


def hidden_case(evidence: Evidence) -> Finding | None:
    failure, trial = evidence.failure, evidence.first_wrong
    if failure.secret:
        return Finding(failure.advice)
    # The failure may be an error in loading the file, which only a hidden case brought out.
    if trial and trial.case.is_hidden:
        return Finding(failure.advice or meaning_of(failure))
    return None
