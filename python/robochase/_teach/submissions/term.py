"""From one reading of a download to a roster for each lesson. This is the place to start."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from robochase._teach.authoring.reading import is_lesson
from robochase._teach.common.failure import showable
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.submissions.clues import Course
from robochase._teach.submissions.counted import Candidates, counted
from robochase._teach.submissions.download import Download
from robochase._teach.submissions.file_names import OUTPUTS, readable, without_upload_number
from robochase._teach.submissions.owners import by_student, find_owners
from robochase._teach.submissions.placing import Placing
from robochase._teach.submissions.roster import Entry, Roster
from robochase._teach.submissions.sites import read_names
from robochase._teach.submissions.work import Owner, Work

NO_PROGRAM = "No .py or .ipynb file was handed in."
FILES_IN_A_REFUSAL = 5
ONE_STUDENT = Owner("submission")


def find_submissions(path: Path, lesson: Lesson, *, is_one_student: bool = False) -> Roster:
    return find_class(path, [lesson], is_one_student=is_one_student)[lesson.name]


def find_class(
    path: Path, lessons: Sequence[Lesson], *, is_one_student: bool = False
) -> dict[str, Roster]:
    """Return a roster for each lesson, by its name. A student has the same key in all of them.

    A file that counts for no lesson is listed once, in its lesson's roster or else in the first.
    """
    download, course = Download(path), Course(lessons)
    rosters = {name: Roster({}, [], download.inputs) for name in course.lessons}

    def ignore(work: Work, reason: str) -> None:
        lesson = next((it for it in rosters if it in work.clues.intended), lessons[0].name)
        rosters[lesson].ignored.append(f"{readable(work.file.path)}: {reason}")

    works = []
    for work in read_names(download):
        if work.file.program and is_lesson(work.file.program):
            ignore(work, "it is a teacher's lesson")
        elif course.is_given(work):
            # It stays as a file that is no program, so that a student with no other has a row.
            works.append(replace(work, file=work.file._replace(program=None), is_given=True))
        else:
            works.append(work)
    course.read_clues(works)
    if len(lessons) == 1:
        # The folders of a term's other weeks would be taken for students.
        others = {it for it in works if _is_for_another(it, lessons[0].name)}
        for work in others:
            if work.file.is_code:
                ignore(work, _why_unplaced(work))
        works = [it for it in works if it not in others]
    works = find_owners(works, course, download.name)
    for work in works:
        if is_one_student:
            work.owner = ONE_STUDENT
        elif not (work.owner or work.is_given):
            is_zip = work.file.path.suffix.lower() == ".zip"
            ignore(work, "it cannot be unzipped" if is_zip else "it is no student's answer")

    placing = Placing(works, course)
    for student, own in by_student(works, is_term=len(lessons) > 1).items():
        candidates = placing.by_lesson(own)
        chosen = {name: counted(files, course, name) for name, files in candidates.items()}
        # A zip and its unzipped folder give the same paths.
        paths = {it.file.path for name, it in chosen.items() if not candidates[name][it]}
        for name, work in chosen.items():
            entry = _entry(work, course.lessons[name], candidates[name][work])
            rosters[name].entries[student] = entry
        for work in own:
            if work.file.path not in paths and not _is_by_product(work, chosen, course):
                ignore(work, _why_not_counted(work, candidates, chosen))

    entries = [entry for roster in rosters.values() for entry in roster.entries.values()]
    if not (is_one_student or any(entry.has_program for entry in entries)):
        listed = [line for roster in rosters.values() for line in sorted(roster.ignored)]
        refusal = f"Found no .py, .ipynb or .robochase file to grade in {showable(str(path))}."
        raise ValueError("\n".join([refusal, *listed[:FILES_IN_A_REFUSAL]]))
    nothing = Entry(ONE_STUDENT, "", Program("", fault=NO_PROGRAM), has_program=False)
    for roster in rosters.values():
        roster.ignored.sort()
        if is_one_student and not entries:
            roster.entries[ONE_STUDENT.name] = nothing
    return rosters


def _is_for_another(work: Work, lesson: str) -> bool:
    """An upload to an assignment that may be this lesson's stays, so its student has a row."""
    clues = work.clues
    intended = {clues.folder} - {""} if work.site else clues.intended
    return bool(intended) and lesson not in intended | clues.own


def _entry(work: Work, lesson: Lesson, doubt: str) -> Entry:
    assert work.owner
    name, program = work.file.path.name, work.file.program_for(lesson)
    path = readable(work.file.path)
    if work.is_given:
        doubt = (
            f"{name} has the name of a file that the lesson gives. If it is the answer, rename it."
        )
    if program and not doubt:
        is_blank = bool(work.file.hand_in) and lesson.name not in work.clues.written
        return Entry(work.owner, path, program, is_late=work.is_late, is_blank=is_blank)
    missing = Program(name, fault=doubt or f"{NO_PROGRAM} There is only {name}.")
    return Entry(work.owner, path, missing, has_program=False, is_late=work.is_late)


def _is_by_product(work: Work, chosen: dict[str, Work], course: Course) -> bool:
    """Return whether a file is a site's receipt, some output, or a file that a lesson uses."""
    if work.file.is_code:
        return False
    if work.is_given or work.file.receipt or work.file.path.suffix.lower() in OUTPUTS:
        return True
    name = without_upload_number(work.name)
    texts = [it.task for it in course.lessons.values()]
    texts += [it.file.program.text for it in chosen.values() if it.file.program]
    return "." in name and any(re.search(rf"\b{re.escape(name)}\b", it) for it in texts)


def _why_not_counted(work: Work, candidates: dict[str, Candidates], chosen: dict[str, Work]) -> str:
    doubts = {name: files[work] for name, files in candidates.items() if work in files}
    if not doubts:
        return _why_unplaced(work)
    if doubt := max(doubts.values()):
        return readable(doubt)
    winner = chosen[next(iter(doubts))].file.path
    # Versions in folders of their own all have one name.
    return f"{readable(winner if winner.name == work.file.path.name else winner.name)} counts"


def _why_unplaced(work: Work) -> str:
    if work.clues.intended:
        return f"it is for {readable(' and '.join(sorted(work.clues.intended)))}"
    if work.file.program and work.file.program.fault:
        return readable(work.file.program.fault)
    advice = ", so put that in its name" if work.file.is_code else ""
    return f"nothing says which lesson it is for{advice}"
