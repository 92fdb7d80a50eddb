"""The grid game in which a student's `move_robots` moves the robots."""

from collections import Counter
from collections.abc import Callable, Sequence

from robochase import Game, IllegalMove
from robochase._language import gettext_noop, in_spoken_language, tr
from robochase._maker.definition import GameDefinition, grid_game, unguarded
from robochase._teach.common.failure import Failed
from robochase._teach.common.pictures import board_of
from robochase._teach.common.values import shown
from robochase._teach.course.boards import Cell, as_game
from robochase._teach.marking.comparing import WrongShape, shaped_like
from robochase._teach.sandbox.subject import Function
from robochase.maker import Board

WELCOME = gettext_noop("Your move_robots is moving these robots.")
DIFFERS = gettext_noop("The real robots would not have done that!")
# A cell holds a piece only once, but a faulty rule may leave several robots on one. An invisible
# digit under the robot says how many there are.
CROWDS = "23456789"


def with_own_rule(move_robots: Function, deals: Sequence[Game]) -> GameDefinition:
    """Each deal is a level. A move is refused, with the reason, if the function fails."""

    def turn(board: Board, action: str) -> None:
        (here,), before = board.find("@"), robots_on(board)
        real = as_game((board.width, board.height), here, before, board.find("T"))
        real_turn = in_spoken_language(lambda: real.move(action))
        board.move("@", here, real_turn.end)
        # The lesson does not cover being caught, so the engine is the judge of that.
        if real_turn.killer:
            board.chase()
            _place_robots(board, board.find("R"))
            return
        robots = _ask(move_robots, board)
        if sorted(robots) == sorted(real.robots):
            board.chase()  # This makes the robots slide and crash in the animation.
            board.say(in_spoken_language(lambda: real_turn.message))
        else:
            board.say(tr(DIFFERS))
        _place_robots(board, robots)
        if real_turn.end in robots:
            board.lose()
        elif not robots:
            board.win()

    return _define(turn, deals)


def with_real_rule(deals: Sequence[Game]) -> GameDefinition:
    """Returns the same game without the student's function, for searches to play."""

    def turn(board: Board, action: str) -> None:
        (here,) = board.find("@")
        there = board.beside(here, action)
        if not board.has(there, "#"):
            board.move("@", here, there)
            board.chase()
        if not board.find("R"):
            board.win()

    return _define(turn, deals)


def robots_on(board: Board) -> list[Cell]:
    """Lists a cell once for each robot that stands on it."""
    robots = board.find("R")
    for digit in CROWDS:
        robots += board.find(digit) * (int(digit) - 1)
    return robots


def _define(turn: Callable[[Board, str], None], deals: Sequence[Game]) -> GameDefinition:
    turn.__name__, turn.__doc__ = tr("Your own robots"), tr(WELCOME)
    define = grid_game(map(_level_of, deals), pieces=dict.fromkeys(CROWDS, "invisible"))
    return unguarded(define(turn))


def _level_of(deal: Game) -> str:
    title = tr("Seed {seed}", seed=deal.seed)
    return "\n".join([f"title: {title}", f"{tr('Robots')}: {len(deal.robots)}", *board_of(deal)])


def _place_robots(board: Board, robots: list[Cell]) -> None:
    for letter in "R" + CROWDS:
        for cell in board.find(letter):
            board.remove(letter, cell)
    for cell, count in Counter(robots).items():
        board.add("R", cell)
        if count > 1:
            board.add(str(min(count, 9)), cell)
    board.counters[tr("Robots")] = len(robots)


def _ask(move_robots: Function, board: Board) -> list[Cell]:
    try:
        answer = move_robots(robots_on(board), board.find("@")[0], board.find("T")).value
    except Failed as failed:
        raise IllegalMove(failed.failure.headline) from None
    try:
        robots: list[Cell] = shaped_like(
            [(0, 0)], list(answer) if isinstance(answer, set) else answer
        )
    except WrongShape:
        raise IllegalMove(
            tr("move_robots should return a list of cells, not {answer}.", answer=shown(answer))
        ) from None
    for x, y in robots:
        if not (0 <= x < board.width and 0 <= y < board.height):
            raise IllegalMove(
                tr("move_robots put a robot outside the fence, at {cell}.", cell=(x, y))
            )
    return robots
