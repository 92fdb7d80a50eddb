"""What a release promises for good: its names, its seeds, and all that users stored with it."""

import hashlib
import json
import pickle
import shutil
from datetime import date

import numpy as np
import public_names
import pytest
from pinned import KINDS, SAVES, facts, play
from playwright.sync_api import expect
from robochase import PUZZLES, Adventure, Game, Survival
from robochase._host.client import Client
from stored import last_played, notices, results

pytest_plugins = ["browser", "classroom"]
CLASSIC = ("puzzles", "packs", "campaign", "chapter:1")
FIRST, SECOND = SAVES / "release-1", SAVES / "release-2"
every_release = pytest.mark.parametrize("release", [FIRST, SECOND], ids=lambda it: it.name)
needs_numpy_2 = pytest.mark.skipif(np.__version__.startswith("1."), reason="pickled under NumPy 2")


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
        if pinned["game"] == {"mode": "endless", "seed": 0}:
            # The pin records a fault: the meat that this player left behind never spoiled.
            pinned["end"]["objects"] = "999c5fe4899673a2"
        assert facts(play(game, pinned["script"])) == pinned["end"], pinned["game"]


def test_a_saved_siege_goes_on_as_it_did():
    game = Survival.from_file(SAVES / "siege.json")
    assert (game.mode, game.score, game.selected) == ("siege", 4, 0)
    play(game, [[None, "strike", 500]])
    assert (game.figures["Beacon"], facts(game)["objects"]) == (100, "3bc24e48f07259bb")


def test_games_that_a_program_changed_keep_what_it_set():
    coins = Survival.from_file(SAVES / "coins.json")
    assert (coins.mode, coins.title, coins.goal) == ("empty", "Coins", "Collect 3 coins.")
    assert (coins.score, coins.status, coins.verdict) == (-2, "playing", "")
    assert [(thing.name, thing.x, thing.y) for thing in coins.objects] == [("coin", 9, 2)]
    coins.status = "won"
    assert (coins.verdict, coins.result) == ("You are rich!", None)

    magic = Adventure.from_file(SAVES / "magic.json")
    assert (magic.flag("lit"), magic.log[-1].text) == (1, "Nothing yet.")
    assert magic.answer("xyzzy", "Click.").text == "Click.\n\nThe lamp glows."
    magic.undo()
    assert magic.flag("lit") == 0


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
    if release == FIRST:
        assert pickle.loads((release / f"{name}.pickle").read_bytes()) == game
    assert facts(play(game, expected["script"])) == expected["end"]


@every_release
def test_saves_open_in_javascript(release, js):
    saves = {name: (release / f"home/{name}.json").read_text(encoding="utf-8") for name in KINDS}
    ours = {name: KINDS[name].load(save).save() for name, save in saves.items()}
    assert js.call("reopen.js", saves) == ours


def test_scores_and_progress_open(home):
    shutil.copytree(FIRST / "home", home)
    expected, client = read(FIRST / "expected.json"), Client()
    tables = client.session.list_of_tables()["tables"]
    # That release listed a table by its stored name, and today's lists it by its title.
    titles = {"campaign": "classic", "daily": "daily board"}
    found = {table["name"].split(": ")[1].lower(): table["rows"] for table in tables}
    assert found == {titles.get(name, name): rows for name, rows in expected["scores"].items()}
    for choice in CLASSIC:
        client.send("choose", id=choice)
    stars = [stage["stars"] for stage in client.view["choices"][:3]]
    assert (stars, notices(client)) == ([3, 2, 0], "")


def test_links_open():
    for link, expected in read(FIRST / "expected.json")["links"].items():
        assert facts(Game.from_link(link)) == expected, link


def test_the_page_opens_what_it_stored(visit):
    tab, scores = visit(), read(FIRST / "expected.json")["scores"]
    for key, text in read(FIRST / "browser.json").items():
        tab.store(key, text)
    for name in KINDS:
        tab.store(f"robochase.{name}", (FIRST / f"home/{name}.json").read_text(encoding="utf-8"))
    tab.reload()
    tab.choose("Puzzles", "More packs", "Classic")
    expect(tab.page.get_by_role("main")).to_contain_text("5 of 72 stars")
    tab.go_to_title()
    for game, table in (("Robots", "bsd"), ("Survival", "story"), ("Adventure", "manor")):
        tab.click(game)
        expect(tab.button("Continue")).to_be_visible()
        title = {"bsd": "BSD", "story": "Story", "manor": Adventure("manor").title}[table]
        tab.click("Scores", title)
        cells = tab.page.get_by_role("table", name=f"{game}: {title}").get_by_role("cell")
        expect(cells).to_have_text([cell for row in scores[table] for cell in row])
        tab.click("Back")
    expect(tab.notices).to_be_empty()


