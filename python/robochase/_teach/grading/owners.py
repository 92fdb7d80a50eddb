"""Telling whose each file is. In doubt, a row too many is better than a student lost."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from robochase._teach.catalogue import BUNDLED
from robochase._teach.grading.download import File
from robochase._teach.grading.file_names import (
    NAMELESS,
    OUTPUTS,
    SCRATCH,
    is_nameless,
    is_scratch,
    readable,
    stem_of,
    version_of,
)
from robochase._teach.lesson import Lesson

MOODLE = re.compile(
    r"(?P<name>.*?)(_(?P<id>\d+))?_assignsubmission_(file|onlinetext)_?(?P<rest>.*)"
)
CANVAS = re.compile(
    r"(?P<name>[^ ]*?)_(?i:late_)?(?!20\d\d_[01]\d_[0-3]\d(?!\d))"  # A date is no pair of numbers.
    r"(?P<id>\d+)_((?P<upload>\d+)_(?P<rest>.+)|(text|link)\.html)"
)


class Owner(NamedTuple):
    name: str
    identifier: str = ""
    """Moodle's or Canvas's."""
    in_classroom: str = ""
    """What tells two pupils of one name apart there."""


class Work(NamedTuple):
    owner: Owner | None
    file: File
    name: str
    """The file's, as the student gave it."""
    upload: int = 0
    """Canvas numbers files as they come."""


def with_owners(files: list[File], zips: set[str], lesson: Lesson) -> Iterator[Work]:
    """A course site puts the student in the name. Otherwise a folder or a file stands for one."""
    plain, on_canvas = [], _on_canvas(files, zips)
    for file in sorted(files, key=lambda file: file.path):
        parts, name = file.path.parts, file.path.name
        usual = f"{lesson.name}.py" if file.hand_in else ""  # Its date tells which is the latest.
        matches = [*map(MOODLE.fullmatch, parts), *map(on_canvas.get, parts)]
        if found := next(filter(None, matches), None):
            owner = Owner(readable(found["name"]), found["id"] or "")
            name = (found["rest"] or name) if found.string == name else name
            yield Work(owner, file, usual or name, int(found.groupdict().get("upload") or 0))
        elif file.hand_in and file.hand_in.pupil:
            yield Work(
                Owner(readable(file.hand_in.pupil[:100]), "", file.hand_in.identifier), file, usual
            )
        elif file.program or file.path.suffix.lower() not in OUTPUTS:
            plain.append(file)
    for name, file in _by_folders(plain, lesson):
        yield Work(Owner(readable(name)) if name else None, file, file.path.name)


def _on_canvas(files: list[File], zips: set[str]) -> dict[str, re.Match[str]]:
    """Other names have numbers too, but Canvas gives each upload its own, and makes no folders."""
    parts = {part for file in files for part in file.path.parts}
    matches = list(filter(None, map(CANVAS.fullmatch, parts)))
    uploads = Counter(
        it[:2] for it in {(it["id"], it["upload"], Path(it.string).stem) for it in matches}
    )
    uploaded = zips | {file.path.name for file in files}
    has_several = len({it["id"] for it in matches}) > 1
    return {
        it.string: it
        for it in matches
        if (not it["upload"] or uploads[it["id"], it["upload"]] == 1)
        and (has_several or it.string in uploaded)
    }


def _by_folders(files: list[File], lesson: Lesson) -> Iterator[tuple[str, File]]:
    # Unzipping often leaves some folders round the whole class.
    folders = [it.path.parent for it in files if len(it.path.parts) > 1 or _author(it, lesson)]
    wrapping = len(Path(os.path.commonpath(folders)).parts) if folders else 0
    yield from (("", file) for file in files if len(file.path.parts) <= wrapping)
    people = list(_people([it for it in files if len(it.path.parts) > wrapping], wrapping, lesson))
    is_alone = len({name for name, _ in people if name}) == 1 and wrapping > 0
    for name, file in people:
        is_named_by_folder = is_alone and is_nameless(name, lesson.name)
        yield file.path.parts[wrapping - 1] if is_named_by_folder else name, file


def _people(files: list[File], depth: int, lesson: Lesson) -> Iterator[tuple[str, File]]:
    """Names for the files in one folder, which is `depth` deep, and in the folders under it."""
    here, folders = list[File](), defaultdict[str, list[File]](list)
    for file in files:
        is_here = len(file.path.parts) == depth + 1
        (here if is_here else folders[file.path.parts[depth]]).append(file)
    stems = {stem_of(file.path.name).casefold() for file in here if file.program}
    for file in here:
        only = stem_of(file.path.name) if file.program and len(files) == 1 else ""
        yield _author(file, lesson, stems) or only, file
    for folder, inside in folders.items():
        people = list(_people(inside, depth + 1, lesson))
        is_group = _is_group(people, depth + 1, lesson)
        for name, file in people:
            yield (name and f"{folder}/{name}") if is_group else folder, file


def _is_group(people: list[tuple[str, File]], depth: int, lesson: Lesson) -> bool:
    """Whether a folder has the work of several. An answer with no name makes it one student's."""
    names = {
        (name, len(file.path.parts) > depth + 1)
        for name, file in people
        if name and not is_scratch(name, lesson.name) and _is_attempt(file, lesson)
    }
    named = {it for it in names if not is_nameless(it[0], lesson.name)}
    has_folders = sum(is_folder for _, is_folder in named) > 1
    return has_folders or (len(named) > 1 and named == names)


def _is_attempt(file: File, lesson: Lesson) -> bool:
    if not file.program:
        return False
    first = version_of(stem_of(file.path.name), lesson.name)[0]
    has_function = any(it.name in file.program.defines for it in lesson.exercises)
    return has_function or first.casefold() == lesson.name.casefold()


def _author(file: File, lesson: Lesson, beside: set[str] | None = None) -> str:
    """Even an empty file has one, unless its name says that it is something else."""
    stem, beside = stem_of(file.path.name), beside or set()
    first = version_of(stem, lesson.name)[0]
    is_attempt = _is_attempt(file, lesson)
    if not file.program:
        return ""
    if is_scratch(stem, lesson.name):
        rest = SCRATCH.sub("", first)
        if not is_attempt or is_nameless(rest, lesson.name):
            return ""
        return rest if rest.casefold() in beside else stem
    if not is_attempt and (first.casefold() in BUNDLED or NAMELESS.fullmatch(first)):
        return ""
    # student1 and student2 are two, even beside student.
    is_later = first.casefold() in beside and not stem.removeprefix(first).isdigit()
    return first if is_later or is_nameless(first, lesson.name) else stem
