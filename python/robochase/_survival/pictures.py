"""The characters to show, for a front end to put on its own kind of screen."""

import re
from collections.abc import Iterator
from functools import lru_cache

from robochase import Sprite, Survival

MAX_SIDE = 1000
PICTURE_SIZE = (6, 2)
_INK = re.compile("[^ ]+")


def world_runs(game: Survival, columns: int, rows: int) -> Iterator[tuple[int, int, str, str]]:
    """The column, row, characters and colours' letters of each run of cells that are not blank."""
    width, height = (min(max(side, 1), MAX_SIDE) for side in (columns, rows))
    left = (columns - width) // 2
    lines = zip(game.screen(width, height), game.colours(width, height), strict=True)
    for y, (symbols, colours) in enumerate(lines, (rows - height) // 2):
        for ink in _INK.finditer(symbols):
            start, end = ink.span()
            yield left + start, y, ink[0], colours[start:end]


def sprite_rows(name: str) -> tuple[str, ...]:
    sprite = Sprite.named(name)
    return sprite.draw([" " * sprite.width] * sprite.height, (0, 0))


@lru_cache(maxsize=16)
def item_picture(name: str | None) -> tuple[str, ...]:
    """The rows of an inventory slot."""
    width, height = PICTURE_SIZE
    blank = (" " * width,) * height
    if name is None:
        return blank
    sprite = Sprite.named(name)
    return sprite.draw(blank, ((width - sprite.width) // 2, height - sprite.height))
