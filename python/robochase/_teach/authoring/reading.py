"""Reading a teacher's file as a lesson."""

import ast
import json
import re
import textwrap
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from robochase._teach.authoring import answering, vetting
from robochase._teach.authoring.accept_code import accept_code
from robochase._teach.authoring.boards import BoardsReader
from robochase._teach.authoring.decorators import Plan, plan_of
from robochase._teach.authoring.model_text import model_submission
from robochase._teach.authoring.steps import first_steps
from robochase._teach.authoring.surroundings import beside_the_lesson, files_in_utf8
from robochase._teach.authoring.task import indented_starter, task_text
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.diagnosis import with_advice_on_error
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.starters import without_starters
from robochase._teach.sandbox.edits.building import called_name
from robochase._teach.sandbox.runner.counter import Allowance
from robochase._teach.sandbox.runner.module import StudentModule
from robochase._teach.sandbox.statement import Definition

LOADING_TICKS = 50_000_000
# Students hear other things about these errors.
ADVICE_FOR_A_TEACHER = {
    "FileNotFoundError": "Students' code runs in a folder of its own. To put a file there, add "
    'files={"scores.txt": "its text"} to @exercise.',
    "ModuleNotFoundError": "Install it, or put its file beside the lesson.",
    "_tkinter.TclError": "Students' code has no screen, so turtle and tkinter cannot be marked. "
    "For a task about moving, use boards=.",
    "TypeError: exercise() takes 0": "Write it as @exercise(cases=[...]).",
}


class Reading(NamedTuple):
    lesson: Lesson
    model: Program
    """The model answers, as a student would hand them in."""
    for_model: Lesson
    """The lesson, with the teacher's own modules among its files, since the model may use them."""
    module: StudentModule
    """The teacher's file, loaded in this process."""


def is_lesson(program: Program) -> bool:
    marks = r"^@(\w+\.)*exercise\b|^from robochase\S* import [^#\n]*\bexercise\b"
    return bool(re.search(marks, program.text, re.MULTILINE))


def read_lesson(path: Path, *, is_bundled: bool = False) -> Lesson:
    return read(path, is_bundled=is_bundled).lesson


def read_bundled(sources: Path, name: str) -> Lesson:
    """The first steps are a folder, with a file for each chapter."""
    if name != "steps":
        return read_lesson(sources / f"{name}.py", is_bundled=True)
    chapters = sorted((sources / name).glob("*.py"))
    return first_steps([read_lesson(it, is_bundled=True) for it in chapters])


def read(path: Path, *, is_bundled: bool = False, is_strict: bool = False) -> Reading:
    """Raises a `ValueError` that names the line.

    A lesson that is not yet handed out `is_strict`. One that is being graded is refused only for
    what would make its marks wrong.
    """
    try:
        return _read(path, is_bundled, is_strict)
    except Failed as failed:
        failure = failed.failure
        fitting = (
            it for start, it in ADVICE_FOR_A_TEACHER.items() if failure.error.startswith(start)
        )
        failure = with_advice_on_error(replace(failure, advice=next(fitting, failure.advice)))
        raise ValueError(f"There is a mistake in the lesson {path}.\n\n{failure}") from None


def _read(path: Path, is_bundled: bool, is_strict: bool) -> Reading:
    source = Program.from_file(path)
    with beside_the_lesson(path.absolute().parent) as modules:
        module = _loaded(source)
        trees = [it.tree for it in module.statements if isinstance(it.tree, ast.stmt)]
        plans = _plans_in(trees, module)
        chapter = ""
        for tree, plan in plans.items():
            chapter = plan.exercise.chapter or chapter
            starter = indented_starter(source.text, tree, plan)
            plan.exercise = replace(plan.exercise, chapter=chapter, starter=starter)
        reader = BoardsReader(plans, module, source.text)
        boards = {tree: reader.answered(tree) for tree, plan in plans.items() if plan.has_boards}
        planned = {it: (boards.get(it) or plan).exercise for it, plan in plans.items()}
        task = task_text(source.text, trees, planned, keeps_types=not is_bundled)
        _prepare(plans, module, without_starters(task, planned.values()))
        with files_in_utf8():
            exercises = [
                planned[it] if it in boards else answering.answered(plan, it, module, source.text)
                for it, plan in plans.items()
            ]
    introduction = ast.get_docstring(ast.Module(trees, [])) or path.stem
    summary = textwrap.shorten(introduction.splitlines()[0], 80)
    lesson = Lesson(path.stem, summary, task, exercises, is_bundled, path)
    programs = {tree.name: tree for tree, exercise in planned.items() if exercise.is_script}
    model = model_submission(source, trees, programs)
    model = replace(model, steps=model.steps | {tree.name: it.model for tree, it in boards.items()})
    reading = Reading(lesson, model, _with(modules, lesson), module)
    vetting.vet_imports(lesson, modules)
    if is_strict:
        vetting.vet_given(lesson, module)
        vetting.vet_files(lesson)
        vetting.vet_model(reading.for_model, reading.model, TimeLimits())
        vetting.vet_starters(lesson)
    elif not is_bundled:
        with_engine = [replace(it, switched_off=[]) for it in reading.for_model.exercises]
        lenient = replace(reading.for_model, exercises=with_engine)
        vetting.vet_model(lenient, reading.model, TimeLimits(answering.SECONDS))
    return reading


