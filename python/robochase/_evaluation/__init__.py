"""Playing a bot over many seeds."""

import operator
import random
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, as_completed
from functools import partial
from itertools import islice

from robochase import Game, Rules
from robochase._evaluation.comparison import Comparison
from robochase._evaluation.referee import Bot, Outcome, play_games
from robochase._evaluation.report import Report
from robochase._progress import progress_bar

MAX_GAMES = 1_000_000
# Enough pieces of work to share out evenly, and few enough that sending them costs little.
BATCHES = 200
PROGRESS_AFTER_SECONDS = 2


def evaluate(
    bot: Bot,
    rules: str | Rules = "normal",
    *,
    seeds: Iterable[int] = range(1000),
    executor: Executor | None = None,
    max_moves: int = 10_000,
    timeout: float | None = 5,
) -> Report:
    """Play `bot` on the game of each seed, and return a `Report`.

    The bot gets a `blind_copy` of the game for every move. If it raises, picks an illegal
    move, thinks for over `timeout` seconds or passes `max_moves`, it loses that game only, and
    the report says why. With `timeout=None` it runs in the calling thread, as a debugger needs.
    So it does in a browser, where there are no threads, and so no timeout.

    The games are plain `Game`s, so no subclass's `move` is called: put changes in `rules`.

    Any `concurrent.futures.Executor` shares out the games, with the same results. In each game,
    `blind_copy()` and `random_safe` draw on chance that belongs to that game. Python's `random` is
    seeded for each game too, so bots that use it repeat, except in a thread pool. Your own state
    of `random` changes no result, and is put back afterwards.
    """
    if not callable(bot):
        raise TypeError(f"bot must be a function from a game to an action, not {bot!r}.")
    if operator.index(max_moves) < 1 or (timeout is not None and not timeout > 0):
        raise ValueError("max_moves and timeout must be more than 0.")
    rules, listed = Rules(rules), _checked(seeds)
    size = -(-len(listed) // BATCHES)
    batches = [listed[start : start + size] for start in range(0, len(listed), size)]
    play = partial(play_games, bot, rules, max_moves, timeout)
    # Each batch puts `random` back, but those in a thread pool do so in no fixed order.
    callers_state = random.getstate()
    try:
        outcomes = _play_batches(play, batches, executor)
    finally:
        random.setstate(callers_state)
    return Report(getattr(bot, "__name__", type(bot).__name__), rules, outcomes)


def compare(
    a: Bot,
    b: Bot,
    rules: str | Rules = "normal",
    *,
    seeds: Iterable[int] = range(1000),
    executor: Executor | None = None,
    max_moves: int = 10_000,
    timeout: float | None = 5,
) -> Comparison:
    """Play both bots on the same boards, as `evaluate` does, and say whether `a` is better.

    The result has `difference`, its 95% `interval`, a `p_value`, and the two `reports`. Since the
    luck of the deal cancels out, this can tell bots apart whose own intervals overlap.
    """
    play = partial(evaluate, executor=executor, max_moves=max_moves, timeout=timeout)
    listed = list(dict.fromkeys(_checked(seeds)))  # A board is evidence only once.
    return Comparison(play(a, rules, seeds=listed), play(b, rules, seeds=listed))


def _checked(seeds: Iterable[int]) -> list[int]:
    if not isinstance(seeds, Iterable):
        raise TypeError(f"seeds must be a collection such as range(100), not {seeds!r}.")
    listed = [operator.index(seed) for seed in islice(seeds, MAX_GAMES + 1)]
    if not 1 <= len(listed) <= MAX_GAMES:
        raise ValueError(f"seeds must hold from 1 to {MAX_GAMES:,} seeds.")
    for extreme in (min(listed), max(listed)):
        Game(seed=extreme, winnable=False)  # Refuses a bad seed before any game is played.
    return listed


def _play_batches(
    play: Callable[[list[int]], list[Outcome]], batches: list[list[int]], executor: Executor | None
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
