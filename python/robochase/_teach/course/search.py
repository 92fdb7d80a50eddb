"""The pictures and checks of the lesson `search`, in which any shortest win is right."""

from functools import partial
from typing import Any

from robochase import Game
from robochase._language import gettext_noop, in_spoken_language, tr
from robochase._teach.common.failure import Failure
from robochase._teach.common.pictures import EXPECTED, GIVEN, YOURS, rows_of, side_by_side
from robochase._teach.common.values import shown
from robochase._teach.course.boards import failure_on
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.hooks import ExerciseHooks


def draw_next_games(trial: CallTrial) -> str:
    def listed(pairs: list[tuple[str, Game]]) -> list[str]:
        after, unmoved = (
            gettext_noop("{action}, the game after {moves}"),
            gettext_noop("{action}, the game after no move"),
        )
        return [
            tr(
                after if game.history else unmoved,
                action=repr(action),
                moves=" ".join(game.history)[:30],
            )
            for action, game in pairs[:12]
        ]

    pictures = {tr(GIVEN): rows_of(trial.arguments[0]), tr(EXPECTED): listed(trial.expected)}
    return side_by_side(pictures | {tr(YOURS): listed(trial.answer)})


def fault_in_win(trial: CallTrial) -> Failure | None:
    (game,), best, answer = trial.arguments, trial.expected, trial.raw_answer
    if answer is None:
        return failure_on(game, tr("shortest_win found no win here, but {best} is one.", best=best))
    if best is None:
        headline = tr(
            "This board cannot be won, so the answer is None, not {answer}.", answer=shown(answer)
        )
        return failure_on(game, headline)
    if ending := _ending(game, answer):
        if isinstance(answer, list) and not _ending(game, answer[::-1]):
            return failure_on(game, ending, "backwards", tr("It wins from its end."))
        return failure_on(game, ending + " " + tr("One shortest win is {best}.", best=best))
    if len(answer) > len(best):
        headline = tr(
            "{answer} wins, but par is {par}: {best}.",
            answer=shown(answer),
            par=len(best),
            best=best,
        )
        advice = tr(
            "A search finds a shortest win only if it tries all near positions before far ones."
        )
        return failure_on(game, headline, "not-shortest", advice)
    return None


def _ending(game: Game, answer: Any) -> str:
    """Say what is wrong with playing `answer`. Returns an empty text if it wins."""
    if not isinstance(answer, list | tuple):
        return tr("{answer} is not a list of actions.", answer=shown(answer))
    game = game.copy()
    for action in answer:
        try:
            in_spoken_language(partial(game.move, action))
        except (ValueError, TypeError) as refusal:
            return tr(
                "{answer} cannot be played ({refusal}).", answer=shown(answer), refusal=refusal
            )
    if game.status == "playing":
        return tr("{answer} leaves robots alive.", answer=shown(answer))
    return tr("{answer} loses.", answer=shown(answer)) if game.status == "lost" else ""


NEXT_GAMES = ExerciseHooks(draw=draw_next_games)
SHORTEST_WIN = ExerciseHooks(fault=fault_in_win)