def _loaded(program: Program) -> StudentModule:
    if program.fault:
        raise Failed(Failure(program.fault))
    module = StudentModule()
    module.counter.start(Allowance(LOADING_TICKS, answering.SECONDS))
    module.load(program.name, program.text, lambda _: not module.passed_over)
    for failure in module.passed_over:
        raise Failed(failure)
    return module


def _plans_in(trees: list[ast.stmt], module: StudentModule) -> dict[Definition, Plan]:
    definitions = [tree for tree in trees if isinstance(tree, Definition)]
    plans = {it: plan for it in definitions if (plan := plan_of(module.names.get(it.name)))}
    for node in (node for tree in trees for node in ast.walk(tree)):
        is_marked = "exercise" in map(called_name, getattr(node, "decorator_list", ()))
        if is_marked and isinstance(node, Definition) and node not in plans:
            advice = "An exercise stands at the left edge, with @exercise as its top line."
            headline = f"{node.name} at line {node.lineno} is hidden, or is defined again."
            raise Failed(Failure(headline, advice=advice))
    if not plans:
        raise Failed(Failure("It has no exercise. Put @exercise(cases=[...]) above a function."))
    names = [tree.name for tree in plans]
    for tree, plan in plans.items():
        where = f"{tree.name} at line {tree.lineno}"
        if names.count(tree.name) > 1:
            raise Failed(Failure(f"{where} is defined again further down."))
        if not plan.visible and not plan.exercise.hooks:
            raise Failed(Failure(f"{where} has no cases."))
    return plans


def _prepare(plans: dict[Definition, Plan], module: StudentModule, task: str) -> None:
    """Fill in what depends on the rest of the file."""
    hidden = _text_of([case for plan in plans.values() for case in plan.hidden])
    visible = _text_of([case for plan in plans.values() for case in plan.visible])
    in_view = " ".join([task, *(ast.unparse(it) for tree in plans for it in tree.body)])
    for tree, plan in plans.items():
        vetting.vet_cases(tree, plan, task, module)
        if plan.accept:
            code = accept_code(tree, plan.accept, module, [it.name for it in plans])
            plan.exercise = replace(plan.exercise, accept=code)
        if files := plan.exercise.files:
            is_secret = {
                name: _names(hidden, name) and not (_names(visible, name) or _has(in_view, name))
                for name in files
            }
            plan.exercise = replace(
                plan.exercise,
                files={name: text for name, text in files.items() if not is_secret[name]},
                hidden_files={name: text for name, text in files.items() if is_secret[name]},
            )


def _text_of(cases: list[str]) -> str:
    return " ".join(str(json.loads(case)) for case in cases)


def _names(cases: str, file_name: str) -> bool:
    """A case may leave off the folder or the ending, for the code to add."""
    path = Path(file_name)
    return any(_has(cases, it) for it in (file_name, path.name, f"'{path.stem}'"))


def _has(text: str, file_name: str) -> bool:
    return bool(re.search(rf"(?<![\w.-]){re.escape(file_name)}(?![\w-])", text))


def _with(modules: dict[str, str], lesson: Lesson) -> Lesson:
    if not modules:
        return lesson
    exercises = [replace(it, files=modules | (it.files or {})) for it in lesson.exercises]
    return replace(lesson, exercises=exercises)
