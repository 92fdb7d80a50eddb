"""Running a program of the first steps on its boards. The checker replays the moves."""

import ast
import random
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach import limits, values
from robochase._teach.failure import Failed, Failure
from robochase._teach.runner.errors import explain
from robochase._teach.runner.film import Film
from robochase._teach.runner.indenting import reindented
from robochase._teach.runner.script import Script
from robochase._teach.runner.slips import slips_in
from robochase._teach.runner.steering import Misused, Steering, WalkEnded
from robochase._teach.runner.steps import StepCounter, TooLong, is_remark
from robochase._teach.walk import Walk

STEPS, STEPS_FOR_A_GUESS = 20_000, 1000
STUCK = gettext_noop(
    "The player has stopped moving, so this loop goes round for ever. Step through it to see why."
)


def walk_boards(
    printed: Callable[[], str], text: str, first_line: int, cases: list[str], is_filmed: bool
) -> dict[str, Any]:
    """Each case is a board, and the variables that are given with it."""
    try:
        script = Script("steps", text, first_line)
    except Failed as failed:
        return {"failure": vars(failed.failure)}
    tree = ast.Module([it for it in script.statements if not is_remark(it)], [])
    board, given = values.loads(cases[0])
    runs = [_run(script, case, printed, is_filmed) for case in cases]
    guesses = () if all(run["is_won"] for run in runs) else reindented(text)
    shift = next((it for it, other in guesses if _wins(other, cases)), None)
    printed()
    return {
        "plain": ast.unparse(tree),
        "shift": shift,
        "slips": slips_in(tree, Steering(Walk(board), "").commands(), given),
        "runs": runs,
    }


def _wins(text: str, cases: list[str]) -> bool:
    def wins(case: str) -> bool:
        (board, given), counter = values.loads(case), StepCounter()
        counter.start_warily(STEPS_FOR_A_GUESS)
        error = script.run(
            Steering(walk := Walk(board), script.filename).commands() | given, counter
        )
        return walk.is_won and isinstance(error, WalkEnded | None)

    script = Script("guess", text)
    return all(map(wins, cases))


def _run(script: Script, case: str, printed: Callable[[], str], is_filmed: bool) -> dict[str, Any]:
    board, given = values.loads(case)
    steering, counter = Steering(walk := Walk(board), script.filename), StepCounter()
    film = Film(script.filename, steering.moves, printed)
    steering.before_move = film.before_move
    random.seed(case)  # So that the mark is the same every time.
    counter.start(STEPS, limits.CALL_SECONDS / 6)
    with film.recording() if is_filmed else nullcontext():
        error = script.run(steering.commands() | given, counter)
    stopped = error if not isinstance(error, WalkEnded) else None
    return {
        "moves": steering.moves,
        "is_won": walk.is_won and not stopped,
        "error": type(stopped).__name__,
        "failure": stopped and vars(_explained(stopped, script)),
        "printed": printed(),
        "frames": film.frames,
    }


def _explained(error: BaseException, script: Script) -> Failure:
    failure = explain(error, [script.filename], tr("The program"))
    if isinstance(error, Misused):
        headline = tr(error.headline, line=failure.line, **error.blanks)
        return replace(failure, headline=headline, mistake=error.mistake, advice=error.advice)
    if isinstance(error, TooLong):
        return replace(failure, advice=tr(STUCK))
    if isinstance(error, NameError) and not failure.advice:
        advice = tr(
            "Python does not know this name. Check its spelling, and its capitals. A "
            "name of your own must be made before the line that uses it."
        )
        return replace(failure, mistake="unknown-name", advice=advice)
    return failure
