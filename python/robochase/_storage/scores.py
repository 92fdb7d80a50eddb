"""Finished games, in a SQLite database that several processes can share."""

import datetime
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import astuple, dataclass, field, fields
from typing import Any

from robochase._storage.folder import Folder

FILE = "scores.sqlite"
VERSION = 1
SCHEMA = """
CREATE TABLE IF NOT EXISTS results (
    game TEXT NOT NULL, board TEXT NOT NULL, title TEXT NOT NULL, seed INTEGER NOT NULL,
    score INTEGER NOT NULL, moves INTEGER NOT NULL, par INTEGER, stars INTEGER NOT NULL,
    level INTEGER NOT NULL, day TEXT NOT NULL
)
"""
# SQLite has no exception class for a damaged file, and error codes need Python 3.11.
_DAMAGE = ("not a database", "malformed")


@dataclass(frozen=True)
class Result:
    game: str
    board: str
    """The score table that the result belongs in."""
    title: str
    seed: int
    score: int
    moves: int
    """In a real-time game, the ticks."""
    par: int | None = None
    stars: int = 0
    level: int = 1
    """The level reached, or the campaign's stage."""
    day: str = field(default_factory=lambda: datetime.date.today().isoformat())


_COLUMNS = [column.name for column in fields(Result)]


class Scores:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def add(self, result: Result) -> None:
        marks = ", ".join("?" * len(_COLUMNS))
        self._run(f"INSERT INTO results ({', '.join(_COLUMNS)}) VALUES ({marks})", astuple(result))

    def tables(self, game: str) -> dict[str, list[Result]]:
        """Each table's results, best first, with only the best on each board."""
        if not self._exists():
            return {}
        rows = self._run(
            f"SELECT {', '.join(_COLUMNS)} FROM results WHERE game = ?"
            " ORDER BY stars DESC, moves - par, par DESC, score DESC, moves, rowid",
            [game],
        )
        best: dict[str, dict[tuple[str, int], Result]] = {}
        for result in (Result(*row) for row in rows):
            best.setdefault(result.board, {}).setdefault((result.title, result.seed), result)
        return {board: list(results.values()) for board, results in best.items()}

    def _exists(self) -> bool:
        try:
            return (self._folder.path / FILE).exists()
        except OSError:
            return False

    def _run(self, statement: str, values: Sequence[object]) -> list[Any]:
        try:
            try:
                return self._execute(statement, values)
            except sqlite3.DatabaseError as error:
                if not any(sign in str(error) for sign in _DAMAGE):
                    raise
                self._folder.set_aside(FILE, "The score file is damaged.")
                return self._execute(statement, values)
        except (OSError, sqlite3.Error) as error:
            self._folder.notify(f"Scores cannot be kept: {getattr(error, 'strerror', error)}.")
            return []

    def _execute(self, statement: str, values: Sequence[object]) -> list[Any]:
        self._folder.path.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self._folder.path / FILE, timeout=10)) as database, database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise sqlite3.NotSupportedError("the score file comes from a newer robochase")
            if version == 0:
                database.execute(SCHEMA)
                database.execute(f"PRAGMA user_version = {VERSION}")
            return database.execute(statement, values).fetchall()
