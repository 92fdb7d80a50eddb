"""Showing a case: boards, games and grids are drawn, and other values are written."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from robochase import Game
from robochase._language import gettext_noop, tr
from robochase._teach.trials import Trial
from robochase._teach.values import shown

MAX_ROWS, MAX_COLUMNS = 40, 130
GIVEN, BEFORE = gettext_noop("picture::given"), gettext_noop("picture::before")
EXPECTED, YOURS = gettext_noop("picture::expected"), gettext_noop("picture::yours")


def side_by_side(pictures: Mapping[str, Sequence[str]]) -> str:
    """Pictures in a row, each under its title; or in a column, if they are too wide for that."""
    columns = [[title, *rows] for title, rows in pictures.items()]
    widths = [max(map(len, column)) + 4 for column in columns]
    if sum(widths) > 84:
        return "\n\n".join(map("\n".join, columns))
    rows = zip_longest(*columns, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def plain_values(trial: Trial) -> str:
    pair = [trial.expected, trial.answer]
    if trial.exercise.result == "arguments" and len(trial.arguments) == 1:
        pair = [it[0] if isinstance(it, tuple) else it for it in pair]
    expected, yours = map(shown, pair)
    return tr("expected: {expected}\nyours:    {yours}", expected=expected, yours=yours)


def _titled(trial: Trial) -> dict[str, Any]:
    named = {
        tr("picture::argument {number}", number=number): it
        for number, it in enumerate(trial.arguments, 1)
    }
    named = {tr(GIVEN): trial.arguments[0]} if len(named) == 1 else named
    return named | {tr(EXPECTED): trial.expected, tr(YOURS): trial.answer}


def draw_trial(trial: Trial) -> str:
    pictures = {title: rows for title, value in _titled(trial).items() if (rows := rows_of(value))}
    expected, yours = pictures.get(tr(EXPECTED)), pictures.get(tr(YOURS))
    both_drawn = bool(expected and yours) and expected != yours
    parts = [side_by_side(pictures)] * bool(pictures) + [plain_values(trial)] * (not both_drawn)
    return "\n\n".join(parts)


def games_in(trial: Trial) -> dict[str, list[str]]:
    return {title: board_of(it) for title, it in _titled(trial).items() if isinstance(it, Game)}


def board_of(game: Game) -> list[str]:
    """Its symbols, without the fence."""
    return [row[1:-1] for row in str(game).split()[1:-1]]


def rows_of(value: Any) -> list[str]:
    """Nothing, unless it is a game, several lines of text, or a rectangular grid."""
    match value:
        case Game():
            rows = [" ".join(row) for row in str(value).split()]
        case str() if "\n" in value.strip():
            rows = value.splitlines()
        case [str() | list() as first, _, *_] if len(first) > 1 and all(
            type(row) is type(first) and len(row) == len(first) for row in value
        ):
            cells = [
                [cell if isinstance(cell, str) else shown(cell) for cell in row] for row in value
            ]
            width, gap = max(len(it) for row in cells for it in row), " " * isinstance(first, list)
            rows = [gap.join(cell.rjust(width) for cell in row) for row in cells]
        case _:
            rows = []
    return [row[:MAX_COLUMNS] for row in rows[:MAX_ROWS]]
