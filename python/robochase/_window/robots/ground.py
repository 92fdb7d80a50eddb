"""The floor of a field, and the thin fence round it."""

import pygame

from robochase._protocol import Floor
from robochase._window import pictures


def fence_width(side: int) -> int:
    """Returns the room in pixels that the fence takes, beside cells that are `side` wide."""
    return max(3, min(side // 6, 12))


def draw_ground(
    floor: Floor, field: tuple[int, int], cells: pygame.Rect, side: int
) -> pygame.Surface:
    """Draws some `cells` of a field, with the fence on each side where the field ends."""
    fence, colours = fence_width(side), floor["colours"]
    surface = pygame.Surface((cells.width * side + 2 * fence, cells.height * side + 2 * fence))
    surface.fill(colours["backdrop"])
    # Where the field goes on, its fence is put beyond the picture's edge.
    shown = cells.inflate(4, 4).clip((0, 0), field).move(-cells.x, -cells.y)
    inner = pygame.Rect(
        fence + shown.x * side, fence + shown.y * side, shown.w * side, shown.h * side
    )
    tiles = [pictures.shape(tile, side) for tile in floor["tiles"]]
    for y in range(shown.top, shown.bottom):
        for x in range(shown.left, shown.right):
            tile = tiles[(cells.x + x + cells.y + y) % 2]
            surface.blit(tile, (fence + x * side, fence + y * side))
    # The fence is a line in the outer part of its room, so that it stands clear of the tiles.
    outer, line = inner.inflate(2 * fence, 2 * fence), max(2, 2 * fence // 3)
    ring = (
        f'<rect x="{outer.x + line / 2}" y="{outer.y + line / 2}" width="{outer.width - line}" '
        f'height="{outer.height - line}" rx="{fence + side // 20}" fill="none" '
        f'stroke="{colours["fill"]}" stroke-width="{line}"/>'
    )
    surface.blit(pictures.drawing(ring, (0, 0, *surface.get_size()), surface.get_size()), (0, 0))
    return surface
