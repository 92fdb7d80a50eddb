"""The rules of Adventure, its parser, and how it reads worlds."""

# ruff: noqa: RUF001

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from robochase import WORLDS, Adventure
from robochase.worlds import check

CAVE = """
title = "Cave"
[player]
health = 12
mana = 4
inventory = ["rusty_key"]
skills = { climbing = 0 }
[verbs]
pull = ["pull", "yank"]
[rooms.mouth]
description = "Daylight."
exits.north = { to = "hall", key = "iron_key", both_ways = true }
exits.down = { to = "pit", hidden = true }
[rooms.hall]
description = "Crystals."
dark = true
exits.east = "vault"
[rooms.pit]
[rooms.vault]
points = 5
[items]
iron_key = { in = "mouth" }
brass_key = { in = "mouth" }
rusty_key = {}
lever = { in = "mouth", fixed = true }
lamp = { in = "mouth", light = true, name = "Zoë’s lamp" }
sword = { in = "mouth", damage = 4 }
mail = { in = "mouth", armour = 9 }
tonic = { in = "mouth", heals = 5 }
gem = { in = "hall" }
tooth = {}
[spells]
spark = { cost = 3, damage = 20 }
[characters.hermit]
in = "mouth"
says = ["Hello.", "Still here?"]
topics = { "the troll" = "It hates sparks." }
wants = "rusty_key"
thanks = "Mine!"
gives = "spark"
[monsters.troll]
in = "hall"
health = 20
damage = 5
guards = "east"
drops = "tooth"
[[rules]]
verb = "pull"
noun = "lever"
say = "A trapdoor opens."
do = "reveal mouth down"
[[rules]]
in = "vault"
do = "win"
[[rules]]
in = "pit"
do = "lose"
"""


def play(game, commands):
    return [game.do(command) for command in commands.split(";")][-1]


@pytest.fixture
def cave():
    return Adventure.from_text(CAVE, seed=1)


def test_house_has_one_way_exits():
    game = Adventure("house")
    rooms = [(game.room, game.exits)]
    for way in ("north", "east", "south", "west"):
        game.do(way)
        rooms.append((game.room, game.exits))
    assert rooms == [
        ("corridor", ("north",)),
        ("kitchen", ("south", "east")),
        ("bedroom", ("south", "west")),
        ("closet", ("north", "west")),
        ("corridor", ("north",)),
    ]
    refusal = game.do("east")
    assert (refusal.ok, refusal.text) == (False, "You can't go that way.")
    assert {(room["x"], room["y"]) for room in game.map()} == {(0, 0), (0, -1), (1, -1), (1, 0)}


@pytest.mark.parametrize(
    ("blunders", "parting", "status", "score"),
    [
        ("n", "hang the cloak on the hook", "won", 2),
        ("inventory", "put cloak on peg", "won", 2),
        ("drop cloak", "drop cloak", "won", 1),
        ("n", "hang cloak;take cloak;wear it;hang up the cloak", "won", 2),
        ("s;n", "hang cloak", "won", 2),
        ("s;read message;n", "hang cloak", "won", 2),
        ("s;drop cloak;wait;n", "hang cloak", "lost", 1),
        ("s;east;n", "take off cloak;put the cloak down", "lost", 0),
    ],
)
def test_cloak(blunders, parting, status, score):
    game = Adventure("cloak")
    play(game, blunders)
    assert (game.room, game.inventory) == ("foyer", ("cloak",))
    play(game, f"w;{parting};e;s;read message")
    assert (game.status, game.score) == (status, score)
    assert not game.do("north").ok


def test_locked_hidden_and_dark(cave):
    assert (cave.exits, cave.do("n").text) == ((), "That way is locked.")
    play(cave, "yank lever;take iron key")
    assert cave.exits == ("north", "down")
    assert "pitch dark" in cave.do("n").text
    assert not cave.do("take gem").ok
    assert play(cave, "s;drop iron key;take lamp;n;take gem").ok


def test_people_give_and_want(cave):
    assert [cave.do("talk").text for _ in range(3)] == ["Hello.", "Still here?", "Still here?"]
    for command in ("ask hermit about trolls", "talk to hermit about troll", "ask about the troll"):
        assert cave.do(command).text == "It hates sparks."
    assert not play(cave, "take lamp;give lamp to hermit").ok
    assert "Mine!" in cave.do("give the hermit the rusty key").text
    assert (cave.spells, cave.inventory) == (("spark",), ("lamp",))


def test_magic_wins_the_day(cave):
    play(cave, "give key to hermit;take iron key;n")
    assert "bars the way" in cave.do("e").text
    assert "leaves behind the tooth" in cave.do("cast spark").text
    assert (cave.mana, cave.do("cast spark").ok) == (1, False)
    assert "You have won" in cave.do("e").text
    assert (cave.status, cave.score) == ("won", 5)


