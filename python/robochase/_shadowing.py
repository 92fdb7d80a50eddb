"""A pupil's own random.py or math.py must not stand in for Python's while robochase loads.

This module may import nothing but `os` and `sys`, which Python has loaded before any script.
"""

import os
import sys


class StandardLibraryFirst:
    """While this is entered, the script's folder is not searched for Python's own modules."""

    def __enter__(self) -> None:
        self._folder = sys.path[0] if sys.path else ""
        names = _shadowing_modules(self._folder)
        self._is_moved = bool(names and sys.path)
        self._set_aside = {}
        if self._is_moved:
            sys.path.append(sys.path.pop(0))
            own = [name for name in names if _is_from(name, self._folder)]
            self._set_aside = {name: sys.modules.pop(name) for name in own}

    def __exit__(self, *_error: object) -> None:
        if self._is_moved:
            sys.path.remove(self._folder)
            sys.path.insert(0, self._folder)
            sys.modules.update(self._set_aside)


def _shadowing_modules(folder: str) -> set[str]:
    try:
        files = os.listdir(folder or ".")
    except OSError:
        return set()
    if "os.py" in files and "abc.py" in files:  # This is Python's own library.
        return set()
    return {file[:-3] for file in files if file.endswith(".py")} & sys.stdlib_module_names


def _is_from(name: str, folder: str) -> bool:
    file: str | None = getattr(sys.modules.get(name), "__file__", None)
    if not file:
        return False
    return os.path.dirname(os.path.abspath(file)) == os.path.abspath(folder)
