"""Environments that render for a human share pygame's one display."""

import gc

import gymnasium
import pygame
import pytest
from robochase._window.display import open_display
from robochase.gym import RobotsEnv

ID = "robochase.gym:Robots-v0"


@pytest.fixture
def watched(monkeypatch):
    """Make environments that are already on show, and close them all afterwards."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setitem(RobotsEnv.metadata, "render_fps", 1000)
    envs = []

    def watch(make=gymnasium.make, **options):
        env = make(ID, render_mode="human", **options)
        env.reset(seed=0)
        envs.append(env)
        return env

    pygame.quit()
    yield watch
    for env in envs:
        env.close()
    pygame.quit()


@pytest.mark.parametrize("closed", [0, 1])
def test_the_window_closes_with_the_last_environment(watched, closed):
    envs = [watched(), watched(gymnasium.make_vec, rules="bsd")]
    first = envs.pop(closed)
    first.close()
    first.close()
    assert pygame.display.get_surface()
    envs[0].reset()
    envs[0].close()
    assert not pygame.display.get_init()


def test_dropping_an_environment_leaves_the_window_to_the_others(watched):
    kept, dropped = watched(), gymnasium.make(ID, render_mode="human")
    dropped.reset()
    del dropped
    gc.collect()
    assert pygame.display.get_surface()
    kept.close()
    assert not pygame.display.get_init()


def test_the_window_opens_again_after_a_game_has_closed_the_display(watched):
    env = watched()
    with open_display():
        pass
    env.step(0)
    assert pygame.display.get_surface()
    env.close()
    assert not pygame.display.get_init()


@pytest.mark.parametrize("is_opened_first", [True, False])
def test_a_programs_own_window_is_neither_resized_nor_closed(watched, is_opened_first):
    env = None if is_opened_first else watched()
    pygame.init()
    screen, font = pygame.display.set_mode((200, 100)), pygame.font.Font(None, 20)
    env = env or watched()
    env.step(0)
    env.close()
    assert (pygame.display.get_surface(), screen.get_size()) == (screen, (200, 100))
    assert screen.get_at((100, 50)) != pygame.Color("black")
    assert font.render("still here", True, "white")
