"""The boards of the first steps, as grid games, and what a program or its marker asks of one."""

from functools import cache

from robochase._maker.definition import GameDefinition, grid_game, unguarded
from robochase._teach.common.step_words import SIGHTS, WAYS
from robochase.maker import Board, GridGame

Cell = tuple[int, int]

MAX_MOVES = 100
OBSTACLES = {"#": "edge", "W": "wall", "T": "transformer"}


def first_steps(board: Board, action: str) -> None:
    """With a star, the goal is to end on it. With none, it is to destroy the robots.

    A program may walk on past the star, so reaching it does not end the game.
    """
    (here,) = board.find("@")
    there = board.beside(here, action)
    if obstacle := OBSTACLES.get(board.at(there)):
        board.lose(obstacle)
    if not board.has(there, "#W"):
        board.move("@", here, there)
        board.chase()
    if not board.find("RS"):
        board.win()


@cache
def _definition_of(board: str) -> GameDefinition:
    if board.count("@") != 1 or board.count("S") > 1 or not {"S", "R"} & set(board):
        raise ValueError(f"The board {board!r} needs one player, and one star or some robots.")
    define = grid_game("\n".join(board.split()), pieces={"S": "star"}, actions=WAYS.values())
    return unguarded(define(first_steps))


def game_on(board: str) -> GridGame:
    """Starts a game. The rows of `board` have spaces between them."""
    return _definition_of(board)(seed=0)


def ending_of(game: GridGame) -> str:
    """Returns why no more moves can be made, or an empty string if they can.

    That is an obstacle, "robot", "cleared" or "too far".
    """
    if game.status == "lost":
        return game.message if game.message in OBSTACLES.values() else "robot"
    if game.status == "won":
        return "cleared"
    return "too far" if len(game.history) >= MAX_MOVES else ""


def is_solved(game: GridGame) -> bool:
    """Whether a program that ends now has won."""
    return game.status == "won" or (is_at_star(game) and not ending_of(game))


def player_of(game: GridGame) -> Cell:
    return game.board.find("@")[0]


def star_of(game: GridGame) -> Cell | None:
    return next(iter(game.board.find("S")), None)


def is_at_star(game: GridGame) -> bool:
    return player_of(game) == star_of(game)


def look(game: GridGame, way: str) -> str:
    """Names the top piece on the next cell. The edge of the board looks like a wall."""
    board = game.board
    letters = board.at(board.beside(player_of(game), WAYS[way]))
    return SIGHTS[letters[-1:].replace("#", "W") or "."]
