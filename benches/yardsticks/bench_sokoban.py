"""A breadth-first search written for Sokoban alone, in plain Python."""

from collections import deque

STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def solve(level):
    rows = [line.replace(" ", "") for line in level.splitlines() if line.strip() and ":" not in line]
    cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    floor = {cell for cell, letter in cells.items() if letter not in "W#"}
    targets = frozenset(cell for cell, letter in cells.items() if letter in "o*")
    boxes = frozenset(cell for cell, letter in cells.items() if letter in "B*")
    start = (next(cell for cell, letter in cells.items() if letter == "@"), boxes)
    parents, queue = {start: None}, deque([start])
    while queue:
        state = queue.popleft()
        (x, y), boxes = state
        for action, (dx, dy) in STEPS.items():
            there, after = (x + dx, y + dy), boxes
            if there not in floor:
                continue
            if there in boxes:
                beyond = (x + 2 * dx, y + 2 * dy)
                if beyond not in floor or beyond in boxes:
                    continue
                after = boxes - {there} | {beyond}
            following = (there, after)
            if following in parents:
                continue
            parents[following] = (state, action)
            if after == targets:
                actions = []
                while parents[following]:
                    following, action = parents[following]
                    actions.append(action)
                return actions[::-1]
            queue.append(following)
    return None
