"""Python raised an error whose meaning can be put more plainly."""

from robochase._error_meanings import MEANINGS, Meaning, plain_meaning
from robochase._language import gettext_noop
from robochase._teach.common.failure import Failure
from robochase._teach.diagnosis.evidence import Evidence, Finding

MEANINGS_IN_A_LESSON = (
    *MEANINGS,
    Meaning(
        "ModuleNotFoundError",
        gettext_noop("Hand in one file, and import only what is installed."),
    ),
    Meaning(
        "EOFError",
        gettext_noop("Do not call input(). The function gets all that it needs as arguments."),
        line=r"\binput\(",
    ),
    Meaning("SystemExit", gettext_noop("Do not call exit(). Use return to leave a function.")),
    Meaning("KeyboardInterrupt", gettext_noop("It was interrupted here. Does a loop never end?")),
)


def error_meaning(evidence: Evidence) -> Finding | None:
    advice = meaning_of(evidence.failure)
    return Finding(advice) if advice else None


def meaning_of(failure: Failure) -> str:
    return plain_meaning(failure.error, failure.source, MEANINGS_IN_A_LESSON)
