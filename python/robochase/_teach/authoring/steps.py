"""The first steps, from their source in lessons/steps. Each answer and mistake is tried."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from robochase._teach.common import values
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Case, Exercise, Lesson, Step, WrongVersion
from robochase._teach.lessons.sections import Section
from robochase._teach.lessons.step_names import NUMBERED_STEPS
from robochase._teach.marking.attempt import digest
from robochase._teach.marking.step_code import shape
from robochase._teach.marking.steps import StepAttempt
from robochase._teach.sandbox.client import SandboxClient

SUMMARY = "First steps: from one command to a first bot."
INTRODUCTION = f'''"""{SUMMARY}

Each step below has a few sentences and a board. Write your program under them, and run this file
to check it. On a board, @ is the player, S a star, W a wall, R a robot and T a transformer.

For a hint, type in a terminal: robochase lesson hint steps.py
To watch your programs run, line by line: robochase classroom
"""
'''
REQUIRED = {"name", "title", "text", "boards", "hints", "answer", "mistake"}
OPTIONAL = {"given", "starter", "commands", "needs"}


def course_of(chapters: Iterable[dict[str, Any]]) -> Lesson:
    """Raises a `ValueError` that names the step."""
    steps = [(chapter["title"], step) for chapter in chapters for step in chapter["step"]]
    exercises = [_exercise(number, *step) for number, step in enumerate(steps, 1)]
    names = [exercise.name for exercise in exercises]
    for name in [*names, *NUMBERED_STEPS.values()]:
        if names.count(name) != 1:
            raise ValueError(
                f"Work is stored under the name {name}, so just one step must have it."
            )
    return Lesson("steps", SUMMARY, INTRODUCTION, exercises, is_bundled=True)


def _exercise(number: int, chapter: str, source: dict[str, Any]) -> Exercise:
    _check_keys(number, source)
    name, boards = source["name"], source["boards"]
    givens = source.get("given", [{} for _ in boards])
    if len(givens) != len(boards):
        raise ValueError(f"The step {name} needs one entry in given for each of its boards.")
    cases = [Case(values.dumps(it), "null", 0) for it in zip(boards, givens, strict=True)]
    optional = source.get("starter", ""), source.get("commands", {}), source.get("needs", [])
    step = Step(number, chapter, source["title"], source["text"], *optional)
    exercise = Exercise(name, cases, source["hints"], step=step)
    exercise = replace(exercise, own_title=step.title, chapter=chapter, teaches=step.commands)
    model = _marked(exercise, source["answer"])
    if model.failure:
        raise ValueError(f"The answer to the step {name} fails.\n\n{model.failure}")
    moves = [trial.case._replace(expected=str(len(trial.outcome.value))) for trial in model.trials]
    exercise = replace(exercise, cases=moves)
    return replace(exercise, mistakes=[_wrong_version(exercise, it) for it in source["mistake"]])


def _check_keys(number: int, source: dict[str, Any]) -> None:
    if missing := REQUIRED - source.keys():
        raise ValueError(f"Step {number} has no {', '.join(sorted(missing))}.")
    if unknown := source.keys() - REQUIRED - OPTIONAL:
        raise ValueError(f"Step {number} has keys that mean nothing: {', '.join(sorted(unknown))}.")
    if not re.fullmatch(r"(?!step\d)[a-z][a-z0-9-]*", source["name"]):
        raise ValueError(f"The name of step {number} must be small words joined by hyphens.")


def _marked(exercise: Exercise, program: str) -> StepAttempt:
    attempt = StepAttempt(exercise, SandboxClient(Program("")), Section(program), is_next=True)
    attempt.mark()
    return attempt


def _wrong_version(exercise: Exercise, mistake: dict[str, Any]) -> WrongVersion:
    attempt = _marked(exercise, mistake["program"])
    if not (attempt.subject and any(trial.is_wrong for trial in attempt.trials)):
        raise ValueError(
            f"The mistake {mistake['name']} of the step {exercise.name} must run, and lose a board."
        )
    code = "" if mistake.get("any_code") else shape(attempt.subject.tree)
    return WrongVersion(
        mistake["name"], mistake["advice"], digest(attempt.run(exercise.cases)), code
    )
