"""The folder in which a class's work is saved.

ID.robochase               A pupil's work, as a hand-in file. No name is ever part of a path.
.classroom/pupils/ID.json  That pupil's name, code and token. `grade` skips hidden folders.
.classroom/set-aside/      Files that were damaged, and those of pupils who were removed.
.classroom/lock            Held by the server that uses the folder.
"""

import json
import re
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from robochase._files import check_writable, with_retries, write_file
from robochase._teach.classroom.server.names import MAX_NAME_LENGTH, name_key, tidy_name
from robochase._teach.submissions.hand_in import HandIn

ACCOUNT_VERSION = 1
MAX_PUPILS = 400
# Digits are on every keyboard, and none looks like another.
CODE_DIGITS = 6
IDENTIFIER = re.compile(r"[0-9a-f]{16}")
EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


class NameTaken(Exception):
    pass


class RoomFull(Exception):
    pass


class UnknownPupil(Exception):
    pass


class Saved(NamedTuple):
    revision: int
    """When it was saved, in milliseconds, or 0 for no work.

    A count would start again if the file were lost, and a stale page could then match it.
    """
    file: dict[str, Any] | None


class StaleRevision(Exception):
    def __init__(self, current: Saved) -> None:
        self.current = current


@dataclass(eq=False)
class Pupil:
    identifier: str
    name: str
    code: str
    token: str
    revision: int = 0
    """That of the file, when it was last read or written."""
    lock: threading.Lock = field(default_factory=threading.Lock)


