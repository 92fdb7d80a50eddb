"""Running a teacher's file, and its model answers on its cases."""

import ast
import re
import textwrap
from dataclasses import replace
from pathlib import Path

from robochase._teach import trials, values
from robochase._teach.authoring.marks import Plan, plan_of
from robochase._teach.authoring.task import task_text
from robochase._teach.failure import ADDRESS, Failed, Failure
from robochase._teach.lesson import Case, Exercise, Lesson, WrongVersion
from robochase._teach.program import Program
from robochase._teach.runner.code import Code
from robochase._teach.student import Outcome, Student
from robochase._teach.trials import Trial

# As for a student with this many seconds for a call.
SECONDS = 30
LOADING_STEPS = 50_000_000


def is_lesson(program: Program) -> bool:
    marks = r"^@(\w+\.)*exercise\b|^from robochase\S* import [^#\n]*\bexercise\b"
    return bool(re.search(marks, program.text, re.MULTILINE))


def read_lesson(path: Path, *, is_bundled: bool = False) -> Lesson:
    """Raises a `ValueError` that names the line."""
    try:
        return _read(Program.from_file(path), path.stem, is_bundled)
    except Failed as failed:
        raise ValueError(f"There is a mistake in the lesson {path}.\n\n{failed.failure}") from None


def _read(program: Program, name: str, is_bundled: bool) -> Lesson:
    code = _loaded(program)
    plans = {
        unit.tree: plan
        for unit in code.units
        if isinstance(unit.tree, ast.FunctionDef) and (plan := plan_of(code.names[unit.tree.name]))
    }
    if not plans:
        raise Failed("It has no exercise. Put @exercise(cases=[...]) above a function.")
    names = [tree.name for tree in plans]
    for tree, plan in plans.items():
        if names.count(tree.name) > 1:
            raise Failed(f"{tree.name} at line {tree.lineno} is defined again further down.")
        if not plan.visible and not is_bundled:
            raise Failed(f"{tree.name} at line {tree.lineno} has no cases.")
    exercises = [_answered(plan, tree.lineno, code) for tree, plan in plans.items()]
    statements = [unit.tree for unit in code.units]
    introduction = ast.get_docstring(ast.Module(statements, [])) or name
    task = task_text(program.text, statements, list(plans), keeps_types=not is_bundled)
    return Lesson(
        name, textwrap.shorten(introduction.splitlines()[0], 80), task, exercises, is_bundled
    )


def _loaded(program: Program) -> Code:
    if program.fault:
        raise Failed(program.fault)
    code = Code()
    code.counter.start(LOADING_STEPS, SECONDS)
    code.load(program.name, program.text, lambda _: not (code.unreadable or code.stopped))
    for _, failure in (*code.unreadable, *code.stopped):
        if "exercise() takes 0" in failure.headline:
            failure = replace(failure, advice="Write it as @exercise(cases=[...]).")
        raise Failed(**vars(failure))
    return code


def _answered(plan: Plan, line: int, code: Code) -> Exercise:
    exercise, texts = plan.exercise, plan.visible + plan.hidden
    model, where = Student(code, SECONDS).function(exercise.name), f"{exercise.name} at line {line}"
    outcomes = list[Outcome]()
    for text, outcome in zip(texts, model.outcomes(texts, watch=True), strict=True):
        outcomes.append(outcome)
        if outcome.failure:
            raise Failed(
                **vars(replace(Failure(**outcome.failure), call=model.source(values.loads(text))))
            )
        if ADDRESS.search(outcome.answer) and '{"unknown":' in outcome.answer:
            raise Failed(f"{where} returns an object that cannot be compared. Return plain values.")
    if texts and all(outcome.answer == "null" for outcome in outcomes):
        changes = any(outcome.after != text for text, outcome in zip(texts, outcomes, strict=True))
        if not changes and not any(outcome.printed for outcome in outcomes):
            raise Failed(f"{where} never returns anything, prints, or changes an argument.")
        exercise = replace(exercise, result="arguments" if changes else "printed")
    cases = [
        Case(text, trials.result_of(exercise, outcome), outcome.steps, number >= len(plan.visible))
        for number, (text, outcome) in enumerate(zip(texts, outcomes, strict=True))
    ]
    exercise = replace(exercise, cases=cases)
    if exercise.compare == "any order":
        ordered = (values.dumps(trials.in_order(values.loads(case.expected))) for case in cases)
        cases = [case._replace(expected=it) for case, it in zip(cases, ordered, strict=True)]
        exercise = replace(exercise, cases=cases)
    for trial in _trials(exercise, code, exercise.name):
        if trial.is_wrong:
            raise Failed(
                f"{where} fails its own check.",
                call=model.source(trial.arguments),
                advice="It must answer alike each time, and suit its compare and keeps_arguments.",
            )
    return replace(
        exercise, mistakes=[_wrong_version(exercise, code, *it) for it in plan.wrong_versions]
    )


def _trials(exercise: Exercise, code: Code, name: str) -> list[Trial]:
    function = Student(code).function(
        name, steps=max((it.steps for it in exercise.cases), default=0)
    )
    outcomes = function.outcomes([case.arguments for case in exercise.cases], watch=True)
    return [Trial(exercise, *pair) for pair in zip(exercise.cases, outcomes, strict=True)]


def _wrong_version(
    exercise: Exercise, code: Code, name: str, advice: str, function: object
) -> WrongVersion:
    code.names[f"<{name}>"] = function
    tried = _trials(exercise, code, f"<{name}>")
    if not any(trial.is_wrong and not trial.case.is_hidden for trial in tried):
        line = getattr(getattr(function, "__code__", None), "co_firstlineno", "?")
        headline = f"The mistake {name} at line {line} passes every visible case."
        raise Failed(headline, advice="Add a case that shows it.")
    return WrongVersion(name, advice, trials.digest(tried))
