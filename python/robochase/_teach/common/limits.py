"""What a submission may use. docs/grading.md explains each limit."""

import math
import time
from dataclasses import dataclass

CALL_SECONDS = 3.0
# These two are multiples of the limit for one call, so that one setting moves them all.
LOADING_CALLS = 2
EXERCISE_CALLS = 20
# An endless loop reaches this many ticks long before it reaches its seconds.
CALL_TICKS = 1_000_000
TICKS_FOR_EACH_OF_THE_MODELS = 100
STEP_TICKS = 20_000
# Starting Python and importing libraries are not the student's work, so they get plenty of time.
STARTING_SECONDS = 60.0
DIAGNOSIS_SECONDS = 5.0
MEMORY_MB = 500
WRITTEN_FILE_MB = 50
FILE_MB = 50  # A notebook holds its pictures too.
CODE_MB = 1

# With the time that Python takes to start and to stop, a check then answers within two seconds.
CHECK_STUCK_SECONDS = 1.0
CHECK_ANSWER_SECONDS = 1.5
# The loop in `_slowness` takes less than this in the classroom, on the machine that we measure on.
USUAL_LOOP_SECONDS = 0.004
MAX_SLOWNESS = 5


@dataclass(frozen=True)
class TimeLimits:
    """Seconds of processor time and of waiting. Time spent queuing for a core does not count."""

    call: float = CALL_SECONDS
    """What one call may take."""
    stuck: float = math.inf
    """How long one call may really keep us waiting, if that is less."""
    answer: float = math.inf
    """Once something is known to be wrong, all further work stops this long after the start."""

    def scaled(self, ticks: int) -> float:
        """A longer limit on a call allows more ticks too."""
        return ticks * max(1, self.call / CALL_SECONDS)


def limits_for_a_check() -> TimeLimits:
    """Return the limits for a student who is waiting for the answer."""
    slowness = _slowness()
    return TimeLimits(stuck=CHECK_STUCK_SECONDS * slowness, answer=CHECK_ANSWER_SECONDS * slowness)


def _slowness() -> float:
    """A slow computer gets more time, so that a right answer does not fail there."""
    began = time.process_time()
    for _ in range(100_000):
        pass
    return min(max((time.process_time() - began) / USUAL_LOOP_SECONDS, 1), MAX_SLOWNESS)
