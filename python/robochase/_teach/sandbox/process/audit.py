"""An audit hook that keeps a student's Python code within its reach, and says why it refuses.

Python raises these events itself, on every system. Compiled code raises none, which is why
Landlock lies under this on Linux. Python's "Audit events table" gives each event's arguments.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from robochase._language import gettext_noop, tr
from robochase._teach.sandbox.process.reach import Reach
from robochase._teach.sandbox.runner.errors import Refused

MISTAKE = "outside-sandbox"
WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# These change the paths that are their first one or two arguments.
CHANGE_A_PATH = (
    *("os.chdir", "os.mkdir", "os.remove", "os.rmdir", "os.chflags", "os.chmod", "os.chown"),
    *("os.utime", "os.setxattr", "os.removexattr", "os.truncate", "_winapi.CreateFile"),
)
CHANGE_TWO_PATHS = (
    *("os.rename", "os.link", "os.symlink", "_winapi.CopyFile2", "_winapi.CreateJunction"),
)
START_A_PROGRAM = (
    *("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "os.spawn", "os.startfile"),
    "_winapi.CreateProcess",
)
USE_THE_NETWORK = (
    *("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg", "socket.getaddrinfo"),
    *("socket.gethostbyname", "socket.gethostbyaddr", "socket.getnameinfo"),
)
CHANGE_THE_SYSTEM = (
    *("resource.prlimit", "resource.setrlimit", "socket.sethostname", "_winapi.OpenProcess"),
    *("winreg.CreateKey", "winreg.SetValue", "winreg.DeleteKey", "winreg.DeleteValue"),
)


class Forbidden(Refused, PermissionError):
    """It is a `PermissionError`, so a library that only looks for its settings carries on."""


class NoPrograms(Refused, FileNotFoundError):
    """Libraries such as pygame carry on if a program that they look for is not there."""


def install(reach: Reach) -> None:
    """A hook cannot be removed again, and it stays in force in a forked process."""
    checks: dict[str, Callable[..., None]] = {
        "open": lambda path, _mode, flags: _check_open(reach, path, flags),
        "os.listdir": lambda path: _check(reach.may_list, path),
        "os.scandir": lambda path: _check(reach.may_list, path),
        "sqlite3.connect": lambda path: _check(reach.may_write, _database_path(path)),
        "os.kill": lambda pid, _signal: _check_signal(pid),
        "os.killpg": lambda group, _signal: _check_signal(group),
        "ctypes.dlsym": _check_ctypes,
        **dict.fromkeys(CHANGE_A_PATH, lambda *paths: _check(reach.may_write, *paths[:1])),
        **dict.fromkeys(CHANGE_TWO_PATHS, lambda *paths: _check(reach.may_write, *paths[:2])),
        **dict.fromkeys(START_A_PROGRAM, _refuse_program),
        **dict.fromkeys(USE_THE_NETWORK, _refuse_network),
        **dict.fromkeys(CHANGE_THE_SYSTEM, _refuse_system),
    }

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in checks:
            checks[event](*arguments)

    sys.addaudithook(hook)
    if sys.platform != "win32":
        import _posixsubprocess

        # multiprocessing starts programs with this, which raises no event of its own.
        vars(_posixsubprocess)["fork_exec"] = _refuse_program


def _check_open(reach: Reach, path: Any, flags: int) -> None:
    if isinstance(path, int):  # This file is open already.
        return
    # With a folder open, later calls could name the files in it by paths that look harmless.
    is_writing = flags & WRITING_FLAGS or Path(os.fsdecode(path)).is_dir()
    _check(reach.may_write if is_writing else reach.may_read, path)


def _check(is_allowed: Callable[[Path], bool], *paths: Any) -> None:
    for path in paths:
        if path is None or isinstance(path, int):  # The working folder, or an open file.
            continue
        name = os.fsdecode(path)
        if not is_allowed(Path(name).resolve()):
            headline = gettext_noop("{who} tried to use {path} at line {line}, and was stopped.")
            advice = tr(
                "While it is marked, your code can use only the files that it makes itself."
            )
            raise Forbidden(headline, MISTAKE, advice, path=name[:200])


def _database_path(database: Any) -> str:
    return os.fsdecode(database).removeprefix("file:").partition("?")[0]


def _check_signal(pid: int) -> None:
    """A process may signal itself, and the processes that it has forked."""
    if sys.platform == "win32":
        is_own = pid == os.getpid()
    else:
        is_own = pid >= 0 and os.getpgid(pid) == os.getpgrp()
    if not is_own:
        _refuse_system()


def _check_ctypes(*_arguments: object) -> None:
    """Libraries need ctypes, but through it a student's code could get round every other check."""
    frame = sys._getframe(2)
    while frame.f_back and frame.f_globals.get("__name__") == "ctypes":
        frame = frame.f_back
    # A student's code is named as in <chase.py>, and Python's own importer as in <frozen ...>.
    filename = frame.f_code.co_filename
    if filename.startswith("<") and not filename.startswith("<frozen "):
        _refuse_system()


def _refuse_program(*_arguments: object) -> NoReturn:
    headline = gettext_noop("{who} tried to start a program at line {line}, and was stopped.")
    raise NoPrograms(headline, MISTAKE, tr("While it is marked, your code must work by itself."))


def _refuse_network(*_arguments: object) -> NoReturn:
    headline = gettext_noop("{who} tried to use the network at line {line}, and was stopped.")
    raise Forbidden(headline, MISTAKE, tr("While it is marked, your code must work by itself."))


def _refuse_system(*_arguments: object) -> NoReturn:
    headline = gettext_noop("{who} tried to control the computer at line {line}, and was stopped.")
    raise Forbidden(headline, MISTAKE, tr("While it is marked, your code must work by itself."))
