"""The tournament's HTML page."""

from collections import Counter
from collections.abc import Mapping

from robochase._display.replay import player_script
from robochase._teach.reports.pages import render
from robochase._teach.tournament.entries import Boards, Record
from robochase._teach.tournament.standings import Standing, compare


def tournament_page(
    boards: Boards, table: list[Standing], absent: Mapping[str, Record], ignored: list[str]
) -> str:
    winners = Counter(seed for row in table for seed in row.record.won)

    def replays(record: Record) -> list[tuple[str, int, str]]:
        """Its two most telling games, judged by how many bots won each board."""
        by_difficulty = sorted(record.actions, key=winners.__getitem__)
        wins = [seed for seed in by_difficulty if seed in record.won]
        losses = [seed for seed in by_difficulty if seed not in record.won]
        chosen = [("Hardest win", seed) for seed in wins[:1]]
        chosen += [("Easiest loss", seed) for seed in losses[-1:]]
        games = [(why, boards.replayed(seed, record.actions[seed])) for why, seed in chosen]
        return [(why, game.seed, game.replay()._element(poster=False)) for why, game in games]

    def ties(row: Standing) -> list[str]:
        others = (other for other in table if other is not row)
        return [each.name for each in others if compare(row.record.won, each.record.won) == "tie"]

    return render(
        "tournament/page.html",
        boards=boards,
        table=table,
        absent=absent,
        ignored=ignored,
        winners=winners,
        replays=replays,
        ties=ties,
        player_script=player_script(),
    )
