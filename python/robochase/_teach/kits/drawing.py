"""Checking a student's `draw` by its pixels, whatever shapes and colours it chooses."""

from collections import Counter
from itertools import combinations, product

from robochase._teach.failure import Failed
from robochase._teach.kits.boards import Cell, as_game
from robochase._teach.student import Function, read
from robochase._teach.values import Screen

CELL, SIDE = 30, 20
BLANK = Screen((CELL * SIDE, CELL * SIDE), bytes(3 * (CELL * SIDE) ** 2))
# Off the diagonal, so that swapping x and y shows.
SPOT = (3, 11)
CORNER = f"That cell is the square whose top left is the pixel {SPOT[0] * CELL, SPOT[1] * CELL}."
# An outline or an antenna may reach this share of the way into the next cell.
MOST_SPILT = 0.1


def _tile(screen: Screen, cell: Cell) -> list[bytes]:
    x, y = cell[0] * CELL, cell[1] * CELL
    starts = (
        3 * ((y + down) * CELL * SIDE + x + across)
        for down in range(CELL)
        for across in range(CELL)
    )
    return [screen.pixels[start : start + 3] for start in starts]


def examine(draw: Function) -> None:
    def picture(
        player: Cell, robots: list[Cell], transformers: list[Cell], on: Screen = BLANK
    ) -> Screen:
        game = as_game((SIDE, SIDE), player, robots, transformers)
        match read(draw(on, game, watch=True).after):
            case (Screen() as screen, _):
                return screen
        raise Failed("draw spoilt the screen that it was given.")

    player, robot = (15, 2), (18, 17)
    empty = picture(player, [robot], [])
    pictures = {
        "an empty cell": empty,
        "the player": picture(SPOT, [robot], []),
        "a robot": picture(player, [SPOT], []),
        "a transformer": picture(player, [robot], [SPOT]),
    }
    for first, second in combinations(pictures, 2):
        if _tile(pictures[first], SPOT) == _tile(pictures[second], SPOT):
            raise Failed(f"At {SPOT}, {second} looks the same as {first}.", advice=CORNER)
    for name, screen in pictures.items():
        if cell := _spilt_into(screen, empty):
            headline = f"{name.capitalize()} at {SPOT} is drawn over the cell {cell} too."
            advice = f"A rectangle is (left, top, width, height), and a cell is {CELL} pixels wide."
            raise Failed(headline, mistake="too-large", advice=advice)
    several = {"robot": [(1, 1), (7, 5), (12, 9)], "transformer": [(9, 3), (5, 14), (10, 16)]}
    full = picture(player, several["robot"], several["transformer"])
    for name, cells in several.items():
        if missing := [cell for cell in cells if _tile(full, cell) == _tile(empty, cell)]:
            headline = f"Of the {name}s at {cells}, the one at {missing[0]} is not drawn."
            raise Failed(
                headline, mistake="not-all-drawn", advice="Draw each one, inside the loop."
            )
    if _tile(picture(player, [robot], [], on=pictures["a robot"]), SPOT) != _tile(empty, SPOT):
        advice = "The screen keeps what was drawn on it. Begin with screen.fill(...)."
        raise Failed(
            "A robot that has gone is still on the screen.", mistake="no-clearing", advice=advice
        )


def _spilt_into(screen: Screen, empty: Screen) -> Cell | None:
    """A neighbour of `SPOT` that has taken the piece's own colour."""

    def new_colours(cell: Cell) -> Counter[bytes]:
        pairs = zip(_tile(screen, cell), _tile(empty, cell), strict=True)
        return Counter(now for now, before in pairs if now != before)

    own = new_colours(SPOT)
    for dx, dy in product((1, 0, -1), repeat=2):
        spilt = new_colours(cell := (SPOT[0] + dx, SPOT[1] + dy))
        if cell != SPOT and sum(spilt[colour] for colour in own) > MOST_SPILT * CELL**2:
            return cell
    return None
