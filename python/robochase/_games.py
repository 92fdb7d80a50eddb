"""The table of games that the command line, `play()`, the title screens and the scores read.

To add a game, give it an entry here and its view in each front end's `views.py`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from robochase import CAMPAIGN, RULES, WORLDS, Adventure, Game, Survival
from robochase._adventure import match as adventure_match
from robochase._robots import match as robots_match
from robochase._robots.campaign import campaign_stars
from robochase._score_tables import ScoreTable
from robochase._storage import Storage
from robochase._storage.saves import Saveable
from robochase._survival import match as survival_match
from robochase._text import shorten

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
    create: Callable[[str | None, str | None, int | None], _Game]
    """From the command line's file, mode and seed."""
    new_games: Callable[[Storage], list[Offer]]
    unfinished: Callable[[Storage], _Game | None]
    progress: Callable[[_Game], str]
    """A few words on how far a game has come."""

    def continuation(self, storage: Storage) -> list[Offer]:
        """The offer to go on with the unfinished game, if there is one."""
        kept = self.unfinished(storage)
        return [] if kept is None else [Offer("continue", self.progress(kept), lambda: kept, True)]


def _create_robots(file: str | None, rules: str | None, seed: int | None) -> Game:
    name = "normal" if rules is None else rules
    if file is None:
        return Game(name, seed=seed)
    game = Game.from_file(file, name, seed=seed)
    # A board takes whatever seed it is given, and a save keeps its own.
    if (rules, seed) != (None, None) and Game.from_file(file, name, seed=game.seed ^ 1) == game:
        raise ValueError("A save has its own rules and seed. Leave out --rules and --seed.")
    return game


def _new_robots_games(storage: Storage) -> list[Offer]:
    stage = len(campaign_stars(storage))
    return [
        *(
            Offer(name, rules.summary, partial(Game, name), is_usual=name == "normal")
            for name, rules in RULES.items()
        ),
        Offer("campaign", f"Stage {stage}: {CAMPAIGN[stage - 1]}", partial(Game.campaign, stage)),
        Offer("daily board", "The same for everyone today.", Game.daily),
    ]


def _create_survival(file: str | None, mode: str | None, seed: int | None) -> Survival:
    if file is None:
        return Survival("story" if mode is None else mode, seed=seed)
    if (mode, seed) != (None, None):
        raise ValueError("A save has its own mode and seed. Leave out --mode and --seed.")
    return Survival.from_file(file)


def _new_survival_games(_: Storage) -> list[Offer]:
    return [
        Offer("story", "Three days and three nights.", partial(Survival, "story"), is_usual=True),
        Offer("endless", "Last as long as you can.", partial(Survival, "endless")),
    ]


def _create_adventure(world: str | None, mode: str | None, seed: int | None) -> Adventure:
    if mode is not None:
        raise ValueError("Adventure has worlds, not rules or modes: robochase play adventure cloak")
    game = Adventure(WORLDS[0] if world is None else world, seed=seed)
    if seed not in (None, game.seed):
        raise ValueError("A save has its own seed. Leave out --seed.")
    return game


def _new_adventures(_: Storage) -> list[Offer]:
    return [
        Offer(name, Adventure(name).title, partial(Adventure, name), is_usual=name == WORLDS[0])
        for name in WORLDS
    ]


_ENTRIES: list[Entry[Any]] = [
    Entry[Game](
        name=robots_match.NAME,
        kind=Game,
        tagline="They follow your every step. Make them crash.",
        create=_create_robots,
        new_games=_new_robots_games,
        unfinished=robots_match.unfinished_game,
        progress=lambda game: f"{game.title}, move {len(game.history) + 1}",
    ),
    Entry[Survival](
        name=survival_match.NAME,
        kind=Survival,
        tagline="Find food by day. Outwit the wolves by night.",
        create=_create_survival,
        new_games=_new_survival_games,
        unfinished=survival_match.unfinished_game,
        progress=lambda game: f"{game.title}, score {game.score}",
    ),
    Entry[Adventure](
        name=adventure_match.NAME,
        kind=Adventure,
        tagline="Explore room by room. Type what you would do.",
        create=_create_adventure,
        new_games=_new_adventures,
        unfinished=adventure_match.unfinished_game,
        progress=lambda game: f"{game.table or shorten(game.title, 16)}, turn {game.turns + 1}",
    ),
]
GAMES = {entry.name: entry for entry in _ENTRIES}


def entry_of(game: object) -> Entry[Any]:
    for entry in GAMES.values():
        if isinstance(game, entry.kind):
            return entry
    *kinds, last = (entry.kind.__name__ for entry in GAMES.values())
    raise TypeError(f"game must be a {', '.join(kinds)} or {last}, not {type(game).__name__}.")


def score_tables(storage: Storage) -> list[ScoreTable]:
    return [
        ScoreTable(name, **table)
        for name, entry in GAMES.items()
        for table in entry.kind.score_tables(storage.scores.results(name))
    ]
