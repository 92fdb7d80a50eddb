"""The kinds of code that can be run on a case: a function, and the program of a step."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from types import CodeType
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.step_game import game_on
from robochase._teach.common.step_words import COMMANDS
from robochase._teach.sandbox.runner.console import Printed
from robochase._teach.sandbox.runner.counter import TickCounter, TooLong
from robochase._teach.sandbox.runner.errors import ENDLESS, describe_error
from robochase._teach.sandbox.runner.film import Film
from robochase._teach.sandbox.runner.missing import why_missing
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.script import Script
from robochase._teach.sandbox.runner.steering import Steering, WalkEnded
from robochase._teach.sandbox.statement import Statement

Observed = dict[str, Any]
"""Some of the fields of a `client.Outcome`."""

STUCK = gettext_noop(
    "The player has stopped moving, so this loop goes round for ever. Step through it to see why."
)


class Subject(ABC):
    statements: list[Statement]
    """The subject's own statement, and then those that it depends on."""
    names: dict[str, Any]
    """The global names that it can use."""
    given: tuple[str, ...] = ()
    """The variables that come with each case."""
    cause: Failure | None = None
    """Why a part of the file that it needs was passed over."""

    @abstractmethod
    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        """Run it once. With `watch`, observe more than its answer."""

    @abstractmethod
    def describe(self, error: BaseException) -> Failure: ...

    @abstractmethod
    def replace_code(self, codes: list[CodeType]) -> None:
        """Put edited code in place of its own. Call this only inside `editing`."""

    @abstractmethod
    @contextmanager
    def editing(self) -> Iterator[None]:
        """Afterwards, the subject has its own code again."""


class FunctionSubject(Subject):
    """A case is the function's arguments. Watching gives those as the call left them."""

    def __init__(self, module: StudentModule, name: str, loads: Callable[[str], Any]) -> None:
        if failure := why_missing(module, name):
            raise Failed(failure)
        self._module, self._name, self._loads = module, name, loads
        self.statements, self.names = module.statements_behind(name), module.names
        self.cause = module.cause_in_loading(name)

    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        arguments = self._loads(case)
        try:
            observed = {"answer": values.dumps(self.names[self._name](*arguments))}
            if watch:
                observed["after"] = values.dumps(arguments)
        except BaseException as error:
            return {}, self._module.counter.overrun or error
        return observed, self._module.counter.overrun

    def describe(self, error: BaseException) -> Failure:
        return describe_error(error, self._module.filenames, self._name)

    def replace_code(self, codes: list[CodeType]) -> None:
        for code in codes:
            exec(code, self.names)

    @contextmanager
    def editing(self) -> Iterator[None]:
        before = dict(self.names)
        try:
            yield
        finally:
            self.names.update(before)


class StepSubject(Subject):
    """A case is a board and its variables, and the answer is the moves. Watching films it."""

    def __init__(
        self, script: Script, given: list[str], counter: TickCounter, printed: Printed
    ) -> None:
        self._script, self._counter, self._printed = script, counter, printed
        self.statements, self.names = [script.whole], dict.fromkeys(COMMANDS)
        self.given = tuple(given)

    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        board, given = values.loads(case)
        steering = Steering(game_on(board), self._script.filename)
        film = Film(self._script.filename, steering.moves, self._printed.take, self._counter)
        steering.before_move = film.before_move
        with film.recording() if watch else nullcontext():
            error = self._script.run(steering.commands() | given, self._counter)
        observed = {"answer": values.dumps(steering.moves), "frames": film.frames}
        return observed, None if isinstance(error, WalkEnded) else error

    def describe(self, error: BaseException) -> Failure:
        failure = describe_error(error, [self._script.filename], tr("The program"))
        if isinstance(error, TooLong) and failure.advice == tr(ENDLESS):
            return replace(failure, advice=tr(STUCK))
        return failure

    def replace_code(self, codes: list[CodeType]) -> None:
        (self._script.code,) = codes

    @contextmanager
    def editing(self) -> Iterator[None]:
        before = self._script.code
        try:
            yield
        finally:
            self._script.code = before
