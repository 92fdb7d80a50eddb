"""Playing a bot's games so that nothing it does spoils another game."""

import contextvars
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from robochase import Rules
from robochase._blame import is_authors_error
from robochase._bot_loop import IllegalChoice, Unfinished, play_turns
from robochase._chance import counting_seeds_from
from robochase._evaluation.starts import AnyGame, Given, Start, bots_seed, game_at
from robochase._threads import raise_in_thread

Bot = Callable[[Any], str | Sequence[int]]
HAS_THREADS = sys.platform != "emscripten"


class Outcome(NamedTuple):
    seed: int
    status: str
    score: int
    level: int
    actions: tuple[Any, ...]
    """The turns since the bot took the game over, with any ticks."""
    error: str | None

    @classmethod
    def of(cls, start: Start, game: AnyGame, error: str | None = None) -> "Outcome":
        status = "lost" if error else game.status
        earlier = len(start.game.history) if isinstance(start, Given) else 0
        return cls(game.seed, status, game.score, game.level, game.history[earlier:], error)


class _Stop(BaseException):
    """Raised inside a bot that has run out of time."""


def play_games(
    bot: Bot, rules: Rules | None, max_moves: int, timeout: float | None, starts: list[Start]
) -> list[Outcome]:
    outcomes: list[Outcome] = []
    chance = random.getstate()
    try:
        while len(outcomes) < len(starts):
            referee = _Referee(bot, rules, max_moves, starts[len(outcomes) :])
            outcomes += referee.play_timed(timeout) if timeout and HAS_THREADS else referee.play()
    finally:
        random.setstate(chance)
    return outcomes


class _Referee:
    def __init__(self, bot: Bot, rules: Rules | None, max_moves: int, starts: list[Start]) -> None:
        self._bot, self._rules, self._max_moves, self._starts = bot, rules, max_moves, starts
        self._outcomes: list[Outcome] = []
        self._failure: BaseException | None = None
        self._dismissed = False
        # While the bot thinks: since when, on what game, and after how many finished ones.
        self._thinking: tuple[float, AnyGame, int] | None = None

    def play(self) -> list[Outcome]:
        for start in self._starts:
            game = game_at(start, self._rules)
            seed = bots_seed(start, game)
            random.seed(seed)
            with counting_seeds_from(seed):
                error = self._play_out(game)
            self._outcomes.append(Outcome.of(start, game, error))
        return self._outcomes

    def play_timed(self, timeout: float) -> list[Outcome]:
        """The outcomes up to and including the first game in which the bot runs out of time."""
        # A thread of its own, since a bot can swallow any exception or block for ever.
        run = contextvars.copy_context().run
        thread = threading.Thread(target=run, args=[self._play_in_thread], daemon=True)
        thread.start()
        try:
            while thread.is_alive():
                thread.join(min(timeout / 4, 0.1))
                if (thinking := self._thinking) and time.monotonic() - thinking[0] > timeout:
                    _, game, finished = thinking
                    error = f"took over {timeout:g} seconds to choose a move"
                    late = Outcome.of(self._starts[finished], game, error)
                    return [*self._outcomes[:finished], late]
        finally:
            self._dismiss(thread)
        if self._failure:
            raise self._failure
        return self._outcomes

    def _play_in_thread(self) -> None:
        try:
            self.play()
        except BaseException as failure:
            self._failure = failure

    def _dismiss(self, thread: threading.Thread) -> None:
        """End the thread if it can be ended. One that is blocked is left to sleep."""
        self._dismissed = True
        for _ in range(10):
            if thread.is_alive() and self._thinking:
                raise_in_thread(thread.ident or 0, _Stop)
            thread.join(0.01)

    def _play_out(self, game: AnyGame) -> str | None:
        """Returns why the bot forfeits the game, if it does."""
        try:
            for _ in play_turns(partial(self._ask, game), game, self._max_moves):
                pass
        except (KeyboardInterrupt, _Stop):
            raise
        except (IllegalChoice, Unfinished) as forfeit:
            return str(forfeit)
        except BaseException as error:
            # The bot may have met the game's fault itself, while trying moves on its copy.
            if is_authors_error(error):
                raise
            return _describe(error)
        return None

    def _ask(self, game: AnyGame, copy: AnyGame) -> str | Sequence[int]:
        self._thinking = (time.monotonic(), game, len(self._outcomes))
        try:
            return self._bot(copy)
        finally:
            self._thinking = None
            if self._dismissed:
                raise _Stop


def _describe(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    summary = traceback.format_exception_only(error)[-1].strip()
    return f"raised {summary:.200} ({Path(frame.filename).name}, line {frame.lineno})"
