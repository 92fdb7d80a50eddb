import shlex
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner
from robochase import Game
from robochase._cli import main
from robochase._server import Server
from stored import play


def robochase(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)


def run(*arguments, **options):
    """In a process of its own."""
    command = [sys.executable, "-m", "robochase", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=60, **options)


@pytest.mark.posix  # Windows' Python imports more before it reaches us.
def test_a_students_files_do_not_stand_in_for_pythons_own(tmp_path):
    for name in ("random", "queue", "string", "signal", "pickle", "threading", "typing", "click"):
        (tmp_path / f"{name}.py").write_text(f"raise SystemExit('my own {name}.py')")
    done = run("scores", cwd=tmp_path)
    assert (done.stderr, "No results yet" in done.stdout) == ("", True)


def test_solve_prints_a_shortest_win(tmp_path):
    game = Game(seed=7)
    for text in (str(game), game.save()):
        (tmp_path / "file").write_text(text)
        assert robochase("solve", tmp_path / "file").stdout.split() == game.solve()
    (tmp_path / "file").write_text("@..R")
    assert "cannot be won" in robochase("solve", tmp_path / "file").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve level.txt", "level.txt, line 1, column 2: unknown piece 'Q'"),
        ("solve missing.txt", "missing.txt: no such file"),
        ("solve .", "denied" if sys.platform == "win32" else "directory"),
        ("play robots --seed -1", "seed must be from 0"),
        ("play robots --rules hrd", "Did you mean 'hard'?"),
        ("play chess", "robots"),
        ("Survival", "robochase play survival"),
        ("web --out missing/page.html", "No such file or directory"),
        ("", "no display"),
        ("play robots --terminal", "needs a real terminal"),
    ],
)
def test_a_mistake_gets_one_clear_message(tmp_path, monkeypatch, arguments, words):
    (tmp_path / "level.txt").write_text("@QR")
    monkeypatch.chdir(tmp_path)
    done = robochase(*arguments.split())
    assert (done.exit_code > 0, done.stdout) == (True, "")
    assert words in done.stderr


@pytest.mark.posix
def test_web_writes_the_page_and_opens_it(tmp_path, home, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo browsing %s")
    assert f"browsing {home.as_uri()}/robochase.html" in run("web").stdout
    assert "browsing" not in run("web", "--out", tmp_path / "page.html").stdout
    page = (tmp_path / "page.html").read_bytes()
    assert page == (home / "robochase.html").read_bytes()
    assert len(page) < 1_800_000


@pytest.mark.posix
def test_web_serves_the_page_to_a_browser_that_may_not_read_the_file(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    assert "--serve" in run("web").stdout
    run("web", "--out", tmp_path / "page.html")
    command = [sys.executable, "-m", "robochase", "web", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert (
                build_opener(ProxyHandler({})).open(address).read()
                == (tmp_path / "page.html").read_bytes()
            )
            assert "running already" in robochase("web", "--port", urlsplit(address).port).stderr
        finally:
            server.kill()


def test_serving_asks_nobody_for_this_computers_name(monkeypatch):
    monkeypatch.delattr("socket.getfqdn")
    with Server({}, "127.0.0.1", 0) as server:
        assert server.addresses() == [f"http://127.0.0.1:{server.socket.getsockname()[1]}/"]


def test_scores_lists_the_best_ten_or_all():
    assert "No results yet" in robochase("scores").stdout
    for seed in range(12):
        play(Game("easy", seed=seed))
    assert robochase("scores").stdout.count("Seed") == 10
    assert robochase("scores", "--all").stdout.count("Seed") == 12


def test_saves_gives_the_command_that_resumes_each_game(tmp_path, monkeypatch):
    monkeypatch.setenv("ROBOCHASE_HOME", str(home := tmp_path / "my games"))
    assert "No game is in progress" in robochase("saves").stdout
    game = Game.daily("2027-01-31")
    play(game, game.solve()[:2])
    robochase("play", "adventure", "house", "--terminal", input="north")
    latest, command, earlier, other = robochase("saves").stdout.splitlines()
    assert ("turn 2" in latest, "Robots: Daily 2027-01-31 (move 3" in earlier) == (True, True)
    assert list(Game.from_file(shlex.split(other)[-1]).history) == game.solve()[:2]
    assert "kitchen" in robochase(*shlex.split(command)[1:], "--terminal", input="wait").stdout
    assert "turn 3" in robochase("saves").stdout
    assert len(list((home / "saves").iterdir())) == 2


def test_saves_carries_all_progress_to_another_computer(tmp_path, monkeypatch):
    play(Game.campaign(1))
    play(Game(seed=7), Game(seed=7).solve()[:1])
    before, file = robochase("saves").stdout.splitlines()[0], tmp_path / "all.json"
    assert robochase("saves", "--export", file).exit_code == 0
    assert robochase("saves", "--export", file).exit_code == 1
    monkeypatch.setenv("ROBOCHASE_HOME", str(tmp_path / "elsewhere"))
    file.write_text(file.read_text().replace(",", ",\r\n", 1), encoding="utf-16")
    assert before in robochase("saves", "--import", file).stdout
    assert "First Spark" in robochase("scores").stdout
    file.write_text('{"robochase": "progress", "version": 1, "games": [')
    done = robochase("saves", "--import", file)
    assert (done.exit_code, "damaged" in done.stderr) == (1, True)
