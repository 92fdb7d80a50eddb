"""Plays the session's sounds, where there is a device to play them on."""

import io
import os
import time
import wave
from array import array
from pathlib import Path

import pygame

# An open device is fed silence all the while, which costs more than all else at rest.
SECONDS_KEPT_OPEN = 20


class Speaker:
    def __init__(self) -> None:
        self._has_device = True
        self._closes_at: float | None = None
        """Only for a mixer that was opened here, and not by the user's own program."""

    def play(self, rate: int, samples: list[int]) -> None:
        if not self._has_device:
            return
        try:
            if self._closes_at or not pygame.mixer.get_init():
                _open_mixer()
                self._closes_at = time.monotonic() + SECONDS_KEPT_OPEN
            pygame.mixer.Sound(_as_file(rate, samples)).play()
        # No device; a pygame that was built with no mixer; a program with no standard error.
        except (pygame.error, NotImplementedError, OSError):
            self._has_device = False

    def rest(self) -> None:
        if self._closes_at and time.monotonic() > self._closes_at:
            self.close()

    def close(self) -> None:
        if self._closes_at:
            pygame.mixer.quit()
        self._closes_at = None


def _open_mixer() -> None:
    """With no device, ALSA writes eight lines of errors straight to standard error."""
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            pygame.mixer.init()
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


def _as_file(rate: int, samples: list[int]) -> io.BytesIO:
    """pygame converts a file to the device's own format, but not bare samples."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, len(samples), "NONE", ""))
        sound.writeframes(array("h", samples))
    file.seek(0)
    return file
