"""`move_robots` as students write it. Each name begins with the mistake that it should be given."""

from collections import Counter


def toward(robot, player):
    return tuple(r + (p > r) - (p < r) for r, p in zip(robot, player, strict=True))


def landed(robots, player):
    return [toward(robot, player) for robot in robots]


def survivors(cells, transformers):
    return [cell for cell in cells if cells.count(cell) == 1 and cell not in transformers]


def right__as_a_set_of_floats(robots, player, transformers):
    return {(float(x), float(y)) for x, y in survivors(landed(robots, player), transformers)}


def right__as_a_generator_of_lists(robots, player, transformers):
    for cell, count in Counter(landed(robots, player)).items():
        if count == 1 and cell not in transformers:
            yield list(cell)


def right__in_place_and_chatty(robots, player, transformers):
    print("moving", robots)
    robots[:] = survivors(landed(robots, player), transformers)
    transformers.clear()
    return robots


def three_way__toggling_a_set(robots, player, transformers):
    alive = set()
    for cell in landed(robots, player):
        alive ^= {cell}
    return alive - set(transformers)


def three_way__only_pairs(robots, player, transformers):
    cells = landed(robots, player)
    return [cell for cell in set(cells) if cells.count(cell) != 2 and cell not in transformers]


def three_way__pairing_off(robots, player, transformers):
    cells, dead = landed(robots, player), set()
    for i, cell in enumerate(cells):
        for j in range(i):
            if cells[j] == cell and not {i, j} & dead:
                dead |= {i, j}
    return [cell for i, cell in enumerate(cells) if i not in dead and cell not in transformers]


def three_way__transformer_takes_the_first(robots, player, transformers):
    alive = []
    for cell in landed(robots, player):
        alive.remove(cell) if cell in alive else alive.append(cell)
    return [cell for cell in alive if cell not in transformers]


def vacated_cell__one_at_a_time(robots, player, transformers):
    board = set(robots)
    for robot in robots:
        if robot in board:
            board.remove(robot)
            if (cell := toward(robot, player)) in board:
                board.remove(cell)
            elif cell not in transformers:
                board.add(cell)
    return board


def vacated_cell__against_the_old_list(robots, player, transformers):
    return survivors(landed(robots, player), [*transformers, *robots])


def vacated_cell__against_those_yet_to_move(robots, player, transformers):
    cells, dead = list(robots), set()
    for i in range(len(cells)):
        cells[i] = toward(cells[i], player)
        dead |= {k for j in range(len(cells)) if j != i and cells[j] == cells[i] for k in (i, j)}
    return [cell for i, cell in enumerate(cells) if i not in dead and cell not in transformers]


def scan(robots, player, transformers, cells):
    board = set(robots)
    for cell in cells:
        if cell in board and cell != player:
            board.remove(cell)
            if (to := toward(cell, player)) not in transformers:
                board ^= {to}
    return board


def rows(robots, player):
    width, height = map(max, zip(player, *robots, strict=True))
    return [(x, y) for y in range(height + 1) for x in range(width + 1)]


def moved_twice__scanning_rows(robots, player, transformers):
    return scan(robots, player, transformers, rows(robots, player))


def moved_twice__scanning_columns(robots, player, transformers):
    return scan(robots, player, transformers, sorted(rows(robots, player))) - {player}


def moved_twice__appending_while_looping(robots, player, transformers):
    for robot in robots:
        robots.remove(robot)
        robots.append(toward(robot, player))
    return survivors(robots, transformers)


def moved_twice__always(robots, player, transformers):
    return survivors(landed(landed(robots, player), player), transformers)


def one_survives__by_a_dictionary(robots, player, transformers):
    return {cell: 1 for cell in landed(robots, player) if cell not in transformers}


def ignored_transformers__checking_too_soon(robots, player, transformers):
    return survivors(landed(set(robots) - set(transformers), player), [])


def ignored_collisions__plainly(robots, player, transformers):
    return [cell for cell in landed(robots, player) if cell not in transformers]


def no_crashes__plainly(robots, player, transformers):
    return landed(robots, player)


def used_up_transformer__by_removing_it(robots, player, transformers):
    cells = landed(robots, player)
    for transformer in transformers:
        if transformer in cells:
            cells.remove(transformer)
    return survivors(cells, [])


def removed_while_looping__plainly(robots, player, transformers):
    cells = landed(robots, player)
    for cell in cells:
        if cells.count(cell) > 1 or cell in transformers:
            cells.remove(cell)
    return cells


def kept_state__in_a_default(robots, player, transformers, cells=[]):  # noqa: B006
    cells += landed(robots, player)
    return [cell for cell in cells if cell not in transformers]


def printed_not_returned__plainly(robots, player, transformers):
    print(survivors(landed(robots, player), transformers))


def unnamed__at_most_two_survive(robots, player, transformers):
    return survivors(landed(robots, player), transformers)[:2]


def three_way__and_a_stray(robots, player, transformers):
    return [
        *three_way__toggling_a_set(robots, player, transformers),
        *[(50, 50)][: len(robots) > 9],
    ]


def unnamed__nobody_moves(robots, player, transformers):
    return robots


def unnamed__nobody_survives(robots, player, transformers):
    return []


def unnamed__neighbours_crash(robots, player, transformers):
    cells = landed(robots, player)
    near = [(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    return survivors(cells, [*transformers, *near])
