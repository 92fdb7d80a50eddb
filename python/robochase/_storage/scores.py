"""Finished games, in a SQLite database. The session sees each row as an entry."""

import json
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from robochase._storage.folder import Stamp, set_aside, stamp_of
from robochase._storage.lock_wait import LockWait
from robochase._storage.sync import Changes, SyncResult

FILE = "scores.sqlite"
VERSION = 1
SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS results (
    game TEXT NOT NULL, "table" TEXT NOT NULL, title TEXT NOT NULL, seed INTEGER NOT NULL,
    status TEXT NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, par INTEGER,
    stars INTEGER NOT NULL, level INTEGER NOT NULL, day TEXT NOT NULL
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
FIELDS = (
    "game",
    "table",
    "title",
    "seed",
    "status",
    "score",
    "moves",
    "par",
    "stars",
    "level",
    "day",
)
# The names are in brackets, since SQLite takes a quoted name that is no column for a string.
COLUMNS = ", ".join(f"[{name}]" for name in FIELDS)
WAIT_SECONDS = 1
# No file has this stamp, so the next sync reads the file again.
STALE = (0, 0, 0)


class NewerFile(sqlite3.Error):
    pass


class Scores:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._stamp: Stamp | None = None
        self._seen: dict[str, str] = {}
        self._wait = LockWait(WAIT_SECONDS)

    def changes(self, result: SyncResult, may_set_aside: bool) -> Changes:
        """Returns the rows that were added or removed, and records any error in `result`."""
        try:
            if (stamp := stamp_of(self._path)) == self._stamp:
                return []
            rows, stamp = self._read(stamp, result, may_set_aside) if stamp else ({}, None)
        except (OSError, sqlite3.Error, UnicodeError) as error:
            result.failed[FILE] = str(error)
            return []
        seen = self._seen
        self._seen, self._stamp = rows, stamp
        return [(key, rows.get(key)) for key in seen | rows if rows.get(key) != seen.get(key)]

    def _read(
        self, stamp: Stamp, result: SyncResult, may_set_aside: bool
    ) -> tuple[dict[str, str], Stamp]:
        with (
            suppress(sqlite3.Error, UnicodeError),
            self._wait.attempt(sqlite3.OperationalError) as seconds,
        ):
            return _rows(self._path, seconds), stamp
        # A copy cannot be locked or lack permissions, so if it fails too, the file is damaged.
        try:
            return _rows_of_a_copy(self._path), STALE
        except (sqlite3.Error, UnicodeError) as error:
            if isinstance(error, NewerFile) or not may_set_aside:
                raise
        result.set_aside[FILE] = set_aside(self._path)
        return {}, STALE

    def add(self, key: str, text: str, replaces: list[str]) -> None:
        result, placeholders = json.loads(text), ", ".join("?" * len(FIELDS))
        replaced_rows = [(other.removeprefix("score."),) for other in replaces]
        if not self._path.exists():
            _create(self._path)
        with (
            self._wait.attempt(sqlite3.OperationalError) as seconds,
            closing(_connect(self._path, seconds)) as database,
            database,
        ):
            row = [result.get(field, "") for field in FIELDS]
            database.execute(f"INSERT INTO results ({COLUMNS}) VALUES ({placeholders})", row)
            database.executemany("DELETE FROM results WHERE rowid = ?", replaced_rows)
        # The next sync removes this key, and reports the result under its row's number.
        self._seen[key], self._stamp = text, STALE


def _create(path: Path) -> None:
    """A full disk must leave no empty file behind, since that would be reported as damaged."""
    try:
        with closing(sqlite3.connect(path, timeout=WAIT_SECONDS)) as database:
            database.executescript(SCHEMA)
    except sqlite3.Error:
        if path.is_file() and path.stat().st_size == 0:
            path.unlink()
        raise


def _connect(path: Path, wait_seconds: float) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait_seconds)
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerFile("the score file comes from a newer robochase")
    except BaseException:
        database.close()
        raise
    database.text_factory = lambda text: text.decode(errors="replace")
    return database


def _rows(path: Path, wait_seconds: float) -> dict[str, str]:
    with path.open("rb") as file:
        formats, size = file.read(20)[18:], file.seek(0, 2)
    with closing(_connect(path, wait_seconds)) as database:
        # SQLite reads what is missing from a last page as zeros, and an odd format as read-only.
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        is_whole = formats in (b"\1\1", b"\2\2") and size % page_size == 0
        if not is_whole or database.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the score file is damaged")
        rows = database.execute(f"SELECT rowid, {COLUMNS} FROM results").fetchall()
    results = {number: dict(zip(FIELDS, row, strict=True), version=1) for number, *row in rows}
    return {f"score.{number:012}": json.dumps(row, default=repr) for number, row in results.items()}


def _rows_of_a_copy(path: Path) -> dict[str, str]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        return _rows(Path(shutil.copyfile(path, Path(folder, FILE))), 0)
