"""A model answer to the lesson `sprites`."""

Box = tuple[int, int, int, int]


def size(sprite: str) -> tuple[int, int]:
    lines = sprite.split("\n")
    return max(len(line) for line in lines), len(lines)


def paint(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    rows = [list(row) for row in screen]
    for row, line in enumerate(sprite.split("\n"), y):
        for column, symbol in enumerate(line, x):
            if symbol != " " and 0 <= row < len(rows) and 0 <= column < len(rows[row]):
                rows[row][column] = symbol
    return ["".join(row) for row in rows]


def overlaps(a: Box, b: Box) -> bool:
    (ax, ay, a_width, a_height), (bx, by, b_width, b_height) = a, b
    return ax < bx + b_width and bx < ax + a_width and ay < by + b_height and by < ay + a_height
