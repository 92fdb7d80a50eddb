"""From one reading of a download to a roster for each lesson. This is the place to start."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from robochase._teach.authoring.reading import is_lesson
from robochase._teach.common.failure import showable
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.submissions.clues import Course, only
from robochase._teach.submissions.counted import counted
from robochase._teach.submissions.download import Download
from robochase._teach.submissions.file_names import OUTPUTS, is_scratch, readable, stem_of
from robochase._teach.submissions.owners import by_student, find_owners
from robochase._teach.submissions.roster import Entry, Roster
from robochase._teach.submissions.sites import read_names
from robochase._teach.submissions.work import Owner, Work

NO_PROGRAM = "No .py or .ipynb file was handed in."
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
        else:
            work.clues = course.clues_of(work)
            works.append(work)
    course.name_assignments(works)
    works = find_owners(works, course, download.name)
    for work in works:
        if is_one_student:
            work.owner = ONE_STUDENT
        elif not work.owner:
            is_zip = work.file.path.suffix.lower() == ".zip"
            ignore(work, "it cannot be unzipped" if is_zip else "it is no student's answer")

    collected = {it.clues.folder for it in works if it.owner and it.owner.site}
    for student, own in by_student(works, is_term=len(lessons) > 1).items():
        candidates = _by_lesson(own, course, collected)
        chosen = {
            name: counted(
                files, course.lessons[name], is_whole_program=name in course.whole_programs
            )
            for name, files in candidates.items()
        }
        for name, work in chosen.items():
            rosters[name].entries[student] = _entry(work, name, course)
        # A zip and its unzipped folder give the same paths.
        paths = {it.file.path for it in chosen.values()}
        for work in own:
            if work.file.path not in paths and not _is_by_product(work, chosen, course):
                winners = [chosen[name] for name in chosen if work in candidates[name]]
                ignore(work, _why_ignored(work, winners))

    entries = [entry for roster in rosters.values() for entry in roster.entries.values()]
    if not (is_one_student or any(entry.has_program for entry in entries)):
        raise ValueError(
            f"Found no .py, .ipynb or .robochase file to grade in {showable(str(path))}."
        )
    nothing = Entry(ONE_STUDENT, "", Program("", fault=NO_PROGRAM), has_program=False)
    for roster in rosters.values():
        roster.ignored.sort()
        if is_one_student and not entries:
            roster.entries[ONE_STUDENT.name] = nothing
    return rosters


def _by_lesson(own: list[Work], course: Course, collected: set[str]) -> dict[str, list[Work]]:
    """Return a student's files for each lesson that they have any for.

    `collected` names the lessons that have an assignment of their own in the download.
    """
    if len(course.lessons) == 1:
        return dict.fromkeys(course.lessons, own)
    candidates = {
        name: [it for it in own if name in it.clues.own or name == it.clues.folder]
        for name in course.lessons
    }
    unknown = [it for it in own if not it.clues.intended]
    if not any(candidates.values()):
        # Whatever it is, the student must not vanish from the results.
        return dict.fromkeys(course.lessons, unknown) if unknown else {}
    lacking = {
        name
        for name in course.whole_programs - collected
        if not any(it.file.is_code for it in candidates[name])
    }
    if name := only(lacking):
        candidates[name] += [
            it for it in unknown if it.file.program and not is_scratch(stem_of(it.name), name)
        ]
    return {name: files for name, files in candidates.items() if files}


def _entry(work: Work, lesson: str, course: Course) -> Entry:
    assert work.owner
    name, clues = work.file.path.name, work.clues
    program = work.file.program_for(course.lessons[lesson])
    # Content alone proves no wrong upload, since this week's work may reuse last week's.
    others = " and ".join(sorted(clues.named & clues.written))
    if len(course.lessons) > 1 and others and lesson not in clues.own:
        fault = f"{name} was handed in for {lesson}, but is work on {others}."
    elif not program:
        fault = f"{NO_PROGRAM} There is only {name}."
    else:
        return Entry(work.owner, readable(work.file.path), program, is_late=work.is_late)
    missing = Program(name, fault=fault)
    return Entry(work.owner, readable(work.file.path), missing, False, work.is_late)


def _is_by_product(work: Work, chosen: dict[str, Work], course: Course) -> bool:
    """Return whether a file is a site's receipt, some output, or data that a lesson uses."""
    if work.file.is_code:
        return False
    if work.file.receipt or work.file.path.suffix.lower() in OUTPUTS:
        return True
    # Canvas and browsers number a file that comes a second time.
    path = PurePosixPath(work.name)
    name = re.sub(r"(-\d+| ?\(\d+\))$", "", path.stem) + path.suffix
    texts = [it.task for it in course.lessons.values()]
    texts += [it.file.program.text for it in chosen.values() if it.file.program]
    return bool(path.suffix) and any(re.search(rf"\b{re.escape(name)}\b", it) for it in texts)


def _why_ignored(work: Work, winners: list[Work]) -> str:
    if winners:
        winner = winners[0].file.path
        # Versions in folders of their own all have one name.
        return f"{readable(winner if winner.name == work.file.path.name else winner.name)} counts"
    if work.clues.intended:
        return f"it is for {readable(' and '.join(sorted(work.clues.intended)))}"
    if work.file.program and work.file.program.fault:
        return readable(work.file.program.fault)
    return "nothing says which lesson it is for"
