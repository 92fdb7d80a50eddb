import json
import signal
import subprocess

import pygame
import pytest
import robochase
from robochase import Survival
from robochase._display.palette import PALETTE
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


def test_a_programs_game_follows_the_call_of_the_night(window, game):
    game = window.play(Survival("siege", seed=7))
    window.key("D")
    tick(window, 2)
    window.key("N", "N")
    tick(window, 1)
    window.key("P")
    assert (game.ticks, game.player) == (1200, (3, 0))


def luminance(colour):
    """As the Web Content Accessibility Guidelines define it."""
    parts = [part / 255 for part in pygame.Color(colour)[:3]]
    linear = [it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("ticks", [0, 1000, 1199, 1200, 1999, 2000])
def test_day_is_pale_and_night_is_dark_and_every_sprite_can_be_read(window, ticks):
    saved = {**json.loads(Survival("siege", seed=7).save()), "ticks": ticks}
    game = window.play(Survival.load(json.dumps(saved)))
    lighting = window.view["scene"]["lighting"]
    ground = luminance(lighting["ground"])
    assert ground < 0.03 if game.is_night else ground > 0.5
    surface, colour = window.shell.draw().surface, pygame.Color(lighting["ground"])
    assert pygame.mask.from_threshold(surface, colour, (1, 1, 1)).count() > 100_000
    for letter, ink in (PALETTE | lighting["inks"]).items():
        darker, lighter = sorted([ground + 0.05, luminance(ink) + 0.05])
        assert letter == "d" or lighter / darker > 4, letter
