"""The score tables as rows of text, for every front end that shows them."""

from dataclasses import dataclass

from robochase import RULES, Survival, _match
from robochase._adventure import match as adventure_match
from robochase._storage import Result, Storage
from robochase._survival import match as survival_match

ROWS = 10
EMPTY = "No results yet. Finish a game without undo or hints, and it will be here."


@dataclass(frozen=True)
class ScoreTable:
    name: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def robots_tables(storage: Storage) -> list[ScoreTable]:
    tables = storage.scores.tables(_match.NAME)
    return [_robots_table(name, results) for name, results in sorted(tables.items())]


def survival_tables(storage: Storage) -> list[ScoreTable]:
    return [
        ScoreTable(
            name,
            ("World", "Score", "Time", "Played"),
            [(r.title, str(r.score), _duration(r.moves), r.day) for r in results[:ROWS]],
        )
        for name, results in sorted(storage.scores.tables(survival_match.NAME).items())
    ]


def adventure_tables(storage: Storage) -> list[ScoreTable]:
    return [
        ScoreTable(
            name,
            ("Game", "Score", "Turns", "Played"),
            [(r.title, str(r.score), str(r.moves), r.day) for r in results[:ROWS]],
        )
        for name, results in sorted(storage.scores.tables(adventure_match.NAME).items())
    ]


def _duration(ticks: int) -> str:
    minutes, seconds = divmod(ticks // Survival.TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def _robots_table(name: str, results: list[Result]) -> ScoreTable:
    if name in RULES and RULES[name].levels:
        scores: list[tuple[str, ...]] = [
            (f"Seed {r.seed}", str(r.score), str(r.level), str(r.moves), r.day)
            for r in results[:ROWS]
        ]
        return ScoreTable(name, ("Board", "Score", "Level", "Moves", "Played"), scores)
    if name == "campaign":
        results = sorted(results, key=lambda result: -result.level)
    elif name == "daily":
        results = sorted(results, key=lambda result: -result.seed)
    named = name in ("campaign", "daily")
    rows: list[tuple[str, ...]] = [
        (r.title if named else f"Seed {r.seed}", "*" * r.stars, str(r.moves), str(r.par), r.day)
        for r in results[:ROWS]
    ]
    return ScoreTable(name, ("Board", "Stars", "Moves", "Par", "Played"), rows)
