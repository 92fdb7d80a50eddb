"""Showing an environment's game as text, as pixels, or in a window."""

import time
from contextlib import ExitStack
from typing import Any

import numpy as np

from robochase import Game

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array", "human"], "render_fps": 8}


class Renderer:
    def __init__(self, mode: str | None) -> None:
        if mode not in (None, *METADATA["render_modes"]):
            raise ValueError(f"render_mode must be ansi, rgb_array or human, not {mode!r}.")
        self._mode = mode
        self._window: ExitStack | None = None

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
        if self._window is None:
            from robochase._window.display import open_display

            window = ExitStack()
            window.enter_context(open_display())
            self._window = window
        pygame.event.pump()
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != picture.get_size():
            screen = pygame.display.set_mode(picture.get_size())
        screen.blit(picture, (0, 0))
        pygame.display.flip()
        time.sleep(1 / METADATA["render_fps"])
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy opens a window of its own."""
        return Renderer, (self._mode,)

    def close(self) -> None:
        if self._window:
            self._window.close()
        self._window = None
