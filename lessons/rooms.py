"""Explore a map whose exits lead one way.

In a text adventure, a map says where each room's exits lead. An exit works one way only: a slide
into the cellar is no ladder out of it.
"""

import random
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake

HOUSE = {  # given
    "hall": {"up": "attic", "down": "cellar"},
    "attic": {"down": "hall"},
    "cellar": {},
    "garden": {"north": "hall"},
}

Map = dict[str, dict[str, str]]
ROOMS = ["hall", "attic", "cellar", "study", "garden", "tower", "vault", "well"]
ONWARD = "Keep going: the rooms that you reach have exits too."
START = "The room that you start in counts too."
WAYS = ["north", "east", "south", "west", "up", "down"]


def map_of(rooms: list[str], doors: Any) -> Map:
    return {
        room: dict(zip(WAYS, (to for start, to in doors if start == room), strict=False))
        for room in rooms
    }


def maps(chance: random.Random) -> Iterator[Map]:
    """Every map of up to three rooms, and then some larger ones."""
    for rooms in (ROOMS[:1], ROOMS[:2], ROOMS[:3]):
        doors = list(permutations(rooms, 2))
        for count in range(len(doors) + 1):
            yield from (map_of(rooms, chosen) for chosen in combinations(doors, count))
    for size in range(4, 9):
        doors = list(permutations(ROOMS[:size], 2))
        yield from (map_of(ROOMS[:size], chance.sample(doors, size + n // 5)) for n in range(25))
    yield map_of(ROOMS, list(zip(ROOMS[:0:-1], ROOMS[-2::-1], strict=True)))


def starts(chance: random.Random) -> list[tuple[Map, str]]:
    return [(rooms, start) for rooms in maps(chance) for start in rooms]


@with_hooks("robochase._teach.course.rooms:MAP")
@exercise(
    chapter="One-way rooms",
    title="Where can I go?",
    cases=starts,
    compare="loose",
    hints=[
        "Keep a set of the rooms found, and a list of those whose exits are yet to try.",
        "While that list has a room, take one out, and look at rooms[room].values().",
        "Add a room to both only if it is not in the set yet, or a loop never ends.",
    ],
)
def reachable(rooms: Map, start: str) -> set[str]:
    """Return the set of rooms that you can get to from start, start included.

    >>> sorted(reachable(HOUSE, "attic"))
    ['attic', 'cellar', 'hall']
    """
    found, to_try = {start}, [start]
    while to_try:
        for room in rooms[to_try.pop()].values():
            if room not in found:
                found.add(room)
                to_try.append(room)
    return found


@mistake(reachable, "An exit leads one way. It says nothing about the way back.")
def two_way(rooms: Map, start: str) -> set[str]:
    doors = {(a, b) for a in rooms for b in rooms[a].values()}
    both = {a: {b: b for b in rooms if {(a, b), (b, a)} & doors} for a in rooms}
    return reachable(both, start)


@mistake(reachable, ONWARD)
def one_step(rooms: Map, start: str) -> set[str]:
    return {start, *rooms[start].values()}


@mistake(reachable, ONWARD, name="one-step")
def only_next_door(rooms: Map, start: str) -> set[str]:
    return {*rooms[start].values()}


@mistake(reachable, START)
def forgot_start(rooms: Map, start: str) -> set[str]:
    return {room for to in rooms[start].values() for room in reachable(rooms, to)}


@mistake(reachable, START, name="forgot-start")
def never_the_start(rooms: Map, start: str) -> set[str]:
    return reachable(rooms, start) - {start}


@with_hooks("robochase._teach.course.rooms:MAP")
@exercise(
    title="No way back",
    cases=starts,
    compare="loose",
    hints=[
        "You have already written the hard part.",
        "For each room that you can reach, ask what you can reach from there.",
        "It is a trap if start not in reachable(rooms, room).",
    ],
)
def traps(rooms: Map, start: str) -> set[str]:
    """Return the set of rooms that you can get to from start, but never get back from.

    >>> traps(HOUSE, "hall")
    {'cellar'}
    """
    return {room for room in reachable(rooms, start) if start not in reachable(rooms, room)}


@mistake(traps, "A room with exits can be a trap too, if none of them leads back in the end.")
def dead_ends_only(rooms: Map, start: str) -> set[str]:
    return {room for room in reachable(rooms, start) - {start} if not rooms[room]}


@mistake(traps, "A room that you cannot get into is no trap.")
def unreachable(rooms: Map, start: str) -> set[str]:
    return {room for room in rooms if start not in reachable(rooms, room)}
