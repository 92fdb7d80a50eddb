"""Running the commands of students, teachers and authors, and reading them from the manual."""

import csv
import io
import json
import re
import shlex
import time
import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from robochase._cli import main
from robochase._teach import checker
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.common.program import Program
from robochase._teach.diagnosis.evidence import Evidence
from robochase._teach.lessons.bundled import bundled
from robochase._teach.sandbox.client import SandboxClient

DOCS = Path(__file__).parents[2] / "docs"
RIGHT = "return tuple(r + (p > r) - (p < r) for r, p in zip(robot, player))"


def robochase(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def blocks_in(page, language):
    text = (DOCS / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands_in(page):
    """The arguments of each line of the page's `sh` blocks."""
    return [shlex.split(line)[1:] for line in "".join(blocks_in(page, "sh")).splitlines()]


def verdict_on(lesson, text, only=None):
    """In this process, which is quicker. `lesson` is a bundled one's name, or a `Lesson`."""
    lesson = bundled(lesson) if isinstance(lesson, str) else lesson
    exercises = [it for it in lesson.exercises if only in (None, it.name)]
    return checker.check(
        replace(lesson, exercises=exercises), SandboxClient(Program("mine.py", text))
    )


def failure_of(lesson, exercise, text):
    """What is wrong with `text` as the answer to one exercise of a bundled lesson."""
    lesson = bundled(lesson)
    only = replace(lesson, exercises=[it for it in lesson.exercises if it.name == exercise])
    if lesson.name == "window":  # It needs pygame's dummy display.
        return checker.check_program(only, Program("mine.py", text)).first_failure
    is_script = only.exercises[0].is_script
    program = Program("", steps={exercise: text}) if is_script else Program("mine.py", text)
    return checker.check(only, SandboxClient(program)).first_failure


@cache
def practice():
    return read_lesson(Path(__file__).with_name("practice_lesson.py"))


@cache
def first_course():
    return read_lesson(Path(__file__).with_name("course_lesson.py"))


def evidence_on(exercise, text):
    """`exercise` is in one of the `lessons` below. " / " ends a line."""
    text = text.replace(" / ", "\n")
    lessons = [practice(), first_course(), bundled("steps"), bundled("search")]
    (lesson,) = (it for it in lessons if exercise in [each.name for each in it.exercises])
    program = (
        Program("", steps={exercise: text}) if lesson.is_first_steps else Program("mine.py", text)
    )
    wanted = [it for it in lesson.exercises if it.name == exercise or f"def {it.name}(" in text]
    attempts = checker.mark(replace(lesson, exercises=wanted), SandboxClient(program))
    (attempt,) = (it for it in attempts if it.exercise.name == exercise)
    return Evidence(attempt, {it.exercise.name: not it.failure for it in attempts}, lesson.task)


def words_of(failure):
    return " ".join(str(failure).split())


def toward(*lines):
    return "def toward(robot, player):\n" + "".join(f"    {line}\n" for line in lines)


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "It's prose"}, *code]})


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)
    return folder


def zipped(texts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text)
    return data.getvalue()


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def wait_for(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")
