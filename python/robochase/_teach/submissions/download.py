"""The files in a folder or a .zip, and in the zips inside those. Nothing is written anywhere."""

import io
import os
import re
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, NamedTuple

from robochase._teach.common.limits import FILE_MB
from robochase._teach.common.program import Program
from robochase._teach.lessons.lesson import Lesson
from robochase._teach.submissions.hand_in import HandIn

MAX_FILES = 100_000
MAX_UNPACKED_MB = 1000
MAX_ZIPS_DEEP = 3
# Notepad and some browsers add the .txt or the .json.
PROGRAM = re.compile(r"(?<=.)\.(py|ipynb|robochase)(\.txt|(?<=robochase)\.json)?$", re.IGNORECASE)
RECEIPT = re.compile(r"_\d{4}(-\d\d){5}\.txt$")
RECEIPT_BYTES = 1000
JUNK = {"__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini"}
UTF8_FLAG = 0x800


class File(NamedTuple):
    path: PurePosixPath
    """A zip counts as a folder of the same name."""
    changed: float
    program: Program | None
    hand_in: HandIn | None = None
    """A file from the classroom has this in place of a program."""
    receipt: str = ""
    """The start of the text file that Blackboard writes about each attempt."""

    @property
    def is_code(self) -> bool:
        return bool(self.program or self.hand_in)

    def program_for(self, lesson: Lesson) -> Program | None:
        return self.hand_in.program_for(lesson, self.path.name) if self.hand_in else self.program


class Member(NamedTuple):
    path: PurePosixPath
    changed: float
    size: int
    open: Callable[[], IO[bytes]]


class Download:
    def __init__(self, place: Path) -> None:
        """`place` is a folder, a .zip or a single file."""
        self._place, self._count, self._unpacked = place, 0, 0
        self.name = place.resolve().name if place.is_dir() else place.stem
        self.zips = set[str]()
        """The names of the folders that are really zips."""
        self.inputs = list(_walk(place)) if place.is_dir() else [place]
        """The real files that were read."""
        if place.suffix.lower() == ".zip" and place.is_file():
            try:
                with zipfile.ZipFile(place) as archive:
                    self.files = list(self._files(_members(archive, PurePosixPath()), 1))
            except zipfile.BadZipFile:
                raise ValueError(f"{place} is not a whole .zip file. Download it again.") from None
            return
        folder = place if place.is_dir() else place.parent
        self.files = list(self._files([_on_disk(path, folder) for path in self.inputs], 0))
        self.inputs = [it for it in self.inputs if PROGRAM.search(it.name) or it.suffix == ".zip"]

    def _files(self, members: list[Member], depth: int) -> Iterator[File]:
        self._count += len(members)
        if self._count > MAX_FILES:
            raise ValueError(f"{self._place} holds over {MAX_FILES:,} files.")
        environments = {it.path.parent for it in members if it.path.name == "pyvenv.cfg"}
        members = [it for it in members if not _is_junk(it.path, environments)]
        wanted = [it for it in members if PROGRAM.search(it.path.name) or _is_zip(it.path)]
        # A zip states each size, and Python unpacks no more than is stated.
        self._unpacked += sum(
            it.size if _is_zip(it.path) else min(it.size, FILE_MB * 10**6) for it in wanted
        )
        if self._unpacked > MAX_UNPACKED_MB * 10**6:
            raise ValueError(
                f"{self._place} unpacks to over {MAX_UNPACKED_MB:,} MB of code and zips."
            )
        for member in members:
            if _is_zip(member.path) and depth < MAX_ZIPS_DEEP and (archive := _opened(member)):
                self.zips.add(member.path.stem)
                yield from self._files(_members(archive, member.path.with_suffix("")), depth + 1)
            else:
                yield _file(member)


def _is_zip(path: PurePath) -> bool:
    return path.suffix.lower() == ".zip"


def _is_junk(path: PurePosixPath, environments: set[PurePosixPath]) -> bool:
    is_hidden = any(part.startswith(".") or part in JUNK for part in path.parts)
    return is_hidden or not environments.isdisjoint(path.parents[:-1])


def _walk(top: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise error  # Skipping a folder in silence would lose a student.

    for parent, folders, names in os.walk(top, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".") and name not in JUNK]
        for path in (Path(parent, name) for name in names):
            if path.is_file():
                yield path
            elif not os.path.lexists(path) and (PROGRAM.search(path.name) or _is_zip(path)):
                raise ValueError(
                    f"{path} is listed, but cannot be reached. Windows allows a path only 260 "
                    "characters: grade the .zip itself, or give its folder a shorter name."
                )


def _on_disk(path: Path, folder: Path) -> Member:
    inside, facts = PurePosixPath(path.relative_to(folder).as_posix()), path.stat()
    return Member(inside, facts.st_mtime, facts.st_size, lambda: path.open("rb"))


def _members(archive: zipfile.ZipFile, folder: PurePosixPath) -> list[Member]:
    def member(entry: zipfile.ZipInfo) -> Member:
        parts = [part for part in re.split(r"[/\\]", _name_of(entry)) if part.strip(".")]
        changed = time.mktime((*entry.date_time, 0, 0, -1))
        return Member(
            folder.joinpath(*parts), changed, entry.file_size, partial(archive.open, entry)
        )

    return [
        member(entry) for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))
    ]


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Python takes an unmarked name for cp437. Macs write UTF-8, and Windows its OEM code page."""
    if not entry.flag_bits & UTF8_FLAG:
        for encoding in ("utf-8", "oem"):  # Only Windows has the second.
            with suppress(UnicodeError, LookupError):
                return entry.filename.encode("cp437").decode(encoding)
    return entry.filename


def _opened(member: Member) -> zipfile.ZipFile | None:
    try:
        with member.open() as file:
            return zipfile.ZipFile(io.BytesIO(file.read()))
    except Exception:  # Damage, a password and an unknown method each raise their own kind.
        return None


def _receipt(member: Member) -> str:
    try:
        with member.open() as file:
            return file.read(RECEIPT_BYTES).decode("utf-8-sig", "replace")
    except Exception:  # Without it, the student goes by their username.
        return ""


def _file(member: Member) -> File:
    unread = File(member.path, member.changed, None)
    if not (kind := PROGRAM.search(name := member.path.name)):
        return unread._replace(receipt=_receipt(member)) if RECEIPT.search(name) else unread
    try:
        with member.open() as file:
            data = file.read(FILE_MB * 10**6 + 1)
        if kind[1].lower() != "robochase":
            return unread._replace(program=Program.from_bytes(name, data))
        hand_in = HandIn.read(data)
        return File(member.path, hand_in.saved, None, hand_in)
    except Exception as error:
        return unread._replace(program=Program(name, fault=f"{name} cannot be opened: {error}"))
