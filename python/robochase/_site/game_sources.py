"""Finds the files that a grid game needs, and checks that a browser can run it with only those."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from robochase._maker.definition import GameDefinition
from robochase._maker.game_file import GameFile, explaining_errors
from robochase._maker.muting import muted
from robochase._maker.picture_files import small_picture
from robochase._site.wheel import LEFT_OUT_FOR_GAMES

# These are the standard modules that Pyodide lacks, or has only as packages of their own.
NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "grp", "idlelib", "lzma", "msvcrt", "pwd", "readline"),
    *("resource", "sqlite3", "ssl", "syslog", "tkinter", "turtle", "venv", "winreg", "winsound"),
}
NEVER_TRUE = ("__name__ == '__main__'", "TYPE_CHECKING", "typing.TYPE_CHECKING")


class GameSources(NamedTuple):
    path: Path
    definition: GameDefinition
    paths: list[Path]
    """The game's file, and then the others in its folder that it needs."""

    @property
    def names(self) -> list[str]:
        return [path.relative_to(self.path.parent).as_posix() for path in self.paths]

    def contents(self) -> dict[str, bytes]:
        """A large PNG is shrunk here, since a browser's Python has no Pillow to do that."""
        return {
            name: small_picture(path) if path.suffix.lower() == ".png" else path.read_bytes()
            for name, path in zip(self.names, self.paths, strict=True)
        }


def game_sources(path: Path) -> GameSources:
    """Runs a game's file. Raises a `ValueError` if it has a mistake, or a browser cannot run it."""
    file = GameFile(path)
    with explaining_errors():
        definition = file.load()
    with file.noting_sources(), muted():
        _try_each_level(definition)
    folder, paths = file.path.parent, file.sources
    faults = [
        f"The game reads {it}, which is outside its folder. Move that file into {folder}."
        for it in file.outside_files
    ]
    for source in paths:  # The list grows meanwhile, by modules that only a later turn imports.
        if source != file.path and source.suffix != ".py":
            continue
        for line, module, names in _imports(ast.parse(source.read_bytes(), source)):
            own = _own_files(module, names, source, folder)
            paths.extend(it for it in own if it not in paths)
            if not own and (missing := _missing_in_browser(module, names)):
                faults.append(
                    f"{source.relative_to(folder)}, line {line}: a browser will not have {missing}."
                    " There a game can import only its own files, robochase.maker and most of"
                    " Python's standard library."
                )
    if faults:
        raise ValueError("\n".join(["This game cannot run in a browser.", *faults]))
    return GameSources(file.path, definition, paths)


def _try_each_level(definition: GameDefinition) -> None:
    """Starts each level and tries its first moves, since those too may read a file."""
    for level in definition.levels:
        # The page shows such an error to whoever plays, as the window does.
        with suppress(Exception, SystemExit):
            _ = definition(level, seed=0).legal_moves


def _imports(node: ast.AST) -> Iterator[tuple[int, str, list[str]]]:
    """Yields the line, the module and the names of each import that the game cannot do without."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Import):
        yield from ((node.lineno, it.name, []) for it in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = "." * node.level + (node.module or "")
        yield node.lineno, module, [it.name for it in node.names]
    elif isinstance(node, ast.If) and ast.unparse(node.test) in NEVER_TRUE:
        children = [*node.orelse]
    elif isinstance(node, ast.Try) and any(map(_catches_import_error, node.handlers)):
        children = [*node.handlers, *node.finalbody]
    for child in children:
        yield from _imports(child)


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return "ImportError" in caught or "ModuleNotFoundError" in caught


def _own_files(module: str, names: list[str], source: Path, folder: Path) -> list[Path]:
    """Returns the files in the game's `folder` that an import in `source` would run."""
    # The game's folder comes last on Python's path, so these cannot be the author's own.
    if module.partition(".")[0] in (*sys.stdlib_module_names, "robochase"):
        return []
    dots = len(module) - len(module.lstrip("."))
    place = folder if dots == 0 else source.parent.joinpath(*[".."] * (dots - 1)).resolve()
    places = []
    for part in filter(None, module.split(".")):
        place = place / part
        places.append(place)
    places += [place / name for name in names]
    files = (file for it in places for file in (it.with_suffix(".py"), it / "__init__.py"))
    return [it for it in files if it.is_file() and it.is_relative_to(folder)]


def _missing_in_browser(module: str, names: list[str]) -> str:
    """Returns the name of the package that a browser lacks for this import, or else ""."""
    package, *inner = module.split(".")
    if package == "robochase":
        parts = (it for it in inner[:1] or names if {it, f"{it}.py"} & LEFT_OUT_FOR_GAMES)
        return next((f"robochase.{it}" for it in parts), "")
    is_there = package in sys.stdlib_module_names and package not in NOT_IN_PYODIDE
    return "" if is_there else package
