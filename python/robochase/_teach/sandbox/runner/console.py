"""What a student's code has in place of a terminal or a notebook."""

import builtins
import io
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple, TextIO

from robochase._teach.common.notebook import PYTHON_CELL_MAGICS
from robochase._teach.sandbox.statement import patched

MAX_PRINTED = 100_000
MAX_PROMPT = 1000


class Question(NamedTuple):
    """One time that the code read a line."""

    place: int
    """How many letters it had printed by then."""
    prompt: str
    typed: str | None
    """This is None if no line was left."""


class Printed(io.BufferedIOBase):
    """Keeps only the start of what is printed, since an endless loop may be printing."""

    name = "<stdout>"

    def __init__(self) -> None:
        self._data = b""
        # There is one stream for all requests, since a student's code may keep hold of it.
        self.stream: TextIO = io.TextIOWrapper(self, "utf-8", "replace", "\n", write_through=True)
        self._stdout: TextIO = self.stream

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self._data) < MAX_PRINTED:
            self._data += data
        return len(data)

    def close(self) -> None:
        """This stays open, though a student's own wrapper closes it as that is collected."""

    @contextmanager
    def capturing(self) -> Iterator[None]:
        with patched([(sys, "stdout", self._stdout), (sys, "__stdout__", self.stream)]):
            try:
                yield
            finally:
                self.take()
                self._stdout = sys.stdout  # The student's code may have set its own.

    def so_far(self) -> str:
        with suppress(ValueError, AttributeError):  # The student's own may be closed, or None.
            sys.stdout.flush()
        return self._data[:MAX_PRINTED].decode(errors="replace")

    def take(self) -> str:
        text, self._data = self.so_far(), b""
        return text


class Keyboard(io.TextIOBase):
    """Gives a case's lines to `input` and `sys.stdin`. Prompts do not count as printed."""

    def __init__(self, printed: Printed) -> None:
        self._printed, self._lines, self._prompt = printed, deque[str](), ""
        self.questions: list[Question] = []

    def begin(self, lines: Iterable[str]) -> None:
        """Call this only while it is `connected`. The last case may have replaced `sys.stdin`."""
        self._lines, self.questions, sys.stdin = deque(lines), [], self

    @contextmanager
    def connected(self) -> Iterator[None]:
        with patched([(sys, "stdin", self), (builtins, "input", self.input)]):
            yield

    def close(self) -> None:
        """This stays open, though `exit()` closes it."""

    def take_dialogue(self) -> str:
        """Take what a terminal would have shown since this was last called."""
        text = self._printed.take()
        while self.questions:
            place, prompt, typed = self.questions.pop()
            text = f"{text[:place]}{prompt}{typed or ''}\n{text[place:]}"
        return text

    def input(self, prompt: object = "", /) -> str:
        self._prompt = str(prompt)[:MAX_PROMPT]
        if line := sys.stdin.readline():  # A case may have put another stream there.
            return line.removesuffix("\n")
        raise EOFError("there is nothing to read")

    def readable(self) -> bool:
        return True

    def readline(self, _size: int | None = -1, /) -> str:  # type: ignore[override]
        line = self._lines.popleft() if self._lines else None
        if not (self.questions and self.questions[-1].typed is None):
            self.questions.append(Question(len(self._printed.so_far()), self._prompt, line))
        self._prompt = ""
        return "" if line is None else line + "\n"

    def read(self, _size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


class Shell:
    """What `get_ipython()` gives in a notebook that was exported as .py."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def run_cell_magic(self, magic: str, _line: str, body: str) -> None:
        if magic in PYTHON_CELL_MAGICS:
            exec(body, self._names)

    def __getattr__(self, name: str) -> Any:
        return lambda *_arguments, **_keywords: None


def notebook_names(names: dict[str, Any]) -> dict[str, Any]:
    def display(*values: object, **_options: object) -> None:
        print(*values, sep="\n")

    # A notebook's own `exit` would end its kernel, and a browser's Python has none.
    exits = {"exit": sys.exit, "quit": sys.exit}
    return {**exits, "display": display, "get_ipython": lambda: Shell(names)}
