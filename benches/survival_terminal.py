"""Survival in a pseudo-terminal: the share of a core that it takes, and how much it sends."""

import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle

import psutil
from measure import report

SECONDS = 5
COMMAND = [sys.executable, "-m", "robochase", "play", "survival", "--terminal", "--seed", "1"]


def watch(keyboard: int, keys: Sequence[bytes], seconds: int) -> int:
    """Press one of `keys` each second, and count the bytes that come back."""
    received, presses = 0, cycle(keys)
    for _ in range(seconds):
        os.write(keyboard, next(presses))
        end = time.monotonic() + 1
        while (left := end - time.monotonic()) > 0:
            if select.select([keyboard], [], [], left)[0]:
                received += len(os.read(keyboard, 1 << 16))
    return received


def measure(columns: int, rows: int, home: str) -> None:
    keyboard, terminal = os.openpty()
    size = {"COLUMNS": str(columns), "LINES": str(rows)}
    subprocess.run(["stty", "cols", size["COLUMNS"], "rows", size["LINES"]], stdin=terminal)
    env = {**os.environ, **size, "TERM": "xterm-256color", "ROBOCHASE_HOME": home}
    with subprocess.Popen(COMMAND, stdin=terminal, stdout=terminal, env=env) as game:
        process = psutil.Process(game.pid)
        watch(keyboard, [b"", b"p"], 2)
        for name, keys, target in [
            ("standing", [b""], "under 10"),
            ("running", [b"D", b"S", b"A", b"W"], "under 10"),
            ("paused", [b"p", *[b""] * SECONDS], "none"),
        ]:
            process.cpu_percent()
            received = watch(keyboard, keys, SECONDS)
            report(f"Terminal {columns} x {rows}, {name}", process.cpu_percent(), "% CPU", target)
            report("  output", received / SECONDS / 1000, "kB/s")
        game.terminate()
        watch(keyboard, [b""], 1)
    os.close(keyboard)
    os.close(terminal)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(80, 24, folder)
        measure(200, 55, folder)
