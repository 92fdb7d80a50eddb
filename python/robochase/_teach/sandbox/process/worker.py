"""A fresh Python process, watched and ended from outside."""

import contextlib
import json
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Literal

import psutil

import robochase
from robochase._core import landlock_version
from robochase._files import with_retries
from robochase._teach.common.limits import MEMORY_MB, STARTING_SECONDS
from robochase._teach.sandbox.process.environment import clean_environment
from robochase._teach.sandbox.process.group import POPEN_OPTIONS, Group, megabytes_of
from robochase._teach.sandbox.process.meter import LOOK_SECONDS, Meter
from robochase._teach.sandbox.runner.requests import Message, Tell

MAX_MESSAGE_BYTES = 100_000_000
# The working folder leaves the path, and robochase joins it after the standard library.
START = (
    "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv.pop()];"
    "from robochase._teach.sandbox.process.child import serve; serve()"
)

interrupted = threading.Event()
"""Ctrl-C reaches only the main thread. This passes it on to those that wait for a worker."""


@contextlib.contextmanager
def ending_on_signals() -> Iterator[None]:
    """TERM and HUP would end this process at once, and leave a busy worker behind."""
    is_main = threading.current_thread() is threading.main_thread()
    numbers = [
        getattr(signal, it) for it in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, it)
    ]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


class Stopped(Exception):
    """A worker gave no reply, and is of no further use."""

    def __init__(self, reason: Literal["stuck", "memory", "died"]) -> None:
        self.reason = reason


class Worker:
    """Talks to `child.serve`, in lines of JSON."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="robochase-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-c", START, str(Path(robochase.__file__).parents[1])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env=clean_environment(self._folder.name),
            **POPEN_OPTIONS,
        )
        self._group = Group(self._process.pid)
        self.meter = Meter(self._process.pid)
        self._next_look = time.monotonic() + LOOK_SECONDS
        self._messages: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        self._unsent: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()
        threading.Thread(target=self._speak, args=[self._process.stdin], daemon=True).start()

    def confine(self, private: Sequence[Path]) -> None:
        """Wait until the process has started and has confined itself."""
        paths = [str(path.absolute()) for path in private]
        settings = {"private": paths, "has_landlock": landlock_version() > 0}
        # On Windows, a virtual environment's python.exe only launches the real one.
        pid = self.ask(settings, bool, STARTING_SECONDS)["pid"]
        self.meter = Meter(pid)
        self._group.add(pid)

    def ask(self, request: Message, tell: Tell, seconds: float) -> Message:
        try:
            self._send(request)
            return self._await_reply(tell, seconds)
        except (OSError, psutil.Error) as error:
            raise Stopped("died") from error

    def end(self) -> None:
        """End the process and all that it started."""
        self._group.kill()
        self._process.kill()
        self._process.wait()
        self._unsent.put(b"")
        # Before 3.11.8, Python recurses for ever over a folder that Windows says is in use.
        with contextlib.suppress(RecursionError):
            self._folder.cleanup()
        # Windows may go on saying so for a moment after the process has ended.
        with contextlib.suppress(OSError):
            with_retries(lambda: shutil.rmtree(self._folder.name))

    def _send(self, message: object) -> None:
        self._unsent.put(json.dumps(message).encode() + b"\n")

    def _speak(self, pipe: IO[bytes]) -> None:
        """This has a thread, since a stuck process reads nothing and a pipe holds little."""
        with contextlib.suppress(OSError), pipe:
            while line := self._unsent.get():
                pipe.write(line)
                pipe.flush()

    def _await_reply(self, tell: Tell, seconds: float) -> Message:
        self.meter.end_wait()
        limit = self.meter.seconds() + seconds
        while not interrupted.is_set():
            message = self._receive(until=self._next_look)
            is_time_to_look = time.monotonic() >= self._next_look
            if is_time_to_look:
                self._next_look = time.monotonic() + LOOK_SECONDS
                if megabytes_of(self._group) > MEMORY_MB:
                    raise Stopped("memory")
            match message:
                case {"reply": dict(reply)}:
                    return reply
                case {"tell": dict(told)}:
                    self._send(tell(told))
                    self.meter.end_wait()
            if is_time_to_look:
                self.meter.look()
                if self.meter.seconds() > limit:
                    raise Stopped("stuck")
        raise KeyboardInterrupt

    def _receive(self, until: float) -> Message:
        try:
            message = self._messages.get(timeout=max(until - time.monotonic(), 0))
        except queue.Empty:
            # A process that it started can hold the pipe open after it has died.
            message = {} if self._process.poll() is None else None
        if message is None:
            raise Stopped("died")
        return message

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe, contextlib.suppress(ValueError, RecursionError):
            while line := pipe.readline(MAX_MESSAGE_BYTES):
                self._messages.put(json.loads(line))
        self._messages.put(None)
