"""Lesson 1, chase: make the robots move.

The board is a grid. A cell is a tuple (x, y): x counts across from 0, and y counts down.

      0 1 2 3 4
    0 R . . . .      R is a robot, at (0, 0).
    1 . . T . .      T is a transformer, at (2, 1).
    2 . . . . @      @ is the player, at (4, 2).

Write the two functions, and keep their names. Then, in a terminal:

    robochase lesson check chase.py --watch    checks your work each time you save
    robochase lesson hint chase.py             helps when you are stuck
    robochase lesson play chase.py             plays the game with your robots
"""


def toward(robot, player):
    """Return the cell that a robot steps to.

    It takes one step toward the player: across, up or down, or both at once.

    >>> toward((0, 0), (4, 2))
    (1, 1)
    >>> toward((7, 2), (4, 2))
    (6, 2)
    """
    # Your code here.


def move_robots(robots, player, transformers):
    """Move every robot one step, and return a list of the cells of those that survive.

    robots and transformers are lists of cells. All the robots step at the same moment. Then:

    - a robot that has landed on a transformer is destroyed, and the transformer stays;
    - robots that have landed on the same cell are all destroyed.

    The order of your list does not matter. No robot will be close enough to reach the player.

    >>> move_robots([(0, 0), (1, 0)], (4, 2), [(2, 1)])
    [(1, 1)]
    """
    # Your code here.
