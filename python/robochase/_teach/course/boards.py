"""Boards made of plain cells: drawing them, and asking the engine about them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from robochase import Game
from robochase._language import tr
from robochase._teach.common.failure import Failure
from robochase._teach.common.pictures import GIVEN, board_of, rows_of, side_by_side

Cell = tuple[int, int]

# A student's cell may be anywhere. One further out than this is listed but not drawn.
MAX_OVERHANG = 3


def symbols(
    player: Cell, robots: Iterable[Cell], transformers: Iterable[Cell] = ()
) -> dict[Cell, str]:
    """Several robots on one cell show as their number, and one on another piece as "!"."""
    found = {player: "@", **dict.fromkeys(transformers, "T")}
    for cell, count in Counter(robots).items():
        found[cell] = "!" if cell in found else "R" if count == 1 else str(min(count, 9))
    return found


def as_rows(size: Cell, board: Mapping[Cell, str]) -> list[str]:
    return ["".join(board.get((x, y), ".") for x in range(size[0])) for y in range(size[1])]


def as_game(size: Cell, player: Cell, robots: Iterable[Cell], transformers: Iterable[Cell]) -> Game:
    """A real game on this board, in which the player may also stand still."""
    board = dict.fromkeys(transformers, "T") | dict.fromkeys(robots, "R") | {player: "@"}
    return Game.from_text("\n".join(as_rows(size, board)), seed=0, stay=True)


def real_step(robot: Cell, player: Cell) -> Cell:
    """The two may be any distance apart, since the engine is asked about the nearest such pair."""
    dx, dy = (min(max(ours - theirs, -2), 2) for ours, theirs in zip(robot, player, strict=True))
    x, y = _step_from((2 + dx, 2 + dy)) if dx or dy else (2, 2)
    return robot[0] + x - 2 - dx, robot[1] + y - 2 - dy


@cache
def _step_from(robot: Cell) -> Cell:
    return as_game((5, 5), (2, 2), [robot], []).move("stay").steps[0].moves[0][1]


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
    ruler = "  " + "".join(f"{x % 10 if x > 0 else x:>2}" for x in across)

    def rows(board: Mapping[Cell, str]) -> list[str]:
        return [f"{y:>2} " + " ".join(board.get((x, y), ".") for x in across) for y in down]

    return side_by_side({title: [ruler, *rows(board)] for title, board in boards.items()})


def failure_on(game: Game, headline: str, mistake: str = "", advice: str = "") -> Failure:
    """Make a failure that shows this game."""
    details, boards = "\n".join(rows_of(game)), {tr(GIVEN): board_of(game)}
    return Failure(headline, details, mistake=mistake, advice=advice, boards=boards, caption="")
