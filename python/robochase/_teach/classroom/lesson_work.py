"""A lesson's work as the page keeps it, and as the desktop's one file.

On the page, each exercise with boards is a task of its own, and the others share one text.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import replace

from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.sections import code_in, is_begun, sections_of, spans_of
from robochase._teach.lessons.steps_file import file_of, section_text

CHECKING = re.compile(
    r"^from robochase\.lessons import check_steps\n+check_steps\(__file__.*\n*", re.MULTILINE
)


def task_id(lesson: Lesson, exercise: Exercise) -> str:
    return f"{lesson.reference}/{exercise.name}" if exercise.step else lesson.reference


def without_boards(lesson: Lesson) -> Lesson:
    """Return the part of a lesson that shares one text."""
    if not lesson.has_boards:
        return lesson
    others = [exercise for exercise in lesson.exercises if not exercise.step]
    task = _text_without_boards(lesson, Program("", lesson.task))
    return replace(lesson, exercises=others, task=task, is_part=True)


def _text_without_boards(lesson: Lesson, program: Program) -> str:
    boards = {exercise.name for exercise in lesson.exercises if exercise.step}
    lines, left_out = program.text.split("\n"), set[int]()
    for name, heading_line, section in spans_of(lesson, program):
        if name in boards:
            last = section.last_line if section.text else section.first_line - 1
            while last < len(lines) and not lines[last].strip():
                last += 1
            left_out.update(range(heading_line, last + 1))
    kept = "\n".join(line for number, line in enumerate(lines, 1) if number not in left_out)
    return CHECKING.sub("", kept).rstrip() + "\n"


def desktop_file(lesson: Lesson, work: Mapping[str, str]) -> str:
    """Write a lesson with boards as one file. A task that is not in the `work` gets its starter."""
    boards = [exercise for exercise in lesson.exercises if exercise.step]
    programs = {it.name: work[task_id(lesson, it)] for it in boards if task_id(lesson, it) in work}
    if lesson.is_first_steps:
        return file_of(lesson, programs)
    shared = work.get(lesson.reference, without_boards(lesson).task).rstrip() + "\n"
    text = "\n\n".join([shared, *(section_text(it, programs.get(it.name)) for it in boards)])
    # Python does not know a board's commands, so the check comes first and ends the run.
    arguments = f"__file__, {json.dumps(lesson.reference, ensure_ascii=False)}"
    checking = f"from robochase.lessons import check_steps\n\ncheck_steps({arguments})\n\n"
    lines = text.split("\n")
    lines.insert(spans_of(lesson, Program("", text))[0].heading_line - 1, checking)
    return "\n".join(lines)


def work_in(lesson: Lesson, program: Program) -> dict[str, str]:
    """Return the text of each task. Of a lesson with boards, only those that are begun count."""
    if not lesson.has_boards:
        return {lesson.reference: program.text}
    shared, rest = without_boards(lesson), _text_without_boards(lesson, program)
    is_rest_changed = code_in(rest) != code_in(shared.task)
    # A lesson's only program is the whole file, unless nothing has been added outside its section.
    in_parts = replace(lesson, is_part=not (lesson.is_one_program and is_rest_changed))
    sections = sections_of(in_parts, program)
    work = {lesson.reference: rest} if shared.exercises and is_rest_changed else {}
    for exercise in lesson.exercises:
        if exercise.step and is_begun(exercise, sections.get(exercise.name), lesson.task):
            work[task_id(lesson, exercise)] = sections[exercise.name].text
    return work
