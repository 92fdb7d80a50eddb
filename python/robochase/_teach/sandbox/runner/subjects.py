"""The kinds of code that can be run on a case: a function or class, a program, and a step."""

import ast
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import lru_cache
from types import CodeType
from typing import Any

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.step_words import COMMANDS
from robochase._teach.lessons.lesson import WalkRules
from robochase._teach.sandbox.runner.console import Keyboard, Printed
from robochase._teach.sandbox.runner.counter import TickCounter, TooLong
from robochase._teach.sandbox.runner.errors import CASE_FILENAME, ENDLESS, describe_error
from robochase._teach.sandbox.runner.film import Film
from robochase._teach.sandbox.runner.missing import why_missing
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.own_game import walk_on
from robochase._teach.sandbox.runner.restoring import restoring
from robochase._teach.sandbox.runner.script import Script
from robochase._teach.sandbox.runner.steering import Steering, WalkEnded
from robochase._teach.sandbox.statement import Statement, patched

Observed = dict[str, Any]
"""Some of the fields of a `subject.Outcome`."""

VALUE = "__value__"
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
    def replace_code(self, codes: dict[Statement, CodeType]) -> None:
        """Put edited code in place of its own. Call this only inside `editing`."""

    @abstractmethod
    @contextmanager
    def editing(self) -> Iterator[None]:
        """Afterwards, the subject has its own code again."""


class InModule(Subject):
    """Code that runs among all that the student's file defines."""

    def __init__(self, module: StudentModule, keyboard: Keyboard) -> None:
        self._module, self._keyboard, self.names = module, keyboard, module.names

    def replace_code(self, codes: dict[Statement, CodeType]) -> None:
        self._module.run_again(codes)

    @contextmanager
    def editing(self) -> Iterator[None]:
        before = dict(self.names)
        try:
            yield
        finally:
            self.names.update(before)


class FunctionSubject(InModule):
    """A function or a class. A case is its arguments, some code that uses it, or lines to type.

    Watching gives the arguments as the call left them.
    """

    def __init__(
        self,
        module: StudentModule,
        keyboard: Keyboard,
        loads: Callable[[str], Any],
        name: str,
        is_class: bool,
        others: list[str],
        case_variables: list[str],
    ) -> None:
        """`others` are the further names that the code of its cases uses."""
        if failure := why_missing(module, name, is_class):
            raise Failed(failure)
        super().__init__(module, keyboard)
        self._name, self._loads, self._case_variables = name, loads, frozenset(case_variables)
        self.statements = module.statements_behind(name, *others)
        self.cause = module.cause_in_loading(name, others)

    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        given = self._loads(case)
        self._keyboard.begin(given if isinstance(given, list) else ())
        observed, error = {"answer": "null"}, None
        try:
            observed["answer"] = self._answer(given)
        except BaseException as raised:
            error = raised
        if watch:
            with suppress(BaseException):  # The code may have put anything in its arguments.
                observed["after"] = values.dumps(given)
        return observed, self._module.counter.overrun or error

    def _answer(self, given: tuple[Any, ...] | list[str] | str) -> str:
        if isinstance(given, tuple):
            return values.dumps(self.names[self._name](*given))
        with restoring(self.names):
            code = given if isinstance(given, str) else f"{self._name}()"
            exec(_compiled(code, self._case_variables), self.names)
            return values.dumps(self.names.get(VALUE))

    def describe(self, error: BaseException) -> Failure:
        return describe_error(error, self._module.filenames, self._name)


@lru_cache(maxsize=1000)
def _compiled(code: str, own_variables: frozenset[str] = frozenset()) -> CodeType:
    """The value of the last line is left in the variable `VALUE`."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in own_variables:
            node.id += " "  # No name that a student can write has a space in it.
    if isinstance(last := tree.body[-1], ast.Expr):
        tree.body[-1] = ast.copy_location(
            ast.Assign([ast.Name(VALUE, ast.Store())], last.value), last
        )
    return Statement(ast.fix_missing_locations(tree), CASE_FILENAME).compile()


class ProgramSubject(InModule):
    """A case is the lines to type, or else some code to run once the program has ended."""

    def __init__(
        self, module: StudentModule, keyboard: Keyboard, printed: Printed, script: Script
    ) -> None:
        super().__init__(module, keyboard)
        self._printed = printed
        self._script, whole = script, script.whole
        needed = sorted(whole.global_reads - whole.defines)
        self.statements = [whole, *module.statements_behind(*needed)]
        self.cause = module.cause_in_loading(script.filename, needed)
        lines = range(whole.first_line, whole.last_line + 1)
        self._own = [
            name for it in module.statements if it.first_line in lines for name in it.defines
        ]

    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        given = values.loads(case)
        self._keyboard.begin(given if isinstance(given, list) else ())
        with restoring(self.names), patched([(sys, "argv", [self.names["__file__"]])]):
            # Loading the file made its functions, but it must not use one before the def has run.
            for name in self._own:
                self.names.pop(name, None)
            self.names["__name__"] = "__main__"
            error = self._script.run_among(self.names, self._module.counter)
            if error or isinstance(given, list):
                return {"answer": "null"}, error
            self._printed.take()  # Only what the case's own code prints is compared.
            try:
                exec(_compiled(given), self.names)
                return {"answer": values.dumps(self.names.get(VALUE))}, None
            except BaseException as raised:
                return {"answer": "null"}, self._module.counter.overrun or raised

    def describe(self, error: BaseException) -> Failure:
        filenames = {*self._module.filenames, self._script.filename}
        return describe_error(error, filenames, tr("The program"))

    def replace_code(self, codes: dict[Statement, CodeType]) -> None:
        super().replace_code(codes)
        self._script.code = codes[self._script.whole]

    @contextmanager
    def editing(self) -> Iterator[None]:
        with super().editing(), patched([(self._script, "code", self._script.code)]):
            yield


class StepSubject(Subject):
    """A case is a board and its variables, and the answer is the moves. Watching films it."""

    def __init__(
        self,
        script: Script,
        given: list[str],
        rules: WalkRules,
        counter: TickCounter,
        printed: Printed,
    ) -> None:
        self._script, self._counter, self._printed = script, counter, printed
        self.statements, self.names = [script.whole], dict.fromkeys(COMMANDS)
        self.given, self._rules = tuple(given), rules

    def run(self, case: str, watch: bool) -> tuple[Observed, BaseException | None]:
        board, given = values.loads(case)
        steering = Steering(walk_on(board, self._rules), self._script.filename)
        film = Film({self._script.filename}, self._printed.take, self._counter, steering.moves)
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

    def replace_code(self, codes: dict[Statement, CodeType]) -> None:
        self._script.code = codes[self._script.whole]

    @contextmanager
    def editing(self) -> Iterator[None]:
        with patched([(self._script, "code", self._script.code)]):
            yield
