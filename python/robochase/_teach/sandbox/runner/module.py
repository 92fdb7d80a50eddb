"""A student's file or notebook, loaded: its names, and the statements that made them."""

import ast
import builtins
import copy
import inspect
import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from types import CodeType, ModuleType
from typing import Any

from robochase._language import tr
from robochase._teach.common.failure import Failure
from robochase._teach.sandbox.runner.console import notebook_names
from robochase._teach.sandbox.runner.counter import TickCounter
from robochase._teach.sandbox.runner.errors import describe_error
from robochase._teach.sandbox.runner.reading import Unreadable, read, register_source
from robochase._teach.sandbox.runner.restoring import restoring
from robochase._teach.sandbox.statement import TICK, Definition, Statement, statements_behind

MODULE = "submission"
CONTEXT = "context"
# Calls to these are for a person at the keyboard.
INTERACTIVE = {"check", "check_file", "check_steps", "start", "play", "input"}


class StudentModule:
    def __init__(
        self, names: dict[str, Any] | None = None, counter: TickCounter | None = None
    ) -> None:
        self.module = ModuleType(MODULE)
        self.names, self.counter = vars(self.module), counter or TickCounter()
        self.names.update(names or notebook_names(self.names))
        self.names[TICK] = self.counter.tick
        self.statements: list[Statement] = []
        """They are in the order in which they run."""
        self.filenames: set[str] = set()
        self.unreadable: list[Unreadable] = []
        self.stopped: list[tuple[Statement, Failure]] = []
        self._programs: Sequence[range] = ()

    def load(
        self,
        name: str,
        text: str,
        may_run: Callable[[Statement], bool],
        programs: Sequence[range] = (),
        exercises: Collection[str] = (),
    ) -> None:
        """Run each statement that `may_run` allows, and carry on past any that fails.

        `programs` are the lines of exercises that are whole programs, which run only on cases.
        A statement that tries out one of the `exercises` changes nothing but its own variables.
        """
        filename = register_source(name, text)
        self.filenames.add(filename)
        sys.modules[MODULE] = self.module  # Dataclasses and pickle look for it there.
        self.names["__file__"] = name
        trees, unreadable = read(text, programs)
        statements = _apart_from(programs, [Statement(tree, filename) for tree in trees])
        self._programs = programs
        self.unreadable += unreadable
        self.statements += statements
        interactive = INTERACTIVE - {statement.name for statement in self.statements}
        for statement in statements:
            if _is_for_a_person(statement.tree, interactive) or not may_run(statement):
                continue
            try:
                if _tries_out(statement.tree, exercises):
                    self._try_out(statement)
                else:
                    exec(statement.compile(), self.names)
            except BaseException as error:
                failure = describe_error(error, self.filenames, tr("The file"))
                self.stopped.append((statement, failure))

    def _try_out(self, statement: Statement) -> None:
        with restoring(self.names):
            exec(statement.compile(), self.names)
            made = {name: self.names[name] for name in statement.defines & self.names.keys()}
        self.names.update(made)

    @classmethod
    def adopt(cls, names: Mapping[str, Any], wanted: list[str]) -> "StudentModule":
        """Take a notebook's functions. Those whose source is known are made anew, with ticks."""
        module, waiting, seen = cls(dict(names)), set(wanted), set[str]()
        for name in wanted:
            module.names |= {**getattr(names.get(name), "__globals__", {}), **module.names}
        homes = {getattr(names.get(name), "__module__", "") for name in wanted}
        while waiting - seen:
            name = min(waiting - seen)
            seen.add(name)
            value = module.names.get(name)
            function = inspect.unwrap(value) if callable(value) else None
            if inspect.isfunction(function) and function.__module__ in homes:
                module.filenames.add(function.__code__.co_filename)
                if statement := _statement_of(function, name):
                    module.statements.insert(0, statement)
                    waiting |= statement.reads
            elif isinstance(value, list | dict | set) and not name.startswith("__"):
                with suppress(Exception):  # Edited code must not change the notebook's own.
                    module.names[name] = copy.deepcopy(value)
        return module

    def define_again(self) -> None:
        """Make the adopted functions anew from their source."""
        for statement in self.statements[:]:
            try:
                exec(statement.compile(), self.names)
            except Exception:  # A default or a decorator is gone, so it stays as it was.
                self.statements.remove(statement)

    def restore_builtins(self) -> None:
        """Undo scratch work such as `sum = 2 + 3` in a later cell than a function that uses sum.

        The function worked when its student ran and checked it.
        """
        called = set[str]()
        for statement in self.statements:
            if statement.name:
                called |= _called_names(statement.tree)
                continue
            for name in statement.defines & called & vars(builtins).keys():
                if not callable(self.names.get(name)):
                    self.names.pop(name, None)

    @property
    def passed_over(self) -> list[Failure]:
        """A program's definition may fail only because the rest of that program has not run."""
        failures = [failure for _, failure in (*self.unreadable, *self.stopped)]
        return [it for it in failures if not any(it.line in lines for lines in self._programs)]

    def cause_in_loading(self, name: str, others: Iterable[str] = ()) -> Failure | None:
        """Return why a part of the file was passed over that `name` or the `others` need."""
        behind = self.statements_behind(name, *others)
        missing = {name, *others}.union(*(it.reads for it in behind)) - self.names.keys()
        for owner, failure in self.unreadable:
            if owner == name or owner in missing:
                return failure
        for statement, failure in self.stopped:
            if statement.defines & missing:
                return failure
        return None

    def statements_behind(self, *names: str) -> list[Statement]:
        return statements_behind(self.statements, names)

    def run_again(self, codes: Mapping[Statement, CodeType]) -> None:
        """Run these codes in place of some of its statements."""
        for statement in self.statements:
            if statement in codes:
                exec(codes[statement], self.names)


