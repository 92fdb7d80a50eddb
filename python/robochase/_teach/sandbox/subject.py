"""One function, class, program or step of a student's, which can be run on cases."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from robochase._language import tr
from robochase._teach.common import limits, values
from robochase._teach.common.failure import Failed, Failure, quote_line
from robochase._teach.common.step_words import MAX_MOVES
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.lesson import Exercise, FileChanges, WalkRules
from robochase._teach.lessons.sections import Section
from robochase._teach.sandbox.client import SandboxClient, always_yes, make_request
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.film import MAX_FRAMES
from robochase._teach.sandbox.runner.requests import Message, Tell

CASES_IN_A_REQUEST = 500
MAX_PRINTED, MAX_PRINTED_LINES = 2000, 6
# This is about ten times what a tick takes.
WAITING_FOR_EACH_OF_THE_MODELS_TICKS = 2e-6


@dataclass
class Outcome:
    """What happened on one case. `answer` and `after` are texts that `values.loads` reads."""

    printed: str
    ticks: int
    answer: str = ""
    after: str = ""
    """A function's arguments after the call, if it was watched."""
    frames: list[Message] = field(default_factory=list)
    """A step's film, if it was watched."""
    questions: list[tuple[int, str, str | None]] = field(default_factory=list)
    """Each time that it read a line, as a `console.Question`."""
    files: FileChanges = field(default_factory=dict)
    error: str = ""
    """The name of the error's type."""
    failure: Message | None = None
    """The error, described. Of several errors in one reply, only the first has this."""

    @cached_property
    def value(self) -> Any:
        return values.loads_untrusted(self.answer)

    @property
    def was_stopped(self) -> bool:
        return self.error in ("TooLong", "KeyboardInterrupt", "MemoryError")

    @property
    def first_printed(self) -> str:
        lines = self.printed[:MAX_PRINTED].rstrip().splitlines()
        if len(lines) > MAX_PRINTED_LINES:
            lines[MAX_PRINTED_LINES:] = ["..."]
        return "\n".join(lines)


class Subject:
    """Making one raises `Failed` if the code is missing, or if Python cannot read it."""

    def __init__(
        self,
        client: SandboxClient,
        name: str,
        address: Message,
        allowance: Allowance,
        switched_off: Sequence[str] = (),
    ) -> None:
        self.client, self.name, self.allowance = client, name, allowance
        self._address, self._switched_off = address, switched_off
        self.files: Mapping[str, str] | None = None
        """What the folder holds at the start of each case."""
        reply = self.ask("find")
        self.uses: list[str] = reply["uses"]
        """The student's other names that it needs."""
        self.cause = Failure(**reply["cause"]) if reply["cause"] else None
        """Why a part that it needs was not loaded. That is the first thing to say if it fails."""
        self._sources: list[tuple[int, str]] = reply["sources"]
        self._began = client.clock()

    @cached_property
    def tree(self) -> ast.Module:
        """Its own code and the code that it uses, with the line numbers of the student's file."""
        statements: list[ast.stmt] = []
        for first_line, text in self._sources:
            if isinstance(parsed := parse(text), ast.Module):
                statements += ast.increment_lineno(parsed, first_line - 1).body
        return ast.Module(statements, [])

    def text_of_line(self, number: int) -> str:
        """Returns an empty text if it is in doubt, as each cell of a live notebook has a line 1."""
        found = set[str]()
        for first_line, text in self._sources:
            lines = text.rstrip("\n").split("\n")
            if 0 <= number - first_line < len(lines):
                found.add(lines[number - first_line])
        return found.pop() if len(found) == 1 else ""

    def quote(self, line: int) -> str:
        return quote_line(line, self.text_of_line(line))

    def ask(self, job: str, tell: Tell = always_yes, /, **details: Any) -> Message:
        request = make_request(
            job, self._switched_off, self.files, subject=self._address, **details
        )
        return self.client.ask(request, tell, self.name, self.allowance.seconds)

    def outcomes(
        self, cases: Sequence[str], watch: bool = False, tell: Tell = always_yes
    ) -> Iterator[Outcome]:
        done = 0
        while done < len(cases):
            # The first goes alone, so that if it ends the process, it is known to be the cause.
            some = cases[done : done + (CASES_IN_A_REQUEST if done else 1)]
            allowance = self.client.limited(self.allowance)
            try:
                reply = self.ask("call", tell, cases=some, watch=watch, allowance=allowance)
            except Failed as failed:
                call = self.call_text(values.loads_untrusted(some[0])) if len(some) == 1 else ""
                raise Failed(replace(failed.failure, call=call)) from None
            self.client.limited(allowance)  # An outcome that the deadline cut short is no evidence.
            for fields in reply["outcomes"][: len(some)]:
                done += 1
                yield Outcome(**fields)
            if done < len(cases):
                self.check_time()

    def film(self, case: str) -> list[Message]:
        """An endless loop is stopped soon, since a film has room for only its first turns."""
        allowance = self.allowance._replace(ticks=MAX_FRAMES)
        frames: list[Message] = self.ask("film", case=case, allowance=allowance)["frames"]
        return frames

    def call_text(self, arguments: Any) -> str:
        """Return Python that runs it on these arguments, if there is any."""
        return arguments if isinstance(arguments, str) else ""

    @property
    def seconds_used(self) -> float:
        return self.client.clock() - self._began

    def check_time(self) -> None:
        """Raises `Failed` if its calls have used up the time for a whole exercise."""
        seconds = limits.EXERCISE_CALLS * self.client.limits.call
        if self.seconds_used > seconds:
            headline = tr(
                "{name} is too slow: its calls took over {seconds} seconds in all.",
                name=self.name,
                seconds=f"{seconds:g}",
            )
            advice = tr("Look for work that is done again and again.")
            raise Failed(Failure(headline, advice=advice, status="timeout"))


