"""The page's map, endings and daily result, and a pack on its way to a friend."""

import pytest
from browser import PHONE, Tab
from classroom import static_host
from playwright.sync_api import expect
from robochase import PUZZLES, Adventure, Game
from robochase._web_page import one_file_page

pytest_plugins = ["browser"]

PACK = """\
pack: Złom </title><b>&amp;
author: </script>9B
---
title: First heap

R....
...@.
R....
"""
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async (data) => { window.sent = data }"""
BACKDROP = "getComputedStyle(document.querySelector('.rc-shell')).backgroundColor"


@pytest.fixture(scope="module")
def hosted_url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    (folder / "index.html").write_text(one_file_page(), encoding="utf-8")
    with static_host(folder) as url:
        yield url


@pytest.fixture
def newcomer(chromium):
    """Opens an address in a browser that has never seen the game."""
    tabs = []

    def open_tab(address, **options):
        url, _, fragment = address.partition("#")
        tabs.append(Tab(chromium.new_context(reduced_motion="reduce", **options), url))
        tabs[-1].go(fragment)
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert not [problem for tab in tabs for problem in tab.problems]


def win(tab, game):
    if tab.page.locator("[data-screen=introduction]").count():
        tab.choose("Play")
    tab.play(game.solve())
    expect(tab.page.get_by_role("img", name="3 of 3 stars")).to_be_visible()


def test_back_leads_to_the_chapter_the_map_and_the_title_with_no_new_history(visit):
    tab = visit()
    tab.choose("Puzzles", "2. Take cover", "Live Wire")
    # Chrome's Back button would skip an entry that was pushed with no click or key.
    tab.page.evaluate("pushes = 0; history.pushState = () => pushes++; null")
    for screen in ("chapter", "map", "title"):
        tab.go_back()
        tab.expect_menu(screen)
    assert tab.page.evaluate("pushes") == 0


def test_the_arrows_follow_the_map_as_it_winds(visit):
    tab = visit(device={"viewport": {"width": 1366, "height": 768}})
    tab.choose("Puzzles")
    for key, chapter in [("Right", 2), ("Down", 7), ("Left", 8), ("Down", 9), ("Up", 8)]:
        tab.press(f"Arrow{key}")
        expect(tab.page.locator(":focus")).to_contain_text(f"{chapter}. ")


def test_a_late_chapter_has_its_colours_and_badges_and_is_in_view_on_the_map(visit):
    tab = visit(device=PHONE)
    plain = tab.page.evaluate(BACKDROP)
    tab.start(game := Game.puzzle("Stable Door"))
    expect(tab.page.locator(".rc-badges")).to_contain_text("wrecks")
    in_play = tab.page.evaluate(BACKDROP)
    win(tab, game)
    tab.choose("Back")
    assert tab.page.evaluate(BACKDROP) == in_play != plain
    tab.choose("Back", "9. Knights", "Back")
    expect(tab.page.locator(":focus")).to_contain_text("Knights")
    expect(tab.page.locator(":focus")).to_be_in_viewport(ratio=1)


def test_an_ending_has_confetti_that_clears_itself(visit):
    tab = visit(motion=True)
    tab.choose("Puzzles", "1. Line them up", PUZZLES[0])
    for name in PUZZLES[:5]:
        win(tab, Game.puzzle(name))
        expect(tab.button("More")).to_be_enabled()
        scraps = tab.press_at_once(
            "Enter", then="document.querySelectorAll('.rc-confetti i').length"
        )
    assert scraps > 20
    expect(tab.page.locator(".rc-confetti")).to_have_count(0, timeout=20_000)


def test_the_daily_result_is_read_copied_sent_and_followed(newcomer, hosted_url):
    tab = newcomer(hosted_url, permissions=["clipboard-read", "clipboard-write"])
    tab.page.evaluate(SHARE_SHEET + "; null")
    tab.choose("More", "Title screen", "Daily puzzle")
    win(tab, game := tab.game_in_view())
    tab.choose("See your result")
    line = tab.shared("Your result")
    address = tab.page.get_by_role("link").get_attribute("href")
    assert address.startswith(f"{hosted_url}#")
    assert line.endswith(address)
    tab.choose("Copy", "Send…")
    expect(tab.button("Copied")).to_be_visible()
    assert tab.page.evaluate("navigator.clipboard.readText()") == line
    assert tab.page.evaluate("sent") == {"text": line}
    assert newcomer(address).game_in_view() == game


def test_a_page_that_was_made_for_a_pack_opens_on_it(newcomer, tmp_path):
    title = "Złom </title><b>&amp;"
    (path := tmp_path / "pack.html").write_text(one_file_page(pack=PACK, title=title), "utf-8")
    tab = newcomer(path.as_uri())
    expect(tab.page).to_have_title(title)
    expect(tab.page.get_by_role("main")).to_contain_text("</script>9B")
    expect(tab.page.locator("b")).to_have_count(0)
    tab.choose("First heap")
    win(tab, tab.game_in_view())


def name(tab, what, text):
    tab.pick(f"name:{what}")
    tab.page.get_by_role("textbox").fill(text)
    tab.press("Enter")


def test_a_pack_from_the_editor_reaches_friends_as_a_link_and_as_a_page(
    newcomer, hosted_url, tmp_path
):
    author, title = newcomer(hosted_url), "Złom </title><b>&amp;"
    author.choose("More", "Title screen", "Create", "New pack")
    author.page.get_by_role("button", name="Wall").click()
    mouse = author.page.mouse
    mouse.move(*author.cell(2, 6))
    mouse.down()
    mouse.move(*author.cell(6, 6))
    mouse.up()
    mouse.move(*author.cell(6, 4))
    author.choose("Boards", "Add", "Boards", "Name")
    for what, text in (("pack", title), ("author", "Class 9B"), ("title", "Second")):
        name(author, what, text)
    author.choose("Board's title")
    expect(author.page.get_by_role("textbox")).to_have_value("Second")
    author.choose("Back", "Back", "Share")
    with author.page.context.expect_page() as clicked:
        author.page.get_by_role("link").click()
    expect(clicked.value.get_by_role("heading", name=title)).to_be_visible()
    with author.page.expect_download() as download:
        author.choose("Save as a web page")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)

    for address in (author.shared("Link to the pack"), path.as_uri()):
        friend = newcomer(address)
        expect(friend.page.get_by_role("heading", name=title)).to_be_visible()
        expect(friend.page.get_by_role("main")).to_contain_text("Class 9B")
        expect(friend.button("Second")).to_be_visible()
        friend.choose("Board 1")
        win(friend, game := friend.game_in_view())
        assert game.walls == tuple((x, 6) for x in range(2, 7))
        friend.choose("Back")
        expect(friend.page.get_by_role("main")).to_contain_text("3 of 6 stars")
    expect(friend.page).to_have_title(title)


def test_a_page_on_disk_saves_a_copy_without_its_own_world(newcomer, tmp_path):
    (path := tmp_path / "world.html").write_text(one_file_page(Adventure("cloak").source), "utf-8")
    author = newcomer(path.as_uri(), offline=True)
    author.choose("Menu", "Robots", "Create", "New pack", "Boards", "Share")
    assert author.shared("Link to the pack").startswith("(In robochase, choose Open")
    with author.page.expect_download() as download:
        author.choose("Save as a web page")
    download.value.save_as(copy := tmp_path / "copy.html")
    friend = newcomer(copy.as_uri())
    expect(friend.button("Board 1")).to_be_visible()
    expect(friend.page).to_have_title("robochase")
    assert friend.page.locator("#world").text_content() == ""


def test_a_finger_paints_and_the_editors_buttons_stay_in_place(visit):
    tab = visit(device={**PHONE, "viewport": {"width": 844, "height": 390}})
    tab.choose("Create", "New pack")
    tab.page.get_by_role("button", name="Wall").press("Enter")
    tools = tab.page.context.new_cdp_session(tab.page)
    stroke = [("touchStart", tab.cell(6, 6)), ("touchMove", tab.cell(6, 3)), ("touchEnd", None)]
    for kind, at in stroke:
        points = [{"x": at[0], "y": at[1]}] if at else []
        tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(tab.page.get_by_role("listitem").filter(has_text="wall")).to_have_count(4)
    before = tab.button("Width +").bounding_box()
    tab.choose(*["Width +"] * 5)
    assert tab.button("Width +").bounding_box() == before
