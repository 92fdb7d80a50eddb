"""Python does not know a name. A beginner should mend just that, and run the program again."""

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding


def unknown_name(evidence: Evidence) -> Finding | None:
    failure = evidence.failure
    if not failure.error.startswith(("NameError", "AttributeError")):
        return None
    if failure.advice:  # The sandbox has seen that it was typed in another alphabet.
        return Finding(failure.advice, "other-alphabet")
    if evidence.exercise.step and failure.error.startswith("NameError"):
        advice = tr(
            "Python does not know this name. Check its spelling, and its capitals. A "
            "name of your own must be made before the line that uses it."
        )
        return Finding(advice, "unknown-name")
    return None
