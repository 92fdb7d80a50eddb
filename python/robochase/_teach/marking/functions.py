"""Marking an exercise in which the student writes a function."""

import re
from dataclasses import replace

from robochase._language import gettext_noop, tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.lessons.lesson import Case, Exercise
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.comparing import WrongShape, should_return
from robochase._teach.marking.hooks import hooks_of
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.subject import Function, Outcome

WRONG = {
    "returned": gettext_noop("{name} gives the wrong answer here."),
    "printed": gettext_noop("{name} does not print the right text here."),
    "arguments": gettext_noop(
        "{name} does not leave its arguments as it should. Here they are after the call."
    ),
    "both": gettext_noop(
        "{name} is wrong here. These show what it returns, and then its arguments after the call."
    ),
}


class OpenTrial(CallTrial):
    """A call that has several right answers, which the exercise's hooks judge."""

    def is_answer_right(self) -> bool:
        fault = hooks_of(self.exercise).fault
        assert fault
        return fault(self) is None


class FunctionAttempt(Attempt):
    subject: Function | None

    def __init__(self, exercise: Exercise, client: SandboxClient) -> None:
        super().__init__(exercise, client)
        self.hooks = hooks_of(exercise)

    def find(self) -> Function:
        exercise = self.exercise
        try:
            return Function(self.client, exercise.name, exercise.switched_off, exercise.most_ticks)
        except Failed:
            self._look_in_markdown()
            raise

    def _look_in_markdown(self) -> None:
        program, name = self.client.program, self.exercise.name
        is_in_prose = re.search(rf"^def {re.escape(name)}\(", program.prose, re.MULTILINE)
        if is_in_prose and not program.has_code_for(name):
            headline = tr("{name} is in a Markdown cell, which Python does not run.", name=name)
            advice = tr("Change that cell's type to Code, run it, and save the notebook.")
            raise Failed(Failure(headline, mistake="markdown-cell", advice=advice))

    def judge(self, case: Case, outcome: Outcome) -> CallTrial:
        kind = OpenTrial if self.hooks.fault else CallTrial
        return kind(self.exercise, case, outcome)

    def try_visible_cases(self) -> None:
        self.try_until_wrong(self.exercise.visible_cases)
        if self.hooks.examine and self.subject:
            self.hooks.examine(self.subject)

    def accepts_edit(self, kinds: list[str], code: str, trials: list[Trial]) -> bool:
        """Where print is not wanted, putting it for return is only a way to return None."""
        return self.exercise.result == "printed" or "returned-not-printed" not in kinds

    def describe(self, trial: Trial) -> Failure:
        assert isinstance(trial, CallTrial)
        assert self.subject
        own_call = self.hooks.call_text
        return replace(
            self._what_is_wrong(trial),
            call=own_call(trial) if own_call else self.subject.call_text(trial.arguments),
            printed="" if self.exercise.result == "printed" else trial.outcome.first_printed,
            boards=self.hooks.boards(trial),
        )

    def _what_is_wrong(self, trial: CallTrial) -> Failure:
        exercise, name, outcome = self.exercise, self.exercise.name, trial.outcome
        if outcome.failure:
            return Failure(**outcome.failure)
        if outcome.error:
            return Failure(tr("{who} stopped with {error}", who=name, error=outcome.error))
        if trial.has_changed_arguments:
            headline = tr("{name} changes its argument.", name=name)
            advice = tr("Work on a copy, and leave what you were given as it was.")
            return Failure(headline, mistake="changed-argument", advice=advice)
        if self.hooks.fault and (fault := self.hooks.fault(trial)):
            return fault
        if exercise.result == "returned" and (failure := self._wrong_kind_of_value(trial)):
            return failure
        advice = ""
        if exercise.result == "printed" and not outcome.printed and outcome.value is not None:
            advice = tr("It returned a value, and printed nothing. This task asks for print.")
        return Failure(tr(WRONG[exercise.result], name=name), self.hooks.draw(trial), advice=advice)

    def _wrong_kind_of_value(self, trial: CallTrial) -> Failure | None:
        name, expected, answer = self.exercise.name, trial.expected, trial.raw_answer
        if answer is None:
            details = tr("expected: {expected}", expected=values.shown(expected))
            return Failure(tr("{name} returned nothing (None).", name=name), details)
        if isinstance(trial.answer, WrongShape):
            return Failure(should_return(name, self.exercise.example, answer))
        is_other_type = expected is not None and not isinstance(answer, type(expected))
        are_numbers = isinstance(answer, int | float) and type(expected) in (int, float)
        if self.exercise.compare == "equal" and is_other_type and not are_numbers:
            return Failure(should_return(name, expected, answer))
        return None
