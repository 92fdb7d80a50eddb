"""One call of a student's function, judged."""

from functools import cached_property
from typing import Any

from robochase import Game
from robochase._language import tr
from robochase._teach.common import values
from robochase._teach.common.pictures import EXPECTED, GIVEN, YOURS, board_of, rows_of, side_by_side
from robochase._teach.lessons.lesson import Exercise
from robochase._teach.marking.attempt import Trial
from robochase._teach.marking.comparing import WrongShape, are_equal, likeness, tidied
from robochase._teach.sandbox.subject import Outcome


class CallTrial(Trial):
    @cached_property
    def arguments(self) -> tuple[Any, ...]:
        return tuple(values.loads(self.case.arguments))

    @cached_property
    def expected(self) -> Any:
        return values.loads(self.case.expected)

    @cached_property
    def text(self) -> str:
        return result_of(self.exercise, self.outcome)

    @cached_property
    def raw_answer(self) -> Any:
        return values.loads_untrusted(self.text)

    @cached_property
    def answer(self) -> Any:
        """This is in the form of `expected` if it has a right shape, or else a `WrongShape`."""
        try:
            return tidied(self.raw_answer, self.exercise)
        except WrongShape as error:
            return error

    @property
    def has_changed_arguments(self) -> bool:
        return self.exercise.keeps_arguments and self.outcome.after != self.case.arguments

    @cached_property
    def is_wrong(self) -> bool:
        if self.outcome.error or self.has_changed_arguments:
            return True
        return self.text != self.case.expected and not self.is_answer_right()

    def is_answer_right(self) -> bool:
        return are_equal(self.expected, self.answer, self.exercise.negligible)

    @property
    def behaviour(self) -> str:
        if not self.is_wrong:
            return ""
        if self.outcome.error or isinstance(self.answer, WrongShape):
            return self.outcome.error or self.text
        return values.dumps(self.answer)

    @property
    def distance(self) -> float:
        if self.outcome.error:
            return 1.1
        return 1 - 0.5 * likeness(self.expected, self.answer)


def result_of(exercise: Exercise, outcome: Outcome) -> str:
    """Return the part of an outcome that the exercise compares."""
    if exercise.result == "printed":
        lines = (line.rstrip() for line in outcome.printed.rstrip().splitlines())
        return values.dumps("\n".join(lines))
    if exercise.result == "both":
        return f'{{"tuple":[{outcome.answer},{outcome.after}]}}'
    return outcome.after if exercise.result == "arguments" else outcome.answer


def plain_values(trial: CallTrial) -> str:
    pair = [trial.expected, trial.answer]
    if trial.exercise.result == "arguments" and len(trial.arguments) == 1:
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
