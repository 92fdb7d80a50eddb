"""A class's work on several lessons, from one reading of the download."""

from collections.abc import Sequence
from pathlib import Path

from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_present
from robochase._teach.submissions.download import Download, File
from robochase._teach.submissions.file_names import stem_of
from robochase._teach.submissions.roster import Roster, nothing_to_grade, roster_of


def find_class(
    path: Path, lessons: Sequence[Lesson], *, is_one_student: bool = False
) -> dict[str, Roster]:
    """Return a roster for each lesson, by its name. A pupil has the same key in all of them."""
    download = Download(path)
    answered = [(file, _lessons_of(file, lessons)) for file in download.files]
    rosters = {}
    for lesson in lessons:
        files = [file for file, names in answered if lesson.name in names or not names]
        rosters[lesson.name] = roster_of(download, files, lesson, is_one_student=is_one_student)
    entries = (entry for roster in rosters.values() for entry in roster.entries.values())
    if not (is_one_student or any(entry.has_program for entry in entries)):
        raise nothing_to_grade(path)
    return rosters


def _lessons_of(file: File, lessons: Sequence[Lesson]) -> set[str]:
    names = {stem_of(part).casefold() for part in file.path.parts}
    return {
        lesson.name
        for lesson in lessons
        if lesson.name.casefold() in names
        or ((program := file.for_lesson(lesson).program) and exercises_present(lesson, program))
    }
