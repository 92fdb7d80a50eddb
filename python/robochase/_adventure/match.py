"""A game of Adventure as a person plays it: saved after every command, and scored."""

from robochase import Adventure, Reply
from robochase._storage import Storage

NAME = "adventure"


class AdventureMatch:
    def __init__(self, game: Adventure, storage: Storage) -> None:
        self.game = game
        self._storage = storage
        # An unfinished game is not replaced until the player really plays this one.
        if unfinished_game(storage) is None:
            storage.saves.keep(NAME, game)
        self.notice = storage.folder.take_notices()
        """Fresh trouble with the disk, if any."""

    @property
    def gauges(self) -> list[tuple[str, int, int]]:
        """The label, the value and the maximum of health, and of mana in a world with magic."""
        game, labels = self.game, self.game.labels
        both = [
            (labels["health"], game.health, game.max_health),
            (labels["mana"], game.mana, game.max_mana),
        ]
        return [gauge for gauge in both if gauge[2] > 0]

    @property
    def belongings(self) -> list[tuple[str, tuple[str, ...]]]:
        """The inventory and any spells, each with its label."""
        game, labels = self.game, self.game.labels
        spells = [(labels["spells"], game.spells)] if game.spells else []
        return [(labels["inventory"], game.carrying), *spells]

    def do(self, command: str) -> Reply:
        was_playing = self.game.status == "playing"
        reply = self.game.do(command)
        if was_playing:
            self._storage.scores.record(NAME, self.game)
        self._storage.saves.keep(NAME, self.game)
        self.notice = self._storage.folder.take_notices()
        return reply


def unfinished_game(storage: Storage) -> Adventure | None:
    game = storage.saves.kept(NAME, Adventure)
    return game if game and game.status == "playing" and len(game.log) > 1 else None
