"""The web build: the page's size and start, wasm against native, and memory over many games.

It needs Node, Chromium, and `npm ci` in web/.
"""

import re
import shutil
import statistics
import subprocess
import tempfile
import timeit
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from measure import report
from playwright.sync_api import Page, sync_playwright
from robochase import Game
from robochase._web_page import one_file_page

ROOT = Path(__file__).parents[1]
ROUNDS = 5
QUIET = re.findall("^--.*", (ROOT / "tests/chromium_flags.txt").read_text(), re.M)
START = 'import { init, Game } from "robochase"; await init();'


def node(program: str) -> list[float]:
    command = ["node", "--expose-gc", "--input-type=module"]
    output = subprocess.check_output(command, input=START + program, text=True, cwd=ROOT / "web")
    return list(map(float, output.split()))


def node_seconds(setup: str, job: str) -> float:
    """The third run, by when V8 has compiled what is hot."""
    return node(f"""{setup}
        const {{ log }} = console;
        console.log = () => {{}};
        for (let run = 0; run < 3; run++) {{
          const start = performance.now();
          {job}
          log((performance.now() - start) / 1000);
        }}""")[-1]


def solver() -> None:
    games = [Game("hard", seed=seed) for seed in range(1000)]
    setup = 'const games = [...Array(1000).keys()].map(seed => new Game({rules: "hard", seed}));'
    native = wasm = float("inf")
    for _ in range(ROUNDS):
        native = min(native, timeit.timeit(lambda: [game.solve() for game in games], number=1))
        wasm = min(wasm, node_seconds(setup, "games.map(game => game.solve());"))
    report("The wasm solver's time against native", wasm / native, "times", "at most 2")


def daily_puzzles() -> None:
    times = node("""
        for (let days = 0; days < 730; days++) {
          const day = new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);
          const start = performance.now();
          Game.dailyPuzzle(day);
          console.log(performance.now() - start);
        }""")
    report("Dealing a daily puzzle in wasm, mean of 730", statistics.mean(times), "ms")
    report("  the slowest", max(times), "ms", "under 1,000")


def programs_in_the_docs() -> None:
    page = (ROOT / "docs/python-and-javascript.md").read_text()
    python, javascript = re.findall(r"^```(?:python|js)\n(.*?)^```", page, re.M | re.S)[:2]
    with redirect_stdout(StringIO()):
        seconds = min(timeit.repeat(python, number=1, repeat=ROUNDS))
    report("The program in the docs, in Python", seconds, "s")
    job = javascript.partition("await init();")[2]
    report("The same in Node", min(node_seconds("", job) for _ in range(ROUNDS)), "s")


def memory() -> None:
    sizes = node("""
        for (let seed = 1; seed <= 100_000; seed++) {
          const game = new Game({ rules: "hard", seed, winnable: false });
          game.move(game.legalMoves[0]);
          if (seed % 10_000 === 0) {
            gc();
            const { heapUsed, external } = process.memoryUsage();
            console.log((heapUsed + external) / 1e6);
          }
        }""")
    report("Memory in Node after 10,000 games in one loop", sizes[0], "MB")
    report("After 100,000", sizes[-1], "MB", "level")


def milliseconds_to_board(page: Page, address: str) -> float:
    """By the page's own clock, to the first frame after the board is there."""
    page.add_init_script("""
        window.drawn = new Promise((resolve) => new MutationObserver(() => {
          // A new player is shown the pieces first, and would press Play.
          document.querySelector("[data-screen=introduction] [data-id=play]")?.click();
          if (document.querySelector(".robochase canvas")) {
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
          }
        }).observe(document, { childList: true, subtree: true }));""")
    page.goto(address)
    milliseconds = float(page.evaluate("window.drawn"))
    page.close()
    return milliseconds


def the_page(file: Path) -> None:
    report("The one-file page", file.write_bytes(one_file_page().encode()) / 1e6, "MB", "under 1.5")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        address = f"{file.as_uri()}#{Game('hard', seed=7).link()}"
        times = [milliseconds_to_board(browser.new_page(), address) for _ in range(ROUNDS)]
        report("From opening it to a board", statistics.median(times), "ms", "under 500")


if __name__ == "__main__":
    subprocess.run(["node", ROOT / "web/build.js", "package"], check=True)
    solver()
    daily_puzzles()
    programs_in_the_docs()
    memory()
    with tempfile.TemporaryDirectory() as folder:
        the_page(Path(folder) / "robochase.html")
