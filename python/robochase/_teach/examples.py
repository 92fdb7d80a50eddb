"""Checking a function on many cases, and naming its mistake by how it behaves on all of them."""

import operator
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from robochase._teach.calls import Function, shown
from robochase._teach.failure import Failed
from robochase._teach.shapes import WrongShape

Arguments = tuple[Any, ...]
FRACTION = re.compile(r"\d\.0*[1-9]")


class Trial(NamedTuple):
    arguments: Arguments
    expected: Any
    answer: Any
    is_wrong: bool


class Mistake(NamedTuple):
    name: str
    advice: str
    fits: Callable[[Sequence[Trial]], bool]
    """Whether it accounts for every answer, right and wrong."""


def behaves_like(name: str, advice: str, *bugs: Callable[..., Any]) -> Mistake:
    """A mistake that gives exactly the answers of one of `bugs`."""

    def fits(trials: Sequence[Trial]) -> bool:
        return any(all(bug(*trial.arguments) == trial.answer for trial in trials) for bug in bugs)

    return Mistake(name, advice, fits)


def plain_values(trial: Trial) -> str:
    return f"expected: {shown(trial.expected)}\nyours:    {shown(trial.answer)}"


@dataclass(frozen=True)
class Examples:
    cases: Callable[[], Iterable[Arguments]]
    """Simplest first."""
    solve: Callable[..., Any]
    read: Callable[[Any], Any]
    """Turns any acceptable form of an answer into the form that `solve` gives."""
    draw: Callable[[Trial], str] = plain_values
    mistakes: Sequence[Mistake] = ()
    agree: Callable[[Any, Any], bool] = operator.eq
    """Compares the expected value with an answer."""
    may_be_none: bool = False

    def __call__(self, function: Function) -> None:
        trials: list[Trial] = []
        cases = iter(self.cases())
        for arguments in cases:
            trials.append(trial := self._try(function, arguments))
            if trial.is_wrong:
                # Through a twin, so that `function` remembers what this call printed.
                name, advice, _ = self._diagnose(
                    Function(function.name, function.code), trials, cases
                )
                headline = f"{function.name} gives the wrong answer here."
                call = function.source(arguments)
                raise Failed(headline, self.draw(trial), call=call, mistake=name, advice=advice)

    def _try(self, function: Function, arguments: Arguments) -> Trial:
        returned, expected = function(*arguments), self.solve(*arguments)
        if returned is None and (not self.may_be_none or (expected and function.forgot_to_answer)):
            raise function.returned_nothing(arguments)
        try:
            answer = None if returned is None else self.read(returned)
        except WrongShape as wanted:
            headline = f"{function.name} should return {wanted}, but it returned {shown(returned)}."
            has_fraction = FRACTION.search(shown(returned))
            advice = "/ gives a fraction, and // a whole number." if has_fraction else ""
            raise Failed(headline, call=function.source(arguments), advice=advice) from None
        return Trial(arguments, expected, answer, not self.agree(expected, answer))

    def _diagnose(
        self, function: Function, trials: list[Trial], rest: Iterable[Arguments]
    ) -> Mistake:
        try:
            again = [self._try(function, trial.arguments) for trial in (trials[0], trials[-1])]
            if [trial.answer for trial in again] != [trials[0].answer, trials[-1].answer]:
                return KEPT_STATE
            trials += [self._try(function, arguments) for arguments in rest if self.mistakes]
        except Failed:
            return UNKNOWN
        return next((mistake for mistake in self.mistakes if mistake.fits(trials)), UNKNOWN)


UNKNOWN = Mistake("", "", bool)
KEPT_STATE = Mistake(
    "kept-state",
    "The same call gives different answers. Something lasts from one call to the next, such as a "
    "global list or a default argument, so a single call may look right. Start afresh each time.",
    bool,
)
