"""Running edited code on cases, and judging how it does, within a budget."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from robochase._teach.lessons.lesson import Case
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.hooks import hooks_of
from robochase._teach.sandbox.edits.kinds import OTHER_KINDS
from robochase._teach.sandbox.runner.requests import Message
from robochase._teach.sandbox.subject import Outcome, Subject

# This is in ticks, so that a search ends alike on every machine. It takes about a second.
BUDGET = 1_700_000
# An edit that has passed every case so far may go over the budget by this share, to finish.
OVERDRAFT = 0.25
# Edited code may take this many ticks, and this many times those of the code or the model answer.
SPARE_TICKS, TIMES_THE_TICKS = 100, 10
# A wrong edit mostly fails an early case, so the cases are tried in batches that grow.
FIRST_BATCH, BATCH_GROWTH = 30, 8
# With fewer cases than these, only a kind that seldom passes by chance is believed.
CASES_FOR_ONE_EDIT, CASES_FOR_TWO_EDITS = 6, 9
# An edit of these usual kinds can get rid of an error just by keeping its line from running.
SWITCHING_OFF = {"not-indented", "missing-else", "elif", "test-order", "and-or"}

Item = TypeVar("Item")
Behaviour = tuple[str, ...]


class Edit(NamedTuple):
    number: int
    """Its place among the edits of the code as any earlier one has left it."""
    kind: str
    lines: list[int]
    text: str
    """The first of those lines, as the student wrote it."""
    adds_a_line: bool

    @property
    def line(self) -> int:
        return self.lines[0]


class EditTrials:
    """A path is a list of edits, which are made one after another."""

    def __init__(
        self, attempt: Attempt, subject: Subject, trials: Sequence[Trial], spared: list[str]
    ) -> None:
        self._attempt, self._subject, self._spared = attempt, subject, spared
        self._exercise, self.budget = attempt.exercise, BUDGET
        self.cases = [*self._exercise.variations, *self._exercise.cases]
        self._ticks = {it.case: it.outcome.ticks for it in trials if not it.outcome.error}
        self._has_an_error = any(it.is_wrong and it.outcome.error for it in trials)
        self._distances: dict[tuple[Case, Behaviour], float] = {}

    def try_further(
        self, path: list[Edit], first: int, cases: list[Case]
    ) -> list[tuple[Edit, list[Outcome]]]:
        """Try a few of the edits that could follow `path`, from the one whose number is `first`."""
        results = self._ask("try_edits", path, cases, first=first)["edits"]
        return [
            (Edit(number, *result["edit"]), _outcomes_in(result))
            for number, result in enumerate(results, first)
        ]

    def distance(self, case: Case, outcome: Outcome) -> float:
        """Return how far an outcome is from being right, which is 0 if it is right."""
        key = (case, behaviour_of(outcome))
        if key not in self._distances:
            trial = self._attempt.judge(case, outcome)
            self._distances[key] = trial.distance if trial.is_wrong else 0
        return self._distances[key]

    def wrong_cases(self, path: list[Edit], cases: list[Case]) -> set[Case]:
        pairs = zip(cases, _outcomes_in(self._ask("try_path", path, cases)), strict=False)
        return set(cases) - {case for case, outcome in pairs if not self.distance(case, outcome)}

    def is_believable(self, path: list[Edit]) -> bool:
        """Return whether passing every case would show that these edits are right."""
        may_fit_by_chance = any(edit.kind in OTHER_KINDS for edit in path)
        if self._exercise.step:  # A step asks only that its boards are won.
            return True
        may_switch_off = may_fit_by_chance or any(edit.kind in SWITCHING_OFF for edit in path)
        if self._has_an_error and may_switch_off:
            # The variations of a case that is code may not notice that a line no longer runs.
            varied = [case for case in self._exercise.variations if not case.is_code]
            if len(self._exercise.cases) + len(varied) < CASES_FOR_ONE_EDIT:
                return False
        if hooks_of(self._exercise).examine:  # Passing its cases is only a part of being right.
            return not may_fit_by_chance
        if len(path) == 1:
            return not may_fit_by_chance or len(self.cases) >= CASES_FOR_ONE_EDIT
        return len(self.cases) >= CASES_FOR_TWO_EDITS

    def passes_all(self, path: list[Edit], probes: list[Case]) -> bool:
        """A case that it fails is added to the `probes`, so that like edits fail sooner."""
        done, code, trials = 0, "", list[Trial]()
        while batch := self.cases[done : BATCH_GROWTH * done + FIRST_BATCH]:
            reply = self._ask("try_path", path, batch)
            outcomes, code = _outcomes_in(reply), reply["code"]
            for case, outcome in zip(batch, outcomes, strict=False):
                trials.append(self._attempt.judge(case, outcome))
                if trials[-1].is_wrong:
                    if case not in probes:
                        probes.append(case)
                    return False
            if len(outcomes) < len(batch) or self.budget < -OVERDRAFT * BUDGET:
                return False
            done += len(batch)
        return self._attempt.accepts_edit([edit.kind for edit in path], code, trials)

    def _ask(self, job: str, path: list[Edit], cases: list[Case], **details: int) -> Message:
        reply = self._subject.ask(
            job,
            spared=self._spared,
            path=[edit.number for edit in path],
            probes=[(case.arguments, self._allowed_ticks(case)) for case in cases],
            watch=self._exercise.watches_arguments,
            **details,
        )
        self.budget -= reply["work"]
        return reply

    def _allowed_ticks(self, case: Case) -> int:
        return SPARE_TICKS + TIMES_THE_TICKS * max(case.ticks, self._ticks.get(case, 0))


def _outcomes_in(reply: Message) -> list[Outcome]:
    return [Outcome(**fields) for fields in reply["outcomes"]]


def behaviour_of(outcome: Outcome) -> Behaviour:
    return outcome.error, outcome.answer, outcome.after, outcome.printed, str(outcome.files)


def spread(items: list[Item], count: int) -> list[Item]:
    """Pick a few, mostly from near the start, where the smallest cases are."""
    if len(items) <= count:
        return items
    places = [len(items) * n * n // count**2 for n in range(count)]
    return [items[max(number, place)] for number, place in enumerate(places)]
