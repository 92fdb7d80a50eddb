"""A student's file in a process of its own, which is replaced whenever it hangs or dies."""

import re
from pathlib import Path

from robochase._teach.failure import Failure
from robochase._teach.isolation import limits
from robochase._teach.isolation.text import showable
from robochase._teach.isolation.worker import Message, Stopped, Worker
from robochase._teach.lesson import Lesson
from robochase._teach.verdict import Status, Verdict

MAX_SKIPPED_STATEMENTS = 4
# In a value such as <map object at 0x7f3a>, and different on every run.
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def check_file(lesson: Lesson, path: Path, call_seconds: float = limits.CALL_SECONDS) -> Verdict:
    """Check every exercise. Nothing that is in the file makes this raise or hang."""
    results: dict[str, Failure | None] = {}
    troubles: list[Status] = []
    job = "robochase._teach.isolation.examiner"
    with Submission(path, job, lesson.name, call_seconds) as submission:
        for exercise in lesson.exercises:
            try:
                reply = submission.ask(exercise.name, doing=exercise.name)
                results[exercise.name] = None if reply.get("passed") else failure_in(reply)
            except Trouble as trouble:
                results[exercise.name] = trouble.failure
                troubles.append(trouble.status)
    usual: Status = "failed" if any(results.values()) else "passed"
    return Verdict(results, troubles[0] if troubles else usual)


class Trouble(Exception):
    """The student's code gave no answer at all, right or wrong."""

    def __init__(self, status: Status, failure: Failure) -> None:
        self.status, self.failure = status, failure


class Submission:
    """`job` names the module that answers tasks in the student's process: see `child.Job`."""

    def __init__(self, path: Path, job: str, setting: str, call_seconds: float) -> None:
        self.seconds_used = 0.0
        self._path = Path(path).absolute()
        self._start_request = {"job": job, "setting": setting}
        self._call_seconds = call_seconds
        self._worker: Worker | None = None
        self._skipped: list[int] = []
        self._cannot_load: Trouble | None = None

    def __enter__(self) -> "Submission":
        return self

    def __exit__(self, *error: object) -> None:
        self._end_worker()

    def ask(self, task: object, *, doing: str) -> Message:
        """The job's reply, or `Trouble`, whose message calls the task `doing`."""
        if self._cannot_load:
            raise self._cannot_load
        try:
            worker = self._worker or self._load()
        except Trouble as trouble:
            self._cannot_load = trouble
            raise
        total = self._call_seconds * limits.TASK_CALLS
        try:
            reply = self._request(worker, {"task": task}, doing, self._call_seconds, total)
        finally:
            self.seconds_used += worker.seconds_used
        if "failure" in reply and "MemoryError" in failure_in(reply).headline:
            self._end_worker()  # It may still hold the memory that the next task needs.
        return reply

    def _load(self) -> Worker:
        seconds = self._call_seconds * limits.LOADING_CALLS
        while True:
            worker = self._start_worker()
            request = {"load": str(self._path), "skip": self._skipped}
            try:
                reply = self._request(worker, request, "The file", seconds, seconds)
            except Trouble:
                if not worker.statement or len(self._skipped) == MAX_SKIPPED_STATEMENTS:
                    raise
                # A notebook's scratch work hung or crashed: start again without it.
                self._skipped.append(worker.statement)
                continue
            if "failure" in reply:
                raise Trouble("error", failure_in(reply))
            return worker

    def _start_worker(self) -> Worker:
        try:
            self._worker = Worker()
        except OSError as error:
            raise _grader_failed(str(error)) from error
        seconds = limits.STARTING_SECONDS
        self._request(self._worker, self._start_request, "The grader", seconds, seconds)
        return self._worker

    def _request(
        self, worker: Worker, request: Message, doing: str, call: float, total: float
    ) -> Message:
        try:
            reply = worker.ask(request, call_seconds=call, total_seconds=total)
            if "out_of_memory" in reply:
                raise Stopped("memory")
        except Stopped as stopped:
            self._end_worker()
            raise _explain_stop(stopped, doing, call, total) from None
        if "broken" in reply:
            self._end_worker()
            raise _grader_failed(reply["broken"])
        return reply

    def _end_worker(self) -> None:
        if self._worker:
            self._worker.end()
            self._worker = None


def failure_in(reply: Message) -> Failure:
    return _tidy_failure(**reply["failure"])


def _tidy_failure(**parts: str) -> Failure:
    return Failure(**{name: showable(ADDRESS.sub("", text)) for name, text in parts.items()})


def _grader_failed(reason: str) -> Trouble:
    headline = f"The grader itself failed, so this is not graded: {reason:.300}"
    return Trouble("error", _tidy_failure(headline=headline, advice="Check this one by hand."))


def _explain_stop(stopped: Stopped, doing: str, call: float, total: float) -> Trouble:
    seen = stopped.sighting
    place = f" at line {seen['line']}" if seen.get("line") else ""
    status: Status = "timeout"
    if stopped.reason == "died":
        status, headline = "error", f"{doing} ended the whole Python process."
        advice = "Use return to leave a function. Python may also have run out of memory."
    elif stopped.reason == "memory":
        status, headline = "error", f"{doing} used over {limits.MEMORY_MB:,} MB of memory{place}."
        advice = "Does a list grow for ever?"
    elif stopped.reason == "slow" and total > call:
        seen, headline = {}, f"{doing} is too slow: its calls took over {total:g} seconds in all."
        advice = "Take out any sleep, and look for work that is done again and again."
    else:
        headline = f"{doing} was still running{place} after {call:g} seconds."
        advice = "Does a loop never end? Something inside it must bring its end closer."
    details, source = seen.get("quote", ""), seen.get("call", "")
    return Trouble(
        status, _tidy_failure(headline=headline, details=details, call=source, advice=advice)
    )
