"""Drawing boards, games and grids as text."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from robochase import Game
from robochase._language import gettext_noop
from robochase._teach.common.values import shown

MAX_ROWS, MAX_COLUMNS = 40, 130
GIVEN, BEFORE = gettext_noop("picture::given"), gettext_noop("picture::before")
EXPECTED, YOURS = gettext_noop("picture::expected"), gettext_noop("picture::yours")


def side_by_side(pictures: Mapping[str, Sequence[str]]) -> str:
    """Put pictures in a row, each under its title, or in a column if they are too wide for that."""
    columns = [[title, *rows] for title, rows in pictures.items()]
    widths = [max(map(len, column)) + 4 for column in columns]
    if sum(widths) > 84:
        return "\n\n".join(map("\n".join, columns))
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def board_of(game: Game) -> list[str]:
    """Return the game's rows of symbols, without the fence."""
    return [row[1:-1] for row in str(game).split()[1:-1]]


def step_board(board: str, given: Mapping[str, object]) -> list[str]:
    """Draw a board of the first steps, with the variables that come with it underneath."""
    variables = [f"{name} = {value!r}".replace("'", '"') for name, value in given.items()]
    return [*map(" ".join, board.split()), *variables]


def rows_of(value: Any) -> list[str]:
    """Draw a game, several lines of text, or a rectangular grid. Other values get no rows."""
    if isinstance(value, Game):
        rows = [" ".join(row) for row in str(value).split()]
    elif isinstance(value, str) and "\n" in value.strip():
        rows = value.splitlines()
    elif _is_grid(value):
        cells = [[cell if isinstance(cell, str) else shown(cell) for cell in row] for row in value]
        width = max(len(cell) for row in cells for cell in row)
        gap = " " if isinstance(value[0], list) else ""
        rows = [gap.join(cell.rjust(width) for cell in row) for row in cells]
    else:
        rows = []
    return [row[:MAX_COLUMNS] for row in rows[:MAX_ROWS]]


def _is_grid(value: Any) -> bool:
    match value:
        case [str() | list() as first, _, *_] if len(first) > 1:
            return all(type(row) is type(first) and len(row) == len(first) for row in value)
    return False