def test_combat_is_seeded_and_equipment_counts():
    def fight(seed, preparation):
        game = Adventure.from_text(CAVE, seed=seed)
        play(game, f"take all;{preparation};n")
        while "attack troll" in game.commands:
            game.do("attack")
        return game

    assert fight(1, "wait") == fight(1, "wait")
    assert len({fight(seed, "wait").log[-1].text for seed in range(20)}) > 1
    assert {fight(seed, "wait").status for seed in range(20)} == {"lost"}
    assert {fight(seed, "wield sword;wear mail").status for seed in range(20)} == {"playing"}


def test_undo_goes_back_through_a_save_and_an_ending(cave):
    play(cave, "pull lever;down")
    game = Adventure.load(cave.save())
    assert (game.status, game.commands) == ("lost", ("undo", "restart"))
    assert (game.do("undo").ok, game.status, game.exits) == (True, "playing", ("down",))
    assert play(game, "restart;d").ok is False
    assert (game.undo().ok, game.exits) == (True, ("down",))


@pytest.mark.parametrize(
    "command",
    [
        "take lamp",
        "  GET the Lamp! ",
        "pick up zoe's lamp",
        "pick ZOË’S LAMP up",
        "please grab lam",
        "x lamp;take it",
        "take;the lamp",
    ],
)
def test_the_parser_is_forgiving(cave, command):
    assert play(cave, command).text == "You take the Zoë’s lamp."


def test_it_sees_what_is_meant(cave):
    assert "with the iron key" in play(cave, "take all;unlock the door with the key").text
    assert cave.do("open lamp").text == "You can't open the Zoë’s lamp."
    assert (play(cave, "pull lever;climb down the hole").ok, cave.room) == (True, "pit")
    note = "[rooms.a]\n[items.note]\nin = 'a'\ntext = 'Hi'\n[[rules]]\nverb = 'read'\ndo = 'win'"
    assert "You have won" in Adventure.from_text(note).do("use note").text


def test_it_asks_and_suggests(cave):
    assert cave.do("take key").text == "Which one: iron key, brass key?"
    assert Adventure.load(cave.save()).do("the brass one").text == "You take the brass key."
    assert cave.do("drop key").text == "You drop the rusty key."
    assert 'Did you mean "take"?' in cave.do("tkae lamp").text
    assert 'Did you mean "sword"?' in cave.do("take swrod").text
    assert cave.turns == 1


WORDS = "take give to the it all key n go look at with cast ask about hermit undo \0 ż 木 \ud800"


@given(st.lists(st.text() | st.lists(st.sampled_from(WORDS.split())).map(" ".join), max_size=8))
def test_nothing_typed_raises(commands):
    game = Adventure.from_text(CAVE, seed=1)
    assert all(game.do(command).text for command in commands)
    assert Adventure.load(game.save()) == game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_worlds_as_people_save_them(tmp_path, cave, encoding):
    messy = CAVE.replace("north", "North").replace('"hall"', '"Hall"').replace("\n", "\r\n")
    (tmp_path / "cave.toml").write_bytes(messy.encode(encoding))
    game = Adventure(tmp_path / "cave.toml", seed=1)
    for each in (game, cave):
        play(each, "take all;n;attack;attack;s")
    assert game.log == cave.log


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "needs a room"),
        ('[rooms.a]\ndescripton = "x"', 2, "Did you mean 'description'"),
        ('[rooms.attic]\n\nexits = { north = "atic" }', 3, "room 'atic'. Did you mean 'attic'"),
        ('[rooms.a]\nexits.nort = "a"', 2, "Did you mean 'north'"),
        ('[rooms.a]\nexits = { n = "a", North = "a" }', 2, "two exits north"),
        ("[rooms.a]\n[rooms.a]", 2, "duplicate"),
        ("[rooms.hall]\n[rooms.Hall]", 2, "same as 'hall' on line 1"),
        ("[rooms.a]\n[items.x]\n[monsters.x]", 3, "also the id"),
        ("[rooms.a]\ndescription = “x”", 2, "curly quotes"),
        ('[rooms.a]\ndescription = "\\u001b[2J"', 2, "control character"),
        ("[rooms.a]\npoints = 1e9", 2, "whole number"),
        ('[rooms.a]\ndark = "not dark"', 2, "itself"),
        ('[rooms.a]\n[[rules]]\nif = "opne"\ndo = "set open"', 3, "Did you mean 'open'"),
        ('[rooms.a]\n[[rules]]\nverb = "look"\ndo = "reveal a up"', 4, "no exit up"),
        ('[rooms.a]\n[messages]\ntaken = "{thng}"', 3, "no blank called 'thng'"),
    ],
)
def test_an_error_has_its_line_and_cause(text, line, words):
    with pytest.raises(ValueError, match=f"^line {line}: .*{words}"):
        Adventure.from_text(text)


def test_endless_rules_are_stopped_and_taken_back():
    rules = [("verb = 'wait'", "a = 1"), ("if = 'a = 1'", "a = 2"), ("if = 'a = 2'", "a = 1")]
    text = "[rooms.x]\n" + "".join(f"[[rules]]\n{when}\ndo = '{do}'\n" for when, do in rules)
    game = Adventure.from_text(text)
    reply = game.do("wait")
    assert (reply.ok, game.turns, game.do("look").ok) == (False, 0, True)
    assert "keep setting each other off (see line" in reply.text


