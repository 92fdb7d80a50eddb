"""Words for what a pupil's own level or game lacks. The cases that find it out read badly."""

from robochase._language import tr
from robochase._teach.common.failure import Failure
from robochase._teach.marking.call_trial import CallTrial, plain_values
from robochase._teach.marking.hooks import ExerciseHooks


def _is_about_rules(trial: CallTrial) -> bool:
    return "try_out" in trial.given


def _fault_in_levels(trial: CallTrial) -> Failure:
    """The cases count the levels, list the unwinnable ones, compare them, and try the rules."""
    answer = trial.raw_answer
    if _is_about_rules(trial):
        headline = tr("The rules have changed. In this task, change only the levels.")
        return Failure(headline, plain_values(trial), mistake="changed-rules")
    if isinstance(answer, list) and answer:
        advice = tr(
            "It needs a door, `E`, and a way to every coin and to the door on which no robot "
            "catches the player. A transformer or a wall can help against a robot."
        )
        headline = tr("Level {number} cannot be won.", number=answer[0])
        return Failure(headline, mistake="cannot-be-won", advice=advice)
    headline = tr("The game needs two different levels.")
    advice = tr("Draw in `SECOND`, and add it to the list `levels`.")
    return Failure(headline, mistake="one-level", advice=advice)


def _what_is_lacking(trial: CallTrial) -> Failure:
    """One case asks whether there is a new piece, and the other lists the unwinnable levels."""
    levels = trial.raw_answer
    if isinstance(levels, list) and levels:
        headline = tr("Level {number} cannot be won.", number=levels[0])
        advice = tr(
            "Play it, and see what stops you. A game is won only when your function calls "
            "`board.win()`."
        )
        return Failure(headline, mistake="cannot-be-won", advice=advice)
    advice = tr(
        "Choose a letter and put it in a level. Then give it a picture in `pieces`, and a rule in "
        "the function."
    )
    return Failure(tr("No level has a new piece yet."), mistake="no-new-piece", advice=advice)


LEVEL = ExerciseHooks(
    fault=_fault_in_levels,
    call_text=lambda trial: str(trial.given) if _is_about_rules(trial) else "",
)
PROJECT = ExerciseHooks(fault=_what_is_lacking, call_text=lambda _: "")
