"""Where a bot's games begin: on the deal of a seed, or in a game that the caller has given."""

import operator
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from robochase import Game, Rules
from robochase._maker.definition import GameDefinition
from robochase._maker.game import GridGame

MAX_GAMES = 1_000_000
# A bot's seeds count up from its first, so the first seeds of two tries must be far apart.
SEEDS_BETWEEN_TRIES = 0x9E3779B9

AnyGame: TypeAlias = Game | GridGame
Games: TypeAlias = AnyGame | GameDefinition | Iterable[AnyGame | GameDefinition]


class Given(NamedTuple):
    game: AnyGame
    earlier_tries: int
    """How many of the games before it start from the same position."""


Start: TypeAlias = int | Given


def game_at(start: Start, rules: Rules | None) -> AnyGame:
    """Return a new game to play."""
    if isinstance(start, Given):
        return start.game.copy()
    assert rules is not None
    return Game(rules, seed=start)


def bots_seed(start: Start, game: AnyGame) -> int:
    """Return the seed of the bot's own chance. The game's seed would let it foresee the game's."""
    earlier_tries = start.earlier_tries if isinstance(start, Given) else 0
    return (game._repeatable_copy().seed + earlier_tries * SEEDS_BETWEEN_TRIES) % 2**32


def from_seeds(seeds: Iterable[int], *, each_once: bool) -> list[Start]:
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be a collection such as range(100), not {seeds!r}.")
    listed = [operator.index(seed) for seed in islice(seeds, MAX_GAMES + 1)]
    if not 1 <= len(listed) <= MAX_GAMES:
        raise ValueError(f"seeds must hold from 1 to {MAX_GAMES:,} seeds.")
    for extreme in (min(listed), max(listed)):
        Game(seed=extreme, winnable=False)  # Refuses a bad seed before any game is played.
    return list(dict.fromkeys(listed) if each_once else listed)


def from_games(games: Games, *, each_once: bool) -> list[Start]:
    listed = list(islice(_copies(games), MAX_GAMES + 1))
    if not 1 <= len(listed) <= MAX_GAMES:
        raise ValueError(f"games must hold from 1 to {MAX_GAMES:,} games.")
    if each_once:
        listed = list({_identity(game): game for game in listed}.values())
    starts, tries = list[Start](), Counter[int]()
    for game in listed:
        position = game._repeatable_copy().seed
        starts.append(Given(game, tries[position]))
        tries[position] += 1
    return starts


def _copies(games: Games) -> Iterator[AnyGame]:
    is_list = isinstance(games, Iterable) and not isinstance(games, str)
    for index, game in enumerate(games if isinstance(games, Iterable) and is_list else [games]):
        if isinstance(game, GameDefinition):
            yield from (game(level, seed=0) for level in game.levels)
        elif not isinstance(game, Game | GridGame):
            raise TypeError(f"games must hold games of Robots or grid games, not {game!r:.60}.")
        elif game.status != "playing":
            raise ValueError(f"games[{index}] is already {game.status}, so no bot can play it.")
        else:
            yield game.copy()


def _identity(game: AnyGame) -> tuple[object, str]:
    """A save holds no code, and two sets of rules may have the same name and levels."""
    return game._definition if isinstance(game, GridGame) else type(game), game.save()
