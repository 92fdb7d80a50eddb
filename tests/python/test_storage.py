import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest
from robochase import Game
from robochase._games import score_tables
from robochase._robots.match import RobotsMatch, unfinished_game
from robochase._storage import Storage


def add_results(seeds):
    for seed in seeds:
        win(RobotsMatch(Game("hard", seed=seed), Storage()))


def win(match):
    for action in match.game.solve():
        match.move(action)


@pytest.mark.parametrize("content", ["{broken", '{"robochase": "robots", "version": 99}'])
def test_an_unreadable_save_is_set_aside(home, content):
    home.mkdir()
    for number in (1, 2):
        (home / "robots.json").write_text(content)
        match = RobotsMatch(Game(seed=1), Storage())
        assert f"set aside as robots.json.unreadable-{number}" in match.message
        assert (home / f"robots.json.unreadable-{number}").read_text() == content


def test_a_newer_save_that_appears_during_play_is_not_overwritten(home):
    match = RobotsMatch(Game(seed=1), Storage())
    (home / "robots.json").write_text('{"robochase": "robots", "version": 99}')
    match.move(match.game.hint())
    assert "99" in (home / "robots.json.unreadable-1").read_text()


def test_looking_at_a_new_board_keeps_the_unfinished_game():
    match = RobotsMatch(Game(seed=1), Storage())
    match.move(match.game.hint())
    RobotsMatch(Game(seed=2), Storage())
    assert unfinished_game(Storage()) == match.game


def test_a_home_that_cannot_be_written_does_not_stop_play(home):
    home.write_text("a file where the folder should be")
    match = RobotsMatch(Game(seed=1), Storage())
    assert "cannot be saved" in match.message
    win(match)
    assert match.game.status == "won"
    assert "Scores cannot be kept" in match.message


def test_no_score_is_lost_between_processes():
    # A fork server would keep the ROBOCHASE_HOME of whichever test started it.
    with ProcessPoolExecutor(4, mp_context=get_context("spawn")) as pool:
        list(pool.map(add_results, [range(start, 40, 4) for start in range(4)]))
    assert sorted(r["seed"] for r in Storage().scores.results("robots")) == list(range(40))


def test_a_damaged_score_is_reported_and_hides_no_other(home):
    add_results([1, 2])
    with closing(sqlite3.connect(home / "scores.sqlite")) as database, database:
        database.execute("UPDATE results SET score = 'lots' WHERE seed = 1")
    storage = Storage()
    assert [row[0] for row in score_tables(storage)[0].rows] == ["Seed 2"]
    assert "Some scores are damaged" in storage.folder.take_notices()


def test_a_damaged_score_file_is_set_aside(home):
    home.mkdir()
    (home / "scores.sqlite").write_text("not a database " * 100)
    add_results([1])
    assert len(Storage().scores.results("robots")) == 1
    assert (home / "scores.sqlite.unreadable-1").exists()


def test_a_newer_score_file_is_left_alone(home):
    add_results([1])
    with closing(sqlite3.connect(home / "scores.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    before, storage = (home / "scores.sqlite").read_bytes(), Storage()
    match = RobotsMatch(Game("hard", seed=2), storage)
    win(match)
    assert "newer robochase" in match.message
    assert (home / "scores.sqlite").read_bytes() == before
