"""A game of Robots as a person plays it: saved after every move, scored, and explained."""

from robochase import CAMPAIGN, Game, IllegalMove, SearchLimit, Turn
from robochase._storage import Result, Storage

NAME = "robots"
GREETING = "Lure the robots into each other, and into transformers."
COMPASS = {
    **{"n": "up", "e": "right", "s": "down", "w": "left"},
    **{"ne": "up and right", "se": "down and right", "sw": "down and left", "nw": "up and left"},
}


class Match:
    """What the window and the terminal do alike."""

    def __init__(self, game: Game, storage: Storage) -> None:
        self.game = game
        self.storage = storage
        self.message = GREETING
        self.is_warning = False
        self.hinted: str | None = None
        self.turning_point: int | None = None
        # An unfinished game is not replaced until the player really plays this one.
        if unfinished_game(storage) is None:
            storage.saves.keep(NAME, game)
        self._review()

    def move(self, action: str) -> Turn | None:
        """Play `action`, or say why not."""
        try:
            turn = self.game.move(action)
        except IllegalMove as refusal:
            self.warn(str(refusal))
            return None
        self._record()
        self._changed(turn.message)
        return turn

    def undo(self) -> None:
        try:
            self.game.undo()
        except IllegalMove as refusal:
            self.warn(str(refusal))
        else:
            self.game.helped = True
            self._changed("Took back one move.")

    def restart(self) -> None:
        self.game.rewind()
        self._changed("The same board, from the start.")

    def retry(self) -> None:
        """Go back to the last point from which the game could be won."""
        if self.turning_point is not None:
            self.game.rewind(self.turning_point)
            self.game.helped = True
            self._changed("You can still win from here.")

    def hint(self) -> None:
        try:
            action = self.game.hint()
        except SearchLimit:
            self.warn("This board is too large for a hint.")
            return
        self.game.helped = True
        self._changed(f"Try going {COMPASS[action]}." if action else "")
        self.hinted = action
        if action is None:
            self.warn(self._why_hopeless())

    def following_game(self) -> Game:
        """The game to play next: the campaign's next stage, or another deal."""
        stage = self.game.stage
        if stage and stage < len(CAMPAIGN) and self.game.status == "won":
            return Game.campaign(stage + 1)
        try:
            return Game() if stage else Game(self.game.rules)
        except ValueError:  # A home-made board can have counts that no deal allows.
            return Game()

    def verdict(self) -> str:
        """A few words on a finished game."""
        game = self.game
        if game.status == "lost":
            if self.turning_point is None:
                return ""
            return f"The win slipped away at move {self.turning_point + 1}."
        if game.stage == len(CAMPAIGN):
            return "That was the last stage of the campaign!"
        if game.par is None:
            return ""
        if len(game.history) > game.par:
            return f"It can be done in {game.par}."
        return "Par! Do it without help for three stars." if game.helped else "Par: a perfect game!"

    def say(self, message: str) -> None:
        self.message, self.is_warning = message, False

    def warn(self, message: str) -> None:
        self.message, self.is_warning = message, True

    def _why_hopeless(self) -> str:
        point = self.game.turning_point()
        if point is None:
            return "This board cannot be won."
        return f"No win is left. It slipped away at move {point + 1}: undo to there."

    def _changed(self, message: str) -> None:
        self.say(message)
        self.hinted = None
        self.storage.saves.keep(NAME, self.game)
        self._review()

    def _review(self) -> None:
        self.turning_point = self.game.turning_point() if self.game.status == "lost" else None
        if notices := self.storage.folder.take_notices():
            self.warn(notices)

    def _record(self) -> None:
        game = self.game
        if game.status == "won" and game.table:
            facts = (game.title, game.seed, game.score, len(game.history), game.par, game.stars)
            self.storage.scores.add(Result(NAME, game.table, *facts, level=game.stage or 1))


def unfinished_game(storage: Storage) -> Game | None:
    game = storage.saves.kept(NAME, Game)
    return game if game and game.status == "playing" and game.history else None


def campaign_stars(storage: Storage) -> dict[int, int]:
    """The most stars won on each stage."""
    results = storage.scores.tables(NAME).get("campaign", [])
    return {result.level: result.stars for result in results}
