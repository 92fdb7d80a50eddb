"""The students in a download, and which file of each counts."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from robochase._teach.authoring.reading import is_lesson
from robochase._teach.common.failure import showable
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_begun
from robochase._teach.submissions.download import Download, File
from robochase._teach.submissions.file_names import (
    OUTPUTS,
    is_scratch,
    readable,
    stem_of,
    version_of,
)
from robochase._teach.submissions.owners import Owner, Work, with_owners

NO_PROGRAM = "No .py or .ipynb file was handed in."


@dataclass(frozen=True)
class Entry:
    owner: Owner
    file: str
    program: Program
    """It has a `fault` if the student handed in none."""
    has_program: bool = True
    is_late: bool = False
    """True if the download says so."""


@dataclass(frozen=True)
class Roster:
    entries: dict[str, Entry]
    """By student, in the order of the alphabet."""
    ignored: list[str]
    """The files that do not count, each with the reason."""
    inputs: list[Path]

    @property
    def programs(self) -> dict[str, Program]:
        return {student: entry.program for student, entry in self.entries.items()}


def find_submissions(place: Path, lesson: Lesson, *, is_one_student: bool = False) -> Roster:
    download = Download(place)
    roster = roster_of(download, download.files, lesson, is_one_student=is_one_student)
    if not (is_one_student or any(entry.has_program for entry in roster.entries.values())):
        raise nothing_to_grade(place)
    return roster


def nothing_to_grade(place: Path) -> ValueError:
    return ValueError(
        f"Found no .py, .ipynb or .robochase file to grade in {showable(str(place))}."
    )


def roster_of(
    download: Download, given: list[File], lesson: Lesson, *, is_one_student: bool
) -> Roster:
    files, ignored = list[File](), list[str]()
    for file in (it.for_lesson(lesson) for it in given):
        if file.program and is_lesson(file.program):
            ignored.append(f"{readable(file.path)}: it is a teacher's lesson")
        else:
            files.append(file)
    owned = defaultdict[Owner, list[Work]](list)
    for work in with_owners(files, download.zips, lesson):
        if owner := Owner("submission") if is_one_student else work.owner:
            owned[owner].append(work)
        else:
            ignored.append(f"{readable(work.file.path)}: it is no student's answer")
    entries = {}
    for owner, own in owned.items():
        chosen = _counted(own, lesson)
        student = "_".join(filter(None, [owner.name, owner.identifier]))
        while student in entries:
            student += " (again)"
        entries[student] = _entry(owner, chosen)
        others = (it.file for it in own if it.file is not chosen)
        ignored += [
            f"{readable(it.path)}: {readable(chosen.path.name)} counts"
            for it in others
            if it.path.suffix not in OUTPUTS
        ]
    nothing = {"submission": Entry(Owner("submission"), "", Program("", fault=NO_PROGRAM), False)}
    in_order = {name: entries[name] for name in sorted(entries, key=str.casefold)}
    return Roster(in_order or (nothing if is_one_student else {}), sorted(ignored), download.inputs)


def _entry(owner: Owner, file: File) -> Entry:
    missing = Program(file.path.name, fault=f"{NO_PROGRAM} There is only {file.path.name}.")
    return Entry(
        owner,
        readable(file.path),
        file.program or missing,
        bool(file.program),
        "_LATE_" in str(file.path),
    )


def _counted(own: list[Work], lesson: Lesson) -> File:
    """Among versions of one name the latest counts, and among names the one with most work."""

    def written(work: Work) -> int:
        program = work.file.program
        return len(exercises_begun(lesson, program)) if program else -1

    def is_real(work: Work) -> tuple[int, bool]:
        return min(written(work), 1), not is_scratch(stem_of(work.name), lesson.name)

    def lateness(work: Work) -> tuple[object, ...]:
        version = version_of(stem_of(work.name), lesson.name)[1]
        return is_real(work), work.upload, version, work.file.changed

    def merit(first_name: str) -> tuple[object, ...]:
        work, is_expected = latest[first_name], first_name == lesson.name.casefold()
        return is_real(work), written(work), work.upload, is_expected, work.file.changed

    latest = {
        version_of(stem_of(work.name), lesson.name)[0].casefold(): work
        for work in sorted(own, key=lateness)
    }
    return latest[max(latest, key=merit)].file
