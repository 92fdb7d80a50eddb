"""The student's process: it confines itself, and then is a `Runner` at the end of two pipes."""

import contextlib
import json
import os
import queue
import signal
import sys
import threading
from pathlib import Path
from typing import Any, NoReturn

from robochase._core import restrict_with_landlock
from robochase._language import speaking
from robochase._teach.common.limits import WRITTEN_FILE_MB
from robochase._teach.sandbox.process import audit
from robochase._teach.sandbox.process.environment import FOR_STARTING
from robochase._teach.sandbox.process.reach import Reach
from robochase._teach.sandbox.runner.requests import Message, Runner


def serve() -> NoReturn:
    channel = _Channel()
    _confine(**channel.read_settings())
    # Landlock holds only for the threads that start after it, so this one had to wait.
    channel.start_listening()
    runner = Runner()
    request = channel.exchange({"reply": {"pid": os.getpid()}})
    while True:
        with speaking(request["language"]):
            reply = runner.answer(request, lambda message: channel.exchange({"tell": message}))
        request = channel.exchange({"reply": reply})


def _confine(private: list[str], has_landlock: bool) -> None:
    reach = Reach(Path.cwd(), map(Path, private))
    for name in FOR_STARTING:
        os.environ.pop(name, None)
    sys.dont_write_bytecode = True
    _limit_files()
    if has_landlock:
        restrict_with_landlock(list(reach.readable), list(reach.listable), list(reach.writable))
    audit.install(reach)


class _Channel:
    """Takes over the standard streams' pipes, so that the student's code meets neither."""

    def __init__(self) -> None:
        self._pipe_in, self._pipe_out = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)
        self._pid, self._lines = os.getpid(), queue.SimpleQueue[bytes]()

    def read_settings(self) -> Any:
        return json.loads(self._pipe_in.readline())

    def start_listening(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()

    def exchange(self, message: Message) -> Any:
        if os.getpid() != self._pid:
            os._exit(0)  # The student's code forked, and only the original may answer.
        self._pipe_out.write(json.dumps(message).encode() + b"\n")
        self._pipe_out.flush()
        return json.loads(self._lines.get())

    def _listen(self) -> None:
        for line in self._pipe_in:
            self._lines.put(line)
        # The grader has gone, so nobody else will end this process or its group.
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)


def _limit_files() -> None:
    """Memory is watched from outside: a limit on address space would count threads' stacks."""
    if sys.platform != "win32":
        import resource

        for kind, megabytes in {
            resource.RLIMIT_FSIZE: WRITTEN_FILE_MB,
            resource.RLIMIT_CORE: 0,
        }.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (megabytes * 10**6, megabytes * 10**6))
