"""Making sure that a lesson is fair: that a right answer can be written, and gets full marks."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace

from robochase._teach import checker
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.common.syntax import parse
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.marking.accepting import Acceptor
from robochase._teach.marking.attempt import Attempt
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Statement, names_needed_by


def vet_cases(exercise: Exercise, texts: list[str], task: str, module: StudentModule) -> None:
    """A case's code runs in the student's file, which has only what the task has or asks for."""
    imported = {name for it in module.statements if _is_import(it) for name in it.defines}
    asked_for = set(re.findall(r"\w+", task)) & module.names.keys() - imported
    usable = Statement(ast.parse(task), "").defines | asked_for
    for case in map(values.loads, texts):
        if isinstance(case, str) and (unknown := sorted(names_needed_by(case) - usable)):
            advice = (
                "A case that is text is Python to run. One argument is written (x,)."
                if unknown[0] not in module.names
                else "Mark its line with # given, or put that line in the case. If students must "
                "write it, name it in the task."
            )
            headline = f"A case of {exercise.name} uses {unknown[0]}, which students do not have."
            raise Failed(Failure(headline, case, advice=advice))


def _is_import(statement: Statement) -> bool:
    return isinstance(statement.tree, ast.Import | ast.ImportFrom)


def vet_starter(lesson: Lesson, module: StudentModule, beside: Mapping[str, str]) -> None:
    """`beside` has the teacher's own modules, by the names of their files."""
    tree = parse(lesson.task)
    assert isinstance(tree, ast.Module)
    if unknown := sorted(names_needed_by(lesson.task) & module.names.keys() - {"__file__"}):
        headline = f"What students are given uses {unknown[0]}, which they are not given."
        raise Failed(Failure(headline, advice="Mark its line with # given too."))
    words = {
        word
        for it in ast.walk(tree)
        if isinstance(it, ast.Import | ast.ImportFrom)
        for word in re.findall(r"\w+", ast.unparse(it))
    }
    for file in beside.keys() - (lesson.files or {}).keys():
        if re.split(r"[./]", file)[0] in words:
            advice = f'To give it to them, add files={{"{file}": open("{file}").read()}}.'
            headline = f"Students are given a line that imports {file}, but not that file."
            raise Failed(Failure(headline, advice=advice))


def vet_model(lesson: Lesson, model: Program, time_limits: TimeLimits) -> None:
    """Mark the model answers as a student's are marked, in the sandbox."""
    with checker.sandbox_for(lesson, model, time_limits) as client:
        for attempt in checker.mark(lesson, client):
            if attempt.failure:
                raise Failed(_refusal(attempt.exercise, attempt.failure))
            if attempt.exercise.accept:
                _vet_accept(attempt)


def _refusal(exercise: Exercise, failure: Failure) -> Failure:
    headline = f"The model answer to {exercise.name} would not get full marks."
    if failure.secret:
        return Failure(f"{headline} It fails a hidden case.", failure.secret)
    advice = ""
    if failure.mistake in ("must-use", "must-not-use", "engine-answer"):
        advice = "Write it as students must."
    elif failure.mistake == "outside-sandbox":
        advice = "Students' code can use only the files that files= gives it, and no network."
    return replace(failure, headline=f"{headline} {failure.headline}", advice=advice, mistake="")


def _vet_accept(attempt: Attempt) -> None:
    name, acceptor = attempt.exercise.name, Acceptor(attempt.exercise, attempt.client)
    assert attempt.subject
    for trial in attempt.trials:
        assert isinstance(trial, CallTrial)
        if trial.case.error or (outcome := acceptor.ask(trial)).value is True:
            continue
        said = f"It returned {values.shown(outcome.value)}."
        if outcome.failure:
            said = f"It stopped with {outcome.failure['error'] or outcome.error}"
        raise Failed(
            Failure(
                f"The accept of {name} does not accept the model answer. {said}",
                advice="It is called with the answer and then the case's arguments or typed lines, "
                "and must return True. It cannot import a file beside the lesson.",
                call=attempt.subject.call_text(trial.given),
            )
        )
