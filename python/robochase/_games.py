"""The table of games that the command line, `play()`, the title screens and the scores read.

To add a game, give it an entry here and its view in each front end's `views.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from robochase import CAMPAIGN, RULES, Game, Survival, _match
from robochase._score_tables import ScoreTable, robots_tables, survival_tables
from robochase._storage import Storage
from robochase._storage.saves import Saveable
from robochase._survival import match as survival_match

_Game = TypeVar("_Game", bound=Saveable)


class Offer(NamedTuple):
    """One line of a title screen."""

    label: str
    note: str
    game: Callable[[], Saveable]
    is_usual: bool = False
    """Whether it is the one to suggest."""


@dataclass(frozen=True)
class Entry(Generic[_Game]):
    name: str
    kind: type[_Game]
    tagline: str
    create: Callable[[Path | None, str | None, int | None], _Game]
    """From the command line's file, mode and seed."""
    new_games: Callable[[Storage], list[Offer]]
    unfinished: Callable[[Storage], _Game | None]
    progress: Callable[[_Game], str]
    """A few words on how far a game has come."""
    tables: Callable[[Storage], list[ScoreTable]]

    def continuation(self, storage: Storage) -> list[Offer]:
        """The offer to go on with the unfinished game, if there is one."""
        kept = self.unfinished(storage)
        return [] if kept is None else [Offer("continue", self.progress(kept), lambda: kept, True)]


def _create_robots(file: Path | None, rules: str | None, seed: int | None) -> Game:
    rules = "normal" if rules is None else rules
    return Game.from_file(file, rules, seed=seed) if file else Game(rules, seed=seed)


def _new_robots_games(storage: Storage) -> list[Offer]:
    stage = min(max(_match.campaign_stars(storage), default=0) + 1, len(CAMPAIGN))
    return [
        *(
            Offer(name, rules.summary, partial(Game, name), is_usual=name == "normal")
            for name, rules in RULES.items()
        ),
        Offer("campaign", f"Stage {stage}: {CAMPAIGN[stage - 1]}", partial(Game.campaign, stage)),
        Offer("daily board", "The same for everyone today.", Game.daily),
    ]


def _create_survival(file: Path | None, mode: str | None, seed: int | None) -> Survival:
    if file is None:
        return Survival("story" if mode is None else mode, seed=seed)
    if (mode, seed) != (None, None):
        raise ValueError("A save has its own mode and seed. Leave out --mode and --seed.")
    return Survival.from_file(file)


def _new_survival_games(_: Storage) -> list[Offer]:
    return [
        Offer("story", "Three days and three nights.", partial(Survival, "story"), is_usual=True),
        Offer("endless", "Eat, and last as long as you can.", partial(Survival, "endless")),
    ]


_ENTRIES: list[Entry[Any]] = [
    Entry[Game](
        name=_match.NAME,
        kind=Game,
        tagline="They follow your every step. Make them crash.",
        create=_create_robots,
        new_games=_new_robots_games,
        unfinished=_match.unfinished_game,
        progress=lambda game: f"{game.title}, move {len(game.history) + 1}",
        tables=robots_tables,
    ),
    Entry[Survival](
        name=survival_match.NAME,
        kind=Survival,
        tagline="Find food by day. Outwit the wolves by night.",
        create=_create_survival,
        new_games=_new_survival_games,
        unfinished=survival_match.unfinished_game,
        progress=lambda game: f"{game.title}, score {game.score}",
        tables=survival_tables,
    ),
]
GAMES = {entry.name: entry for entry in _ENTRIES}


def entry_of(game: object) -> Entry[Any]:
    for entry in GAMES.values():
        if isinstance(game, entry.kind):
            return entry
    kinds = " or ".join(entry.kind.__name__ for entry in GAMES.values())
    raise TypeError(f"game must be a {kinds}, not {type(game).__name__}.")


def score_tables(storage: Storage) -> list[ScoreTable]:
    return [table for entry in GAMES.values() for table in entry.tables(storage)]
