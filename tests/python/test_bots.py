import contextlib
import random
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from robochase import RULES, Game, IllegalMove
from robochase._core import mean_interval, rate_interval
from robochase.bots import evaluate, expert, greedy, random_safe


def dice(game):
    return random.choice(game.safe_moves or game.legal_moves)


def spin(game):
    while True:
        with contextlib.suppress(Exception):
            len(game.robots)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("bot", [random_safe, greedy, expert])
def test_built_in_bots_play_every_rule_set(bot, rules):
    game = Game(rules, seed=1)
    while game.status == "playing" and len(game.history) < 40:
        action = bot(game)
        assert action in game.safe_moves or action == "teleport" or not game.safe_moves
        game.move(action)


def test_the_bots_rank_as_their_names_promise():
    rates = [evaluate(b, "hard", seeds=range(300)).win_rate for b in (random_safe, greedy, expert)]
    assert rates[0] < rates[1] < rates[2] == 1
    assert evaluate(expert, "bsd", seeds=range(20)).mean_score > 1000


def test_a_hint_is_the_experts_choice_and_blind_to_the_future():
    game = Game("bsd", seed=6)
    while game.status == "playing" and game.level < 3:
        assert game.hint() == expert(game) == Game.from_text(str(game), "bsd").hint()
        game.move(game.hint())
    assert "teleport" in game.history


def test_a_board_too_large_to_solve_still_gets_a_hint():
    game = Game(width=200, height=200, robots=30, transformers=60, seed=1)
    assert game.hint() in game.safe_moves


def test_a_blind_copy_hides_the_future():
    foreseen = 0
    for seed in range(50):
        game = Game("bsd", seed=seed)
        game.move("teleport")
        blind = game.blind_copy()
        assert Game.load(blind.save()) == blind
        assert (blind.position, blind.score, blind.history) == (
            game.position,
            game.score,
            game.history,
        )
        with pytest.raises(IllegalMove):
            blind.undo()
        if game.status == "playing":
            foreseen += blind.move("teleport").end == game.move("teleport").end
    assert foreseen <= 1


@pytest.mark.parametrize(
    ("pool", "bot"),
    [(ThreadPoolExecutor, random_safe), (ProcessPoolExecutor, dice), (ProcessPoolExecutor, greedy)],
)
def test_an_executor_changes_no_result(pool, bot):
    chance = random.getstate()
    with pool(2) as executor:
        report = evaluate(bot, "bsd", seeds=range(40), executor=executor)
    assert report == evaluate(bot, "bsd", seeds=range(40), timeout=None)
    assert [game.score for game in report.games] == [row["score"] for row in report.records]
    assert random.getstate() == chance


def test_with_no_argument_a_blind_copy_draws_from_random():
    game, twin = Game("bsd", seed=1), random.Random(7)
    random.seed(7)
    copies = [game.blind_copy() for _ in range(200)]
    assert copies == [game.blind_copy(twin.getrandbits(32)) for _ in range(200)]
    # On 1,298 cells, 200 uniform teleports are expected to land on 185 different ones.
    assert len({copy.move("teleport").end for copy in copies}) > 170


def test_with_no_argument_random_safe_draws_from_random():
    game, twin = Game("bsd", seed=1), random.Random(7)
    random.seed(7)
    choices = [random_safe(game) for _ in range(200)]
    assert choices == [random_safe(game, twin) for _ in range(200)]
    assert set(choices) == set(game.safe_moves)


def test_inside_evaluate_the_choices_are_even():
    choices = Counter()

    def sample(game):
        choices.update(random_safe(game) for _ in range(9000))

    evaluate(sample, "bsd", seeds=[1])
    safe = Game("bsd", seed=1).safe_moves
    assert choices == pytest.approx(dict.fromkeys(safe, 9000 / len(safe)), rel=0.1)


def gambler(game):
    """Teleports if one imagined teleport is survived."""
    return "teleport" if game.blind_copy().move("teleport").status != "lost" else random_safe(game)


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
@pytest.mark.parametrize("workers", [1, 3])
def test_rollouts_repeat_whatever_the_workers_and_the_callers_state(pool, workers):
    random.seed(1)
    alone = evaluate(gambler, "bsd", seeds=range(30))
    random.seed(2)
    with pool(workers) as executor:
        assert evaluate(gambler, "bsd", seeds=range(30), executor=executor) == alone
    game = Game(seed=1)
    assert game.blind_copy() == game.blind_copy(random.Random(2).getrandbits(32))


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda game: 1 / 0, "raised ZeroDivisionError"),
        (lambda game: sys.exit(), "raised SystemExit"),
        (lambda game: "teleport", "chose 'teleport': These rules have no teleport"),
        (lambda game: None, "chose None"),
        (lambda game: "<b>", "Unknown action"),
        (spin, "took over 0.5 seconds"),
        (lambda game: time.sleep(3), "took over 0.5 seconds"),
    ],
)
def test_a_faulty_bot_loses_that_game_only(fault, words):
    cursed = Game(seed=1).transformers

    def bot(game):
        return fault(game) if game.transformers == cursed and game.history else expert(game)

    report = evaluate(bot, seeds=range(3), timeout=0.5)
    assert [row["status"] for row in report.records] == ["won", "lost", "won"]
    assert words in report.records[1]["error"]
    assert words in str(report)
    assert "<b>" not in report._repr_html_()


def test_a_game_that_goes_on_too_long_is_forfeit():
    assert "within 2 moves" in evaluate(expert, seeds=[7], max_moves=2).records[0]["error"]


def test_a_bot_cannot_change_the_real_game():
    def meddler(game):
        first = game.hint()
        for action in game.solve():
            game.move(action)
        return first

    assert evaluate(meddler, seeds=range(9)).records == evaluate(expert, seeds=range(9)).records


def test_intervals():
    assert rate_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)
    assert mean_interval([1, 3] * 50) == pytest.approx((1.803, 2.197), abs=1e-3)


@pytest.mark.parametrize("seeds", [[], [1, -1], range(10**12)])
def test_bad_seeds_are_refused_at_once(seeds):
    with pytest.raises(ValueError, match="seed"):
        evaluate(greedy, seeds=seeds)


def test_a_long_run_shows_progress(monkeypatch, capsys):
    monkeypatch.setattr("robochase._evaluation.PROGRESS_AFTER_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    evaluate(greedy, seeds=range(5))
    assert "5/5" in capsys.readouterr().err
