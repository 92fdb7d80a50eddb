"""The student's process: it loads their file, and answers a `Worker`'s requests."""

import contextlib
import importlib
import json
import os
import random
import signal
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

from robochase._teach.failure import Failed
from robochase._teach.isolation.limits import MEMORY_MB, WRITTEN_FILE_MB
from robochase._teach.isolation.source import code_filename, load
from robochase._teach.isolation.watchdog import Watchdog

Message = dict[str, Any]
Job = Callable[[dict[str, object], Any], Message]
"""From the student's names and a task to the reply. A job's module has `start(setting) -> Job`."""

LOOK_SECONDS = 0.05


def serve() -> NoReturn:
    channel = _Channel(mark=sys.argv.pop())
    channel.send(pid=os.getpid())
    _limit_resources()
    server = _Server(channel)
    for line in channel.requests:
        try:
            reply = server.answer(json.loads(line))
        except Failed as failed:
            reply = {"failure": asdict(failed.failure)}
        except MemoryError:
            reply = {"out_of_memory": True}
        except BaseException as error:
            reply = {"broken": f"{type(error).__name__}: {error}"}
        channel.send(reply=reply)
    _leave()


class _Channel:
    """Takes over the standard streams' pipes, so that print and input meet nothing."""

    def __init__(self, mark: str) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        self._mark, self._pid, self._lock = mark, os.getpid(), threading.Lock()
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, 0)
        os.dup2(nothing, 1)

    def send(self, **message: object) -> None:
        if os.getpid() != self._pid:
            os._exit(0)  # The student's code forked, and only the original may answer.
        line = f"{self._mark}{json.dumps(message)}\n".encode()
        try:
            with self._lock:
                self._replies.write(line)
                self._replies.flush()
        except OSError:
            _leave()


class _Server:
    _job: Job
    _names: dict[str, object]

    def __init__(self, channel: _Channel) -> None:
        self._channel = channel

    def answer(self, request: Message) -> Message:
        if "job" in request:
            self._job = importlib.import_module(request["job"]).start(request["setting"])
        elif "load" in request:
            self._load(Path(request["load"]), request["skip"])
        else:
            return self._job(self._names, request["task"])
        return {}

    def _load(self, path: Path, skip: list[int]) -> None:
        def may_run(line: int) -> bool:
            self._channel.send(statement=line)
            return line not in skip

        watchdog = Watchdog(code_filename(path))
        threading.Thread(target=self._keep_watch, args=[watchdog], daemon=True).start()
        random.seed(0)
        self._names = load(path, folder=Path.cwd(), may_run=may_run)

    def _keep_watch(self, watchdog: Watchdog, sleep: Callable[[float], None] = time.sleep) -> None:
        while True:
            sleep(LOOK_SECONDS)
            # The student may be changing the arguments just now, or have used up the memory.
            with contextlib.suppress(Exception):
                self._channel.send(**watchdog.look())


def _limit_resources() -> None:
    """Where the system will not enforce the limit on memory, the `Worker` does."""
    if sys.platform == "win32":
        return
    import resource

    limits = {
        resource.RLIMIT_AS: MEMORY_MB,
        resource.RLIMIT_FSIZE: WRITTEN_FILE_MB,
        resource.RLIMIT_CORE: 0,
    }
    for kind, megabytes in limits.items():
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (megabytes * 10**6, megabytes * 10**6))


def _leave() -> NoReturn:
    """The grader has gone, so nobody else will end this process or its group."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)
