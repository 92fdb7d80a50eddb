"""Packs from Python and the command line. tests/packs.rs tests the reader itself."""

import re
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from robochase import Game, bots, load_pack
from robochase._cli import main
from robochase._host.client import Client

ROOT = Path(__file__).parents[2]
SCRAPYARD = ROOT / "tests" / "saves" / "scrapyard.txt"


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments])


@pytest.fixture
def opened(monkeypatch):
    """Has `robochase play` open its game in a session with no window, and lists the views."""
    views = []

    def open_window(game, resumes):
        client = Client()
        client.play(game, resumes=resumes)
        views.append(client.view)

    monkeypatch.setattr(sys.modules["robochase._cli.play"], "open_window", open_window)
    return views


def test_the_manual_shows_the_sample():
    assert SCRAPYARD.read_text() in (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_load_pack_gives_the_games_in_order(tmp_path, encoding):
    path = tmp_path / "pack.txt"
    path.write_text(SCRAPYARD.read_text(), encoding=encoding, newline="\r\n")
    heap, lanes, dealt = load_pack(path)
    assert (heap.title, heap.rules.wrecks, heap.par) == ("First heap", True, 2)
    assert (lanes.rules.wrecks, lanes.par) == (False, 1)
    assert str(dealt) == str(Game("hard", seed=7))


def test_games_joined_as_text_are_a_pack(tmp_path):
    games = [Game("easy", seed=seed) for seed in range(3)] + [Game("bsd", seed=1)]
    path = tmp_path / "pack.txt"
    path.write_text("---\n".join(game.to_text() for game in games))
    assert [game.to_text() for game in load_pack(path)] == [game.to_text() for game in games]


def test_bots_are_compared_on_a_pack():
    comparison = bots.compare(bots.expert, lambda game: "n", games=load_pack(SCRAPYARD))
    assert comparison.difference == 1


def test_solve_gives_each_boards_par(tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text(
        "title: Hide\n@.T.R\n---\n@...R\n---\nteleport: on\n@...R\n---\nrules: bsd\n@.R"
    )
    assert run("solve", path).output.splitlines() == [
        "Board 1 (Hide): par 2, by e w",
        "Board 2: cannot be won",
        "Board 3: cannot be won without a teleport",
        "Board 4: no par, since its levels never end",
    ]


@pytest.mark.parametrize("command", ["solve", "play robots", "web --pack"])
def test_a_mistake_names_the_file_the_board_and_the_line(tmp_path, command):
    path = tmp_path / "scrapyard.txt"
    path.write_text(SCRAPYARD.read_text().replace("...@.", "..Q@."))
    result = run(*command.split(), path)
    assert result.exit_code == 1
    assert "scrapyard.txt, board 2 ('Two lanes'), line 16, column 3: unknown" in result.output


def test_play_opens_the_map_and_saves_lists_a_command_that_does_too(opened):
    run("play", "robots", SCRAPYARD)
    command = re.search(r"robochase (play .*)", run("saves").output)[1]
    run(*shlex.split(command))
    assert [(view["screen"], view["title"]) for view in opened] == [("map", "Scrapyard")] * 2
    assert "Class 9B" in opened[0]["subtitle"]


def test_a_game_that_is_resumed_by_its_command_is_still_in_its_pack(opened):
    client = Client()
    client.open_file(str(SCRAPYARD))
    for choice in ["chapter:1", "board:1", "play", "s"]:
        client.send("choose", id=choice)
    run(*shlex.split(re.search(r"robochase (play .*)", run("saves").output)[1]))
    assert opened[0]["subtitle"] == "Warming up, 1 of 2"


def test_web_writes_a_page_and_never_over_the_pack(tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text(SCRAPYARD.read_text())
    assert run("web", "--pack", path, "--out", tmp_path / "pack.html").exit_code == 0
    assert "<title>Scrapyard</title>" in (tmp_path / "pack.html").read_text(encoding="utf-8")
    assert run("web", "--pack", path, "--out", path).exit_code != 0
    assert path.read_text() == SCRAPYARD.read_text()
