"""The offline classroom in real Chromium, from a sub-folder of a plain static host.

A test module both imports this and lists it in `pytest_plugins`, hence PYTEST_DONT_REWRITE.
"""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect
from robochase._teach.classroom.watched_client import told
from teaching import robochase

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "web/node_modules/pyodide"
LAPTOP = {"viewport": {"width": 1366, "height": 657}}  # What a browser leaves of 1366 x 768.
TABLET = {"viewport": {"width": 768, "height": 950}, "has_touch": True, "is_mobile": True}
OWN_LESSON = '''"""Doubling, and </script><b>more</b>."""
from robochase.lessons import exercise

@exercise(cases=[(n,) for n in range(8)], hidden=[(987654321,)], hints=["Use <b>*</b>."])
def double(n):
    """Return twice n."""
    return sum([n, n, 0 * 424242])
'''


def page_words(failure):
    """What the page says of a failure that the desktop's checker found."""
    parts = (
        text.replace("`", "") if kind == "prose" else text for kind, text in told(failure)["parts"]
    )
    return " ".join(" ".join(parts).split())


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *parts):
        pass

    def guess_type(self, path):
        """As a host that does not know wasm."""
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)


@contextmanager
def static_host(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class Desk:
    """One tab. It notes every error, and every request that leaves the site."""

    def __init__(self, context, url, task=""):
        self.page, self.url, self.problems = context.new_page(), url, []
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        context.on("request", self._note_request)
        self.editor = self.page.get_by_role("textbox", name="Your program")
        self.feedback = self.page.locator("#feedback")
        self.page.goto(f"{url}#{task}" if task else url)

    def _note_request(self, request):
        if not request.url.startswith((self.url, "data:", "blob:")):
            self.problems.append(f"requested {request.url}")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def go(self, task):
        self["#show-map"].click()
        self[f'#map [data-task="{task}"]'].click()
        return self

    def write(self, text):
        self.editor.focus()
        self.page.keyboard.press("Control+a")
        self.page.keyboard.press("Delete")
        self.page.keyboard.insert_text(text)
        return self

    def click(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).first.click()
        return self

    def words(self):
        """The feedback, once there is some."""
        expect(self.feedback).not_to_be_empty(timeout=60_000)
        return " ".join(self.feedback.inner_text().split())

    def check(self, text):
        return self.write(text).click("Check").words()

    def watch(self):
        """Opens the film of a failure, at its first line."""
        self.click("Watch it line by line")
        expect(self["#film-forward"]).to_be_focused(timeout=60_000)
        return self

    def marked(self, kind):
        return self[f".cm-line.{kind}"].inner_text()

    def downloaded(self, act):
        with self.page.expect_download() as download:
            act()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def hand_in(self, name):
        self.click("Hand in")["#name"].fill(name)
        return self.downloaded(lambda: self.page.keyboard.press("Enter"))

    def open(self, name, data):
        self["#tasks [aria-current]"].click()  # That clears the feedback.
        with self.page.expect_file_chooser() as chooser:
            self.click("Open")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})
        return self.words()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not PYODIDE.is_dir():
        pytest.skip("needs npm ci in web/")
    folder = tmp_path_factory.mktemp("host")
    lesson = tmp_path_factory.mktemp("teacher") / "twice é.py"
    lesson.write_text(OWN_LESSON)
    out = folder / "year 8/python"
    written = robochase("classroom", "--out", out, "--lesson", lesson, "--pyodide", PYODIDE)
    assert written.exit_code == 0, written.output
    return out


@pytest.fixture(scope="module")
def site_url(site):
    with static_host(site.parents[1]) as url:
        yield f"{url}year%208/python/"


@pytest.fixture
def sit(chromium, site_url):
    """Opens the classroom on a computer of its own, or `beside` another tab."""
    desks = []

    def open_desk(task="", *, device=LAPTOP, beside=None, script=None):
        context = beside.page.context if beside else chromium.new_context(**device)
        if script:
            context.add_init_script(script)
        desks.append(Desk(context, site_url, task))
        return desks[-1]

    yield open_desk
    for desk in desks:
        desk.page.context.close()
    assert not [problem for desk in desks for problem in desk.problems]


@pytest.fixture(scope="module")
def shared_desk(chromium, site_url):
    return Desk(chromium.new_context(**LAPTOP), site_url)


@pytest.fixture
def desk(shared_desk):
    """One tab for many tests, since Python takes seconds to start."""
    yield shared_desk
    assert not shared_desk.problems
