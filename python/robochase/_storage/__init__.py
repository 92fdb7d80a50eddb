"""The data folder, as the session's storage. Trouble with the disk never stops play."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from robochase._protocol import StorageChange
from robochase._storage.entries import Entries
from robochase._storage.folder import data_folder
from robochase._storage.lock_wait import LockWait
from robochase._storage.scores import Scores
from robochase._storage.sync import Changes, SyncResult

LOCK_SECONDS = 3


class Storage:
    def __init__(self) -> None:
        self._folder = data_folder()
        self._entries, self._scores = Entries(self._folder), Scores(self._folder)
        self._wait = LockWait(LOCK_SECONDS)

    def path_of(self, key: str) -> Path:
        return self._entries.path_of(key)

    def read(self, key: str) -> str:
        """Reads one entry. This needs no lock, since a file is always replaced whole."""
        return self._entries.read(key)

    def sync(self, writes_after: Callable[[Changes], list[StorageChange]]) -> SyncResult:
        """Tell `writes_after` what has changed, and carry out the writes that it returns.

        The folder stays locked meanwhile, so that no other process comes between the two.
        """
        result = SyncResult()
        with ExitStack() as stack:
            try:
                stack.enter_context(self._locked())
                lock_error = None
            except OSError as error:
                lock_error = error
            scores = self._scores.changes(result, may_set_aside=not lock_error)
            for change in writes_after(self._entries.changes() + scores):
                self._apply_change(change, lock_error, result)
        return result

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout  # It is imported late, since that is slow.

        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with self._wait.attempt(Timeout) as seconds:
                lock = FileLock(self._folder / "lock").acquire(seconds, poll_interval=0.005)
        except Timeout:
            raise OSError(errno.EBUSY, "another program has locked the data folder") from None
        with lock:
            yield

    def _apply_change(
        self, change: StorageChange, lock_error: OSError | None, result: SyncResult
    ) -> None:
        key = change["key"]
        if key in result.failed:
            return
        try:
            if change["action"] == "add_result":
                # A result is written even without the folder's lock. SQLite has its own lock, and
                # there may be no later chance.
                self._scores.add(key, change["text"], change["replaces"])
            elif lock_error:
                raise lock_error
            elif change["action"] == "set_aside":
                result.set_aside[key] = self._entries.set_aside(key)
            elif change["action"] == "write":
                self._entries.write(key, change["text"])
            else:
                self._entries.delete(key)
        except (OSError, sqlite3.Error) as error:
            result.failed[key] = getattr(error, "strerror", None) or str(error)
