"""How much time a process has used, whatever else the machine is doing."""

from collections import deque

import psutil

TICK_SECONDS = 0.05
# A process that uses less than this share of a core, over this many ticks, is waiting.
IDLE_SHARE, IDLE_TICKS = 0.05, 10


class Meter:
    """Counts processor time and time spent asleep, but not time spent queuing for a core."""

    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)
        self._recent = deque([self._processor_seconds()], maxlen=IDLE_TICKS + 1)
        self._asleep = 0.0

    def seconds(self) -> float:
        return self._processor_seconds() + self._asleep

    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6

    def tick(self) -> None:
        """Ticks are counted, not timed, so that suspending the grader costs a student nothing."""
        self._recent.append(self._processor_seconds())
        share = (self._recent[-1] - self._recent[0]) / (IDLE_TICKS * TICK_SECONDS)
        # Only Linux tells a sleeping process from one that is ready to run.
        queuing = psutil.LINUX and self._process.status() == psutil.STATUS_RUNNING
        if len(self._recent) > IDLE_TICKS and share < IDLE_SHARE and not queuing:
            self._asleep += TICK_SECONDS

    def _processor_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system
