"""The file that should be written is missing, and the code wrote one of another name."""

from robochase._language import tr
from robochase._teach.common.syntax import literals_in
from robochase._teach.diagnosis.evidence import Evidence, Finding


def wrong_file_name(evidence: Evidence) -> Finding | None:
    trial = evidence.wrong_run
    if not (trial and trial.first_difference == "files" and trial.wrong_file):
        return None
    name, _, text = trial.wrong_file
    literals = literals_in(evidence.tree)
    if text is not None or any(literal.value == name for literal in literals):
        return None
    for literal in literals:
        if literal.value in trial.outcome.files and str(literal.value) not in trial.case.files:
            advice = tr("It writes a file of another name than the one that the task asks for.")
            return Finding(advice, "wrong-file-name", literal.lineno)
    return None
