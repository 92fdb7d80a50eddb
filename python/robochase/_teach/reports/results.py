"""How a class did in one or several lessons. Every report is made from this.

Task     An exercise of one lesson, which is a column of the report.
Answer   What one student did about one task.
Work     One student's file for one lesson, with an answer for each of its tasks.
Student  One row of the report, with work for each lesson.
"""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from robochase._teach.common.failure import Failure, Status
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.exercise_code import Code
from robochase._teach.submissions.roster import Entry

State = Literal["right", "partly right", "wrong", "not begun", "unreadable"]
LONGEST_PROBLEM = 80
LESSONS_IN_A_TITLE = 4


@dataclass(frozen=True, eq=False)
class Task:
    lesson: Lesson
    exercise: Exercise
    prefix: str
    """Where several lessons are graded, this is the lesson's name and a slash."""

    @property
    def name(self) -> str:
        """Its name as a column of the CSV, and for `--points`."""
        return self.prefix + self.exercise.name

    @property
    def short_label(self) -> str:
        step = self.exercise.step
        return f"Step {step.number}" if step and step.number else self.exercise.name

    @property
    def label(self) -> str:
        return self.prefix + self.short_label

    @property
    def title(self) -> str:
        return self.prefix + self.exercise.label

    def named_in(self, headline: str) -> str:
        """Make a headline begin with this task, as many do already."""
        if headline.startswith(f"{self.short_label} "):
            return self.prefix + headline
        return f"{self.label}: {headline}"


def tasks_of(lessons: Sequence[Lesson]) -> list[Task]:
    """Every name has the prefix or none has, so that a later lesson renames no column."""
    return [
        Task(lesson, exercise, f"{lesson.name}/" if len(lessons) > 1 else "")
        for lesson in lessons
        for exercise in lesson.exercises
    ]


@dataclass(frozen=True, eq=False)
class Answer:
    student: str
    task: Task
    state: State
    mark: float
    failure: Failure | None
    code: Code

    @property
    def is_stuck(self) -> bool:
        return self.state not in ("right", "not begun")

    @property
    def problem(self) -> str:
        """The failure in a few words, for a table."""
        failure = self.failure
        if not failure:
            return ""
        if cause := failure.mistake or failure.error:
            line = f", line {failure.line}" if failure.line else ""
            headline = f"{self.task.label}: {cause}{line}"
        else:
            headline = self.task.named_in(failure.headline)
        return textwrap.shorten(headline, LONGEST_PROBLEM, placeholder="...")


@dataclass(frozen=True)
class Work:
    lesson: Lesson
    entry: Entry | None
    """None if the student handed in nothing for this lesson."""
    verdict: Verdict
    answers: list[Answer]

    @property
    def is_late(self) -> bool:
        return bool(self.entry and self.entry.is_late)

    @property
    def first_problem(self) -> Answer | None:
        return next((answer for answer in self.answers if answer.failure), None)


@dataclass(frozen=True)
class Student:
    name: str
    works: list[Work]

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for work in self.works for answer in work.answers]

    @property
    def total(self) -> float:
        return sum(work.verdict.total for work in self.works)

    @property
    def status(self) -> Status:
        statuses = [work.verdict.status for work in self.works if work.verdict.status != "passed"]
        return next((it for it in statuses if it != "failed"), "failed" if statuses else "passed")

    @property
    def first_problem(self) -> Answer | None:
        """A lesson in which something is wrong comes before one that is only unfinished."""
        stuck = [work for work in self.works if any(it.is_stuck for it in work.answers)]
        return next(filter(None, (work.first_problem for work in stuck or self.works)), None)

    @property
    def late_lessons(self) -> list[str]:
        return [work.lesson.name for work in self.works if work.is_late]

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(work.entry.file for work in self.works if work.entry))


@dataclass(frozen=True)
class Results:
    lessons: Sequence[Lesson]
    tasks: list[Task]
    students: list[Student]
    ignored: list[str]
    """The files that do not count, each with the reason."""

    @property
    def title(self) -> str:
        if len(self.lessons) > LESSONS_IN_A_TITLE:
            return f"{len(self.lessons)} lessons"
        return ", ".join(lesson.name for lesson in self.lessons)

    @property
    def points(self) -> float:
        return sum(lesson.points for lesson in self.lessons)

    @property
    def passed(self) -> int:
        """How many students passed every exercise."""
        return sum(student.status == "passed" for student in self.students)

    @cached_property
    def answers_by_task(self) -> dict[Task, list[Answer]]:
        return {
            task: [student.answers[column] for student in self.students]
            for column, task in enumerate(self.tasks)
        }

    def verdicts_on(self, lesson: Lesson) -> dict[str, Verdict]:
        works = ((student.name, work) for student in self.students for work in student.works)
        return {name: work.verdict for name, work in works if work.lesson is lesson and work.entry}


def rounded(mark: float) -> str:
    """Write a mark with at most two decimals."""
    return f"{mark:.2f}".rstrip("0").rstrip(".")
