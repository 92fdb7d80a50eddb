"""Searching for one or two small edits of a student's own code that make every case pass.

Three edits can so often make up for each other that the lines which they name are not believable.
"""

import heapq
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from robochase._teach.lessons.lesson import Case
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.hooks import hooks_of
from robochase._teach.sandbox.edits.kinds import EVIDENT_KINDS, OTHER_KINDS, RANKS
from robochase._teach.sandbox.runner.requests import Message
from robochase._teach.sandbox.subject import Outcome, Subject

# This is in ticks, so that a search ends alike on every machine. It takes about a second.
BUDGET = 1_700_000
WRONG_PROBES, RIGHT_PROBES = 6, 3
# With fewer cases than these, only a kind that seldom passes by chance is believed.
CASES_FOR_AN_EDIT, CASES_FOR_A_FURTHER_EDIT = 6, 3
# An evident slip is worth following up even if mending it alone makes things a little worse.
BENEFIT_OF_THE_DOUBT = 0.6
# One bug can hide that another is mended, so edits that seem not to help are followed up last.
COST_OF_NOT_HELPING = 1.5
# An edit that mends only some cases is judged on this many, and must mend this share of the wrong.
CASES_FOR_A_HELPFUL_EDIT, HELPFUL_SHARE, HELPFUL_CANDIDATES = 120, 0.4, 5
# A lead that has been followed some way without success gives way to others.
COST_OF_GOING_ON = 0.5
# An edit of these kinds that mends only some cases is still on the faulty line. One that moves or
# adds a line may only make up for a fault somewhere else.
POINTED_KINDS = {
    *("boundary", "division", "and-or", "elif", "test-order", "else-for-elif", "first-value"),
    *("off-by-one", "swapped", "capitals", "comparison", "operator", "brackets", "missing-abs"),
    *("wrong-function", "wrong-variable", "wrong-value", "position-or-item", "negated"),
    *("missing-condition", "extra-condition", "rows-or-columns", "quoted-name", "or-with-value"),
}

Item = TypeVar("Item")


class Edit(NamedTuple):
    number: int
    """Its place among the edits of the code as the earlier ones have left it."""
    kind: str
    lines: list[int]
    text: str
    """The first of those lines, as the student wrote it."""

    @property
    def line(self) -> int:
        return self.lines[0]


class Lead(NamedTuple):
    """No edit yet, or one that may be worth a second. The lowest cost is tried first."""

    cost: float
    faults: float
    path: list[Edit]
    next_edit: int = 0


