"""Telling whose each file is, and which of a student's files counts."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from robochase._teach.authoring.reading import is_lesson
from robochase._teach.catalogue import NAMES
from robochase._teach.failure import showable
from robochase._teach.grading.download import PROGRAM, Download, File
from robochase._teach.lesson import Lesson
from robochase._teach.program import Program

MOODLE = re.compile(
    r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_(file|onlinetext)_?(?P<rest>.*)"
)
CANVAS = re.compile(
    r"(?P<name>[^ ]*?)_(?i:late_)?(?P<id>\d+)_((?P<upload>\d+)_(?P<rest>.+)|(text|link)\.html)"
)
# What a browser, Canvas or a student adds to the name of a later attempt.
VERSION = re.compile(r"(.+?)(?: ?\((\d+)\)|[-_ ]?v?(\d{1,2})|[-_ ]+(?:copy|final|new))", re.I)
SCRATCH = re.compile(
    r"(.*[-_ ])?(tests?|scratch|te?mp|old|backup|conftest|setup)([-_ \d].*)?", re.I
)
NAMELESS = re.compile(r"(main|untitled|solution|answers?|homework)\d*", re.IGNORECASE)
# Such files may be the output of an earlier run, so they never stand for a student.
OUTPUTS = (".csv", ".html", ".json", ".lesson")
NO_PROGRAM = "No .py or .ipynb file was handed in."


class Owner(NamedTuple):
    name: str
    identifier: str = ""
    """Moodle's or Canvas's."""


@dataclass(frozen=True)
class Entry:
    owner: Owner
    file: str
    program: Program
    """It has a `fault` if the student handed in none."""
    has_program: bool = True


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
    files = [it for it in download.files if not (it.program and is_lesson(it.program))]
    owned, ignored = defaultdict[Owner, list[File]](list), list[str]()
    for owner, file in _owners(files, lesson):
        if owner or is_one_student:
            owned[Owner("submission") if is_one_student or not owner else owner].append(file)
        else:
            ignored.append(f"{_readable(file.path)}: it is no student's answer")
    entries = {}
    for owner, own in owned.items():
        chosen = max(own, key=lambda file: _preference(file, lesson))
        student = "_".join(filter(None, owner))
        while student in entries:
            student += " (again)"
        entries[student] = _entry(owner, chosen)
        others = (it for it in own if it is not chosen and it.path.suffix not in OUTPUTS)
        ignored += [f"{_readable(it.path)}: {_readable(chosen.path.name)} counts" for it in others]
    if not (is_one_student or any(entry.has_program for entry in entries.values())):
        raise ValueError(f"Found no .py or .ipynb file to grade in {showable(str(place))}.")
    nothing = {"submission": Entry(Owner("submission"), "", Program("", fault=NO_PROGRAM), False)}
    in_order = {name: entries[name] for name in sorted(entries, key=str.casefold)}
    return Roster(in_order or nothing, sorted(ignored), download.inputs)


def _entry(owner: Owner, file: File) -> Entry:
    missing = Program(file.path.name, fault=f"{NO_PROGRAM} There is only {file.path.name}.")
    return Entry(owner, _readable(file.path), file.program or missing, bool(file.program))


def _owners(files: list[File], lesson: Lesson) -> Iterator[tuple[Owner | None, File]]:
    """A course site puts the student in the name. Otherwise a folder or a file stands for one."""
    plain = []
    for file in sorted(files, key=lambda file: file.path):
        if found := _on_site(file):
            yield Owner(_readable(found["name"]), found["id"] or ""), file
        elif file.path.suffix.lower() not in OUTPUTS:
            plain.append(file)
    # Unzipping often leaves some folders round the whole class.
    folders = [it.path.parent for it in plain if len(it.path.parts) > 1 or _is_answer(it, lesson)]
    wrapping = len(Path(os.path.commonpath(folders)).parts) if folders else 0
    yield from ((None, file) for file in plain if len(file.path.parts) <= wrapping)
    inside = [file for file in plain if len(file.path.parts) > wrapping]
    people = list(_people(inside, wrapping, lesson))
    is_alone = len({name for name, _ in people if name}) == 1 and wrapping > 0
    for name, file in people:
        is_named_by_folder = is_alone and _is_nameless(name, lesson)
        name = file.path.parts[wrapping - 1] if is_named_by_folder else name
        yield Owner(_readable(name)) if name else None, file


def _people(files: list[File], depth: int, lesson: Lesson) -> Iterator[tuple[str, File]]:
    """Names for the files in one folder, which is `depth` deep, and in the folders under it."""
    here, folders = list[File](), defaultdict[str, list[File]](list)
    for file in files:
        (here if len(file.path.parts) == depth + 1 else folders[file.path.parts[depth]]).append(
            file
        )
    stems = {_stem(file.path.name).casefold() for file in here if file.program}
    for file in here:
        stem = _stem(file.path.name)
        first = (
            stem
            if _is_nameless(stem, lesson) and not NAMELESS.fullmatch(stem)
            else _version(stem)[0]
        )
        is_later = first.casefold() in stems or _is_nameless(first, lesson)
        is_own = _is_answer(file, lesson) or (file.program and len(files) == 1)
        yield (first if is_later else stem) if is_own else "", file
    for folder, inside in folders.items():
        people = list(_people(inside, depth + 1, lesson))
        names = {name for name, file in people if name and _is_attempt(file, lesson)}
        has_own = any(_is_nameless(name, lesson) for name in names)
        is_group = len(names) > 1 and not has_own
        for name, file in people:
            yield (name and f"{folder}/{name}") if is_group else folder, file


def _is_nameless(stem: str, lesson: Lesson) -> bool:
    return stem.casefold() == lesson.name.casefold() or bool(NAMELESS.fullmatch(stem))


def _is_attempt(file: File, lesson: Lesson) -> bool:
    defined = file.program.defines if file.program else set()
    return any(exercise.name in defined for exercise in lesson.exercises)


def _is_answer(file: File, lesson: Lesson) -> bool:
    """Even an empty file is, unless its name says that it is something else."""
    whole = _stem(file.path.name).casefold()
    stem = _version(whole)[0]
    if not file.program or lesson.name.casefold() in (stem, whole):
        return bool(file.program)
    is_other = stem in NAMES or NAMELESS.fullmatch(stem)
    return not SCRATCH.fullmatch(stem) and (_is_attempt(file, lesson) or not is_other)


def _preference(file: File, lesson: Lesson) -> tuple[object, ...]:
    """Real work before a starter or a scratch file, and then the latest."""
    site = _on_site(file)
    name = site["rest"] if site and site.string == file.path.name else ""
    stem, version = _version(_stem(name or file.path.name))
    has_work = file.program and any(file.program.has_code_for(it.name) for it in lesson.exercises)
    upload = int(site.groupdict().get("upload") or 0) if site else 0
    is_scratch = bool(SCRATCH.fullmatch(stem)) and stem != lesson.name
    return bool(file.program), bool(has_work), not is_scratch, upload, version, file.changed


def _on_site(file: File) -> re.Match[str] | None:
    parts = file.path.parts
    return next(filter(None, [*map(MOODLE.fullmatch, parts), *map(CANVAS.fullmatch, parts)]), None)


def _stem(name: str) -> str:
    return PROGRAM.sub("", name)


def _version(stem: str) -> tuple[str, int]:
    """The name of the first attempt, and how much later this one is."""
    found = VERSION.fullmatch(stem)
    return (found[1], int(found[2] or found[3] or 1)) if found else (stem, 0)


def _readable(name: PurePosixPath | str) -> str:
    # A Mac stores an accent apart from its letter.
    text = unicodedata.normalize("NFC", str(name))
    return showable(text).replace("\n", r"\n").replace("\t", r"\t")
