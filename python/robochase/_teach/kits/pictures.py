"""The failing cases of the bundled lessons, drawn."""

from itertools import product
from typing import Any

from robochase import Game
from robochase._language import gettext_noop, tr, trn
from robochase._teach.kits.boards import Cell, as_rows, draw_boards, symbols
from robochase._teach.pictures import (
    BEFORE,
    EXPECTED,
    GIVEN,
    YOURS,
    plain_values,
    rows_of,
    side_by_side,
)
from robochase._teach.trials import Trial, WrongShape

FIELD_SYMBOLS = {0: ".", 10: "#", 20: "@", 30: "R", 40: "T"}
FIELD_SIDE, FIELD_SEEDS = 22, 60


def _robot_symbols(trial: Trial) -> dict[str, dict[Cell, str]]:
    """Of `toward`, which has one robot, or of `move_robots`."""
    before, player, *transformers = trial.arguments
    titled: dict[str, Any] = {
        tr(BEFORE): before,
        tr(EXPECTED): trial.expected,
        tr(YOURS): trial.answer,
    }
    return {
        title: symbols(player, cells if transformers else [cells], *transformers)
        for title, cells in titled.items()
        if not isinstance(cells, WrongShape | None)
    }


def draw_robots(trial: Trial) -> str:
    boards = _robot_symbols(trial)
    drawn = set(boards[tr(YOURS)].values())
    key = [tr("! is a robot on top of another piece.")] * ("!" in drawn)
    key += [tr("A number is that many robots on one cell.")] * any(map(str.isdigit, drawn))
    return "\n".join([draw_boards(boards), *key, "", plain_values(trial)])


def robot_boards(trial: Trial) -> dict[str, list[str]]:
    """From (0, 0), so that a page can number the rows and columns."""
    boards = _robot_symbols(trial)
    width, height = (max(axis) + 2 for axis in zip(*boards[tr(BEFORE)], strict=True))
    return {title: as_rows((width, height), board) for title, board in boards.items()}


def draw_field(trial: Trial) -> str:
    before, expected, yours = trial.arguments[0], trial.expected, trial.answer
    if len(yours) != len(expected):
        return trn(
            "The list should have {n} number, and yours has {yours}.",
            "The list should have {n} numbers, and yours has {yours}.",
            len(expected),
            yours=len(yours),
        )
    row, column = divmod(before.index(20), FIELD_SIDE)
    near = [range(max(it - 2, 0), min(it + 3, FIELD_SIDE)) for it in (column, row)]
    boards = {
        title: {
            (x - 1, y - 1): FIELD_SYMBOLS.get(cells[y * FIELD_SIDE + x], "?")
            for x, y in product(*near)
        }
        for title, cells in {tr(BEFORE): before, tr(EXPECTED): expected, tr(YOURS): yours}.items()
    }
    first = next(n for n, cell in enumerate(expected) if cell != yours[n])
    note = tr(
        "At address {address} there should be {expected}, not {yours}.",
        address=first,
        expected=expected[first],
        yours=yours[first],
    )
    return f"{draw_boards(boards)}\n\n{note}"


def field_call(trial: Trial) -> str:
    cells, dx, dy = trial.arguments
    seed = next(seed for seed in range(FIELD_SEEDS) if list(Game(seed=seed).cells) == cells)
    return f"move_player(list(Game(seed={seed}).cells), {dx}, {dy})"


def draw_next_games(trial: Trial) -> str:
    def listed(pairs: list[tuple[str, Game]]) -> list[str]:
        after, unmoved = (
            gettext_noop("{action}, the game after {moves}"),
            gettext_noop("{action}, the game after no move"),
        )
        return [
            tr(
                after if game.history else unmoved,
                action=repr(action),
                moves=" ".join(game.history)[:30],
            )
            for action, game in pairs[:12]
        ]

    pictures = {tr(GIVEN): rows_of(trial.arguments[0]), tr(EXPECTED): listed(trial.expected)}
    return side_by_side(pictures | {tr(YOURS): listed(trial.answer)})


def draw_painting(trial: Trial) -> str:
    screen, sprite, *_ = trial.arguments
    pictures = {
        tr("picture::sprite"): sprite.split("\n"),
        tr(BEFORE): screen,
        tr(EXPECTED): trial.expected,
    }
    return side_by_side(pictures | {tr(YOURS): [row[:30] for row in trial.answer[:10]]})


def draw_boxes(trial: Trial) -> str:
    a, b = trial.arguments
    in_a, in_b = ({*product(range(x, x + w), range(y, y + h))} for x, y, w, h in (a, b))
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*in_a, *in_b, strict=True))
    rows = [" ".join(".abX"[((x, y) in in_a) + 2 * ((x, y) in in_b)] for x in across) for y in down]
    return "\n".join([*rows, "", plain_values(trial)])


def draw_map(trial: Trial) -> str:
    lines = [
        f"{room:<7}"
        + (", ".join(f"--{way}--> {to}" for way, to in exits.items()) or tr("(no exit)"))
        for room, exits in trial.arguments[0].items()
    ]
    return "\n".join(
        [*lines, "", tr("starting in {room}", room=trial.arguments[1]), plain_values(trial)]
    )
