import pygame
import pytest
from robochase import DIRECTIONS, RULES, Adventure, Game, Survival
from robochase._robots.campaign import campaign_stars
from robochase._window import theme, views
from robochase._window.robots import keys
from robochase._window.robots.scene import Scene, beats
from robochase.bots import random_safe

OPEN_FIELD = ".......\n.@.....\n......R"


def test_no_key_has_two_meanings():
    tables = [*keys.MOVES.values(), keys.SPECIAL_MOVES, keys.COMMANDS]
    assert len(set().union(*tables)) == sum(map(len, tables))
    assert all(set(DIRECTIONS) <= set(scheme.values()) for scheme in keys.MOVES.values())


@pytest.mark.parametrize("action", DIRECTIONS)
@pytest.mark.parametrize("distance", [1, 3])
def test_a_click_steps_toward_the_pointer(window, action, distance):
    game = Game.from_text("\n".join(["R" + "." * 6, *["." * 7] * 2, "...@...", *["." * 7] * 3]))
    dx, dy = DIRECTIONS[action]
    window.click(window.play(game).view.centre((3 + dx * distance, 3 + dy * distance)))
    assert game.history == (action,)


def test_a_refused_move_says_why_and_changes_nothing(window):
    game = Game.from_text("@..R")
    screen, before = window.play(game), game.save()
    window.walk("n")
    assert screen.match.message == "The fence is in the way."
    window.click(screen.view.centre(game.player))
    assert "you must move" in screen.match.message
    assert game.save() == before


def test_help_and_danger_change_no_state(window):
    game = Game(seed=1)
    window.play(game)
    window.key("O")
    window.key("F1")
    window.walk("n")
    window.key("ESCAPE")
    assert window.showing == "RobotsScreen"
    assert game == Game(seed=1)


@pytest.mark.parametrize(
    ("kind", "page"),
    [(Game, "RobotsHelp"), (Survival, "SurvivalHelp"), (Adventure, "AdventureHelp")],
)
def test_every_game_has_help_and_the_menu_on_the_same_keys(window, kind, page):
    views.start(window.shell, kind(seed=7))
    playing = window.showing
    assert {"Help", "Menu"} <= set(window.buttons)
    for key, showing in (
        ("F1", page),
        ("ESCAPE", playing),
        ("ESCAPE", "TitleScreen"),
        ("F1", page),
    ):
        window.key(key)
        assert window.showing == showing


def test_control_z_undoes_and_never_walks(window):
    game = Game.from_text(OPEN_FIELD)
    window.play(game)
    window.walk("n")
    window.key("Z", pygame.KMOD_LCTRL, pygame.K_z)
    window.key("C", pygame.KMOD_LCTRL, pygame.K_c)
    assert (game.history, game.helped) == ((), True)


def test_keys_queued_before_a_death_do_not_dismiss_it(window):
    game = Game.from_text("@T.R")
    window.play(game)
    window.walk("e", "w")
    for name in ("RETURN", "BACKSPACE", "R", "ESCAPE"):
        window.key(name)
    assert (window.showing, game.history) == ("FinishScreen", ("e",))


def test_the_killer_is_marked(window):
    screen = window.play(Game.from_text("....\n.@T.\n...R"))
    window.walk("e")
    window.pause()
    surface, view = window.shell.draw().surface, screen.view
    x, y = view.centre((2, 1))
    assert surface.get_at((int(x - view.side * 1.1), int(y))) == pygame.Color(theme.RED)


def test_retry_goes_back_to_where_the_win_slipped(window):
    game = Game("hard", seed=7)
    window.play(game)
    window.walk(*game.solve()[:4])
    while game.status == "playing":
        window.walk(game.legal_moves[0])
    point = game.turning_point()
    window.press("Retry from there")
    assert (window.showing, len(game.history), game.helped) == ("RobotsScreen", point, True)
    assert game.solve()


def test_a_hinted_win_stays_out_of_the_tables(window):
    game = Game(seed=3)
    screen = window.play(game)
    while game.status == "playing":
        window.key("I")
        window.walk(screen.match.hinted)
    assert (game.status, game.stars) == ("won", 2)
    assert window.shell.storage.scores.results("robots") == []


