"""The pictures of the lesson `field`."""

from itertools import product

from robochase import Game
from robochase._language import tr, trn
from robochase._teach.common.pictures import BEFORE, EXPECTED, YOURS
from robochase._teach.course.boards import draw_boards
from robochase._teach.marking.call_trial import CallTrial
from robochase._teach.marking.hooks import ExerciseHooks

FIELD_SYMBOLS = {0: ".", 10: "#", 20: "@", 30: "R", 40: "T"}
FIELD_SIDE, FIELD_SEEDS = 22, 60


def draw_field(trial: CallTrial) -> str:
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


def field_call(trial: CallTrial) -> str:
    cells, dx, dy = trial.arguments
    seed = next(seed for seed in range(FIELD_SEEDS) if list(Game(seed=seed).cells) == cells)
    return f"move_player(list(Game(seed={seed}).cells), {dx}, {dy})"


MOVE_PLAYER = ExerciseHooks(draw=draw_field, call_text=field_call)
