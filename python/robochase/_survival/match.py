"""A game of Survival as a person plays it: on the clock, paused, saved and scored."""

import time

from robochase import Survival, Tick
from robochase._storage import Storage
from robochase._survival.controls import Controls

NAME = "survival"
TICK = 1 / Survival.TICKS_PER_SECOND
# After a longer stall the lost time is dropped, so that nobody dies unseen.
MOST_TICKS_AT_ONCE = 4
TICKS_BETWEEN_SAVES = 3 * Survival.TICKS_PER_SECOND
NOTICE_TICKS = 10 * Survival.TICKS_PER_SECOND
DEAF_SECONDS = 1.0
# The figures that are out of 100, and the level under which they are shown in red.
GAUGES, LOW = ("Fullness", "Health"), 25


class SurvivalMatch:
    def __init__(self, game: Survival, storage: Storage) -> None:
        self.game = game
        self.controls = Controls()
        self.due = time.monotonic() + TICK
        """When the next tick is to be played."""
        # A game that is taken up again may have a wolf at its heels: it waits for the player.
        self.is_paused = self.is_waiting = game.ticks > 0
        self._storage = storage
        self._ended_at = -DEAF_SECONDS
        self._notice, self._notice_until = "", 0
        # An unfinished game is not replaced until the player really plays this one.
        self._may_keep = unfinished_game(storage) in (None, game)
        self.keep()

    @property
    def is_over(self) -> bool:
        return self.game.status != "playing"

    @property
    def is_running(self) -> bool:
        return not (self.is_paused or self.is_over)

    @property
    def has_just_ended(self) -> bool:
        """Keys pressed this soon after the end were meant for the game, and should be ignored."""
        return time.monotonic() < self._ended_at + DEAF_SECONDS

    @property
    def notice(self) -> str:
        """Recent trouble with the disk, if any."""
        return self._notice if self.game.ticks < self._notice_until else ""

    @property
    def words(self) -> tuple[str, str]:
        """What was last said, and what can be done here. Either may be empty."""
        message, prompt = self.game.message, self.game.prompt
        return "" if message == prompt or self.is_over else message, prompt

    def advance(self) -> list[Tick]:
        """Play the ticks that have come due."""
        now, ticks = time.monotonic(), []
        self.due = max(self.due, now - (MOST_TICKS_AT_ONCE - 0.5) * TICK)
        while self.is_running and self.due <= now:
            self.due += TICK
            ticks.append(self._tick())
        return ticks

    def wake(self) -> bool:
        """The player has asked for a step or an action. Returns whether the game will take it."""
        if self.is_waiting:
            self.resume()
        return self.is_running

    def pause(self) -> None:
        if self.is_running:
            self.is_paused, self.controls = True, Controls()
            self.keep()

    def resume(self) -> None:
        self.is_paused = self.is_waiting = False
        self.due = time.monotonic() + TICK

    def keep(self) -> None:
        if self._may_keep:
            self._storage.saves.keep(NAME, self.game)
        if notices := self._storage.folder.take_notices():
            self._notice, self._notice_until = notices, self.game.ticks + NOTICE_TICKS

    def next_match(self) -> "SurvivalMatch":
        return SurvivalMatch(self.game.next_game(), self._storage)

    def _tick(self) -> Tick:
        move, action = self.controls.take(self.game)
        self._may_keep |= bool(move or action)
        tick = self.game.step(move, action)
        if self.is_over:
            self._storage.scores.record(NAME, self.game)
            self._ended_at = time.monotonic()
        if self.is_over or self.game.ticks % TICKS_BETWEEN_SAVES == 0:
            self.keep()
        return tick


def unfinished_game(storage: Storage) -> Survival | None:
    game = storage.saves.kept(NAME, Survival)
    return game if game and game.status == "playing" and game.ticks else None
