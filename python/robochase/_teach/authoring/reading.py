"""Reading a teacher's file as a lesson."""

import ast
import re
import textwrap
from dataclasses import replace
from pathlib import Path

from robochase._teach.authoring import answering
from robochase._teach.authoring.decorators import plan_of
from robochase._teach.authoring.task import task_text
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.module import StudentModule

LOADING_TICKS = 50_000_000


def is_lesson(program: Program) -> bool:
    marks = r"^@(\w+\.)*exercise\b|^from robochase\S* import [^#\n]*\bexercise\b"
    return bool(re.search(marks, program.text, re.MULTILINE))


def read_lesson(path: Path, *, is_bundled: bool = False) -> Lesson:
    """Raises a `ValueError` that names the line."""
    try:
        return _read(path, is_bundled)
    except Failed as failed:
        failure = with_advice_on_error(failed.failure)
        raise ValueError(f"There is a mistake in the lesson {path}.\n\n{failure}") from None


def _read(path: Path, is_bundled: bool) -> Lesson:
    program = Program.from_file(path)
    module = _loaded(program)
    trees = [it.tree for it in module.statements if isinstance(it.tree, ast.stmt)]
    plans = {
        tree: plan
        for tree in trees
        if isinstance(tree, ast.FunctionDef) and (plan := plan_of(module.names[tree.name]))
    }
    if not plans:
        raise Failed(Failure("It has no exercise. Put @exercise(cases=[...]) above a function."))
    names = [tree.name for tree in plans]
    for tree, plan in plans.items():
        where = f"{tree.name} at line {tree.lineno}"
        if names.count(tree.name) > 1:
            raise Failed(Failure(f"{where} is defined again further down."))
        if not plan.visible and not plan.exercise.hooks:
            raise Failed(Failure(f"{where} has no cases."))
    exercises = [answering.answered(plan, tree.lineno, module) for tree, plan in plans.items()]
    introduction = ast.get_docstring(ast.Module(trees, [])) or path.stem
    summary = textwrap.shorten(introduction.splitlines()[0], 80)
    task = task_text(program.text, trees, list(plans), keeps_types=not is_bundled)
    return Lesson(path.stem, summary, task, exercises, is_bundled, path)


def _loaded(program: Program) -> StudentModule:
    if program.fault:
        raise Failed(Failure(program.fault))
    module = StudentModule()
    module.counter.start(Allowance(LOADING_TICKS, answering.SECONDS))
    module.load(program.name, program.text, lambda _: not module.passed_over)
    for failure in module.passed_over:
        if "exercise() takes 0" in failure.headline:
            failure = replace(failure, advice="Write it as @exercise(cases=[...]).")
        raise Failed(failure)
    return module
