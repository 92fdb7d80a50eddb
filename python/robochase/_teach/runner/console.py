"""What a student's code has in place of a terminal or a notebook."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

MAX_PRINTED = 100_000


class Printed(io.BufferedIOBase):
    """Keeps only the start of what is printed, since an endless loop may be printing."""

    _data = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self._data) < MAX_PRINTED:
            self._data += data
        return len(data)

    def close(self) -> None:
        """A student's own wrapper would close this as it goes."""

    @contextmanager
    def capturing(self) -> Iterator[None]:
        usual, sys.stdout = sys.stdout, io.TextIOWrapper(self, "utf-8", "replace", "\n")
        try:
            yield
        finally:
            self.take()
            sys.stdout = usual

    def take(self) -> str:
        sys.stdout.flush()
        data, self._data = self._data, b""
        return data[:MAX_PRINTED].decode(errors="replace")


class Shell:
    """What `get_ipython()` gives in a notebook that was exported as .py."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names

    def run_cell_magic(self, magic: str, _line: str, body: str) -> None:
        if magic in ("time", "timeit", "capture", "prun", "writefile"):
            exec(body, self._names)

    def __getattr__(self, name: str) -> Any:
        return lambda *_arguments, **_keywords: None


def notebook_names(names: dict[str, Any]) -> dict[str, Any]:
    def no_input(_prompt: object = "") -> NoReturn:
        raise EOFError("there is nothing to read")

    def display(*values: object, **_options: object) -> None:
        print(*values, sep="\n")

    return {"input": no_input, "display": display, "get_ipython": lambda: Shell(names)}
