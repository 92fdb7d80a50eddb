"""The rooms seen: the player's floor in a corner, or all of them on a large sheet."""

import math
from collections.abc import Callable

from robochase._display import chart
from robochase._display.chart import DOORWAYS, STAIRS, STEPS, Exit, Floor, Link, Place, Room
from robochase._protocol import AdventureScene
from robochase._window import theme
from robochase._window.adventure import arrows
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas

PITCH, ROOM = (104, 58), (82, 36)
NAME_SIZE, ROOMS_ACROSS = 12, 6
MIN_ZOOM, MAX_ZOOM = 0.76, 1.4
# This margin round the map shows the outermost rooms' unexplored exits. It is measured in rooms,
# from the middle of the outermost one.
EDGE = 0.6
# A line begins this far inside a room, so that it meets a rounded corner.
LINE_OVERLAP = -4
MARK_WIDTH = 11
# Where each of these exits is marked in its room: at which side, and above or below.
MARKS = {"up": (1, -1), "down": (1, 1), "in": (-1, -1), "out": (-1, 1)}


class MapPanel:
    def __init__(self, scene: AdventureScene) -> None:
        self._label = scene["labels"]["map"]
        self._floors = chart.floors(scene["map"])

    def draw_small(self, canvas: Canvas, box: Box, enlarge: Callable[[str], None]) -> None:
        is_focused, is_lit = canvas.register_button(Button("map", self._label, enlarge), box)
        canvas.rounded_rect(
            box, outline=theme.TEXT if is_focused else theme.FAINT if is_lit else None
        )
        self._draw(canvas, box, self._floors[0], 1)

    def draw_pane(self, canvas: Canvas, box: Box, enlarge: Callable[[str], None]) -> None:
        """Draws the player's floor under a tab, which serves as its heading."""
        is_focused, _ = canvas.register_button(Button("map", self._label, enlarge), box)
        canvas.rounded_rect(box, outline=theme.TEXT if is_focused else None)
        with canvas.clipped(box.inset(4)):
            _Drawing(canvas, box.inset(4), self._floors[0], 1).draw()

    def draw_large(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        self._draw(canvas, box, chart.on_one_sheet(self._floors, ROOMS_ACROSS), MAX_ZOOM)

    def _draw(self, canvas: Canvas, box: Box, floor: Floor, largest: float) -> None:
        heading, rest = box.inset(6).split_top(24, 0)
        y = heading.middle[1] + 2
        canvas.text(self._label, (heading.x + 8, y), 14, theme.DIM)
        canvas.text("F2", (heading.x + heading.width - 8, y), 13, theme.DIM, "midright")
        with canvas.clipped(rest):
            _Drawing(canvas, rest, floor, largest).draw()


class _Drawing:
    """Draws one floor as large as fits.

    If that would be too small to read, it is drawn larger, and centred on the player.
    """

    def __init__(self, canvas: Canvas, box: Box, floor: Floor, largest: float) -> None:
        self._canvas, self._box, self._floor = canvas, box, floor
        xs, ys = zip(*(room.place for room in floor.rooms), strict=True)
        across, down = box.width / PITCH[0], box.height / PITCH[1]
        fit = min(across / (max(xs) - min(xs) + 2 * EDGE), down / (max(ys) - min(ys) + 2 * EDGE))
        self._zoom = zoom = min(max(fit, MIN_ZOOM), largest)
        self._middle = [
            chart.middle_of_view(places[0], min(places) - EDGE, max(places) + EDGE, room / zoom)
            for places, room in ((xs, across), (ys, down))
        ]

    def draw(self) -> None:
        for room, exit in self._floor.loose_ends:
            self._draw_loose_end(room, exit)
        for link in self._floor.links:
            self._draw_link(link)
        for room in self._floor.rooms:
            self._draw_room(room)

    def _point(self, place: Place, direction: str = "", beyond: float = 0) -> arrows.Point:
        """The middle of a room, or a point just beyond one of its walls or corners."""
        step = STEPS.get(direction, (0, 0))
        x, y = (
            self._box.middle[axis]
            + (place[axis] - self._middle[axis]) * PITCH[axis] * self._zoom
            + step[axis] * (ROOM[axis] / 2 + beyond) * self._zoom
            for axis in (0, 1)
        )
        return x, y

    def _draw_loose_end(self, room: Room, exit: Exit) -> None:
        tip = self._point(room.place, exit.direction, _by_axis(exit.direction, 9))
        self._canvas.line(self._point(room.place, exit.direction, LINE_OVERLAP), tip, 2, theme.GOLD)
        if exit.locked:
            arrows.lock(self._canvas, tip, 15 * self._zoom, theme.GOLD)

    def _draw_link(self, link: Link) -> None:
        start = self._point(link.start, link.onward, LINE_OVERLAP)
        self._canvas.line(start, self._point(link.end, link.back, LINE_OVERLAP), 2, theme.DIM)
        at = self._point(link.start, link.onward, _by_axis(link.onward, 11))
        if link.locked:
            arrows.lock(self._canvas, at, 15 * self._zoom, theme.GOLD)
        elif link.only_way:
            arrows.head(self._canvas, link.only_way, at, 22 * self._zoom, theme.TEXT)

    def _draw_room(self, room: Room) -> None:
        canvas, zoom, (x, y) = self._canvas, self._zoom, self._point(room.place)
        width, height = ROOM[0] * zoom, ROOM[1] * zoom
        box = Box(x - width / 2, y - height / 2, width, height)
        if not canvas.rect(box).colliderect(canvas.rect(self._box)):
            return
        fill, ink = (theme.GREEN, theme.NIGHT) if room.here else (theme.BUTTON, theme.TEXT)
        canvas.rounded_rect(box, fill)
        left, right = (
            MARK_WIDTH * zoom if room.exits_among(kind) else 0 for kind in (DOORWAYS, STAIRS)
        )
        size, space = NAME_SIZE * max(zoom, 0.95), width - 6 - left - right
        # A word may be squeezed a little, which reads better than breaking it.
        longest_word = max((canvas.measure(word, size) for word in room.name.split()), default=0)
        line_width = min(max(space, longest_word), space * 1.25)
        first, *rest = list(canvas.lines(room.name, line_width, size)) or [""]
        lines = [first, canvas.shorten(" ".join(rest), space * 1.25, size)] if rest else [first]
        for row, line in enumerate(lines):
            at = (x + (left - right) / 2, y + (row - (len(lines) - 1) / 2) * size * 1.1)
            canvas.text(line, at, size, ink, "center", space)
        for exit in room.exits_among(STAIRS + DOORWAYS):
            side, level = MARKS[exit.direction]
            at = (x + side * (width / 2 - 8 * zoom), y + level * 8 * zoom)
            arrows.arrow(canvas, exit.direction, at, 12 * zoom, ink if room.here else theme.GOLD)


def _by_axis(direction: str, length: float) -> float:
    """Returns how far `length` goes along each axis, which keeps marks off diagonals' crossings."""
    return length / math.hypot(*STEPS[direction])
