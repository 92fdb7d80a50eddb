"""A model answer to the lesson `rooms`."""

Map = dict[str, dict[str, str]]


def reachable(rooms: Map, start: str) -> set[str]:
    found, to_try = {start}, [start]
    while to_try:
        for room in rooms[to_try.pop()].values():
            if room not in found:
                found.add(room)
                to_try.append(room)
    return found


def traps(rooms: Map, start: str) -> set[str]:
    return {room for room in reachable(rooms, start) if start not in reachable(rooms, room)}
