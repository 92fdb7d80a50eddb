"""Making sure that a lesson is fair: that a right answer can be written, and gets full marks."""

import ast
import builtins
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from robochase._teach import checker
from robochase._teach.authoring.cases import ONE_ARGUMENT
from robochase._teach.authoring.decorators import Plan
from robochase._teach.common import values
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Case, Exercise, Lesson
from robochase._teach.marking.accepting import Acceptor
from robochase._teach.marking.attempt import Attempt
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.runner.reading import read
from robochase._teach.sandbox.statement import Definition, Statement, names_needed_by


def vet_cases(definition: Definition, plan: Plan, task: str, module: StudentModule) -> None:
    """A case's code runs in the student's file, which has only what the task has or asks for."""
    imported = {name for it in module.statements if _is_import(it.tree) for name in it.defines}
    exercise, defined = plan.exercise, set(module.names)
    if exercise.kind == "program":
        defined |= Statement(ast.Module(definition.body, []), "").defines
    asked_for = set(re.findall(r"\w+", task)) & defined - imported
    usable = Statement(ast.parse(task), "").defines | asked_for
    for code in _codes_in(plan.visible + plan.hidden):
        needed = names_needed_by(code)
        unknown = min(needed - usable - vars(builtins).keys(), default="")
        if unknown in defined:
            headline = f"A case of {exercise.name} uses {unknown}, which students do not have."
            advice = (
                "Mark its line with # given, or put that line in the case. If students must write "
                "it, name it in the task."
            )
            raise Failed(Failure(headline, code, advice=advice))
        if unknown or not (needed & usable or _modules_imported_by(code)):
            fault = f"{unknown}, which is not defined" if unknown else "nothing that students write"
            advice = f"A case that is text is Python to run. {ONE_ARGUMENT}"
            raise Failed(Failure(f"A case of {exercise.name} uses {fault}.", code, advice=advice))


def _codes_in(texts: Iterable[str]) -> list[str]:
    return [values.loads(text) for text in texts if Case(text, "", 0).is_code]


def _is_import(node: ast.AST) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def _modules_imported_by(code: str) -> set[str]:
    names = set[str]()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            names.add(node.module or "")
    return {name.partition(".")[0] for name in names}


def _readable_task(lesson: Lesson) -> str:
    """A starter may have a syntax error, for students to mend."""
    statements, _ = read(lesson.task)
    return ast.unparse(ast.Module(statements, []))


def vet_given(lesson: Lesson, module: StudentModule) -> None:
    own = {name for statement in module.statements for name in statement.defines}
    own -= {exercise.name for exercise in lesson.exercises}
    if unknown := min(names_needed_by(_readable_task(lesson)) & own, default=""):
        headline = f"What students are given uses {unknown}, which they are not given."
        raise Failed(Failure(headline, advice="Mark its line with # given too."))


def vet_files(lesson: Lesson) -> None:
    """Students have one folder for the whole lesson."""
    for exercise in lesson.exercises:
        for name, text in (exercise.files or {}).items():
            if text != (lesson.files or {})[name]:
                headline = f"{exercise.name} and a later exercise have different texts for {name}."
                raise Failed(Failure(headline, advice="Give each file a name of its own."))


def vet_imports(lesson: Lesson, beside: Collection[str]) -> None:
    """`beside` names the files of the teacher's own modules, which students do not have."""
    codes = [("A line that students are given", _readable_task(lesson), lesson.files)]
    for it in lesson.exercises:
        codes.append((f"The accept of {it.name}", it.accept, it.files))
        cases = _codes_in(case.arguments for case in it.cases)
        codes += [(f"A case of {it.name}", code, it.files) for code in cases]
    for what, code, files in codes if beside else ():
        for file in sorted({*beside} - {*(files or ())}):
            if re.split(r"[./]", file)[0] in _modules_imported_by(code):
                advice = f'To give it to them, add files={{"{file}": open("{file}").read()}}.'
                headline = f"{what} imports {file}, which students do not have."
                raise Failed(Failure(headline, advice=advice))
    for file in sorted({*beside} - {*(lesson.files or ())}):
        if re.search(rf"\b({re.escape(file)}|import {re.escape(Path(file).stem)})\b", lesson.task):
            advice = (
                "Their work is one file, which can import only the modules that you give. To give "
                f'this one, add files={{"{file}": open("{file}").read()}}.'
            )
            raise Failed(
                Failure(f"The task names {file}, which students do not have.", advice=advice)
            )


def vet_model(lesson: Lesson, model: Program, time_limits: TimeLimits) -> None:
    """Mark the model answers as a student's are marked, in the sandbox."""
    with checker.sandbox_for(lesson, model, time_limits) as client:
        for attempt in checker.mark(lesson, client):
            if attempt.failure:
                raise Failed(_refusal(attempt.exercise, attempt.failure))
            if attempt.exercise.accept:
                _vet_accept(attempt)


def vet_starters(lesson: Lesson) -> None:
    """A student must be shown something to mend, so the hidden cases do not count here."""
    if not any(exercise.starter for exercise in lesson.exercises):
        return
    visible = [replace(it, cases=it.visible_cases, partial=False) for it in lesson.exercises]
    untouched = Program("starter.py", lesson.task)
    with checker.sandbox_for(lesson, untouched, TimeLimits()) as client:
        for attempt in checker.mark(replace(lesson, exercises=visible), client):
            if attempt.exercise.starter and not attempt.failure:
                headline = f"The starter of {attempt.exercise.name} passes every visible case."
                advice = "Add a case that shows its fault, or a rule such as must_use."
                raise Failed(Failure(headline, advice=advice))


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
                "and must return True.",
                call=attempt.subject.call_text(trial.given),
            )
        )
