import signal
import subprocess

import pygame
import pytest
import robochase
from robochase import Survival
from robochase._survival.match import TICK
from robochase._window import pictures, views
from robochase._window.survival import keys
from survival_scenes import about_to_starve, kept
from x_server import ENTER, LAPTOP, wait_for


@pytest.fixture
def play(window, monkeypatch):
    """Starts a game, on a clock that moves only with `window.pause`."""
    from window_driver import Clock

    monkeypatch.setattr(Clock, "real", lambda: 1000.0)

    def start(game):
        views.start(window.shell, game)
        window.pause(TICK / 2)
        return game

    return start


def tick(window, count):
    for _ in range(count):
        window.pause(TICK)


def release(window, name):
    window.shell.handle(pygame.event.Event(pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{name}")))


def test_no_key_has_two_meanings():
    tables = [keys.WALKS, keys.ACTIONS, keys.PAUSE]
    assert len(set().union(*tables)) == sum(map(len, tables))


def test_two_held_keys_walk_diagonally(window, play):
    game = play(Survival("endless", seed=7))
    window.key("D", pygame.KMOD_CAPS)
    window.key("DOWN", pygame.KMOD_NUM)
    tick(window, 20)
    assert game.player == (20, 9)
    release(window, "D")
    tick(window, 10)
    release(window, "DOWN")
    tick(window, 10)
    assert game.player == (20, 14)


def test_taps_between_two_ticks_are_not_lost(window, play):
    game = Survival("endless", seed=7)
    game.add("block", 0, -2)
    play(game)
    for name in "WFA":
        window.key(name)
        release(window, name)
    tick(window, 6)
    assert (game.player, game.inventory[0]) == ((-1, -1), "block")
    window.press("Drop")
    tick(window, 1)
    assert game.inventory[0] is None


def test_losing_focus_pauses_saves_and_lets_go_of_the_keys(window, play):
    game = play(Survival(seed=7))
    window.key("A")
    tick(window, 3)
    window.shell.handle(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    tick(window, 10)
    assert (kept(), game.ticks, window.shell.screen.advance()) == (game, 3, False)
    window.key("RETURN")
    tick(window, 10)
    assert (game.player, game.ticks > 3) == ((-3, 0), True)


def test_the_title_offers_the_game_again_and_it_waits(window, play):
    window.press("Endless")
    window.key("D")
    tick(window, 4)
    window.key("ESCAPE")
    window.key("RETURN")
    tick(window, 10)
    game = window.shell.screen.match.game
    assert game == kept()
    window.key("S")
    tick(window, 4)
    assert game.ticks > kept().ticks


def test_a_death_is_scored_and_outlasts_queued_keys(window, play):
    game = play(about_to_starve())
    window.key("P")
    tick(window, 6)
    for name in ("RETURN", "SPACE", "ESCAPE"):
        window.key(name)
    assert (window.shell.screen.match.game, list(window.buttons)) == (game, ["Play again", "Menu"])
    window.press("Menu")
    assert "Continue" not in window.buttons
    window.press("Scores")
    assert list(window.buttons) == ["endless", "Back"]


def test_a_game_that_a_program_changed_is_not_scored(window, play):
    game = about_to_starve()
    game.add("statue", 4, 0, sprite="é𝐀")
    play(game)
    window.key("P")
    tick(window, 6)
    assert "Play again" in window.buttons
    assert window.shell.storage.scores.results("survival") == []


@pytest.mark.parametrize("size", [(1, 1), (160, 120), (400, 900), (4000, 30), (3840, 2160)])
def test_it_fits_any_window(window, play, size):
    bounds = pygame.display.set_mode(size).get_rect().inflate(2, 2).union(0, 0, 56, 39)
    play(Survival(seed=7))
    for _ in ("running", "paused"):
        assert all(bounds.contains(rect) for rect in window.buttons.values())
        window.key("P")


@pytest.mark.parametrize("symbol", "|o@M-")
def test_a_glyph_is_in_the_middle_of_its_cell(window, symbol):
    ink = pictures.glyph(symbol, (24, 48), "#ffffff").get_bounding_rect()
    assert abs(ink.centerx - 12) <= 1


def test_play_names_the_games_that_it_takes():
    with pytest.raises(TypeError, match=r"Game, Survival or Adventure"):
        robochase.play("survival")


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_real_window_plays_the_game_and_keeps_it(x_server, ending):
    program = "import robochase as r; game = r.Survival(seed=7); r.play(game); print(game.save())"
    process = x_server.open("-c", program, stdout=subprocess.PIPE)
    # A window may lose the focus as it opens, and so start paused: Enter goes on.
    wait_for(lambda: x_server.press(ENTER, LAPTOP["e"]) or (kept() and kept().player[0] > 0))
    process.send_signal(ending)
    assert Survival.load(process.communicate(timeout=10)[0]) == kept()


def test_help_pauses_and_lets_go_of_the_keys(window, play):
    game = play(Survival("endless", seed=7))
    window.key("D")
    tick(window, 3)
    window.key("F1")
    tick(window, 10)
    assert (window.showing, kept(), game.ticks) == ("SurvivalHelp", game, 3)
    window.key("F1")
    window.press("Go on")
    tick(window, 5)
    assert (game.player, game.ticks > 3) == ((3, 0), True)
