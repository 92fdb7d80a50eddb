"""The user's data folder."""

import itertools
import os
from pathlib import Path

import platformdirs

Stamp = tuple[int, int, int]


def data_folder() -> Path:
    home = os.environ.get("ROBOCHASE_HOME")
    default = platformdirs.user_data_path("robochase", appauthor=False)
    return Path(home).expanduser() if home else default


def stamp_of(path: Path) -> Stamp | None:
    """It changes whenever the file does. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def set_aside(path: Path) -> str:
    """Move a file that cannot be read out of the way, and return its new name."""
    names = (f"{path.name}.unreadable-{number}" for number in itertools.count(1))
    name = next(name for name in names if not path.with_name(name).exists())
    path.rename(path.with_name(name))
    return name
