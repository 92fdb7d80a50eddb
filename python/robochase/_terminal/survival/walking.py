"""Walking with a keyboard that never says when a key is let go.

A tap is one step. A run goes on by itself, so no key need be held. A key that is held all
the same is known by its quick repeats, and walks at full pace until they stop.
"""

import math
import time

from robochase._survival.controls import Controls

PAD = ("nw", "n", "ne", "w", "e", "sw", "s", "se")
# What the keypad and the arrows send without Num Lock.
NAMED = ("HOME", "UP", "PGUP", "LEFT", "RIGHT", "END", "DOWN", "PGDOWN")
STEPS = {
    **dict(zip("wasd", "nwse", strict=True)),
    **dict(zip("78946123", PAD, strict=True)),
    **{f"KEY_{name}": way for name, way in zip(NAMED, PAD, strict=True)},
}
RUNS = {
    **dict(zip("WASD", "nwse", strict=True)),
    # Shift and an arrow, under each name that blessed has had for it.
    **{f"KEY_SHIFT_{name}": way for name, way in zip(NAMED, PAD, strict=True)},
    **{"KEY_SUP": "n", "KEY_SR": "n", "KEY_SDOWN": "s", "KEY_SF": "s"},
    **{"KEY_SLEFT": "w", "KEY_SRIGHT": "e"},
}
RUN_OR_STOP = (" ", "5", "KEY_CENTER")
KEYS = {*STEPS, *RUNS, *RUN_OR_STOP}
# No finger taps a key again as soon as this.
SLOWEST_REPEAT = 0.1


class Walker:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self._way: str | None = None
        self._pressed_at = -math.inf
        self._walks_until = -math.inf

    @property
    def is_on_a_run(self) -> bool:
        return self._walks_until == math.inf

    def press(self, key: str, now: float) -> None:
        if key in STEPS:
            self._step(STEPS[key], now)
        elif key in RUNS:
            self._way, self._walks_until = RUNS[key], math.inf
        elif self.is_on_a_run:
            self.stop()
        elif self._way:
            self._walks_until = math.inf

    def stop(self) -> None:
        self._walks_until = -math.inf

    def steer(self) -> None:
        """Set the heading for the ticks that are about to be played."""
        self.controls.heading = self._way if time.monotonic() < self._walks_until else None

    def _step(self, way: str, now: float) -> None:
        gap, was_held = now - self._pressed_at, now < self._walks_until < math.inf
        # Keys with no gap between them are taps that were held up on the way.
        if way == self._way and (was_held or 0 < gap < SLOWEST_REPEAT):
            self._walks_until = now + SLOWEST_REPEAT
        else:
            self.stop()
            self.controls.tap(way)
        self._way, self._pressed_at = way, now
