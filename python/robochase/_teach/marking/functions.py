"""Marking an exercise in which the student writes a function or a class."""

import ast
import re
from dataclasses import replace
from functools import cached_property

from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.lesson import Case, Exercise
from robochase._teach.marking.accepting import Acceptor
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.hooks import hooks_of
from robochase._teach.marking.required_words import broken_requirement
from robochase._teach.marking.wrong_answer import what_is_wrong
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.statement import Statement, names_needed_by, statements_behind
from robochase._teach.sandbox.subject import Function, Outcome, Subject


class FunctionAttempt(Attempt):
    def __init__(self, exercise: Exercise, client: SandboxClient, task: str = "") -> None:
        """`task` is what the student's file began as, without any starter."""
        super().__init__(exercise, client)
        with client.off_the_clock():  # The first use of hooks imports their module.
            self._hooks, self._task = hooks_of(exercise), task
        self._find_fault = self._hooks.fault
        if exercise.accept:
            self._find_fault = Acceptor(exercise, client).find_fault

    @cached_property
    def _names_in_cases(self) -> set[str]:
        codes = (case.arguments for case in self.exercise.visible_cases if case.is_code)
        return {name for code in codes for name in names_needed_by(values.loads(code))}

    def find(self) -> Subject:
        exercise = self.exercise
        try:
            return Function(
                self.client,
                exercise.name,
                exercise.switched_off,
                exercise.most_ticks,
                is_class=exercise.kind == "class",
                others=sorted(self._names_in_cases),
                case_variables=exercise.case_variables,
            )
        except Failed:
            self._look_in_markdown()
            raise

    def _look_in_markdown(self) -> None:
        program, name = self.client.program, self.exercise.name
        is_in_prose = re.search(rf"^(def|class) {re.escape(name)}\b", program.prose, re.MULTILINE)
        if is_in_prose and not program.has_code_for(name):
            headline = tr("{name} is in a Markdown cell, which Python does not run.", name=name)
            advice = tr("Change that cell's type to Code, run it, and save the notebook.")
            raise Failed(Failure(headline, mistake="markdown-cell", advice=advice))

    def judge(self, case: Case, outcome: Outcome) -> CallTrial:
        return CallTrial(self.exercise, case, outcome, self._find_fault)

    def try_visible_cases(self) -> None:
        assert self.subject
        if failure := self._broken_requirement(self.subject):
            raise Failed(failure)
        self.try_until_wrong(self.exercise.visible_cases)
        if self._hooks.examine and isinstance(self.subject, Function):
            self._hooks.examine(self.subject)

    def _broken_requirement(self, subject: Subject) -> Failure | None:
        if not (self.exercise.must_use or self.exercise.must_not_use):
            return None
        failure = broken_requirement(self.exercise, self._own_code(subject.tree), self._task)
        return failure and replace(failure, details=subject.quote(failure.line))

    def _own_code(self, tree: ast.Module) -> ast.Module:
        """Leave out another exercise that only the cases use, since it has rules of its own."""
        if self.exercise.kind == "program":
            return tree
        names = [
            self.exercise.name,
            *sorted(self._names_in_cases - Program("", self._task).defines),
        ]
        own = {it.tree for it in statements_behind([Statement(it, "") for it in tree.body], names)}
        return ast.Module([it for it in tree.body if it in own], [])

    def accepts_edit(self, kinds: list[str], code: str, trials: list[Trial]) -> bool:
        """Where print is not wanted, putting it for return is only a way to return None."""
        prints = self.exercise.result == "printed" or any(it.printed for it in self.exercise.cases)
        if "returned-not-printed" in kinds and not prints:
            return False
        if not (self.exercise.must_use or self.exercise.must_not_use):
            return True
        tree = parse(code)
        if isinstance(tree, SyntaxError):
            return False
        return not broken_requirement(self.exercise, self._own_code(tree), self._task)

    def describe(self, trial: Trial) -> Failure:
        assert isinstance(trial, CallTrial)
        assert self.subject
        own_call = self._hooks.call_text
        call = own_call(trial) if own_call else self.subject.call_text(trial.given)
        return replace(what_is_wrong(trial), call=call, boards=self._hooks.boards(trial))
