"""The one-file page's keys, pictures, files and storage. tests/flows has what they lead to."""

import json

import pytest
from browser import KEYS, PHONE
from click.testing import CliRunner
from playwright.sync_api import expect
from robochase import DIRECTIONS, PUZZLES, RULES, Game
from robochase._cli import main
from robochase._web_page import one_file_page
from robochase._window import keys as window_keys

pytest_plugins = ["browser"]

FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${n++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); }
})"""
IS_SLIDING = "document.querySelector('.rc-sliding') !== null"


def refusal(call, *arguments):
    with pytest.raises(ValueError, match=r"\w") as caught:
        call(*arguments)
    return str(caught.value)


@pytest.fixture
def game():
    return Game("normal", seed=7)


def played(game, actions):
    game = game.copy()
    for action in actions:
        game.move(action)
    return game


def kept_games(tab):
    return [Game.load(text) for key, text in tab.storage().items() if ".saves/" in key]


class TestPlaying:
    def test_a_win_by_keyboard_is_scored(self, visit, game):
        tab = visit(motion=True)
        tab.press("ArrowDown", "ArrowDown", "Enter", "7", "Enter")
        tab.press("Enter")  # The key that starts a game does nothing when pressed twice.
        tab.play(game.solve())
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        expect(tab.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        assert tab.game_in_view() == played(game, game.solve())
        tab.choose("More", "Title screen", "Scores")
        expect(tab.page.get_by_role("row").last).to_contain_text(f"Seed 7{game.par}{game.par}")

    def test_keys_go_by_their_place_in_every_scheme(self, visit):
        game = Game(seed=1, width=60, height=60, robots=1, transformers=0, winnable=False)
        tab = visit().start(game)
        schemes = [
            "KeyQ KeyC KeyW KeyX KeyE KeyZ KeyA KeyD",
            "Numpad7 Numpad3 Numpad8 Numpad2 Numpad9 Numpad1 Numpad4 Numpad6",
            "KeyY KeyN KeyK KeyJ KeyU KeyB KeyH KeyL",
            "Home PageDown ArrowUp ArrowDown PageUp End ArrowLeft ArrowRight",
        ]
        for scheme in schemes:
            tab.press_at_once("KeyR", *scheme.split())
            assert tab.kept_game().history == ("nw", "se", "n", "s", "ne", "sw", "w", "e")

    def test_a_key_is_changed_by_pressing_it_and_named_as_in_the_window(self, visit, game):
        tab = visit().start(game)
        tab.press("F1")
        tab.click("Keys")
        for key in ("Semicolon", "NumpadSubtract", "Insert", "Digit3", "Backquote"):
            tab.click("Danger")
            tab.press(key)
            stored = json.loads(tab.storage()["robochase.settings"])
            assert stored["keys"]["places"]["robots"]["danger"] in window_keys.NAMES.values()
        expect(tab.button("Danger")).to_be_focused()
        tab.press("Escape", "Escape")
        plain = tab.picture()
        tab.press("Backquote")
        assert tab.picture() != plain
        tab.choose("More")
        expect(tab.button("Show deadly cells")).to_have_attribute("aria-pressed", "true")

    def test_game_keys_stay_in_the_panel_and_tab_leaves_the_board(self, visit, game):
        tab = visit().start(game)
        tab.page.evaluate("() => { heard = []; onkeydown = (key) => heard.push(key.code) }")
        tab.press("ArrowDown", "Space", "Backspace", "Backspace", "Control+d", "Tab")
        assert tab.page.evaluate("heard") == ["ControlLeft", "KeyD", "Tab"]
        expect(tab.button("Undo")).to_be_focused()
        assert tab.game_in_view().history == ()

    def test_a_click_steps_toward_it_and_shift_runs(self, visit):
        game = Game.from_text("R" + "." * 20 + "\n" + "." * 10 + "@" + "." * 10 + "\n" + "." * 21)
        tab = visit().start(game)
        area = tab.board.bounding_box()
        tab.board.click(position={"x": area["width"] * 0.8, "y": area["height"] / 2})
        tab.press("Shift+d")
        game.move("e")
        assert len(game.run("e")) > 1
        assert tab.kept_game() == game

    def test_a_warning_does_not_look_like_a_success(self, visit):
        tab, colours = visit().start(Game.from_text("@.T.R\n.....\n....R")), set()
        for key in ("Shift", "w", "x"):  # The goal, a refusal, and a move.
            tab.press(key)
            colours.add(tab.message.evaluate("it => getComputedStyle(it).color"))
        assert len(colours) == 3

    def test_a_double_click_acts_once(self, visit):
        tab = visit().start(game := Game("bsd", seed=1))
        tab.button("Wait").dblclick()
        expect(tab.message).to_contain_text("Waiting here will kill you.")
        assert tab.kept_game() == game

    def test_every_rule_set_is_drawn(self, visit):
        tab, pictures = visit(), set()
        for name in RULES:
            tab.go(Game(name, seed=3).link())
            expect(tab.heading).to_have_text(Game(name).title)
            tab.play([Game(name, seed=3).hint()])
            pictures.add(tab.picture())
        assert len(pictures) >= len(RULES) - 2  # Some differ only in their safe teleports.

    def test_the_daily_board_goes_by_the_local_date(self, visit):
        tab = visit(timezone_id="Pacific/Auckland")
        tab.page.clock.set_fixed_time("2027-01-30T20:00:00Z")
        tab.choose("Arcade", "More ways to play")
        tab.button("Daily board").dblclick()  # The second click lands on the board, and is ignored.
        assert tab.game_in_view() == Game.daily("2027-01-31")

    def test_an_open_calendar_moves_on_at_midnight_and_not_before(self, visit):
        tab = visit(timezone_id="Europe/Paris")
        tab.page.clock.install(time="2027-02-02T22:59:00Z")
        tab.reload()
        tab.choose("Daily puzzle", "Back")
        (earlier := tab.page.locator('[data-id="day:2027-01-20"]')).focus()
        tab.page.clock.run_for(20_000)
        expect(earlier).to_be_focused()
        tab.page.clock.run_for(50_000)
        expect(tab.page.locator('[data-id="day:2027-02-03"]')).to_be_focused()

    def test_a_bot_plays_by_the_clock(self, visit):
        tab = visit().start(Game.campaign(1))
        tab.press("p", "p")
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()

    def test_a_large_board_scrolls_and_zooms(self, visit):
        game = Game("bsd", seed=1, width=200, height=200, robots=400, max_robots=400)
        tab = visit().start(game)
        close_up = tab.picture()
        tab.click("Zoom")
        assert tab.picture() != close_up
        tab.press("m")
        assert tab.picture() == close_up

    def test_full_screen_follows_the_setting_and_the_browser(self, visit):
        tab = visit()
        tab.click("Settings", "Full screen")
        expect(tab.page.locator(":fullscreen")).to_have_count(1)
        tab.page.evaluate("document.exitFullscreen()")
        expect(tab.button("Full screen")).to_contain_text("off")


class TestTouch:
    def test_a_win_by_quick_taps_on_the_pad(self, visit):
        tab = visit(device=PHONE)
        tab.tap("Puzzles", "More packs", "Classic")
        tab.press("Enter", "Enter")
        for action in Game.campaign(1).solve():
            dx, dy = DIRECTIONS[action]
            tab.page.locator(".rc-pad button").nth(3 * (dy + 1) + dx + 1).tap()
        expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        tab.tap("Next puzzle")
        expect(tab.heading).to_have_text("Double Trouble")

    def test_buttons_that_do_not_fit_take_turns(self, visit):
        tab, labels = visit(device=PHONE).start(Game("nightmare", seed=1)), set()
        for _ in range(3):
            labels |= set(tab.page.locator(".rc-commands span").all_text_contents())
            tab.tap("Others")
        assert labels >= {"Wait", "Safe teleport", "Undo", "Hint", "More", "Back"}


class TestSharing:
    def test_links_carry_the_board_and_the_replay(self, visit, game):
        won = played(game, game.solve())
        tab = visit().start(won)
        tab.choose("More", "Share")
        board = tab.shared("Link to the board")
        replay = tab.shared("Link to the replay")
        # The page is a file, whose path is nobody else's business.
        advice = "(In robochase, choose Open and paste this.)"
        assert (board, replay) == (f"{advice} #{game.link()}", f"{advice} #{won.link()}")

        friend = visit(won.link())
        friend.press(*["ArrowRight"] * len(won.history))
        expect(friend.page.get_by_alt_text("YOU WIN!")).to_be_visible()
        assert friend.progress() == {}

    def test_a_link_can_be_pasted_and_its_text_stays_text(self, visit):
        tab = visit()
        tab.click("Open")
        tab.page.get_by_label("A shared link").fill(bad := "game=<b>bold</b>&seed=1")
        tab.press("Enter")
        expect(tab.notices).to_contain_text(refusal(Game.from_link, bad))
        expect(tab.notices.locator("b")).to_have_count(0)
        tab.page.get_by_label("A shared link").fill(f"file:///other.html#{Game('hard').link()}")
        tab.press("Enter")
        expect(tab.heading).to_have_text("Hard")

    def test_saves_pass_between_python_and_the_page(self, visit):
        game = played(Game("robots2", seed=5), ["safe_teleport"])
        tab = visit()
        tab.open_file(game.save().encode())
        expect(tab.heading).to_have_text(game.title)
        tab.play([game.move("teleport").action])
        tab.choose("More", "Share")
        with tab.page.expect_download() as download:
            tab.click("Export a save")
        assert download.value.path().read_text() == game.save()

    def test_a_board_file_opens_under_chosen_rules(self, visit):
        tab = visit()
        tab.open_file("r * . @\r\n".encode("utf-16"))
        tab.click("BSD")
        expect(tab.heading).to_have_text("Your own board")
        assert tab.game_in_view().wrecks == ((1, 0),)
        assert tab.game_in_view().rules.teleport

    def test_all_progress_goes_to_the_desktop_and_back(self, visit, game, tmp_path):
        tab = visit().start(Game.campaign(1))
        tab.play(Game.campaign(1).solve())
        tab.start(played(game, game.solve()[:2])).choose("More", "Title screen", "Kept games")
        with tab.page.expect_download() as download:
            tab.click("Export all")
        there, back = str(download.value.path()), tmp_path / "back.json"
        done = CliRunner().invoke(main, ["saves", "--import", there, "--export", str(back)])
        assert "1 new game and 1 new result" in done.output
        other = visit()
        other.click("Kept games")
        other.choose_file("Import", back.read_bytes())
        other.click("Robots: Normal", "Continue")
        other.expect_figure("Moves", 2)


class TestStorage:
    def test_a_reload_returns_to_a_link_and_to_a_loss(self, visit):
        tab, game = visit(link := "game=robots&rules=hard&seed=7"), Game("hard", seed=7)
        tab.reload()
        expect(tab.heading).to_have_text("Hard")
        while game.status == "playing":
            tab.play([game.move(game.legal_moves[0]).action])
        tab.reload()
        expect(tab.button("Same board again")).to_be_visible()
        assert tab.page.url == f"{tab.url}#{link}"
        tab.choose("Back", "Puzzles", "2. Take cover")
        tab.reload()
        expect(tab.button("Live Wire")).to_be_visible()
        assert tab.page.url == tab.url

    def test_two_tabs_that_diverge_keep_both_games(self, visit, game):
        game.move(game.hint())
        first = visit().start(game)
        second = first.another()
        second.click("Continue")
        for tab, way in zip((first, second), game.safe_moves, strict=False):
            tab.play([way])
            first.page.wait_for_timeout(100)  # For the browser to tell the other tab's process.
        expect(second.notices).to_contain_text("Both are kept")
        assert {each.history[-1] for each in kept_games(second)} == set(game.safe_moves[:2])

    def test_play_goes_on_when_storage_is_blocked(self, visit):
        tab = visit(script=BLOCK_STORAGE)
        expect(tab.notices).to_contain_text("storage is blocked or full")
        tab.play(Game.puzzle(PUZZLES[0]).solve())
        tab.choose("More", "Title screen")
        expect(tab.button("Puzzles")).to_contain_text("1 of 63 solved")

    def test_full_storage_is_said_to_be_full_until_there_is_room(self, visit, game):
        tab = visit()
        tab.page.evaluate(FILL_STORAGE)
        tab.start(game).play([game.move(game.hint()).action])
        tab.click("Back")
        expect(tab.notices).to_contain_text("Progress cannot be saved")
        expect(tab.button("Continue")).to_contain_text("not saved")
        tab.page.evaluate("localStorage.removeItem('filler0')")
        tab.click("Continue")
        expect(tab.notices).to_be_empty()
        assert kept_games(tab) == [game]

    def test_an_import_into_full_storage_counts_what_was_stored(self, visit):
        games = [Game("hard", seed=seed) for seed in range(150)]
        saves = [json.loads(played(game, [game.safe_moves[0]]).save()) for game in games]
        export = {"robochase": "progress", "version": 2, "results": [], "settings": {}}
        tab = visit()
        tab.store("room", "x" * 100_000)
        tab.page.evaluate(FILL_STORAGE)
        tab.page.evaluate("localStorage.removeItem('room')")
        tab.drop_file(json.dumps(export | {"games": saves}))
        expect(tab.notices).to_contain_text("Not all could be stored")
        stored = len(kept_games(tab))
        assert 0 < stored < 150
        expect(tab.notices).to_contain_text(f"New games: {stored} of 150.")

    def test_what_cannot_be_read_is_never_overwritten(self, visit, game):
        newer_save = json.dumps({**json.loads(game.save()), "version": 99})
        tab = visit().start(game)
        tab.store("robochase.robots", newer_save)
        tab.page.evaluate("localStorage['robochase.score.half'] = '\\ud83d'")
        tab.play([game.move(game.hint()).action])
        expect(tab.notices).to_contain_text(refusal(Game.load, newer_save))
        assert tab.storage()["robochase.unreadable-1.robots"] == newer_save
        assert tab.kept_game() == game


class TestAccessibility:
    def test_the_state_is_announced(self, visit):
        tab = visit().start(game := Game.from_text("R.T.@\n....."))
        expect(tab.announcement).to_contain_text("Nearest: robot 4 left; transformer 2 left.")
        tab.play(game.solve())
        expect(tab.announcement).to_contain_text("3 of 3 stars.")

    @pytest.mark.parametrize("motion", [True, False])
    def test_pieces_slide_unless_motion_is_reduced(self, visit, game, motion):
        tab = visit(game.link(), motion=motion)
        before = tab.picture()
        assert tab.press_at_once(f"Key{KEYS[game.hint()].upper()}", then=IS_SLIDING) == motion
        assert tab.picture() != before


def test_the_posters_stay_under_the_pointer(visit):
    tab, places = visit(), set()
    for title in ("Robots", "Survival", "Adventure"):
        tab.click(title)
        places.add(tab.button(title).bounding_box()["y"])
    assert len(places) == 1


def test_the_page_forbids_outside_requests():
    assert """"Content-Security-Policy" content="default-src 'none';""" in one_file_page()
