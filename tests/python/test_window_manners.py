"""The window takes no more of the machine than it needs."""

import subprocess
import sys

import pygame
import pytest
from robochase import RULES, Adventure, Game, NoDisplay
from robochase._window import display
from robochase._window.display import open_display
from stored import usual_keys


def test_a_driver_that_draws_nowhere_must_be_asked_for(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))  # Or SDL finds the user's Wayland.
    with pytest.raises(NoDisplay), open_display():
        pass
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    with open_display():
        assert pygame.display.get_driver() == "offscreen"


def test_it_prints_no_banner_and_starts_no_sound_joystick_or_system_font(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.delenv("PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    program = """if True:
        from robochase import Adventure, Game, Survival, _window
        import pygame
        def look():
            print(pygame.mixer.get_init(), pygame.joystick.get_init())
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        for game in (None, Game(), Survival(), Adventure()):
            _window.run(game, look)
        print(pygame.sysfont.Sysfonts)"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("None False\n" * 4 + "{}\n", "")


@pytest.mark.parametrize("kind", [None, Game, Adventure])
def test_at_rest_it_waits_and_draws_nothing(window, monkeypatch, kind):
    if kind:
        window.play(kind(seed=1))
    window.pause()
    steps = []

    def note(step):
        steps.append(step)
        if len(steps) == 10:
            window.shell.client.has_quit = True

    monkeypatch.setattr(pygame.display, "flip", lambda: note("draw"))
    monkeypatch.setattr(display, "wait_for_input", lambda _: note("wait"))
    window.shell.run()
    assert steps[-5:] == ["wait"] * 5


def test_no_action_needs_a_keypad():
    keys = usual_keys("robots").items()
    reached = {action for action, names in keys if any("Num" not in name for name in names)}
    assert reached >= {action for rules in RULES.values() for action in rules.actions}


def test_text_input_is_on_only_where_there_is_typing(window):
    is_on = display._sdl().SDL_IsTextInputActive
    assert not is_on()
    window.play(Adventure(seed=1))
    assert is_on()
    window.key("Esc")
    assert not is_on()
    window.play(Adventure(seed=1))
    window.play(Game(seed=1))
    assert not is_on()
