"""A game of Robots can always be ended, and only a plain one is scored."""

import itertools

import pytest
from robochase import RULES, Game
from robochase._storage import Storage


@pytest.mark.parametrize("rules", RULES)
def test_a_cornered_player_can_end_the_game(rules):
    obstacle = "*" if RULES[rules].wrecks else "T"
    for a, b, c in itertools.product(f".R{obstacle}", repeat=3):
        game = Game.from_text(f"@{a}R\n{b}{c}R", rules, seed=1)
        if not game.safe_moves:
            endings = {game.copy().move(action).status for action in game.legal_moves}
            assert "lost" in endings, str(game)


def undo(window, game):
    window.walk(game.hint())
    window.key("BACKSPACE")


def watch_a_bot(window, game):
    window.press("Watch a bot")
    window.key("ESCAPE")


@pytest.mark.parametrize(
    ("changes", "get_help", "tables"),
    [({}, None, ["normal"]), ({}, undo, []), ({}, watch_a_bot, []), ({"robots": 2}, None, [])],
    ids=["plain", "undo", "bot", "changed rules"],
)
def test_only_a_plain_win_is_scored(window, changes, get_help, tables):
    game = Game(seed=3, **changes)
    window.play(game)
    if get_help:
        get_help(window, game)
    window.walk(*game.solve())
    scored = [result["table"] for result in Storage().scores.results("robots")]
    assert (game.status, scored) == ("won", tables)


def test_enter_pressed_twice_in_the_terminal_makes_no_move(terminal, home):
    screen = terminal("robochase")
    screen.shows("Enter plays")
    screen.send("\r\ri")
    screen.shows("Try going")
    assert Game.from_file(home / "robots.json").history == ()


def test_a_death_in_the_terminal_is_marked_on_the_board(terminal, tmp_path):
    (tmp_path / "board.txt").write_text("@T.R")
    screen = terminal(f"robochase play robots {tmp_path / 'board.txt'} --terminal")
    screen.shows("q quit")
    screen.send("l")
    screen.shows("GAME OVER")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert [cell.bg for cell in cells if cell.data == "@"] == ["red"]
