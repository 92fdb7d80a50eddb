"""Finished games, in a SQLite database that several processes can share."""

import datetime
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from robochase import Adventure, Game, Survival
from robochase._storage.folder import Folder

FILE = "scores.sqlite"
VERSION = 1
SCHEMA = """
CREATE TABLE IF NOT EXISTS results (
    game TEXT NOT NULL, "table" TEXT NOT NULL, title TEXT NOT NULL, seed INTEGER NOT NULL,
    status TEXT NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, par INTEGER,
    stars INTEGER NOT NULL, level INTEGER NOT NULL, day TEXT NOT NULL
)
"""
# SQLite has no exception class for a damaged file, and error codes need Python 3.11.
_DAMAGE = ("not a database", "malformed")
# Those of a game's `result`, and the day on which it was played.
_FIELDS = ("table", "title", "seed", "status", "score", "moves", "par", "stars", "level", "day")
_COLUMNS = ", ".join(f'"{name}"' for name in _FIELDS)


class Scores:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def record(self, name: str, game: Game | Survival | Adventure) -> None:
        """Keep the game's result, if it has one."""
        if (ended := game.result) is not None:
            result = {**ended, "day": datetime.date.today().isoformat()}
            row = (name, *(result[field] for field in _FIELDS))
            marks = ", ".join("?" * len(row))
            self._run(f"INSERT INTO results (game, {_COLUMNS}) VALUES ({marks})", row)

    def results(self, name: str) -> list[dict[str, Any]]:
        """A game's results, oldest first."""
        query = f"SELECT {_COLUMNS} FROM results WHERE game = ? ORDER BY rowid"
        rows = self._run(query, [name]) if self._exists() else []
        results = [dict(zip(_FIELDS, row, strict=True)) for row in rows]
        return list(filter(self._is_whole, results))

    def _is_whole(self, result: dict[str, Any]) -> bool:
        try:
            # The engine is the judge of what a result is, and all games' results have one shape.
            Game.score_tables([result])
        except (TypeError, ValueError):
            self._folder.notify("Some scores are damaged. They are kept, but not shown.")
            return False
        return True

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
