"""Telling whose each file is. In doubt, a row too many is better than a student lost."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from robochase._teach.lessons.bundled import BUNDLED
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.lessons.student_file import exercises_begun, exercises_present
from robochase._teach.submissions.download import File
from robochase._teach.submissions.file_names import (
    NAMELESS,
    OUTPUTS,
    SCRATCH,
    is_nameless,
    is_scratch,
    readable,
    stem_of,
    version_of,
)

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


class Guess(NamedTuple):
    """Whose a file is, by its name and its folders alone."""

    author: str
    """Files that may be versions of one another share this. It tells a group from a student."""
    row: str
    """The student's name in the results. It is empty if the file is nobody's answer."""
    file: File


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
    folders = [it.path.parent for it in files if len(it.path.parts) > 1 or _has_row(it, lesson)]
    wrapping = len(Path(os.path.commonpath(folders)).parts) if folders else 0
    yield from (("", file) for file in files if len(file.path.parts) <= wrapping)
    guesses = list(
        _guesses([it for it in files if len(it.path.parts) > wrapping], wrapping, lesson)
    )
    is_alone = len({guess.row for guess in guesses if guess.row}) == 1 and wrapping > 0
    for _, row, file in guesses:
        is_named_by_folder = is_alone and is_nameless(row, lesson.name)
        yield file.path.parts[wrapping - 1] if is_named_by_folder else row, file


def _guesses(files: list[File], depth: int, lesson: Lesson) -> Iterator[Guess]:
    """Guess for the files in one folder, which is `depth` deep, and in the folders under it."""
    here, folders = list[File](), defaultdict[str, list[File]](list)
    for file in files:
        if len(file.path.parts) == depth + 1:
            here.append(file)
        else:
            folders[file.path.parts[depth]].append(file)
    stems = Counter(stem_of(file.path.name).casefold() for file in here if file.program)
    for file in here:
        # chase.py and chase (1).py may be two students', so each loose file has a row of its own.
        stem = stem_of(file.path.name)
        row = stem if stems[stem.casefold()] == 1 else file.path.name
        is_only_file = bool(file.program) and len(files) == 1
        author = _author(file, lesson, set(stems)) or (stem if is_only_file else "")
        yield Guess(author, row if is_only_file or _has_row(file, lesson) else "", file)
    for folder, inside in folders.items():
        guesses = list(_guesses(inside, depth + 1, lesson))
        is_group = _is_group(guesses, depth + 1, lesson)
        for author, row, file in guesses:
            if is_group:
                yield Guess(author and f"{folder}/{author}", row and f"{folder}/{row}", file)
            else:
                yield Guess(folder, folder, file)


def _is_group(guesses: list[Guess], depth: int, lesson: Lesson) -> bool:
    """Return whether a folder has several students' work. A nameless answer makes it one's."""
    authors = {
        (author, len(file.path.parts) > depth + 1)
        for author, _, file in guesses
        if author and not is_scratch(author, lesson.name) and _is_attempt(file, lesson)
    }
    named = {it for it in authors if not is_nameless(it[0], lesson.name)}
    has_folders = sum(is_folder for _, is_folder in named) > 1
    return has_folders or (len(named) > 1 and named == authors)


def _has_row(file: File, lesson: Lesson) -> bool:
    """Work on the lesson is always graded, even if its file is called test.py."""
    return bool(file.program and (_author(file, lesson) or exercises_begun(lesson, file.program)))


def _is_attempt(file: File, lesson: Lesson) -> bool:
    if not file.program:
        return False
    first = version_of(stem_of(file.path.name), lesson.name)[0]
    return (
        bool(exercises_present(lesson, file.program)) or first.casefold() == lesson.name.casefold()
    )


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
