"""Letting a student's code play: as the robots' rule, as a bot, or as a search for a plan."""

from collections.abc import Callable

from robochase import Game
from robochase._language import tr
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.values import shown
from robochase._teach.course.bot import choice_of
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.subject import Function


def deal_for(exercise: Exercise, seed: int | None = None) -> Game:
    """A pupil's bot or search gets an easy board, as it does in its lesson."""
    return Game("normal" if exercise.play == "robots" else "easy", seed=seed)


def function_to_play(exercise: Exercise, client: SandboxClient) -> Function:
    return Function(client, exercise.name, ticks=exercise.most_ticks)


def as_bot(exercise: Exercise, function: Function, deal: Game) -> Callable[[Game], str]:
    """Return a bot that plays as the function says. It raises `Failed` if the function fails."""
    if exercise.play == "bot":
        return lambda game: game.copy().move(choice_of(function, game)).action
    actions, call = function(deal).value, function.call_text((deal,))
    if not isinstance(actions, list | tuple):
        headline = tr(
            "This board can be won, but shortest_win gave {answer}.", answer=shown(actions)
        )
        raise Failed(Failure(headline, call=call))

    def follow_plan(game: Game) -> str:
        if len(game.history) == len(actions):
            headline = tr("{answer} leaves robots alive.", answer=shown(actions))
            raise Failed(Failure(headline, call=call))
        return str(actions[len(game.history)])

    return follow_plan