class WorkFolder:
    """Any thread may use it. A method that returns has its change on the disk."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path, self._warn = path.resolve(), warn
        self._own = self.path / ".classroom"
        self.set_aside = self._own / "set-aside"
        self._pupils: dict[str, Pupil] = {}
        self._by_name: dict[str, Pupil] = {}
        self._by_token: dict[str, Pupil] = {}
        # It guards the three tables. Whoever needs a pupil's lock too takes this one first.
        self._accounts_lock = threading.Lock()
        self._folder_lock = FileLock(self._own / "lock")

    def __enter__(self) -> "WorkFolder":
        # Pupils may have accounts of their own on this computer.
        for folder in (self.path, self._own, self._own / "pupils"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_writable(self.path / "work.robochase")
        try:
            self._folder_lock.acquire(timeout=0)
        except Timeout:
            raise ValueError(
                f"Another classroom is running already, and saves its work in {self.path}. "
                "Stop that one, or choose another folder with --work."
            ) from None
        try:
            self._load()
        except BaseException:
            self._folder_lock.release()
            raise
        return self

    def __exit__(self, *_error: object) -> None:
        self._folder_lock.release()

    def pupils(self) -> list[Pupil]:
        return sorted(self._pupils.copy().values(), key=lambda pupil: name_key(pupil.name))

    def with_identifier(self, identifier: str) -> Pupil | None:
        return self._pupils.get(identifier)

    def with_name(self, name: str) -> Pupil | None:
        return self._by_name.get(name_key(name))

    def with_token(self, token: str) -> Pupil | None:
        return self._by_token.get(token)

    def join(self, name: str) -> Pupil:
        with self._accounts_lock:
            if self.with_name(name):
                raise NameTaken
            if len(self._pupils) >= MAX_PUPILS:
                raise RoomFull
            return self._add(secrets.token_hex(8), name)

    def read(self, pupil: Pupil) -> Saved:
        with self._holding(pupil):
            return self._read(pupil)

    def save(self, pupil: Pupil, revision: int, file: dict[str, Any]) -> int:
        """Replaces the work if it is still at `revision`, and returns the new revision.

        It raises a `ValueError` for a file that `grade` could not read.
        """
        with self._holding(pupil):
            current = self._read(pupil)
            if current.revision != revision:
                raise StaleRevision(current)
            # The clock may have been put back.
            self._write(pupil, max(time.time_ns() // 10**6, revision + 1), file)
            return pupil.revision

    def give_new_code(self, pupil: Pupil) -> None:
        """The token changes too, which shuts out anyone who had learnt the old code."""
        with self._accounts_lock, self._holding(pupil):
            self._change_account(pupil, pupil.name, _new_code(), _new_token())

    def rename(self, pupil: Pupil, name: str) -> None:
        with self._accounts_lock, self._holding(pupil):
            if self.with_name(name) not in (None, pupil):
                raise NameTaken
            revision, file = self._read(pupil)
            self._change_account(pupil, name, pupil.code, pupil.token)
            if file:
                self._write(pupil, revision, file)

    def remove(self, pupil: Pupil) -> None:
        with self._accounts_lock, self._holding(pupil):
            for path in (self._work_path(pupil.identifier), self._account_path(pupil.identifier)):
                if path.exists():
                    self._move_aside(path, "removed")
            del self._pupils[pupil.identifier]
            self._index()

    @contextmanager
    def _holding(self, pupil: Pupil) -> Iterator[None]:
        with pupil.lock:
            if pupil.identifier not in self._pupils:
                raise UnknownPupil
            yield

    def _work_path(self, identifier: str) -> Path:
        return self.path / f"{identifier}.robochase"

    def _account_path(self, identifier: str) -> Path:
        return self._own / "pupils" / f"{identifier}.json"

    def _read(self, pupil: Pupil) -> Saved:
        saved = self._read_work(self._work_path(pupil.identifier))
        pupil.revision = saved.revision
        return saved

    def _read_work(self, path: Path) -> Saved:
        try:
            data = with_retries(path.read_bytes)
            return Saved(round(HandIn.read(data).saved * 1000), json.loads(data))
        except FileNotFoundError:
            return Saved(0, None)
        except ValueError:
            self._set_aside_unreadable(path)
            return Saved(0, None)

    def _write(self, pupil: Pupil, revision: int, file: dict[str, Any]) -> None:
        moment = (EPOCH + timedelta(milliseconds=revision)).isoformat(timespec="milliseconds")
        own = {"id": pupil.identifier, "pupil": pupil.name, "saved": moment.replace("+00:00", "Z")}
        text = json.dumps(file | own, ensure_ascii=False, allow_nan=False)
        # Half of a character, which JavaScript allows, becomes the escape that JSON has for it.
        data = f"{text}\n".encode(errors="backslashreplace")
        HandIn.read(data)
        write_file(self._work_path(pupil.identifier), data)
        pupil.revision = revision

    def _add(self, identifier: str, name: str) -> Pupil:
        pupil = Pupil(identifier, name, _new_code(), _new_token())
        self._change_account(pupil, name, pupil.code, pupil.token)
        return pupil

    def _change_account(self, pupil: Pupil, name: str, code: str, token: str) -> None:
        about = {"robochase": "pupil", "version": ACCOUNT_VERSION}
        fields = about | {"name": name, "code": code, "token": token}
        text = json.dumps(fields, ensure_ascii=False, indent=1)
        write_file(self._account_path(pupil.identifier), f"{text}\n")
        pupil.name, pupil.code, pupil.token = name, code, token
        self._pupils[pupil.identifier] = pupil
        self._index()

    def _index(self) -> None:
        self._by_name = {name_key(it.name): it for it in self._pupils.values()}
        self._by_token = {it.token: it for it in self._pupils.values()}

    def _load(self) -> None:
        for path in _named_by_identifier(self._own / "pupils", ".json"):
            if pupil := _read_account(path):
                self._pupils[pupil.identifier] = pupil
            else:
                self._set_aside_unreadable(path)
        self._index()
        for path in _named_by_identifier(self.path, ".robochase"):
            revision, file = self._read_work(path)
            if file:
                pupil = self._pupils.get(path.stem) or self._adopt(path.stem, revision, file)
                pupil.revision = revision

    def _adopt(self, identifier: str, revision: int, file: dict[str, Any]) -> Pupil:
        """Makes an account for work whose own was lost, or that the teacher has put back."""
        try:
            name = wanted = tidy_name(file["pupil"])
        except ValueError:
            name = wanted = identifier
        number = 1
        while self.with_name(name):
            number += 1
            name = f"{wanted[: MAX_NAME_LENGTH - 5]} {number}"
        pupil = self._add(identifier, name)
        self._write(pupil, revision, file)
        self._warn(f"{name} had work but no code. The teacher's page has their new one.")
        return pupil

    def _set_aside_unreadable(self, path: Path) -> None:
        place = self._move_aside(path, "unreadable")
        self._warn(f"{path.name} is damaged, or from a newer robochase. It is now {place}")

    def _move_aside(self, path: Path, reason: str) -> Path:
        """The file keeps its name, so that it can be put back."""
        folder = self.set_aside / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{reason}"
        while (folder / path.name).exists():
            folder = folder.with_name(f"{folder.name}-again")
        folder.mkdir(parents=True, exist_ok=True)
        return with_retries(lambda: path.rename(folder / path.name))


def _named_by_identifier(folder: Path, suffix: str) -> list[Path]:
    return sorted(it for it in folder.glob(f"*{suffix}") if IDENTIFIER.fullmatch(it.stem))


def _read_account(path: Path) -> Pupil | None:
    try:
        fields = json.loads(with_retries(path.read_bytes))
        name, code, token = tidy_name(fields["name"]), fields["code"], fields["token"]
        if fields["version"] <= ACCOUNT_VERSION and code.isdigit() and token.strip():
            return Pupil(path.stem, name, code, token)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return None


def _new_code() -> str:
    """It never starts with 0, which a child may leave out."""
    smallest = 10 ** (CODE_DIGITS - 1)
    return str(smallest + secrets.randbelow(9 * smallest))


def _new_token() -> str:
    return secrets.token_urlsafe(24)
