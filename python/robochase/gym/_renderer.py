"""Showing an environment's game as text, as pixels, or in a window."""

import time
from typing import Any

import numpy as np

from robochase import Game

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 8}


class Renderer:
    def __init__(self, mode: str | None) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be ansi, rgb_array or human, not {mode!r}.")
        self._mode = mode
        self._uses_window = False

    def render(self, game: Game) -> Any:
        if self._mode in (None, "ansi"):
            return self._mode and str(game)
        from robochase._display.raster import (  # Only now, since it loads pygame.
            board_surface,
            pygame,
        )

        picture = board_surface(game)
        if self._mode == "rgb_array":
            return np.ascontiguousarray(pygame.surfarray.array3d(picture).swapaxes(0, 1))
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
