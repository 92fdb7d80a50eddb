import subprocess
import sys

import pytest
from robochase import Game
from robochase._match import Match
from robochase._storage import Storage


def robochase(*arguments, **options):
    command = [sys.executable, "-m", "robochase", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, input="", timeout=60, **options)


def test_solve_prints_a_shortest_win(tmp_path):
    game = Game(seed=7)
    for text in (str(game), game.save()):
        (tmp_path / "file").write_text(text)
        assert robochase("solve", tmp_path / "file").stdout.split() == game.solve()
    (tmp_path / "file").write_text("@..R")
    assert "cannot be won" in robochase("solve", tmp_path / "file").stdout


def test_scores_lists_a_win():
    assert "No results yet" in robochase("scores").stdout
    match = Match(Game("easy", seed=1234), Storage())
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
        ("web --out missing/page.html", "No such file or directory"),
        ("", "no display"),
        ("play robots --terminal", "needs a real terminal"),
    ],
)
def test_a_mistake_gets_one_clear_message(tmp_path, arguments, words):
    (tmp_path / "level.txt").write_text("@QR")
    done = robochase(*arguments.split(), cwd=tmp_path)
    assert (done.returncode > 0, done.stdout) == (True, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr


def test_web_writes_the_page_and_opens_it(tmp_path, home, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo browsing %s")
    assert f"browsing {home.as_uri()}/robochase.html" in robochase("web").stdout
    assert "browsing" not in robochase("web", "--out", tmp_path / "page.html").stdout
    page = (tmp_path / "page.html").read_bytes()
    assert page == (home / "robochase.html").read_bytes()
    assert len(page) < 1_500_000