def checked(tmp_path, text, **options):
    (tmp_path / "world.toml").write_text(text, encoding="utf-8")
    return check(tmp_path / "world.toml", **options)


@pytest.mark.parametrize("world", WORLDS)
def test_check_finds_a_walkthrough(world):
    report, game = check(world), Adventure(world, seed=0)
    assert (report.errors, report.warnings, report.finding) == ((), (), "win")
    play(game, ";".join(report.walkthrough))
    assert game.status == "won"


def test_check_tells_the_other_outcomes_apart(tmp_path):
    assert checked(tmp_path, CAVE).finding == "win"
    assert checked(tmp_path, CAVE, budget=50).finding == "out_of_budget"
    locked_in = "[rooms.a]\nexits.up = { to = 'b', key = 'k' }\n[rooms.b]\n[rooms.c]\n"
    locked_in += "[items.k]\nin = 'b'\n[[rules]]\nin = 'b'\ndo = 'win'"
    report = checked(tmp_path, locked_in)
    assert (report.finding, [warning.line for warning in report.warnings]) == ("no_win", [4])
    broken = "".join(f"[rooms.r{n}]\nexits.up = 'gone'\n" for n in range(300))
    assert len(checked(tmp_path, broken).errors) == 300


def test_names_and_limits():
    with pytest.raises(ValueError, match="Did you mean 'manor'"):
        Adventure("manr")
    with pytest.raises(FileNotFoundError):
        Adventure("missing.toml")
    with pytest.raises(ValueError, match="limit is 5 MB"):
        Adventure.from_text("#" * (5 * 2**20 + 1))
    game = Adventure("house")
    for _ in range(1100):
        game.do("x" * 10_000)
    assert (len(game.log), "too long" in game.log[-1].text) == (1000, True)


def test_again_repeats_the_last_action():
    game = Adventure("house")
    assert game.do("again").text == "There is nothing to repeat."
    for command in ("wait", "again", "G"):
        game.do(command)
    game = Adventure.load(game.save())
    assert (game.do("again").ok, game.turns) == (True, 4)


@pytest.mark.parametrize("is_saved", [False, True])
@pytest.mark.parametrize(
    "typed",
    [
        *("take key", "take xyzzy", "xyzzy", "key", "take", "go", "south", "go to kitchen"),
        *("", "...", "x" * 400, "oops", "oops key", "score", "help", "save", "map", "quit"),
        *("south. wait", "xyzzy then wait"),
    ],
    ids=lambda typed: typed[:20],
)
def test_again_never_reaches_back_to_an_older_command(typed, is_saved):
    game = Adventure("house")
    game.do("wait")
    reply = game.do(typed)
    assert game.turns == 1
    if is_saved:
        game = Adventure.load(game.save())
    for _ in range(2):
        assert game.do("again").text in (reply.text, "There is nothing to repeat.")
    assert game.turns == 1


@pytest.mark.parametrize("undo", [Adventure.undo, lambda game: game.do("undo")])
def test_again_after_undo_undoes(undo):
    game = Adventure("house")
    game.do("wait. wait. wait")
    undo(game)
    game.do("again")
    assert game.turns == 1


@pytest.mark.parametrize("lines", [("wiat", "oops wait"), ("wiat", "again", "oops wait")])
def test_again_repeats_a_command_as_it_was_corrected(lines):
    game = Adventure("house")
    for line in (*lines, "again"):
        game.do(line)
    assert game.turns == 2


@pytest.mark.parametrize(("last_typed", "turns"), [("Wait", 3), ("take key", 1)])
def test_an_earlier_releases_save_repeats_only_what_was_typed_last(last_typed, turns):
    game = Adventure("house")
    game.do("wait")
    game.do(last_typed)
    save = json.loads(game.save()) | {"last_command": "wait"}
    del save["last_command_is_latest"]
    game = Adventure.load(json.dumps(save))
    game.do("again")
    assert game.turns == turns


def test_again_cannot_repeat_itself():
    save = Adventure("house").save().replace('"last_command":null', '"last_command":"again"')
    assert '"again"' in save
    assert not Adventure.load(save).do("again").ok


@pytest.mark.parametrize("starts", [(0, 10**6), (0, 1), (5, 9), (0, 9, 2)])
def test_a_save_whose_steps_do_not_divide_its_reply_is_refused(starts):
    saved = json.loads(Adventure("house").save())
    saved["log"][0]["text"] = "żółw and more"
    saved["log"][0]["steps"] = [{"command": "n", "start": start} for start in starts]
    with pytest.raises(ValueError, match="its log cannot be shown"):
        Adventure.load(json.dumps(saved))


def test_only_recent_lines_keep_their_steps_in_a_save():
    game = Adventure("house")
    for _ in range(60):
        game.do("wait. wait")
    assert ["steps" in it for it in json.loads(game.save())["log"]] == [False] * 11 + [True] * 50
    assert Adventure.load(game.save()) == game
