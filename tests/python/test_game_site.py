"""`robochase web --game`: what it writes, and the offline site in real Chromium."""

import io
import random
import signal
import subprocess
import sys
import urllib.request

import pytest
from browser import DESKTOP, PHONE, Tab
from classroom import PYODIDE, static_host
from PIL import Image
from playwright.sync_api import expect
from robochase._site.wheel import unzipped
from site_archives import archive_path, archived
from teaching import robochase, write
from test_axe import Audit

pytest_plugins = ["browser"]

PATIENCE = 60_000
GAME = '''\
import itertools, os, random
import robochase
from robochase.maker import grid_game
from parts.levels import LEVELS

def setup(board):
    with open("coins.txt") as file:
        board.counters["coins"] = int(file.read())

ACTIONS = ["e", "w", "slip", "spin", "idle", "hang", "crash"]

@grid_game(LEVELS, pieces={"$": "art/big.png", "o": "art/dot.svg"}, actions=ACTIONS, setup=setup)
def treasure(board, action):
    """Take the </script><b>coin</b>."""
    if action in ("e", "w"):
        from late import walk
        walk(board, action)
    elif board.level == 1:
        return
    elif action == "slip":
        random.choice([])
    elif action == "spin":
        while board.width:
            board.find("@")
    elif action == "idle":
        while True: pass
    elif action == "hang":
        sum(itertools.repeat(0))
    else:
        os.abort()

robochase.play(treasure)
'''
WALK = """\
def walk(board, way):
    here = board.find("@")[0]
    if not board.has(there := board.beside(here, way), "#"):
        board.move("@", here, there)
    if board.has(there, "$"):
        board.win("Rich!")
"""
PLAIN = """\
from robochase.maker import grid_game
@grid_game("@..")
def plain(board, action):
    board.counters["turns"] += 1
"""
# It has the name of the other game, runs in real time, and has as much to show as a game may.
BUSY = '''\
from robochase.maker import grid_game
ACTIONS = ["e", "cells", *(f"cast spell {n}" for n in range(9))]
def setup(board):
    for name in ("ticks", "spells", "presses", "health", "gold", "keys", "arrows", "experience"):
        board.counters[name] = 0
@grid_game("@........\\n" + ".........\\n" * 4, actions=ACTIONS, every=0.1, setup=setup)
def treasure(board, action):
    """Keep busy."""
    name = "ticks" if action == "tick" else "spells" if action in ACTIONS else "presses"
    board.counters[name] += 1
'''


def noisy_png():
    picture = Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000))
    picture.save(file := io.BytesIO(), "png")
    return file.getvalue()


