"""One game of a level, as a program plays it."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from robochase._core import Board, GridState, IllegalMove

if TYPE_CHECKING:
    from robochase._display.picture import Arrows, Picture
    from robochase._display.replay import Replay
    from robochase._display.values import Values
    from robochase._maker.definition import GameDefinition
    from robochase._types import GridAction, Pair, Status


class GridTurn(NamedTuple):
    """What `GridGame.move` returns."""

    action: "GridAction"
    status: "Status"
    message: str


class GridGame:
    """A level of a game that `grid_game` has made. Its methods are named as those of `Game` are."""

    def __init__(self, definition: "GameDefinition", state: GridState) -> None:
        self._definition, self._state = definition, state
        self._rules, self._guard = definition._rules, definition._guard
        self._par: int | None = None
        self._has_par_been_sought = False

    def move(self, action: "str | Pair") -> GridTurn:
        """Play one turn. Raises `IllegalMove` if it changes nothing.

        Whatever the function raises, the game stays as it was.
        """
        self._state, played = self._guard.play(self._rules.play, self._state, action)
        return GridTurn(played, self._state.status, self._state.message)

    def undo(self) -> "GridAction":
        """Take back the last action, and return it. Raises `IllegalMove` if there is none."""
        self._state, action = self._state.undone()
        return action

    def copy(self) -> "GridGame":
        """An independent copy."""
        return GridGame(self._definition, self._state)

    def save(self) -> str:
        """The whole game as JSON text, for the definition's `load`. It holds no code."""
        return self._state.save()

    def solve(self, *, limit: SupportsIndex | None = None) -> "list[GridAction] | None":
        """A shortest list of actions that wins, or None when there is provably none.

        No turn of it draws on chance. Raises `SearchLimit` if a win would need luck, or after
        about `limit` turns and positions, two million by default.
        """
        actions, wins_again = self._guard.search(
            self._rules.probe, self._rules.solve, self._state, limit
        )
        self._guard.check_that(wins_again)
        return actions

    def hint(self) -> "GridAction | None":
        """The best next action, or None when the game is over or cannot be won.

        Where a quick search finds no certain win, it is a guess.
        """
        return self._guard.search(self._rules.probe, self._rules.hint, self._state)

    def draw(
        self,
        *,
        arrows: "Arrows | None" = None,
        values: "Values | None" = None,
        size: SupportsIndex | None = None,
        coordinates: bool = False,
        colour_bar: bool = False,
    ) -> "Picture":
        """A picture of the board that shows itself in a notebook, as from `Game.draw`.

        `arrows` is a list of actions to trace from here, such as `solve()` gives, or a direction
        for some cells, as `{(x, y): "ne"}`. `values` colours cells by a number: give
        `{(x, y): number}`, or rows of numbers. `size` is the board's longer side in pixels.
        `coordinates` and `colour_bar` add a margin with those.
        """
        from robochase._display.picture import Picture  # Most games are never drawn.

        return Picture(self.copy(), arrows, values, size, coordinates, colour_bar)

    def replay(self) -> "Replay":
        """The moves so far, with play, step and a slider. It shows itself in a notebook, and has
        `html` and `save(path)`, for a page or a GIF.
        """
        from robochase._display.replay import Replay  # Most games are never drawn.

        return Replay(self.copy())

    @property
    def par(self) -> int | None:
        """The length of the shortest win from the start, or None if a quick search finds none.

        A game in real time has no par.
        """
        if not self._has_par_been_sought:
            self._par = self._guard.search(self._rules.probe, self._rules.par, self._state)
            self._has_par_been_sought = True
        return self._par

    @property
    def stars(self) -> int:
        """3 for a win at par, or for any win if there is no par; 2 within two moves of it; else 1.

        It is 0 until the game is won. A hint in a front end costs the third star.
        """
        return self._state.stars(self.par) if self.status == "won" else 0

    @property
    def legal_moves(self) -> "tuple[GridAction, ...]":
        """The actions that would not be refused. Some may be fatal."""
        return self._guard.try_out(self._rules.legal_moves, self._state)

    @property
    def safe_moves(self) -> "tuple[GridAction, ...]":
        """The legal actions that do not lose at once, nor in real time at the next tick.

        A turn that draws on chance must be safe in each of 24 imagined futures.
        """
        return self._guard.try_out(self._rules.safe_moves, self._state)

    @property
    def board(self) -> Board:
        """The board as it stands now, to read and not to change."""
        return self._rules.board(self._state)

    @property
    def status(self) -> "Status":
        """Whether the game is "playing", "won" or "lost"."""
        return self._state.status

    @property
    def message(self) -> str:
        """What the last turn said, or ""."""
        return self._state.message

    @property
    def score(self) -> int:
        """The counter "score"."""
        return self._state.score

    @property
    def history(self) -> "tuple[GridAction, ...]":
        """The actions so far."""
        return self._state.history

    @property
    def level(self) -> int:
        """The level, from 1."""
        return self._state.level

    @property
    def seed(self) -> int:
        """The number that decides all chance in this game, from 0 to 2**32 - 1."""
        return self._state.seed

    @property
    def _title(self) -> str:
        name = self._definition.__name__
        return f"{name}, level {self.level}" if self._rules.level_count > 1 else name

    def _after(self, action: "str | Pair") -> "tuple[GridGame, GridAction]":
        """Returns the game that an action would lead to, and the action in its usual form."""
        state, played = self._guard.try_out(self._rules.play, self._state, action)
        return GridGame(self._definition, state), played

    def _play_round(self, action: "str | Pair") -> GridTurn | None:
        """Plays an action and any tick that follows it, and returns the last turn that counted.

        In real time a refusal is no error, since the clock goes on as it does for a person.
        """
        if self._rules.every is None:
            return self.move(action)
        turn = None
        with suppress(IllegalMove):
            turn = self.move(action)
        is_waiting = isinstance(action, str) and action.lower() == "tick"
        if not is_waiting:
            with suppress(IllegalMove):
                turn = self.move("tick")
        return turn

    def _repeatable_copy(self) -> "GridGame":
        """Returns a copy for a bot, which tells nothing of what chance has in store."""
        return GridGame(self._definition, self._state.blind_copy())

    def _become(self, other: "GridGame") -> None:
        """A front end does this when its player moves, so that the program's variable follows."""
        self._state = other._state
        self._has_par_been_sought = False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GridGame) and self._state == other._state

    def __copy__(self) -> "GridGame":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return self._definition.load, (self.save(),)

    def __str__(self) -> str:
        return str(self.board)

    def _repr_svg_(self) -> str:
        return self.draw().svg

    def __repr__(self) -> str:
        call = f"{self._definition.__name__}({self.level}, seed={self.seed})"
        moves = len(self.history)
        return f"<{call}: {self.status} after {moves} move{'' if moves == 1 else 's'}>"
