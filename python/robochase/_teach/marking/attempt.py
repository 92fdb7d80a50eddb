"""What the marking of every kind of exercise shares."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace

from robochase._language import tr
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.lessons.lesson import Case, Exercise
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.subject import Outcome, Subject


class Trial(ABC):
    """A case, and what a student's code did with it."""

    def __init__(self, exercise: Exercise, case: Case, outcome: Outcome) -> None:
        self.exercise, self.case, self.outcome = exercise, case, outcome

    @property
    @abstractmethod
    def is_wrong(self) -> bool: ...

    @property
    @abstractmethod
    def behaviour(self) -> str:
        """This is the same for any two programs that do the same here."""

    @property
    def distance(self) -> float:
        """How wrong a wrong answer is, from about 0.5 to 1. Mending one of two bugs lowers it."""
        return 1


def digest(trials: Iterable[Trial]) -> str:
    behaviours = "\n".join(trial.behaviour for trial in trials)
    return hashlib.sha256(behaviours.encode()).hexdigest()[:16]


class Attempt(ABC):
    """One student's work on one exercise."""

    def __init__(self, exercise: Exercise, client: SandboxClient) -> None:
        self.exercise, self.client = exercise, client
        self.subject: Subject | None = None
        self.trials: list[Trial] = []
        """The cases that were tried. Marking stops at the first wrong one."""
        self.failure: Failure | None = None

    @abstractmethod
    def find(self) -> Subject:
        """Return the student's code for this exercise, or raise `Failed`."""

    @abstractmethod
    def judge(self, case: Case, outcome: Outcome) -> Trial: ...

    @abstractmethod
    def try_visible_cases(self) -> None:
        """Raise `Failed` for the first thing that is wrong."""

    @abstractmethod
    def describe(self, trial: Trial) -> Failure: ...

    def accepts_edit(self, kinds: list[str], code: str, trials: list[Trial]) -> bool:
        """Return whether edited code that passes every case is also what the exercise asks for."""
        return True

    def mark(self) -> None:
        try:
            self.subject = self.find()
            self.try_visible_cases()
        except Failed as failed:
            self.failure = failed.failure
            if self.subject and self.subject.cause:
                self.failure, self.trials = self.subject.cause, []

    def mark_hidden(self) -> None:
        try:
            self.try_until_wrong(self.exercise.hidden_cases)
        except Failed as failed:
            cause = self.subject.cause if self.subject else None
            self.failure = cause or self._hiding(failed.failure)

    def try_until_wrong(self, cases: list[Case]) -> None:
        for trial in self.run(cases):
            self.trials.append(trial)
            if trial.is_wrong:
                raise Failed(self.describe(trial))

    def run(self, cases: list[Case], watch: bool = False) -> Iterator[Trial]:
        assert self.subject
        arguments = [case.arguments for case in cases]
        outcomes = self.subject.outcomes(arguments, watch or self.exercise.watches_arguments)
        for case, outcome in zip(cases, outcomes, strict=True):
            yield self.judge(case, outcome)

    def _hiding(self, failure: Failure) -> Failure:
        """Even an error's message could give a hidden case away."""
        headline = tr(
            "{name} passes every case that you can see, but not a hidden one.",
            name=self.exercise.name,
        )
        advice = tr("Read the task again. Is there a kind of input that you have not thought of?")
        hidden = Failure(headline, advice=advice, secret=str(failure))
        return replace(hidden, line=failure.line, status=failure.status)
