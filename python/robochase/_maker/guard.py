"""Calls an author's code so that a beginner's mistakes are found, and do no harm."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from robochase._core import IllegalMove
from robochase._language import tr
from robochase._maker.muting import muted
from robochase._maker.outside_state import outside_variables
from robochase._maker.watchdog import watched

# Checking makes a turn several times slower, so a program's later turns go unchecked.
CHECKED_TURNS = 1000

Result = TypeVar("Result")


class Caller:
    """Calls a game's code with no checks. Our own games have their own limits on pupils' code."""

    def play(self, turn: Callable[..., Result], *arguments: object) -> Result:
        """Plays a turn that counts."""
        return turn(*arguments)

    def try_out(self, turns: Callable[..., Result], *arguments: object) -> Result:
        """Plays a few turns only to see what they would do."""
        return turns(*arguments)

    def search(
        self,
        probe: Callable[..., object],
        search: Callable[..., Result],
        state: object,
        *arguments: object,
    ) -> Result:
        """Runs a search. `probe` plays some turns, and must give the same before it and after."""
        return search(state, *arguments)

    def check_that(self, is_repeatable: bool) -> None:
        """Raises an error if turns that were played again gave other results."""

    @contextmanager
    def checking_all(self) -> Iterator[list[str]]:
        """Meanwhile every turn is checked, and warnings go into the list and are not issued."""
        yield []


class GuardedCaller(Caller):
    """Stops endless loops, and notices state that is kept outside the board."""

    def __init__(self, *functions: object) -> None:
        self._functions = functions
        self._checks_left = CHECKED_TURNS
        self._changed: list[str] = []
        """The outside variables that turns have changed so far."""
        self._collected: list[str] | None = None

    def play(self, turn: Callable[..., Result], *arguments: object) -> Result:
        if not self._takes_check():
            return watched(turn, *arguments)
        with self._watching_variables():
            first = _result_or_refusal(turn, arguments)
            with muted():
                second = _result_or_refusal(turn, arguments)
        if isinstance(first, IllegalMove):
            self.check_that(isinstance(second, IllegalMove))
            raise first
        self.check_that(first == second)
        return first

    def try_out(self, turns: Callable[..., Result], *arguments: object) -> Result:
        if not self._takes_check():
            with muted():
                return watched(turns, *arguments)
        with self._watching_variables(), muted():
            return watched(turns, *arguments)

    def search(
        self,
        probe: Callable[..., object],
        search: Callable[..., Result],
        state: object,
        *arguments: object,
    ) -> Result:
        with self._watching_variables(), muted():
            before = watched(probe, state)
            result = watched(search, state, *arguments)
            after = watched(probe, state)
        self.check_that(before == after)
        return result

    def check_that(self, is_repeatable: bool) -> None:
        if is_repeatable:
            return
        sentences = [tr("The same turn gave two different results, so undo would not work.")]
        if self._changed:
            sentences.append(tr("It changes the variable {name}.", name=", ".join(self._changed)))
        sentences.append(
            tr(
                "Keep what the game must remember in board.counters, "
                "and use board.random for chance."
            )
        )
        raise RuntimeError(" ".join(sentences))

    @contextmanager
    def checking_all(self) -> Iterator[list[str]]:
        self._collected = collected = list[str]()
        try:
            yield collected
        finally:
            self._collected = None

    def _takes_check(self) -> bool:
        if self._collected is None:
            self._checks_left -= 1
        return self._checks_left >= 0 or self._collected is not None

    @contextmanager
    def _watching_variables(self) -> Iterator[None]:
        """Warns of a variable as soon as it changes. It may alter a result only much later."""
        before = outside_variables(self._functions)
        yield
        for name, text in outside_variables(self._functions).items():
            if text != before.get(name) and name not in self._changed:
                self._changed.append(name)
                self._warn(name)

    def _warn(self, name: str) -> None:
        warning = tr(
            "A turn has changed the variable {name}, and undo cannot take that back. "
            "Keep what the game must remember in board.counters.",
            name=name,
        )
        if self._collected is None:
            warnings.warn(warning, stacklevel=6)
        else:
            self._collected.append(warning)


def _result_or_refusal(
    turn: Callable[..., Result], arguments: tuple[object, ...]
) -> Result | IllegalMove:
    try:
        return watched(turn, *arguments)
    except IllegalMove as refusal:
        return refusal
