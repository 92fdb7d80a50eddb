"""The page's manners: input that makes no move, the Back button, and a death."""

from browser import PHONE
from playwright.sync_api import expect
from robochase import Game

pytest_plugins = ["browser"]


def test_a_refused_tap_says_why_and_changes_nothing(visit):
    game = Game.from_text(".....\n..@*.\nR....", "bsd", seed=1)
    tab = visit(device=PHONE).start(game)
    area = tab.board.bounding_box()
    tab.board.tap(position={"x": area["width"] * 0.7, "y": area["height"] / 2})
    expect(tab.message).to_have_text("A wreck is in the way.")
    assert tab.kept_game() == game


def test_game_keys_never_scroll_the_page(visit):
    tab = visit(Game.from_text("@...R").link())
    tab.page.evaluate("presses = []; addEventListener('keydown', key => presses.push(key), true)")
    scrolling = ["ArrowUp", "ArrowDown", "ArrowLeft", "PageUp", "PageDown", "Home", "End", "Space"]
    tab.press(*scrolling)
    assert (
        tab.page.evaluate("presses.filter(key => key.defaultPrevented).map(key => key.code)")
        == scrolling
    )


def test_the_browsers_back_leads_to_the_title_screen_and_keeps_the_game(visit):
    game = Game(seed=7)
    tab = visit(game.link())
    tab.play([game.move(game.hint()).action])
    tab.page.go_back()
    tab.click("Continue")
    tab.expect_figure("Moves", 1)


def test_a_death_rings_the_killer_in_red(visit):
    # Robots are red too, so this one stays far off, and a transformer is the killer.
    reds_round_the_player = """canvas => {
        const cell = canvas.width / 14, context = canvas.getContext("2d");
        const { data } = context.getImageData(cell, 0, 4 * cell, canvas.height);
        return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 90).length;
    }"""
    tab = visit(Game.from_text("............\n.@T........R\n............").link())
    canvas = tab.page.locator(".rc-board canvas")
    tab.picture()
    assert canvas.evaluate(reds_round_the_player) == 0
    tab.play(["e"])
    expect(tab.page.get_by_alt_text("GAME OVER")).to_be_visible()
    tab.picture()
    assert canvas.evaluate(reds_round_the_player) > 500


def test_back_closes_one_screen_at_a_time_and_a_link_stays_in_the_address(visit):
    tab = visit(link := Game(seed=7).link())
    tab.press("F1")
    tab.page.go_back()
    expect(tab.heading).to_have_text("Normal")
    expect(tab.page).to_have_url(f"{tab.url}#{link}")
    tab.page.go_back()
    expect(tab.button("Classic")).to_be_visible()
