"""What a release promises for good: its names, its seeds, and all that users stored with it."""

import json
import pickle
import shutil
from datetime import date

import public_names
import pytest
from pinned import KINDS, SAVES, facts, play
from playwright.sync_api import expect
from robochase import PUZZLES, Adventure, Game, Survival
from robochase._host.client import Client
from stored import notices

pytest_plugins = ["browser"]
every_release = pytest.mark.parametrize(
    "release", sorted(SAVES.glob("release-*")), ids=lambda folder: folder.name
)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def lines(path):
    return path.read_text(encoding="utf-8").splitlines()


def test_python_names():
    assert sorted(public_names.python_names()) == lines(SAVES / "python_names.txt")


def test_commands_and_flags():
    assert sorted(public_names.command_names()) == lines(SAVES / "commands.txt")


def test_javascript_names(js):
    assert js.node("web/names.js").split() == lines(SAVES / "javascript_names.txt")


@pytest.mark.parametrize("kind", [Survival, Adventure], ids=lambda kind: kind.__name__)
def test_seeds_give_the_games_they_always_have(kind):
    for pinned in map(json.loads, lines(SAVES / f"{kind.__name__.lower()}_seeds.jsonl")):
        game = kind(**pinned["game"])
        assert facts(game) == pinned["start"], pinned["game"]
        assert facts(play(game, pinned["script"])) == pinned["end"], pinned["game"]


def test_puzzles_and_days_keep_their_boards():
    pinned = read(SAVES / "puzzles.json")
    for name, board in pinned["puzzles"].items():
        assert str(Game.puzzle(name)).split() == board.split(), name
    for day, board in pinned["days"].items():
        assert str(Game.daily_puzzle(date.fromisoformat(day))).split() == board.split(), day
    assert list(pinned["puzzles"]) == list(PUZZLES)


def test_a_save_and_a_link_with_every_piece_open():
    pinned = read(SAVES / "every_piece.json")
    for game in (Game.load(pinned["save"]), Game.from_link(pinned["link"])):
        assert (str(game).split(), len(game.history)) == (pinned["board"].split(), 2)


@every_release
@pytest.mark.parametrize("name", KINDS)
def test_a_save_opens_whole_and_goes_on(release, name, home):
    shutil.copytree(release / "home", home)
    expected, client = read(release / "expected.json")[name], Client()
    (key,) = (it["key"] for it in client.session.list_of_games()["games"] if it["game"] == name)
    game = KINDS[name].from_file(client.storage.path_of(key))
    assert (facts(game), notices(client)) == (expected["opened"], "")
    assert pickle.loads((release / f"{name}.pickle").read_bytes()) == game
    assert facts(play(game, expected["script"])) == expected["end"]


@every_release
def test_saves_open_in_javascript(release, js):
    saves = {name: (release / f"home/{name}.json").read_text(encoding="utf-8") for name in KINDS}
    ours = {name: KINDS[name].load(save).save() for name, save in saves.items()}
    assert js.call("reopen.js", saves) == ours


@every_release
def test_scores_and_progress_open(release, home):
    shutil.copytree(release / "home", home)
    expected, client = read(release / "expected.json"), Client()
    tables = client.session.list_of_tables()["tables"]
    assert {table["name"].split()[1]: table["rows"] for table in tables} == expected["scores"]
    client.send("choose", id="campaign")
    stars = [stage["stars"] for stage in client.view["choices"][:4]]
    assert (stars, notices(client)) == ([3, 2, 0, None], "")


@every_release
def test_links_open(release):
    for link, expected in read(release / "expected.json")["links"].items():
        assert facts(Game.from_link(link)) == expected, link


@every_release
def test_the_page_opens_what_it_stored(release, visit):
    tab, scores = visit(), read(release / "expected.json")["scores"]
    for key, text in read(release / "browser.json").items():
        tab.store(key, text)
    for name in KINDS:
        tab.store(f"robochase.{name}", (release / f"home/{name}.json").read_text(encoding="utf-8"))
    tab.reload()
    expect(tab.button("Classic")).to_contain_text("5 of 72 stars")
    for game, table in (("Robots", "bsd"), ("Survival", "story"), ("Adventure", "manor")):
        tab.click(game)
        expect(tab.button("Continue")).to_be_visible()
        tab.click("Scores", table)
        cells = tab.page.get_by_role("table", name=f"{game}: {table}").get_by_role("cell")
        expect(cells).to_have_text([cell for row in scores[table] for cell in row])
        tab.click("Back")
    expect(tab.notices).to_be_empty()
