"""A student's code as the marking sees it: something that answers requests."""

import math
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from robochase._language import tr
from robochase._teach.common import limits
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.requests import Message, Runner, Tell

# The runner stops a loop itself, and can say where it is. This leaves it the time to.
GRACE_SECONDS = 0.2
IMPORT_LINE = re.compile(r"^[ \t]*((?:import|from) (?!robochase)[\w., ]+)", re.MULTILINE)
EDITING_JOBS = ("try_edits", "try_path")
EDITOR = "robochase._teach.sandbox.runner.editor"


class OutOfTime(Exception):
    """The deadline has passed. This says nothing about the student's code."""


def always_yes(_message: Message) -> bool:
    return True


class SandboxClient:
    """Runs the code in this process. `process.client.ProcessClient` uses a confined one."""

    def __init__(self, program: Program, time_limits: TimeLimits | None = None) -> None:
        self.limits = time_limits or TimeLimits()
        self.switched_off: Sequence[str] = ()
        """The parts of the engine that are off while the file is loaded."""
        self.files: Mapping[str, str] | None = None
        """What the folder holds while the file is loaded."""
        self.programs: Sequence[tuple[int, int]] = ()
        """The first and last lines of each whole program in the file, which loading leaves out."""
        self.exercises: Sequence[str] = ()
        """The functions and classes that the file may try out, with no effect on its variables."""
        self.echo: Callable[[str], None] = lambda _: None
        """Hears what a single call prints."""
        self.on_slow: Callable[[], None] | None = None
        """Is called once if `limits.answer` passes while all the answers are still right."""
        self._runner, self._has_editor = Runner(), False
        self.open(program)

    def open(self, program: Program) -> None:
        """Go on to this code, which has time limits of its own."""
        self.program, self._is_loaded = program, False
        self.passed_over: list[Failure] = []
        """What could not be read or run, outside the functions too."""
        self.first_failure: Failure | None = None
        """What there is to show if the page has to end this process."""
        self._began, self._deadline = self.clock(), math.inf

    def close(self) -> None:
        """Forget all that the code has seen. A later request starts afresh."""
        self._runner, self._is_loaded = Runner(), False

    @classmethod
    def of_module(
        cls, module: StudentModule, time_limits: TimeLimits | None = None
    ) -> "SandboxClient":
        """Make a client for code that is loaded already."""
        client = cls(Program(""), time_limits)
        client._runner, client._is_loaded = Runner(module), True
        return client

    @classmethod
    def of_notebook(
        cls, names: dict[str, Any], wanted: list[str], time_limits: TimeLimits
    ) -> "SandboxClient":
        client = cls.of_module(StudentModule.adopt(names, wanted), time_limits)
        client._runner.adopt_notebook()
        return client

    def another(self, program: Program) -> "SandboxClient":
        """Make a client for other code, which is as well confined and lasts as long as this one."""
        return SandboxClient(program, TimeLimits(self.limits.call))

    def clock(self) -> float:
        """Return the seconds that have been used, apart from time spent queuing for a core."""
        return time.process_time()

    def hurry(self, seconds: float = math.inf) -> None:
        """From now on, raise `OutOfTime` after `limits.answer`, or after this many seconds."""
        self.on_slow = None
        self._deadline = min(self._began + self.limits.answer, self.clock() + seconds)

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """Loading our own modules must not use up the time that there is for advice."""
        before = self.clock()
        try:
            yield
        finally:
            seconds = self.clock() - before
            self._began += seconds
            self._deadline += seconds

    def ask(self, request: Message, tell: Tell, who: str, seconds: float) -> Message:
        """Raises `Failed`, with a message about `who`, if no reply comes in time."""
        if self.on_slow and self.clock() > self._began + self.limits.answer:
            self.on_slow()
            self.on_slow = None
        if request["job"] in EDITING_JOBS and not self._has_editor:
            self._import_editor(request, who)
        left = self._time_left()
        try:
            reply = self.exchange(request, tell, who, min(seconds, left - GRACE_SECONDS))
        except Failed:
            self._time_left()  # If it was the deadline that stopped the code, say that instead.
            raise
        if "failure" in reply:
            raise Failed(Failure(**reply["failure"]))
        return reply

    def _import_editor(self, request: Message, who: str) -> None:
        self._time_left()  # There is no use in loading it after the deadline.
        importing = request | {"job": "import", "details": {"lines": [f"import {EDITOR}"]}}
        with self.off_the_clock():
            self.exchange(importing, always_yes, who, limits.STARTING_SECONDS)
        self._has_editor = True

    def exchange(self, request: Message, tell: Tell, who: str, seconds: float) -> Message:
        return self._runner.answer(request, tell)

    def limited(self, allowance: Allowance) -> Allowance:
        """Cut an allowance short, so that the runner stops the code by the deadline."""
        return allowance._replace(seconds=min(allowance.seconds, self._time_left()))

    def _time_left(self) -> float:
        if self._deadline == math.inf:
            return math.inf
        left = self._deadline - self.clock()
        if left <= 0:
            raise OutOfTime
        return left

    def load_if_needed(self) -> None:
        if not self._is_loaded:
            seconds = min(limits.LOADING_CALLS * self.limits.call, self.limits.stuck)
            self.load(always_yes, seconds)

    def load(self, may_run: Tell, seconds: float) -> None:
        program = self.program
        if program.fault:
            raise Failed(Failure(program.fault, status="error"))
        self.import_libraries(f"{program.context}\n{program.text}")
        ticks = self.limits.scaled(limits.LOADING_CALLS * limits.CALL_TICKS)
        request = make_request(
            "load",
            self.switched_off,
            self.files,
            name=program.name,
            text=program.text,
            context=program.context,
            is_notebook=program.is_notebook,
            programs=self.programs,
            exercises=self.exercises,
            allowance=Allowance(ticks, seconds),
        )
        reply = self.ask(request, may_run, tr("The file"), seconds)
        self.passed_over = [Failure(**failure) for failure in reply["passed_over"]]
        self._is_loaded = True

    def import_libraries(self, text: str) -> None:
        """They are imported beforehand, so that a slow library does not count against the code."""
        # One of the lesson's own modules may have the name of a library, which must not hide it.
        own = {name.removesuffix(".py") for name in self.files or () if name.endswith(".py")}
        found = dict.fromkeys(IMPORT_LINE.findall(text))
        if lines := [line for line in found if own.isdisjoint(re.findall(r"\w+", line))]:
            request = make_request("import", (), None, lines=lines)
            self.ask(request, always_yes, tr("The file"), limits.STARTING_SECONDS)


def make_request(
    job: str, switched_off: Sequence[str], files: Mapping[str, str] | None, /, **details: Any
) -> Message:
    return {"job": job, "switched_off": switched_off, "files": files, "details": details}


def stuck(who: str, seconds: float) -> Failure:
    headline = tr(
        "{who} was still running after {seconds} s.",
        who=who,
        seconds=f"{round(seconds, 2):g}",
    )
    return Failure(headline, status="timeout")
