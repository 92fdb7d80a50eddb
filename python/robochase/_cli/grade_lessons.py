"""The lessons that `robochase grade` is asked for, with the weights that `--points` gives."""

import re
from collections.abc import Sequence
from dataclasses import replace

import click

from robochase._teach.catalogue import find_lesson
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.step_names import permanent_name
from robochase._teach.reports.results import Task, tasks_of

NUMBER = re.compile(r"\d{1,6}(\.\d+)?")
ONE_PLACE = "Every argument but the last is a lesson. Put the students' work in one folder."


def find_lessons(names: Sequence[str], weights: Sequence[str]) -> list[Lesson]:
    lessons: list[Lesson] = []
    given_as: dict[str, str] = {}
    for name in names:
        try:
            lesson = find_lesson(name)
        except ValueError as error:
            # A pattern such as *.py puts students' files where further lessons would be.
            raise ValueError(f"{error}\n{ONE_PLACE}" if lessons else str(error)) from None
        if earlier := given_as.get(lesson.name.casefold()):
            raise click.UsageError(
                f"{earlier} and {name} are both called {lesson.name}, so their marks could not be "
                "told apart. Name a lesson once, or rename one of the files."
            )
        if lesson.is_bundled and name.lower().endswith(".py"):
            note = f"There is no lesson file {name} here, so this is the bundled lesson."
            click.echo(note, err=True)
        given_as[lesson.name.casefold()] = name
        lessons.append(lesson)
    if any(name.lower().endswith(".lesson") for name in names):
        click.echo("A packed lesson has no hidden cases. To use them, name its .py file.", err=True)
    return _with_points(lessons, weights)


def _with_points(lessons: list[Lesson], weights: Sequence[str]) -> list[Lesson]:
    tasks = tasks_of(lessons)
    exercises = {task: task.exercise for task in tasks}
    for weight in weights:
        name, _, number = weight.rpartition("=")
        named = [task for task in tasks if _is_called(task, name)]
        if not named or not NUMBER.fullmatch(number):
            choices = ", ".join(task.name for task in tasks)
            raise click.UsageError(f"--points takes EXERCISE=N, for one of {choices}.")
        if len(named) > 1:
            choices = " or ".join(f"{task.name}={number}" for task in named)
            raise click.UsageError(f"Several lessons have {name}. Give --points {choices}.")
        exercises[named[0]] = replace(named[0].exercise, points=float(number))
    return [
        replace(lesson, exercises=[exercises[task] for task in tasks if task.lesson is lesson])
        for lesson in lessons
    ]


def _is_called(task: Task, name: str) -> bool:
    lesson, _, exercise = name.rpartition("/")
    exercise = permanent_name(exercise) if task.lesson.is_first_steps else exercise
    return lesson in ("", task.lesson.name) and exercise == task.exercise.name
