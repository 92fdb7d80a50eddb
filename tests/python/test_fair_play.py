"""A game of Robots can always be ended, and only by its player alone."""

import itertools

import pytest
from robochase import RULES, Game


@pytest.mark.parametrize("rules", RULES)
def test_a_cornered_player_can_end_the_game(rules):
    obstacle = "*" if RULES[rules].wrecks else "T"
    for a, b, c in itertools.product(f".R{obstacle}", repeat=3):
        game = Game.from_text(f"@{a}R\n{b}{c}R", rules, seed=1)
        if not game.safe_moves:
            endings = {game.copy().move(action).status for action in game.legal_moves}
            assert "lost" in endings, str(game)


@pytest.mark.usefixtures("returning_player")
def test_enter_pressed_twice_in_the_terminal_makes_no_move(terminal):
    screen = terminal("robochase")
    screen.shows("Daily puzzle")
    screen.send("\r\r\r\rii")
    screen.shows("Try going")
    assert "Moves 0" in screen.text


def test_a_death_in_the_terminal_is_marked_on_the_board(terminal, tmp_path):
    (tmp_path / "board.txt").write_text("@T.R")
    screen = terminal(f"robochase play robots {tmp_path / 'board.txt'} --terminal")
    screen.shows("q Quit")
    screen.send("l")
    screen.shows("GAME OVER")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert [cell.bg for cell in cells if cell.data == "@"] == ["red"]


def test_danger_and_the_hint_are_marked_in_the_terminal(terminal, tmp_path):
    (tmp_path / "board.txt").write_text(".......\n.@.T..R\n.......")
    screen = terminal(f"robochase play robots {tmp_path / 'board.txt'} --terminal")
    screen.shows("q Quit")
    screen.send("oii")
    screen.shows("Try going")
    screen.shows("x x #")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert [cell.bg for cell in cells if cell.data == "+"] == ["green"]
