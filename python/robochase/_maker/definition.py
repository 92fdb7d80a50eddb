"""`grid_game`, and what it makes of a function."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from numbers import Real
from pathlib import Path
from typing import Any, SupportsIndex

from robochase._core import Board, GridRules, GridState, IllegalMove, SearchLimit
from robochase._maker.game import GridGame
from robochase._maker.guard import Caller, GuardedCaller
from robochase._maker.muting import muted
from robochase._maker.outside_state import with_helpers
from robochase._maker.picture_files import picture_source

TurnFunction = Callable[[Board, Any], object]
SetupFunction = Callable[[Board], object]

# A lesson's check must answer within a second, in a browser too.
QUICK_SEARCH_TURNS = 4000


class GameDefinition:
    """A game that `grid_game` has made. Call it to start a level."""

    def __init__(
        self, function: TurnFunction, rules: GridRules, guard: Caller, keywords: dict[str, Any]
    ) -> None:
        """With the `keywords` of `grid_game`, a lesson makes the same game on other levels."""
        self._function, self._rules, self._guard = function, rules, guard
        self._keywords = keywords
        self.__name__ = _name_of(function)
        self.__qualname__ = getattr(function, "__qualname__", self.__name__)
        self.__module__, self.__doc__ = function.__module__, function.__doc__

    def __call__(self, level: SupportsIndex = 1, *, seed: SupportsIndex | None = None) -> GridGame:
        """Start a level. The same `seed` always gives the same game; with none, one is picked."""
        return self._game_of(self._rules.start(level, seed))

    def load(self, text: str | bytes) -> GridGame:
        """The game that `save()` wrote. It opens after an edit too, if its pieces still exist."""
        return self._game_of(self._rules.load(text))

    @property
    def levels(self) -> range:
        """The numbers of the levels, from 1."""
        return range(1, self._rules.level_count + 1)

    def try_out(self, level: str, actions: Iterable[Any] = ()) -> GridGame:
        """Play these rules on the text of another `level`, and return the game after the `actions`.

        An action that is refused is passed over, as it is for a player. Chance is the same each
        time, and what the turns print is dropped.
        """
        with muted():
            game = grid_game([level], **self._keywords)(self._function)(seed=0)
            for action in actions:
                with suppress(IllegalMove):
                    game.move(action)
        return game

    def unwinnable_levels(self) -> list[int]:
        """The levels that a quick search proves cannot be won. `solve()` searches much further."""
        found = []
        for level in self.levels:
            with suppress(SearchLimit), muted():
                if self(level, seed=0).solve(limit=QUICK_SEARCH_TURNS) is None:
                    found.append(level)
        return found

    def _game_of(self, state: GridState) -> GridGame:
        if state.awaits_setup:
            state = self._guard.play(self._rules.set_up, state)
        return GridGame(self, state)

    def __repr__(self) -> str:
        count = len(self.levels)
        return f"<grid game {self.__name__} with {count} level{'' if count == 1 else 's'}>"

    def __reduce__(self) -> str:
        """As with a function, a pickle holds only the name."""
        return self.__qualname__


def grid_game(
    levels: str | Iterable[str],
    *,
    pieces: Mapping[str, str | Path] | None = None,
    legend: Mapping[str, str] | None = None,
    actions: str | Iterable[str] | None = None,
    every: float | None = None,
    setup: SetupFunction | None = None,
) -> Callable[[TurnFunction], GameDefinition]:
    """Make a game of a function `turn(board, action)`, which plays one turn on a `Board`.

    A turn that changes no piece, counter or outcome is refused. The function's docstring is the
    game's help.

    `levels` are text boards. A character is a piece, and "." is an empty cell. Lines above a board
    may give its `title:` and `hint:`, or set a counter, as in `lives: 3`.

    `pieces` gives a picture to each letter that is not one of Robots: a sprite such as "coin", a
    colour, both as in "red key", a letter or a number to write on the cell, or a .png or .svg
    file. Later ones are drawn on top. In `legend`, a letter of a level stands for several pieces.

    `actions` are directions such as "n" (all eight by default), "stay", or names of your own,
    which get a button. "cells" makes the action the `(x, y)` that was clicked.

    With `every`, the clock also plays the action "tick", once in that many seconds. `setup(board)`
    is called as each level starts, and may shuffle or fill the board.
    """
    if callable(levels):
        raise TypeError("grid_game needs its levels, as in: @grid_game(levels=[LEVEL])")
    if every is not None and (isinstance(every, bool) or not isinstance(every, Real)):
        raise TypeError(f"every must be a number of seconds, such as 0.2, not {every!r:.40}.")
    if setup is not None:
        _check_function(setup, "board")
    listed_levels = _texts("levels", levels)
    listed_actions = None if actions is None else _texts("actions", actions)

    def define(function: TurnFunction) -> GameDefinition:
        _check_function(function, "board", "action")
        file = getattr(function, "__globals__", {}).get("__file__")
        folder = Path(file).parent if file else Path()
        rules = GridRules(
            _name_of(function),
            inspect.getdoc(function) or "",
            listed_levels,
            [(letter, picture_source(it, folder)) for letter, it in _pairs("pieces", pieces)],
            _pairs("legend", legend),
            listed_actions,
            every,
            function,
            setup,
        )
        functions = list(filter(None, (function, setup)))
        _check_no_input(functions)
        keywords = {
            "pieces": dict(_pairs("pieces", pieces)),
            "legend": dict(_pairs("legend", legend)),
            "actions": listed_actions,
            "every": every,
            "setup": setup,
        }
        return GameDefinition(function, rules, GuardedCaller(*functions), keywords)

    return define


def unguarded(definition: GameDefinition) -> GameDefinition:
    """Returns one of our own games with no watchdog, and with each turn played only once."""
    return GameDefinition(definition._function, definition._rules, Caller(), definition._keywords)


def _name_of(function: object) -> str:
    return str(getattr(function, "__name__", "game"))


def _check_function(function: Any, *parameters: str) -> None:
    wanted = f"def {_name_of(function)}({', '.join(parameters)}):"
    if not callable(function):
        raise TypeError(f"A function is needed, as in {wanted} But this is {function!r:.40}.")
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        raise TypeError(f"The function must begin like this: {wanted}") from None
    if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
        raise TypeError(f"{_name_of(function)} must be a plain function, with no yield or async.")


def _check_no_input(functions: Iterable[object]) -> None:
    for function in with_helpers(functions):
        if "input" in function.__code__.co_names and "input" not in function.__globals__:
            raise TypeError(
                f"{function.__name__} uses input(), which would freeze the game. To let the player "
                "choose, add a name to actions, and it gets a button."
            )


def _texts(name: str, given: Any) -> list[str]:
    """One text counts as a list of one."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    texts = list(given) if is_list else [given]
    for text in texts:
        if not isinstance(text, str):
            raise TypeError(f"{name} must be a list of texts in quotes, but it has {text!r:.40}.")
    return texts


def _pairs(name: str, given: object) -> list[tuple[str, str]]:
    if given is None:
        return []
    if not isinstance(given, Mapping):
        raise TypeError(f'{name} must be a dictionary, as in {{"$": ...}}, not {given!r:.40}.')
    for letter, value in given.items():
        if not isinstance(letter, str) or not isinstance(value, str | Path):
            entry = f"{letter!r:.20}: {value!r:.40}"
            raise TypeError(f"In {name}, both sides of {entry} must be texts in quotes.")
    return [(letter, str(value)) for letter, value in given.items()]
