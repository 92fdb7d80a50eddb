"""How long a player waits at a grid game's offline site, on loopback with an empty cache.

It needs Chromium, and `npm ci` in web/.
"""

import gzip
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path

import robochase
from measure import report
from playwright.sync_api import Page, sync_playwright
from robochase._server import Server
from robochase._site.game import game_site_files
from robochase._site.game_sources import game_sources
from robochase._site.pyodide import pyodide_files
from web import QUIET, ROOT, ROUNDS

SAMPLE = Path(robochase.__file__).parent / "_maker/template.txt"
MILLISECONDS_OF_A_MOVE = """code => new Promise(done => {
    const figure = () => document.querySelector(".rc-figures dd").textContent;
    const [before, start] = [figure(), performance.now()];
    new MutationObserver(() => figure() !== before && done(performance.now() - start))
        .observe(document.querySelector(".rc-figures"), { childList: true });
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
})"""


def first_move(page: Page, address: str) -> tuple[float, float]:
    start = time.perf_counter()
    page.goto(address)
    page.get_by_role("application").wait_for()
    shown = time.perf_counter() - start
    page.evaluate(MILLISECONDS_OF_A_MOVE, "KeyD")
    return shown, time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample.py")
        path.write_bytes(SAMPLE.read_bytes())
        runtime = pyodide_files(ROOT / "web/node_modules/pyodide")
        files = game_site_files(game_sources(path), runtime)
    report("The offline site", sum(map(len, files.values())) / 10**6, "MB", "under 20")
    zipped = sum(len(gzip.compress(it, 6)) for it in files.values())
    report("  from a host that uses gzip", zipped / 10**6, "MB", "under 12")
    with Server(files, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        pages = [browser.new_context().new_page() for _ in range(ROUNDS)]
        shown, moved = zip(*(first_move(it, server.addresses()[0]) for it in pages), strict=True)
        report("The board shows after", statistics.median(shown), "s", "under 1")
        report("The first move is played after", statistics.median(moved), "s", "under 5")
        later = [pages[0].evaluate(MILLISECONDS_OF_A_MOVE, it) for it in ["KeyA", "KeyD"] * 20]
        report("A later move", statistics.median(later), "ms", "under 50")
        server.shutdown()
