"""The main jobs of the page and the classroom, in Firefox and WebKit. Chromium has the details."""

import json

import other_browsers
import pytest
from browser import KEYS, SKIP_INTRODUCTIONS
from robochase import PUZZLES, Adventure, Game, Survival
from selenium.webdriver import Keys
from steps_source import STEPS
from teaching import robochase
from x_server import wait_for

pytest_plugins = ["browser", "classroom"]
# Selenium's own driver for WebKitGTK causes this.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

HEARD = "[aria-live=polite]"
COUNT_COLOURS = """
    const canvas = document.querySelector("canvas");
    if (!canvas?.width) return 0;
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def running_browser(request, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("home")) as browser:
        yield browser


@pytest.fixture
def browser(running_browser):
    yield running_browser
    assert not running_browser.forget()


def go_to_title(browser, page_url):
    """With empty storage the page opens on the first puzzle."""
    browser.go(page_url)
    browser.expect(".rc-status", PUZZLES[0])
    browser.run(f"localStorage.clear(); {SKIP_INTRODUCTIONS}")
    browser.go(page_url)


@pytest.fixture
def page(browser, page_url):
    go_to_title(browser, page_url)
    return browser


def open_file(page, path):
    page.choose("Open", "Open a file")
    page.give_file(path)


def wait_for_a_picture(page):
    wait_for(lambda: page.run(COUNT_COLOURS) > 20, other_browsers.PATIENCE_SECONDS)


def test_robots_from_a_file_through_a_reload_to_a_link(page, page_url, tmp_path):
    game = Game("normal", seed=7)
    (tmp_path / "game.json").write_text(game.save())
    first, *others = solution = game.solve()
    open_file(page, tmp_path / "game.json")
    page.expect(HEARD, "Nearest")
    wait_for_a_picture(page)
    page.type(KEYS[first])
    page.expect(HEARD, "Moves 1")
    page.reload()
    page.expect(HEARD, "Moves 1")
    page.type("".join(KEYS[action] for action in others))
    page.expect(HEARD, "3 of 3 stars")

    page.choose("More", "Share")
    links = page.run(
        "return [...document.querySelectorAll('.rc-link p')].map(it => it.textContent)"
    )
    page.choose("Export a save")
    assert Game.load(page.downloaded().read_text()).history == tuple(solution)
    page.go(page_url + links[-1].split()[-1])
    page.expect(".rc-commands", "Play this board")
    page.find("img[alt='YOU WIN!']")


def test_back_steps_from_the_first_puzzle_to_the_title(browser, page_url):
    browser.go(page_url)
    wait_for_a_picture(browser)
    for screen in ("chapter", "map", "title"):
        wait_for(lambda: browser.run("return history.state") == "inside")
        browser.run("history.back()")
        browser.find(f"[data-screen={screen}]")


def test_survival_runs_and_is_paused_exported_and_reloaded(page, tmp_path):
    game = Survival(seed=7)
    (tmp_path / "game.json").write_text(game.save())
    open_file(page, tmp_path / "game.json")
    page.expect(HEARD, "Paused")
    wait_for_a_picture(page)
    page.type("d")
    wait_for(lambda: game.goal not in page.text("main"), other_browsers.PATIENCE_SECONDS)
    page.type("e")
    page.expect(HEARD, game.step(action="eat").message)
    page.type("p")
    page.expect(HEARD, "Paused")
    paused = page.text(HEARD)
    page.reload()
    page.expect(HEARD, paused)
    page.choose("Export a save")
    assert Survival.load(page.downloaded().read_text()).player != game.player


def test_adventure_is_carried_through_erased_storage_by_an_export(page, page_url):
    game = Adventure("house")

    def give(*commands):
        for command in commands:
            page.type(command + Keys.ENTER)
            page.expect(HEARD, game.do(command).text)

    page.click("Adventure")
    page.choose(game.title)
    give("n", "take fish")
    page.reload()
    page.expect(".rc-items", game.inventory[0])
    give("e")
    page.choose("Menu")
    page.expect("main", "To back it up")
    page.choose("Kept games", "Export all")
    exported = page.downloaded()

    assert not page.forget()
    go_to_title(page, page_url)
    open_file(page, exported)
    page.expect("[role=alert]", "1 new game")
    page.go(page_url)
    page.choose("Adventure", "Continue")
    give("s", "give fish to cat")
    page.find("img[alt='YOU WIN!']")


def test_a_steps_board_has_its_numbers(browser, site_url):
    browser.go(f"{site_url}#steps/after-the-loop")
    assert (
        browser.run("return arguments[0].getBoundingClientRect().width", browser.find(".number"))
        > 1
    )


def test_a_pupil_runs_stops_reloads_and_hands_in(browser, site_url, tmp_path):
    def write(program):
        editor = browser.find(".cm-content")
        editor.send_keys(Keys.CONTROL, "a")
        editor.send_keys(Keys.DELETE, program)

    browser.go(f"{site_url}#chase")
    write(f"print('begun', flush=True){Keys.ENTER}while True: pass")
    browser.click("Run")
    browser.expect("#printed", "begun")
    browser.click("Stop")
    browser.expect("#feedback", "Stopped.")

    browser.run("location.hash = 'steps/first-command'")
    browser.expect("#title", "Step 1.")
    write("right()")
    browser.click("Run")
    browser.expect("#feedback", "That is right!")
    browser.reload()
    browser.expect(".cm-content", "right()")
    browser.click("Hand in")
    browser.find("#name").send_keys("Pupil É", Keys.ENTER)
    handed_in = browser.downloaded()
    assert handed_in.name == "Pupil É.robochase"
    assert json.loads(handed_in.read_bytes())["work"]["steps/first-command"] == "right()"
    assert f" 1/{len(STEPS)}" in robochase("grade", "steps", handed_in).output

    assert not browser.forget()
    browser.go(site_url)
    browser.click("Open")
    browser.give_file(handed_in)
    browser.expect("#pupil", "Pupil É")


def test_endless_recursion_through_a_cache_gets_its_line(browser, site_url):
    browser.go(f"{site_url}#chase/toward")
    editor = browser.find(".cm-content")
    editor.send_keys(Keys.CONTROL, "a")
    lines = ["from functools import cache", "f = cache(lambda n: f(n + 1))", "f(0)"]
    editor.send_keys(Keys.DELETE, Keys.ENTER.join(lines))
    browser.click("Run")
    browser.expect("#feedback", "line 2 with RecursionError")
