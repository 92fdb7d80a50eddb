"""How far the player has come in the campaign."""

from robochase import CAMPAIGN, Game
from robochase._robots.match import NAME
from robochase._storage import Storage


def campaign_stars(storage: Storage) -> tuple[int, ...]:
    """The most stars won on each stage that is open."""
    return Game.campaign_stars(storage.scores.results(NAME))


def leads_to_next_stage(game: Game) -> bool:
    return game.status == "won" and game.stage is not None and game.stage < len(CAMPAIGN)
