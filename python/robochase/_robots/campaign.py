"""How far the player has come in the campaign."""

from robochase import CAMPAIGN, Game
from robochase._robots.match import NAME
from robochase._storage import Storage


def campaign_stars(storage: Storage) -> dict[int, int]:
    """The most stars won on each stage."""
    results = storage.scores.tables(NAME).get("campaign", [])
    return {result.level: result.stars for result in sorted(results, key=lambda each: each.stars)}


def last_open_stage(stars: dict[int, int]) -> int:
    return min(max(stars, default=0) + 1, len(CAMPAIGN))


def leads_to_next_stage(game: Game) -> bool:
    return game.status == "won" and game.stage is not None and game.stage < len(CAMPAIGN)
