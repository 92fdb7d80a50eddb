"""The art that web/src/board needs where it has no engine: in a replay and in the classroom."""

from collections.abc import Collection, Mapping
from typing import Any

from robochase._core import Session
from robochase.art import sprite_svg


def art(
    sprites: Collection[str],
    statuses: Collection[str],
    width: int,
    own_sprites: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """Return the pictures for a board `width` cells wide that has these sprites and statuses."""
    names, own = set(sprites) - {"player"}, own_sprites or {}  # The player's looks are apart.
    if "transformer" in names:
        names |= {"spark_a", "spark_b"}
    looks = Session.player_looks(width)
    return {
        "sprites": {name: own.get(name) or sprite_svg(name, 100) for name in sorted(names)},
        "playerLooks": {status: looks[status] for status in sorted(statuses)},
    }
