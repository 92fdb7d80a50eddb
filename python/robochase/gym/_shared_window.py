"""The window of `render_mode="human"`. Importing this loads pygame.

pygame has one display for the whole process. So all the environments draw in the same window, and
must share it with `robochase.play` and with the user's own pygame code.
"""

from contextlib import ExitStack
from weakref import WeakSet

from robochase._display.raster import pygame
from robochase._window.display import open_display


class SharedWindow:
    """A window that opens with its first picture, and closes when its last user leaves."""

    def __init__(self) -> None:
        self._users: WeakSet[object] = WeakSet()
        self._display = ExitStack()
        self._screen: pygame.Surface | None = None
        self._size = (0, 0)

    def show(self, user: object, picture: pygame.Surface) -> None:
        self._users.add(user)
        screen = pygame.display.get_surface()
        if screen is None:  # It was never opened, or other code has closed it since.
            self._display.enter_context(open_display())
            screen = self._resize(picture.get_size())
        elif self._is_ours(screen) and self._size != picture.get_size():
            screen = self._resize(picture.get_size())
        pygame.event.pump()
        # Somebody else's window keeps its size, so the picture is scaled to fit it.
        place = picture.get_rect().fit(screen.get_rect())
        screen.blit(pygame.transform.smoothscale(picture, place.size), place)
        pygame.display.flip()

    def leave(self, user: object) -> None:
        self._users.discard(user)
        if not self._users and self._is_ours(pygame.display.get_surface()):
            self._display.close()

    def _resize(self, size: tuple[int, int]) -> pygame.Surface:
        self._screen = pygame.display.set_mode(size)
        self._size = self._screen.get_size()
        return self._screen

    def _is_ours(self, screen: pygame.Surface | None) -> bool:
        """Return false if other code has opened this screen, or has taken it over."""
        if screen is None:
            return not pygame.display.get_init()
        # `set_mode` returns the same object each time, so only the size shows a takeover.
        return screen is self._screen and screen.get_size() == self._size


WINDOW = SharedWindow()
