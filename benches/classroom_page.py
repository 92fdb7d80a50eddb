"""How long a pupil waits in the offline classroom, on loopback with an empty cache.

It needs Chromium, and `npm ci` in web/.
"""

import shutil
import statistics
import threading
import time

from measure import report
from model_answers import answer
from playwright.sync_api import Page, sync_playwright
from robochase._server import Server
from robochase._site.pyodide import pyodide_files
from robochase._teach.classroom.course import needs_pygame
from robochase._teach.classroom.site import site_files
from robochase._teach.lessons.bundled import bundled
from robochase.lessons import NAMES
from web import QUIET, ROOT, ROUNDS

MISTAKES = {
    "chase": ("count(cell) == 1", "count(cell) != 2"),
    "search": ("popleft", "pop"),
    "rooms": ("not in", "in"),
}


def first_task(page: Page, address: str) -> tuple[float, float]:
    start = time.perf_counter()
    page.goto(address)
    page.keyboard.type("right()")
    typed = time.perf_counter() - start
    page.keyboard.press("Control+Shift+Enter")
    page.locator("#feedback[data-tone=good]").wait_for()
    return typed, time.perf_counter() - start


def check_seconds(page: Page, lesson: str, text: str) -> float:
    page.click("#show-map")
    page.click(f'#map [data-task="{lesson}"]')
    page.get_by_role("textbox", name="Your program").focus()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)
    start = time.perf_counter()
    page.keyboard.press("Control+Shift+Enter")
    page.locator("#feedback p").first.wait_for()
    return time.perf_counter() - start


if __name__ == "__main__":
    files = site_files([], pyodide_files(ROOT / "web/node_modules/pyodide"))
    report("The offline site", sum(map(len, files.values())) / 10**6, "MB", "under 20")
    with Server(files, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        pages = [browser.new_context().new_page() for _ in range(ROUNDS)]
        typed, run = zip(*(first_task(it, server.addresses()[0]) for it in pages), strict=True)
        report("The first task is typed after", statistics.median(typed), "s", "under 1")
        report("  and has run after", statistics.median(run), "s", "under 5")
        for name in (name for name in NAMES if not needs_pygame(bundled(name))):
            taken = check_seconds(pages[0], name, answer(name))
            report(f"check the model answer to {name}", taken, "s", "under 2")
        for name, (right, wrong) in MISTAKES.items():
            taken = check_seconds(pages[0], name, answer(name).replace(right, wrong))
            report(f"check a wrong answer to {name}", taken, "s", "under 2")
        server.shutdown()
