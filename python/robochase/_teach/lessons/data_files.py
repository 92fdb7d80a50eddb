"""The files that come with a lesson, such as scores.txt."""

import re
from pathlib import Path, PureWindowsPath

from robochase._files import write_file
from robochase._teach.lessons.lesson import Lesson

MAX_FILES, MAX_FILES_MB = 100, 1
NAME_PART = r"\w([\w .-]*\w)?"
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)


def is_plain_file_name(name: str) -> bool:
    """Whether it names a file inside the folder, on every system."""
    is_device = any(map(WINDOWS_DEVICE.fullmatch, PureWindowsPath(name).parts))
    return bool(re.fullmatch(rf"{NAME_PART}(/{NAME_PART})*", name)) and not is_device


def write_data_files(lesson: Lesson, folder: Path) -> list[str]:
    """Give students the files to try their code on. Returns the names of those that were new."""
    missing = {
        name: it for name, it in (lesson.files or {}).items() if not (folder / name).exists()
    }
    for name, text in missing.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, text, overwrite=False)
    return list(missing)