def test_the_campaign_opens_stage_by_stage(window):
    window.press("Campaign")
    assert list(window.buttons) == ["First Spark", "Back"]
    window.key("RETURN")
    window.walk(*Game.campaign(1).solve())
    window.press("Next stage")
    assert window.shell.screen.match.game == Game.campaign(2)
    assert campaign_stars(window.shell.storage) == (3, 0)
    window.key("ESCAPE")
    window.press("Campaign")
    assert "Double Trouble" in window.buttons


def test_a_typed_seed_deals_that_board(window):
    window.press("Choose a game")
    for name in ("4", "KP_0", "9", "BACKSPACE", "RIGHT", "RIGHT", "RETURN"):
        window.key(name)
    assert window.shell.screen.match.game == Game("hard", seed=40)


def test_a_double_click_on_play_makes_no_move(window):
    place = window.buttons["Play"].center
    window.click(place)
    window.shell.draw()
    window.click(place)
    assert window.shell.screen.match.game.history == ()


def test_the_board_comes_to_rest(window):
    window.play(Game.from_text(OPEN_FIELD))
    window.walk("n")
    assert window.shell.screen.advance()
    window.pause()
    assert not window.shell.screen.advance()


@pytest.mark.parametrize("size", [(1, 1), (160, 120), (400, 900), (2560, 1080)])
def test_every_screen_fits_any_window(window, size):
    bounds = pygame.display.set_mode(size).get_rect().inflate(2, 2).union(0, 0, 56, 39)

    def check():
        assert all(bounds.contains(rect) for rect in window.buttons.values())

    for page in range(len(window.buttons) - 1):
        window.shell.screen.focus = page
        window.key("RETURN")
        check()
        window.key("ESCAPE")
    for game in (Game(width=200, height=200), Game.from_text("@T" + "." * 150 + "R")):
        view = window.play(game).view
        assert size == (1, 1) or view.rect.collidepoint(view.centre(game.player))
        window.walk("e")
        check()
        window.pause()
        check()


def test_a_fatal_wait_must_be_asked_for_twice(window):
    game = Game.from_text("@...R", "bsd")
    screen = window.play(game)
    window.key("V")
    assert (game.history, "will kill you" in screen.match.message) == ((), True)
    window.key("S")
    window.press("Wait")
    assert game.history == ("stay",)
    window.key("V")
    assert game.status == "lost"


def test_shift_runs(window):
    game = Game.from_text("R....@....", "bsd")
    window.play(game)
    window.key("L", pygame.KMOD_LSHIFT)
    assert game.history == ("e",) * 4


def test_each_rule_set_has_its_own_scores(window):
    for rules in ("bsd", "nightmare"):
        game = Game(rules, seed=1)
        window.play(game)
        while game.status == "playing":
            window.key("T")
        result = window.shell.storage.scores.results("robots")[-1]
        assert (result["table"], result["score"]) == (rules, game.score)
    window.press("Menu")
    window.press("Scores")
    assert list(window.buttons) == ["bsd", "nightmare", "Back"]


def test_a_replay_and_a_bot_leave_the_game_alone(window):
    def watch(button):
        before = game.history
        window.press(button)
        watched = window.shell.screen._game
        while watched.status == "playing":
            window.pause()
        ending = watched.copy()
        window.press("Play")
        assert watched.history == ()
        window.key("ESCAPE")
        assert game.history == before
        return ending

    game = Game("hard", seed=7)
    window.play(game)
    assert (watch("Watch a bot").status, game.helped) == ("won", True)
    window.walk(*game.solve())
    assert watch("Watch the replay") == game


@pytest.mark.parametrize("rules", RULES)
def test_an_animation_ends_on_the_real_board(rules):
    for seed in range(5):
        game = Game(rules, seed=seed)
        while game.status == "playing" and len(game.history) < 150:
            before = Scene.of(game)
            turn = game.move(random_safe(game))
            if not turn.cleared and game.status == "playing":
                assert beats(before, [turn])[-1].scene == Scene.of(game)
