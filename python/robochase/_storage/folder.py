"""The user's data folder."""

import itertools
import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from robochase._files import with_retries

Stamp = tuple[int, int, int]
SIGNS_OF_PLAY = ("*.json", "scores.sqlite", "saves")


def data_folder() -> Path:
    """Returns the folder for saves, scores and settings.

    On Windows this is the roaming folder, which follows a pupil between computers, unless the local
    folder already has data.
    """
    local = local_folder()
    with suppress(OSError):
        if any(any(local.glob(pattern)) for pattern in SIGNS_OF_PLAY):
            return local
    return _folder(roaming=True)


def local_folder() -> Path:
    """Returns the non-roaming folder, which differs from the roaming one only on Windows."""
    return _folder(roaming=False)


def _folder(*, roaming: bool) -> Path:
    home = os.environ.get("ROBOCHASE_HOME")
    default = platformdirs.user_data_path("robochase", appauthor=False, roaming=roaming)
    return Path(home).expanduser() if home else default


def stamp_of(path: Path) -> Stamp | None:
    """Returns a value that changes whenever the file does, or None if there is no file.

    If another program has locked the file, the `OSError` is raised.
    """
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def set_aside(path: Path) -> str:
    """Move a file that cannot be read out of the way, and return its new name."""
    names = (f"{path.name}.unreadable-{number}" for number in itertools.count(1))
    name = next(name for name in names if not path.with_name(name).exists())
    with_retries(lambda: path.rename(path.with_name(name)))
    return name
