"""Answers the page's requests. This runs in Pyodide, in the page's worker.

web/src/classroom/types.ts has the types of the requests and of the replies.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from robochase._language import speaking
from robochase._teach import checker
from robochase._teach.classroom import desktop_files
from robochase._teach.classroom.playing import Playing
from robochase._teach.classroom.running import TaskRunner
from robochase._teach.classroom.scenes import Json, film_of, film_of_lines
from robochase._teach.classroom.site_lessons import by_exercise, lesson_called, task_id
from robochase._teach.classroom.watched_client import Post, WatchedClient, told
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits, limits_for_a_check
from robochase._teach.common.program import Program
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import Section
from robochase._teach.marking.steps import StepAttempt, WalkTrial
from robochase._teach.reports.feedback import slow_notice
from robochase._teach.sandbox.runner.counter import TickCounter
from robochase._teach.tasks.program import nothing_written, task_program

Work = dict[str, str]


class Responder:
    def __init__(self, post: Callable[[str], None], has_stack_room: Callable[[], bool]) -> None:
        """`post` tells the page something in the middle of a request."""
        TickCounter.has_stack_room = has_stack_room
        self._post: Post = lambda message: post(json.dumps(message))
        self._playing, self._context = Playing(), ""
        self._runner = TaskRunner(lambda text: self._post({"printed": text}))

    def answer(self, request: str) -> str:
        details = json.loads(request)
        with speaking(details.pop("language", "en")):
            return json.dumps(self._answer(details))

    def _answer(self, details: Json) -> Json:
        jobs: dict[str, Callable[..., Json]] = {
            "walk": self._walk,
            "run": self._run,
            "check": self._check,
            "film": self._film,
            "play": self._play,
            "move": self._playing.move,
            "write": desktop_files.write,
            "read": desktop_files.read,
            "split": desktop_files.split,
        }
        if "lesson" in details:
            lesson = details["lesson"] = lesson_called(details["lesson"])
            if name := details.get("exercise"):
                details["exercise"] = next(it for it in lesson.exercises if it.name == name)
            if "work" in details:
                details["work"] = by_exercise(lesson, details["work"])
        self._context = ""
        try:
            reply = jobs[details.pop("do")](**details)
        except Failed as failed:
            reply = {"failure": told(with_advice_on_error(failed.failure))}
        return reply | {"context": self._context}

    def _client(self, time_limits: TimeLimits, program: Program | None = None) -> WatchedClient:
        return WatchedClient(program or Program(""), time_limits, self._post)

    def _walk(self, lesson: Lesson, exercise: Exercise, work: Work) -> Json:
        client = self._client(limits_for_a_check())
        failure = checker.check_task(lesson, exercise, work, client).first_failure
        trials = self._walks(exercise, work[exercise.name], failure)
        losing = [number for number, trial in enumerate(trials) if trial.is_wrong]
        return {
            # The film shows the board and what is printed.
            "failure": told(failure and replace(failure, picture="", printed="")),
            "films": [film_of(trial) for trial in trials],
            "failing": losing[0] if losing else None,
        }

    def _walks(self, exercise: Exercise, text: str, failure: Failure | None) -> list[WalkTrial]:
        client = self._client(TimeLimits())
        client.first_failure = failure
        with suppress(Failed):  # Python cannot read the program, so there is nothing to watch.
            return StepAttempt(exercise, client, Section(text), is_next=True).film()
        return []

    def _run(
        self,
        lesson: Lesson,
        exercise: Exercise,
        work: Work,
        typed: list[str | None],
        seed: int,
        filmed: bool,
    ) -> Json:
        """It has no limit but the Stop button."""
        program = self._program(lesson, exercise, work)
        run = self._runner.run(lesson, exercise, program, typed, seed, is_filmed=filmed)
        return {
            "failure": told(run.failure and with_advice_on_error(run.failure)),
            "isAsking": run.is_asking,
            "written": run.written,
            "film": film_of_lines(run.frames),
        }

    def _check(self, lesson: Lesson, exercise: Exercise, work: Work, right: Work) -> Json:
        self._program(lesson, exercise, work)
        client = self._client(limits_for_a_check())
        client.on_slow = lambda: self._post({"printed": slow_notice()})
        if failure := checker.check_task(lesson, exercise, work, client).first_failure:
            return {"failure": told(failure)}
        spoilt = checker.tasks_spoilt(lesson, exercise, work, by_exercise(lesson, right), client)
        return {"failure": None, "spoilt": [task_id(lesson, it.name) for it in spoilt]}

    def _film(self, lesson: Lesson, exercise: Exercise, work: Work, case: str) -> Json:
        client = self._client(limits_for_a_check(), self._program(lesson, exercise, work))
        frames, given = checker.film(lesson, exercise, client, case), values.loads(case)
        code = given if isinstance(given, str) else ""
        return {"failure": None, "film": film_of_lines(frames), "text": code}

    def _play(self, lesson: Lesson, exercise: Exercise, work: Work) -> Json:
        client = self._client(TimeLimits(), self._program(lesson, exercise, work))
        return self._playing.begin(exercise, client)

    def _program(self, lesson: Lesson, exercise: Exercise, work: Work) -> Program:
        """This also notes for the reply which other code runs with the task."""
        if failure := nothing_written(lesson, exercise, work):
            raise Failed(failure)
        program, _ = task_program(lesson, exercise, work)
        self._context = program.context.lstrip("\n")
        return program
