"""A game of Robots as a person plays it: saved after every move, scored, and explained."""

import time

from robochase import Game, IllegalMove, Turn
from robochase._storage import Storage

NAME = "robots"
DEAF_SECONDS = 0.4


class RobotsMatch:
    def __init__(self, game: Game, storage: Storage) -> None:
        self.game = game
        self.storage = storage
        self.message = game.rules.goal
        self.is_warning = False
        self.hinted: str | None = None
        self.turning_point: int | None = None
        self._moved_at = -DEAF_SECONDS
        self._warned_of_wait_at: bytes | None = None
        # An unfinished game is not replaced until the player really plays this one.
        if unfinished_game(storage) is None:
            storage.saves.keep(NAME, game)
        self._review()

    def move(self, action: str, *, run: bool = False) -> tuple[Turn, ...]:
        """Play `action`, once or as a run, or say why not."""
        if self._holds_back(action):
            return ()
        try:
            turns = self.game.run(action) if run else (self.game.move(action),)
        except IllegalMove as refusal:
            self.warn(str(refusal))
            return ()
        self.storage.scores.record(NAME, self.game)
        self._changed(turns[-1].message)
        self._moved_at = time.monotonic()
        return turns

    @property
    def has_just_ended(self) -> bool:
        """Keys pressed this soon after the end were meant for the game, and should be ignored."""
        return self.game.status != "playing" and time.monotonic() < self._moved_at + DEAF_SECONDS

    @property
    def wait_is_fatal(self) -> bool:
        return "wait" in self.game.legal_moves and "wait" not in self.game.safe_moves

    def undo(self) -> None:
        try:
            self.game.undo()
        except IllegalMove as refusal:
            self.warn(str(refusal))
        else:
            self.accept_help("Took back one move.")

    def restart(self) -> None:
        self.game.restart()
        self._changed("The same board, from the start.")

    def retry(self) -> None:
        """Go back to the last point from which the game could be won."""
        if self.turning_point is not None:
            self.game.rewind(self.turning_point)
            self.accept_help("You can still win from here.")

    def hint(self) -> None:
        action, sentence = self.game.advice()
        self.accept_help(sentence)
        self.hinted = action
        self.is_warning |= action is None

    def accept_help(self, message: str) -> None:
        self.game.helped = True
        self._changed(message)

    def say(self, message: str) -> None:
        self.message, self.is_warning = message, False

    def warn(self, message: str) -> None:
        self.message, self.is_warning = message, True

    def _holds_back(self, action: str) -> bool:
        """A wait is never refused, so a fatal one must be asked for twice running."""
        warned_at, self._warned_of_wait_at = self._warned_of_wait_at, None
        if action != "wait" or not self.wait_is_fatal or warned_at == self.game.position:
            return False
        self.warn("Waiting here will kill you. Wait again if you mean it.")
        self._warned_of_wait_at = self.game.position
        return True

    def _changed(self, message: str) -> None:
        self.say(message)
        self.hinted = None
        self.storage.saves.keep(NAME, self.game)
        self._review()

    def _review(self) -> None:
        self.turning_point = self.game.turning_point() if self.game.status == "lost" else None
        if notices := self.storage.folder.take_notices():
            self.warn(notices)


def unfinished_game(storage: Storage) -> Game | None:
    game = storage.saves.kept(NAME, Game)
    return game if game and game.status == "playing" and game.history else None
