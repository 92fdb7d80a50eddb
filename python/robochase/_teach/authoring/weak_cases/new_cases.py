"""Finding the model answer's result on new inputs, and keeping those that are fit to be cases."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from robochase._teach.authoring.answering import Version, case_from, has_an_address
from robochase._teach.authoring.case_parts import CaseParts, Given
from robochase._teach.authoring.decorators import plan_of
from robochase._teach.authoring.reading import Reading
from robochase._teach.authoring.set_order import Reversal
from robochase._teach.authoring.surroundings import files_in_utf8
from robochase._teach.authoring.weak_cases.new_files import NewFiles
from robochase._teach.common import values
from robochase._teach.lessons.lesson import Case
from robochase._teach.lessons.sections import sections_of
from robochase._teach.marking.accepting import Acceptor
from robochase._teach.marking.attempt import Attempt
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.runner.errors import error_name
from robochase._teach.sandbox.subject import Outcome

# The model answer may take this many ticks more than on the teacher's longest case.
SPARE_TICKS = 5000


class NewCases:
    """A teacher must be able to paste each of them, and still have a lesson with no mistake."""

    def __init__(self, reading: Reading, attempt: Attempt, files: NewFiles) -> None:
        """`attempt` is the model answer's, in the sandbox."""
        assert attempt.subject
        self._attempt, self._subject = attempt, attempt.subject
        self._exercise = exercise = attempt.exercise
        ticks = SPARE_TICKS + exercise.most_ticks
        self._subject.allowance = self._subject.allowance._replace(ticks=ticks)
        self._files, self._own_files = files, self._subject.files
        self._parts = CaseParts([values.loads(case.arguments) for case in exercise.cases])
        self._acceptor = Acceptor(exercise, attempt.client)
        self._known: dict[str, Case | None] = {case.arguments: None for case in exercise.cases}
        self.ticks = 0
        """What the model answer has taken so far."""

        plan = plan_of(reading.module.names[exercise.name])
        assert plan
        raising = [trial for trial in attempt.trials if trial.case.error]
        self._errors = {*map(error_name, plan.raises), *(it.case.error for it in raising)}
        self._lines_that_raise = {
            *(it.lineno for it in ast.walk(self._subject.tree) if isinstance(it, ast.Raise)),
            *(self._line_of_error(it.case.arguments, it.outcome) for it in raising[:20]),
        }
        self._may_give_none = any(map(_is_none, ast.walk(self._subject.tree))) or any(
            case.expected == "null" and not case.error for case in exercise.cases
        )
        self._may_leave_lines = any(
            _leaves_lines(trial.case.arguments, trial.outcome) for trial in attempt.trials
        )
        section, reversal = (
            sections_of(reading.lesson, reading.model).get(exercise.name),
            Reversal(),
        )
        backwards = reversal.of_module(reading.module, exercise.name)
        self._reversal, self._versions = (
            reversal,
            [
                Version(backwards, section and reversal.of_program(section)),
                Version(reading.module, section),
            ],
        )

    def from_inputs(self, inputs: Sequence[Given], most_ticks: float) -> list[Case]:
        """The inputs that are left once `ticks` has gone past `most_ticks` are not tried."""
        texts = list(map(values.dumps, inputs))
        pairs = zip(texts, inputs, strict=True)
        new = [
            Case(text, "", 0)
            for text, given in pairs
            if text not in self._known and can_be_pasted(given) and self._parts.is_usable(given)
        ]
        for batch in self.in_batches(new):
            fit = list(self._answered([case.arguments for case in batch], most_ticks))
            self._known |= {case.arguments: case for case in self._whatever_the_order_of_sets(fit)}
        return [case for text in texts if (case := self._known.get(text))]

    def in_batches(self, cases: list[Case]) -> Iterator[list[Case]]:
        """While each batch is in use, the sandbox's folder has any new files that it needs."""
        if not self._files.are_named:
            yield cases
            return
        for files, batch in groupby(
            cases, lambda case: self._files.needed_by(values.loads(case.arguments))
        ):
            self._subject.files = {**(self._own_files or {}), **files}
            yield list(batch)

    def _answered(self, texts: list[str], most_ticks: float) -> Iterator[Case]:
        outcomes = self._subject.outcomes(texts, watch=True)
        for text in texts:
            if self.ticks > most_ticks:
                return
            outcome, self._known[text] = next(outcomes), None
            self.ticks += outcome.ticks
            if self._is_meant(text, outcome):
                case = case_from(self._exercise, text, outcome)
                if self._is_right(case, outcome):
                    yield case

    def _is_meant(self, text: str, outcome: Outcome) -> bool:
        """Return whether the model answer seems to have been written for this input."""
        exercise = self._exercise
        if outcome.error and not (
            outcome.error in self._errors - {"EOFError"}
            and self._line_of_error(text, outcome) in self._lines_that_raise
        ):
            return False
        if has_an_address(outcome) or (outcome.files and exercise.files is None):
            return False
        if _leaves_lines(text, outcome) and not self._may_leave_lines:
            return False
        if outcome.error or exercise.kind == "program":
            return True
        result = exercise.result_in(Case(text, "", 0))
        if result in ("returned", "both", "nothing"):
            return outcome.answer != "null" or self._may_give_none
        # One case that leaves its work elsewhere would change what is compared in all of them.
        keeps_arguments = result == "arguments" or outcome.after == text
        return (
            outcome.answer == "null"
            and keeps_arguments
            and not (result == "files" and outcome.printed)
        )

    def _line_of_error(self, text: str, outcome: Outcome) -> int:
        failure = outcome.failure or next(self._subject.outcomes([text])).failure
        return int(failure["line"]) if failure else 0

    def _is_right(self, case: Case, outcome: Outcome) -> bool:
        trial = self._attempt.judge(case, outcome)
        assert isinstance(trial, CallTrial)
        if self._exercise.accept and not case.error:
            return not trial.is_wrong and self._acceptor.ask(trial).value is True
        return not trial.is_wrong

    def _whatever_the_order_of_sets(self, cases: list[Case]) -> list[Case]:
        """These run in this process, but only on what the sandbox has seen to be harmless."""
        if not cases or self._exercise.hooks or self._exercise.accept:
            return cases
        exercise = replace(self._exercise, hidden_files=dict(self._subject.files or {}))
        for version in self._versions:
            with files_in_utf8():
                trials = version.trials(replace(exercise, cases=cases))
            if not self._reversal.has_met_a_set:
                break
            cases = [trial.case for trial in trials if not trial.is_wrong]
        return cases


def can_be_pasted(case: Given) -> bool:
    try:
        return values.dumps(ast.literal_eval(values.as_source(case))) == values.dumps(case)
    except (ValueError, SyntaxError):
        return False


def _is_none(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _leaves_lines(text: str, outcome: Outcome) -> bool:
    return text.startswith("[") and len(outcome.questions) < len(values.loads(text))
