import subprocess
import sys

import pytest
from click.testing import CliRunner
from robochase import Game
from robochase._cli import main
from robochase._robots.match import RobotsMatch
from robochase._storage import Storage


def robochase(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def run(*arguments, **options):
    """In a process of its own."""
    command = [sys.executable, "-m", "robochase", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=60, **options)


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


def test_scores_lists_a_win():
    assert "No results yet" in robochase("scores").stdout
    match = RobotsMatch(Game("easy", seed=1234), Storage())
    for action in match.game.solve():
        match.move(action)
    assert "Seed 1234" in robochase("scores").stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("solve level.txt", "level.txt, line 1, column 2: unknown piece 'Q'"),
        ("solve missing.txt", "missing.txt: no such file"),
        ("solve .", "directory"),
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


def test_web_writes_the_page_and_opens_it(tmp_path, home, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo browsing %s")
    assert f"browsing {home.as_uri()}/robochase.html" in run("web").stdout
    assert "browsing" not in run("web", "--out", tmp_path / "page.html").stdout
    page = (tmp_path / "page.html").read_bytes()
    assert page == (home / "robochase.html").read_bytes()
    assert len(page) < 1_500_000
