"""The user's data folder, and safe ways to change the files in it."""

import itertools
import os
import tempfile
from pathlib import Path

import platformdirs


class Folder:
    def __init__(self) -> None:
        home = os.environ.get("ROBOCHASE_HOME")
        default = platformdirs.user_data_path("robochase", appauthor=False)
        self.path = Path(home).expanduser() if home else default
        self._notices: list[str] = []
        self._shown = 0

    def notify(self, notice: str) -> None:
        """Leave a notice for the player, unless it has been left before."""
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> str:
        fresh, self._shown = self._notices[self._shown :], len(self._notices)
        return " ".join(fresh)

    def write(self, name: str, text: str) -> None:
        """Replace a file in one step, so that a crash leaves either the old one or the new."""
        self.path.mkdir(parents=True, exist_ok=True)
        handle, temporary = tempfile.mkstemp(dir=self.path, prefix=f".{name}.")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            Path(temporary).replace(self.path / name)
        finally:
            Path(temporary).unlink(missing_ok=True)

    def set_aside(self, name: str, reason: str) -> None:
        """Move a file that cannot be read out of the way, and say so."""
        spares = (self.path / f"{name}.unreadable-{number}" for number in itertools.count(1))
        spare = next(path for path in spares if not path.exists())
        (self.path / name).rename(spare)
        self.notify(f"{reason} It was set aside as {spare.name}.")
