"""The function prints the right answer, and returns nothing."""

import ast
from contextlib import suppress

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.small_edit import with_line
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.comparing import WrongShape, are_equal
from robochase._teach.sandbox.edits.kinds import KINDS

MISTAKE = "printed-not-returned"
MAX_PRINTED_ANSWER = 5000


def printed_not_returned(evidence: Evidence) -> Finding | None:
    trial = evidence.first_wrong
    if not isinstance(trial, CallTrial) or trial.first_difference != "answer":
        return None
    if trial.result == "returned" and trial.answer is None and _prints_answer(trial):
        return with_line(Finding(tr(KINDS[MISTAKE]), MISTAKE), evidence)
    return None


def _prints_answer(trial: CallTrial) -> bool:
    lines = trial.outcome.printed.strip().splitlines()
    if not lines or len(lines[-1]) > MAX_PRINTED_ANSWER:
        return False
    if lines[-1] == trial.expected:
        return True
    with suppress(ValueError, SyntaxError, TypeError, WrongShape, MemoryError, RecursionError):
        return are_equal(trial.expected, trial.tidied(ast.literal_eval(lines[-1])))
    return False
