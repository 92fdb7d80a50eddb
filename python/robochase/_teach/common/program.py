"""The Python in a student's .py or .ipynb file."""

import io
import re
import tokenize
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from robochase._core import Session
from robochase._files import with_retries
from robochase._language import tr
from robochase._teach.common.limits import CODE_MB, FILE_MB
from robochase._teach.common.notebook import read_notebook


@dataclass(frozen=True)
class Program:
    name: str
    text: str = ""
    """Bytes that did not decode are U+FFFD."""
    fault: str = ""
    """Why the file is no program at all."""
    steps: dict[str, str] = field(default_factory=dict, compare=False)
    """Exercises' texts by their names, where they are kept apart, as they are in the classroom."""
    context: str = ""
    """Code that is loaded first. It begins with empty lines, so that its own are numbered last."""
    is_notebook: bool = False
    prose: str = ""
    """A notebook's Markdown cells, into which a beginner may have typed code."""
    cell_ends: tuple[int, ...] = ()
    """The last line of each of a notebook's code cells."""

    @classmethod
    def from_cells(cls, name: str, cells: list[str], prose: str = "") -> "Program":
        ends = tuple(accumulate(cell.count("\n") + 1 for cell in cells))
        return cls(name, "\n".join(cells), is_notebook=True, prose=prose, cell_ends=ends)

    @classmethod
    def from_file(cls, path: Path) -> "Program":
        name = path.name
        try:
            if not path.is_file():
                return cls(name, fault=tr("{name} is not a file.", name=name))
            with with_retries(lambda: path.open("rb")) as file:
                return cls.from_bytes(name, file.read(FILE_MB * 10**6 + 1))
        except OSError as error:
            fault = tr("{name} cannot be opened: {reason}.", name=name, reason=error.strerror)
            return cls(name, fault=fault)

    @classmethod
    def from_bytes(cls, name: str, data: bytes) -> "Program":
        try:
            return _program_in(data, name)
        except ValueError as error:
            return cls(name, fault=str(error))

    @property
    def defines(self) -> set[str]:
        """The names that it defines. A pattern finds them, since it may not be valid Python."""
        return set(re.findall(r"^(?:def\s+|class\s+)?(\w+)\s*[(=:]", self.text, re.MULTILINE))

    def has_code_for(self, name: str) -> bool:
        """Return whether it has more of that function or class than a starter has."""
        bare = re.sub(r'(?s:r?""".*?""")|#.*|\bpass\b', "", self.text)
        bare = re.sub(r"(?m)^[ \t]+(@.*|def .*: *)$", "", bare)  # A starter has empty methods.
        written = [
            rf"(def|class) {name}\b.*:\s*\n[ \t]+\S",
            rf"def {name}\(.*\): +\w",
            rf"class {name}\(",
            rf"{name} *=",
        ]
        return any(re.search(f"^{pattern}", bare, re.MULTILINE) for pattern in written)


def _program_in(data: bytes, name: str) -> Program:
    if len(data) > FILE_MB * 10**6:
        raise ValueError(tr("{name} is over {size} MB.", name=name, size=FILE_MB))
    text = io.StringIO(_decoded(data), newline=None).read()
    if "\0" in text:
        raise ValueError(
            tr("{name} is not plain text. Save it from a code editor, as UTF-8.", name=name)
        )
    is_notebook = name.lower().endswith(".ipynb") or re.match(r'\s*\{\s*"', text)
    program = _notebook(text, name) if is_notebook else Program(name, text)
    if len(program.text) > CODE_MB * 10**6:
        raise ValueError(tr("{name} has over {size} MB of code.", name=name, size=CODE_MB))
    return program


def _notebook(text: str, name: str) -> Program:
    try:
        notebook = read_notebook(text)
    except ValueError:
        raise ValueError(
            tr("{name} is not a whole notebook. Save it again from Jupyter.", name=name)
        ) from None
    return Program.from_cells(name, notebook.cells, notebook.prose)


def _decoded(data: bytes) -> str:
    """Return the text in the encoding that a coding line names, or else as the engine reads it."""
    with suppress(SyntaxError, LookupError):  # Some codecs, such as hex, are not for text.
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        if not encoding.startswith("utf-8"):
            return data.decode(encoding, "replace")
    try:
        return Session.decode(data)
    except ValueError:
        # Bad bytes cost nothing in a comment, and elsewhere the feedback names their line.
        return data.decode("utf-8-sig", "replace")
