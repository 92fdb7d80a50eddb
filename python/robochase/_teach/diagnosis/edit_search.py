"""Searching for one or two small edits of a student's own code that make every case pass.

Each edit is first tried on a few cases, called probes. One that passes those meets all the cases.
One that only helps becomes a lead, to which second edits are added. There is no third, since three
edits so often make up for each other that the lines which they name are not believable.
"""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from robochase._teach.diagnosis.edit_trials import Edit, EditTrials, behaviour_of, spread
from robochase._teach.marking.attempt import Trial
from robochase._teach.sandbox.edits.kinds import EVIDENT_KINDS, OTHER_KINDS, POINTED_KINDS, RANKS

WRONG_PROBES, RIGHT_PROBES = 6, 3
# A run in a folder costs as much as fifty others, so fewer probes leave budget for more edits.
WRONG_PROBES_WITH_FILES, RIGHT_PROBES_WITH_FILES = 2, 1
# An evident slip is worth following up even if mending it alone makes things a little worse.
BENEFIT_OF_THE_DOUBT = 0.6
# One bug can hide that another is mended, so edits that seem not to help are followed up last.
COST_OF_NOT_HELPING = 1.5
# A lead that has been followed some way without success gives way to others.
COST_OF_GOING_ON = 0.5
# The best few edits that mend only some probes are judged on more cases, if there are enough.
HELPFUL_CANDIDATES, FEWEST_CASES_TO_JUDGE, MOST_CASES_TO_JUDGE = 5, 18, 120
# Such an edit is helpful if it mends more than this share of the wrong cases.
HELPFUL_SHARE = 0.4


class Lead(NamedTuple):
    """No edit yet, or one that may be worth a second. The lowest cost is tried first."""

    cost: float
    path: list[Edit]
    next_edit: int = 0


class EditSearch:
    def __init__(self, edit_trials: EditTrials, trials: Sequence[Trial]) -> None:
        """`trials` are those of the code as the student wrote it."""
        self._edit_trials = edit_trials
        most_wrong, most_right = WRONG_PROBES, RIGHT_PROBES
        if trials[0].exercise.files is not None:
            most_wrong, most_right = WRONG_PROBES_WITH_FILES, RIGHT_PROBES_WITH_FILES
        wrong = spread([it for it in trials if it.is_wrong], most_wrong)
        right = spread([it for it in trials if not it.is_wrong], most_right)
        self._probes = [trial.case for trial in wrong + right]
        self._were_wrong = slice(len(wrong))
        self._were_right = slice(len(wrong), len(wrong) + len(right))
        self._first_distance = sum(trial.distance for trial in wrong)
        self._leads = [Lead(0, [])]
        self._behaviours: set[tuple[object, ...]] = set()
        self._candidates: list[tuple[int, Edit]] = []
        self.helpful: Edit | None = None
        """An edit that mends many cases and spoils none, which `find` may come across."""

    def find(self) -> list[Edit]:
        """Returns no edits if the budget runs out. All single edits are tried before any pair."""
        while self._leads and self._edit_trials.budget > 0:
            lead = heapq.heappop(self._leads)
            if lead.path:
                self._judge_candidates()
            if path := self._follow(lead):
                return path
        self._judge_candidates()
        return []

    def _follow(self, lead: Lead) -> list[Edit]:
        """Try the next few edits that could be added to a lead."""
        trials, probes = self._edit_trials, list(self._probes)
        tried = trials.try_further(lead.path, lead.next_edit, probes)
        if tried:
            cost = lead.cost + COST_OF_GOING_ON if lead.path else lead.cost
            heapq.heappush(self._leads, Lead(cost, lead.path, lead.next_edit + len(tried)))
        for edit, outcomes in tried:
            if len(outcomes) < len(probes):  # It is no valid Python, or it did not end.
                continue
            path, distances = [*lead.path, edit], list(map(trials.distance, probes, outcomes))
            is_promising = not any(distances) and trials.is_believable(path)
            if is_promising and trials.passes_all(path, self._probes):
                return path
            if not lead.path:
                self._note_candidate(edit, distances)
                self._note_lead(edit, distances, tuple(map(behaviour_of, outcomes)))
        return []

    def _note_lead(self, edit: Edit, distances: list[float], behaviour: tuple[object, ...]) -> None:
        distance, is_evident = sum(distances), edit.kind in EVIDENT_KINDS
        helps = distance < self._first_distance + (BENEFIT_OF_THE_DOUBT if is_evident else 0)
        # An edit that only does harm would need a second one just to make up for it.
        does_harm = any(distances[self._were_right]) and not is_evident
        if not helps and (does_harm or edit.kind in OTHER_KINDS):
            return
        if not distance:  # It failed a case beyond the probes, so they do not show how it behaves.
            behaviour = (edit.kind, edit.line)
        if behaviour not in self._behaviours:
            self._behaviours.add(behaviour)
            cost = distance + 1 + RANKS[edit.kind] / len(RANKS)
            if not helps:
                cost += COST_OF_NOT_HELPING
            heapq.heappush(self._leads, Lead(cost, [edit]))

    def _note_candidate(self, edit: Edit, distances: list[float]) -> None:
        mended = distances[self._were_wrong].count(0)
        is_pointed = edit.kind in POINTED_KINDS and self._edit_trials.is_believable([edit])
        if is_pointed and mended and not any(distances[self._were_right]):
            self._candidates.append((-mended, edit))

    def _judge_candidates(self) -> None:
        candidates, self._candidates = sorted(self._candidates)[:HELPFUL_CANDIDATES], []
        visible = [case for case in self._edit_trials.cases if not case.is_hidden]
        if not candidates or len(visible) < FEWEST_CASES_TO_JUDGE:
            return
        cases = spread(visible, MOST_CASES_TO_JUDGE)
        wrong = self._edit_trials.wrong_cases([], cases)
        most_left = (1 - HELPFUL_SHARE) * len(wrong)
        for _, edit in candidates:
            still_wrong = self._edit_trials.wrong_cases([edit], cases)
            if still_wrong.issubset(wrong) and len(still_wrong) < most_left:
                self.helpful, most_left = edit, len(still_wrong)
