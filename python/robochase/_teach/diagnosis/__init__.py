"""Evidence in, a finding out. Each rule has a file, and says only what it can prove.

docs/architecture.md has the recipe for adding a rule.
"""

from contextlib import suppress

from robochase._teach.common.comments import with_skipped_code
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.diagnosis.after_return import after_return
from robochase._teach.diagnosis.class_slip import class_slip
from robochase._teach.diagnosis.depends_on_wrong_function import depends_on_wrong_function
from robochase._teach.diagnosis.else_of_a_loop import else_of_a_loop
from robochase._teach.diagnosis.error_meaning import error_meaning, meaning_of
from robochase._teach.diagnosis.evidence import Evidence, Finding, with_advice
from robochase._teach.diagnosis.evident_slip import evident_slip
from robochase._teach.diagnosis.helpful_edit import helpful_edit
from robochase._teach.diagnosis.hidden_case import hidden_case
from robochase._teach.diagnosis.keeps_state import keeps_state
from robochase._teach.diagnosis.known_mistake import known_mistake
from robochase._teach.diagnosis.look_alike_text import look_alike_text
from robochase._teach.diagnosis.missing_commas import missing_commas
from robochase._teach.diagnosis.missing_return import missing_return
from robochase._teach.diagnosis.pattern_in_failures import pattern_in_failures
from robochase._teach.diagnosis.printed_not_returned import printed_not_returned
from robochase._teach.diagnosis.program_slip import program_slip
from robochase._teach.diagnosis.raising_slip import raising_slip
from robochase._teach.diagnosis.refused import refused
from robochase._teach.diagnosis.replaced_builtin import replaced_builtin
from robochase._teach.diagnosis.small_edit import small_edit
from robochase._teach.diagnosis.step_slip import step_slip
from robochase._teach.diagnosis.syntax_error import syntax_advice, syntax_error
from robochase._teach.diagnosis.unknown_name import unknown_name
from robochase._teach.diagnosis.wins_elsewhere import wins_elsewhere
from robochase._teach.diagnosis.wrong_call import wrong_call
from robochase._teach.diagnosis.wrong_file_name import wrong_file_name
from robochase._teach.diagnosis.wrong_wording import wrong_wording
from robochase._teach.sandbox.client import OutOfTime

# The first finding is the one that is shown, so the surest and most useful rules come first.
RULES = (
    syntax_error,
    refused,
    depends_on_wrong_function,
    keeps_state,
    hidden_case,
    replaced_builtin,
    look_alike_text,
    missing_commas,
    step_slip,
    unknown_name,
    printed_not_returned,
    known_mistake,
    else_of_a_loop,
    class_slip,
    raising_slip,
    program_slip,
    wrong_file_name,
    wrong_wording,
    small_edit,
    wrong_call,
    after_return,
    evident_slip,
    helpful_edit,
    missing_return,
    error_meaning,
    pattern_in_failures,
    wins_elsewhere,
)


def diagnose(evidence: Evidence) -> Finding | None:
    """Return the first finding that a rule can prove from the evidence."""
    for rule in RULES:
        # A rule that runs the student's code again may crash it, or may run out of time.
        with suppress(Failed, OutOfTime):
            if finding := rule(evidence):
                return finding
    return None


def with_advice_on_error(failure: Failure) -> Failure:
    """Explain an error that belongs to no exercise, such as one in scratch work."""
    failure = with_advice(failure, failure.advice or syntax_advice(failure) or meaning_of(failure))
    return with_skipped_code(failure, failure.source, failure.source_line)
