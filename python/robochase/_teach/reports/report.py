"""The teacher's page: a grid of students by tasks, whose cells open the code."""

import io

from robochase._teach.common.failure import Failure, showable
from robochase._teach.reports.mistakes import commonest_mistakes
from robochase._teach.reports.pages import render
from robochase._teach.reports.results import Answer, Results, State, Student, rounded
from robochase._teach.reports.similarity import Match, similar_students

SIGNS: dict[State, str] = {
    "right": "✓",
    "partly right": "½",
    "wrong": "✗",
    "not begun": "·",
    "unreadable": "!",
}
# Beside more tasks than this, a screen of 1366 pixels has no room for each student's first problem.
ROOMY_TASKS = 32
# Up to this many tasks, their names are written across.
FEW_TASKS = 6
MISTAKES_SHOWN = 8


def report_page(results: Results, matches: list[Match]) -> str:
    answers = [answer for student in results.students for answer in student.answers]
    numbers = {answer: number for number, answer in enumerate(answers)}
    feedback = {student.name: _feedback(student) for student in results.students}
    return render(
        "reports/report.html",
        results=results,
        ignored=results.ignored,
        mistakes=commonest_mistakes(results),
        matches=matches,
        similar_to=similar_students(matches),
        feedback=feedback,
        numbers=numbers,
        data=_data_for_the_script(results),
        signs=SIGNS,
        roomy_tasks=ROOMY_TASKS,
        few_tasks=FEW_TASKS,
        mistakes_shown=MISTAKES_SHOWN,
    )


def _feedback(student: Student) -> dict[Failure, list[Answer]]:
    """Each failure once, with its answers: a file that cannot be loaded fails them all alike."""
    answers: dict[Failure, list[Answer]] = {}
    for answer in student.answers:
        if answer.is_stuck and answer.failure:
            answers.setdefault(answer.failure, []).append(answer)
    return answers


def _data_for_the_script(results: Results) -> dict[str, object]:
    """Each text is there once, however many answers lie in it. report.js describes the fields."""
    texts: dict[str, int] = {}
    files: dict[str, int] = {}
    answers = []
    for work in (work for student in results.students for work in student.works):
        file = work.entry.file + (", late" if work.is_late else "") if work.entry else ""
        for answer in work.answers:
            answers.append(
                [
                    rounded(answer.mark),
                    files.setdefault(file, len(files)),
                    texts.setdefault(answer.code.text, len(texts)),
                    answer.code.ranges,
                    answer.failure.line if answer.is_stuck and answer.failure else 0,
                    answer.code.first_line,
                ]
            )
    return {
        "students": [student.name for student in results.students],
        "tasks": [[task.title, rounded(task.exercise.points)] for task in results.tasks],
        "files": list(files),
        # Python ends a line at a carriage return too.
        "texts": [showable(io.StringIO(text, newline=None).read()) for text in texts],
        "answers": answers,
    }
