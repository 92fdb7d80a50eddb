"""Marking one student's code against one lesson, and explaining what is wrong."""

import math
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from robochase._language import tr
from robochase._teach.common import limits
from robochase._teach.common.comments import with_skipped_code
from robochase._teach.common.failure import Failure
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.common.syntax import MAX_SOURCE
from robochase._teach.diagnosis import diagnose, with_advice_on_error
from robochase._teach.diagnosis.evidence import Evidence
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import Section, sections_of
from robochase._teach.lessons.starters import untouched_starters, without_starters
from robochase._teach.marking.attempt import Attempt
from robochase._teach.marking.functions import FunctionAttempt
from robochase._teach.marking.programs import ProgramAttempt
from robochase._teach.marking.steps import StepAttempt
from robochase._teach.marking.verdict import Verdict
from robochase._teach.sandbox.client import OutOfTime, SandboxClient
from robochase._teach.sandbox.runner.requests import Message
from robochase._teach.tasks.program import nothing_written, task_program
from robochase._teach.tasks.task import pieces_in, text_of


def check(
    lesson: Lesson,
    client: SandboxClient,
    exercises: Sequence[Exercise] = (),
    *,
    explains_all: bool = False,
) -> Verdict:
    """Check these `exercises`, or all. Unless it `explains_all`, one failure is diagnosed."""
    # Every mark is settled before any edited code runs.
    attempts = mark(lesson, client, exercises)
    failed = [it for it in attempts if it.failure and it.failure.status != "unchecked"]
    passed = {it.exercise.name: it not in failed for it in attempts}
    untouched = untouched_starters(lesson, client.program)
    for attempt in failed:
        if attempt.failure and attempt.exercise.name in untouched:
            # A starter's syntax error or endless loop is the teacher's, and not the student's.
            attempt.failure = replace(attempt.failure, status="failed")
    given = without_starters(lesson.task, lesson.exercises)
    for attempt in failed if explains_all else failed[:1]:
        # Finding what is wrong with a starter is the student's task.
        is_untouched = attempt.exercise.name in untouched
        if not is_untouched:
            client.hurry(limits.DIAGNOSIS_SECONDS)
            evidence = Evidence(attempt, passed, given)
            if finding := diagnose(evidence):
                attempt.failure = evidence.explained_by(finding)
        if attempt.failure and (own := _own_text(lesson, attempt.exercise, client.program)):
            is_all = is_untouched or not (attempt.subject or attempt.failure.error)
            attempt.failure = with_skipped_code(attempt.failure, *own, lesson.task, is_all=is_all)
    return Verdict(
        {attempt.exercise.name: attempt.failure for attempt in attempts},
        {attempt.exercise.name: attempt.exercise.points for attempt in attempts},
        [with_advice_on_error(failure) for failure in client.passed_over[:1]],
        shares={attempt.exercise.name: attempt.share for attempt in attempts if attempt.share},
    )


def _own_text(lesson: Lesson, exercise: Exercise, program: Program) -> Section | None:
    """Return the exercise's lines with their comments, which parsed code does not have."""
    if exercise.is_script:
        return sections_of(lesson, program).get(exercise.name)
    pieces = pieces_in(program.text) if len(program.text) <= MAX_SOURCE else []
    piece = next((it for it in reversed(pieces) if exercise.name in it.defines), None)
    return Section(text_of(piece.lines, program.text), piece.first_line) if piece else None


def check_task(
    lesson: Lesson, exercise: Exercise, work: Mapping[str, str], client: SandboxClient
) -> Verdict:
    """Check one exercise of the classroom's. `work` has each text under its exercise's name."""
    name, points = exercise.name, {exercise.name: exercise.points}
    if failure := nothing_written(lesson, exercise, work):
        return Verdict({name: failure}, points)
    program, used = task_program(lesson, exercise, work)
    client.open(program)
    # The exercises that it uses are marked too, so that it is not blamed for their faults.
    verdict = check(lesson, client, [exercise, *used])
    shares = {name: verdict.shares[name]} if name in verdict.shares else {}
    return Verdict({name: verdict.results[name]}, points, verdict.passed_over, shares=shares)


def tasks_spoilt(
    lesson: Lesson,
    exercise: Exercise,
    work: Mapping[str, str],
    right: Mapping[str, str],
    client: SandboxClient,
) -> list[Exercise]:
    """Return the tasks that would lose their marks if `exercise`, which has passed, now counted.

    `right` has the last right answers, which are what `grade` marks. Tasks use each other's code.
    """
    before = {**work, **right}
    after = before | {exercise.name: work[exercise.name]}
    spoilt = []
    for it in lesson.exercises:
        if it is exercise or it.name in right:
            as_it_passed = task_program(lesson, it, work if it is exercise else before)[0]
            is_changed = as_it_passed != task_program(lesson, it, after)[0]
            if is_changed and check_task(lesson, it, after, client).first_failure:
                spoilt.append(it)
    return spoilt


