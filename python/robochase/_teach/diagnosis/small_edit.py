"""One or two small edits of the student's own code make every case pass."""

from dataclasses import replace

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding
from robochase._teach.sandbox.edits.kinds import EVIDENT_KINDS, KINDS, OTHER_KINDS


def small_edit(evidence: Evidence) -> Finding | None:
    if not evidence.edits:
        return None
    first, *others = evidence.edits
    # Two such edits of a function may reach the right answer by a way that nobody would choose.
    is_doubtful = others and (first.kind in OTHER_KINDS or first.line == others[0].line)
    if is_doubtful and not evidence.exercise.step:
        return with_line(Finding(), evidence)
    repair = f"{_in_words(evidence)} {tr(KINDS[first.kind])}"
    return Finding(mistake=first.kind, line=first.line, text=first.text, repair=repair)


def with_line(finding: Finding, evidence: Evidence) -> Finding:
    """Add the line of an edit, if there is one, to a finding that has a mistake's name."""
    if not evidence.edits:
        return finding
    first, repair = evidence.edits[0], _in_words(evidence)
    if first.kind in EVIDENT_KINDS and first.kind != finding.mistake:
        repair += " " + tr(KINDS[first.kind])
    return replace(finding, line=first.line, text=first.text, repair=repair)


def _in_words(evidence: Evidence) -> str:
    edits = evidence.edits
    first = edits[0].line
    if edits[0].adds_a_line:
        return tr("A line is missing near line {first}.", first=first)
    if any(edit.adds_a_line for edit in edits):
        return tr("Look at line {line} first. There may be more to mend.", line=first)
    *earlier, last = sorted({line for edit in edits for line in edit.lines})
    blanks = {"first": first, "lines": ", ".join(map(str, earlier)), "last": last}
    if evidence.exercise.step:
        if earlier:
            return tr(
                "Small changes to lines {lines} and {last} make the program win. "
                "Start with line {first}.",
                **blanks,
            )
        if len(edits) > 1:
            return tr("A few small changes at line {first} make the program win.", first=first)
        return tr("A small change at line {first} makes the program win.", first=first)
    if earlier:
        return tr(
            "Small changes to lines {lines} and {last} make every case pass. "
            "Start with line {first}.",
            **blanks,
        )
    if len(edits) > 1:
        return tr("A few small changes to line {first} make every case pass.", first=first)
    return tr("One small change to line {first} makes every case pass.", first=first)
