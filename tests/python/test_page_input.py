"""What the page does with a touch or a key that makes no move."""

from browser import PHONE
from playwright.sync_api import expect
from robochase import Game

pytest_plugins = ["browser"]


def test_a_refused_tap_says_why_and_changes_nothing(visit):
    game = Game.from_text(".....\n..@*.\nR....", "bsd", seed=1)
    tab = visit(game.link(), device=PHONE)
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
