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

# Where there are partial marks, the cases left after this many endless loops or crashes are wrong.
MOST_STOPPED_CASES = 3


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
        self.share = 0.0
        """The share of the cases that a failed attempt passes, once `count_share` has run."""
        self._has_met_cases = False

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
            self.subject.files = self.exercise.files
            self.try_visible_cases()
        except Failed as failed:
            self.failure = failed.failure
            if self.subject and self.subject.cause:
                self.failure, self.trials = self.subject.cause, []

    def mark_hidden(self) -> None:
        if self.subject and self.exercise.files is not None:
            self.subject.files = self.exercise.files | self.exercise.hidden_files
        if self.failure:
            return
        try:
            self.try_until_wrong(self.exercise.hidden_cases)
        except Failed as failed:
            cause = self.subject.cause if self.subject else None
            self.failure = cause or self._hiding(failed.failure)

    def count_share(self) -> None:
        """Try the remaining cases one at a time, so that a crash costs only its own case."""
        if not (self._has_met_cases and self.failure):
            return
        cases, stopped = self.exercise.cases, 0
        right = sum(not trial.is_wrong for trial in self.trials)
        for case in cases[len(self.trials) :]:
            try:
                trial = next(self.run([case]))
                right += not trial.is_wrong
                stopped += trial.outcome.was_stopped
            except Failed:
                stopped += 1
            if stopped == MOST_STOPPED_CASES:
                break
        self.share = min(right, len(cases) - 1) / len(cases)

    def try_until_wrong(self, cases: list[Case]) -> None:
        self._has_met_cases = True
        for trial in self.run(cases):
            self.trials.append(trial)
            if trial.is_wrong:
                self._complete(trial)
                raise Failed(replace(self.describe(trial), case=trial.case.arguments))

    def _complete(self, trial: Trial) -> None:
        """Only the first error of a batch comes described, and that one may have been expected."""
        if trial.outcome.error and not trial.outcome.failure:
            trial.outcome.failure = next(self.run([trial.case])).outcome.failure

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
