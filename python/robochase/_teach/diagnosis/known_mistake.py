"""The answers are those of a mistake that the lesson knows by name."""

from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.diagnosis.small_edit import with_line
from robochase._teach.marking.attempt import digest
from robochase._teach.marking.hooks import hooks_of
from robochase._teach.marking.step_code import shape
from robochase._teach.sandbox.subject import Function


def known_mistake(evidence: Evidence) -> Finding | None:
    mistakes = evidence.failure.mistakes or _wrong_version(evidence) or _by_experiment(evidence)
    if not mistakes:
        return None
    (name, advice), *others = mistakes.items()
    finding = Finding(advice, name, other_mistakes=dict(others))
    # Many edits win a step's few boards, and the one found need not be the one that is advised.
    if evidence.exercise.step and not evidence.failure.mistake:
        return finding
    # A list in place of a tuple can mimic a mistake in the rule itself.
    if [edit.kind for edit in evidence.edits] == ["list-for-tuple"]:
        return None
    return with_line(finding, evidence)


def _wrong_version(evidence: Evidence) -> dict[str, str]:
    for version in evidence.exercise.mistakes if evidence.first_wrong else ():
        # Many programs make the same moves, so advice about the code needs the same code.
        if version.shape:
            fits = version.shape == shape(evidence.tree)
        else:
            fits = evidence.has_every_trial and version.digest == digest(evidence.trials)
        if fits:
            return {version.name: version.advice}
    return {}


def _by_experiment(evidence: Evidence) -> dict[str, str]:
    find_mistakes, subject = hooks_of(evidence.exercise).find_mistakes, evidence.attempt.subject
    if find_mistakes and isinstance(subject, Function) and evidence.first_wrong:
        return find_mistakes(subject)
    return {}
