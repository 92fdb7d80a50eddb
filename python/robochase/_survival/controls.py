"""Keys come at any moment, and ticks twenty times a second. This is the queue between them."""

from collections import deque

from robochase import DIRECTIONS, Survival

ACTION_KEYS = {"f": "pick_up", "e": "eat", "x": "drop", "t": "talk", "b": "build", "r": "wear"}
ACTION_NAMES = {action: action.replace("_", " ") for action in ACTION_KEYS.values()}
# A key that repeats faster than the game ticks must not go on acting long after its release.
MOST_REPEATS = 4


class Controls:
    def __init__(self) -> None:
        self.heading: str | None = None
        """The way to walk whenever no tap is waiting."""
        self._taps: deque[str] = deque()

    def tap(self, command: str) -> None:
        """Ask for one step in a direction, or for one action. Taps are played in order."""
        if command in DIRECTIONS or self._taps.count(command) < MOST_REPEATS:
            self._taps.append(command)

    def take(self, game: Survival) -> tuple[str | None, str | None]:
        """The move and the action for the game's next tick."""
        taps, move = self._taps, game.stride(self.heading)
        if taps and taps[0] in DIRECTIONS and game.stride(taps[0]) == taps[0]:
            move = game.stride(taps.popleft())  # A step waits for a tick that allows all of it.
        action = taps.popleft() if taps and taps[0] not in DIRECTIONS else None
        return move, action
