"""A program makes a game of its own out of Survival."""

import copy
import json
import pickle

import pytest
from robochase import IllegalMove, Survival
from stored import results
from terminal_driver import Screens


class Coins(Survival):
    def __init__(self):
        super().__init__("empty", seed=7)
        self.title, self.goal = "Coins", "Collect 2 coins."
        self.coins = [self.add("coin", x, 1, sprite="($)") for x in (4, 9)]

    def step(self, move=None, action=None):
        tick = super().step(move, action)
        for coin in self.touching:
            self.remove(coin.id)
            self.score += 1
        if self.score == 2:
            self.status, self.verdict = "won", "You are rich!"
        return tick


def test_an_empty_world_stays_empty_and_nobody_starves():
    game = Survival("empty")
    for _ in range(6000):
        game.step("e")
    assert (game.mode, game.objects, game.fullness, game.status) == ("empty", (), 100, "playing")
    assert (game.title, game.goal, game.figures, game.table) == ("Survival", "", {"Score": 0}, None)


def test_a_wolf_still_kills_in_an_empty_world():
    game = Survival("empty")
    game.add("wolf", 5, 0)
    while game.status == "playing" and game.ticks < 2000:
        game.step()
    assert (game.figures, game.result) == ({"Health": 0, "Score": 0}, None)
    assert game.verdict.startswith("The wolves got you")
    with pytest.raises(ValueError, match="The rules have ended this game"):
        game.status = "playing"


def test_a_moved_object_keeps_its_id_and_blocks_at_its_new_place():
    game = Survival("empty")
    well = game.add("well", 50, 50, sprite="(==)", solid=True, data=9)
    game.move_object(well, 3, 1)
    assert [(it.id, it.x, it.y, it.data) for it in game.objects] == [(well, 3, 1, 9)]
    assert game.step("e").events == ("blocked",)


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (lambda game: game.move_object(9999, 0, 0), ValueError, "No object .* the id 9999"),
        (lambda game: game.move_object(1, 10**7, 0), ValueError, "x and y must be from"),
        (lambda game: game.move_object(1, 0.5, 0), TypeError, "x must be a whole number"),
        (lambda game: setattr(game, "goal", "\x1b[2J"), ValueError, "goal must be one line"),
        (lambda game: setattr(game, "verdict", "a\nb"), ValueError, "verdict must be one line"),
        (lambda game: setattr(game, "title", "x" * 201), ValueError, "limit is 200 characters"),
        (lambda game: setattr(game, "title", 3), TypeError, "str"),
        (lambda game: setattr(game, "score", 10**30), ValueError, "score must be from"),
        (lambda game: setattr(game, "score", 1.5), TypeError, "score must be a whole number"),
        (lambda game: setattr(game, "status", "win"), ValueError, "playing, won, lost"),
    ],
)
def test_a_bad_change_says_why_and_changes_nothing(change, error, words):
    game = Survival("endless", seed=7)
    with pytest.raises(error, match=words):
        change(game)
    assert game == Survival("endless", seed=7)


@pytest.mark.parametrize("mode", ["story", "endless", "siege"])
def test_what_a_program_sets_holds_in_every_mode_and_in_a_save(mode):
    game = Survival(mode, seed=7)
    game.title, game.goal, game.score = "Mine", "Wait.", -3
    for _ in range(40):
        game.step()
    loaded = Survival.load(game.save())
    assert (loaded.mode, loaded.title, loaded.goal) == (mode, "Mine", "Wait.")
    assert (loaded == game, loaded.figures["Score"]) == (True, -3)
    assert json.loads(game.save())["version"] == 3


@pytest.mark.parametrize(("status", "verdict"), [("won", "You won."), ("lost", "You lost.")])
@pytest.mark.parametrize("mode", ["story", "endless", "siege"])
def test_a_program_ends_a_game_which_then_has_no_result(mode, status, verdict):
    game = Survival(mode, seed=7)
    game.status = status
    game = Survival.load(game.save())
    assert (game.status, game.verdict, game.goal, game.result) == (status, verdict, "", None)
    with pytest.raises(IllegalMove):
        game.step()
    game.status = "playing"
    assert (game.step("e").events, game.verdict, game.table) == (("walked",), "", None)


def test_a_set_score_or_a_moved_object_leaves_the_score_table():
    scored, moved = Survival("endless"), Survival("endless")
    scored.score = 1000
    moved.move_object(moved.objects[0].id, 5, 5)
    assert (scored.table, moved.table) == (None, None)


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"overrides": {"goal": "\x1b[2J"}}, "what a program set is out of range"),
        ({"overrides": {"score": 2**40}}, "what a program set is out of range"),
        ({"overrides": {"status": "playing"}}, "what a program set is out of range"),
        ({"story": {"requests_done": 0, "is_asked": False, "wolves_trapped": 0}}, "two modes"),
        ({"changed": False}, "not marked as changed"),
        ({"version": 1}, "does not match its format"),
    ],
)
def test_a_damaged_save_says_why(damage, words):
    with pytest.raises(ValueError, match=words):
        Survival.load(json.dumps(json.loads(Coins().save()) | damage))


@pytest.mark.parametrize(
    "twin_of",
    [Coins.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_twin_of_a_coin_game_plays_on_alone(twin_of):
    game = Coins()
    for _ in range(2):
        game.step("e")
    twin = twin_of(game)
    assert (twin == game, twin.coins, twin.goal) == (True, [1, 2], "Collect 2 coins.")
    for _ in range(5):
        twin.step("e")
    assert (twin.score, twin.verdict, game.score, game.status) == (2, "You are rich!", 1, "playing")


def test_a_coin_game_is_won_in_the_window_and_enters_no_table(window, home):
    game = window.play(Coins())
    assert (window.view["title"], window.view["subtitle"]) == ("Coins", "Collect 2 coins.")
    window.key("D")
    assert [choice["id"] for choice in window.view["choices"]] == ["pause"]
    for _ in range(4):
        window.pause()
    view = window.view
    assert (game.status, view["message"]["text"]) == ("won", "You are rich!")
    assert [(it["label"], it["value"]) for it in view["figures"]] == [("Score", "2")]
    assert "again" not in [choice["id"] for choice in view["choices"]]
    assert results(home) == []


def test_the_terminal_shows_the_goal_and_cuts_the_longest_texts():
    assert "Collect 2 coins." in Screens(Coins()).press()
    game = Coins()
    game.title = game.verdict = "木" * 200
    game.status = "lost"
    assert "Score 0" in Screens(game).press()
