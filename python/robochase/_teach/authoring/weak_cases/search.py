"""The search for the weak spots in the cases of one exercise."""

import random
from dataclasses import dataclass, field

from robochase._teach.authoring.case_parts import Given
from robochase._teach.authoring.promises import (
    KINDS_OF_SCALAR,
    SELDOM,
    Promises,
    Strangeness,
    made_of,
)
from robochase._teach.authoring.reading import Reading
from robochase._teach.authoring.weak_cases import edit_words
from robochase._teach.authoring.weak_cases.findings import CUT_SHORT, Findings, Suggestion
from robochase._teach.authoring.weak_cases.model_edits import ModelEdits
from robochase._teach.authoring.weak_cases.new_cases import NewCases, can_be_pasted
from robochase._teach.authoring.weak_cases.new_files import NewFiles
from robochase._teach.authoring.weak_cases.new_inputs import NewInputs
from robochase._teach.common import values
from robochase._teach.common.failure import Failed
from robochase._teach.diagnosis.edit_trials import Edit
from robochase._teach.lessons.lesson import Case
from robochase._teach.marking.attempt import Attempt

# These are the ticks for one exercise, which take a few seconds. Each stage has its own, so that
# it always has some. Most exercises use a small part of them.
FOR_EDITS, FOR_THE_MODEL, FOR_SURVIVORS, FOR_SHRINKING = 3_000_000, 500_000, 4_000_000, 1_500_000
# A survivor is tried on this many new inputs first, which are the most like the teacher's own.
FIRST_INPUTS = 150
# While a case shrinks, it goes on stopping this many of the most telling survivors.
KEPT_WHILE_SHRINKING = 3
# Making the folder afresh for each input is slow.
INPUTS_WITH_FILES = 70
MOST_SUGGESTIONS, LONGEST_CASE = 6, 300


@dataclass
class Survivor:
    edit: Edit
    difference: edit_words.Difference
    stopped_by: set[Case] = field(default_factory=set)


