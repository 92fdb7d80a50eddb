"""The boards of the first steps, as grid games, and what a program or its marker asks of one."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from robochase._maker.definition import GameDefinition, grid_game, unguarded
from robochase._teach.common.step_words import MAX_MOVES, SIGHTS, WAYS
from robochase.maker import Board, GridGame

Cell = tuple[int, int]
Scene = dict[str, Any]
"""A board to draw, as web/src/classroom/types.ts has it."""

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
    """Starts a game. The rows of `board` have spaces or newlines between them."""
    return _definition_of(board)(seed=0)


class Walk:
    """The player's moves on one board, by the usual rules. `own_game.OwnWalk` has other rules."""

    sights: Mapping[str, str] = SIGHTS | {"#": SIGHTS["W"]}
    """What `look` calls each piece. The edge of the board looks like a wall."""

    def __init__(self, game: GridGame, most_moves: int = MAX_MOVES) -> None:
        self.game, self._most_moves = game, most_moves
        self.moves = 0
        self.is_refused = False
        """True if the last move changed nothing."""
        self.message = ""
        """What a teacher's game said about the last move."""

    def move(self, way: str) -> None:
        self.moves += 1
        self.game.move(WAYS[way])

    @property
    def ending(self) -> str:
        """Why no more moves can be made, or an empty string if they can.

        That is an obstacle, "robot", "cleared" or "too far".
        """
        if self.game.status == "lost":
            return self.game.message if self.game.message in OBSTACLES.values() else "robot"
        if self.game.status == "won":
            return "cleared"
        return "too far" if self.moves >= self._most_moves else ""

    @property
    def is_solved(self) -> bool:
        """Whether a program that ends now has won."""
        return self.game.status == "won" or (self.is_at_star() and not self.ending)

    def player(self) -> Cell | None:
        return next(iter(self.game.board.find("@")), None)

    def star(self) -> Cell | None:
        return next(iter(self.game.board.find("S")), None)

    def is_at_star(self) -> bool:
        player = self.player()
        return player is not None and player == self.star()

    def look(self, way: str) -> str:
        """Names the top piece that can be seen on the next cell."""
        board, player = self.game.board, self.player()
        letters = board.at(board.beside(player, WAYS[way])) if player else ""
        return next((self.sights[it] for it in reversed(letters) if it in self.sights), SIGHTS["."])

    def rows(self) -> list[str]:
        return str(self.game).split()

    def scene(self) -> Scene:
        """Describe the board, with the animation of the last move."""
        game = self.game
        stages = [] if self.is_refused or not self.moves else game._rules.animation(game._state)
        status = "lost" if game.status == "lost" else "playing"
        return {"rows": self.rows(), "status": status, "stages": list(stages)}


class Replay(NamedTuple):
    """What a program's moves came to. It is plain data, so that it can leave a sandbox."""

    before: list[str]
    after: list[str]
    moves: int
    """How many were made before the game ended."""
    ending: str
    message: str
    is_solved: bool
    steps_from_star: int | None
    last_move_at_star: int
    """The last move that reached the star and was followed by another, or else 0."""
    first_refused_move: int
    refusal: str
    """What the game said about that move."""
    scenes: list[Scene]
    """If it was watched, the board at the start and after each move."""


def replay(walk: Walk, ways: Iterable[str], watch: bool) -> Replay:
    before, scenes = walk.rows(), [walk.scene()] if watch else []
    last_move_at_star, first_refused_move, refusal = 0, 0, ""
    for way in ways:
        if walk.ending:
            break
        if walk.is_at_star():
            last_move_at_star = walk.moves
        walk.move(way)
        if walk.is_refused and not first_refused_move:
            first_refused_move, refusal = walk.moves, walk.message
        if watch:
            scenes.append(walk.scene())
    player, star = walk.player(), walk.star()
    return Replay(
        before=before,
        after=walk.rows(),
        moves=walk.moves,
        ending=walk.ending,
        message=walk.message,
        is_solved=walk.is_solved,
        steps_from_star=abs(player[0] - star[0]) + abs(player[1] - star[1])
        if player and star
        else None,
        last_move_at_star=last_move_at_star,
        first_refused_move=first_refused_move,
        refusal=refusal,
        scenes=scenes,
    )
