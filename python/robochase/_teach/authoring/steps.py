"""The first steps, from their source in lessons/steps. Each answer and mistake is tried."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from robochase._teach import values
from robochase._teach.first_steps.marking import Attempt
from robochase._teach.first_steps.sections import Section
from robochase._teach.lesson import Case, Exercise, Lesson, Step, WrongVersion
from robochase._teach.program import Program
from robochase._teach.student import Student

SUMMARY = "First steps: from one command to a first bot."
INTRODUCTION = f'''"""{SUMMARY}

Each step below has a few sentences and a board. Write your program under them, and run this file
to check it. On a board, @ is the player, S a star, W a wall, R a robot and T a transformer.

For a hint, type in a terminal: robochase lesson hint steps.py
To watch your programs run, line by line: robochase classroom
"""
'''


def course_of(chapters: Iterable[dict[str, Any]]) -> Lesson:
    steps = [(chapter["title"], step) for chapter in chapters for step in chapter["step"]]
    exercises = [_exercise(number, *step) for number, step in enumerate(steps, 1)]
    return Lesson("steps", SUMMARY, INTRODUCTION, exercises, is_bundled=True)


def _exercise(number: int, chapter: str, source: dict[str, Any]) -> Exercise:
    givens = source.get("given", [{}] * len(source["boards"]))
    cases = [Case(values.dumps(it), "null", 0) for it in zip(source["boards"], givens, strict=True)]
    optional = source.get("starter", ""), source.get("commands", {}), source.get("needs", [])
    step = Step(number, chapter, source["title"], source["text"], *optional)
    exercise = Exercise(f"step{number}", cases, source["hints"], step=step)

    def tried(program: str) -> Attempt:
        return Attempt(exercise, Section(program), Student(Program("")))

    if failure := tried(source["answer"]).failure:
        raise ValueError(f"The answer to step {number} fails.\n\n{failure}")
    versions = []
    for mistake in source["mistake"]:
        if not (attempt := tried(mistake["program"])).failure:
            raise ValueError(f"The mistake {mistake['name']} of step {number} passes.")
        versions.append(WrongVersion(mistake["name"], mistake["advice"], attempt.digest))
    return replace(exercise, mistakes=versions)
