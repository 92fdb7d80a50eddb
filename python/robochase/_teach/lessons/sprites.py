"""Lesson 7: the size, clipping and overlap of text sprites."""

from collections.abc import Iterator
from itertools import product

from robochase._teach import shapes
from robochase._teach.answers import sprites as model
from robochase._teach.boards import side_by_side
from robochase._teach.examples import Examples, Trial, behaves_like, plain_values
from robochase._teach.lesson import Exercise, Lesson

Box = tuple[int, int, int, int]
SPRITES = ["o", "<=>", "A\nB", "ab\ncd", " o\n/|\\\n/ \\", "[===]\n |", "x\nyyy\nz"]


def _paint_cases() -> list[tuple[list[str], str, int, int]]:
    places = sorted(
        product(range(-4, 7), range(-4, 5)), key=lambda at: abs(at[0] - 1) + abs(at[1] - 1)
    )
    return [(["....."] * 3, sprite, x, y) for sprite in SPRITES for x, y in places]


def _draw_painting(trial: Trial) -> str:
    screen, sprite, *_ = trial.arguments
    pictures = {"sprite": sprite.split("\n"), "before": screen, "expected": trial.expected}
    return side_by_side(pictures | {"yours": [row[:30] for row in trial.answer[:10]]})


def _opaque(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    return [row.replace("~", " ") for row in model.paint(screen, sprite.replace(" ", "~"), x, y)]


def _wraps(screen: list[str], sprite: str, x: int, y: int) -> list[str]:
    """What negative indexes do."""
    rows = [list(row) for row in screen]
    for down, line in enumerate(sprite.split("\n"), y):
        for across, symbol in enumerate(line, x):
            if symbol != " " and -3 <= down < 3 and -5 <= across < 5:
                rows[down][across] = symbol
    return ["".join(row) for row in rows]


def _box_cases() -> Iterator[tuple[Box, Box]]:
    sizes = [(1, 1), (2, 1), (3, 3), (1, 5), (5, 1)]
    for first, second, x, y in product(sizes, sizes, range(11), range(11)):
        yield (5, 5, *first), (x, y, *second)


def _draw_boxes(trial: Trial) -> str:
    def covers(box: Box, x: int, y: int) -> bool:
        return model.overlaps(box, (x, y, 1, 1))

    a, b = trial.arguments
    across, down = (range(min(a[i], b[i]), max(a[i] + a[i + 2], b[i] + b[i + 2])) for i in (0, 1))
    rows = [" ".join(".abX"[covers(a, x, y) + 2 * covers(b, x, y)] for x in across) for y in down]
    return "\n".join([*rows, "", plain_values(trial)])


def _has_corner_in(a: Box, b: Box) -> bool:
    corners = product((a[0], a[0] + a[2] - 1), (a[1], a[1] + a[3] - 1))
    return any(model.overlaps((x, y, 1, 1), b) for x, y in corners)


_OVERLAP_MISTAKES = [
    behaves_like(
        "off-by-one",
        "Boxes that only lie side by side do not overlap. A box's last column is x + width - 1.",
        lambda a, b: model.overlaps((a[0] - 1, a[1] - 1, a[2] + 2, a[3] + 2), b),
    ),
    behaves_like(
        "corners-only",
        "Two boxes can cross with no corner of one inside the other. Compare their edges.",
        _has_corner_in,
        lambda a, b: _has_corner_in(b, a),
        lambda a, b: _has_corner_in(a, b) or _has_corner_in(b, a),
    ),
]

LESSON = Lesson(
    "sprites",
    "Measure text sprites, clip them to a screen, and tell when they touch.",
    (
        Exercise(
            "size",
            Examples(
                lambda: [(sprite,) for sprite in SPRITES],
                model.size,
                shapes.pair,
                mistakes=[
                    behaves_like(
                        "first-line-only",
                        "The width is that of the longest line.",
                        lambda s: (len(s.split("\n")[0]), model.size(s)[1]),
                    ),
                    behaves_like(
                        "counts-newlines",
                        "There is one more line than there are newlines.",
                        lambda s: (model.size(s)[0], s.count("\n")),
                    ),
                    behaves_like(
                        "swapped-xy", "The width comes first.", lambda s: model.size(s)[::-1]
                    ),
                ],
            ),
            (
                "sprite.split('\\n') gives a list of its lines.",
                "The height is the number of lines.",
                "The width is max(len(line) for line in lines).",
            ),
        ),
        Exercise(
            "paint",
            Examples(
                _paint_cases,
                model.paint,
                shapes.words,
                _draw_painting,
                [
                    behaves_like(
                        "wraps", "A negative index counts from the end. Check for 0 <= too.", _wraps
                    ),
                    behaves_like(
                        "opaque-spaces",
                        "Skip the spaces, so that the screen shows through.",
                        _opaque,
                    ),
                ],
            ),
            (
                "Strings cannot be changed, so make each row a list, and join them at the end.",
                "enumerate(lines, y) numbers the lines from y. Number the characters from x.",
                "Set a character if it is no space, 0 <= row < height and 0 <= column < width.",
            ),
        ),
        Exercise(
            "overlaps",
            Examples(_box_cases, model.overlaps, shapes.truth, _draw_boxes, _OVERLAP_MISTAKES),
            (
                "Solve it for one axis first: when do two stretches of a line share a cell?",
                "They do when each starts before the other ends.",
                "ax < bx + bwidth and bx < ax + awidth, and the same for y.",
            ),
        ),
    ),
)
