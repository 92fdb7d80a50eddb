"""Checking each student's work on each lesson, and gathering the results."""

import difflib
from collections.abc import Callable, Mapping, Sequence

from robochase._teach.common.failure import Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.starters import untouched_starters
from robochase._teach.lessons.student_file import exercises_begun
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.exercise_code import code_by_exercise
from robochase._teach.reports.results import Answer, Results, State, Student, Task, Work, tasks_of
from robochase._teach.sandbox.process import parallel
from robochase._teach.submissions.roster import Entry, Roster

# This is how near a function's name must be to an exercise's to be taken for a misspelling of it.
MISSPELLING_RATIO = 0.75


def students_in(rosters: Mapping[str, Roster]) -> list[str]:
    names = dict.fromkeys(name for roster in rosters.values() for name in roster.entries)
    return sorted(names, key=str.casefold)


def grade_class(
    lessons: Sequence[Lesson],
    rosters: Mapping[str, Roster],
    check: Callable[[Lesson, Program], Verdict],
    jobs: int | None = None,
) -> Results:
    """All the lessons share one pool, so that no core waits for a lesson's slowest file."""
    handed_in = {
        (student, lesson.name): (lesson, program)
        for lesson in lessons
        for student, program in rosters[lesson.name].programs.items()
    }
    verdicts = parallel.for_each_student(lambda pair: check(*pair), handed_in, jobs)
    return gather_results(lessons, rosters, verdicts, students_in(rosters))


def gather_results(
    lessons: Sequence[Lesson],
    rosters: Mapping[str, Roster],
    verdicts: Mapping[tuple[str, str], Verdict],
    names: Sequence[str],
) -> Results:
    """Each of `names` gets a row. `verdicts` goes by the student's name and the lesson's."""
    tasks, students = tasks_of(lessons), []
    for name in names:
        works = []
        for lesson in lessons:
            entry = rosters[lesson.name].entries.get(name)
            verdict = verdicts[name, lesson.name] if entry else _nothing_handed_in(lesson)
            own_tasks = [task for task in tasks if task.lesson is lesson]
            works.append(Work(lesson, entry, verdict, _answers(name, own_tasks, entry, verdict)))
        students.append(Student(name, works))
    ignored = {line for roster in rosters.values() for line in roster.ignored}
    return Results(lessons, tasks, students, sorted(ignored))


def _nothing_handed_in(lesson: Lesson) -> Verdict:
    points = {exercise.name: exercise.points for exercise in lesson.exercises}
    failure = Failure(f"No work on {lesson.name} was handed in.")
    return Verdict(dict.fromkeys(points, failure), points)


def _answers(
    student: str, tasks: list[Task], entry: Entry | None, verdict: Verdict
) -> list[Answer]:
    lesson, program = tasks[0].lesson, entry.program if entry else Program("")
    codes, begun = code_by_exercise(lesson, program), exercises_begun(lesson, program)
    other_names = program.defines - {exercise.name for exercise in lesson.exercises}
    untouched = untouched_starters(lesson, program)
    answers = []
    for task in tasks:
        name = task.exercise.name
        failure, mark = verdict.results[name], verdict.marks[name]
        state: State
        if not failure:
            state = "right"
        elif entry and entry.is_blank:
            state = "not begun"
        elif program.fault or not verdict.is_graded:
            state = "unreadable"
        elif mark > 0:
            state = "partly right"
        elif name in untouched:
            state = "not begun"
        elif name in begun or _was_tried(task.exercise, failure, program, other_names):
            state = "wrong"
        else:
            state = "not begun"
        answers.append(Answer(student, task, state, mark, failure, codes[name]))
    return answers


def _was_tried(exercise: Exercise, failure: Failure, program: Program, others: set[str]) -> bool:
    """A student whose def is broken, misplaced or misspelt is stuck, though it is not found."""
    if exercise.step:
        return False  # An untouched starter is run too, and fails like any other program.
    if failure.call or failure.line or failure.mistake or failure.secret:
        return True
    names = {name.lower(): name for name in others}
    misspelt = difflib.get_close_matches(exercise.name, names, 1, MISSPELLING_RATIO)
    return bool(misspelt) and program.has_code_for(names[misspelt[0]])
