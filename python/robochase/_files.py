"""The one way to write a file: a crash or a full disk leaves either the old one or the new."""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

_TEMPORARY = re.compile(r"\.robochase-(\d{1,9})-[0-9a-f]{8}\.tmp")
RETRIES, RETRY_SECONDS = 10, 0.05
Result = TypeVar("Result")


def with_retries(use_file: Callable[[], Result]) -> Result:
    """Calls `use_file`, and retries briefly if permission is denied.

    On Windows, that happens while a virus scanner or OneDrive has the file open.
    """
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return use_file()
        time.sleep(RETRY_SECONDS)
    return use_file()


def write_file(path: Path, content: str | bytes, *, overwrite: bool = True) -> None:
    """Writes the file atomically, or raises an `OSError` that names `path`."""
    data = content.encode() if isinstance(content, str) else content
    with _errors_naming(path):
        exists = with_retries(path.exists)
        if exists and not overwrite:
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
        if exists and not (path.is_file() and os.access(path, os.W_OK)):
            # A pipe or a device is written directly. A folder or a read-only file raises here.
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)


def check_writable(path: Path) -> None:
    """Raises an `OSError` if `path` cannot be written, which is worth knowing before long work.

    It really opens a file, since `os.access` ignores ACLs and other programs' locks.
    """
    with _errors_naming(path):
        if path.is_file():
            with_retries(lambda: path.open("r+b").close())
        if path.is_file() or not path.exists():
            with _temporary_beside(path.resolve()) as temporary:
                temporary.open("xb").close()


def refuse_to_overwrite(inputs: Iterable[Path], outputs: Iterable[Path | None]) -> None:
    """Raises a `ValueError` if an output is the same file as an input or another output.

    It sees through links, and other spellings of a path.
    """
    taken = {_file_identity(path): f"the input {path}" for path in inputs}
    for output in filter(None, outputs):
        if other := taken.get(_file_identity(output)):
            raise ValueError(f"Writing {output} would overwrite {other}. Choose another name.")
        taken[_file_identity(output)] = f"the other output, {output}"


def _file_identity(path: Path) -> object:
    return (path.stat().st_dev, path.stat().st_ino) if path.exists() else path.resolve()


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _replace(path: Path, data: bytes) -> None:
    _remove_leftovers(path.parent)
    with _temporary_beside(path) as temporary:
        with temporary.open("xb") as file:
            if path.exists():
                shutil.copymode(path, temporary)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with_retries(lambda: temporary.replace(path))


@contextmanager
def _temporary_beside(path: Path) -> Iterator[Path]:
    """Yields a temporary path in the same folder, and deletes the file afterwards.

    `tempfile` is avoided, since it tries two billion names where a Windows ACL forbids writing.
    """
    temporary = path.with_name(f".robochase-{os.getpid()}-{os.urandom(4).hex()}.tmp")
    try:
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def _remove_leftovers(folder: Path) -> None:
    """Deletes the temporary files of processes that were killed while they wrote."""
    for path in folder.glob(".robochase-*.tmp"):
        import psutil  # It is imported late, since leftovers are rare.

        if (name := _TEMPORARY.fullmatch(path.name)) and not psutil.pid_exists(int(name[1])):
            with suppress(OSError):
                path.unlink()
