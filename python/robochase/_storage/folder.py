"""The user's data folder, and safe ways to change the files in it."""

import itertools
import os
from pathlib import Path

import platformdirs

from robochase._files import write_file


def data_folder() -> Path:
    home = os.environ.get("ROBOCHASE_HOME")
    default = platformdirs.user_data_path("robochase", appauthor=False)
    return Path(home).expanduser() if home else default


class Folder:
    def __init__(self) -> None:
        self.path = data_folder()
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
        write_file(self.path / name, text)

    def set_aside(self, name: str, reason: str) -> None:
        """Move a file that cannot be read out of the way, and say so."""
        spares = (self.path / f"{name}.unreadable-{number}" for number in itertools.count(1))
        spare = next(path for path in spares if not path.exists())
        (self.path / name).rename(spare)
        self.notify(f"{reason} It was set aside as {spare.name}.")
