"""The score tables as rows of text, for every front end that shows them."""

from typing import NamedTuple

from robochase import Adventure, Game, Survival
from robochase._storage import Storage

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


def tables_of(
    name: str, kind: type[Game | Survival | Adventure], storage: Storage
) -> list[ScoreTable]:
    results = [each._asdict() for table in storage.scores.tables(name).values() for each in table]
    try:
        return [ScoreTable(name, **table) for table in kind.score_tables(results)]
    except (TypeError, ValueError):
        storage.folder.notify(f"The scores of {name} are damaged, and cannot be shown.")
        return []
