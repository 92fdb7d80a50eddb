"""What a rule of diagnosis is given, and what it gives back."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from robochase._teach.common.failure import Failed, Failure, quote_line
from robochase._teach.common.syntax import parse
from robochase._teach.diagnosis.edit_search import EditSearch
from robochase._teach.diagnosis.edit_trials import Edit, EditTrials
from robochase._teach.marking.attempt import Attempt, Trial
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.client import OutOfTime
from robochase._teach.sandbox.edits.kinds import RANKS
from robochase._teach.sandbox.statement import Definition

# The cases after the first wrong one only help to explain it, so they get this many ticks in all.
TICKS_FOR_EXPLAINING = 600_000
PYTHONS_GUESS = ". Perhaps you forgot a comma?"


@dataclass(frozen=True)
class Finding:
    advice: str = ""
    """What the student is told, already translated."""
    mistake: str = ""
    """A short name, such as "three-way". A class's report counts students by it."""
    line: int = 0
    """The line of the student's code to quote and to mark, if the fault is on one."""
    text: str = ""
    """The text of that line. If it is left out, it is looked up."""
    repair: str = ""
    """Why to look at that line, as in "One small change to line 3 makes every case pass"."""
    other_mistakes: dict[str, str] = field(default_factory=dict)
    """The advice for any further mistakes that are proved, by their names."""


def with_advice(failure: Failure, advice: str) -> Failure:
    """Advice takes the place of Python's own guess, which may contradict it."""
    headline = failure.headline.removesuffix(PYTHONS_GUESS) if advice else failure.headline
    return replace(failure, headline=headline, advice=advice)


class Evidence:
    """What is known of one failed exercise. The costly parts are worked out on first use."""

    def __init__(self, attempt: Attempt, passed: Mapping[str, bool], task: str = "") -> None:
        """`task` is what the student's file began as, without any starter."""
        assert attempt.failure
        self.attempt, self.exercise, self.failure = attempt, attempt.exercise, attempt.failure
        self._task, self.passed = task, passed
        """Whether each exercise of the lesson has passed."""

    @property
    def tree(self) -> ast.Module:
        """The student's code for this exercise, with all it uses. It is empty if unreadable."""
        return self.attempt.subject.tree if self.attempt.subject else ast.Module([], [])

    @property
    def first_wrong(self) -> Trial | None:
        """The trial that the failure describes, if it is about a case."""
        return next((trial for trial in self.attempt.trials[-1:] if trial.is_wrong), None)

    @property
    def wrong_run(self) -> CallTrial | None:
        """The same, unless the exercise is a step."""
        return self.first_wrong if isinstance(self.first_wrong, CallTrial) else None

    @cached_property
    def trials(self) -> list[Trial]:
        """A trial for each visible case, or for as many as there was time for."""
        trials, ticks = list(self.attempt.trials), 0
        if not self.first_wrong or self.first_wrong.outcome.was_stopped:
            return trials
        with suppress(Failed, OutOfTime):
            for trial in self.attempt.run(self.exercise.visible_cases[len(trials) :]):
                trials.append(trial)
                ticks += trial.outcome.ticks
                if ticks > TICKS_FOR_EXPLAINING or trial.outcome.was_stopped:
                    break
        return trials

    @property
    def has_every_trial(self) -> bool:
        return bool(self.first_wrong) and len(self.trials) == len(self.exercise.visible_cases)

    @property
    def calls(self) -> list[CallTrial]:
        """Those of the trials in which a function is called with arguments."""
        return [it for it in self.trials if isinstance(it, CallTrial) and it.case.is_call]

    @cached_property
    def edits(self) -> list[Edit]:
        """One or two small edits that make every case pass, if any do. The surer comes first."""
        with suppress(Failed, OutOfTime):
            return sorted(self._search.find() if self._search else [], key=self._doubt)
        return []

    def _doubt(self, edit: Edit) -> tuple[bool, int]:
        is_at_the_error = bool(self.failure.error) and edit.line == self.failure.line
        return not is_at_the_error, RANKS[edit.kind]

    @property
    def helpful_edit(self) -> Edit | None:
        """If there are no such edits, perhaps one that makes many more cases pass."""
        return self._search.helpful if self._search and not self.edits else None

    @cached_property
    def _search(self) -> EditSearch | None:
        subject = self.attempt.subject
        if not (subject and self.first_wrong):
            return None
        given = self._given_definitions()
        spared = [name for name in subject.uses if self.passed.get(name) or name in given]
        return EditSearch(EditTrials(self.attempt, subject, self.trials, spared), self.trials)

    def _given_definitions(self) -> list[str]:
        """Return the functions and classes that are as the teacher gave them, and so are right."""
        task = parse(self._task)
        given = set(map(ast.dump, task.body)) if isinstance(task, ast.Module) else set()
        own = [it for it in self.tree.body if isinstance(it, Definition)]
        return [it.name for it in own if it.name != self.exercise.name and ast.dump(it) in given]

    def explained_by(self, finding: Finding) -> Failure:
        failure, subject, quote = self.failure, self.attempt.subject, ""
        is_quoted_already = finding.line == failure.line and failure.details
        if subject and finding.line and not is_quoted_already:
            quote = quote_line(finding.line, finding.text or subject.text_of_line(finding.line))
        return replace(
            with_advice(failure, finding.advice),
            mistake=finding.mistake,
            other_mistakes=finding.other_mistakes,
            repair=finding.repair,
            line=finding.line or failure.line,
            quote=quote,
        )
