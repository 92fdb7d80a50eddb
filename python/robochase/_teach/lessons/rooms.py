"""Lesson 8: reachability in a map with one-way exits."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations
from typing import Any

from robochase._teach import shapes
from robochase._teach.answers import rooms as model
from robochase._teach.examples import Examples, Trial, behaves_like, plain_values
from robochase._teach.lesson import Exercise, Lesson

Map = dict[str, dict[str, str]]
ROOMS = ["hall", "attic", "cellar", "study", "garden", "tower", "vault", "well"]
WAYS = ["north", "east", "south", "west", "up", "down"]


def _map(rooms: list[str], doors: Any) -> Map:
    return {
        room: dict(zip(WAYS, (to for start, to in doors if start == room), strict=False))
        for room in rooms
    }


def _maps() -> Iterator[Map]:
    """Every map of up to three rooms, and then some larger ones."""
    for rooms in (ROOMS[:1], ROOMS[:2], ROOMS[:3]):
        doors = list(permutations(rooms, 2))
        for count in range(len(doors) + 1):
            yield from (_map(rooms, chosen) for chosen in combinations(doors, count))
    chance = random.Random(1)
    for size in range(4, 9):
        doors = list(permutations(ROOMS[:size], 2))
        yield from (_map(ROOMS[:size], chance.sample(doors, size + n // 5)) for n in range(25))
    yield _map(ROOMS, list(zip(ROOMS[:0:-1], ROOMS[-2::-1], strict=True)))


@cache
def _cases() -> list[tuple[Map, str]]:
    return [(rooms, start) for rooms in _maps() for start in rooms]


def _read_rooms(value: Any) -> list[str]:
    return sorted(set(shapes.collection(value, shapes.word, "a set of rooms' names")))


def _draw_map(trial: Trial) -> str:
    lines = [
        f"{room:<7}" + (", ".join(f"--{way}--> {to}" for way, to in exits.items()) or "(no exit)")
        for room, exits in trial.arguments[0].items()
    ]
    return "\n".join([*lines, "", f"starting in {trial.arguments[1]}", plain_values(trial)])


def _both_ways(rooms: Map, start: str) -> list[str]:
    def joined(a: str, b: str) -> bool:
        return b in rooms[a].values() or a in rooms[b].values()

    return sorted(model.reachable({a: {b: b for b in rooms if joined(a, b)} for a in rooms}, start))


def _without_start(rooms: Map, start: str) -> list[str]:
    return sorted({room for to in rooms[start].values() for room in model.reachable(rooms, to)})


_REACH_MISTAKES = [
    behaves_like(
        "two-way", "An exit leads one way. It says nothing about the way back.", _both_ways
    ),
    behaves_like(
        "one-step",
        "Keep going: the rooms that you reach have exits too.",
        lambda rooms, start: sorted({start, *rooms[start].values()}),
        lambda rooms, start: sorted({*rooms[start].values()}),
    ),
    behaves_like(
        "forgot-start",
        "The room that you start in counts too.",
        _without_start,
        lambda rooms, start: sorted(model.reachable(rooms, start) - {start}),
    ),
]
_TRAP_MISTAKES = [
    behaves_like(
        "dead-ends-only",
        "A room with exits can be a trap too, if none of them leads back in the end.",
        lambda rooms, start: sorted(
            r for r in model.reachable(rooms, start) - {start} if not rooms[r]
        ),
    ),
    behaves_like(
        "unreachable",
        "A room that you cannot get into is no trap.",
        lambda rooms, start: sorted(r for r in rooms if start not in model.reachable(rooms, r)),
    ),
]

LESSON = Lesson(
    "rooms",
    "Explore a map whose exits lead one way.",
    (
        Exercise(
            "reachable",
            Examples(
                _cases,
                lambda *case: sorted(model.reachable(*case)),
                _read_rooms,
                _draw_map,
                _REACH_MISTAKES,
            ),
            (
                "Keep a set of the rooms found, and a list of those whose exits are yet to try.",
                "While that list has a room, take one out, and look at rooms[room].values().",
                "Add a room to both only if it is not in the set yet, or a loop never ends.",
            ),
        ),
        Exercise(
            "traps",
            Examples(
                _cases,
                lambda *case: sorted(model.traps(*case)),
                _read_rooms,
                _draw_map,
                _TRAP_MISTAKES,
            ),
            (
                "You have already written the hard part.",
                "For each room that you can reach, ask what you can reach from there.",
                "It is a trap if start not in reachable(rooms, room).",
            ),
        ),
    ),
)
