"""Finding answers that are the same but for names, comments, docstrings and layout."""

from collections import defaultdict
from typing import NamedTuple

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import starter
from robochase._teach.reports.exercise_code import Code, code_by_exercise, needed_for
from robochase._teach.reports.normal_form import Form, normal_form
from robochase._teach.reports.results import Answer, Results
from robochase._teach.sandbox.pieces import statements_in

# This counts statements and expressions beyond the starter's, and is about eight lines. Shorter
# answers from real classes often match by chance, since such a task has only a few natural answers.
SHORTEST = 40
# A larger group has the usual answer, or one that was shown in class.
LARGEST_GROUP = 10


class Match(NamedTuple):
    students: tuple[str, ...]
    answers: list[list[Answer]]
    """For each task on which they match, the answer of each student."""


def similar_work(results: Results) -> list[Match]:
    """The students who match on most tasks come first."""
    matches = defaultdict[tuple[str, ...], list[list[Answer]]](list)
    for lesson in results.lessons:
        starters = code_by_exercise(lesson, Program("", starter(lesson)))
        given = _given_names(lesson)
        for task, answers in results.answers_by_task.items():
            if task.lesson is lesson:
                name = task.exercise.name
                for group in _alike(answers, name, starters[name], given - {name}):
                    matches[tuple(answer.student for answer in group)].append(group)
    return sorted((Match(*it) for it in matches.items()), key=lambda it: -len(it.answers))


def similar_students(matches: list[Match]) -> dict[str, list[str]]:
    others = defaultdict[str, set[str]](set)
    for match in matches:
        for student in match.students:
            others[student].update(match.students)
    return {name: sorted(names - {name}, key=str.casefold) for name, names in others.items()}


def _given_names(lesson: Lesson) -> set[str]:
    """What the starter defines is either given, or is an exercise, which is compared by itself."""
    return {name for it in statements_in(lesson.task) for name in it.defines} | {
        exercise.name for exercise in lesson.exercises
    }


def _alike(answers: list[Answer], name: str, start: Code, given: set[str]) -> list[list[Answer]]:
    groups = defaultdict[Form, list[Answer]](list)
    for answer in answers:
        if answer.state != "not begun" and (form := _form_of(answer.code, name, given)):
            groups[form].append(answer)
    largest = _largest_group(sum(map(len, groups.values())))
    starting_form = _form_of(start, name, given)
    shortest = SHORTEST + (starting_form.size if starting_form else 0)
    return [
        group
        for form, group in groups.items()
        if form.size >= shortest and 1 < len(group) <= largest
    ]


def _largest_group(answers: int) -> int:
    """It is a fifth of the answers. In a small class it is three, or two if three are most."""
    return min(max(answers // 5, 3 if answers >= 6 else 2), LARGEST_GROUP)


def _form_of(code: Code, name: str, given: set[str]) -> Form | None:
    """Code that Python cannot read has none."""
    own = needed_for(name, [piece for piece in code.pieces if not piece.defines <= given])
    trees = [piece.tree for piece in own if piece.tree]
    return normal_form(trees) if trees and len(trees) == len(own) else None
