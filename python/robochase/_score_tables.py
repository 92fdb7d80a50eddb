"""The score tables as rows of text, for every front end that shows them."""

from typing import NamedTuple

ROWS = 10
EMPTY = "No results yet. Finish a game, and it will be here. In Robots, undo and hints keep it out."


class ScoreTable(NamedTuple):
    game: str
    name: str
    headings: list[str]
    rows: list[list[str]]

    @property
    def title(self) -> str:
        return f"{self.game.capitalize()}: {self.name}"
