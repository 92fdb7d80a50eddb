"""One run of a student's function, class or program, judged.

Four things are observed, and each is compared with the model answer's: the error, the answer, what
else is printed, and the files.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

from robochase import Game
from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.failure import Failure
from robochase._teach.common.pictures import EXPECTED, GIVEN, YOURS, board_of, rows_of, side_by_side
from robochase._teach.lessons.lesson import Case, Exercise, FileChanges, Result
from robochase._teach.marking import texts
from robochase._teach.marking.attempt import Trial
from robochase._teach.marking.comparing import WrongShape, are_equal, likeness, tidied
from robochase._teach.sandbox.subject import Outcome

FindFault = Callable[["CallTrial"], Failure | None]
"""Judges an answer that differs from the model's, where several answers are right."""
Part = Literal["error", "arguments", "answer", "printed", "files"]


class CallTrial(Trial):
    def __init__(
        self, exercise: Exercise, case: Case, outcome: Outcome, find_fault: FindFault | None = None
    ) -> None:
        super().__init__(exercise, case, outcome)
        self.find_fault, self.result = find_fault, exercise.result_in(case)

    @cached_property
    def given(self) -> tuple[Any, ...] | list[str] | str:
        """The case: a call's arguments, the lines that are typed, or some code."""
        given: tuple[Any, ...] | list[str] | str = values.loads(self.case.arguments)
        return given

    @cached_property
    def arguments(self) -> tuple[Any, ...]:
        return () if isinstance(self.given, str) else tuple(self.given)

    @cached_property
    def expected(self) -> Any:
        return values.loads(self.case.expected)

    @cached_property
    def text(self) -> str:
        return result_of(self.result, self.outcome)

    @cached_property
    def raw_answer(self) -> Any:
        return values.loads_untrusted(self.text)

    @cached_property
    def answer(self) -> Any:
        """This is in the form of `expected` if it has a right shape, or else a `WrongShape`."""
        try:
            return self.tidied(self.raw_answer)
        except WrongShape as error:
            return error

    @property
    def example(self) -> Any:
        """A value of the right shape. Each piece of code may end in another kind of value."""
        return self.exercise.example if self.case.is_call else self.expected

    def tidied(self, answer: Any) -> Any:
        if self.exercise.compare == "equal":
            return answer
        return tidied(answer, self.example, self.exercise.compare)

    @cached_property
    def first_difference(self) -> Part | None:
        """The first thing that is not as it should be."""
        case, outcome = self.case, self.outcome
        if outcome.error != case.error:
            return "error"
        if self.exercise.keeps_arguments and outcome.after != case.arguments:
            return "arguments"
        if self.text != case.expected and not self._is_answer_right():
            return "answer"
        if case.printed is not None and self.printed_difference:
            return "printed"
        return "files" if self.wrong_file else None

    @property
    def is_wrong(self) -> bool:
        return self.first_difference is not None

    def _is_answer_right(self) -> bool:
        if self.find_fault and not self.case.error:
            return self.fault is None
        if self.result == "printed":
            return not self.printed_difference
        exercise = self.exercise
        return are_equal(self.expected, self.answer, exercise.negligible, exercise.tolerance)

    @cached_property
    def fault(self) -> Failure | None:
        return self.find_fault(self) if self.find_fault and not self.case.error else None

    @property
    def expected_printed(self) -> str | None:
        """This is None where what is printed does not count."""
        return str(self.expected) if self.result == "printed" else self.case.printed

    @cached_property
    def printed_difference(self) -> texts.Difference | None:
        if self.expected_printed is None:
            return None
        return texts.first_difference(self.expected_printed, self.outcome.printed, self.exercise)

    @cached_property
    def wrong_file(self) -> tuple[str, str | None, str | None] | None:
        """The name of a file that is not as the model answer leaves it, and its two texts."""
        if self.exercise.files is None:
            return None
        given = self.exercise.files | self.exercise.hidden_files
        written: FileChanges = values.loads(self.case.files) if self.case.files else {}
        for name in [*written, *given]:
            expected, yours = (
                texts.as_compared(name, it.get(name, given.get(name)))
                for it in (written, self.outcome.files)
            )
            if expected == yours:
                continue
            if None in (expected, yours) or texts.first_difference(
                expected or "", yours or "", self.exercise
            ):
                return name, expected, yours
        return None

    @property
    def behaviour(self) -> str:
        if not self.is_wrong:
            return ""
        if self.outcome.error and self.first_difference == "error":
            return self.outcome.error
        parts = [self.text if isinstance(self.answer, WrongShape) else values.dumps(self.answer)]
        if self.case.printed is not None:
            parts.append(texts.tidy(self.outcome.printed))
        if self.wrong_file:
            parts.append(texts.tidy(self.wrong_file[2] or ""))
        return "\n".join(parts)

    @property
    def distance(self) -> float:
        if self.first_difference == "error":
            return 1.1
        nearness = [likeness(self.expected, self.answer)]
        if self.case.printed is not None and self.printed_difference:
            nearness.append(likeness(self.case.printed, texts.tidy(self.outcome.printed)))
        if self.wrong_file:
            nearness.append(likeness(*self.wrong_file[1:]))
        return 1 - 0.5 * min(nearness)


def result_of(result: Result, outcome: Outcome) -> str:
    """Return the part of an outcome that is the answer."""
    match result:
        case "printed":
            return values.dumps(texts.tidy(outcome.printed))
        case "both":
            return f'{{"tuple":[{outcome.answer},{outcome.after}]}}'
        case "arguments":
            return outcome.after
        case "files" | "nothing":
            return "null"
    return outcome.answer


def plain_values(trial: CallTrial) -> str:
    pair = [trial.expected, trial.answer]
    if trial.result == "arguments" and len(trial.arguments) == 1:
        pair = [it[0] if isinstance(it, tuple) else it for it in pair]
    expected, yours = map(values.shown, pair)
    return tr("expected: {expected}\nyours:    {yours}", expected=expected, yours=yours)


def draw_trial(trial: CallTrial) -> str:
    """Boards, games and grids are drawn, and other values are written."""
    pictures = {title: rows for title, value in _titled(trial).items() if (rows := rows_of(value))}
    expected, yours = pictures.get(tr(EXPECTED)), pictures.get(tr(YOURS))
    parts = [side_by_side(pictures)] if pictures else []
    if not expected or not yours or expected == yours:
        parts.append(plain_values(trial))
    return "\n\n".join(parts)


def games_in(trial: CallTrial) -> dict[str, list[str]]:
    return {title: board_of(it) for title, it in _titled(trial).items() if isinstance(it, Game)}


def _titled(trial: CallTrial) -> dict[str, Any]:
    titled = {
        tr("picture::argument {number}", number=number): argument
        for number, argument in enumerate(trial.arguments, 1)
    }
    if len(titled) == 1:
        titled = {tr(GIVEN): trial.arguments[0]}
    return titled | {tr(EXPECTED): trial.expected, tr(YOURS): trial.answer}
