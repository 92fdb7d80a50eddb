"""The one-file page, used as a player would. Python's engine says what should happen."""

import json
import re

import pytest
from browser import KEYS, PHONE, SAVE_KEY, either_way_up
from playwright.sync_api import expect
from robochase import DIRECTIONS, RULES, Game
from robochase._web_page import one_file_page

pytest_plugins = ["browser"]

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); }
})"""
IS_SLIDING = "document.querySelector('.rc-sliding') !== null"


def played(game, actions):
    game = game.copy()
    for action in actions:
        game.move(action)
    return game


def fatal_line(game):
    """Safe moves, and then the first deadly one on offer."""
    game = game.copy()
    while game.status == "playing":
        deadly = [action for action in game.legal_moves if action not in game.safe_moves]
        game.move((deadly or game.safe_moves)[0])
    return game.history


def refusal(call, *arguments):
    with pytest.raises(ValueError, match=r"\w") as caught:
        call(*arguments)
    return str(caught.value)


@pytest.fixture
def game():
    return Game("normal", seed=7)


class TestPlaying:
    def test_a_win_by_keyboard_is_scored(self, visit, game):
        tab = visit(motion=True)
        tab.click("Choose a game")
        tab.page.get_by_placeholder("Any seed").fill("7")
        tab.button("normal").press("Enter")
        tab.press("Enter")  # The key that starts a game does nothing when pressed twice.
        tab.play(game.solve())
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        expect(tab.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        assert tab.kept_game() == played(game, game.solve())
        tab.click("Menu", "Scores")
        expect(tab.page.get_by_role("row").last).to_contain_text(f"Seed 7{game.par}{game.par}")

    def test_keys_go_by_their_place_in_every_scheme(self, visit):
        game = Game(seed=1, width=60, height=60, robots=1, transformers=0, winnable=False)
        tab = visit(game.link())
        schemes = [
            "KeyQ KeyC KeyW KeyX KeyE KeyZ KeyA KeyD",
            "Numpad7 Numpad3 Numpad8 Numpad2 Numpad9 Numpad1 Numpad4 Numpad6",
            "KeyY KeyN KeyK KeyJ KeyU KeyB KeyH KeyL",
            "Home PageDown ArrowUp ArrowDown PageUp End ArrowLeft ArrowRight",
        ]
        for scheme in schemes:
            tab.press_at_once("KeyR", *scheme.split())
            assert tab.kept_game().history == ("nw", "se", "n", "s", "ne", "sw", "w", "e")

    def test_game_keys_stay_in_the_panel_and_tab_leaves_the_board(self, visit, game):
        tab = visit(game.link())
        tab.page.evaluate("() => { heard = []; onkeydown = (key) => heard.push(key.code) }")
        tab.press("ArrowDown", "Space", "Backspace", "Control+d", "Tab")
        assert tab.page.evaluate("heard") == ["ControlLeft", "KeyD", "Tab"]
        expect(tab.button("Undo")).to_be_focused()
        assert tab.kept_game().history == ()

    def test_a_click_steps_toward_it_and_shift_runs(self, visit):
        game = Game.from_text("R" + "." * 20 + "\n" + "." * 10 + "@" + "." * 10 + "\n" + "." * 21)
        tab = visit(game.link())
        area = tab.board.bounding_box()
        tab.board.click(position={"x": area["width"] * 0.8, "y": area["height"] / 2})
        tab.press("Shift+d")
        game.move("e")
        assert len(game.run("e")) > 1
        assert tab.kept_game() == game
        tab.press("d")
        expect(tab.message).to_have_text(refusal(game.move, "e"))
        assert tab.kept_game() == game

    def test_hint_undo_danger_and_help(self, visit, game):
        tab = visit(game.link())
        plain = tab.picture()
        tab.press("o")
        expect(tab.button("Danger")).to_have_attribute("aria-pressed", "true")
        assert tab.picture() != plain
        tab.press("F1", KEYS[game.hint()])
        expect(tab.page.get_by_role("dialog")).to_contain_text("Par is the shortest win.")
        tab.press("Escape")
        assert tab.kept_game() == game
        tab.press("i")
        expect(tab.message).to_have_text(game.advice()[1])
        tab.press(KEYS[game.hint()], "Control+z")
        expect(tab.message).to_have_text("Took back one move.")
        tab.play(game.solve())
        expect(tab.page.get_by_role("img", name="2 of 3 stars")).to_be_visible()
        assert list(tab.storage()) == [SAVE_KEY]

    def test_a_death_outlasts_queued_keys_and_can_be_retried(self, visit, game):
        line = fatal_line(game)
        lost = played(game, line)
        tab = visit(game.link(), motion=True)
        codes = [f"Key{KEYS[action].upper()}" for action in line]
        tab.press_at_once(*codes, "KeyD", "Enter", "KeyR", "Escape")
        expect(tab.page.get_by_alt_text("GAME OVER")).to_be_visible()
        expect(tab.page.locator(".rc-aside")).to_have_text(lost.verdict)
        assert tab.kept_game() == lost
        tab.click("Retry from there")
        assert tab.kept_game().history == line[: lost.turning_point()]

    def test_a_fatal_wait_is_asked_for_twice_and_scored(self, visit):
        game = Game("bsd", seed=1)
        assert "wait" not in game.safe_moves
        tab = visit(game.link())
        tab.click("Wait")
        expect(tab.message).to_contain_text("Waiting here will kill you.")
        assert tab.kept_game() == game
        tab.click("Wait")
        game.move("wait")
        assert tab.kept_game() == game
        tab.click("Menu", "Scores")
        expect(tab.page.get_by_role("row").last).to_contain_text(f"Seed 1{game.score}")

    def test_every_rule_set_plays(self, visit):
        tab = visit()
        for name in RULES:
            game = Game(name, seed=3)
            tab.go(game.link())
            expect(tab.heading).to_have_text(game.title)
            for _ in range(3):
                tab.play([game.move(game.hint()).action])
            assert tab.kept_game() == game

    def test_the_campaign_opens_stage_by_stage(self, visit):
        tab = visit()
        tab.click("Campaign")
        expect(tab.button("2")).to_be_disabled()
        tab.press("Enter")
        tab.play(Game.campaign(1).solve())
        tab.click("Next stage")
        expect(tab.heading).to_have_text(Game.campaign(2).title)
        tab.reload()
        expect(tab.button("Campaign")).to_contain_text("3 of 72 stars")
        tab.click("Campaign")
        expect(tab.button("2")).to_be_focused()
        expect(tab.button("3")).to_be_disabled()

    def test_the_daily_board_goes_by_the_local_date(self, visit):
        tab = visit(timezone_id="Pacific/Auckland")
        tab.page.clock.set_fixed_time("2027-01-30T20:00:00Z")
        tab.button("Daily board").dblclick()  # The second click lands on the board, and is ignored.
        assert tab.kept_game() == Game.daily("2027-01-31")

    def test_a_bot_plays_a_copy(self, visit):
        tab = visit(Game.campaign(1).link())
        tab.press("p")
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        tab.press("Escape")
        tab.expect_figure("Moves", 0)
        assert tab.kept_game().helped

    def test_a_large_board_scrolls_and_zooms(self, visit):
        game = Game("bsd", seed=1, width=200, height=200, robots=400, max_robots=400)
        tab = visit(game.link())
        tab.play([game.move(game.safe_moves[0]).action])
        assert tab.kept_game() == game
        close_up = tab.picture()
        tab.click("Zoom")
        assert tab.picture() != close_up


class TestPhone:
    def test_a_win_by_touch(self, visit):
        tab = visit(device=PHONE)
        tab.button("Campaign").tap()
        tab.button("1").tap()
        for action in Game.campaign(1).solve():
            dx, dy = DIRECTIONS[action]
            tab.page.locator(".rc-pad button").nth(3 * (dy + 1) + dx + 1).tap()
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        tab.button("Next stage").tap()
        expect(tab.heading).to_have_text(Game.campaign(2).title)

    def test_a_tap_on_the_board_steps_toward_it(self, visit):
        tab = visit(Game.from_text("R....\n.....\n..@..\n.....\n.....").link(), device=PHONE)
        area = tab.board.bounding_box()
        tab.board.tap(position={"x": area["width"] / 2 + 90, "y": area["height"] / 2 + 90})
        assert tab.kept_game().history == ("se",)

    @either_way_up
    def test_everything_fits(self, visit, phone):
        tab = visit(device=phone)
        for game in (Game("hard", seed=1), Game("bsd", seed=1), Game("nightmare", seed=1)):
            tab.go(game.link())
            expect(tab.heading).to_have_text(game.title)
            tab.expect_to_fit("canvas, button, dd")

    def test_the_way_back_is_in_sight_on_a_long_menu(self, visit):
        tab = visit(device=PHONE)
        tab.button("Campaign").tap()
        expect(tab.button("24")).not_to_be_in_viewport()
        expect(tab.button("Back")).to_be_in_viewport(ratio=1)
        expect(tab.button("Back").get_by_text("Esc")).to_be_hidden()


class TestSharing:
    def test_links_carry_the_board_and_the_replay(self, visit, game):
        won = played(game, game.solve())
        tab = visit(game.link())
        tab.play(won.history)
        tab.click("Share")
        board = tab.page.get_by_label("Link to the board").input_value()
        replay = tab.page.get_by_label("Link to the replay").input_value()
        assert (board, replay) == (f"{tab.url}#{game.link()}", f"{tab.url}#{won.link()}")

        friend = visit(won.link())
        friend.press(*["ArrowRight"] * len(won.history))
        expect(friend.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        friend.press("ArrowLeft")
        friend.expect_figure("Moves", len(won.history) - 1)
        friend.click("Play this board")
        friend.play(won.history[:1])
        assert friend.kept_game().history == won.history[:1]
        assert friend.kept_game().helped

    def test_a_link_can_be_pasted(self, visit):
        game = Game("hard", seed=7)
        tab = visit()
        tab.click("Open")
        tab.page.get_by_label("A shared link").fill(f"file:///elsewhere.html#{game.link()}")
        tab.press("Enter")
        assert tab.kept_game() == game

    def test_saves_pass_between_python_and_the_page(self, visit):
        game = played(Game("robots2", seed=5), ["safe_teleport"])
        tab = visit()
        tab.open_file(game.save().encode())
        expect(tab.heading).to_have_text(game.title)
        tab.play([game.move("teleport").action])
        tab.click("Share")
        with tab.page.expect_download() as download:
            tab.click("Export a save")
        assert download.value.path().read_text() == game.save()
        assert Game.from_file(download.value.path()) == game

    def test_a_board_file_opens_under_chosen_rules(self, visit):
        tab = visit()
        tab.click("Choose a game")
        tab.page.get_by_label("Rules for your own board").select_option("bsd")
        tab.choose_file("Open a board file", "r * . @\r\n".encode("utf-16"))
        expect(tab.heading).to_have_text("Your own board")
        assert tab.kept_game().wrecks == ((1, 0),)
        assert tab.kept_game().rules.teleport

    def test_bad_input_is_explained_and_the_game_is_kept(self, visit, game):
        tab = visit(game.link())
        tab.play([game.move(game.hint()).action])
        for link in (game.link().replace("seed=7", "seed=8"), "game=<b>bold</b>&seed=1"):
            tab.go(link)
            expect(tab.notices).to_contain_text(refusal(Game.from_link, f"{tab.url}#{link}"))
            tab.expect_figure("Moves", 1)
        expect(tab.notices.locator("b")).to_have_count(0)
        tab.click("Menu")
        expect(tab.notices).to_be_empty()
        tab.open_file(game.save()[:-20].encode())
        expect(tab.notices).to_contain_text(refusal(Game.load, game.save()[:-20]))
        tab.click("Choose a game")
        tab.page.get_by_placeholder("Any seed").fill("99999999999")
        tab.click("easy")
        expect(tab.notices).to_contain_text(refusal(lambda: Game(seed=99999999999)))
        assert tab.kept_game() == game


class TestStorage:
    def test_a_game_survives_a_reload_and_a_look_at_another(self, visit, game):
        solution = game.solve()
        tab = visit(game.link())
        tab.play(solution[:2])
        tab.reload()
        tab.click("Daily board", "Hint", "Menu", "Continue")
        tab.expect_figure("Moves", 2)
        tab.play(solution[2:])
        assert tab.kept_game() == played(game, solution)

    def test_play_goes_on_when_storage_is_blocked(self, visit):
        tab = visit(Game.campaign(1).link(), script=BLOCK_STORAGE)
        expect(tab.notices).to_contain_text("Storage is blocked or full")
        tab.play(Game.campaign(1).solve())
        tab.click("Menu")
        expect(tab.button("Campaign")).to_contain_text("3 of 72 stars")

    def test_what_cannot_be_read_is_never_overwritten(self, visit, game):
        newer_save = json.dumps({**json.loads(game.save()), "version": 99})
        tab = visit(game.link())
        tab.store(SAVE_KEY, newer_save)
        tab.store("robochase.score.damaged", "{oops")
        tab.store("robochase.score.newer", '{"version": 2}')
        tab.play([game.move(game.hint()).action])
        expect(tab.notices).to_contain_text(refusal(Game.load, newer_save))
        tab.click("Menu")
        expect(tab.notices).to_contain_text("A score is damaged.")
        expect(tab.notices).to_contain_text("Some scores come from a newer robochase.")
        assert tab.storage() == {
            SAVE_KEY: game.save(),
            "robochase.unreadable-1.robots": newer_save,
            "robochase.unreadable-1.score.damaged": "{oops",
            "robochase.score.newer": '{"version": 2}',
        }

    def test_two_tabs_both_keep_their_scores(self, visit):
        games = [Game("easy", seed=1), Game("easy", seed=2)]
        first = visit(games[0].link())
        second = first.another(games[1].link())
        for tab, game in zip((first, second), games, strict=True):
            tab.play(game.solve())
        second.click("Menu", "Scores")
        expect(second.page.get_by_role("cell", name=re.compile("Seed [12]"))).to_have_count(2)


class TestAccessibility:
    def test_the_state_is_announced(self, visit):
        game = Game.from_text("R.T.@\n.....")
        tab = visit(game.link())
        expect(tab.announcement).to_have_text(
            f"{game.rules.goal} Moves 0, Par 2, Robots 1. You are at column 5 of 5, row 1 of 2. "
            "Nearest: robot 4 left; transformer 2 left."
        )
        tab.press("o")
        expect(tab.announcement).to_contain_text("Safe steps: down; down and left; left.")
        tab.play(game.solve())
        expect(tab.announcement).to_contain_text("Won, with 3 of 3 stars.")

    @pytest.mark.parametrize("motion", [True, False])
    def test_pieces_slide_unless_motion_is_reduced(self, visit, game, motion):
        tab = visit(game.link(), motion=motion)
        before = tab.picture()
        assert tab.press_at_once(f"Key{KEYS[game.hint()].upper()}", then=IS_SLIDING) == motion
        assert tab.picture() != before


def test_the_games_have_like_menus_and_help(visit):
    tab, layouts = visit(), []
    for title in ("Robots", "Survival", "Adventure"):
        tab.click(title)
        first_choice = tab.page.locator(".rc-game-menu button").first
        layouts.append((tab.button(title).bounding_box()["y"], first_choice.bounding_box()))
        tab.press("Enter", "F1")
        expect(tab.page.get_by_role("dialog")).to_have_accessible_name(f"How to play {title}")
        tab.press("Escape", "Escape")
    assert layouts == [layouts[0]] * 3


def test_the_page_forbids_outside_requests():
    assert """"Content-Security-Policy" content="default-src 'none';""" in one_file_page()
