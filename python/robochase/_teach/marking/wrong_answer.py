"""Putting into words what is wrong in one run of a function, a class or a program."""

from dataclasses import replace

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failure
from robochase._teach.marking import texts
from robochase._teach.marking.call_trial import CallTrial, plain_values
from robochase._teach.marking.comparing import WrongShape, should_return
from robochase._teach.marking.dialogue import both_lines, dialogue, marked_text
from robochase._teach.marking.hooks import hooks_of

WRONG = {
    "returned": gettext_noop("{name} gives the wrong answer here."),
    "printed": gettext_noop("{name} does not print the right text here."),
    "arguments": gettext_noop(
        "{name} does not leave its arguments as it should. Here they are after the call."
    ),
    "both": gettext_noop(
        "{name} is wrong here. These show what it returns, and then its arguments after the call."
    ),
}


def what_is_wrong(trial: CallTrial) -> Failure:
    failure = _first_difference(trial)
    is_text = trial.first_difference == "printed" or (
        trial.first_difference == "answer" and trial.result == "printed" and not trial.fault
    )
    if is_text:  # What it printed is shown already.
        return failure
    if isinstance(trial.given, list):
        return replace(failure, picture=dialogue(trial.outcome))
    return replace(failure, printed=trial.outcome.first_printed)


def _first_difference(trial: CallTrial) -> Failure:
    name = trial.exercise.name
    match trial.first_difference:
        case "error":
            return _wrong_error(trial)
        case "arguments":
            headline = tr("{name} changes its argument.", name=name)
            advice = tr("Work on a copy, and leave what you were given as it was.")
            return Failure(headline, mistake="changed-argument", advice=advice)
        case "printed":
            return _wrong_text(trial)
        case "files":
            return _wrong_file(trial)
    if trial.fault:
        return trial.fault
    if trial.result == "printed":
        return _wrong_text(trial)
    if trial.result == "returned" and (failure := _wrong_kind_of_value(trial)):
        return failure
    drawing = hooks_of(trial.exercise).draw(trial)
    return Failure(tr(WRONG[trial.result], name=name), drawing, caption=plain_values(trial))


def _wrong_error(trial: CallTrial) -> Failure:
    name, outcome, expected = trial.exercise.name, trial.outcome, trial.case.error
    if not outcome.error:
        headline = tr(
            "{name} should raise {error} here, but it did not.", name=name, error=expected
        )
        gave = tr("yours:    {yours}", yours=values.shown(outcome.value))
        return Failure(headline, "" if outcome.value is None else gave)
    failure = Failure(tr("{who} stopped with {error}", who=name, error=outcome.error))
    if outcome.failure:
        failure = Failure(**outcome.failure)
    if isinstance(trial.given, list) and _asks_for_more(trial):
        headline = tr("{name} goes on asking, when it should end with no more typing.", name=name)
        return Failure(headline, failure.details, line=failure.line)
    if expected and "raise " in failure.source:
        should = tr("{name} should raise {error} here.", name=name, error=expected)
        return replace(failure, headline=f"{should} {failure.headline}")
    return failure


def _asks_for_more(trial: CallTrial) -> bool:
    """A loop that catches every error asks for ever."""
    outcome = trial.outcome
    is_unanswered = any(typed is None for _, _, typed in outcome.questions)
    return is_unanswered and (outcome.error == "EOFError" or outcome.was_stopped)


def _wrong_text(trial: CallTrial) -> Failure:
    difference, outcome = trial.printed_difference, trial.outcome
    assert difference
    headline = tr(WRONG["printed"], name=trial.exercise.name)
    headline = f"{headline} {texts.invisible_difference(difference)}".rstrip()
    if not trial.case.is_call:
        return Failure(headline, f"{dialogue(outcome, difference)}\n\n{both_lines(difference)}")
    advice = ""
    if not outcome.printed and outcome.value is not None:
        advice = tr("It returned a value, and printed nothing. This task asks for print.")
    return Failure(headline, hooks_of(trial.exercise).draw(trial), advice=advice)


def _wrong_file(trial: CallTrial) -> Failure:
    assert trial.wrong_file
    (file, expected, yours), name = trial.wrong_file, trial.exercise.name
    if yours is None:
        return Failure(tr("After {name} has run, there is no file {file}.", name=name, file=file))
    if expected is None:
        return Failure(tr("{name} should delete the file {file} here.", name=name, file=file))
    difference = texts.first_difference(expected, yours, trial.exercise)
    assert difference
    headline = tr("{name} does not leave the right text in {file} here.", name=name, file=file)
    headline = f"{headline} {texts.invisible_difference(difference)}".rstrip()
    return Failure(headline, f"{marked_text(yours, difference)}\n\n{both_lines(difference)}")


def _wrong_kind_of_value(trial: CallTrial) -> Failure | None:
    name, expected, answer = trial.exercise.name, trial.expected, trial.raw_answer
    if isinstance(trial.given, str):  # The value may be a method's, or a variable's.
        return None
    if answer is None:
        details = tr("expected: {expected}", expected=values.shown(expected))
        return Failure(tr("{name} returned nothing (None).", name=name), details)
    if isinstance(trial.answer, WrongShape):
        return Failure(should_return(name, trial.example, answer))
    is_other_type = expected is not None and not isinstance(answer, type(expected))
    are_numbers = isinstance(answer, int | float) and type(expected) in (int, float)
    if trial.exercise.compare == "equal" and is_other_type and not are_numbers:
        return Failure(should_return(name, expected, answer))
    return None
