"""Words for what the free project lacks. Its cases search the pupil's file, and read badly."""

from robochase._language import tr
from robochase._teach.common.failure import Failure
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.hooks import ExerciseHooks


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


PROJECT = ExerciseHooks(fault=_what_is_lacking, call_text=lambda _: "")
