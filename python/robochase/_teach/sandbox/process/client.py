"""A client whose student's code runs in a process, which is replaced whenever it hangs or dies."""

import contextlib
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from robochase._language import spoken, tr
from robochase._teach.common import limits
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import COURSE_FOLDER
from robochase._teach.sandbox.client import GRACE_SECONDS, OutOfTime, SandboxClient, stuck
from robochase._teach.sandbox.process.worker import Stopped, Worker, ending_on_signals
from robochase._teach.sandbox.runner.requests import Message, Tell

MAX_SKIPPED_STATEMENTS = 4
# With less time than this, a new process could not start and be stopped again by the deadline.
SECONDS_WORTH_A_RESTART = 0.5


@contextlib.contextmanager
def sandboxed(
    program: Program, time_limits: TimeLimits | None = None, private: Sequence[Path] = ()
) -> Iterator[SandboxClient]:
    """The `private` paths stay out of the code's reach even if they are among the libraries."""
    client = ProcessClient(program, time_limits, private)
    with ending_on_signals(), contextlib.closing(client), client.others:
        yield client


class ProcessClient(SandboxClient):
    def __init__(
        self, program: Program, time_limits: TimeLimits | None, private: Sequence[Path]
    ) -> None:
        self._private = [*private, COURSE_FOLDER]
        self._worker: Worker | None = None
        self._earlier_seconds = 0.0
        self.others = contextlib.ExitStack()
        """Closes the clients that `another` has made."""
        super().__init__(program, time_limits)

    def open(self, program: Program) -> None:
        super().open(program)
        self._skipped_lines: list[int] = []
        self._cannot_load: Failed | None = None

    def another(self, program: Program) -> SandboxClient:
        other = ProcessClient(program, TimeLimits(self.limits.call), self._private)
        return self.others.enter_context(contextlib.closing(other))

    def load(self, may_run: Tell, seconds: float) -> None:
        """If scratch work hangs or crashes the process, start again without that statement."""
        last_begun = 0

        def is_allowed(message: Message) -> bool:
            nonlocal last_begun
            last_begun = message["statement"]
            return last_begun not in self._skipped_lines

        while not self._cannot_load:
            try:
                return super().load(is_allowed, seconds)
            except Failed as failed:
                if not last_begun or len(self._skipped_lines) == MAX_SKIPPED_STATEMENTS:
                    self._cannot_load = failed
                self._skipped_lines.append(last_begun)
                # A student who is waiting has spent most of their time on the first hang.
                seconds = min(seconds, self._began + self.limits.answer - self.clock())
                if seconds <= 0:
                    self._cannot_load = failed
        raise self._cannot_load

    def exchange(self, request: Message, tell: Tell, who: str, seconds: float) -> Message:
        if not self._worker:
            if self._time_left() < SECONDS_WORTH_A_RESTART:
                raise OutOfTime
            self._worker = Worker()
            self._worker.confine(self._private)
        try:
            return self._worker.ask(request | {"language": spoken()}, tell, seconds + GRACE_SECONDS)
        except Stopped as stopped:
            self.close()
            raise Failed(_why_stopped(stopped, who, seconds)) from None

    def clock(self) -> float:
        return time.thread_time() + self._process_seconds()

    def _process_seconds(self) -> float:
        if self._worker:
            with contextlib.suppress(psutil.Error):
                return self._earlier_seconds + self._worker.meter.seconds()
        return self._earlier_seconds

    def close(self) -> None:
        if self._worker:
            self._earlier_seconds = self._process_seconds()
            self._worker.end()
        self._worker, self._is_loaded = None, False


def _why_stopped(stopped: Stopped, who: str, seconds: float) -> Failure:
    if stopped.reason == "stuck":
        return stuck(who, seconds)
    if stopped.reason == "memory":
        headline = tr("{who} used over {size} MB of memory.", who=who, size=f"{limits.MEMORY_MB:,}")
        return Failure(headline, advice=tr("Does a list grow for ever?"), status="error")
    return Failure(tr("{who} ended the whole Python process.", who=who), status="error")
