"""A step's program wins on some boards, but not on all."""

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding


def wins_elsewhere(evidence: Evidence) -> Finding | None:
    if not (evidence.exercise.step and evidence.first_wrong) or evidence.failure.advice:
        return None
    if all(trial.is_wrong for trial in evidence.trials):
        return None
    return Finding(tr("It wins on another board. One program must win on all of them."))
