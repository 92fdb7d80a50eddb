r"""Measure text sprites, clip them to a screen, and tell when they touch.

A sprite is a string with a line for each row. Here is one as it is written, and as it looks:

    " o\n/|\\\n/ \\"

     o
    /|\
    / \
"""

from itertools import product

from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise, mistake

Box = tuple[int, int, int, int]
SPRITES = ["o", "<=>", "A\nB", "ab\ncd", " o\n/|\\\n/ \\", "[===]\n |", "x\nyyy\nz"]
PLACES = sorted(product(range(-4, 7), range(-4, 5)), key=lambda at: abs(at[0] - 1) + abs(at[1] - 1))
SIZES = [(1, 1), (2, 1), (3, 3), (1, 5), (5, 1)]
CORNERS = "Two boxes can cross with no corner of one inside the other. Compare their edges."


@exercise(
    chapter="Sprites",
    title="Measure a sprite",
    cases=[(sprite,) for sprite in SPRITES],
    compare="loose",
    hints=[
        "sprite.splitlines() gives a list of its lines.",
        "The height is the number of lines.",
        "The width is max(len(line) for line in lines).",
    ],
)
def size(sprite: str) -> tuple[int, int]:
    r"""Return (width, height): the length of the longest line, and the number of lines.

    >>> size("o\n<=>")
    (3, 2)
    """
    lines = sprite.split("\n")
    return max(len(line) for line in lines), len(lines)


@mistake(size, "The width is that of the longest line.")
def first_line_only(sprite: str) -> tuple[int, int]:
    return len(sprite.split("\n")[0]), size(sprite)[1]


@mistake(size, "There is one more line than there are newlines.")
def counts_newlines(sprite: str) -> tuple[int, int]:
    return size(sprite)[0], sprite.count("\n")


@mistake(size, "The width comes first.")
def swapped_xy(sprite: str) -> tuple[int, int]:
    return size(sprite)[::-1]


@with_hooks("robochase._teach.course.sprites:PAINT")
@exercise(
    title="Paint a sprite",
    cases=[(["....."] * 3, sprite, x, y) for sprite in SPRITES for x, y in PLACES],
    compare="loose",
    hints=[
        "Strings cannot be changed, so make each row a list, and join them at the end.",
        "enumerate(lines, y) numbers the lines from y. Number the characters from x.",
        "Set a character if it is no space, 0 <= row < height and 0 <= column < width.",
    ],
)
def paint(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    """Return the screen, a list of strings, with the sprite's top left at column x of row y.

    Spaces are see-through. Whatever falls off the screen, on any side, is left out.

    >>> paint(["....", "...."], "a bc", 1, 1)
    ['....', '.a.b']
    """
    rows = [list(row) for row in screen]
    for row, line in enumerate(sprite.split("\n"), y):
        for column, symbol in enumerate(line, x):
            if symbol != " " and 0 <= row < len(rows) and 0 <= column < len(rows[row]):
                rows[row][column] = symbol
    return ["".join(row) for row in rows]


@mistake(paint, "A negative index counts from the end. Check for 0 <= too.")
def wraps(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    """What negative indexes do."""
    rows = [list(row) for row in screen]
    for down, line in enumerate(sprite.split("\n"), y):
        for across, symbol in enumerate(line, x):
            if symbol != " " and -3 <= down < 3 and -5 <= across < 5:
                rows[down][across] = symbol
    return ["".join(row) for row in rows]


@mistake(paint, "Skip the spaces, so that the screen shows through.")
def opaque_spaces(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    return [row.replace("~", " ") for row in paint(screen, sprite.replace(" ", "~"), x, y)]


@with_hooks("robochase._teach.course.sprites:OVERLAPS")
@exercise(
    title="Do they touch?",
    cases=[
        ((5, 5, *first), (x, y, *second))
        for first, second, x, y in product(SIZES, SIZES, range(11), range(11))
        if x + second[0] >= 4 and y + second[1] >= 4 and x <= 6 + first[0] and y <= 6 + first[1]
    ],
    compare="loose",
    hints=[
        "Solve it for one axis first: when do two stretches of a line share a cell?",
        "They do when each starts before the other ends.",
        "ax < bx + bwidth and bx < ax + awidth, and the same for y.",
    ],
)
def overlaps(a: Box, b: Box) -> bool:
    """Return whether two boxes share a cell. A box is (x, y, width, height).

    >>> overlaps((0, 0, 2, 2), (1, 1, 2, 2))
    True
    >>> overlaps((0, 0, 2, 2), (2, 0, 2, 2))
    False
    """
    (ax, ay, a_width, a_height), (bx, by, b_width, b_height) = a, b
    return ax < bx + b_width and bx < ax + a_width and ay < by + b_height and by < ay + a_height


@mistake(
    overlaps, "Boxes that only lie side by side do not overlap. The last column is x + width - 1."
)
def off_by_one(a: Box, b: Box) -> bool:
    return overlaps((a[0] - 1, a[1] - 1, a[2] + 2, a[3] + 2), b)


@mistake(overlaps, CORNERS)
def corners_only(a: Box, b: Box) -> bool:
    corners = product((a[0], a[0] + a[2] - 1), (a[1], a[1] + a[3] - 1))
    return any(overlaps((x, y, 1, 1), b) for x, y in corners)


@mistake(overlaps, CORNERS, name="corners-only")
def corners_of_the_other(a: Box, b: Box) -> bool:
    return corners_only(b, a)


@mistake(overlaps, CORNERS, name="corners-only")
def corners_of_either(a: Box, b: Box) -> bool:
    return corners_only(a, b) or corners_only(b, a)
