"""What is round a teacher's file while it runs: its folder, and the modules in that."""

import builtins
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from robochase._teach.sandbox.runner.folder import modules_in
from robochase._teach.sandbox.statement import patched

REAL_OPEN = io.open


@contextmanager
def beside_the_lesson(folder: Path) -> Iterator[dict[str, str]]:
    """Open and import files from the folder meanwhile, as if Python were run there.

    Afterwards the dictionary has the text of each module that was imported, by its file's name.
    """
    before, known, texts = Path.cwd(), set(sys.modules), dict[str, str]()
    os.chdir(folder)
    importlib.invalidate_caches()
    try:
        with patched([(sys, "path", [*sys.path, str(folder)])]):
            yield texts
    finally:
        os.chdir(before)
        for name, file in modules_in(folder).items():
            if file.suffix == ".py" and not name.startswith("robochase"):
                texts[file.relative_to(folder).as_posix()] = decode_source(file.read_bytes())
            if name not in known:  # Another lesson may have another module of this name.
                del sys.modules[name]


@contextmanager
def files_in_utf8() -> Iterator[None]:
    """That is how the sandbox opens them, though Windows has another usual encoding."""

    def open_in_utf8(
        file: Any,
        mode: str = "r",
        buffering: int = -1,
        encoding: str | None = None,
        *others: Any,
        **keywords: Any,
    ) -> Any:
        if "b" not in mode and encoding in (None, "locale"):
            encoding = "utf-8"
        return REAL_OPEN(file, mode, buffering, encoding, *others, **keywords)

    with patched([(builtins, "open", open_in_utf8), (io, "open", open_in_utf8)]):
        yield
