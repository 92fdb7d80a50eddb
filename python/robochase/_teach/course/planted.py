"""Faulty versions of `toward` and `move_robots`, each written as a beginner might write it."""

from robochase._teach.course.boards import Cell
from robochase._teach.course.boards import real_step as toward

Cells = list[Cell]


def across_first(robot: Cell, player: Cell) -> Cell:
    x, y = toward(robot, player)
    return (x, robot[1]) if x != robot[0] else (x, y)


def down_first(robot: Cell, player: Cell) -> Cell:
    x, y = toward(robot, player)
    return (robot[0], y) if y != robot[1] else (x, y)


def never_level(robot: Cell, player: Cell) -> Cell:
    (x, y), (px, py) = robot, player
    return x + (1 if px > x else -1), y + (1 if py > y else -1)


def never_level_the_other_way(robot: Cell, player: Cell) -> Cell:
    (x, y), (px, py) = robot, player
    return x + (-1 if px < x else 1), y + (-1 if py < y else 1)


def runs_away(robot: Cell, player: Cell) -> Cell:
    dx, dy = returns_the_step(robot, player)
    return robot[0] - dx, robot[1] - dy


def jumps(robot: Cell, player: Cell) -> Cell:
    return player


def returns_the_step(robot: Cell, player: Cell) -> Cell:
    x, y = toward(robot, player)
    return x - robot[0], y - robot[1]


def upside_down(robot: Cell, player: Cell) -> Cell:
    return toward(robot, player)[0], runs_away(robot, player)[1]


def never_up(robot: Cell, player: Cell) -> Cell:
    x, y = toward(robot, player)
    return x, max(y, robot[1])


def never_left(robot: Cell, player: Cell) -> Cell:
    x, y = toward(robot, player)
    return max(x, robot[0]), y


def ignores_transformers(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    landed = [toward(robot, player) for robot in robots]
    return [cell for cell in landed if landed.count(cell) == 1]


def one_survives(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    return sorted({toward(robot, player) for robot in robots} - set(transformers))


def three_way(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    survivors: Cells = []
    for robot in robots:
        if (cell := toward(robot, player)) in survivors:
            survivors.remove(cell)
        elif cell not in transformers:
            survivors.append(cell)
    return survivors


def vacated_cell(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    landed = [toward(robot, player) for robot in robots]
    deadly = [*transformers, *robots]
    return [cell for cell in landed if landed.count(cell) == 1 and cell not in deadly]


def moved_twice(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    """A scan in reading order meets a robot that went down or right once more."""
    landed = []
    for robot in robots:
        cell = toward(robot, player)
        is_met_again = cell[::-1] > robot[::-1] and cell not in transformers
        landed.append(toward(cell, player) if is_met_again else cell)
    return [cell for cell in landed if landed.count(cell) == 1 and cell not in transformers]


def removed_while_looping(robots: Cells, player: Cell, transformers: Cells) -> Cells:
    landed = ignores_transformers(robots, player, transformers)
    for cell in landed:
        if cell in transformers:
            landed.remove(cell)
    return landed
