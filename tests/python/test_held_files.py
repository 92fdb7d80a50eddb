"""Files as Windows has them: held by other programs, closed by ACLs, and in two data folders."""

import errno
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from model_answers import answer
from robochase import Game
from robochase._files import RETRIES, write_file
from robochase._host.client import Client
from robochase._storage.folder import data_folder
from robochase._teach.sandbox.process import parallel
from stored import notices, play, results
from teaching import robochase, rows_of, write

FOR_GOOD = 10**6


@pytest.fixture
def refuse(monkeypatch, tmp_path):
    """Makes a method of `Path` fail so many times for matching paths. Returns the refusals."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("robochase._files.RETRY_SECONDS", 0)

    def refuse(method, pattern, times=FOR_GOOD):
        real, refusals = getattr(Path, method), []

        def held(*arguments, **options):
            paths = [it for it in arguments if isinstance(it, Path) and it.match(pattern)]
            if paths and len(refusals) < times:
                refusals.append(paths[0])
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, held)
        return refusals

    return refuse


def test_a_folder_that_only_seems_writable_is_tried_once(refuse, tmp_path):
    refusals = refuse("open", "*.tmp")
    with pytest.raises(PermissionError, match=r"save\.json"):
        write_file(tmp_path / "save.json", "{}")
    assert len(refusals) == 1


def test_a_file_that_stays_held_is_left_whole(refuse, tmp_path):
    write_file(path := tmp_path / "save.json", "old")
    refuse("replace", "save.json")
    with pytest.raises(PermissionError, match=r"save\.json"):
        write_file(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize("method", ["replace", "stat", "unlink", "rename"])
def test_a_scanner_costs_a_player_nothing(refuse, home, method):
    write(home, {"survival.json": "{broken"})
    refusals = refuse(method, "robots-*.json" if method == "stat" else "*.json", RETRIES)
    client = play(Game("hard", seed=7))
    assert (len(refusals), "cannot be saved" in notices(client)) == (RETRIES, False)
    assert [result["status"] for result in results(home)] == ["won"]
    assert not [*home.glob("saves/*"), *home.glob("survival.json")]


def test_a_file_that_cannot_be_looked_at_is_not_taken_for_deleted(refuse):
    play(Game.campaign(1))
    play(game := Game(seed=7), game.solve()[:1])
    client = Client()
    before = client.session.list_of_games(), client.session.list_of_tables()
    refusals = refuse("stat", "*.json"), refuse("stat", "*.sqlite")
    client.send("tick")
    assert all(refusals)
    assert (client.session.list_of_games(), client.session.list_of_tables()) == before


@pytest.mark.parametrize("method", ["stat", "open"])
def test_watching_outlasts_a_scanner(refuse, monkeypatch, tmp_path, method):
    write(tmp_path, {"chase.py": ""})
    pauses = []

    def pause(_seconds):
        pauses.append(None)
        if len(pauses) == 1:
            write(tmp_path, {"chase.py": answer("chase")})
            refuse(method, "chase.py", 2)
        if len(pauses) == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(sys.modules["robochase._cli.lesson"], "time", SimpleNamespace(sleep=pause))
    assert "All correct" in robochase("lesson", "check", "chase.py", "--watch").stdout


@contextmanager
def stuck_folder(home, patch, waits):
    acquire = FileLock.acquire

    def noted(lock, timeout, **options):
        waits.append(timeout)
        return acquire(lock, timeout, **options)

    with FileLock(home / "lock"):
        patch.setattr(FileLock, "acquire", noted)
        yield


@contextmanager
def stuck_scores(home, patch, waits):
    path, connect = home / "scores.sqlite", sqlite3.connect

    def noted(opened, timeout=0):
        if opened == path:
            waits.append(timeout)
        return connect(opened, timeout=timeout)

    with closing(connect(path)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        patch.setattr(sqlite3, "connect", noted)
        yield


@pytest.mark.parametrize("stuck", [stuck_folder, stuck_scores])
def test_a_stuck_lock_is_waited_for_once_and_hides_no_stars(home, monkeypatch, stuck):
    monkeypatch.setattr("robochase._storage.LOCK_SECONDS", 0.01)
    monkeypatch.setattr("robochase._storage.scores.WAIT_SECONDS", 0.01)
    play(Game.campaign(1))
    tables, waits = Client().session.list_of_tables(), []
    with monkeypatch.context() as patch, stuck(home, patch, waits):
        client = Client()
        assert client.session.list_of_tables() == tables
        client.play(game := Game.campaign(2))
        for action in game.solve():
            client.send("choose", id=action)
        assert "locked" in notices(client)
        assert (len(waits) > 1, sum(waits)) == (True, 0.01)
        assert stuck is stuck_scores or len(results(home)) == 2
    client.send("pause")
    assert (len(results(home)), list(home.glob("saves/*"))) == (2, [])


@pytest.mark.parametrize("command", ["grade chase class --csv", "tournament class --html"])
@pytest.mark.parametrize("held", ["marks", "*.tmp"])
def test_an_output_that_is_open_in_excel_is_refused_before_the_run(refuse, tmp_path, command, held):
    write(tmp_path, {"class/ann.py": answer("chase"), "marks": "Last week's."})
    refuse("open", held)
    done = robochase(*command.split(), "marks")
    assert (done.exit_code, "marks cannot be written" in done.stderr) == (1, True)
    assert "sandbox" not in done.stderr


@pytest.mark.parametrize("held", ["grades.csv", "out/*.csv"])
def test_an_output_that_is_opened_during_the_run_loses_nothing(refuse, monkeypatch, tmp_path, held):
    write(tmp_path, {"class/ann.py": answer("chase"), "out/grades.csv": "Last week's."})
    run = parallel.for_each_student

    def opening_it(*arguments):
        refuse("replace", held)
        return run(*arguments)

    monkeypatch.setattr(parallel, "for_each_student", opening_it)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    done = robochase("grade", "chase", "class", "--csv", "out/grades.csv", "--html", "report.html")
    spare = Path(done.stderr.partition("Wrote ")[2].partition(" instead.")[0])
    assert (done.exit_code, rows_of(spare)[0]["status"]) == (1, "passed")
    assert (spare.parent.name == "out") == (held == "grades.csv")
    assert Path("out/grades.csv").read_text() == "Last week's."
    assert ("1 of 1 passed" in done.stdout, Path("report.html").exists()) == (True, True)


@pytest.fixture
def app_data(monkeypatch, tmp_path):
    def folder(name, appauthor, roaming):
        return tmp_path / ("Roaming" if roaming else "Local") / name

    monkeypatch.delenv("ROBOCHASE_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", folder)
    monkeypatch.setattr("webbrowser.open", bool)
    return tmp_path


def test_progress_roams_and_the_page_keeps_its_address(app_data):
    assert (app_data / "Local/robochase/robochase.html").as_uri() in robochase("web").stdout
    play(Game.campaign(1))
    assert len(results(app_data / "Roaming/robochase")) == 1


@pytest.mark.parametrize("name", ["robots.json", "scores.sqlite", "saves/mine.json"])
def test_progress_that_does_not_roam_is_still_found(app_data, name):
    play(Game.campaign(1))
    write(app_data / "Local/robochase", {name: ""})
    assert data_folder() == app_data / "Local/robochase"
