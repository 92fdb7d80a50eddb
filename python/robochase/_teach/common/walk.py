"""A board of the first steps, as a program walks it. The engine plays every move."""

from typing import Literal

from robochase import DIRECTIONS, Game, IllegalMove, Turn
from robochase._teach.common.pictures import board_of

Cell = tuple[int, int]
Ending = Literal["", "wall", "edge", "robot", "transformer", "too far", "cleared"]

WAYS = {"up": "n", "down": "s", "left": "w", "right": "e"}
SIGHTS = {".": "empty", "W": "wall", "S": "star", "R": "robot", "T": "transformer"}
QUESTIONS = ("look", "at_star", "position", "star_position", "is_safe", "playing")
COMMANDS = (*WAYS, "move", *QUESTIONS)
MAX_MOVES = 100


class Walk:
    """With a star, the goal is to end on it. With none, it is to destroy the robots."""

    def __init__(self, board: str) -> None:
        rows = board.split()
        self._width = len(rows[0])
        stars = ((row.index("S"), y) for y, row in enumerate(rows) if "S" in row)
        self.star: Cell | None = next(stars, None)
        if self.star:  # A game ends with its last robot, so one is walled in, out of sight.
            rows = [row.replace("S", ".") + ("WW" if y else "WR") for y, row in enumerate(rows)]
        self.game = Game.from_text("\n".join(rows), seed=0)
        self.ending: Ending = ""
        """Why no more moves can be made."""

    def move(self, way: str) -> Turn | None:
        """Returns None if a wall is in the way."""
        try:
            turn = self.game.move(WAYS[way])
        except IllegalMove:
            self.ending = "wall" if self._symbol_toward(way) else "edge"
            return None
        if turn.killer:
            self.ending = "transformer" if turn.killer == "transformer" else "robot"
        elif turn.status == "won":
            self.ending = "cleared"
        elif len(self.game.history) == MAX_MOVES:
            self.ending = "too far"
        return turn

    def look(self, way: str) -> str:
        return SIGHTS[self._symbol_toward(way) or "W"]

    def _symbol_toward(self, way: str) -> str:
        """Returns an empty string for a cell beyond the edge."""
        (x, y), (dx, dy), rows = self.game.player, DIRECTIONS[WAYS[way]], self.rows
        is_inside = 0 <= x + dx < self._width and 0 <= y + dy < len(rows)
        return rows[y + dy][x + dx] if is_inside else ""

    @property
    def is_at_star(self) -> bool:
        return self.game.player == self.star

    @property
    def is_won(self) -> bool:
        return self.ending == "cleared" or (self.is_at_star and not self.ending)

    @property
    def rows(self) -> list[str]:
        rows = [row[: self._width] for row in board_of(self.game)]
        if self.star:
            x, y = self.star
            if rows[y][x] == ".":
                rows[y] = f"{rows[y][:x]}S{rows[y][x + 1 :]}"
        return rows
