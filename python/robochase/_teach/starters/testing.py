"""Lesson 4, testing: this time we write the code, and you find the bugs.

We have several versions of the two functions from lesson 1. Some are right, and the rest each
hide one bug. Your checks are given one version at a time. They must pass for a right one, and
fail an assert for every wrong one.

    robochase lesson check testing.py --watch    checks your work each time you save
    robochase lesson hint testing.py             helps when you are stuck
"""


def check_toward(toward):
    """Test toward(robot, player).

    It returns the cell that a robot steps to: one step toward the player, across, up or down,
    or both at once. Cells are tuples (x, y), and y counts down.
    """
    assert toward((0, 0), (1, 0)) == (1, 0)
    # Your asserts here.


def check_move_robots(move_robots):
    """Test move_robots(robots, player, transformers).

    All the robots step at the same moment. One that lands on a transformer is destroyed, and so
    are all that land on the same cell. It returns a list of the survivors' cells, in any order.
    Keep the robots at least two cells from the player.
    """
    assert move_robots([(9, 9)], (5, 5), []) == [(8, 8)]
    # Your asserts here.
