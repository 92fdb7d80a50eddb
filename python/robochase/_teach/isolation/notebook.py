"""The Python in a Jupyter notebook."""

import ast
import json
import re
import textwrap
from typing import NamedTuple

# The cell magics whose body is ordinary Python.
PYTHON_CELL = re.compile(r"\s*%%(time|timeit|capture|prun|writefile)\b")
# %magic, !shell, files = !ls, pip install, ?help and help?
NOT_PYTHON = re.compile(r"(\s*)([%!?]|[\w, ]+=\s*[%!]|pip\s|[\w.]+\?+\s*$)")


class Cell(NamedTuple):
    text: str
    first_line: int
    """Counting through all the code cells."""
    error: SyntaxError | None

    @property
    def python(self) -> str:
        return _commented(self.text) if self.error else self.text


def code_cells(notebook: str, filename: str) -> list[Cell]:
    cells, line = [], 1
    for text in _cell_texts(notebook):
        cells.append(_without_magics(text, line, filename))
        line += text.count("\n") + 1
    return cells


def _cell_texts(notebook: str) -> list[str]:
    try:
        cells = json.loads(notebook)["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise ValueError("is not a whole notebook. Save it again from Jupyter.") from None
    return [re.sub(r"\r\n?", "\n", text) for text in texts]


def _without_magics(text: str, first_line: int, filename: str) -> Cell:
    if text.lstrip().startswith("%%") and not PYTHON_CELL.match(text):
        return Cell(_commented(text), first_line, None)
    lines = textwrap.dedent(text).split("\n")
    # Only lines that Python refuses are dropped, as a line of Python can start with % too.
    while error := _syntax_error("\n" * (first_line - 1) + "\n".join(lines), filename):
        index = min(max((error.lineno or 0) - first_line, 0), len(lines) - 1)
        magic = NOT_PYTHON.match(lines[index])
        if not magic:
            error.text = lines[index]
            break
        lines[index] = f"{magic[1]}pass"
    return Cell("\n".join(lines), first_line, error)


def _syntax_error(text: str, filename: str) -> SyntaxError | None:
    try:
        compile(text, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except SyntaxError as error:
        return error
    return None


def _commented(text: str) -> str:
    return "# " + text.replace("\n", "\n# ")