class EditSearch:
    """Each edit is tried on a few probes. Only one that passes those meets all the cases."""

    def __init__(
        self, attempt: Attempt, subject: Subject, trials: Sequence[Trial], spared: list[str]
    ) -> None:
        self._attempt, self._subject, self._spared = attempt, subject, spared
        self._exercise, self._budget = attempt.exercise, BUDGET
        self._cases = [*self._exercise.variations, *self._exercise.cases]
        wrong = _spread([it for it in trials if it.is_wrong], WRONG_PROBES)
        right = _spread([it for it in trials if not it.is_wrong], RIGHT_PROBES)
        self._probes = [trial.case for trial in wrong + right]
        self._ticks = {it.case: it.outcome.ticks for it in trials if not it.outcome.error}
        self._leads = [Lead(0, sum(trial.distance for trial in wrong), [])]
        self._wrong_probes, self._first_probes = len(wrong), len(self._probes)
        self._faults: dict[tuple[object, ...], float] = {}
        self._behaviours: set[tuple[object, ...]] = set()
        self._candidates: list[tuple[int, Edit]] = []
        self.helpful: Edit | None = None
        """An edit that mends many cases and spoils none, which `find` may come across."""

    def find(self) -> list[Edit]:
        """Returns no edits if the budget runs out. All single edits are tried before any pair."""
        while self._leads and self._budget > 0:
            lead = heapq.heappop(self._leads)
            if lead.path:
                self._judge_candidates()
            if path := self._follow(lead):
                return path
        self._judge_candidates()
        return []

    def _follow(self, lead: Lead) -> list[Edit]:
        """Try the next few edits that could be added to a lead."""
        probes = list(self._probes)
        tried = self._ask("try_edits", lead.path, probes, first=lead.next_edit)["edits"]
        if tried:
            cost = lead.cost + COST_OF_GOING_ON if lead.path else lead.cost
            further = lead._replace(cost=cost, next_edit=lead.next_edit + len(tried))
            heapq.heappush(self._leads, further)
        for number, result in enumerate(tried, lead.next_edit):
            path = [*lead.path, Edit(number, *result["edit"])]
            outcomes = [Outcome(**fields) for fields in result["outcomes"]]
            if len(outcomes) < len(probes):
                continue
            each = list(map(self._fault, probes, outcomes))
            faults = sum(each)
            if not faults and self._is_believable(path) and self._passes_all(path):
                return path
            if not lead.path:
                self._note_candidate(path[0], each)
                self._note_lead(path[0], each, lead.faults, tuple(map(_behaviour, outcomes)))
        return []

    def _note_lead(
        self, edit: Edit, each: list[float], before: float, behaviour: tuple[object, ...]
    ) -> None:
        faults = sum(each)
        helps = faults < (before + BENEFIT_OF_THE_DOUBT if edit.kind in EVIDENT_KINDS else before)
        # An edit that only does harm would need a second one just to make up for it.
        does_harm = self._spoils(each) and edit.kind not in EVIDENT_KINDS
        if not helps and (does_harm or edit.kind in OTHER_KINDS):
            return
        if not faults:  # It failed a case beyond the probes, so they do not show how it behaves.
            behaviour = (edit.kind, edit.line)
        if behaviour not in self._behaviours:
            self._behaviours.add(behaviour)
            cost = faults + 1 + RANKS[edit.kind] / len(RANKS)
            if not helps:
                cost += COST_OF_NOT_HELPING
            heapq.heappush(self._leads, Lead(cost, faults, [edit]))

    def _note_candidate(self, edit: Edit, each: list[float]) -> None:
        mended = each[: self._wrong_probes].count(0)
        is_pointed = edit.kind in POINTED_KINDS and self._is_believable([edit])
        if is_pointed and mended and not self._spoils(each):
            self._candidates.append((-mended, edit))

    def _spoils(self, each: list[float]) -> bool:
        """Return whether these faults, one for each probe, are in any probe that was right."""
        return any(each[self._wrong_probes : self._first_probes])

    def _judge_candidates(self) -> None:
        candidates, self._candidates = sorted(self._candidates)[:HELPFUL_CANDIDATES], []
        cases = _spread([it for it in self._cases if not it.is_hidden], CASES_FOR_A_HELPFUL_EDIT)
        if not candidates or len(cases) < CASES_FOR_AN_EDIT * 3:
            return
        wrong = self._wrong_cases([], cases)
        most_left = (1 - HELPFUL_SHARE) * len(wrong)
        for _, edit in candidates:
            left = self._wrong_cases([edit], cases)
            if left < wrong and len(left) < most_left:
                self.helpful, most_left = edit, len(left)

    def _wrong_cases(self, path: list[Edit], cases: list[Case]) -> set[Case]:
        outcomes = [Outcome(**it) for it in self._ask("try_path", path, cases)["outcomes"]]
        pairs = zip(cases, outcomes, strict=False)
        return set(cases) - {case for case, outcome in pairs if not self._fault(case, outcome)}

    def _is_believable(self, path: list[Edit]) -> bool:
        """A step asks only that its boards are won, so there any edit that wins them is right."""
        if self._exercise.step or (len(path) == 1 and path[0].kind not in OTHER_KINDS):
            return True
        if hooks_of(self._exercise).examine:  # Passing its cases is only a part of being right.
            return all(edit.kind not in OTHER_KINDS for edit in path)
        return len(self._cases) >= CASES_FOR_AN_EDIT + CASES_FOR_A_FURTHER_EDIT * (len(path) - 1)

    def _passes_all(self, path: list[Edit]) -> bool:
        """The cases go in growing batches, since a wrong edit mostly fails an early one."""
        done, code, trials = 0, "", list[Trial]()
        while some := self._cases[done : 8 * done + 30]:
            reply = self._ask("try_path", path, some)
            outcomes, code = [Outcome(**fields) for fields in reply["outcomes"]], reply["code"]
            for case, outcome in zip(some, outcomes, strict=False):
                trials.append(self._attempt.judge(case, outcome))
                if trials[-1].is_wrong:
                    if case not in self._probes:
                        self._probes.append(case)
                    return False
            if len(outcomes) < len(some) or self._budget < -BUDGET / 4:
                return False
            done += len(some)
        return self._attempt.accepts_edit([edit.kind for edit in path], code, trials)

    def _ask(self, job: str, path: list[Edit], cases: list[Case], **details: int) -> Message:
        probes = [(it.arguments, 100 + 10 * max(it.ticks, self._ticks.get(it, 0))) for it in cases]
        reply = self._subject.ask(
            job,
            spared=self._spared,
            path=[edit.number for edit in path],
            probes=probes,
            watch=self._exercise.watches_arguments,
            **details,
        )
        self._budget -= reply["work"]
        return reply

    def _fault(self, case: Case, outcome: Outcome) -> float:
        key = (case, _behaviour(outcome))
        if key not in self._faults:
            trial = self._attempt.judge(case, outcome)
            self._faults[key] = trial.distance if trial.is_wrong else 0
        return self._faults[key]


def _behaviour(outcome: Outcome) -> tuple[str, ...]:
    return outcome.error, outcome.answer, outcome.after, outcome.printed


def _spread(trials: list[Item], count: int) -> list[Item]:
    """Pick a few, mostly from among the smallest."""
    if len(trials) <= count:
        return trials
    places = [len(trials) * n * n // count**2 for n in range(count)]
    return [trials[max(number, place)] for number, place in enumerate(places)]
