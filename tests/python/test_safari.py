"""What Safari 16 lacks or does otherwise, injected into Chromium or sought in the bundles."""

import re

import pytest
from playwright.sync_api import expect
from robochase import Game
from robochase._web_page import static

pytest_plugins = ["browser", "classroom"]

# By MDN's compatibility data, these came after 16.0. Tables of externref were there, but broken.
WITHOUT_LATER_FEATURES = """
    delete window.DecompressionStream;
    delete Navigator.prototype.userActivation;
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenElement;
    delete Document.prototype.exitFullscreen;
    WebAssembly.Table.prototype.grow = () => { throw new RangeError("out of bounds") };
"""
COLLECT_DETACHED_INPUTS = """
    const click = HTMLInputElement.prototype.click;
    HTMLInputElement.prototype.click = function () {
        click.call(this);
        const drop = (event) => this.isConnected || event.stopImmediatePropagation();
        this.addEventListener("change", drop, { capture: true });
    };
"""
PERSISTENCE = {
    "refused": "navigator.storage.persist = async () => (window.asks++, false)",
    "failing": "navigator.storage.persist = async () => { window.asks++; throw new TypeError() }",
}
WITHOUT_HTTPS = "delete Navigator.prototype.storage"
HAS_NESTING = """(text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    const nests = (rule) => rule.cssRules?.length > 0
        && (rule instanceof CSSStyleRule || [...rule.cssRules].some(nests));
    return [...sheet.cssRules].some(nests);
}"""


def test_the_page_plays_without_later_features(visit):
    tab, game = visit(script=WITHOUT_LATER_FEATURES), Game("normal", seed=7)
    for label in ("Settings", "Full screen"):
        tab.button(label).press("Enter")
    tab.start(game).play(game.solve())
    expect(tab.announcement).to_contain_text("3 of 3 stars")


def test_a_replay_plays_without_later_features_and_every_style_is_flat(chromium):
    with chromium.new_context() as context:
        page = context.new_page()
        page.set_content(f"<script>{WITHOUT_LATER_FEATURES}</script>{Game(seed=7).replay().html}")
        page.get_by_role("slider").wait_for()
        styles = [static(f"{name}.css").decode() for name in ("page", "widget", "classroom")]
        for style in [*styles, page.locator("robochase-replay-4 style").last.text_content()]:
            assert not page.evaluate(HAS_NESTING, style)
            assert style.count("user-select") == 2 * style.count("-webkit-user-select")


@pytest.mark.parametrize("name", ["page", "widget", "replay", "classroom"])
def test_no_pattern_looks_behind(name):
    assert not re.findall(r".{20}\(\?<[=!]", static(f"{name}.js").decode())


def test_a_chosen_file_opens_though_detached_inputs_are_collected(visit):
    tab = visit(script=COLLECT_DETACHED_INPUTS)
    tab.button("Open").press("Enter")
    with tab.page.expect_file_chooser():  # This one is cancelled.
        tab.button("Open a file").press("Enter")
    tab.open_file(Game("normal", seed=7).save().encode())
    tab.board.wait_for()
    expect(tab.page.locator("input[type=file]")).to_have_count(1)


@pytest.mark.parametrize("answer", PERSISTENCE)
def test_the_page_asks_once_for_persistence_and_advises_exporting(visit, answer):
    tab, game = visit(script=f"window.asks = 0; {PERSISTENCE[answer]}"), Game("hard", seed=7)
    assert tab.page.evaluate("asks") == 0
    tab.start(game).play(game.solve()[:2])
    tab.press("Escape")
    expect(tab.page.get_by_role("main")).to_contain_text("To back it up")
    assert tab.page.evaluate("asks") == 1


def test_the_classroom_asks_once_for_persistence_and_advises_handing_in(sit):
    desk = sit(script=f"window.asks = 0; {PERSISTENCE['refused']}")
    expect(desk.page.get_by_text("A browser may erase your work.")).to_be_visible()
    assert desk.page.evaluate("asks") == 0
    assert desk.write("up()").write("right()").page.evaluate("asks") == 1


def test_work_is_kept_where_persistence_cannot_be_asked_for(visit):
    tab, game = visit(script=WITHOUT_HTTPS), Game("hard", seed=7)
    tab.start(game).play(moves := game.solve()[:1])
    assert list(tab.kept_game().history) == list(moves)
    expect(tab.notices).to_be_empty()
