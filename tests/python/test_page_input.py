"""The page's manners: quick taps, input that makes no move, the Back button, and a death."""

import pytest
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
    tab.go_back()
    tab.click("Continue")
    tab.expect_figure("Moves", 1)


def test_a_death_rings_the_killer_in_red(visit):
    # Robots are red too, so this one stays far off, and a transformer is the killer.
    reds_round_the_player = """canvas => {
        const cell = canvas.width / 12, context = canvas.getContext("2d");
        const { data } = context.getImageData(0, 0, 4 * cell, canvas.height);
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
    tab.go_back()
    expect(tab.heading).to_have_text("Normal")
    expect(tab.page).to_have_url(f"{tab.url}#{link}")
    tab.go_back()
    expect(tab.button("Arcade")).to_be_visible()


def middle(target):
    area = target.bounding_box()
    return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2


@pytest.mark.parametrize(("seconds", "moves"), [(0.12, 1), (0.3, 2)])
def test_a_second_tap_on_the_board_counts_unless_it_is_a_double_tap(visit, seconds, moves):
    tab = visit(device=PHONE).start(Game.from_text("R......\n" + ".......\n" * 5 + "..@...."))
    x, y = tab.cell(6, 6)
    tab.touch((0, x, y), (seconds, x, y))
    assert tab.game_in_view().history == ("e",) * moves


def test_every_tap_on_undo_counts(visit):
    tab = visit(device=PHONE).start(game := Game("hard", seed=7))
    tab.play(game.solve()[:4])
    tab.touch(*[(seconds, *middle(tab.button("Undo"))) for seconds in (0, 0.12, 0.42)])
    tab.expect_figure("Moves", 1)


def test_a_double_click_does_not_press_the_button_that_appears_under_it(visit):
    tab = visit()
    tab.page.evaluate("clicks = 0; addEventListener('click', () => clicks++)")
    tab.page.mouse.move(*middle(tab.button("Arcade")))
    tab.page.mouse.down()
    tab.page.mouse.up()
    tab.page.mouse.down(click_count=2)
    tab.page.mouse.up(click_count=2)
    assert tab.page.evaluate("clicks") == 1


def test_the_next_page_of_help_opens_at_its_top(visit):
    tab = visit(device={**PHONE, "viewport": {"width": 360, "height": 400}})
    tab.choose("Survival", "How to play")
    stage = tab.page.get_by_role("main")
    assert stage.evaluate("it => { it.scrollTop = it.scrollHeight; return it.scrollTop }") > 0
    tab.tap("More")
    expect(tab.button("More")).to_contain_text("2/")
    assert stage.evaluate("it => [it.scrollTop, it.scrollHeight > it.clientHeight]") == [0, True]
