"""Finding the wrong answers that a teacher's cases let through, and the cases that would stop them.

Each small edit of the model answer is marked. One that passes every case is a survivor. The
survivors are run on new inputs, and an input on which some are wrong is suggested as a case. A
survivor that is right on all of those is taken to be just another right answer.
"""

from collections.abc import Iterator

from robochase._teach import checker
from robochase._teach.authoring.reading import Reading
from robochase._teach.authoring.weak_cases.findings import CUT_SHORT, Findings
from robochase._teach.authoring.weak_cases.search import Search
from robochase._teach.common.failure import Failed
from robochase._teach.common.limits import TimeLimits
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.marking.attempt import Attempt
from robochase._teach.marking.hooks import hooks_of


def weak_cases(reading: Reading) -> Iterator[tuple[Exercise, Findings]]:
    """Edited code runs only in the sandbox."""
    with checker.sandbox_for(reading.for_model, reading.model, TimeLimits()) as client:
        for attempt in checker.mark(reading.for_model, client):
            yield attempt.exercise, _findings(reading, attempt)


def _findings(reading: Reading, attempt: Attempt) -> Findings:
    findings = Findings()
    if attempt.exercise.step:
        findings.not_examined("robochase does not make up boards")
    elif hooks_of(attempt.exercise).examine:
        findings.not_examined("it is not marked by cases alone")
    elif attempt.failure:
        findings.not_examined("the model answer did not pass a second time")
    else:
        try:
            Search(reading, attempt, findings).run()
        except Failed as failed:
            findings.warn(f"{CUT_SHORT} {failed.failure.headline}")
    return findings
