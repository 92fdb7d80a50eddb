"""A subclass of Adventure answers in its own words, and reads and sets flags."""

import io
import json
import pickle

import pytest
import robochase
from robochase import Adventure, IllegalMove, worlds
from robochase._host.client import Client
from stored import results
from terminal_driver import Screens

CAVE = """
title = "Cave"
start = "cave"

[numbers]
lit = 0
wishes = 0

[rooms.cave]
description = "A cave."

[[rules]]
if = "lit"
say = "The lamp glows."

[[rules]]
if = "wishes > 2"
say = "The roof opens."
do = "win"
"""


class Magic(Adventure):
    def do(self, command):
        if command == "xyzzy":
            self.set_flag("lit", True)
            return self.answer(command, "Click.")
        if command == "plugh":
            self.set_flag("lit", True)
            return "Clack."
        if command == "shout":
            raise IllegalMove("Hush.")
        reply = super().do(command)
        if command == "wait":
            self.set_flag("lit", True)
        return reply.text + " Brr." if command == "i" else reply


def cave():
    return Magic.from_text(CAVE, seed=7)


def texts_of(entry):
    return [passage["label"] + passage["text"] for passage in entry["passages"]]


def played(game, *commands):
    client = Client(follows_play=True)
    client.play(game)
    for command in commands:
        client.send("type", text=command)
    return client


def test_an_answer_is_logged_and_takes_no_turn():
    game = Adventure("house")
    game.do("n")
    reply = game.answer(" dance\n", "No\x1b[2J.\nNever.", ok=False)
    assert (reply.command, reply.text, reply.ok) == ("dance", "No [2J.\nNever.", False)
    assert (game.log[-1], game.turns, game.table) == (reply, 1, "house")
    assert (Adventure.load(game.save()) == game, json.loads(game.save())["version"]) == (True, 2)
    assert (game.do("again").ok, game.room) == (False, "kitchen")


def test_a_flag_fires_triggers_which_the_next_reply_tells_of_once():
    game = cave()
    assert (game.flag("lit"), game.do("xyzzy").text) == (0, "Click.\n\nThe lamp glows.")
    assert (game.flag("LIT"), game.do("xyzzy").text) == (1, "Click.")
    game.set_flag("wishes", 3)
    assert game.status == "won"
    assert game.answer("wish", "Granted.").text == f"Granted.\n\nThe roof opens.\n\n{game.verdict}"
    game.set_flag("score", 5)
    assert (game.answer("gloat", "Yes.").text, game.score) == ("Yes.", 5)


def test_a_flag_that_is_set_before_every_command_does_not_block_undo():
    class Counter(Adventure):
        def do(self, command):
            self.set_flag("score", self.score + 1)
            return super().do(command)

    game = Counter("house")
    for command in ("n", "s", "undo", "undo"):
        game.do(command)
    assert (game.room, game.turns, game.score) == ("corridor", 0, 0)


@pytest.mark.parametrize(
    ("name", "value", "error", "words"),
    [
        ("lot", 1, ValueError, r"Unknown flag 'lot'\..* lit, wishes\. .* under \[numbers\]"),
        ("lit", 10**7, ValueError, "value must be from -1000000 to 1000000"),
        ("lit", "yes", TypeError, "value must be a whole number"),
        (3, 1, TypeError, "name must be a str"),
    ],
)
def test_a_bad_flag_says_why_and_changes_nothing(name, value, error, words):
    game = cave()
    with pytest.raises(error, match=words):
        game.set_flag(name, value)
    assert game == cave()


def test_a_save_and_a_pickle_keep_what_is_still_to_be_told():
    game = cave()
    game.set_flag("lit", 1)
    assert json.loads(game.save())["version"] == 3
    for twin in (Magic.load(game.save()), pickle.loads(pickle.dumps(game)), game.copy()):
        assert twin == game
        assert twin.do("look").text.startswith("The lamp glows.\n\nCave")
        twin.undo()
        assert twin.flag("lit") == 0


@pytest.mark.parametrize(
    "untold", [{"text": "\x1b", "journal": []}, {"text": "", "journal": [["room", 9]]}]
)
def test_a_damaged_save_is_refused(untold):
    game = cave()
    game.set_flag("lit", 1)
    with pytest.raises(ValueError, match=r"cannot be shown|its world does not have"):
        Adventure.load(json.dumps(json.loads(game.save()) | {"untold": untold}))


@pytest.mark.parametrize(
    ("command", "words"), [("xyzzy", "Click."), ("plugh", "Clack."), ("wait", "Time passes.")]
)
def test_a_front_end_joins_a_flag_to_its_command_whenever_it_is_set(command, words):
    client = played(game := cave(), command)
    newest, _opening = client.view["scene"]["log"]
    assert (newest["command"], texts_of(newest)) == (command, [words, "The lamp glows."])
    client.send("type", text="undo")
    assert (game.flag("lit"), game.turns) == (0, 0)


@pytest.mark.parametrize(
    ("reword", "commands"), [("Ding. {} Dong.".format, ["wait", "i"]), (str.upper, ["i. wait"])]
)
def test_a_reworded_line_stays_divided_only_if_its_words_are_kept(reword, commands):
    class Reworded(Adventure):
        def do(self, command):
            return reword(super().do(command).text)

    *entries, _opening = played(game := Reworded("house"), "i. wait").view["scene"]["log"]
    assert [entry["command"] for entry in entries] == commands
    told = [text for entry in reversed(entries) for text in texts_of(entry)]
    assert "\n\n".join(told) == game.log[-1].text


def test_plain_text_takes_the_place_of_the_engines_words():
    expected = Adventure.from_text(CAVE).do("i").text + " Brr."
    newest, _opening = played(cave(), "i").view["scene"]["log"]
    assert texts_of(newest) == [expected]


@pytest.mark.parametrize("is_changed", [False, True])
def test_a_changed_flag_keeps_a_win_out_of_the_score_tables(home, is_changed):
    game = Adventure("house", seed=0)
    game.set_flag("score", 50 if is_changed else 0)
    client = played(game, *worlds.check("house").walkthrough)
    assert (game.status, game.result is None) == ("won", is_changed)
    assert ("A program changed" in client.view["caption"]) == is_changed
    assert len(results(home)) == (0 if is_changed else 1)


def test_the_terminal_shows_an_answer():
    screens = Screens(cave())
    screens.client.send("type", text="xyzzy")
    screen = screens.press()
    assert ("Click." in screen, "know the word" in screen) == (True, False)


def test_piped_commands_reach_a_subclass(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"xyzzy\nshout\n")))
    robochase.play(cave(), terminal=True)
    printed = capsys.readouterr()
    assert printed.out.endswith("> xyzzy\nClick.\n\nThe lamp glows.\n\n> shout\n\n\n")
    assert printed.err == "Hush.\n"


def test_check_takes_a_game_and_begins_at_its_start():
    game = Adventure("house")
    game.do("north")
    assert worlds.check(game) == worlds.check("house")
    assert worlds.check(game).walkthrough[0] == "north"