def _apart_from(programs: Sequence[range], statements: list[Statement]) -> list[Statement]:
    """A program's definitions stay, since a student may have written another exercise under it."""
    inside = {it for it in statements if any(it.first_line in lines for lines in programs)}
    taken = set(vars(builtins)).union(*(it.defines for it in statements if it not in inside))
    return [
        statement
        for statement in statements
        if statement not in inside
        or (only_defines(statement.tree) and statement.defines.isdisjoint(taken))
    ]


def only_defines(tree: ast.AST) -> bool:
    if isinstance(tree, ast.Assign):
        return not any(isinstance(it, ast.Call | ast.Name) for it in ast.walk(tree.value))
    return isinstance(tree, Definition | ast.Import | ast.ImportFrom)


def _called_names(tree: ast.AST) -> set[str]:
    called = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {getattr(it, "id", getattr(it, "attr", "")) for it in called}


def _is_for_a_person(tree: ast.AST, interactive: set[str]) -> bool:
    """Many things have a method called start, so only a lesson's own call of that counts."""
    match tree:
        case ast.Expr(ast.Call(ast.Name("start"), [ast.Constant(str())])):
            return "start" in interactive
    return _calls(tree, interactive - {"start"})


def _tries_out(tree: ast.AST, exercises: Collection[str]) -> bool:
    """A method does not count, since a set's `add` has nothing to do with an exercise `add`."""
    called = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    names = (function.id for function in called if isinstance(function, ast.Name))
    return not isinstance(tree, Definition) and any(name in exercises for name in names)


def _calls(tree: ast.AST, functions: set[str]) -> bool:
    is_definition = isinstance(tree, Definition)
    return not is_definition and bool(_called_names(tree) & functions)


def _statement_of(function: Any, name: str) -> Statement | None:
    """Returns None where making it anew from its source might not give the same function."""
    with suppress(OSError, SyntaxError):
        lines, first = inspect.getsourcelines(function)
        tree = ast.parse("".join(lines)).body[0]
        if getattr(tree, "name", "") == name:
            return Statement(ast.increment_lineno(tree, first - 1), function.__code__.co_filename)
    return None
