"""Lure chasing robots into each other and into transformers.

>>> from robochase import Game
>>> game = Game(seed=7)
>>> turn = game.move(game.hint())
>>> game.status
'playing'

`help(Game)` describes the rest, and `play()` opens the window.
"""

from robochase._core import (
    CAMPAIGN,
    DIRECTIONS,
    PUZZLES,
    RULES,
    WORLDS,
    Adventure,
    Crash,
    Game,
    IllegalMove,
    Reply,
    Rules,
    SearchLimit,
    Sprite,
    Step,
    Survival,
    Tick,
    Turn,
    WorldObject,
    __version__,
    load_pack,
)
from robochase._launch import play
from robochase._no_display import NoDisplay

__all__ = [
    "CAMPAIGN",
    "DIRECTIONS",
    "PUZZLES",
    "RULES",
    "WORLDS",
    "Adventure",
    "Crash",
    "Game",
    "IllegalMove",
    "NoDisplay",
    "Reply",
    "Rules",
    "SearchLimit",
    "Sprite",
    "Step",
    "Survival",
    "Tick",
    "Turn",
    "WorldObject",
    "__version__",
    "load_pack",
    "play",
]