def _check_each_task(lesson: Lesson, client: SandboxClient) -> Verdict:
    """Each is marked by itself, as it was on the page, so that no task can spoil another."""
    work, whole = client.program.steps, Verdict({}, {})
    for exercise in lesson.exercises:
        verdict = check_task(lesson, exercise, work, client)
        whole.results.update(verdict.results)
        whole.points.update(verdict.points)
        whole.shares.update(verdict.shares)
        if any(it.hidden_cases for it in lesson.exercises):
            client.close()  # Code could keep a hidden case, and print it in the next task.
    return whole


def film(lesson: Lesson, exercise: Exercise, client: SandboxClient, case: str) -> list[Message]:
    """Record a function, a class or a program on one case, line by line."""
    (attempt,) = _attempts(lesson, client, [exercise])
    subject = attempt.find()
    subject.files = exercise.files
    return subject.film(case)


def _attempts(
    lesson: Lesson, client: SandboxClient, exercises: Sequence[Exercise]
) -> Iterator[Attempt]:
    """Whether a step is the next to do depends on the earlier ones, so mark each as it comes."""
    client.switched_off = [part for it in lesson.exercises for part in it.switched_off]
    sections = sections_of(lesson, client.program)
    in_text = [section for name, section in sections.items() if name not in client.program.steps]
    client.programs = [(section.first_line, section.last_line) for section in in_text]
    client.files = lesson.files
    client.exercises = [it.name for it in lesson.exercises if it.has_code_cases]
    given = without_starters(lesson.task, lesson.exercises)
    for exercise in exercises:
        section = sections.get(exercise.name)
        if exercise.step:
            yield StepAttempt(exercise, client, section, not client.first_failure, lesson.task)
        elif exercise.kind == "program":
            yield ProgramAttempt(exercise, client, given, section)
        else:
            yield FunctionAttempt(exercise, client, given)


def mark(
    lesson: Lesson, client: SandboxClient, exercises: Sequence[Exercise] = ()
) -> list[Attempt]:
    attempts: list[Attempt] = []
    for attempt in _attempts(lesson, client, exercises or lesson.exercises):
        attempts.append(attempt)
        _mark_in_time(attempt, attempt.mark)
    # Hidden cases come last, since code could keep one and print it in another exercise.
    for attempt in attempts:
        _mark_in_time(attempt, attempt.mark_hidden)
    # A student who is waiting is shown no marks, so they need not wait for them.
    if client.limits.answer == math.inf:
        untouched = untouched_starters(lesson, client.program)
        for attempt in attempts:
            if attempt.exercise.partial and attempt.exercise.name not in untouched:
                attempt.count_share()
    return attempts


def _mark_in_time(attempt: Attempt, do_marking: Callable[[], None]) -> None:
    """Once there is a failure to show, a student who is waiting is not kept for the others."""
    try:
        do_marking()
    except OutOfTime:
        headline = tr("{name} was not checked.", name=attempt.exercise.label)
        attempt.failure = Failure(headline, status="unchecked")
    if attempt.failure:
        attempt.client.first_failure = attempt.client.first_failure or attempt.failure
        attempt.client.hurry()


def sandbox_for(
    lesson: Lesson, program: Program, time_limits: TimeLimits | None, private: Sequence[Path] = ()
) -> AbstractContextManager[SandboxClient]:
    if sys.platform == "emscripten":  # A browser has no processes, and is a sandbox itself.
        return nullcontext(SandboxClient(program, time_limits))
    from robochase._teach.sandbox.process.client import sandboxed

    # A teacher's other lessons and their answers are likely to be beside this one.
    hidden_paths = [*private, lesson.path.parent] if lesson.path else private
    return sandboxed(program, time_limits, hidden_paths)


def check_program(
    lesson: Lesson,
    program: Program,
    time_limits: TimeLimits | None = None,
    *,
    explains_all: bool = False,
    private: Sequence[Path] = (),
    on_slow: Callable[[], None] | None = None,
) -> Verdict:
    """Check it in a confined process. Nothing in the program can make this raise or hang."""
    try:
        with sandbox_for(lesson, program, time_limits, private) as client:
            client.on_slow = on_slow
            if any(it.name in program.steps for it in lesson.exercises if not it.step):
                return _check_each_task(lesson, client)
            return check(lesson, client, explains_all=explains_all)
    except Exception as error:
        headline = f"The grader itself failed, so this is not graded: {error!r:.300}"
        failure = Failure(headline, advice="Check this one by hand.", status="error")
        points = {exercise.name: exercise.points for exercise in lesson.exercises}
        return Verdict(dict.fromkeys(points, failure), points, is_graded=False)
