"""Which of a student's files counts for a lesson."""

import re

from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_begun, starter
from robochase._teach.submissions.clues import Course
from robochase._teach.submissions.file_names import folded, is_scratch, stem_of, version_of
from robochase._teach.submissions.work import Work

SIGNS = (r"\binput *\(", r"\b(print|up|down|left|right|move) *\(")

Candidates = dict[Work, str]
"""A student's files for a lesson, each with the reason why it cannot be graded, if there is one."""


def counted(candidates: Candidates, course: Course, name: str) -> Work:
    """Among versions of one name the latest counts, and among names the one with most work."""
    own, lesson = list(candidates), course.lessons[name]
    if len(own) == 1:
        return own[0]
    is_whole_program = name in course.whole_programs
    written = {work: exercises_written(work, lesson) for work in own}

    def standing(work: Work) -> tuple[int, ...]:
        """Real work comes first, and then what was meant for this lesson."""
        intended = work.clues.intended or {lesson.name}
        is_in_its_folder = is_whole_program and work.clues.folder == lesson.name
        is_no_scratch = not is_scratch(_stem(work, lesson), lesson.name)
        is_meant = not candidates[work], lesson.name in intended, is_in_its_folder
        return min(written[work], 1), is_no_scratch, *is_meant

    def lateness(work: Work) -> tuple[float, ...]:
        return work.upload, version_of(_stem(work, lesson), lesson.name)[1], work.file.changed

    def merit(work: Work) -> tuple[float, ...]:
        is_named = name in course.named_in(_stem(work, lesson))
        signs = signs_of_a_program(work) if is_whole_program else 0
        return written[work], signs, work.upload, is_named, work.file.changed

    best = max(map(standing, own))
    rivals = _in_last_attempts([work for work in own if standing(work) == best])
    latest = {
        folded(version_of(_stem(work, lesson), lesson.name)[0]): work
        for work in sorted(rivals, key=lateness)
    }
    return max(latest.values(), key=merit)


def signs_of_a_program(work: Work) -> int:
    """Any file may be a whole program, but a helper seldom names a lesson, or asks and acts."""
    text = work.file.program.text if work.file.program else ""
    return len(SIGNS) if work.clues.named else sum(bool(re.search(it, text)) for it in SIGNS)


def _in_last_attempts(works: list[Work]) -> list[Work]:
    last = {it.assignment: it.attempt for it in sorted(works, key=lambda it: it.attempt)}
    return [it for it in works if it.attempt == last[it.assignment]]


def _stem(work: Work, lesson: Lesson) -> str:
    """Files from the classroom are all versions of one another, and their dates order them."""
    return lesson.name if work.file.hand_in else stem_of(work.name)


def exercises_written(work: Work, lesson: Lesson) -> int:
    """Count the exercises begun. What is no program comes lower, and a site's receipt lowest."""
    program = work.file.program_for(lesson)
    if not program:
        return -2 if work.file.receipt else -1
    if not lesson.is_first_steps and _code(program.text) == _code(starter(lesson)):
        return 0
    return len(exercises_begun(lesson, program))


def _code(text: str) -> list[str]:
    """Comments are left out, since a starter's may be in any language."""
    return re.sub(r"(?m)^ *#.*", "", text).split()
