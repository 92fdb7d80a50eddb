"""Finding the submissions in a download from a course site."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from robochase._teach.isolation.text import showable
from robochase._teach.lessons import NAMES

# Notepad and some browsers add the .txt.
PROGRAM = re.compile(r"(?<=.)\.(py|ipynb)(\.txt)?$", re.IGNORECASE)
# Moodle puts this after a student's name and number.
MOODLE_TAIL = re.compile(r"(?<=\d)_assignsubmission_.*")
JUNK = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Roster:
    files: dict[str, Path]
    """By student, in the order of the alphabet."""
    ignored: list[str]
    """Files of other kinds, which may be somebody's work."""
    folder: Path

    def file_name(self, student: str) -> str:
        return _readable(self.files[student].relative_to(self.folder))


def find_submissions(place: Path, lesson: str) -> Roster:
    """`place` is a folder, searched to any depth, or a single file."""
    folder = place if place.is_dir() else place.parent
    found = _walk(place) if place.is_dir() else [place]
    paths = sorted(path.relative_to(folder) for path in found)
    programs = [path for path in paths if _suffix(path)]
    if not programs:
        zipped = any(path.suffix.lower() == ".zip" for path in paths)
        advice = " Unzip the download first." if zipped else ""
        raise ValueError(f"Found no .py or .ipynb file in {showable(str(place))}.{advice}")
    programs = _without_other_lessons(programs, lesson)
    ignored = [path for path in paths if not _suffix(path)]
    names = _student_names(programs, _shared_folders([*programs, *ignored]))
    files = dict(zip(names, programs, strict=True))
    return Roster(
        {name: folder / files[name] for name in sorted(files, key=str.casefold)},
        [_readable(path) for path in ignored],
        folder,
    )


def _walk(top: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error  # Skipping a folder in silence would lose a student.

    for parent, folders, names in os.walk(top, onerror=refuse):
        folders[:] = [name for name in folders if not _is_junk(Path(parent, name))]
        yield from (path for name in names if not _is_junk(path := Path(parent, name)))


def _is_junk(path: Path) -> bool:
    is_environment = (path / "pyvenv.cfg").exists()
    return path.name.startswith(".") or path.name in JUNK or is_environment


def _suffix(path: Path) -> str:
    """The ending that marks a program, as it is spelt, or nothing."""
    found = PROGRAM.search(path.name)
    return found[0] if found else ""


def _stem(path: Path) -> str:
    return path.name.removesuffix(_suffix(path))


def _without_other_lessons(programs: list[Path], lesson: str) -> list[Path]:
    """Students hand in their whole folder, so field.py beside chase.py is no attempt at chase."""
    homes = {path.parent for path in programs if _stem(path).lower() == lesson}
    others = set(NAMES) - {lesson}
    return [p for p in programs if not (p.parent in homes and _stem(p).lower() in others)]


def _student_names(programs: list[Path], shared_folders: int) -> list[str]:
    """Each path, cut off after the first folder that holds no other submission."""
    holds = Counter(folder for path in programs for folder in path.parents)
    names = []
    for path in programs:
        folders = list(reversed(path.parents))[shared_folders + 1 :]
        own = next((each for each in folders if holds[each] == 1), path.parent / _stem(path))
        parts = (MOODLE_TAIL.sub("", part) for part in own.parts[shared_folders:])
        names.append(_readable(Path(*parts)))
    uses = Counter(names)
    unique: dict[str, None] = {}
    for name, path in zip(names, programs, strict=True):
        name += _suffix(path) if uses[name] > 1 else ""
        while name in unique:
            name += " (again)"
        unique[name] = None
    return list(unique)


def _shared_folders(paths: list[Path]) -> int:
    """How many folders wrap the whole class, as unzipping often leaves."""
    return len(Path(os.path.commonpath(paths)).parts) if len(paths) > 1 else 0


def _readable(path: Path) -> str:
    # A Mac stores an accent apart from its letter.
    text = unicodedata.normalize("NFC", path.as_posix())
    return showable(text).replace("\n", r"\n").replace("\t", r"\t")
