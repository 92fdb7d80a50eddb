"""Answers the page's requests. This runs in Pyodide, in the page's worker."""

import base64
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from robochase import IllegalMove
from robochase._bot_loop import IllegalChoice, Unfinished, play_turns
from robochase._core import Session
from robochase._language import in_spoken_language, speaking, tr
from robochase._teach import catalogue, checker
from robochase._teach.classroom.lesson_work import desktop_file, without_boards, work_in
from robochase._teach.classroom.running import FileRunner
from robochase._teach.classroom.scenes import Json, film_of, scene, stages_of
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits, limits_for_a_check
from robochase._teach.common.pictures import board_of
from robochase._teach.common.program import Program
from robochase._teach.course.boards import as_rows, symbols
from robochase._teach.course.bot import MAX_MOVES
from robochase._teach.course.own_robots import DIFFERS, WELCOME, robots_on, with_own_rule
from robochase._teach.course.playing import as_bot, deal_for, function_to_play
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.bundled import BUNDLED, bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import Section
from robochase._teach.lessons.student_file import exercises_present
from robochase._teach.marking.steps import StepAttempt, WalkTrial
from robochase._teach.reports.feedback import Feedback, slow_notice
from robochase._teach.sandbox.client import SandboxClient, stuck
from robochase._teach.sandbox.runner.counter import TickCounter
from robochase._teach.sandbox.runner.requests import Message, Tell
from robochase.maker import GridGame

Post = Callable[[Json], None]
GRACE_SHARE, MOST_GRACE_SECONDS = 0.5, 2
# The worker puts the teacher's lessons here.
FOLDER = Path("/lessons")


class Responder:
    def __init__(self, post: Callable[[str], None], has_stack_room: Callable[[], bool]) -> None:
        """`post` tells the page something in the middle of a request."""
        TickCounter.has_stack_room = has_stack_room
        self._post: Post = lambda message: post(json.dumps(message))
        self._game: GridGame | None = None
        self._runner = FileRunner(lambda text: self._post({"printed": text}))

    def answer(self, request: str) -> str:
        details = json.loads(request)
        with speaking(details.pop("language", "en")):
            return json.dumps(self._answer(details))

    def _answer(self, details: Json) -> Json:
        jobs: dict[str, Callable[..., Json]] = {
            "walk": self._walk,
            "run": self._run,
            "check": self._check,
            "play": self._play,
            "move": self._move,
            "write": _write,
            "read": _read,
        }
        if name := details.get("lesson"):
            details["lesson"] = (
                bundled(name) if name in BUNDLED else catalogue.find_lesson(name, FOLDER)
            )
        try:
            return jobs[details.pop("do")](**details)
        except Failed as failed:
            return {"failure": _told(with_advice_on_error(failed.failure))}

    def _walk(self, lesson: Lesson, step: str, text: str) -> Json:
        exercise = next(it for it in lesson.exercises if it.name == step)
        program, time_limits = Program(step, steps={step: text}), limits_for_a_check()
        client = _WatchedClient(program, time_limits, self._post)
        failure = checker.check(replace(lesson, exercises=[exercise]), client).first_failure
        trials = self._filmed(exercise, text, failure)
        losing = [number for number, trial in enumerate(trials) if trial.is_wrong]
        if failure:
            # The film shows the board and what is printed. A mistake's name would look like a code.
            failure = replace(failure, picture="", printed="", mistake="")
        return {
            "failure": _told(failure),
            "films": [film_of(trial) for trial in trials],
            "failing": losing[0] if losing else None,
        }

    def _filmed(self, exercise: Exercise, text: str, failure: Failure | None) -> list[WalkTrial]:
        client = _WatchedClient(Program(""), TimeLimits(), self._post)
        client.first_failure = failure
        with suppress(Failed):  # Python cannot read the program, so there is nothing to watch.
            return StepAttempt(exercise, client, Section(text), is_next=True).film()
        return []

    def _run(
        self, lesson: Lesson, text: str, line: int, typed: list[str | None], seed: int
    ) -> Json:
        """It has no limit but the Stop button."""
        program = Program(f"{lesson.name}.py", text)
        run = self._runner.run(without_boards(lesson), program, line, typed, seed)
        return {
            "failure": _told(run.failure and with_advice_on_error(run.failure)),
            "program": run.program,
            "isAsking": run.is_asking,
            "written": run.written,
        }

    def _check(self, lesson: Lesson, text: str) -> Json:
        lesson = without_boards(lesson)
        client = _WatchedClient(_program(lesson, text), limits_for_a_check(), self._post)
        client.on_slow = lambda: self._post({"printed": slow_notice()})
        verdict = checker.check(lesson, client)
        feedback = Feedback(lesson, verdict)
        return {
            "failure": _told(verdict.first_failure),
            "passed": feedback.passed,
            "praise": feedback._praise(),
        }

    def _play(self, lesson: Lesson, text: str) -> Json:
        exercise = lesson.playable
        assert exercise
        client = _WatchedClient(_program(lesson, text), TimeLimits(), self._post)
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
        return {"failure": _told(failure), "film": film, "message": verdict}

    def _move(self, action: str) -> Json:
        if not (game := self._game):
            raise Failed(Failure(tr("That game was stopped. Press Play for a new one.")))
        if game.status != "playing":
            return _turn_reply(game, game.message, is_warning=game.message == tr(DIFFERS))
        try:
            message = in_spoken_language(lambda: game.move(action)).message
        except IllegalMove as refusal:
            return _turn_reply(game, str(refusal), is_warning=True)
        return _turn_reply(game, message, stages_of(game), is_warning=message == tr(DIFFERS))


