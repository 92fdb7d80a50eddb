"""The data folder, with real files and processes. tests/flows has what the session keeps."""

import random
import sqlite3
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context

import pytest
from robochase import Game
from robochase._host.client import Client
from stored import notices, play, results


def win(seeds):
    for seed in seeds:
        play(Game("hard", seed=seed))


def go_on(action):
    client = Client()
    client.send("choose", id="continue")
    client.send("choose", id=action)


def in_parallel(work, jobs):
    # A fork server would keep the ROBOCHASE_HOME of whichever test started it.
    with ProcessPoolExecutor(len(jobs), mp_context=get_context("spawn")) as pool:
        list(pool.map(work, jobs))


def kept(home):
    return [Game.from_file(path) for path in (home / "saves").iterdir()]


def change_scores(home, statement):
    with closing(sqlite3.connect(home / "scores.sqlite")) as database, database:
        database.execute(statement)


@pytest.mark.parametrize(
    "content", [b"{broken", b"\xff\0\0", b'{"robochase":"robots","version":99}']
)
def test_an_unreadable_save_is_set_aside(home, content):
    home.mkdir()
    for number in (1, 2):
        (home / "robots.json").write_bytes(content)
        assert f"set aside as robots.json.unreadable-{number}" in notices(Client())
        assert (home / f"robots.json.unreadable-{number}").read_bytes() == content


def test_a_save_that_someone_puts_in_the_folder_is_a_kept_game(home):
    (game := Game(seed=7)).move(game.hint())
    (home / "saves").mkdir(parents=True)
    (home / "saves/my game.json").write_text(game.save(), encoding="utf-16")
    go_on(game.move(game.hint()).action)
    assert kept(home) == [game]


def test_two_windows_that_diverge_keep_both_games(home):
    (game := Game(seed=7)).move(game.hint())
    clients, ways = [play(game, []), play(game, [])], game.safe_moves[:2]
    for client, way in zip(clients, ways, strict=True):
        client.send("choose", id=way)
    assert {each.history[-1] for each in kept(home)} == set(ways)


def test_a_home_that_cannot_be_written_does_not_stop_play(home):
    home.write_text("a file where the folder should be")
    client = play(Game(seed=1))
    assert "Progress cannot be saved" in notices(client)
    assert "could not be saved" in client.view["caption"]


def test_what_a_held_lock_delays_is_stored_later(home, monkeypatch):
    monkeypatch.setattr("robochase._storage.LOCK_SECONDS", 0.01)
    first, second, *_ = (game := Game(seed=7)).solve()
    client = play(game, [])
    with client.storage._locked():
        client.send("choose", id=first)
        assert "cannot be saved" in notices(client)
    client.send("choose", id=second)
    assert (notices(client), [each.history for each in kept(home)]) == ("", [(first, second)])


def test_no_score_is_lost_between_processes_that_meet_a_damaged_file(home):
    home.mkdir()
    (home / "scores.sqlite").write_text("not a database " * 100)
    in_parallel(win, [range(start, 60, 4) for start in range(4)])
    assert sorted(result["seed"] for result in results(home)) == list(range(60))
    assert [path.name for path in home.glob("*.unreadable-*")] == ["scores.sqlite.unreadable-1"]


def test_a_better_result_replaces_the_earlier_one(home):
    win([1, 2])
    change_scores(home, "UPDATE results SET stars = 1 WHERE seed = 1")
    win([1, 1])
    assert [(result["seed"], result["stars"]) for result in results(home)] == [(2, 3), (1, 3)]


def test_a_damaged_score_is_reported_and_hides_no_other(home):
    win([1, 2])
    change_scores(home, "UPDATE results SET score = x'ff' WHERE seed = 1")
    listing = Client().session.list_of_tables()
    assert [row[0] for row in listing["tables"][0]["rows"]] == ["Seed 2"]
    assert "Some scores are damaged" in listing["warning"]


def test_however_the_score_file_is_damaged_the_next_result_is_stored(home):
    win([1, 2])
    path, dice = home / "scores.sqlite", random.Random(1)
    whole, game = path.read_bytes(), Game.campaign(1)
    cuts = [whole[:length] for length in (0, 1, 20, 100, 4096, 4097, 6000, len(whole) - 1)]
    # Not the four bytes of its version: a higher one is a newer robochase's.
    places = [*range(60), *range(64, 112), *dice.sample(range(3780, 4110), 60)]
    flips = [whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :] for at in places]
    for number, damaged in enumerate(cuts + flips):
        path.write_bytes(damaged)
        client = play(game)
        assert "cannot be saved" not in notices(client), number
        assert results(home)[-1]["table"] == "campaign", number


def test_a_newer_or_a_busy_score_file_is_left_alone(home, monkeypatch):
    monkeypatch.setattr("robochase._storage.scores.WAIT_SECONDS", 0.01)
    win([1])
    with closing(sqlite3.connect(home / "scores.sqlite")) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert "locked" in notices(play(Game("hard", seed=2)))
    change_scores(home, "PRAGMA user_version = 99")
    before = (home / "scores.sqlite").read_bytes()
    assert "newer robochase" in notices(play(Game("hard", seed=2)))
    assert (home / "scores.sqlite").read_bytes() == before
    assert not list(home.glob("*.unreadable-*"))


def test_an_emptied_score_file_is_reported(home):
    win([1])
    (home / "scores.sqlite").write_bytes(b"")
    assert "set aside as scores.sqlite.unreadable-1" in notices(Client())


@pytest.mark.posix
@pytest.mark.parametrize("has_scores", [False, True])
def test_a_win_on_a_full_disk_is_stored_on_quitting(home, has_scores):
    import resource

    win([1] if has_scores else [])
    first, *others = (game := Game("hard", seed=7)).solve()
    client = play(game, [first])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        for action in others:
            client.send("choose", id=action)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "could not be saved" in client.view["caption"]
    assert [each.history for each in kept(home)] == [(first,)]
    client.send("pause")
    assert (results(home)[-1]["seed"], kept(home), notices(client)) == (7, [], "")
