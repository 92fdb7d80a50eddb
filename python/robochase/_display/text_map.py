"""A floor drawn in characters, for the player's terminal and for the author."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from robochase._display.chart import DOORWAYS, STAIRS, STEPS, Exit, Floor, Link, Place, Room
from robochase._language import gettext_noop
from robochase._text import columns, shorten

KEY = gettext_noop("> one way  # locked  ? hidden  .. leads on  /u /d stairs  /i /o in, out")
# Between two boxes there is half a link for each: two columns across, or one line down.
GAP, LINES = 4, 3
# Each diagonal has a line, and arrowheads for its west and east ends.
DIAGONALS = {"southeast": ("\\", "^", "v"), "northeast": ("/", "v", "^")}


class TextMap:
    def __init__(self, floor: Floor, name_of: Callable[[Room], str], longest_name: int) -> None:
        labels = [_label(room, shorten(name_of(room), longest_name)) for room in floor.rooms]
        self.box = max(map(columns, labels)) + 2
        self.pitch = self.box + GAP
        self.pieces: dict[Place, str] = {}
        """The text that begins at each (column, line). Most of a large map is blank."""
        for room, exit in floor.loose_ends:
            self._draw_loose_end(room, exit)
        straight = {"east": self._draw_across, "south": self._draw_down}
        for link in floor.links:
            straight.get(link.onward, self._draw_diagonal)(link)
        for room, label in zip(floor.rooms, labels, strict=True):
            spare = self.box - 2 - columns(label)
            padded = " " * (spare // 2) + label + " " * (spare - spare // 2)
            self.pieces[self.corner(room.place)] = f"[{padded}]"

    def corner(self, place: Place) -> Place:
        return place[0] * self.pitch, place[1] * LINES

    def strips(self, width: int) -> Iterator[str]:
        """Yield the drawing, cut from west to east into strips that fit `width`."""
        margin = GAP // 2
        span = max(1, (width - margin) // self.pitch) * self.pitch
        west = (
            min(column for column, _ in self.pieces) + margin
        ) // self.pitch * self.pitch - margin
        strips: defaultdict[int, defaultdict[int, str]] = defaultdict(lambda: defaultdict(str))
        for (column, line), text in sorted(self.pieces.items()):
            number, indent = divmod(column - west, span)
            strip = strips[number]
            strip[line] += " " * (indent - columns(strip[line])) + text
        for strip in strips.values():
            # However long a blank stretch is, one line stands for it.
            yield "\n".join(
                ("" if line - 1 in strip else "\n") + strip[line].rstrip() for line in sorted(strip)
            ).lstrip("\n")

    def _beside(self, place: Place, direction: str) -> Place:
        """Return the position of the half link that touches this side of a room's box."""
        (column, line), (dx, dy) = self.corner(place), STEPS[direction]
        return column + {-1: -GAP // 2, 0: self.box // 2, 1: self.box}[dx], line + dy

    def _draw_loose_end(self, room: Room, exit: Exit) -> None:
        mark = _lock_mark(exit) or _hidden_mark(exit)
        shapes = {-1: f"{mark or '.'}.", 0: f":{mark}", 1: f".{mark or '.'}"}
        dx, _ = STEPS[exit.direction]
        self.pieces[self._beside(room.place, exit.direction)] = shapes[dx]

    def _draw_across(self, link: Link) -> None:
        (west, y), (east, _) = link.start, link.end
        for x in range(west + 1, east):
            self._pass_through((x, y), "-" * self.box)
            self.pieces[self._beside((x, y), "west")] = "--"
            self.pieces[self._beside((x, y), "east")] = "--"
        first = ("<" if link.only_way == "west" else "-") + ("#" if link.locked else "-")
        last = ("?" if link.hidden else "-") + (">" if link.only_way == "east" else "-")
        self.pieces[self._beside(link.start, "east")] = first
        self.pieces[self._beside(link.end, "west")] = last

    def _draw_down(self, link: Link) -> None:
        (x, north), (_, south) = link.start, link.end
        for y in range(north + 1, south):
            self._pass_through((x, y), self._middle("|", " "))
            self.pieces[self._beside((x, y), "north")] = "|"
            self.pieces[self._beside((x, y), "south")] = "|"
        first = ("^" if link.only_way == "north" else "|") + _lock_mark(link)
        last = ("v" if link.only_way == "south" else "|") + _hidden_mark(link)
        self.pieces[self._beside(link.start, "south")] = first
        self.pieces[self._beside(link.end, "north")] = last

    def _draw_diagonal(self, link: Link) -> None:
        line, head_back, head_onward = DIAGONALS[link.onward]
        first = ("#" if link.locked else " ") + (head_back if link.only_way == link.back else line)
        last = (head_onward if link.only_way == link.onward else line) + _hidden_mark(link)
        self.pieces[self._beside(link.start, link.onward)] = first
        self.pieces[self._beside(link.end, link.back)] = last

    def _pass_through(self, place: Place, line: str) -> None:
        is_crossing = self.corner(place) in self.pieces
        self.pieces[self.corner(place)] = self._middle("|", "-") if is_crossing else line

    def _middle(self, symbol: str, filler: str) -> str:
        return (filler * (self.box // 2) + symbol).ljust(self.box, filler)


def _lock_mark(way: Exit | Link) -> str:
    return "#" if way.locked else ""


def _hidden_mark(way: Exit | Link) -> str:
    return "?" if way.hidden else ""


def _label(room: Room, name: str) -> str:
    marks = "".join(f" /{exit.direction[0]}" for exit in room.exits_among(STAIRS + DOORWAYS))
    return f"@{name}{marks}" if room.here else name + marks
