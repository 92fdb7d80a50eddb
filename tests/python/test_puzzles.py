"""Puzzles, previews, sound and the editor, in each front end. tests/flows has their logic."""

import subprocess
import sys

import pygame
import pytest
from browser import DOUBLE_TAP_MS, PHONE
from playwright.sync_api import expect
from robochase import DIRECTIONS, PUZZLES, Game, load_pack
from stored import usual_keys
from terminal_driver import Screens
from window_driver import Clock

pytest_plugins = ["browser"]
FIRST_TWO_CHAPTERS = [Game.puzzle(name) for name in PUZZLES[:10]]
THREE_CRASH = "RRR...\n......\n......\n.@...R"
HEAR = """window.heard = [];
AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration) }"""


def test_a_puzzle_is_found_by_its_name_as_people_type_it():
    assert Game.puzzle("head on") == Game.puzzle("Head On")
    with pytest.raises(ValueError, match="Head On"):
        Game.puzzle("Hed On")


def test_the_first_two_chapters_in_the_window(window):
    seen = []
    for puzzle in FIRST_TWO_CHAPTERS:
        while window.view["screen"] != "playing" and len(seen) < 20:
            seen.append(window.view["screen"])
            window.key("Enter")
        assert window.view["title"] == puzzle.title
        window.walk(*puzzle.solve())
        window.pause()
        assert window.view["stars"] == 3
    assert [screen for screen in seen if screen != "finished"] == [
        *("title", "map", "chapter", "introduction"),
        *("chapter_ending", "chapter", "introduction"),
    ]


def test_the_first_two_chapters_in_the_terminal(monkeypatch):
    monkeypatch.setattr("time.monotonic", Clock.now)
    screens = Screens()
    keys = usual_keys("robots", is_terminal=True)
    for puzzle in FIRST_TWO_CHAPTERS:
        for _ in range(4):
            if screens.client.view["screen"] != "playing":
                screens.press("KEY_ENTER")
        assert puzzle.title in screens.press()
        assert "! ***" in screens.press(*(keys[it][0] for it in puzzle.solve()))
        Clock.skipped += 1
        screens.client.tick()


def test_a_first_launch_on_a_phone_leads_through_a_chapter_to_the_next(visit):
    tab = visit(device=PHONE, is_new=True)
    for puzzle in map(Game.puzzle, PUZZLES[:5]):
        expect(tab.heading).to_have_text(puzzle.title)
        tab.page.wait_for_timeout(DOUBLE_TAP_MS)
        for dx, dy in map(DIRECTIONS.get, puzzle.solve()):
            tab.page.locator(".rc-pad button").nth(3 * (dy + 1) + dx + 1).tap()
        expect(tab.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        tab.page.locator(".rc-commands .rc-strong").tap()
    tab.expect_figure("Stars", "15/15")
    expect(tab.page.locator(".rc-confetti")).to_have_count(0)  # Motion is reduced.
    tab.tap("Next chapter", "Live Wire")
    expect(tab.page.get_by_role("main")).to_contain_text("A transformer destroys any robot")
    tab.tap("Play")
    expect(tab.heading).to_have_text("Live Wire")


def test_pointing_in_the_window_marks_the_crash(window):
    game = window.play(Game.from_text(THREE_CRASH))
    crash, step = ([round(it) for it in window.shell.panel.board.centre((1, y))] for y in (1, 2))
    before = window.shell.draw().surface.get_at(crash)
    window.send(pygame.MOUSEMOTION, pos=tuple(step))
    assert window.shell.draw().surface.get_at(crash).r > before.r + 80
    window.send(pygame.WINDOWLEAVE)
    assert (window.shell.draw().surface.get_at(crash), game.history) == (before, ())


def test_pointing_in_the_page_marks_the_board(visit):
    tab = visit().start(Game.from_text(THREE_CRASH))
    tab.page.mouse.move(1, 1)
    before = tab.picture()
    tab.page.get_by_role("button", name="Go up", exact=True).hover()
    assert tab.picture() != before
    tab.page.mouse.move(1, 1)
    assert tab.picture() == before


@pytest.mark.parametrize(("driver", "is_heard"), [("dummy", True), ("alsa", False)])
def test_a_crash_sounds_in_the_window_if_it_can(window, monkeypatch, capfd, driver, is_heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setenv("AUDIODEV", "no such device")
    window.play(Game.from_text(THREE_CRASH))
    window.walk("n")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == is_heard
    assert (window.view["notices"], capfd.readouterr().err) == ([], "")
    pygame.mixer.quit()


def test_a_crash_sounds_in_the_page(visit):
    tab = visit(script=HEAR).start(Game.from_text(THREE_CRASH))
    tab.play(["n"])
    (seconds,) = tab.page.evaluate("heard")
    assert 0.1 < seconds < 1


def test_a_board_is_drawn_in_the_window_and_shared(window, monkeypatch, tmp_path):
    copied = []
    monkeypatch.setattr(window.shell.client, "copy", lambda text: not copied.append(text))
    window.press("Create", "New pack", "Knight")
    window.click([round(it) for it in window.shell.panel.board.centre((6, 6))])
    window.send(pygame.MOUSEBUTTONUP, button=1)
    wider = window.buttons["Width +"].center
    for _ in range(12):
        window.click(wider)
    window.press("Boards", "Share", "Copy a link to the pack")
    assert copied == [window.view["links"][0]["address"]]
    window.press("Save as a text file")
    window.key("U", mod=pygame.KMOD_LCTRL, key=pygame.K_u)
    window.send(pygame.TEXTINPUT, text=str(tmp_path / "pack.txt"))
    window.key("Enter")
    (game,) = load_pack(tmp_path / "pack.txt")
    assert (game.knights, game.width) == (((6, 6),), 19)


def test_the_clipboard_keeps_what_is_copied(x_server):
    """In a process of its own: SDL keeps a connection, whose loss would later end this one."""
    program = """if True:
        from robochase._window import clipboard, display
        with display.open_display():
            print(clipboard.copy("#game=robots"), clipboard.paste())"""
    printed = subprocess.check_output([sys.executable, "-c", program], env=x_server.env, text=True)
    assert printed.split()[-2:] == ["True", "#game=robots"]
