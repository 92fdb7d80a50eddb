"""Reading a student's .py or .ipynb file, and running it as a module."""

import __future__

import ast
import codecs
import importlib.util
import io
import linecache
import re
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from robochase._teach.explain import explain_error
from robochase._teach.failure import Failed
from robochase._teach.isolation.notebook import Cell, code_cells

MAX_FILE_MB = 50  # A notebook holds its pictures too.
MAX_CODE_MB = 1
MODULE = "submission"
# A notebook's calls to these are for a person at the keyboard.
INTERACTIVE = frozenset({"check", "play", "input"})
OUTSIDE_FUNCTIONS = (
    "Code outside your functions runs before anything is checked. If it is only for trying "
    'things out, put it under: if __name__ == "__main__":'
)
DEFINITION = re.compile(r"^def\s+(\w+)", re.MULTILINE)


def read_source(path: Path) -> str:
    """The file's Python. Raises `OSError`, or `ValueError` for what is not a program."""
    return _read(Path(path)).text


def load(
    path: Path, *, folder: Path | None = None, may_run: Callable[[int], bool] = lambda line: True
) -> dict[str, object]:
    """Run the file in this process, and return its names. Raises `Failed`.

    It believes that it is in `folder`. A notebook carries on past a statement that fails, and
    asks `may_run` before each.
    """
    path = Path(path)
    try:
        program = _read(path)
    except OSError as error:
        raise Failed(f"{path.name} cannot be opened: {error.strerror}.") from error
    except ValueError as error:
        raise Failed(str(error)) from error

    lines = io.StringIO(program.text).readlines()
    linecache.cache[program.filename] = (len(program.text), None, lines, program.filename)
    module = sys.modules[MODULE] = ModuleType(MODULE)  # Dataclasses and pickle look for it there.
    module.__file__ = str((folder or path.parent) / path.name)
    try:
        if program.cells is None:
            exec(compile(program.text, program.filename, "exec"), vars(module))
        else:
            _run_notebook(program, vars(module), may_run)
    except BaseException as error:
        failure = explain_error(error, program.filename)
        if not isinstance(error, SyntaxError | ImportError):
            failure = replace(failure, advice=f"{failure.advice} {OUTSIDE_FUNCTIONS}".strip())
        raise Failed(**asdict(failure)) from error
    return vars(module)


def code_filename(path: Path) -> str:
    """What the file's code objects call it. Given a real path, Python would quote the raw file."""
    return f"<{path.name}>"


@dataclass(frozen=True)
class _Program:
    filename: str
    text: str
    cells: list[Cell] | None


def _read(path: Path) -> _Program:
    if path.stat().st_size > MAX_FILE_MB * 1e6:
        raise ValueError(f"{path.name} is over {MAX_FILE_MB} MB.")
    if not path.is_file():
        raise ValueError(f"{path.name} is not a file.")
    filename, text, cells = code_filename(path), _decode(path.read_bytes()), None
    if "\0" in text:
        raise ValueError(f"{path.name} is not plain text. Save it from a code editor.")
    if path.suffix.lower() == ".ipynb" or re.match(r'\s*\{\s*"', text):
        try:
            cells = code_cells(text, filename)
        except ValueError as error:
            raise ValueError(f"{path.name} {error}") from None
        text = "\n".join(cell.python for cell in cells)
    if len(text) > MAX_CODE_MB * 1e6:
        raise ValueError(f"{path.name} has over {MAX_CODE_MB} MB of code.")
    return _Program(filename, text, cells)


def _decode(data: bytes) -> str:
    """As Python does, or else as Notepad and PowerShell save."""
    encoding = "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "cp1252"
    try:
        return importlib.util.decode_source(data)
    except (SyntaxError, ValueError, LookupError):
        return io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace").read()


def _run_notebook(
    program: _Program, names: dict[str, object], may_run: Callable[[int], bool]
) -> None:
    interactive = INTERACTIVE - set(DEFINITION.findall(program.text))
    broken: dict[str, BaseException] = {
        name: cell.error
        for cell in program.cells or []
        if cell.error
        for name in DEFINITION.findall(cell.text)
    }
    for statement in ast.parse(program.text, program.filename).body:
        if _calls(statement, interactive) or not may_run(statement.lineno):
            continue
        try:
            # Compiled one by one, statements would forget a `from __future__ import annotations`.
            flags = __future__.annotations.compiler_flag
            exec(compile(ast.Module([statement], []), program.filename, "exec", flags), names)
        except BaseException as error:
            if isinstance(statement, ast.FunctionDef):
                broken[statement.name] = error
    for name, reason in broken.items():
        names.setdefault(name, _stand_in(reason, program.filename))


def _calls(statement: ast.stmt, functions: frozenset[str]) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return False
    called = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(getattr(each, "id", getattr(each, "attr", "")) in functions for each in called)


def _stand_in(error: BaseException, filename: str) -> Callable[..., NoReturn]:
    """For a function whose cell is broken, so that the student hears why it is missing."""

    def fail(*arguments: object, **keywords: object) -> NoReturn:
        raise Failed(**asdict(explain_error(error, filename)))

    return fail
