"""Plays the session's sounds, where there is a device to play them on."""

import io
import os
import time
import wave
from array import array
from pathlib import Path

import pygame

# An open device is fed silence all the time, which is an idle window's largest use of the CPU.
SECONDS_KEPT_OPEN = 20


class Speaker:
    def __init__(self) -> None:
        self._has_device = True
        self._closes_at: float | None = None
        """When to close the mixer.

        It is None if the mixer is closed, or the user's program opened it.
        """

    def play(self, rate: int, samples: list[int]) -> None:
        if not self._has_device:
            return
        try:
            if self._closes_at or not pygame.mixer.get_init():
                _open_mixer()
                self._closes_at = time.monotonic() + SECONDS_KEPT_OPEN
            pygame.mixer.Sound(_as_file(rate, samples)).play()
        # These mean that there is no device, that pygame has no mixer, or that stderr is closed.
        except (pygame.error, NotImplementedError, OSError):
            self._has_device = False

    def close_if_idle(self) -> None:
        if self._closes_at and time.monotonic() > self._closes_at:
            self.close()

    def close(self) -> None:
        if self._closes_at:
            pygame.mixer.quit()
        self._closes_at = None


def _open_mixer() -> None:
    """Opens the mixer with stderr silenced, since ALSA prints errors if there is no device."""
    standard_error = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            pygame.mixer.init()
    finally:
        os.dup2(standard_error, 2)
        os.close(standard_error)


def _as_file(rate: int, samples: list[int]) -> io.BytesIO:
    """Wraps the samples as a WAV file, since pygame converts only files to the device's format."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, rate, len(samples), "NONE", ""))
        sound.writeframes(array("h", samples))
    file.seek(0)
    return file