def build(game, out, *options):
    """It runs in a process of its own, since a game's modules stay imported."""
    command = [
        sys.executable,
        "-m",
        "robochase",
        "web",
        "--game",
        game.name,
        "--out",
        out,
        *options,
    ]
    return subprocess.check_output(command, cwd=game.parent, text=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder of a host that has two sites, and what was printed as the first was written."""
    sources, host = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("host")
    files = {
        "treasure.py": GAME,
        "busy.py": BUSY,
        "late.py": WALK,
        "parts/levels.py": 'LEVELS = ["@.$o", "@........$"]',
        "coins.txt": "7",
        "diary.txt": "private",
        "art/big.png": noisy_png(),
        "art/dot.svg": '<svg width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>',
    }
    write(sources, files)
    build(sources / "busy.py", host / "busy", "--pyodide", PYODIDE)
    return host, build(sources / "treasure.py", host / "treasure", "--pyodide", PYODIDE)


@pytest.fixture(scope="module")
def address(built):
    with static_host(built[0]) as url:
        yield url


@pytest.fixture
def visit_site(chromium, address):
    contexts = []

    def open_tab(name, device=DESKTOP, **options):
        contexts.append(chromium.new_context(**device, **options, reduced_motion="reduce"))
        contexts[-1].set_default_timeout(PATIENCE)
        return Tab(contexts[-1], f"{address}{name}/")

    yield open_tab
    for context in contexts:
        context.close()


def expect_figure(tab, label, value):
    figure = tab.page.locator(f'dt:text-is("{label}") + dd')
    expect(figure).to_have_text(str(value), timeout=PATIENCE)


def test_the_site_holds_what_the_game_needs_and_no_more(built):
    host, printed = built
    names = unzipped(archived(host / "treasure", "files")["game.zip"])
    assert Image.open(io.BytesIO(names["art/big.png"])).size == (128, 128)
    needed = [
        "art/big.png",
        "art/dot.svg",
        "coins.txt",
        "late.py",
        "parts/levels.py",
        "treasure.py",
    ]
    assert sorted(names) == sorted(printed.split("can read:")[1].split()) == needed
    package = archived(host / "treasure", "robochase")
    assert not [it for it in package if "_teach" in it or "_static" in it]
    assert sum(it.stat().st_size for it in (host / "treasure").rglob("*")) < 11e6


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import click", "game.py, line 5: a browser will not have click."),
        (
            "def later():\n    from numpy.linalg import det",
            "line 6: a browser will not have numpy.",
        ),
        ("import sqlite3", "will not have sqlite3."),
        ("from robochase import lessons", "will not have robochase.lessons."),
        ("def later():\n    import helper", "helper.py, line 1: a browser will not have pygame."),
        ("open(__file__[:-7] + '../out.txt').close()", "out.txt, which is outside its folder"),
        ("1 / 0", "ZeroDivisionError: division by zero (in game.py, line 5: 1 / 0)"),
        ("if __name__ == '__main__':\n    import numpy", "Wrote the site"),
        ("try:\n    import absent\nexcept ImportError:\n    pass", "Wrote the site"),
    ],
)
def test_what_a_browser_lacks_is_named(tmp_path, monkeypatch, code, words):
    monkeypatch.setattr("sys.path", sys.path[:])
    write(tmp_path, {"in/game.py": PLAIN + code, "in/helper.py": "import pygame", "out.txt": ""})
    done = robochase("web", "--game", tmp_path / "in/game.py", "--out", tmp_path / "site")
    assert words in done.output
    assert (tmp_path / "site").exists() == (done.exit_code == 0) == ("Wrote" in words)


def test_writing_again_replaces_only_the_same_games_site(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", sys.path[:])
    monkeypatch.chdir(tmp_path)
    taken = "other/python-runtime/version.txt"
    mine = dict.fromkeys(["home/index.html", taken, "site/notes.txt", "site/game.zip"], "mine")
    write(tmp_path, {**mine, "a.py": PLAIN, "b.py": PLAIN.replace("plain", "other")})
    assert robochase("web", "--game", "a.py", "--out", "site").exit_code == 0
    assert not list((tmp_path / "site").rglob("pyodide*"))
    write(tmp_path, {"a.py": PLAIN + "open('site/index.html').close()"})
    assert "overwrite the input" in robochase("web", "--game", "a.py", "--out", "site").output
    write(tmp_path, {"a.py": PLAIN + "# Edited."})
    assert robochase("web", "--game", "a.py", "--out", "site").exit_code == 0
    for options, words in [
        (["--game", "b.py", "--out", "site"], "index.html is not from the site of other"),
        (["--game", "a.py", "--out", "home"], "index.html is not from the site of plain"),
        (["--game", "a.py", "--out", "other"], "version.txt is not from the site of plain"),
        (["--game", "a.py", "--out", "a.py"], "names a folder"),
        (["--game", "a.py", "--world", "b.py"], "Choose one"),
        (["--offline"], "are for --game"),
        (["--out", "site"], "is a directory"),
    ]:
        assert words in robochase("web", *options).output
    assert {name: (tmp_path / name).read_text() for name in mine} == mine
    assert unzipped(archived(tmp_path / "site", "files")["game.zip"])["a.py"].endswith(b"# Edited.")


@pytest.mark.posix
def test_with_no_folder_it_is_served(tmp_path, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    write(tmp_path, {"a.py": PLAIN})
    command = [sys.executable, "-m", "robochase", "web", "--game", "a.py", "--port", "0"]
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert address.startswith("http://127.0.0.1:")
            assert b"<title>Plain</title>" in fetch(address).read()
        finally:
            server.send_signal(signal.SIGINT)


def test_early_keys_count_and_progress_is_kept_apart(visit_site, address):
    tab = visit_site("treasure")
    tab.page.add_init_script(
        "window.sounds = 0; AudioBufferSourceNode.prototype.start = () => { window.sounds++ }"
    )
    tab.go()
    expect(tab.message).to_have_text("Take the </script><b>coin</b>.")
    expect(tab.page.get_by_role("progressbar", name="Loading Python")).to_be_visible()
    tab.press("d", "d")
    expect(tab.page.get_by_role("img", name="3 of 3 stars")).to_be_visible(timeout=PATIENCE)
    expect(tab.page.get_by_role("progressbar")).to_have_count(0)
    expect_figure(tab, "Coins", 7)
    assert tab.page.evaluate("sounds") > 0
    tab.click("Next level")
    tab.press("d")
    expect_figure(tab, "Moves", 1)
    tab.reload()
    expect_figure(tab, "Moves", 1)
    tab.click("Menu")
    expect(tab.button("Levels")).to_contain_text("3 of 6 stars")
    assert tab.problems == []

    tab.page.goto(f"{address}busy/")
    expect(tab.message).to_have_text("Keep busy.")
    tab.click("Menu", "Kept games")
    expect(tab.page.locator("main")).not_to_contain_text("level 2")
    assert not [key for key in tab.storage() if key.startswith("robochase.")]


def test_no_mistake_of_the_authors_loses_the_game(visit_site):
    tab = visit_site("treasure")
    tab.go()
    tab.click("Levels", "2")
    # The search for par meets the first mistake before the player does, and reports it too.
    by_solver = "The solver met this by trying the moves: slip."
    expect(tab.notices).to_contain_text(by_solver, timeout=PATIENCE)
    for moves, (button, words) in enumerate(
        [
            ("Slip", "(in treasure, line 21: random.choice([]))"),
            ("Spin", "Look at line 23. (while board.width:)"),
            ("Idle", "Look at line 26. (while True: pass)"),
            ("Hang", "still running after 8 seconds, so Python is starting again."),
            ("Crash", "Python itself stopped, and is starting again."),
        ],
        start=1,
    ):
        tab.press("d")
        expect_figure(tab, "Moves", moves)
        tab.click(button)
        expect(tab.notices).not_to_contain_text(by_solver, timeout=PATIENCE)
        expect(tab.notices).to_contain_text(words, timeout=PATIENCE)
    tab.press("d")
    expect_figure(tab, "Moves", 6)


def test_a_busy_game_in_real_time_on_a_phone(visit_site):
    tab = visit_site("busy", PHONE)
    tab.go()
    expect_figure(tab, "Ticks", 0)
    tab.button("Cast spell 0").tap()
    tab.button("Cast spell 0").tap()
    tab.board.tap()
    expect_figure(tab, "Spells", 2)
    expect_figure(tab, "Presses", 1)
    expect(tab.page.locator('dt:text-is("Ticks") + dd')).not_to_have_text("0")
    parts = tab.page.locator(".rc-stage, .rc-card, .rc-commands button")
    overflowing = """parts => parts
        .filter(it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
        .map(it => it.textContent)"""
    for width, height in [(360, 640), (640, 360), (1100, 760), (1000, 760), (1366, 657)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.wait_for_timeout(100)
        assert parts.evaluate_all(overflowing) == [], (width, height)
    assert tab.problems == []


def test_a_swipe_moves_and_no_screen_bars_a_screen_reader(visit_site):
    tab = visit_site("treasure", PHONE)
    tab.go()
    expect_figure(tab, "Coins", 7)
    box, finger = tab.board.bounding_box(), tab.page.context.new_cdp_session(tab.page)
    x, y = box["x"] + 20, box["y"] + box["height"] / 2
    for kind, across in [("touchStart", 0), ("touchMove", 40), ("touchMove", 90)]:
        points = [{"x": x + across, "y": y}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect_figure(tab, "Moves", 1)
    audit = Audit(tab.page)
    audit.look("playing")
    tab.press("Escape")
    audit.look("title")
    tab.button("Levels").press("Enter")
    expect(tab.page.locator(".rc-menu")).to_have_attribute("data-screen", "levels")
    audit.look("levels")
    assert not audit.faults


def test_it_says_why_python_cannot_start(visit_site, built):
    tab = visit_site("busy")
    page, package = built[0] / "busy/index.html", archive_path(built[0] / "busy", "robochase")
    tab.page.goto(page.as_uri())
    expect(tab.board).to_be_visible()
    expect(tab.notices.first).to_contain_text("or run: robochase web --game busy.py")
    hidden = package.rename(package.with_suffix(".hidden"))
    try:
        tab.go()
        expect(tab.notices.first).to_contain_text("gave the error 404", timeout=PATIENCE)
    finally:
        hidden.rename(package)
    tab.click("Try again")
    expect_figure(tab, "Ticks", 0)
