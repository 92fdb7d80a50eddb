"""The paths that a student's process may reach. The audit hook and Landlock both go by these."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import robochase

# Compiled libraries, and the data that libraries read.
SYSTEM_PATHS = (
    *("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/dev/urandom"),
    *("/usr/share/zoneinfo", "/usr/share/fonts", "/Library/Fonts", "/System/Library/Fonts"),
    "/System/Library/CoreServices/SystemVersion.plist",
)


class Reach:
    def __init__(self, own_folder: Path, private: Iterable[Path]) -> None:
        self._private = [path.resolve() for path in private]
        self.writable = {own_folder.resolve(), Path(os.devnull).resolve()}
        self.readable: set[Path] = set()
        self.listable: set[Path] = set()
        """Folders of libraries that hold something private. Python lists them to import."""
        for path in _libraries():
            self._allow(path.resolve())

    def _allow(self, path: Path) -> None:
        """Landlock can only allow, so a folder that holds something private is allowed in parts."""
        if path in self._private:
            return
        if not any(path in private.parents for private in self._private):
            self.readable.add(path)
            return
        self.listable.add(path)
        with suppress(OSError):
            for child in path.iterdir():
                if not child.is_symlink():
                    self._allow(child)

    def may_write(self, path: Path) -> bool:
        return _is_inside(path, self.writable)

    def may_read(self, path: Path) -> bool:
        return self.may_write(path) or _is_inside(path, self.readable)

    def may_list(self, path: Path) -> bool:
        return path in self.listable or self.may_read(path)


def _is_inside(path: Path, folders: set[Path]) -> bool:
    return path in folders or not folders.isdisjoint(path.parents)


def _libraries() -> set[Path]:
    """Not the whole of `sys.prefix`, which may be a teacher's folder with a venv made in it."""
    paths = {*sys.path, *SYSTEM_PATHS, *os.environ.get("LD_LIBRARY_PATH", "").split(os.pathsep)}
    paths |= {str(Path(home, "lib")) for home in (sys.prefix, sys.base_prefix)}
    if windows := os.environ.get("WINDIR"):
        paths.add(str(Path(windows, "Fonts")))
    return {Path(robochase.__file__).parent, *(Path(path) for path in paths if path)}