class Search:
    def __init__(self, reading: Reading, attempt: Attempt, findings: Findings) -> None:
        assert attempt.subject
        self._findings, task = findings, reading.lesson.task
        # The attempt's own exercise has the teacher's modules among its files.
        (exercise,) = (it for it in reading.lesson.exercises if it.name == attempt.exercise.name)
        self._exercise, self._own = exercise, [values.loads(it.arguments) for it in exercise.cases]
        self._files = files = NewFiles(self._own, (exercise.files or {}) | exercise.hidden_files)
        opened = [files.opened(it) for it in self._own if not files.lacks_a_file(it)]
        self._inputs = NewInputs(opened, attempt.subject.tree, task)
        self._promises = Promises(opened, [*KINDS_OF_SCALAR, *made_of(self._inputs.words)])
        self._edits, self._cases = ModelEdits(reading, attempt), NewCases(reading, attempt, files)
        self._strangeness: dict[Case, Strangeness] = {}

    def run(self) -> None:
        if self._own in ([[]], [()]) and not self._exercise.files:
            return  # It takes no input, so its one case is all that there can be.
        if not any(map(can_be_pasted, self._own)):
            self._findings.not_examined("they hold games or other values that are not varied")
            return
        edits = [edit for edit, _ in self._edits.try_further([], 0, [])]
        if not (edits and self._edits.survives([])):
            self._findings.not_examined("its model answer is too costly or unsafe to edit")
        elif survivors := self._survivors(edits):
            self._find_what_stops(survivors, self._new_cases())
            self._suggest([survivor for survivor in survivors if survivor.stopped_by])

    def _has_budget(self) -> bool:
        if self._edits.budget <= 0:
            self._findings.warn(CUT_SHORT)
        return self._edits.budget > 0

    def _survivors(self, edits: list[Edit]) -> list[Survivor]:
        self._edits.budget, model = FOR_EDITS, self._edits.code_of([])
        survivors: dict[str, Survivor] = {}
        for edit in sorted(edits, key=edit_words.rank_of):
            if edit.kind in edit_words.FAR_FETCHED_KINDS:
                continue
            survives = self._edits.survives([edit])
            if not self._has_budget():
                break
            if survives:
                code = self._edits.code_of([edit])
                if difference := edit_words.difference(edit, model, code):
                    survivors.setdefault(code, Survivor(edit, difference))
        return sorted(survivors.values(), key=lambda it: it.difference.rank)

    def _new_cases(self) -> list[Case]:
        """Those that are most like the teacher's come first."""
        exercise, files = self._exercise, self._files
        opened = self._inputs.explore(random.Random(exercise.name))
        if exercise.files is not None:
            opened = opened[:INPUTS_WITH_FILES]
        inputs = [*map(files.closed, sorted(opened, key=self._inputs.size_of))]
        inputs.append(files.without_its_files(self._own[0]))
        cases = self._cases.from_inputs(inputs, FOR_THE_MODEL)
        if self._cases.ticks > FOR_THE_MODEL:
            self._findings.warn(CUT_SHORT)
        if exercise.files and not files.are_named:
            self._findings.warn("No other text was tried in its files, since no case names one.")
        elif not cases:
            self._findings.not_examined("no other input was found that it takes")
        return sorted(cases, key=self._strangeness_of)

    def _find_what_stops(self, survivors: list[Survivor], cases: list[Case]) -> None:
        self._edits.budget = FOR_SURVIVORS
        for batch in (cases[:FIRST_INPUTS], cases[FIRST_INPUTS:]):
            for survivor in survivors:
                if batch and not survivor.stopped_by and self._has_budget():
                    survivor.stopped_by.update(self._stopping(survivor, batch))

    def _stopping(self, survivor: Survivor, cases: list[Case]) -> list[Case]:
        cases = [it for it in cases if self._strangeness_of(it).worst <= survivor.difference.reach]
        if survivor.edit.kind == "empty-case":  # There are many of these, and this saves time.
            cases = [it for it in cases if '""' in it.arguments or "[]" in it.arguments]
        try:
            batches = filter(None, self._cases.in_batches(cases))
            return [case for it in batches for case in self._edits.stopping(survivor.edit, it)]
        except Failed:  # It has hung or used up the memory, and on which case is not known.
            self._findings.warn(CUT_SHORT)
            return []

    def _opened(self, case: Case) -> Given:
        return self._files.opened(values.loads(case.arguments))

    def _strangeness_of(self, case: Case) -> Strangeness:
        if case not in self._strangeness:
            self._strangeness[case] = self._promises.strangeness_of(self._opened(case))
        return self._strangeness[case]

    def _suggest(self, survivors: list[Survivor]) -> None:
        """A strange case comes last and stands for no plain one, since it may not be wanted."""
        self._edits.budget, suggestions = FOR_SHRINKING, self._findings.suggestions
        survivors.sort(key=lambda it: min(map(self._strangeness_of, it.stopped_by)).worst > SELDOM)
        for _ in range(MOST_SUGGESTIONS):
            if not survivors:
                return
            lead, *rest = survivors
            case = min(lead.stopped_by, key=lambda it: self._cost_of(it, survivors))
            group = [it for it in survivors if case in it.stopped_by]
            case = self._shrunk(case, group[:KEPT_WHILE_SHRINKING])
            survivors = [it for it in rest if not self._stopping(it, [case])]
            suggestion = self._suggestion(lead, case)
            if len(suggestion.case + suggestion.files) <= LONGEST_CASE:
                suggestions.append(suggestion)
            else:
                self._findings.warn(f"{suggestion.weakness} No short case was found that would.")
        if survivors:
            self._findings.warn("There is more. Check again once you have added these.")

    def _suggestion(self, survivor: Survivor, case: Case) -> Suggestion:
        given = values.loads(case.arguments)
        files, is_missing = self._files.needed_by(given), self._files.lacks_a_file(given)
        novelty = self._promises.novelty_of(self._opened(case))
        return Suggestion(
            survivor.difference.sentence,
            values.as_source(given),
            values.as_source(files)[1:-1],
            "a missing file" if is_missing and not files else novelty,
        )

    def _cost_of(self, case: Case, survivors: list[Survivor]) -> tuple[Strangeness, int, int, str]:
        stops = sum(case in survivor.stopped_by for survivor in survivors)
        size = self._inputs.size_of(self._opened(case))
        return self._strangeness_of(case), -stops, size, case.arguments

    def _shrunk(self, case: Case, survivors: list[Survivor]) -> Case:
        while self._edits.budget > 0:
            inputs = [self._files.closed(it) for it in self._inputs.smaller(self._opened(case))]
            cases = self._cases.from_inputs(inputs, 2 * FOR_THE_MODEL)
            cases = [it for it in cases if self._strangeness_of(it) <= self._strangeness_of(case)]
            for survivor in survivors:
                cases = self._stopping(survivor, cases)
            if not cases:
                break
            case = min(cases, key=self._strangeness_of)
        return case
