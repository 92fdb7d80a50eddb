"""The `name: value` lines above a text board, and `to_text`."""

import json
import random
import sys

import pytest
from click.testing import CliRunner
from robochase import PUZZLES, RULES, Game, Rules
from robochase._cli import main

PICTURE = "RR..\n.@..\n...R"
HEAP = f"title: First heap\nhint: Make a wreck.\nwrecks: true\n\n{PICTURE}"
# This board can be won with wrecks, and not without.
NEEDS_WRECKS = ".....\nR....\n....R\nR.@.."


def puzzle_of(game):
    return str(game), game.rules.settings, game.legal_moves, game.safe_teleports


def test_the_header_gives_the_rules_the_title_and_the_hint():
    game = Game.from_text(HEAP)
    assert (game.title, game.rules.wrecks) == ("First heap", True)
    assert str(game) == "######\n#RR..#\n#.@..#\n#...R#\n######"
    assert game.to_text() == (
        f"title: First heap\nhint: Make a wreck.\nrules: normal\nwrecks: true\n\n{game}\n"
    )


def test_the_advice_on_the_first_board_begins_with_the_hint():
    game = Game.from_text("hint: Hide.\n.@..T.R")
    assert game.advice()[1].startswith("Hide. Try going")
    game.move("w")
    assert game.advice()[1].startswith("Try going")


@pytest.mark.parametrize("rules", ["easy", "normal", "hard"])
def test_the_standard_rules_are_stated_too(rules):
    game = Game(rules, seed=1)
    assert game.to_text() == f"rules: normal\n\n{game}\n"


def test_every_puzzle_survives_as_text():
    for game in map(Game.puzzle, PUZZLES):
        assert puzzle_of(Game.from_text(game.to_text())) == puzzle_of(game)


EVERY_PIECE = {
    "robots": 10,
    "fast_robots": 2,
    "crawlers": 2,
    "knights": 2,
    "walls": 9,
    "mines": 9,
    "transformers": 5,
}


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize(
    "changes",
    [{}, EVERY_PIECE, {"levels": False}, {"robot_steps": [(-1, 0), (2, 1)], "protection": "safe"}],
)
def test_every_rule_set_survives_as_text(rules, changes):
    game, chance = Game(rules, seed=3, winnable=False, **changes), random.Random(1)
    assert puzzle_of(Game.from_text(game.to_text())) == puzzle_of(
        Game.from_text(str(game), game.rules)
    )
    while game.status == "playing" and len(game.history) < 20:
        text = game.to_text()
        again = Game.from_text(text)
        assert (again.position, again.to_text()) == (game.position, text)
        assert not {"=", "["} & set(text)
        steps = [action for action in game.safe_moves if action != "safe_teleport"]
        game.move(chance.choice(steps or game.legal_moves))


def test_the_text_has_the_safe_teleports_in_hand():
    game = Game("normal", seed=1, safe_teleports=3)
    game.move("safe_teleport")
    assert Game.from_text(game.to_text()).safe_teleports == 2


