"""Boards made of plain cells: drawing them, and asking the engine about them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import zip_longest

from robochase import Game
from robochase._teach.shapes import Cell

# A student's cell may be anywhere. One further out than this is listed but not drawn.
MAX_OVERHANG = 3


def symbols(player: Cell, robots: Iterable[Cell], transformers: Iterable[Cell]) -> dict[Cell, str]:
    """Several robots on one cell show as their number, and one on another piece as "!"."""
    found = {player: "@", **dict.fromkeys(transformers, "T")}
    for cell, count in Counter(robots).items():
        found[cell] = "!" if cell in found else "R" if count == 1 else str(min(count, 9))
    return found


def as_game(size: Cell, player: Cell, robots: Iterable[Cell], transformers: Iterable[Cell]) -> Game:
    """A real game on this board, in which the player may also stand still."""
    rows = [["."] * size[0] for _ in range(size[1])]
    for symbol, cells in (("T", transformers), ("R", robots), ("@", [player])):
        for x, y in cells:
            rows[y][x] = symbol
    return Game.from_text("\n".join(map("".join, rows)), seed=0, stay=True)


@cache
def real_step(robot: Cell, player: Cell) -> Cell:
    size = (max(robot[0], player[0]) + 1, max(robot[1], player[1]) + 1)
    return as_game(size, player, [robot], []).move("stay").steps[0].moves[0][1]


def real_survivors(
    robots: Sequence[Cell], player: Cell, transformers: Sequence[Cell]
) -> list[Cell]:
    return list(_survivors(frozenset(robots), player, frozenset(transformers)))


@cache
def _survivors(robots: frozenset[Cell], player: Cell, transformers: frozenset[Cell]) -> list[Cell]:
    xs, ys = zip(player, *robots, *transformers, strict=True)
    game = as_game((max(xs) + 1, max(ys) + 1), player, robots, transformers)
    game.move("stay")
    return sorted(game.robots)


def side_by_side(pictures: Mapping[str, Sequence[str]]) -> str:
    """Pictures in a row, each under its title; or in a column, if they are too wide for that."""
    columns = [[title, *rows] for title, rows in pictures.items()]
    widths = [max(map(len, column)) + 4 for column in columns]
    if sum(widths) > 84:
        return "\n\n".join(map("\n".join, columns))
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def draw_boards(boards: Mapping[str, Mapping[Cell, str]]) -> str:
    """Boards with numbered rows and columns, all cut to the part that the first one uses."""
    xs, ys = zip(*next(iter(boards.values())), strict=True)
    near = [
        (x, y)
        for board in boards.values()
        for x, y in board
        if min(xs) - MAX_OVERHANG <= x <= max(xs) + MAX_OVERHANG
        and min(ys) - MAX_OVERHANG <= y <= max(ys) + MAX_OVERHANG
    ]
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*near, strict=True))
    ruler = "   " + " ".join(str(abs(x) % 10) for x in across)

    def rows(board: Mapping[Cell, str]) -> list[str]:
        return [f"{y:>2} " + " ".join(board.get((x, y), ".") for x in across) for y in down]

    return side_by_side({title: [ruler, *rows(board)] for title, board in boards.items()})