class StepProgram(Subject):
    def __init__(
        self, client: SandboxClient, step: str, section: Section, given: list[str], rules: WalkRules
    ) -> None:
        client.import_libraries(f"{rules.code}\n{section.text}")
        address = {"script": [step, *section], "given": given, "rules": rules}
        # Longer walks need more ticks, and the turns of a teacher's game may be slow.
        ticks = limits.STEP_TICKS * rules.most_moves / MAX_MOVES
        seconds = client.limits.call / 6
        if rules.code or rules.most_moves > MAX_MOVES:
            seconds = min(client.limits.call, client.limits.stuck)
        allowance = Allowance(ticks, seconds)
        super().__init__(client, tr("The program"), address, allowance)


class InFile(Subject):
    """Code that needs the rest of the student's file to be loaded."""

    def __init__(
        self,
        client: SandboxClient,
        name: str,
        address: Message,
        switched_off: Sequence[str],
        ticks: int,
    ) -> None:
        """`ticks` are the most that the model answer takes. A slow model allows a slow answer."""
        most = limits.CALL_TICKS + limits.TICKS_FOR_EACH_OF_THE_MODELS * ticks
        waiting = client.limits.stuck + WAITING_FOR_EACH_OF_THE_MODELS_TICKS * ticks
        allowance = Allowance(client.limits.scaled(most), min(waiting, client.limits.call))
        super().__init__(client, name, address, allowance, switched_off)

    def ask(self, job: str, tell: Tell = always_yes, /, **details: Any) -> Message:
        self.client.load_if_needed()
        return super().ask(job, tell, **details)


class WholeProgram(InFile):
    def __init__(self, client: SandboxClient, exercise: Exercise, section: Section) -> None:
        address = {"script": [exercise.name, *section]}
        super().__init__(client, exercise.name, address, exercise.switched_off, exercise.most_ticks)


class Function(InFile):
    """A function or a class."""

    def __init__(
        self,
        client: SandboxClient,
        name: str,
        switched_off: Sequence[str] = (),
        ticks: int = 0,
        *,
        is_class: bool = False,
        others: Sequence[str] = (),
        case_variables: Sequence[str] = (),
    ) -> None:
        """`others` are the further names that the code of its cases uses."""
        address = {"function": [name, is_class, others, case_variables]}
        super().__init__(client, name, address, switched_off, ticks)

    def __call__(self, *arguments: Any, watch: bool = False) -> Outcome:
        """Raises `Failed` if the call raises anything."""
        case = values.dumps(arguments)
        (outcome,) = self.outcomes([case], watch)
        if outcome.printed:
            self.client.echo(outcome.first_printed)
        if outcome.failure:
            call, printed = self.call_text(arguments), outcome.first_printed
            raise Failed(replace(Failure(**outcome.failure), call=call, printed=printed, case=case))
        return outcome

    def call_with(self, given: Callable[..., Any]) -> Outcome:
        """Call it with one argument, a function that runs outside the sandbox."""

        def answer(message: Message) -> Message:
            try:
                arguments = values.loads_untrusted(message["arguments"])
                return {"answer": values.dumps(given(*arguments))}
            except (TypeError, ValueError) as error:
                return {"error": str(error)}

        (outcome,) = self.outcomes([values.dumps((values.Callback(),))], tell=answer)
        return outcome

    def call_text(self, arguments: Any) -> str:
        if isinstance(arguments, str):
            return arguments
        spelt = map(values.as_source, arguments if isinstance(arguments, tuple) else ())
        return f"{self.name}({', '.join(spelt)})"
