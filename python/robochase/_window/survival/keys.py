"""Which key does what. Keys go by their place, so every keyboard layout plays alike."""

from collections.abc import Sequence

import pygame

from robochase import DIRECTIONS
from robochase._survival.controls import ACTION_KEYS


def _scancode(name: str) -> int:
    return int(getattr(pygame, f"KSCAN_{name.upper()}"))


_WALKING_KEYS = {
    **{"n": "W UP KP_8", "w": "A LEFT KP_4", "s": "S DOWN KP_2", "e": "D RIGHT KP_6"},
    **{"nw": "KP_7", "ne": "KP_9", "sw": "KP_1", "se": "KP_3"},
}
WALKS = {_scancode(name): way for way, names in _WALKING_KEYS.items() for name in names.split()}
ACTIONS = {_scancode(letter): action for letter, action in ACTION_KEYS.items()}
PAUSE = (pygame.KSCAN_P, pygame.KSCAN_PAUSE)
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT

_WAY_OF_STEP = {step: way for way, step in DIRECTIONS.items()}


def heading(held: Sequence[int]) -> str | None:
    """The way that keys held together point. Of two opposites, the later one wins."""
    x = y = 0
    for dx, dy in (DIRECTIONS[WALKS[scancode]] for scancode in held):
        x, y = dx or x, dy or y
    return _WAY_OF_STEP.get((x, y))