def test_the_page_opens_its_kept_games_and_settings(visit):
    tab = visit()
    for key, text in read(SECOND / "browser.json").items():
        tab.store(key, text)
    tab.reload()
    expect(tab.page.locator("html")).to_have_attribute("lang", "pl")
    expect(tab.page.locator('[data-id="puzzles"]')).to_contain_text("1 z 63")
    tab.pick("continue")
    expect(tab.heading).to_have_text("Psiarnia")
    tab.expect_figure("Ruchy", 2)
    game = tab.kept_game()
    assert (game.title, game.history, game.helped) == ("Kennel", ("se", "e"), True)
    expect(tab.notices).to_be_empty()


def test_the_classroom_opens_what_it_stored(sit):
    stored = json.dumps(read(SECOND / "classroom.json"))
    desk = sit(script=f"Object.assign(localStorage, {stored})")
    expect(desk["html"]).to_have_attribute("lang", "fr")
    desk["#pupil-list button"].click()
    expect(desk["#pupil"]).to_contain_text("Pupil One")
    expect(desk[".cm-line"]).to_have_text(["right()"] * 2)
    desk["#hand-in"].click()
    work = json.loads(desk.downloaded(lambda: desk["#name"].press("Enter"))[1])
    assert work["passed"] == ["steps/first-command"]
    assert work["work"] == {
        "steps/first-command": "right()",
        "steps/one-after-another": "right()\nright()",
    }
    assert "steps/step" not in desk.page.evaluate("Object.keys(localStorage).join()")


@pytest.mark.parametrize("source", ["home", "progress.json"])
def test_kept_games_scores_and_settings_open(source, home):
    if source == "home":
        shutil.copytree(SECOND / "home", home)
    else:
        Client().open_file(str(SECOND / source))
    expected, client = read(SECOND / "expected.json"), Client()
    games, tables = client.session.list_of_games(), client.session.list_of_tables()
    # That release named a game of Survival by its clock, and today's names it by its mode.
    labels = [it.replace("Night 1, 0:35 left", "Siege") for it in expected["games"]]
    assert sorted(game["label"] for game in games["games"]) == labels
    assert [table["rows"] for table in tables["tables"]] == expected["scores"]
    settings = read(home / "settings.json")
    assert read(SECOND / "home/settings.json").items() <= settings.items()
    assert sorted(path.name for path in home.glob("*.json")) == ["settings.json"]
    for choice in (*CLASSIC, "board:1", "play"):
        client.send("choose", id=choice)
    assert (client.session.control("F5"), "with help" in client.view["subtitle"]) == ("hint", False)


def test_exported_progress_of_format_2_opens(home):
    client = Client()
    client.open_file(str(SAVES / "progress-2.json"))
    assert notices(client) == "The file had 1 new game and 1 new result."
    client.send("choose", id="continue")
    for action in last_played(home, Game).solve():
        client.send("choose", id=action)
    daily = results(home)[-1]
    assert (daily["title"], daily["level"]) == ("Puzzle of 2027-01-02", 1)
    assert read(home / "settings.json")["is_silent"]


@needs_numpy_2
def test_pickles_of_a_turn_and_of_environments_open():
    expected = read(SECOND / "expected.json")
    assert repr(pickle.loads((SECOND / "turn.pickle").read_bytes())) == expected["turn"]
    for name, action in (("env", 0), ("vector_env", [0, 1, 2])):
        seen, *_ = pickle.loads((SECOND / f"{name}.pickle").read_bytes()).step(action)
        assert hashlib.sha256(seen.tobytes()).hexdigest()[:16] == expected[name]


@needs_numpy_2
def test_a_newer_environment_says_so():
    newer = (SECOND / "vector_env.pickle").read_bytes().replace(b'{"version":1', b'{"version":7')
    with pytest.raises(ValueError, match="newer robochase"):
        pickle.loads(newer)
