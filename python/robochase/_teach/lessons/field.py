"""Lesson 2: a grid in a flat list."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from robochase import DIRECTIONS, Game
from robochase._teach import shapes
from robochase._teach.answers import field as model
from robochase._teach.boards import draw_boards
from robochase._teach.examples import Examples, Trial, behaves_like
from robochase._teach.lesson import Exercise, Lesson
from robochase._teach.shapes import WrongShape

SYMBOLS = {0: ".", 10: "#", 20: "@", 30: "R", 40: "T"}


class _Field(list[int]):
    """A real game's cells, which know a short way to be written."""

    def __init__(self, seed: int) -> None:
        super().__init__(Game(seed=seed).cells)
        self.source = f"list(Game(seed={seed}).cells)"


def _positions() -> list[tuple[int, int]]:
    return sorted(((x, y) for x, y in product(range(20), repeat=2)), key=sum)


def _moves() -> Iterator[tuple[_Field, int, int]]:
    # Enough deals that some players stand by each side of the fence, and by each kind of piece.
    for field, step in product(map(_Field, range(60)), DIRECTIONS.values()):
        yield field, *step


def _read_field(value: Any) -> list[int]:
    wanted = "a list of 484 numbers"
    cells = shapes.collection(value, shapes.number, wanted)
    if len(cells) != 484:
        raise WrongShape(wanted)
    return cells


def _draw_move(trial: Trial) -> str:
    fields = {"before": trial.arguments[0], "expected": trial.expected, "yours": trial.answer}
    x, y = model.position(trial.arguments[0].index(model.PLAYER))
    near = list(
        product(range(max(x - 2, -1), min(x + 3, 21)), range(max(y - 2, -1), min(y + 3, 21)))
    )
    boards = {
        title: {cell: SYMBOLS.get(cells[model.address(*cell)], "?") for cell in near}
        for title, cells in fields.items()
    }
    first = next(n for n in range(484) if trial.expected[n] != trial.answer[n])
    note = f"At address {first} there should be {trial.expected[first]}, not {trial.answer[first]}."
    return f"{draw_boards(boards)}\n\n{note}"


def _leaves_ghost(cells: list[int], dx: int, dy: int) -> list[int]:
    moved = model.move_player(cells, dx, dy)
    moved[cells.index(model.PLAYER)] = model.PLAYER
    return moved


def _ignores_fence(cells: list[int], dx: int, dy: int) -> list[int]:
    moved, here = list(cells), cells.index(model.PLAYER)
    moved[here], moved[here + dy * model.SIDE + dx] = model.EMPTY, model.PLAYER
    return moved


_FENCE = "The fence takes up row 0 and column 0 of the list, so (0, 0) is one down and one across."
_WIDTH = "A row is 22 cells long: the field's 20, and the fence at each end."
_SWAPPED = "x and y are swapped. Going down one row skips 22 cells; going right skips one."

LESSON = Lesson(
    "field",
    "Keep a grid in a flat list: addresses, and the player's move.",
    (
        Exercise(
            "address",
            Examples(
                _positions,
                model.address,
                shapes.number,
                mistakes=[
                    behaves_like(
                        "forgot-fence", _FENCE, lambda x, y: y * 22 + x, lambda x, y: y * 20 + x
                    ),
                    behaves_like("wrong-width", _WIDTH, lambda x, y: (y + 1) * 20 + x + 1),
                    behaves_like("swapped-xy", _SWAPPED, lambda x, y: model.address(y, x)),
                ],
            ),
            (
                "Count the cells that come before (0, 0): a whole row of fence, and one more.",
                "Each step right adds 1 to the address. Each step down adds a whole row.",
                "There are y + 1 whole rows above the cell, and x + 1 cells to its left.",
            ),
        ),
        Exercise(
            "position",
            Examples(
                lambda: [(model.address(*cell),) for cell in _positions()],
                model.position,
                shapes.pair,
                mistakes=[
                    behaves_like("forgot-fence", _FENCE, lambda n: (n % 22, n // 22)),
                    behaves_like("wrong-width", _WIDTH, lambda n: (n % 20 - 1, n // 20 - 1)),
                    behaves_like("swapped-xy", _SWAPPED, lambda n: model.position(n)[::-1]),
                ],
            ),
            (
                "This undoes address. How many whole rows fit into the number, and what is left?",
                "// gives the whole rows, and % gives what is left over.",
                "number // 22 is y + 1, and number % 22 is x + 1.",
            ),
        ),
        Exercise(
            "move_player",
            Examples(
                _moves,
                model.move_player,
                _read_field,
                _draw_move,
                [
                    behaves_like("ghost", "Empty the cell that the player leaves.", _leaves_ghost),
                    behaves_like(
                        "through-fence", "Look at the new cell before you move.", _ignores_fence
                    ),
                    behaves_like(
                        "swapped-xy", _SWAPPED, lambda c, dx, dy: model.move_player(c, dy, dx)
                    ),
                ],
            ),
            (
                "cells.index(PLAYER) is the player's address.",
                "You need no x and y: a step changes the address by dy * SIDE + dx.",
                "If the new cell is not FENCE, set the old one to EMPTY and the new to PLAYER.",
            ),
        ),
    ),
)
