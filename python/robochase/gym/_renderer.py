"""Showing an environment's game as text, as pixels, or in a window."""

import time
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from robochase import Game

if TYPE_CHECKING:
    from pygame import Surface

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 8}


def as_array(picture: "Surface") -> NDArray[np.uint8]:
    from robochase._display.raster import pygame  # Only now, since it is slow to load.

    return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))


class Renderer:
    def __init__(self, mode: str | None) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be ansi, rgb_array or human, not {mode!r}.")
        self._mode = mode
        self._uses_window = False

    def render(self, game: Game) -> Any:
        if self._mode in (None, "ansi"):
            return self._mode and str(game)
        from robochase._display.raster import board_surface  # Only now, since it loads pygame.

        picture = board_surface(game)
        if self._mode == "rgb_array":
            return as_array(picture)
        from robochase.gym._shared_window import WINDOW

        WINDOW.show(self, picture)
        self._uses_window = True
        time.sleep(1 / METADATA["render_fps"])
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        """Leave the window out of a copy, which joins it when it first renders."""
        return Renderer, (self._mode,)

    def close(self) -> None:
        if self._uses_window:
            from robochase.gym._shared_window import WINDOW

            WINDOW.leave(self)
            self._uses_window = False
