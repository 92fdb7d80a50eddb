"""Write tests that catch our planted bugs.

We have several versions of the two functions from the lesson chase. Some are right, and the rest
each hide one bug. Your checks are given one version at a time. They must pass for a right one,
and fail an assert for every wrong one.

A first test might be: assert toward((0, 0), (1, 0)) == (1, 0)
"""

from collections.abc import Callable

from robochase._teach.authoring.decorators import with_hooks
from robochase.lessons import exercise

Cell = tuple[int, int]

# These are judged by the bugs that they catch, and not by cases.


@with_hooks("robochase._teach.course.testing:CHECK_TOWARD")
@exercise(
    chapter="Catch the bugs",
    title="Test one step",
    cases=[],
    hints=[
        "Each assert is one example that you have worked out by hand.",
        "Put the player far away, so that a step and a jump give different cells.",
        "Try a robot on each diagonal, and one in the same row as the player.",
    ],
)
def check_toward(toward: Callable[[Cell, Cell], Cell]) -> None:
    """Test toward(robot, player).

    It returns the cell that a robot steps to: one step toward the player, across, up or down,
    or both at once. Cells are tuples (x, y), and y counts down.
    """
    assert toward((0, 0), (5, 5)) == (1, 1)
    assert toward((9, 9), (5, 5)) == (8, 8)
    assert toward((0, 5), (5, 5)) == (1, 5)


@with_hooks("robochase._teach.course.testing:CHECK_MOVE_ROBOTS")
@exercise(
    title="Test a whole turn",
    cases=[],
    hints=[
        "Write one small board for each sentence of the rules. Draw it on paper first.",
        "Test what must not happen too: a robot right behind another does not crash.",
        "Three robots side by side, two cells from the player, all land on one cell.",
    ],
)
def check_move_robots(move_robots: Callable[[list[Cell], Cell, list[Cell]], list[Cell]]) -> None:
    """Test move_robots(robots, player, transformers).

    All the robots step at the same moment. One that lands on a transformer is destroyed, and so
    are all that land on the same cell. It returns a list of the survivors' cells, in any order.
    Keep the robots at least two cells from the player.
    """
    player = (5, 5)
    assert move_robots([(0, 0)], player, []) == [(1, 1)]
    assert move_robots([(0, 0), (9, 9)], player, [(1, 1), (8, 8)]) == []
    assert move_robots([(4, 0), (6, 0)], player, []) == []
    assert move_robots([(4, 0), (5, 0), (6, 0)], player, []) == []
    assert sorted(move_robots([(9, 5), (8, 5)], player, [])) == [(7, 5), (8, 5)]
