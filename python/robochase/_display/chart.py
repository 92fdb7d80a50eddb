"""The engine's map, sorted into what can be drawn with straight lines and what cannot."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Place = tuple[int, int]
STEPS = {
    **{"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)},
    **{"northeast": (1, -1), "southwest": (-1, 1), "northwest": (-1, -1), "southeast": (1, 1)},
}
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}
STAIRS, DOORWAYS = ("up", "down"), ("in", "out")
# A link spans at most this many rooms, since the eye cannot follow a longer line.
LONGEST_LINK = 8


class Exit(NamedTuple):
    direction: str
    to: str | None
    locked: bool
    hidden: bool


class Room(NamedTuple):
    id: str
    name: str
    place: Place
    here: bool
    exits: list[Exit]

    def exits_among(self, directions: tuple[str, ...]) -> list[Exit]:
        return [exit for exit in self.exits if exit.direction in directions]


@dataclass
class Link:
    """A straight line that stands for one exit or a pair. It starts at its west or north end."""

    start: Place
    end: Place
    exits: list[Exit] = field(default_factory=list)

    @property
    def onward(self) -> str:
        return _direction(self.start, self.end)

    @property
    def back(self) -> str:
        return _direction(self.end, self.start)

    @property
    def only_way(self) -> str | None:
        return self.exits[0].direction if len(self.exits) == 1 else None

    @property
    def locked(self) -> bool:
        return any(exit.locked for exit in self.exits)

    @property
    def hidden(self) -> bool:
        return any(exit.hidden for exit in self.exits)


@dataclass
class Floor:
    """A group of rooms that are joined by compass exits."""

    rooms: list[Room] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    loose_ends: list[tuple[Room, Exit]] = field(default_factory=list)
    """These compass exits lead somewhere unseen, or where no straight line can reach."""

    def add(self, other: "Floor", shift: Place) -> None:
        def moved(place: Place) -> Place:
            return place[0] + shift[0], place[1] + shift[1]

        rooms = {room.id: room._replace(place=moved(room.place)) for room in other.rooms}
        self.rooms += rooms.values()
        self.links += [Link(moved(link.start), moved(link.end), link.exits) for link in other.links]
        self.loose_ends += [(rooms[room.id], exit) for room, exit in other.loose_ends]


def floors(rooms: Iterable[Any]) -> list[Floor]:
    """Group the rooms of `Adventure.map` into floors. The player's own floor comes first."""
    found: defaultdict[int, list[Room]] = defaultdict(list)
    for room in sorted(rooms, key=lambda r: (not r["here"], r["floor"])):
        place, exits = (room["x"], room["y"]), [Exit(**exit) for exit in room["exits"]]
        found[room["floor"]].append(Room(room["id"], room["name"], place, room["here"], exits))
    return [Floor(rooms, *_links_and_loose_ends(rooms)) for rooms in found.values()]


def on_one_sheet(parts: list[Floor], width: int) -> Floor:
    """Put all the floors in one drawing, in rows that wrap at about `width` rooms."""
    sheet, left, top, bottom = Floor(), 0, 0, 0
    for part in parts:
        xs, ys = zip(*(room.place for room in part.rooms), strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        if left and left + across > width:
            left, top = 0, bottom
        sheet.add(part, (left - min(xs), top - min(ys)))
        left, bottom = left + across, max(bottom, top + down)
    return sheet


def middle_of_view(wanted: float, first: float, last: float, room: float) -> float:
    """Return where to centre a view of length `room` on a map that runs from `first` to `last`.

    It is as near to `wanted` as it can be without showing anything beyond the map. A map that
    fits in the view is centred.
    """
    first, last = first + room / 2, last - room / 2
    return (first + last) / 2 if first > last else min(max(wanted, first), last)


def _direction(start: Place, end: Place) -> str:
    dx, dy = ((to > at) - (to < at) for at, to in zip(start, end, strict=True))
    return _DIRECTIONS[dx, dy]


def _links_and_loose_ends(rooms: list[Room]) -> tuple[list[Link], list[tuple[Room, Exit]]]:
    at = {room.place: room for room in rooms}
    links: dict[tuple[Place, Place], Link] = {}
    loose_ends = []
    for room in rooms:
        for exit in (exit for exit in room.exits if exit.direction in STEPS):
            (x, y), (dx, dy) = room.place, STEPS[exit.direction]
            # Rooms are wider than they are tall, so a longer diagonal would have to bend.
            reach = 1 if dx and dy else LONGEST_LINK
            ahead = ((x + dx * steps, y + dy * steps) for steps in range(1, reach + 1))
            met = next((at[place] for place in ahead if place in at), None)
            if met and met.id == exit.to:
                start, end = sorted([room.place, met.place])
                links.setdefault((start, end), Link(start, end)).exits.append(exit)
            else:
                loose_ends.append((room, exit))
    return list(links.values()), loose_ends
