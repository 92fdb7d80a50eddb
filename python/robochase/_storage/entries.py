"""Kept games and settings: a JSON file for each of the session's keys."""

import errno
from contextlib import suppress
from pathlib import Path

from robochase._core import Session
from robochase._files import with_retries, write_file
from robochase._storage.folder import Stamp, set_aside, stamp_of
from robochase._storage.sync import Changes

# The session migrates these files of earlier releases, and then deletes them.
OLD_KEYS = ("robots", "survival", "adventure", "helped")
# This is more than the engine will read, so it refuses a huge file without our reading it all.
READ_LIMIT = 17 << 20


class Entries:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._seen: dict[str, Stamp | None] = {}

    def path_of(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    def changes(self) -> Changes:
        """Returns the entries that another process has written or removed since the last call."""
        kept: list[str] = []
        with suppress(OSError):
            kept = [f"saves/{path.stem}" for path in (self._folder / "saves").glob("[!.]*.json")]
        changes: Changes = []
        for key in dict.fromkeys(["settings", *OLD_KEYS, *kept, *self._seen]):
            with suppress(OSError):  # An unreadable file is tried again at the next sync.
                if (stamp := stamp_of(self.path_of(key))) != self._seen.get(key):
                    changes.append((key, self.read(key) if stamp else None))
                    self._seen[key] = stamp
        return changes

    def write(self, key: str, text: str) -> None:
        path = self._path_to_change(key)
        path.parent.mkdir(exist_ok=True)
        write_file(path, text)
        self._seen[key] = with_retries(lambda: stamp_of(path))

    def delete(self, key: str) -> None:
        path = self._path_to_change(key)
        with_retries(lambda: path.unlink(missing_ok=True))
        self._seen[key] = None

    def _path_to_change(self, key: str) -> Path:
        """Refuses a file whose contents the session has not seen, since they would be lost."""
        path = self.path_of(key)
        if with_retries(lambda: stamp_of(path)) != self._seen.get(key):
            raise OSError(errno.EACCES, f"{path.name} cannot be read")
        return path

    def set_aside(self, key: str) -> str:
        name = set_aside(self.path_of(key))
        self._seen[key] = None
        return name

    def read(self, key: str) -> str:
        with self.path_of(key).open("rb") as file, suppress(ValueError):
            return Session.decode(file.read(READ_LIMIT))
        return ""  # The file is not text, so the session will find that it is no save.
