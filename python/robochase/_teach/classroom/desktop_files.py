"""A pupil's work going to the desktop's file for a lesson, and coming from one."""

import base64
from pathlib import Path

from robochase._language import tr
from robochase._teach import catalogue
from robochase._teach.classroom.scenes import Json
from robochase._teach.classroom.site_lessons import FOLDER, by_task_id
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.sections import code_in
from robochase._teach.lessons.student_file import exercises_present
from robochase._teach.tasks.desktop import desktop_file, work_in
from robochase._teach.tasks.task import tasks_of


def write(lesson: Lesson, work: dict[str, str]) -> Json:
    return {"failure": None, "text": desktop_file(lesson, work)}


def split(lesson: Lesson, text: str) -> Json:
    """Earlier pages stored one text for a whole lesson."""
    return {"failure": None, "work": by_task_id(lesson, work_in(lesson, Program("", text)))}


def read(lesson: Lesson, name: str, data: str) -> Json:
    """`lesson` is the one that is open. A task that the file has not begun replaces no work."""
    program = Program.from_bytes(name, base64.b64decode(data))
    if program.fault:
        raise Failed(Failure(program.fault))
    if not (found := _lesson_of(program, lesson)):
        raise Failed(Failure(tr("{name} has none of any lesson's functions or steps.", name=name)))
    tasks, work = tasks_of(found), work_in(found, program)
    begun = {it: text for it, text in work.items() if code_in(text) != code_in(tasks[it].starter)}
    return {"failure": None, "work": by_task_id(found, begun)}


def _lesson_of(program: Program, open_lesson: Lesson) -> Lesson | None:
    """Two lessons may have an exercise of one name, so a file that names its lesson is believed."""
    named = catalogue.PACKED_NAME.search(program.text)
    references = [named[1] if named else "", f"{Path(program.name).stem}.lesson"]
    own = {path.name: path for path in FOLDER.glob("*.lesson")}
    for lesson in (catalogue.own_lesson(own[it]) for it in references if it in own):
        if exercises_present(lesson, program):
            return lesson
    fitting = filter(None, [open_lesson, catalogue.lesson_answered_by(program, FOLDER)])
    candidates = [it for it in [*fitting, bundled("steps")] if exercises_present(it, program)]
    return max(candidates, key=lambda it: exercises_present(it, program), default=None)
