"""Starting pygame, stopping it, and letting it rest."""

import ctypes
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import pygame

from robochase import NoDisplay
from robochase._window import pictures
from robochase._window.theme import DESIGN_SIZE

LONGEST_SLEEP = 0.25
KEY_REPEAT_MILLISECONDS = (400, 35)


@contextmanager
def open_display() -> Iterator[None]:
    try:
        _open()
        with _closing_on_hang_up():
            yield
    finally:
        # Fonts do not outlive pygame, and the window may be opened again.
        pictures.forget()
        pygame.font.quit()
        pygame.display.quit()


@contextmanager
def _closing_on_hang_up() -> Iterator[None]:
    """Treat HUP as SDL treats TERM: as a request to close, which leaves time to save."""
    hang_up = getattr(signal, "SIGHUP", None)  # Windows has none.
    is_main = threading.current_thread() is threading.main_thread()
    if not (hang_up and is_main and signal.getsignal(hang_up) == signal.SIG_DFL):
        yield
        return
    signal.signal(hang_up, lambda *_: pygame.event.post(pygame.event.Event(pygame.QUIT)))
    try:
        yield
    finally:
        signal.signal(hang_up, signal.SIG_DFL)


def _open() -> None:
    try:
        pygame.display.init()
        # With no screen, SDL silently picks a driver that draws nowhere.
        invisible = pygame.display.get_driver() in ("offscreen", "dummy")
        if invisible and not os.environ.get("SDL_VIDEODRIVER"):
            raise NoDisplay
        if pygame.display.get_driver() == "x11":
            # We draw in software; loading OpenGL only to show the result costs about 100 MB.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption("robochase")
        pygame.display.set_icon(pictures.sprite("robot", 64))
        pygame.display.set_mode(_first_size(), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(f"There is no display to open a window on: {error}.") from error


def _first_size() -> tuple[int, int]:
    """Returns a size that covers most of the desktop.

    It is wide, since a board under the GNOME rules needs 47 cells beside the side panels.
    """
    desk_width, desk_height = pygame.display.get_desktop_sizes()[0]
    height = min(0.88 * desk_height, max(DESIGN_SIZE[1], 0.8 * desk_height))
    height = min(height, 0.94 * desk_width * DESIGN_SIZE[1] / DESIGN_SIZE[0])
    return round(min(0.94 * desk_width, 1.85 * height)), round(height)


def switch_full_screen(windowed_size: tuple[int, int] | None) -> tuple[int, int] | None:
    """Go back to `windowed_size`; or with none, fill the screen and return the size before."""
    before = pygame.display.get_window_size()
    if windowed_size:
        for _ in range(2):  # The first call only leaves full screen, and the second resizes.
            pygame.display.set_mode(windowed_size, pygame.RESIZABLE)
            pygame.event.pump()
        return None
    pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
    return before


def set_typing(is_typing: bool) -> None:
    """Turns text input and key repeat on or off.

    pygame starts with text input on, and then a held key opens an input method's box.
    """
    if is_typing:
        pygame.key.start_text_input()
        pygame.key.set_repeat(*KEY_REPEAT_MILLISECONDS)
    else:
        pygame.key.stop_text_input()
        pygame.key.set_repeat()


def wait_for_input(seconds: float | None) -> None:
    """Sleep until an event is waiting, but wake now and then to let Ctrl-C through.

    `pygame.event.wait` polls a thousand times a second, and pygame has no other way to wait.
    SDL's own really sleeps.
    """
    if seconds is None or seconds > LONGEST_SLEEP:
        seconds = LONGEST_SLEEP
    if sdl := _sdl():
        sdl.SDL_WaitEventTimeout(None, math.ceil(1000 * seconds))
    else:
        time.sleep(min(seconds, 0.02))


@cache
def _sdl() -> ctypes.CDLL | None:
    """Returns the SDL library that pygame has loaded, or None if it cannot be reached."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
    except OSError:
        return None
    return sdl if hasattr(sdl, "SDL_WaitEventTimeout") else None
