"""Playing a bot over many seeds or games."""

import operator
import random
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, as_completed
from functools import partial

from robochase import Rules
from robochase._evaluation.comparison import Comparison
from robochase._evaluation.referee import Bot, Outcome, play_games
from robochase._evaluation.report import Report
from robochase._evaluation.starts import Games, Given, Start, from_games, from_seeds
from robochase._maker.definition import GameDefinition
from robochase._maker.game import GridGame
from robochase._progress import progress_bar

# Enough pieces of work to share out evenly, and few enough that sending them costs little.
BATCHES = 200
PROGRESS_AFTER_SECONDS = 2


class _Default(str):
    """A default that `is` can tell from the same text given by the caller."""


USUAL_RULES, USUAL_SEEDS = _Default("normal"), range(1000)


def evaluate(
    bot: Bot,
    rules: str | Rules = USUAL_RULES,
    *,
    seeds: Iterable[int] = USUAL_SEEDS,
    games: Games | None = None,
    executor: Executor | None = None,
    max_moves: int = 10_000,
    timeout: float | None = 5,
) -> Report:
    """Play `bot` on the game of each seed, and return a `Report`.

    The bot gets a `blind_copy` of the game for every move. If it raises, picks an illegal
    move, thinks for over `timeout` seconds or passes `max_moves`, it loses that game only, and
    the report says why. With `timeout=None` it runs in the calling thread, as a debugger needs.
    So it does in a browser, where there are no threads, and so no timeout.

    The games of seeds are plain `Game`s, so no subclass's `move` is called: put changes in `rules`.

    `games` takes the place of `rules` and `seeds`. It lists games of Robots and grid games, and a
    copy of each is played from where it stands. A `grid_game` itself stands for all its levels.
    In real time the clock's tick follows each action, and "tick" only waits. An error in a grid
    game's own function is raised.

    Any `concurrent.futures.Executor` shares out the games, with the same results. In each game,
    `blind_copy()` and `random_safe` draw on chance that belongs to that game. Python's `random` is
    seeded for each game too, so bots that use it repeat, except in a thread pool. Your own state
    of `random` changes no result, and is put back afterwards.
    """
    known_rules, starts = _starts(rules, seeds, games, each_once=False)
    return _report(bot, known_rules, starts, executor, max_moves, timeout)


def compare(
    a: Bot,
    b: Bot,
    rules: str | Rules = USUAL_RULES,
    *,
    seeds: Iterable[int] = USUAL_SEEDS,
    games: Games | None = None,
    executor: Executor | None = None,
    max_moves: int = 10_000,
    timeout: float | None = 5,
) -> Comparison:
    """Play both bots on the same boards, as `evaluate` does, and say whether `a` is better.

    The result has `difference`, its 95% `interval`, a `p_value`, and the two `reports`. Since the
    luck of the deal cancels out, this can tell bots apart whose own intervals overlap.
    """
    # A board is evidence only once.
    known_rules, starts = _starts(rules, seeds, games, each_once=True)
    reports = [_report(bot, known_rules, starts, executor, max_moves, timeout) for bot in (a, b)]
    return Comparison(*reports)


def _starts(
    rules: str | Rules, seeds: Iterable[int], games: Games | None, *, each_once: bool
) -> tuple[Rules | None, list[Start]]:
    if games is None:
        if isinstance(rules, GameDefinition | GridGame):
            raise TypeError("A grid game is no rule set. Give it as games=..., after the bot.")
        return Rules(rules), from_seeds(seeds, each_once=each_once)
    if rules is not USUAL_RULES or seeds is not USUAL_SEEDS:
        raise TypeError("Give games, or else rules and seeds: each game has its own of those.")
    return None, from_games(games, each_once=each_once)


def _report(
    bot: Bot,
    rules: Rules | None,
    starts: list[Start],
    executor: Executor | None,
    max_moves: int,
    timeout: float | None,
) -> Report:
    if not callable(bot):
        raise TypeError(f"bot must be a function from a game to an action, not {bot!r}.")
    if operator.index(max_moves) < 1 or (timeout is not None and not timeout > 0):
        raise ValueError("max_moves and timeout must be more than 0.")
    size = -(-len(starts) // BATCHES)
    batches = [starts[first : first + size] for first in range(0, len(starts), size)]
    play = partial(play_games, bot, rules, max_moves, timeout)
    # Each batch puts `random` back, but those in a thread pool do so in no fixed order.
    callers_state = random.getstate()
    try:
        outcomes = _play_batches(play, batches, executor)
    finally:
        random.setstate(callers_state)
    given = [start for start in starts if isinstance(start, Given)]
    return Report(getattr(bot, "__name__", type(bot).__name__), rules, outcomes, given)


def _play_batches(
    play: Callable[[list[Start]], list[Outcome]],
    batches: list[list[Start]],
    executor: Executor | None,
) -> list[Outcome]:
    total = sum(map(len, batches))
    with progress_bar(total, "games", PROGRESS_AFTER_SECONDS) as advance:
        if executor is None:
            outcomes: list[Outcome] = []
            for batch in batches:
                outcomes += play(batch)
                advance(len(batch))
            return outcomes
        futures = [executor.submit(play, batch) for batch in batches]
        try:
            for future in as_completed(futures):
                advance(len(future.result()))
        except BaseException:
            for future in futures:
                future.cancel()
            raise
        return [outcome for future in futures for outcome in future.result()]
