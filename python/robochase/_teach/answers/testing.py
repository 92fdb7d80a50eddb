"""A model answer to the lesson `testing`."""

from collections.abc import Callable

Cell = tuple[int, int]


def check_toward(toward: Callable[[Cell, Cell], Cell]) -> None:
    assert toward((0, 0), (5, 5)) == (1, 1)
    assert toward((9, 9), (5, 5)) == (8, 8)
    assert toward((0, 5), (5, 5)) == (1, 5)


def check_move_robots(move_robots: Callable[[list[Cell], Cell, list[Cell]], list[Cell]]) -> None:
    player = (5, 5)
    assert move_robots([(0, 0)], player, []) == [(1, 1)]
    assert move_robots([(0, 0), (9, 9)], player, [(1, 1), (8, 8)]) == []
    assert move_robots([(4, 0), (6, 0)], player, []) == []
    assert move_robots([(4, 0), (5, 0), (6, 0)], player, []) == []
    assert sorted(move_robots([(9, 5), (8, 5)], player, [])) == [(7, 5), (8, 5)]