class _WatchedClient(SandboxClient):
    """A call that takes no ticks, such as one huge sum, can be ended only by the page."""

    def __init__(self, program: Program, time_limits: TimeLimits, post: Post) -> None:
        super().__init__(program, time_limits)
        self._post = post

    def another(self, program: Program) -> SandboxClient:
        return _WatchedClient(program, TimeLimits(self.limits.call), self._post)

    def exchange(self, request: Message, tell: Tell, who: str, seconds: float) -> Message:
        # The runner stops a loop itself, and can say where it is. This leaves it the time to.
        waiting = max(seconds, 0) + min(GRACE_SHARE * self.limits.stuck, MOST_GRACE_SECONDS)
        failure = self.first_failure or stuck(who, seconds)
        self._post({"seconds": waiting, "ifSilent": _told(failure)})
        reply = super().exchange(request, tell, who, seconds)
        self._post({"seconds": None})
        return reply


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


def _told(failure: Failure | None) -> Json | None:
    if failure is None:
        return None
    return {"parts": failure.parts, "line": failure.line, "boards": failure.boards}


def _program(lesson: Lesson, text: str) -> Program:
    return Program.from_bytes(f"{lesson.name}.py", text.encode(errors="replace"))


def _write(lesson: Lesson, work: dict[str, str]) -> Json:
    """Put a lesson with boards in the form of the desktop's file."""
    return {"failure": None, "text": desktop_file(lesson, work)}


def _read(lesson: Lesson, name: str, data: str) -> Json:
    """Take the work out of a file from the desktop. `lesson` is the one that is open."""
    program = Program.from_bytes(name, base64.b64decode(data))
    if program.fault:
        raise Failed(Failure(program.fault))
    if not (found := _lesson_of(program, lesson)):
        raise Failed(Failure(tr("{name} has none of any lesson's functions or steps.", name=name)))
    return {"failure": None, "work": work_in(found, program)}


def _lesson_of(program: Program, open_lesson: Lesson) -> Lesson | None:
    """Two lessons may have an exercise of one name, so a file that names its lesson is believed."""
    named = catalogue.PACKED_NAME.search(program.text)
    references = [named[1] if named else "", f"{Path(program.name).stem}.lesson"]
    own = {path.name: path for path in FOLDER.glob("*.lesson")}
    for lesson in (catalogue.own_lesson(own[it]) for it in references if it in own):
        if exercises_present(lesson, program):
            return lesson
    fitting = filter(None, [open_lesson, catalogue.lesson_answered_by(program, FOLDER)])
    candidates = [it for it in [*fitting, bundled("steps")] if exercises_present(it, program)]
    return max(candidates, key=lambda it: exercises_present(it, program), default=None)
