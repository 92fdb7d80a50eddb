"""Finding the submissions in a download from a course site."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from robochase._teach.isolation.text import showable

SUFFIXES = (".py", ".ipynb")
JUNK = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Roster:
    files: dict[str, Path]
    """By student, in the order of the alphabet."""
    ignored: list[str]
    """Files of other kinds, which may be somebody's work."""


def find_submissions(place: Path) -> Roster:
    """`place` is a folder, searched to any depth, or a single file."""
    folder = place if place.is_dir() else place.parent
    found = _walk(place) if place.is_dir() else [place]
    paths = sorted(path.relative_to(folder) for path in found)
    programs = [path for path in paths if path.suffix.lower() in SUFFIXES]
    if not programs:
        zipped = any(path.suffix.lower() == ".zip" for path in paths)
        advice = " Unzip the download first." if zipped else ""
        raise ValueError(f"Found no .py or .ipynb file in {showable(str(place))}.{advice}")
    files = dict(zip(_student_names(programs), programs, strict=True))
    return Roster(
        {name: folder / files[name] for name in sorted(files, key=str.casefold)},
        [_readable(path) for path in paths if path.suffix.lower() not in SUFFIXES],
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


def _student_names(paths: list[Path]) -> list[str]:
    """Each file's stem, with as much more as it takes to tell the files apart."""
    bare = [path.with_suffix("") for path in paths]
    # When folders share a file's name, it is the folders that are named after the students.
    by_folder = len({_readable(Path(path.name)) for path in bare}) < len(set(bare))
    names = [_readable(path if by_folder else Path(path.name)) for path in bare]
    uses = Counter(names)
    unique: dict[str, None] = {}
    for name, path in zip(names, paths, strict=True):
        name += path.suffix if uses[name] > 1 else ""
        while name in unique:
            name += " (again)"
        unique[name] = None
    return list(unique)


def _readable(path: Path) -> str:
    # A Mac stores an accent apart from its letter.
    text = unicodedata.normalize("NFC", path.as_posix())
    return showable(text).replace("\n", r"\n").replace("\t", r"\t")
