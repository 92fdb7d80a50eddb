"""A model answer to the lesson `field`."""

SIDE = 22
EMPTY, FENCE, PLAYER = 0, 10, 20


def address(x: int, y: int) -> int:
    return (y + 1) * SIDE + x + 1


def position(number: int) -> tuple[int, int]:
    return number % SIDE - 1, number // SIDE - 1


def move_player(cells: list[int], dx: int, dy: int) -> list[int]:
    moved = list(cells)
    here = cells.index(PLAYER)
    there = here + dy * SIDE + dx
    if cells[there] != FENCE:
        moved[here] = EMPTY
        moved[there] = PLAYER
    return moved
