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
        r"^NameError: name '\w+' is not defined$",
        gettext_noop(
            "With no quotes, a word is a name, and Python does not know this one. If it is text, "
            "put it in quotes."
        ),
        line=r"^\s*(\w+ *= *)?(print|input)\([\w ,]+\)\s*$",
    ),
    Meaning("KeyboardInterrupt", gettext_noop("It was interrupted here. Does a loop never end?")),
)
UNKNOWN_NAME = Meaning(
    "^NameError",
    gettext_noop(
        "Python does not know this name. Check its spelling, and its capitals. A "
        "name of your own must be made before the line that uses it."
    ),
)
MEANINGS_WITH_TYPING = (*MEANINGS_IN_A_LESSON, UNKNOWN_NAME)
# Where a case types lines, the code is meant to call input(), and may well call exit().
MEANINGS_WITH_NO_TYPING = (
    *MEANINGS_IN_A_LESSON,
    Meaning(
        "EOFError",
        gettext_noop("Do not call input(). The function gets all that it needs as arguments."),
        line=r"\binput\(",
    ),
    Meaning("SystemExit", gettext_noop("Do not call exit(). Use return to leave a function.")),
)


def error_meaning(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    advice = meaning_of(evidence.failure, is_typing=bool(trial and isinstance(trial.given, list)))
    if not advice and evidence.exercise.kind == "program":
        advice = plain_meaning(evidence.failure.error, "", [UNKNOWN_NAME])
    return Finding(advice) if advice else None


def meaning_of(failure: Failure, *, is_typing: bool = False) -> str:
    meanings = MEANINGS_WITH_TYPING if is_typing else MEANINGS_WITH_NO_TYPING
    return plain_meaning(failure.error, failure.source, meanings)