@pytest.mark.parametrize(
    "text",
    [
        f"Title : First heap\nWRECKS:Yes\nSafe Teleports:  2\n{PICTURE}",
        f"\n  title: First  heap\n\n\twrecks: on\n  safe-teleports: '2'\n\n\n{PICTURE}\n",
        f"\ufefftitle: First heap\nwrecks: True\nsafeTeleports: 2\n\n{PICTURE}".replace(
            "\n", "\r\n"
        ),
        f"title\u00a0: First heap\nwrecks\u00a0:\u00a0true\nsafe_teleports: 2\n{PICTURE}",
        "title:\tFirst heap\t\t\nwrecks: TRUE\t\t\t\nsafe_teleports\t2\t\t\n\t\t\t\n"
        "R\tR\t\t\n\t@\t\t\n\t\t\tR\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_headers_as_people_type_them(text, encoding, tmp_path):
    wanted = Game.from_text(f"title: First heap\n{PICTURE}", seed=1, wrecks=True, safe_teleports=2)
    (tmp_path / "board.txt").write_bytes(text.removeprefix("\ufeff").encode(encoding))
    assert Game.from_text(text, seed=1) == wanted
    assert Game.from_file(tmp_path / "board.txt", seed=1) == wanted


@pytest.mark.parametrize("steps", ["(1, 0), (-1, 2)", "[[1,0],[-1,2]]", "1 0; -1 2"])
def test_steps_may_have_any_brackets(steps):
    game = Game.from_text(f"robot_steps: {steps}\n{PICTURE}")
    assert game.rules.robot_steps == ((1, 0), (-1, 2))


def test_a_rule_changes_the_rule_set_whichever_line_comes_first():
    game = Game.from_text(f"protection: off\nrules: BSD\n{PICTURE}")
    assert (game.rules.protection, game.rules.teleport) == ("off", True)


def test_arguments_win_over_the_text():
    text = f"title: Mine\nrules: bsd\nwait_bonus: 5\n{PICTURE}"
    for rules in ("normal", Rules()):
        game = Game.from_text(text, rules)
        assert (game.title, game.rules) == ("Mine", Game.from_text(PICTURE).rules)
    rules = Game.from_text(text, teleport=False, wait_bonus=7).rules
    assert (rules.teleport, rules.wait_bonus, rules.wrecks) == (False, 7, True)
    assert Game.from_text(f"push: true\n{PICTURE}", wrecks=True).rules.push
    with pytest.raises(ValueError, match=r"^push needs wrecks"):
        Game.from_text(f"wrecks: true\npush: true\n{PICTURE}", wrecks=False)


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("\nwreks: true", "line 2: unknown name 'wreks'. Did you mean 'wrecks'?"),
        ("colour: red", "line 1: unknown name 'colour'. The choices are title, hint, rules, width"),
        ("wrecks: maybe", "line 1: wrecks must be true or false, not 'maybe'."),
        ("wrecks:", "line 1: wrecks needs a value after the colon."),
        ("wait_bonus: 1.5", "line 1: wait_bonus must be a whole number, not '1.5'."),
        ("wait_bonus: -1", "line 1: wait_bonus must be from 0 to 250000, not -1."),
        ("robot_steps: (1, 0), (1)", "line 1: robot_steps must be steps such as"),
        ("protection: saf", "line 1: Unknown protection 'saf'. Did you mean 'safe'?"),
        ("rules: bds", "line 1: Unknown rule set 'bds'. Did you mean 'bsd'?"),
        ("wrecks: no\n\nWrecks: yes", "line 3: wrecks is already given in line 1."),
        ("stay: yes\npush: yes\nwait: yes", "line 2: push needs wrecks"),
        ("stay: yes\nwrecks = true", "line 2: write a colon after wrecks."),
        ("....\nwrecks: true", "line 2: this line must go above the board."),
        ("title: A\n\n..Q.", "line 3, column 3: unknown piece 'Q'."),
        (".:..", "line 1, column 2: unknown piece ':'."),
        ("title: " + "x" * 101, "line 1: title is too long. Its length can be at most 100."),
        ("hint: \x1b[2J", "line 1: hint cannot hold control characters."),
    ],
)
def test_a_mistake_is_named_with_its_line(header, message):
    with pytest.raises(ValueError, match="line") as raised:
        Game.from_text(f"{header}\n{PICTURE}")
    assert str(raised.value).startswith(message)


def test_a_save_keeps_the_title_and_the_hint_in_format_1():
    game = Game.from_text(HEAP)
    saved = json.loads(game.save())
    assert saved["version"] == 1
    assert saved["caption"] == {"title": "First heap", "hint": "Make a wreck."}
    assert Game.load(game.save()).to_text() == game.to_text()
    assert "caption" not in Game.from_text(PICTURE).save()
    with pytest.raises(ValueError, match="damaged: title cannot hold control"):
        Game.load(json.dumps({**saved, "caption": {"title": "\x1b[2J"}}))


def test_a_title_does_not_rename_a_puzzles_result():
    puzzle = Game.puzzle(PUZZLES[0])
    game = Game.from_text(f"title: Mine\n{puzzle.to_text()}", seed=puzzle.seed)
    for action in game.solve():
        game.move(action)
    assert (game.title, game.result["title"]) == ("Mine", puzzle.title)


def test_a_title_is_only_text_in_a_replay():
    game = Game.from_text(f"title: </script><b>bold\n{PICTURE}")
    assert "<b>" not in game.replay().html


def test_the_commands_read_the_header(tmp_path, monkeypatch):
    board = tmp_path / "board.txt"
    board.write_text(f"wrecks: true\n{NEEDS_WRECKS}")
    win = Game.from_text(NEEDS_WRECKS, wrecks=True).solve()
    assert CliRunner().invoke(main, ["solve", str(board)]).stdout.split() == win
    plain = CliRunner().invoke(main, ["solve", str(board), "--rules", "normal"])
    assert plain.stdout == "This board cannot be won.\n"
    opened = []
    monkeypatch.setattr(
        sys.modules["robochase._cli.play"], "open_front_end", lambda game, *_: opened.append(game)
    )
    for flags in ([], ["--seed", "1"], ["--rules", "normal"]):
        CliRunner().invoke(main, ["play", "robots", str(board), *flags])
    assert [game.rules.wrecks for game in opened] == [True, True, False]
