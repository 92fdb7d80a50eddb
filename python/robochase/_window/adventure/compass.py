"""The world's arrows. Under the pointer or the focus, each shows whether its way is open."""

from collections.abc import Callable

from robochase._display.chart import DOORWAYS
from robochase._protocol import AdventureScene, CompassPoint
from robochase._window import theme
from robochase._window.adventure import arrows
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas

# The cells of a grid of five columns and three rows.
CELLS = [
    *("northwest", "north", "northeast", "in", "up"),
    *("west", "player", "east", "", ""),
    *("southwest", "south", "southeast", "out", "down"),
]
# This gap separates the eight compass points from the arrows for in, out, up and down.
COLUMN_GAP = 16
CAPTION = 22
# A narrow window has the arrows in one row, in this order.
ROW = [
    *("west", "northwest", "north", "northeast", "southwest", "south", "southeast", "east"),
    *("up", "down", "in", "out"),
]


def draw_compass(
    canvas: Canvas, box: Box, scene: AdventureScene, button: Callable[[str], Button]
) -> None:
    canvas.rounded_rect(box)
    cells, caption = _cells(box, scene["compass"]), ""
    canvas.sprite("player", *cells["player"].middle, 38)
    for point in scene["compass"]:
        if _draw_arrow(canvas, cells[point["direction"]], point, button):
            state = scene["labels"]["open" if point["open"] else "closed"]
            caption = f"{point['command']}: {state}"
    at = (box.middle[0], box.y + box.height - CAPTION * 0.62)
    canvas.text(caption, at, 14, theme.TEXT, "center", box.width - 20)


def draw_compass_row(
    canvas: Canvas, box: Box, scene: AdventureScene, button: Callable[[str], Button]
) -> None:
    points = sorted(scene["compass"], key=lambda point: ROW.index(point["direction"]))
    for point, cell in zip(points, box.grid(len(points), 1, 4), strict=True):
        _draw_arrow(canvas, cell, point, button)


def _draw_arrow(
    canvas: Canvas, cell: Box, point: CompassPoint, button: Callable[[str], Button]
) -> bool:
    """Returns True if the arrow is under the pointer or has the focus."""
    is_open, side = point["open"], min(28, 0.7 * cell.height, 0.8 * cell.width)
    is_focused, is_lit = canvas.register_button(button(point["command"]), cell)
    fill = (theme.GREEN if is_open else theme.RED) if is_lit else theme.BUTTON
    canvas.rounded_rect(cell, fill, theme.TEXT if is_focused else None)
    if is_lit and not is_open:
        arrows.cross(canvas, cell.middle, side, theme.NIGHT)
    else:
        ink = theme.NIGHT if is_lit else theme.TEXT if is_open else theme.FAINT
        arrows.arrow(canvas, point["direction"], cell.middle, side, ink)
    return is_lit


def _cells(box: Box, compass: list[CompassPoint]) -> dict[str, Box]:
    shift = COLUMN_GAP / 2 if any(point["direction"] in DOORWAYS for point in compass) else 0
    grid = Box(box.middle[0] - 140, box.y + 9, 280, box.height - CAPTION - 14).grid(5, 3, 4)
    return {
        name: cell._replace(x=cell.x + (shift if index % 5 >= 3 else -shift))
        for index, (name, cell) in enumerate(zip(CELLS, grid, strict=True))
    }
