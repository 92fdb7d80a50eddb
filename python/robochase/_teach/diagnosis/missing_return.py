"""The answer is missing or of the wrong type, and a trace shows the line that it came from."""

import re

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.comparing import WrongShape


def missing_return(evidence: Evidence) -> Finding | None:
    trial, subject, exercise = evidence.first_wrong, evidence.attempt.subject, evidence.exercise
    if not (subject and isinstance(trial, CallTrial)) or trial.first_difference != "answer":
        return None
    if trial.result != "returned" or not isinstance(trial.answer, WrongShape | None):
        return None
    # Where None is sometimes right, the line that returns it need not be at fault.
    if any(case.expected == "null" and not case.error for case in exercise.cases):
        return None
    if not trial.case.is_call:  # The value may come from the case's own code.
        return None
    details = {"name": exercise.name, "case": trial.case.arguments, "allowance": subject.allowance}
    line = subject.ask("trace", **details)["line"]
    text = subject.text_of_line(line)
    if re.search(r"\breturn\b", text):
        repair = tr("That came from line {line}.", line=line)
        return Finding(evidence.failure.advice, line=line, repair=repair)
    if text and trial.answer is None:
        repair = tr("After line {line} it came to its end, with no return.", line=line)
        return Finding(mistake="missing-return", line=line, repair=repair)
    return None
