"""Runs the file of a grid game that the user has named, and notices when it is saved again."""

import linecache
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from robochase._language import tr
from robochase._maker.definition import GameDefinition
from robochase._user_errors import describe_error, is_library

MODULE_NAME = "__grid_game__"
MAX_BYTES = 2_000_000
MODULE_SUFFIXES = (".py", ".so", ".pyd")

_opened: ContextVar[set[str] | None] = ContextVar("opened", default=None)
"""While a game's file runs, this collects the files that it opens."""


class Stamp(NamedTuple):
    """What changes when a file is saved."""

    time: int
    size: int


def is_being_loaded() -> bool:
    return _opened.get() is not None


class GameFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._stamps = {self.path: _stamp(self.path)}
        self.outside_files: list[Path] = []
        """The pictures and other data that it has read from outside its folder."""

    @classmethod
    def of(cls, definition: GameDefinition) -> "GameFile | None":
        """Returns the file that has the definition at its top level, if there is one."""
        names = getattr(definition._function, "__globals__", {})
        if names.get(definition.__name__) is not definition or not names.get("__file__"):
            return None
        file = names.get("__game_file__")
        if isinstance(file, cls):
            return file
        # Python has run the file, so all that can be known is which modules lie beside it.
        file = cls(Path(names["__file__"]))
        file._add_sources(map(_file_of, list(sys.modules)))
        return file

    @property
    def sources(self) -> list[Path]:
        """The file, and the modules, pictures and other files in its folder that it has read."""
        return list(self._stamps)

    def take_change(self) -> bool:
        """Returns True if any of the sources has been saved since this was last asked."""
        stamps = {path: _stamp(path) for path in self._stamps}
        # Some editors delete a file as they save it, and some empty it first.
        own = stamps[self.path]
        if stamps == self._stamps or own is None or own.size == 0:
            return False
        self._stamps = stamps
        return True

    def load(self, name: str | None = None) -> GameDefinition:
        """Runs the file. Returns its game that has this `name`, or else its last one."""
        module = ModuleType(MODULE_NAME)
        vars(module).update(__file__=str(self.path), __game_file__=self)
        sys.modules[MODULE_NAME] = module
        self._forget_modules()
        linecache.checkcache()
        if self.path.stat().st_size > MAX_BYTES:
            raise ValueError(f"A game's file may be at most {MAX_BYTES // 10**6} MB.")
        with self.noting_sources():
            exec(compile(self.path.read_bytes(), self.path, "exec"), vars(module))
        games = {it.__name__: it for it in vars(module).values() if isinstance(it, GameDefinition)}
        if not games:
            missing = tr("{file} has no function marked with @grid_game.", file=self.path.name)
            raise ValueError(missing)
        return games.get(name or "") or list(games.values())[-1]

    def _forget_modules(self) -> None:
        """Has the modules beside the file imported afresh, since they may have been edited."""
        for name in list(sys.modules):
            if name not in (MODULE_NAME, "__main__") and Path(_file_of(name)) in self._stamps:
                del sys.modules[name]

    @contextmanager
    def noting_sources(self) -> Iterator[None]:
        """Meanwhile, the files that are read count among the game's."""
        _install_audit_hook()
        folder, opened, modules_before = self.path.parent, set[str](), set(sys.modules)
        # The folder goes last, so that a pupil's own random.py cannot stand in for Python's.
        if str(folder) not in sys.path:
            sys.path.append(str(folder))
        # Cached bytecode could hide an edit that is made within the same second.
        wrote_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
        token = _opened.set(opened)
        try:
            yield
        finally:
            _opened.reset(token)
            sys.dont_write_bytecode = wrote_no_bytecode
            self._add_sources([*opened, *map(_file_of, sys.modules.keys() - modules_before)])

    def _add_sources(self, names: Iterable[str]) -> None:
        for path in sorted({Path(name).resolve() for name in names if not is_library(name)}):
            if is_library(path) or path.suffix == ".pyc" or not path.is_file():
                continue
            if not path.is_relative_to(self.path.parent):
                if path.suffix not in MODULE_SUFFIXES and path not in self.outside_files:
                    self.outside_files.append(path)
            # The game may itself have written to a data file, and that must not count as an edit.
            elif path not in self._stamps or path.suffix not in MODULE_SUFFIXES:
                self._stamps[path] = _stamp(path)


def load_or_explain(path: Path) -> GameDefinition:
    """Runs a game's file. Any mistake in it becomes a `ValueError` that names its line."""
    if not path.is_file():
        raise ValueError(f"There is no file {path}. To begin one, run: robochase make {path}")
    with explaining_errors():
        return GameFile(path).load()


@contextmanager
def explaining_errors(prefix: str = "") -> Iterator[None]:
    """Turns whatever an author's code raises into a `ValueError` that names its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise ValueError(prefix + describe_error(error)) from None


def _file_of(module: str) -> str:
    return str(getattr(sys.modules.get(module), "__dict__", {}).get("__file__") or "")


def _stamp(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size)


@cache
def _install_audit_hook() -> None:
    def note_file(event: str, arguments: tuple[object, ...]) -> None:
        if event == "open" and (opened := _opened.get()) is not None:
            path, mode, _ = arguments
            if isinstance(path, str | os.PathLike) and str(mode).startswith("r"):
                opened.add(str(path))

    sys.addaudithook(note_file)
