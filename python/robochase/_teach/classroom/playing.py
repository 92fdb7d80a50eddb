"""Play, for the lessons whose code is the robots' rule, a bot or a search."""

from collections.abc import Sequence
from contextlib import suppress

from robochase import IllegalMove
from robochase._bot_loop import IllegalChoice, Unfinished, play_turns
from robochase._core import Session
from robochase._language import in_spoken_language, tr
from robochase._teach.classroom.scenes import Json, scene, stages_of
from robochase._teach.classroom.watched_client import told
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.pictures import board_of
from robochase._teach.course.boards import as_rows, symbols
from robochase._teach.course.bot import MAX_MOVES
from robochase._teach.course.own_robots import DIFFERS, WELCOME, robots_on, with_own_rule
from robochase._teach.course.playing import as_bot, deal_for, function_to_play
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.sandbox.client import SandboxClient
from robochase.maker import GridGame


class Playing:
    def __init__(self) -> None:
        self._game: GridGame | None = None

    def begin(self, exercise: Exercise, client: SandboxClient) -> Json:
        function, game = function_to_play(exercise, client), deal_for(exercise)
        if exercise.play == "robots":
            self._game = with_own_rule(function, [game])()
            return _turn_reply(self._game, tr(WELCOME))
        bot, scenes, failure = as_bot(exercise, function, game), [scene(board_of(game))], None

        def watch() -> None:
            for turn in play_turns(bot, game, MAX_MOVES):
                scenes.append(scene(board_of(game), Session.animation(turn), game.status))

        try:
            with suppress(Unfinished):
                in_spoken_language(watch)
        except Failed as failed:
            failure = with_advice_on_error(failed.failure)
        except IllegalChoice as choice:
            headline = tr("{name} chose a move that cannot be made.", name=function.name)
            failure = Failure(f"{headline} {choice.reason}")
        frames = [
            {"line": 0, "moves": n, "printed": "", "variables": {}} for n in range(len(scenes))
        ]
        film = {"scenes": scenes, "frames": frames, "isWon": game.status == "won"}
        verdict = in_spoken_language(lambda: game.verdict)
        return {"failure": told(failure), "film": film, "message": verdict}

    def move(self, action: str) -> Json:
        if not (game := self._game):
            raise Failed(Failure(tr("That game was stopped. Press Play for a new one.")))
        if game.status != "playing":
            return _turn_reply(game, game.message, is_warning=game.message == tr(DIFFERS))
        try:
            message = in_spoken_language(lambda: game.move(action)).message
        except IllegalMove as refusal:
            return _turn_reply(game, str(refusal), is_warning=True)
        return _turn_reply(game, message, stages_of(game), is_warning=message == tr(DIFFERS))


def _turn_reply(
    game: GridGame, message: str, stages: Sequence[Json] = (), *, is_warning: bool = False
) -> Json:
    """Describe a game against the pupil's own robots."""
    board = game.board
    (player,) = board.find("@")
    drawn = symbols(player, robots_on(board), board.find("T")) | {player: "@"}
    rows = as_rows((board.width, board.height), drawn)
    return {
        "failure": None,
        "scene": scene(rows, stages, game.status),
        "message": message,
        "isWarning": is_warning,
    }
