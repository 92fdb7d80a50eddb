"""The one-file page in real Chromium.

A test module both imports this and lists it in `pytest_plugins`, hence PYTEST_DONT_REWRITE.
"""

import re
import shutil
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright
from robochase import Game
from robochase._cli import main
from stored import newest_save

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = re.findall("^--.*", (Path(__file__).parents[1] / "chromium_flags.txt").read_text(), re.M)
DESKTOP = {"viewport": {"width": 1100, "height": 760}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
KEYS = {
    **{"nw": "q", "n": "w", "ne": "e", "w": "a", "stay": "s", "e": "d"},
    **{"sw": "z", "s": "x", "se": "c", "wait": "v", "teleport": "t", "safe_teleport": "g"},
}
DOUBLE_TAP_MS = 350
SETTINGS = "robochase.settings"
NO_INTRODUCTIONS = '{"robochase":"settings","version":1,"skips_introductions":true}'
SKIP_INTRODUCTIONS = f"try {{ localStorage['{SETTINGS}'] ??= '{NO_INTRODUCTIONS}' }} catch {{}}"


class Tab:
    """One tab showing the page. It notes every error, and every request that is not the page."""

    def __init__(self, context, url):
        self.page = context.new_page()
        self.url = url
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", self._note_message)
        self.page.on("request", self._note_request)
        self.board = self.page.get_by_role("application")
        self.heading = self.page.locator(".rc-status h2")
        self.message = self.page.locator(".rc-message")
        self.notices = self.page.get_by_role("alert")
        self.announcement = self.page.locator("[aria-live=polite]")

    def _note_message(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"requested {request.url}")

    def go(self, fragment=""):
        self.page.goto(f"{self.url}#{fragment}" if fragment else self.url)
        self.page.locator("main > *").wait_for()

    def start(self, game):
        """Opens a game as its save, so that it is the player's own and not a link's."""
        self.drop_file(game.save())
        self.page.locator("main > :not(.rc-menu)").wait_for()
        return self

    def reload(self):
        self.page.reload()
        self.page.locator("main > *").wait_for()

    def button(self, label):
        return self.page.locator(f'button:has(> span:text-is("{label}"))')

    def click(self, *labels):
        for label in labels:
            self.button(label).click()

    def choose(self, *labels):
        """By keyboard, which is never taken for a double tap."""
        for label in labels:
            expect(self.button(label).first).to_be_enabled()
            self.button(label).first.press("Enter")

    def pick(self, *ids):
        """Chooses in a menu by id, for a choice whose label varies."""
        for name in ids:
            self.page.locator(f'[data-id="{name}"]').press("Enter")

    def expect_menu(self, screen):
        expect(self.page.locator(".rc-menu")).to_have_attribute("data-screen", screen)

    def go_to_title(self):
        for _ in range(8):
            if self.page.locator("[data-screen=title]").count():
                return
            self.press("Escape")
        self.expect_menu("title")

    def go_back(self):
        """Presses the browser's Back, and waits until the page is ready for another."""
        self.page.evaluate("""() => new Promise((done) => {
            addEventListener("popstate", () => {
                const isOnTitle = document.querySelector("[data-screen=title]");
                if (isOnTitle || history.state === "inside") done();
            });
            history.back();
        })""")

    def cell(self, x, y, size=(7, 7)):
        """The middle of a cell, on a board of this size."""
        self.picture()
        area = self.page.locator(".rc-focus-ring").bounding_box()
        return (
            area["x"] + area["width"] * (x + 0.5) / size[0],
            area["y"] + area["height"] * (y + 0.5) / size[1],
        )

    def tap(self, *labels):
        for label in labels:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
            self.button(label).tap()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, actions):
        self.press(*(KEYS[action] for action in actions))

    def press_at_once(self, *codes, then="null"):
        """Press keys and evaluate `then`, with no time passing in between."""
        return self.page.evaluate(
            f"""codes => {{
                for (const code of codes) {{
                    const press = new KeyboardEvent("keydown", {{ code, bubbles: true }});
                    document.activeElement.dispatchEvent(press);
                }}
                return {then};
            }}""",
            list(codes),
        )

    def shared(self, label):
        """The text that a menu offers for sharing."""
        return self.page.get_by_role("group", name=label).locator("p").text_content()

    def touch(self, *taps):
        """Taps at each (seconds, x, y). The page sees those times, however slow the machine is."""
        tools, start = self.page.context.new_cdp_session(self.page), time.time()
        for seconds, x, y in taps:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": start + seconds}
                tools.send("Input.dispatchTouchEvent", event)
        tools.detach()

    def expect_figure(self, label, value):
        expect(self.page.locator(f'dt:text-is("{label}") + dd')).to_have_text(str(value))

    def choose_file(self, label, contents):
        with self.page.expect_file_chooser() as chooser:
            self.click(label)
        chooser.value.set_files({"name": "chosen", "mimeType": "text/plain", "buffer": contents})

    def open_file(self, contents):
        if not self.button("Open a file").count():
            self.click("Open")
        self.choose_file("Open a file", contents)

    def drop_file(self, text):
        self.page.evaluate(
            """text => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], "dropped"));
                document.body.dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            text,
        )

    def picture(self):
        """The board's pixels, once two frames in a row are alike."""
        return self.page.evaluate("""async () => {
            const canvas = document.querySelector(".rc-board canvas");
            for (let last; ; ) {
                await new Promise(done => setTimeout(() => requestAnimationFrame(done), 60));
                if (last === (last = canvas.toDataURL())) return last;
            }
        }""")

    def storage(self):
        return self.page.evaluate("({ ...localStorage })")

    def progress(self):
        """What is stored, apart from the settings."""
        return {key: text for key, text in self.storage().items() if key != SETTINGS}

    def store(self, key, text):
        self.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])

    def kept_game(self, kind=Game):
        saves = [text for key, text in self.storage().items() if key.startswith("robochase.saves/")]
        return newest_save(saves, kind)

    def game_in_view(self, kind=Game):
        """Unlike a kept game, it may be new or finished. The page notes it when it is hidden."""
        place = self.page.evaluate("""() => {
            dispatchEvent(new Event("pagehide"));
            return JSON.parse(sessionStorage["robochase.place"]);
        }""")
        return kind.load(place["current"]["save"])

    def reset(self):
        for other in self.page.context.pages[1:]:
            other.close()
        self.page.evaluate("() => { try { localStorage.clear() } catch {} }")
        self.page.goto("about:blank")
        self.problems.clear()

    def another(self, fragment=""):
        """A second tab that shares this one's storage, and its list of problems."""
        tab = Tab(self.page.context, self.url)
        tab.problems = self.problems
        tab.go(fragment)
        return tab


