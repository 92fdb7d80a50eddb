import signal
import subprocess

import pygame
import pytest
import robochase
from robochase import Survival
from robochase._window import pictures
from stored import last_played
from window_driver import SCANCODES, Clock
from x_server import LAPTOP, wait_for

TICK = 1 / Survival.TICKS_PER_SECOND


@pytest.fixture
def game(window, monkeypatch):
    """On a clock that moves only with `window.pause`."""
    monkeypatch.setattr(Clock, "real", lambda: 1000.0)
    return window.play(Survival("endless", seed=7))


def tick(window, count):
    for _ in range(count):
        window.pause(TICK * 1.001)


def test_a_key_walks_until_it_is_let_go(window, game):
    window.key("D", mod=pygame.KMOD_CAPS)
    window.key("Down", mod=pygame.KMOD_NUM)
    tick(window, 20)
    window.send(pygame.KEYUP, scancode=SCANCODES["D"])
    tick(window, 12)
    assert game.player == (20, 15)


def test_losing_focus_pauses_and_lets_go_of_the_keys(window, game, home):
    window.key("A")
    tick(window, 3)
    window.send(pygame.WINDOWFOCUSLOST)
    tick(window, 10)
    assert (last_played(home, Survival), game.ticks) == (game, 3)
    window.key("Enter")
    tick(window, 8)
    assert (game.player, game.ticks) == ((-3, 0), 11)


def test_the_buttons_act(window, game):
    window.press("Start", "Drop")
    tick(window, 1)
    assert "nothing to drop" in window.view["message"]["text"]


@pytest.mark.parametrize("symbol", "|o@M-")
def test_a_glyph_is_in_the_middle_of_its_cell(window, symbol):
    ink = pictures.glyph(symbol, (24, 48), "#ffffff").get_bounding_rect()
    assert abs(ink.centerx - 12) <= 1


def test_any_letter_can_be_drawn(window):
    (game := Survival(seed=7)).add("statue", 4, 0, sprite="é𝐀")
    window.play(game)
    assert "Start" in window.buttons


def test_play_names_the_games_that_it_takes():
    with pytest.raises(TypeError, match=r"Game, Survival, Adventure or GridGame"):
        robochase.play("survival")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_real_window_plays_the_game_and_keeps_it(x_server, ending, home):
    program = "import robochase as r; game = r.Survival(seed=7); r.play(game); print(game.save())"
    process = x_server.open("-c", program, stdout=subprocess.PIPE)
    wait_for(
        lambda: (
            x_server.press(LAPTOP["e"]) or (last_played(home, Survival) or Survival()).player[0] > 0
        )
    )
    process.send_signal(ending)
    assert Survival.load(process.communicate(timeout=10)[0]) == last_played(home, Survival)
