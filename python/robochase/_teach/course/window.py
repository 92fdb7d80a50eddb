"""The lesson `window`: `draw` is checked by its pixels, whatever shapes and colours it chooses."""

from collections import Counter
from itertools import combinations, product

from robochase._language import gettext_noop, tr, trn
from robochase._teach.common.failure import Failed, Failure
from robochase._teach.common.values import Screen, loads_untrusted
from robochase._teach.course.boards import Cell, as_game
from robochase._teach.marking.hooks import ExerciseHooks
from robochase._teach.sandbox.subject import Function

CELL, SIDE = 30, 20
BLANK = Screen((CELL * SIDE, CELL * SIDE), bytes(3 * (CELL * SIDE) ** 2))
# Off the diagonal, so that swapping x and y shows.
SPOT = (3, 11)
CORNER = gettext_noop("That cell is the square whose top left is the pixel {pixel}.")
# An outline or an antenna may reach this share of the way into the next cell.
MOST_SPILT = 0.1
NAMES = {
    "empty": gettext_noop("drawn::an empty cell"),
    "player": gettext_noop("drawn::the player"),
    "robot": gettext_noop("drawn::a robot"),
    "transformer": gettext_noop("drawn::a transformer"),
}
NOT_DRAWN = {
    "robot": gettext_noop("Of the robots at {cells}, the one at {cell} is not drawn."),
    "transformer": gettext_noop("Of the transformers at {cells}, the one at {cell} is not drawn."),
}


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
        match loads_untrusted(draw(on, game, watch=True).after):
            case (Screen() as screen, _):
                return screen
        raise Failed(Failure(tr("draw spoilt the screen that it was given.")))

    player, robot = (15, 2), (18, 17)
    empty = picture(player, [robot], [])
    pictures = {
        "empty": empty,
        "player": picture(SPOT, [robot], []),
        "robot": picture(player, [SPOT], []),
        "transformer": picture(player, [robot], [SPOT]),
    }
    for first, second in combinations(pictures, 2):
        if _tile(pictures[first], SPOT) == _tile(pictures[second], SPOT):
            names = {"first": tr(NAMES[first]), "second": tr(NAMES[second])}
            headline = tr("At {cell}, {second} looks the same as {first}.", cell=SPOT, **names)
            raise Failed(
                Failure(headline, advice=tr(CORNER, pixel=(SPOT[0] * CELL, SPOT[1] * CELL)))
            )
    for name, screen in pictures.items():
        if cell := _spilt_into(screen, empty):
            piece = tr(NAMES[name]).capitalize()
            headline = tr(
                "{piece} at {cell} is drawn over the cell {other} too.",
                piece=piece,
                cell=SPOT,
                other=cell,
            )
            advice = trn(
                "A rectangle is (left, top, width, height), and a cell is {n} pixel wide.",
                "A rectangle is (left, top, width, height), and a cell is {n} pixels wide.",
                CELL,
            )
            raise Failed(Failure(headline, mistake="too-large", advice=advice))
    several = {"robot": [(1, 1), (7, 5), (12, 9)], "transformer": [(9, 3), (5, 14), (10, 16)]}
    full = picture(player, several["robot"], several["transformer"])
    for name, cells in several.items():
        if missing := [cell for cell in cells if _tile(full, cell) == _tile(empty, cell)]:
            headline = tr(NOT_DRAWN[name], cells=cells, cell=missing[0])
            raise Failed(
                Failure(
                    headline, mistake="not-all-drawn", advice=tr("Draw each one, inside the loop.")
                )
            )
    if _tile(picture(player, [robot], [], on=pictures["robot"]), SPOT) != _tile(empty, SPOT):
        advice = tr("The screen keeps what was drawn on it. Begin with screen.fill(...).")
        raise Failed(
            Failure(
                tr("A robot that has gone is still on the screen."),
                mistake="no-clearing",
                advice=advice,
            )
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


DRAW = ExerciseHooks(examine=examine)
