"""How much time a process has used, whatever else the machine is doing."""

import time

import psutil

LOOK_SECONDS = 0.05
# A process that uses less than this share of a core, for this long, is waiting for something.
IDLE_SHARE, IDLE_SECONDS = 0.05, 0.25
BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Meter:
    """Counts processor time and time spent waiting, but not time spent queuing for a core."""

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)
        self._earlier_waits = self._this_wait = 0.0
        self.end_wait()

    def seconds(self) -> float:
        return self._processor_seconds() + self._earlier_waits + self._this_wait

    def end_wait(self) -> None:
        """The process is at work, or has just been given some."""
        self._earlier_waits += self._this_wait
        self._this_wait = 0.0
        self._since, self._processor_then = time.monotonic(), self._processor_seconds()

    def look(self) -> None:
        """A wait is timed by the clock, so it counts in full however late these looks come."""
        elapsed = time.monotonic() - self._since
        worked = self._processor_seconds() - self._processor_then
        # Only Linux tells a process that is waiting from one that is ready to run.
        is_ready = psutil.LINUX and self._process.status() in BUSY
        if is_ready or worked > IDLE_SHARE * max(elapsed, IDLE_SECONDS):
            self.end_wait()
        elif elapsed > IDLE_SECONDS:
            self._this_wait = elapsed - worked

    def _processor_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system
