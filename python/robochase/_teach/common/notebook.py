"""The Python in a notebook.

Magics are found by IPython's rules. IPython itself is not in the classroom and is slow to import,
so the rules are restated here, and a test holds them equal to IPython's.
"""

import io
import json
import re
import textwrap
import tokenize
from typing import NamedTuple

# The body of any other cell magic is not Python.
PYTHON_CELL_MAGICS = ("time", "timeit", "capture", "prun", "writefile", "check")
MAGIC_LINE = re.compile(
    r"""(?P<indent>\s*)
    (   [%!?,;/]                          # %magic, !shell, ?help and the autocalls
      | [^=#'"]+ = \s* (! | %\s*[^\W\d])  # files = !ls
      | [\w.*%\[\]]+ \?\?? \s* $          # len?
    )""",
    re.VERBOSE,
)
# IPython takes a magic with no % only when it is the whole of a cell.
AUTOMAGIC_CELL = re.compile(r"\s*(cd|ls|pip|conda|mamba|uv|run|matplotlib) +[^\s=,(].*\s*")
PROMPT = re.compile(r"^(>>>|\.\.\.)( |$)", re.MULTILINE)
MAX_MAGICS_IN_A_CELL = 100


class Notebook(NamedTuple):
    cells: list[str]
    """Its code cells, with as many lines as they have in the notebook."""
    prose: str
    """All its other cells."""


def read_notebook(text: str) -> Notebook:
    """Raises `ValueError` if the text is not a whole notebook."""
    code, prose = list[str](), list[str]()
    try:
        for cell in json.loads(text)["cells"]:
            source = re.sub(r"\r\n?", "\n", "".join(cell["source"]))
            if cell["cell_type"] == "code":
                code.append(cell_as_python(source))
            else:
                prose.append(source)
    except (LookupError, TypeError, RecursionError) as error:
        raise ValueError from error
    return Notebook(code, "\n".join(prose))


def cell_as_python(cell: str) -> str:
    """Turn each magic into a comment."""
    cell = textwrap.dedent(cell)
    if cell.lstrip().startswith(">>>"):
        cell = PROMPT.sub("", cell)
    cell_magic = re.match(r"\s*%%(\w*)", cell)
    if (cell_magic and cell_magic[1] not in PYTHON_CELL_MAGICS) or AUTOMAGIC_CELL.fullmatch(cell):
        return textwrap.indent(cell, "# ")
    lines, magics = cell.split("\n"), 0
    for index, line in enumerate(lines):
        magic = MAGIC_LINE.match(line)
        if magic and magics < MAX_MAGICS_IN_A_CELL:
            magics += 1
            if _is_complete("\n".join(lines[:index])):
                _comment_out(lines, index, magic["indent"])
    return "\n".join(lines)


def _is_complete(code: str) -> bool:
    """A line that continues a bracket or a string is no magic, even if it begins with %."""
    try:
        list(tokenize.generate_tokens(io.StringIO(code + "\n").readline))
    except (tokenize.TokenError, SyntaxError):
        return False
    return True


def _comment_out(lines: list[str], index: int, indent: str) -> None:
    magic = lines[index].strip()
    if timed := re.fullmatch(r"%time +([^\\]+)", magic):  # Its statement runs as usual.
        lines[index] = indent + timed[1]
        return
    lines[index] = f"{indent}pass  # {magic}"
    while lines[index].endswith("\\") and index + 1 < len(lines):
        index += 1
        lines[index] = f"# {lines[index]}"
