"""The checks of the lesson `bot`, in which any safe move is right. The tournament uses them too."""

from dataclasses import replace
from typing import Any

from robochase import Game
from robochase._bot_loop import Unfinished, play_turns
from robochase._language import in_spoken_language, tr, trn
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.pictures import board_of
from robochase._teach.common.values import dumps, shown
from robochase._teach.course.boards import failure_on
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.hooks import ExerciseHooks
from robochase._teach.sandbox.subject import Function

GAMES = 100
# On these boards, random safe moves win 15 and the model answer wins 50.
WINS_NEEDED = 38
MAX_MOVES = 500


def _fault_if_illegal(game: Game, action: Any) -> Failure | None:
    if action is None:
        advice = (
            "" if game.safe_moves else tr("No move is safe here, but a bot must still pick one.")
        )
        return failure_on(game, tr("bot returned nothing (None)."), advice=advice)
    try:
        in_spoken_language(lambda: game.copy().move(action))
    except (ValueError, TypeError) as refusal:
        headline = tr("bot chose {action}.", action=shown(action)) + f" {refusal!s:.300}"
        return failure_on(game, headline)
    return None


def _fault_if_unsafe(game: Game, action: Any) -> Failure | None:
    if fault := _fault_if_illegal(game, action):
        return fault
    if not (game.safe_moves and game.copy().move(action).killer):
        return None
    headline = tr(
        "bot chose {action} and died, though {safe} was safe.",
        action=shown(action),
        safe=repr(game.safe_moves[0]),
    )
    advice = tr("Choose only among safe moves, while there are any.")
    return failure_on(game, headline, "unsafe", advice)


def fault_in_move(trial: CallTrial) -> Failure | None:
    return _fault_if_unsafe(trial.arguments[0], trial.raw_answer)


def choice_of(bot: Function, game: Game, *, must_be_safe: bool = False) -> Any:
    """Return an action that `game` will take, or raise `Failed`."""
    outcome = bot(game)
    find_fault = _fault_if_unsafe if must_be_safe else _fault_if_illegal
    if fault := find_fault(game, outcome.value):
        call, case = bot.call_text((game,)), dumps((game,))
        raise Failed(replace(fault, call=call, case=case, printed=outcome.first_printed))
    return outcome.value


def play_out(bot: Function, game: Game, *, must_be_safe: bool = False) -> None:
    try:
        list(play_turns(lambda it: choice_of(bot, it, must_be_safe=must_be_safe), game, MAX_MOVES))
    except Unfinished:
        headline = trn(
            "bot did not finish the game within {n} move.",
            "bot did not finish the game within {n} moves.",
            MAX_MOVES,
        )
        raise Failed(Failure(headline)) from None


def examine_wins(bot: Function) -> None:
    games = [Game("easy", seed=seed) for seed in range(GAMES)]
    for game in games:
        play_out(bot, game, must_be_safe=True)
        bot.check_time()
    wins = sum(game.status == "won" for game in games)
    if wins >= WINS_NEEDED:
        return
    lost = min((it for it in games if it.status == "lost"), key=lambda it: len(it.history))
    caption = tr("Its quickest loss, after {moves}:", moves=" ".join(lost.history))
    failure = Failure(
        tr(
            "bot wins {wins} of {games} easy boards, and needs {needed}.",
            wins=wins,
            games=GAMES,
            needed=WINS_NEEDED,
        ),
        f"{caption}\n{lost}",
        caption=caption,
        call=f"evaluate(bot, 'easy', seeds=[{lost.seed}]).games[0]  # from robochase.bots",
        mistake="only-safe",
        advice=tr(
            "Its moves are safe, but that is not enough. One way to win more is to "
            "pick the safe move that leaves the fewest robots."
        ),
        boards={tr("picture::its quickest loss"): board_of(lost)},
    )
    raise Failed(failure)


BOT = ExerciseHooks(fault=fault_in_move, examine=examine_wins)
