"""The folder in which an exercise with files runs. It is the same at the start of every case."""

import importlib
import os
import shutil
import sys
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from robochase._teach.lessons.data_files import MAX_FILES, MAX_FILES_MB
from robochase._teach.lessons.lesson import FileChanges
from robochase._teach.sandbox.statement import patched


class Folder:
    def __init__(self) -> None:
        self._files: Mapping[str, str] | None = None

    @property
    def is_in_use(self) -> bool:
        return self._files is not None

    @cached_property
    def _path(self) -> Path:
        """There is one for all requests, since a student's code may keep its whole path."""
        path = tempfile.mkdtemp(prefix="robochase-")
        weakref.finalize(self, shutil.rmtree, path, ignore_errors=True)
        return Path(path)

    @contextmanager
    def holding(self, files: Mapping[str, str] | None) -> Iterator[None]:
        """Work in the folder meanwhile, and import from it as a script would. None does nothing."""
        if files is None:
            yield
            return
        before, self._files = Path.cwd(), files
        os.chdir(self._path)
        try:
            self.reset()
            importlib.invalidate_caches()
            with patched([(sys, "path", [str(self._path), *sys.path])]):
                yield
        finally:
            self._forget_modules()
            self._files = None
            os.chdir(before)

    def reset(self) -> None:
        """Every file is made anew, since one that was left open may yet be written to."""
        if self._files is None:
            return
        os.chdir(self._path)
        self._forget_modules()
        for entry in list(os.scandir()):
            if entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry, ignore_errors=True)
            else:
                with suppress(OSError):  # Windows will not delete a file that was left open.
                    Path(entry.name).unlink()
        for name, text in self._files.items():
            if "/" in name:
                Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())

    def _forget_modules(self) -> None:
        if any(name.endswith(".py") for name in self._files or ()):
            for name in modules_in(self._path):
                del sys.modules[name]

    def changes(self) -> FileChanges:
        if self._files is None:
            return {}
        written = sorted(_files_under(self._path))[: 2 * MAX_FILES]
        now = {name: _start_of(self._path / name) for name in written}
        names = sorted({*self._files, *now})
        return {name: now.get(name) for name in names if now.get(name) != self._files.get(name)}


def _files_under(folder: str | Path, prefix: str = "") -> Iterator[str]:
    for entry in list(os.scandir(folder)):
        if entry.is_file():
            yield prefix + entry.name
        elif entry.is_dir(follow_symlinks=False) and entry.name != "__pycache__":
            yield from _files_under(entry.path, f"{prefix}{entry.name}/")


def _start_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILES_MB * 10**6 + 1).decode(errors="backslashreplace")
    except OSError:
        return ""


def modules_in(folder: Path) -> dict[str, Path]:
    """Return the file of each module that was imported from this folder, by the module's name."""
    found = {}
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(file, str) and file.startswith(f"{folder}{os.sep}{name.partition('.')[0]}"):
            found[name] = Path(file)
    return found
