"""A model answer to the lesson `chase`."""

Cell = tuple[int, int]


def toward(robot: Cell, player: Cell) -> Cell:
    x, y = robot
    player_x, player_y = player
    if player_x > x:
        x += 1
    elif player_x < x:
        x -= 1
    if player_y > y:
        y += 1
    elif player_y < y:
        y -= 1
    return x, y


def move_robots(robots: list[Cell], player: Cell, transformers: list[Cell]) -> list[Cell]:
    landed = [toward(robot, player) for robot in robots]
    return [cell for cell in landed if landed.count(cell) == 1 and cell not in transformers]
