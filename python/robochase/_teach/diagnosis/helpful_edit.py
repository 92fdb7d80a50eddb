"""One small edit mends many of the wrong cases, and spoils none of the right ones."""

from robochase._language import tr
from robochase._teach.diagnosis.evidence import Evidence, Finding


def helpful_edit(evidence: Evidence) -> Finding | None:
    edit = evidence.helpful_edit
    if not edit:
        return None
    repair = tr(
        "Look at line {line} first. A change there makes more cases pass, though not yet all.",
        line=edit.line,
    )
    # The edit may be only a makeshift for the change that the line needs, so its kind is not told.
    return Finding(line=edit.line, text=edit.text, repair=repair)
