"""Bots on the games that a caller gives, in place of seeds."""

import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from robochase import Game, IllegalMove
from robochase.bots import compare, evaluate, expert, greedy, random_safe
from robochase.maker import grid_game
from study_games import catch, faulty, hunt, idle, lamps, maze, walk


def column(report, name):
    return [record[name] for record in report.records]


def follow(game):
    gap = game.board.find("$")[0][0] - game.board.find("@")[0][0]
    return "e" if gap > 0 else "w" if gap < 0 else "tick"


def test_a_definition_stands_for_its_levels():
    report = evaluate(expert, games=[maze, lamps, hunt(seed=3)])
    assert column(report, "game") == ["maze", "maze", "lamps", "lamps", "hunt"]
    assert (column(report, "level"), report.win_rate) == ([1, 2, 1, 2, 1], 1)
    assert column(report, "moves")[:2] == [maze(1).par, maze(2).par]
    assert repr(report.games[1].replay()).startswith("<Replay of maze, level 2: won")
    assert evaluate(expert, games=maze) == evaluate(expert, games=[maze])


def test_games_go_on_from_where_they_stand_and_are_not_changed():
    games = [Game("hard", seed=7), maze()]
    for game in games:
        game.move(game.hint())
    before = [game.save() for game in games]
    report = evaluate(expert, games=games)
    assert [game.save() for game in games] == before
    assert column(report, "moves") == [len(game.solve()) for game in games]
    games[0].undo()
    assert [game.status for game in report.games] == ["won", "won"]


@pytest.mark.parametrize("rules", ["hard", "bsd"])
def test_games_of_robots_give_what_their_seeds_give(rules):
    given = evaluate(random_safe, games=[Game(rules, seed=seed) for seed in range(20)])
    seeded = evaluate(random_safe, rules, seeds=range(20))
    assert (given.games, given.interval) == (seeded.games, seeded.interval)


def test_the_bot_cannot_foresee_chance():
    @grid_game("@", actions=["heads", "tails"])
    def toss(board, action):
        (board.win if board.random.choice(["heads", "tails"]) == action else board.lose)()

    def peek(game):
        return "heads" if game.move("heads").status == "won" else "tails"

    assert 0.4 < evaluate(peek, games=[toss(seed=seed) for seed in range(300)]).win_rate < 0.6


def test_each_try_at_one_position_has_its_own_chance():
    report = evaluate(random_safe, games=[maze()] * 20)
    assert len({game.history for game in report.games}) > 15
    assert len(compare(expert, random_safe, games=[maze(seed=1)] * 20).reports[0].records) == 1


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
def test_an_executor_changes_no_result(pool):
    games = [maze, lamps, Game(seed=1), *(it(seed=n) for it in (catch, hunt) for n in range(5))]
    with pool(2) as executor:
        shared = evaluate(random_safe, games=games, executor=executor, max_moves=50)
        with pytest.raises(ValueError, match="There is no 'W'"):
            evaluate(random_safe, games=[faulty], executor=executor)
    assert shared == evaluate(random_safe, games=games, max_moves=50)


def test_a_tick_follows_each_action_but_a_tick():
    actions = iter(["w", "TICK", "w"])
    report = evaluate(lambda game: next(actions), games=[catch], max_moves=3)
    # The second "w" walks into the fence, and the clock goes on.
    assert report.games[0].history == ("w", "tick", "tick", "tick")
    assert column(report, "error") == ["did not finish within 3 moves"]


def test_a_tick_that_changes_nothing_is_no_forfeit():
    actions = iter(["tick", "e", "tick", "e"])
    assert evaluate(lambda game: next(actions), games=[idle]).win_rate == 1


def test_a_game_with_no_win_is_judged_by_its_score():
    games = [catch(seed=seed) for seed in range(30)]
    result = compare(follow, lambda game: "w", games=games, max_moves=20)
    ours, theirs = result.reports
    assert result.difference == pytest.approx(ours.mean_score - theirs.mean_score)
    assert (ours.mean_score, ours.interval) == (10, (10, 10))
    assert "follow is better" in repr(result)
    assert "30 games of catch: mean score" in result._repr_html_()


@pytest.mark.parametrize(
    ("game", "bot", "words"),
    [
        (maze, lambda game: "n", "chose 'n': That changes nothing."),
        (maze, lambda game: None, "chose None"),
        (catch, lambda game: "<b>", "Unknown action"),
        (lamps, lambda game: (9, 9), "A cell's x"),
        (maze, lambda game: game.move("up"), "raised ValueError"),
        (maze, lambda game: game.move("n"), "IllegalMove"),
        (maze, lambda game: game.solve(limit=1), "SearchLimit"),
        (maze, lambda game: 1 / 0, "raised ZeroDivisionError"),
        (maze, greedy, "greedy plays only Robots"),
    ],
)
def test_a_bots_mistake_is_its_own_loss(game, bot, words):
    report = evaluate(bot, games=[game()])
    assert words in column(report, "error")[0]
    assert f"Worst: games[0] ({game.__name__}" in repr(report)
    assert "<b>" not in report._repr_html_()


@pytest.mark.parametrize("timeout", [5, None])
@pytest.mark.parametrize("bot", [lambda game: "e", random_safe, expert])
def test_an_error_in_the_function_is_raised(bot, timeout):
    with pytest.raises(ValueError, match="There is no 'W'") as raised:
        evaluate(bot, games=[faulty], timeout=timeout)
    assert raised.traceback[-1].name == "faulty"


def test_a_function_that_does_not_repeat_is_the_authors_fault():
    @grid_game("@.")
    def fickle(board, action):
        walk(board, action)
        board.counters["luck"] = random.getrandbits(40)

    with pytest.raises(RuntimeError, match="two different results"):
        evaluate(lambda game: "e", games=[fickle])


def test_random_safe_repeats_and_says_when_it_cannot_move():
    assert {random_safe(maze(), random.Random(seed)) for seed in range(30)} == {"e", "s"}
    assert len({random_safe(lamps(2), random.Random(1)) for _ in range(9)}) == 1
    with pytest.raises(IllegalMove, match="Every action would be refused"):
        random_safe(grid_game("@")(walk)())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"games": [maze], "seeds": range(1000)}, "games, or else rules and seeds"),
        ({"games": [maze], "rules": "normal"}, "games, or else rules and seeds"),
        ({"rules": maze}, "Give it as games="),
        ({"games": []}, "from 1 to"),
        ({"games": [3]}, "not 3"),
        ({"games": "easy"}, "not 'easy'"),
        ({"games": [maze, *evaluate(expert, games=[hunt]).games]}, r"games\[1\] is already won"),
    ],
)
def test_bad_arguments_are_explained(arguments, words):
    with pytest.raises((TypeError, ValueError), match=words):
        evaluate(expert, **arguments)
    with pytest.raises((TypeError, ValueError), match=words):
        compare(expert, expert, **arguments)
