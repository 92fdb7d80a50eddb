"""How much a pupil fetches and how long they wait in the offline classroom.

It goes through our own server, on loopback with an empty cache. It needs Chromium, and `npm ci` in
web/.
"""

import shutil
import socket
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from measure import report
from model_answers import answer
from playwright.sync_api import Browser, Page, sync_playwright
from robochase._server import Server
from robochase._site.pyodide import pyodide_files
from robochase._teach.classroom.course import needs_pygame
from robochase._teach.classroom.site import site_files
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import bundled
from robochase._teach.tasks.desktop import work_in
from robochase.lessons import NAMES
from web import QUIET, ROOT, ROUNDS

MISTAKES = {
    "chase": ("count(cell) == 1", "count(cell) != 2"),
    "search": ("popleft", "pop"),
    "rooms": ("not in", "in"),
}
LOOP, ONE_LONG_CALL = "while True: pass", "sum(range(10**15))"
# The page times this itself, since Playwright's own steps would take longer than it does.
STOP_AND_RUN = """() => new Promise((done) => {
    const [printed, start] = [document.getElementById("printed"), performance.now()];
    document.getElementById("stop").click();
    document.getElementById("run").click();
    const look = () => printed.textContent && done((performance.now() - start) / 1000);
    new MutationObserver(look).observe(printed, { childList: true });
})"""


class Relay(ThreadingTCPServer):
    """Passes connections on to a server, and counts every byte that the server sends."""

    daemon_threads = True

    def __init__(self, target: tuple[str, int]) -> None:
        super().__init__(("127.0.0.1", 0), RelayedConnection)
        self.target, self.sizes = target, list[int]()


class RelayedConnection(BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with socket.create_connection(self.server.target) as target:
            threading.Thread(target=copy, args=(self.request, target, []), daemon=True).start()
            copy(target, self.request, self.server.sizes)


def copy(source: socket.socket, sink: socket.socket, sizes: list[int]) -> None:
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sizes.append(len(data))
            sink.sendall(data)


@contextmanager
def new_computer(browser: Browser) -> Iterator[Page]:
    with browser.new_context() as context:
        yield context.new_page()


def first_task(browser: Browser, address: str) -> tuple[float, float]:
    with new_computer(browser) as page:
        start = time.perf_counter()
        page.goto(address)
        page.keyboard.type("right()")
        typed = time.perf_counter() - start
        page.keyboard.press("Control+Shift+Enter")
        # A locator would look only every half second by now.
        page.wait_for_function("document.querySelector('#feedback[data-tone=good]')", polling=10)
        return typed, time.perf_counter() - start


def bytes_sent(browser: Browser, server: Server) -> int:
    with Relay(server.server_address) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        first_task(browser, f"http://127.0.0.1:{relay.server_address[1]}/")
        relay.shutdown()
        return sum(relay.sizes)


def write(page: Page, task: str, text: str) -> None:
    page.click("#show-map")
    page.click(f'#map [data-task="{task}"]')
    page.get_by_role("textbox", name="Your program").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def stop_seconds(page: Page, program: str, wait: float) -> float:
    """The longest time from Stop to the next run's first line, with `wait` before each Stop."""
    write(page, "chase/toward", f"print('begun')\n{program}")
    page.click("#run")
    page.locator("#printed", has_text="begun").wait_for()
    times: list[float] = []
    for _ in range(ROUNDS):
        time.sleep(wait)
        times.append(page.evaluate(STOP_AND_RUN))
    return max(times)


def check_seconds(page: Page, lesson: str, text: str) -> float:
    """The longest check of any of the lesson's exercises."""
    times = []
    for exercise, code in work_in(bundled(lesson), Program("", text)).items():
        write(page, f"{lesson}/{exercise}", code)
        start = time.perf_counter()
        page.keyboard.press("Control+Shift+Enter")
        page.wait_for_function("document.querySelector('#feedback p')", polling=10)
        times.append(time.perf_counter() - start)
        page.keyboard.press("Escape")  # The end of a chapter opens a dialog.
    return max(times)


if __name__ == "__main__":
    files = site_files([], pyodide_files(ROOT / "web/node_modules/pyodide"))
    report("The offline site", sum(map(len, files.values())) / 10**6, "MB", "under 20")
    with Server(files, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        address = server.addresses()[0]
        report("Sent until Python is ready", bytes_sent(browser, server) / 10**6, "MB", "under 9")
        typed, run = zip(*(first_task(browser, address) for _ in range(ROUNDS)), strict=True)
        report("The first task is typed after", statistics.median(typed), "s", "under 1")
        report("  and has run after", statistics.median(run), "s", "under 2")
        with new_computer(browser) as page:
            page.goto(address)
            for name, program, wait in [
                ("From Stop to the next run: a loop, at once", LOOP, 0),
                ("  one long call, after 4 s", ONE_LONG_CALL, 4),
                ("  one long call, at once", ONE_LONG_CALL, 0),
            ]:
                report(name, stop_seconds(page, program, wait), "s", "under 0.3")
        with new_computer(browser) as page:
            page.goto(address)
            page.locator("#loading").wait_for(state="hidden")
            for name in (name for name in NAMES if not needs_pygame(bundled(name))):
                taken = check_seconds(page, name, answer(name))
                report(f"check the model answer to {name}", taken, "s", "under 2")
            for name, (right, wrong) in MISTAKES.items():
                taken = check_seconds(page, name, answer(name).replace(right, wrong))
                report(f"check a wrong answer to {name}", taken, "s", "under 2")
