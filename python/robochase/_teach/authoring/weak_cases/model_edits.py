"""Running edited versions of a model answer in the sandbox."""

import ast

from robochase._teach.authoring.reading import Reading
from robochase._teach.common.failure import Failed
from robochase._teach.diagnosis.edit_trials import Edit, EditTrials
from robochase._teach.lessons.lesson import Case
from robochase._teach.lessons.starters import without_starters
from robochase._teach.marking.attempt import Attempt
from robochase._teach.sandbox.runner.requests import Message
from robochase._teach.sandbox.statement import Statement, statements_behind
from robochase._teach.sandbox.subject import Outcome

WORK_OF_A_REQUEST = 1500
# An edit that is stopped may only be slow. It counts as endless once it has had ten times this.
PATIENCE = 3000


class ModelEdits(EditTrials):
    """Tries each edit in a request of its own, so that one which hangs costs no other."""

    def __init__(self, reading: Reading, attempt: Attempt) -> None:
        """Given code and other exercises are spared, and so is whatever only they use."""
        assert attempt.subject
        name = attempt.exercise.name
        task = without_starters(reading.lesson.task, reading.lesson.exercises)
        in_task = Statement(ast.parse(task), "").defines - {name}
        hidden = [it for it in reading.module.statements if it.defines.isdisjoint(in_task)]
        own = {defined for it in statements_behind(hidden, [name]) for defined in it.defines}
        spared = [used for used in attempt.subject.uses if used not in own]
        super().__init__(attempt, attempt.subject, attempt.trials, spared)
        self.cases = attempt.exercise.cases

    def _ask(self, job: str, path: list[Edit], cases: list[Case], **details: int) -> Message:
        return super()._ask(job, path, cases, **details, with_slips=True)

    def code_of(self, path: list[Edit]) -> str:
        return str(self._ask("try_path", path, [])["code"])

    def survives(self, path: list[Edit]) -> bool:
        self.budget -= WORK_OF_A_REQUEST
        try:
            return self.passes_all(path, [])
        except Failed:  # It has hung, or used up the memory.
            return False

    def stopping(self, edit: Edit, cases: list[Case]) -> list[Case]:
        """Return the cases on which the edit is wrong, up to the first on which it never ends."""
        self.budget -= WORK_OF_A_REQUEST
        patient = [case._replace(ticks=PATIENCE + case.ticks) for case in cases]
        reply = self._ask("try_path", [edit], patient)
        outcomes = (Outcome(**fields) for fields in reply["outcomes"])
        pairs = zip(cases, outcomes, strict=False)
        return [case for case, outcome in pairs if self._attempt.judge(case, outcome).is_wrong]