@pytest.fixture(scope="session")
def page_url(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "robochase.html"
    assert CliRunner().invoke(main, ["web", "--out", str(path)]).exit_code == 0
    return path.as_uri()


# Not for the whole session: Playwright keeps an event loop running, which other tests would meet.
@pytest.fixture(scope="module")
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if program is None:
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="module")
def idle_tabs():
    """Tabs that tests have finished with, by their settings: a new one takes half a second."""
    return {}


@pytest.fixture
def visit(chromium, page_url, idle_tabs):
    """Opens the page with no progress. An error or an outside request fails the test.

    Only for a player who `is_new` does it open on the first puzzle, and introduce the pieces.
    Nothing slides unless `motion` is asked for, since drawing it is most of a test's work.
    """
    in_use = []

    def open_tab(
        fragment="", *, device=DESKTOP, motion=False, script=None, is_new=False, **options
    ):
        settings = repr(({**device, "viewport": None}, script, is_new, options))
        tab = idle_tabs.pop(settings, None)
        if tab is None:
            context = chromium.new_context(**device, **options)
            context.set_default_timeout(20_000)
            if not is_new:
                # Chromium may lose a file's storage if it is used the moment that the page opens.
                seed = f"addEventListener('DOMContentLoaded', () => {{ {SKIP_INTRODUCTIONS} }})"
                context.add_init_script(seed)
            if script:
                context.add_init_script(script)
            tab = Tab(context, page_url)
        in_use.append((settings, tab))
        if tab.page.viewport_size != device["viewport"]:
            tab.page.set_viewport_size(device["viewport"])
        tab.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        tab.go(fragment)
        return tab

    yield open_tab
    problems = [problem for _, tab in in_use for problem in tab.problems]
    for settings, tab in in_use:
        tab.reset()
        idle_tabs[settings] = tab
    assert not problems, problems
