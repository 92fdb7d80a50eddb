"""A fresh Python process, watched and ended from outside."""

import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import IO, Any, Literal

import psutil

import robochase
from robochase._teach.isolation.limits import MEMORY_MB
from robochase._teach.isolation.meter import TICK_SECONDS, Meter

Message = dict[str, Any]
Reason = Literal["stuck", "slow", "memory", "died"]

MAX_MESSAGE_BYTES = 1_000_000
# If the grader itself was held up, this lets it catch up on its messages before it judges.
GRACE_TICKS = 2
# The working folder leaves the path, and robochase joins it after the standard library.
START = (
    "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv.pop()];"
    "from robochase._teach.isolation.child import serve; serve()"
)
# These say where Python keeps its files. The others could change what a program does.
KEPT_SETTINGS = {
    *("PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE"),
    *("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"),
}

interrupted = threading.Event()
"""Ctrl-C reaches only the main thread. This passes it on to those that wait for a worker."""


class Stopped(Exception):
    """A worker gave no reply, and is of no further use."""

    def __init__(self, reason: Reason, sighting: Message | None = None) -> None:
        self.reason = reason
        self.sighting = sighting or {}
        """Where its watchdog saw it just before."""


class Worker:
    """Talks to `child.serve`, in lines of JSON."""

    def __init__(self) -> None:
        self.statement: int | None = None
        """The line of the last statement of a notebook that it began."""
        self.seconds_used = 0.0
        self._folder = tempfile.TemporaryDirectory(prefix="robochase-", ignore_cleanup_errors=True)
        # Marks real messages, in case anything else writes to the pipe.
        self._mark = os.urandom(8).hex()
        self._process = subprocess.Popen(
            [sys.executable, "-c", START, self._mark, str(Path(robochase.__file__).parents[1])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env=_environment(self._folder.name),
            start_new_session=True,
        )
        self._pid = self._process.pid
        self._messages: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def ask(self, request: Message, *, call_seconds: float, total_seconds: float) -> Message:
        """The reply, or `Stopped` if one call of a student's function or the whole is too long."""
        assert self._process.stdin
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            return self._await_reply(call_seconds, total_seconds)
        except (OSError, psutil.Error) as error:
            raise Stopped("died") from error

    def end(self) -> None:
        """End the process and all that it started."""
        # Windows has no groups, and elsewhere a process can leave its group.
        family = []
        if self._process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = psutil.Process(self._process.pid).children(recursive=True)
        if sys.platform != "win32":
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        for member in family:
            with contextlib.suppress(psutil.Error):
                member.kill()
        self._process.wait()
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._folder.cleanup()

    def _await_reply(self, call_seconds: float, total_seconds: float) -> Message:
        meter = Meter(self._pid)
        began = call_began = seen_at = meter.seconds()
        sighting: Message = {}
        next_tick, late_ticks = time.monotonic() + TICK_SECONDS, 0
        while not interrupted.is_set():
            message = self._receive(until=next_tick)
            now = meter.seconds()
            self.seconds_used = now - began
            match message:
                case {"reply": dict(reply)}:
                    return reply
                case {"pid": int(pid)}:
                    # On Windows, a virtual environment's python.exe only launches the real one.
                    self._pid, meter = pid, Meter(pid)
                case {"statement": int(line)}:
                    self.statement = line
                case {"sighting": dict(sighting), "same_call": same_call}:
                    seen_at = now
                    call_began = call_began if same_call else now
            if time.monotonic() < next_tick:
                continue
            next_tick = time.monotonic() + TICK_SECONDS
            meter.tick()
            # The watchdog cannot run during one long built-in operation, such as 9**9**9.
            recent = sighting if now - seen_at < call_seconds / 2 else {}
            late_ticks = late_ticks + 1 if now - call_began > call_seconds else 0
            if meter.megabytes() > MEMORY_MB:
                raise Stopped("memory", recent)
            if late_ticks > GRACE_TICKS:
                raise Stopped("stuck", recent)
            if now - began > total_seconds:
                raise Stopped("slow", recent)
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
        with pipe, contextlib.suppress(ValueError):
            while line := pipe.readline(MAX_MESSAGE_BYTES):
                _, marked, text = line.partition(self._mark.encode())
                if marked:
                    self._messages.put(json.loads(text))
        self._messages.put(None)


def _environment(folder: str) -> dict[str, str]:
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("PYTHON") or name in KEPT_SETTINGS
    }
    return {
        **inherited,
        **dict.fromkeys(["TMPDIR", "TEMP", "TMP", "ROBOCHASE_HOME"], folder),
        **{"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONBREAKPOINT": "0"},
        # No windows and no sound.
        **{"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "MPLBACKEND": "agg"},
        # Otherwise importing numpy takes memory and time for every core.
        **{"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
    }
