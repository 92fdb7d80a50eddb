"""Which games count, and how results rank."""

import pytest
from robochase import CAMPAIGN, Adventure, Game, Survival


def won(game):
    for action in game.solve():
        game.move(action)
    return game


def played_out(game, step):
    while game.status == "playing":
        step(game)
    return game


def column(table, heading):
    return [row[table["headings"].index(heading)] for row in table["rows"]]


def test_a_win_of_robots():
    game = Game("hard", seed=7)
    assert game.result is None
    (table,) = Game.score_tables([{**won(game).result, "day": "2027-01-31"}])
    assert table == {
        "name": "hard",
        "headings": ["Board", "Stars", "Moves", "Par", "Played"],
        "rows": [["Seed 7", "***", "15", "15", "2027-01-31"]],
    }
    game.helped = True
    assert game.result is None


def test_a_loss_counts_only_under_rules_with_levels():
    puzzle = played_out(Game(seed=7), lambda game: game.move(game.legal_moves[0]))
    arcade = played_out(Game("bsd", seed=7), lambda game: game.move("teleport"))
    assert (puzzle.status, puzzle.result) == ("lost", None)
    assert column(Game.score_tables([arcade.result])[0], "Score") == [str(arcade.score)]


def test_a_table_shows_the_best_on_each_of_ten_boards():
    result = won(Game("hard", seed=7)).result
    results = [{**result, "moves": 17, "stars": 2}, result]
    results += [{**result, "title": f"Seed {n}", "moves": n, "stars": 1} for n in range(40, 20, -1)]
    assert column(Game.score_tables(results)[0], "Moves") == ["15", *map(str, range(21, 30))]


def test_stages_and_days_are_listed_latest_first():
    games = [Game.campaign(1), Game.campaign(2), Game.daily("2027-01-31"), Game.daily("2027-02-01")]
    campaign, daily = Game.score_tables([won(game).result for game in games])
    assert column(campaign, "Board") == ["Stage 2: Double Trouble", "Stage 1: First Spark"]
    assert column(daily, "Board") == ["Daily 2027-02-01", "Daily 2027-01-31"]


def test_survival_shows_the_time_lasted():
    result = played_out(Survival("endless", seed=1), Survival.step).result
    assert column(Survival.score_tables([{**result, "moves": 20 * 65}])[0], "Time") == ["1:05"]


def test_a_win_of_adventure_outranks_any_loss():
    game = Adventure("cloak", seed=1)
    for command in ("west", "hang cloak on hook", "east", "south", "read message"):
        game.do(command)
    loss = {**game.result, "title": "Seed 2", "status": "lost", "score": 99}
    assert column(Adventure.score_tables([loss, game.result])[0], "Ending") == ["won", "lost"]


@pytest.mark.parametrize("results", [[None], [{"table": "hard"}], "hard"])
def test_what_is_no_result_is_refused(results):
    with pytest.raises(ValueError, match="results must be a list"):
        Game.score_tables(results)


@pytest.mark.parametrize(("rules", "is_help"), [("normal", False), ("bsd", True)])
def test_a_second_try_is_help_only_where_chance_plays_a_part(rules, is_help):
    game = Game(rules, seed=7)
    game.restart()
    assert not game.helped
    game.move(game.hint())
    game.restart()
    assert (game.history, game.helped) == ((), is_help)
    game.helped = True
    game.restart()
    assert game.helped == is_help


def test_a_win_opens_the_next_stage_of_the_campaign():
    first, last = (won(Game.campaign(stage)).result for stage in (1, len(CAMPAIGN)))
    assert Game.campaign_stars([won(Game(seed=7)).result]) == (0,)
    assert Game.campaign_stars([first, {**first, "stars": 1}]) == (3, 0)
    assert Game.campaign_stars([last]) == (0,) * (len(CAMPAIGN) - 1) + (3,)
