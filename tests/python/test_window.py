"""The window's keys, clicks and pictures. tests/flows has what they lead to."""

import pygame
import pytest
import stored
from robochase import DIRECTIONS, Adventure, Game, IllegalMove, Survival
from robochase._window import display, theme
from robochase._window.keys import NAMES
from stored import usual_keys

OPEN_FIELD = ".......\n.@.....\n......R"
MENUS = [
    *("puzzles chapter:7 board:37", "puzzles packs campaign", "today", "arcade variants"),
    *("create editor", "help keys", "scores", "kept export", "open", "settings"),
]


@pytest.mark.parametrize("game", ["robots", "survival"])
def test_every_usual_key_exists(game):
    keys = {key for names in usual_keys(game).values() for key in names}
    assert {"W", "Num8"} <= {key.removeprefix("Ctrl-") for key in keys} <= set(NAMES.values())


@pytest.mark.parametrize("action", DIRECTIONS)
@pytest.mark.parametrize("distance", [1, 3])
def test_a_click_steps_toward_the_pointer(window, action, distance):
    text = "\n".join(["R" + "." * 6, *["." * 7] * 2, "...@...", *["." * 7] * 3])
    game, (dx, dy) = window.play(Game.from_text(text)), DIRECTIONS[action]
    window.click(window.shell.panel.board.centre((3 + dx * distance, 3 + dy * distance)))
    assert game.history == (action,)


def test_danger_and_the_hint_are_marked_on_the_board(window):
    window.play(Game.from_text(".......\n.@.T..R\n......."))

    def colour(x, y):
        surface = window.shell.draw().surface
        return surface.get_at([round(it) for it in window.shell.panel.board.centre((x, y))])

    around = [(x, y) for x in range(3) for y in range(3)]
    deadly, before = colour(5, 0), [colour(*cell) for cell in around]
    window.press("More", "Show deadly cells")
    assert colour(5, 0).r > deadly.r + 30
    window.press("Hint", "Hint")
    assert sum(colour(*cell) != old for cell, old in zip(around, before, strict=True)) == 1


def test_control_z_undoes_and_never_walks(window):
    game = window.play(Game.from_text(OPEN_FIELD))
    window.walk("n")
    window.key("Z", mod=pygame.KMOD_LCTRL, key=pygame.K_z)
    window.key("C", mod=pygame.KMOD_LCTRL, key=pygame.K_c)
    assert (game.history, game.helped) == ((), False)


def test_shift_runs_but_not_on_the_keypad(window):
    game = window.play(Game.from_text("R....@....", "bsd"))
    window.key("Num6", mod=pygame.KMOD_LSHIFT)
    assert game.history == ("e",)
    window.key("L", mod=pygame.KMOD_LSHIFT)
    assert game.history == ("e",) * 4


def test_a_subclass_hears_each_move_and_has_the_last_word(window):
    class Southerner(Game):
        def move(self, action):
            if action == "n":
                raise IllegalMove("Too cold.")
            return super().move(action)

    game = window.play(Southerner.from_text(OPEN_FIELD))
    window.walk("n", "s")
    assert (game.history, window.view["scene"]["board"]["player"]) == (("s",), [1, 2])


def test_the_killer_is_marked(window):
    window.play(Game.from_text("....\n.@T.\n...R"))
    window.walk("e")
    window.pause()
    surface, board = window.shell.draw().surface, window.shell.panel.board
    x, y = board.centre((2, 1))
    assert surface.get_at((int(x - board.side * 1.1), int(y))) == pygame.Color(theme.RED)


@pytest.mark.usefixtures("returning_player")
def test_the_keyboard_alone_types_a_seed_and_picks_the_rules(window):
    window.key("Down", "Down", "Enter")
    for letter in "4x09":
        window.send(pygame.TEXTINPUT, text=letter)
    window.key("Backspace", "Right", "Enter")
    assert (window.view["title"], window.view["subtitle"]) == ("Hard", "Seed 40")
    window.go_to_title()
    window.key("Right", "Enter")
    assert window.view["game"] == "survival"


def test_back_returns_the_focus_to_where_it_was(window):
    window.key("Down", "Down", "Down", "Enter", "Esc", "Enter")
    assert window.view["screen"] == "create"


@pytest.mark.usefixtures("returning_player")
def test_a_double_click_acts_once(window):
    window.press("Arcade")
    window.pause()
    place = window.buttons["Normal"].center
    window.click(place)
    window.shell.draw()
    window.click(place)
    assert window.view["figures"][0]["value"] == "0"
    game = window.play(Game.from_text("@...R", "bsd"))
    for _ in range(3):
        window.click(window.buttons["Wait"].center)
    assert game.status == "playing"
    window.press("Wait")
    assert game.status == "lost"


def test_the_board_comes_to_rest(window):
    window.play(Game.from_text(OPEN_FIELD))
    window.walk("n")
    assert window.shell.panel.is_moving
    window.pause()
    assert not window.shell.panel.is_moving


@pytest.mark.parametrize("size", [(1, 1), (160, 120), (400, 900), (2560, 1080)])
def test_every_screen_fits_any_window(window, size, home):
    stored.play(Game(seed=1))
    stored.play(Game(seed=2), Game(seed=2).solve()[:1])
    (home / "settings.json").write_text("A notice takes room too.")
    bounds = pygame.display.set_mode(size).get_rect().inflate(2, 2).union(0, 0, 56, 39)

    def check():
        assert all(bounds.contains(rect) for rect in window.buttons.values())

    for path in MENUS:
        for choice in path.split():
            window.choose(choice)
            check()
        window.go_to_title()
    for game in (Game(width=200, height=200), Game.from_text("@T" + "." * 150 + "R")):
        window.play(game)
        board = window.shell.panel.board
        assert size == (1, 1) or board.rect.collidepoint(board.centre(game.player))
        window.walk("e")
        check()
        window.pause()
        check()
    for game in (Survival(seed=7), Adventure()):
        window.play(game)
        check()
        window.key("P")
        check()


@pytest.mark.parametrize(("desktop", "least"), [((1366, 768), 19), ((1920, 1080), 25)])
def test_it_opens_large_enough_for_the_gnome_fields(window, monkeypatch, desktop, least):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    pygame.display.set_mode(display._first_size())
    window.play(Game("robots2"))
    assert window.shell.panel.board.side >= least


def test_a_dropped_file_opens(window, tmp_path):
    (tmp_path / "save").write_text(Survival("endless").save(), encoding="utf-16")
    window.send(pygame.DROPFILE, file=str(tmp_path / "save"))
    assert window.view["title"] == "Endless"


@pytest.mark.parametrize("kind", [Game, Survival])
def test_every_key_leaves_a_screen_that_can_be_drawn(window, kind):
    for keys in usual_keys("robots" if kind is Game else "survival").values():
        window.play(kind(seed=7))
        for _ in range(2):
            window.key(keys[0])
            assert window.buttons


def test_danger_is_marked(window):
    window.play(Game.from_text(OPEN_FIELD))
    place = [round(it) for it in window.shell.panel.board.centre((5, 1))]
    before = window.shell.draw().surface.get_at(place)
    window.key("O")
    assert window.shell.draw().surface.get_at(place).r > before.r + 50
