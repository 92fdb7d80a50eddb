"""The map, the chapters, the endings and the daily result, in the window and the terminal."""

import base64
import re

import pygame
import pytest
import stored
from robochase import PUZZLES, Game
from terminal_driver import Screens
from window_driver import Clock

pytestmark = pytest.mark.usefixtures("returning_player")


def focus_after(window, *keys):
    window.key(*keys)
    return window.shell.panel.focus


def test_the_arrows_follow_the_map_as_it_winds(window):
    window.choose("puzzles")
    assert window.shell.panel.focus == "chapter:1"
    assert focus_after(window, "Right", "Right", "Right", "Right") == "chapter:4"
    assert focus_after(window, "Down") == "chapter:5"
    assert focus_after(window, "Left") == "chapter:6"
    assert focus_after(window, "Tab") == "chapter:7"
    assert focus_after(window, "Down", "Right") == "chapter:11"


def test_a_chapter_opens_on_its_next_board_whichever_was_open_before(window):
    stored.play(Game.puzzle(PUZZLES[0]))
    window.choose("puzzles", "chapter:2", "back", "chapter:1")
    assert window.shell.panel.focus == "board:2"
    assert focus_after(window, "Down") == "board:4"


def test_a_chapters_colours_reach_its_menu_and_its_floor(window):
    def colour_at(pixel):
        return window.shell.draw().surface.get_at([round(it) for it in pixel])

    window.choose("puzzles", "chapter:2")
    colours = window.view["colours"]
    assert colour_at((0, 0)) == pygame.Color(colours["backdrop"])
    window.choose("board:6")
    board = window.shell.panel.board
    assert colour_at((0, 0)) == pygame.Color(colours["backdrop"])
    assert colour_at((board.rect.left + 2, board.rect.centery)) == pygame.Color(colours["fill"])
    assert board.rect.width < (board.resting_board["width"] + 0.5) * board.side


def test_confetti_greets_an_ending_and_then_stops(window):
    *earlier, last = map(Game.puzzle, PUZZLES[:5])
    for game in earlier:
        stored.play(game)
    window.choose("puzzles", "chapter:1", "board:5")
    window.walk(*last.solve())
    window.choose("ending")
    window.pause(0.8)
    falling = pygame.image.tobytes(window.shell.draw().surface, "RGB")
    assert window.shell.is_moving
    window.pause(3)
    assert not window.shell.is_moving
    assert pygame.image.tobytes(window.shell.draw().surface, "RGB") != falling


def test_a_tall_window_has_buttons_and_cells_of_a_useful_size(window):
    bounds = pygame.display.set_mode((400, 700)).get_rect()
    for choice in ("puzzles", "chapter:1", "board:4"):
        window.choose(choice)
        rects = list(window.buttons.values())
        assert all(rect.height >= 34 and bounds.contains(rect) for rect in rects)
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert window.shell.panel.board.rect.width > 350


def test_a_tall_window_follows_the_player_on_a_wide_field_and_has_a_pad(window):
    pygame.display.set_mode((400, 700))
    game = window.play(Game("bsd", seed=7))
    board = window.shell.panel.board
    assert board.side >= 14
    assert board.rect.collidepoint(board.centre(game.player))
    for _ in range(2):
        window.click(window.buttons["Go up"].center)
    assert game.history == ("n", "n")


def test_the_terminal_shows_the_map_and_a_boards_rules():
    stored.play(Game.puzzle(PUZZLES[0]))
    screens = Screens()
    screens.client.send("choose", id="puzzles")
    assert ">1. Line them up       [##........] 3 of 15 stars" in screens.press()
    assert "Fast robot" in screens.press(*"jjjjjj", "KEY_ENTER", "KEY_ENTER")


def test_the_terminal_shows_the_daily_result_with_its_line(monkeypatch):
    monkeypatch.setattr("time.monotonic", Clock.now)
    screens = Screens()
    for choice in ("today", *Game.daily_puzzle().solve(), "result"):
        Clock.skipped += 1
        screens.client.send("choose", id=choice)
    text, (link,) = screens.press(), screens.client.view["links"]
    assert "Streak 1" in text
    assert "".join(link["address"].split()) in "".join(text.split())


def test_a_quick_drag_paints_every_cell_on_its_way_until_the_button_is_let_go(window):
    def pixel(x, y):
        return tuple(round(it) for it in window.shell.panel.board.centre((x, y)))

    window.press("Create", "New pack", "Wall")
    window.pause()
    window.click(pixel(0, 0))
    window.send(pygame.MOUSEMOTION, pos=pixel(3, 0))
    window.send(pygame.MOUSEBUTTONUP, button=1)
    window.send(pygame.MOUSEMOTION, pos=pixel(6, 0))
    pieces = window.view["scene"]["board"]["pieces"]
    assert [cell for name, cell, _ in pieces if name == "wall"] == [[x, 0] for x in range(4)]


def test_the_terminal_reaches_the_toolbar_and_saves_a_pack_as_a_page(tmp_path):
    screens = Screens()
    for choice in ("create", "editor", "boards"):
        screens.client.send("choose", id=choice)
    assert ">Duplicate" in screens.press(*"kk")
    text = screens.press("KEY_ENTER")
    assert ("( ) Board 1" in text, "(o) Board 2" in text) == (True, True)
    for choice in ("share", "page"):
        screens.client.send("choose", id=choice)
    assert "Wrote" in screens.press("\x15", *str(tmp_path / "pack.html"), "KEY_ENTER")
    page = (tmp_path / "pack.html").read_text(encoding="utf-8")
    packed = re.findall(r">([A-Za-z0-9+/=]{40,2000})</script>", page)
    assert [base64.b64decode(it).count(b"@") for it in packed] == [2]
