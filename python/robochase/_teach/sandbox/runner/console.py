"""What a student's code has in place of a terminal or a notebook."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn, TextIO

from robochase._teach.common.notebook import PYTHON_CELL_MAGICS
from robochase._teach.sandbox.statement import patched

MAX_PRINTED = 100_000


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

    def take(self) -> str:
        with suppress(ValueError, AttributeError):  # The student's own may be closed, or None.
            sys.stdout.flush()
        data, self._data = self._data, b""
        return data[:MAX_PRINTED].decode(errors="replace")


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
    def no_input(_prompt: object = "") -> NoReturn:
        raise EOFError("there is nothing to read")

    def display(*values: object, **_options: object) -> None:
        print(*values, sep="\n")

    return {"input": no_input, "display": display, "get_ipython": lambda: Shell(names)}
