"""The page's Python: what it fetches, Stop, deep recursion, and a site that is upgraded."""

import gzip
import re
import shutil
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler
from pathlib import PurePosixPath
from urllib.parse import urlsplit

import pytest
from classroom import LAPTOP, PYODIDE, Desk, QuietHandler, static_host
from playwright.sync_api import expect
from recursion_kinds import ENDLESS, HONEST, line_of
from robochase._site.pyodide import pyodide_files
from robochase._site.runtime import OLD_FILES
from robochase._site.wheel import package_for_classroom
from robochase._teach.classroom.site import GENERATOR, site_files
from site_archives import archive_path, archived
from teaching import robochase, write

pytest_plugins = ["browser", "classroom"]

PATIENCE = 60_000
# IIS's default list has these endings, but no .whl, and on older servers no .wasm.
IIS_ENDINGS = {"", ".bin", ".css", ".html", ".js", ".txt"}
LONG_CALL = "sum(range(10**15))"
FULL_STORAGE = """
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...pair) {
        if (this === localStorage) throw new Error("full");
        setItem.apply(this, pair);
    };
"""
# This lengthens MS_TO_STOP, lest a slow machine give up on a worker that would have stopped.
PATIENT_PAGE = """
    const after = setTimeout;
    window.setTimeout = (act, ms) => after(act, ms === 120 ? 60_000 : ms);
"""


def run(desk, program):
    """Returns once the program has begun."""
    desk.write(f"print('begun')\n{program}").click("Run")
    expect(desk["#printed"]).to_contain_text("begun", timeout=PATIENCE)


def expect_printed(desk, program, printed):
    desk.write(program).click("Run")
    expect(desk["#printed"]).to_have_text(printed, timeout=PATIENCE)


@pytest.fixture
def requested(monkeypatch):
    """The paths that static hosts are asked for. They let the browser cache nothing."""
    paths = []

    def end_headers(handler):
        paths.append(urlsplit(handler.path).path)
        handler.send_header("Cache-Control", "no-store")
        SimpleHTTPRequestHandler.end_headers(handler)

    monkeypatch.setattr(QuietHandler, "end_headers", end_headers)
    return paths


def test_the_page_fetches_little_once_and_only_what_iis_serves(sit, site, requested):
    desk = sit("chase/toward")
    run(desk, LONG_CALL)
    desk.click("Stop")
    expect_printed(desk, "print(6 * 7)", "42")

    names = [it.removeprefix("/year%208/python/") for it in requested]
    assert {PurePosixPath(name).suffix for name in names} <= IIS_ENDINGS
    assert all(re.fullmatch(r"[\w./-]*", name, re.ASCII) for name in names)
    of_python = [name for name in names if name.startswith("python-runtime/")]
    assert len(of_python) == len(set(of_python)) == len(list(site.glob("python-runtime/*-*")))
    sizes = (len(gzip.compress((site / (it or "index.html")).read_bytes())) for it in set(names))
    assert sum(sizes) < 9e6


def test_python_starts_under_a_strict_content_security_policy(sit, monkeypatch):
    policy = "default-src 'self' data: 'unsafe-inline'; script-src 'self' 'wasm-unsafe-eval'"

    def end_headers(handler):
        handler.send_header("Content-Security-Policy", policy)
        SimpleHTTPRequestHandler.end_headers(handler)

    monkeypatch.setattr(QuietHandler, "end_headers", end_headers)
    desk = sit("chase/toward")
    run(desk, "while True: pass")
    expect_printed(desk.click("Stop"), "print(6 * 7)", "42")


def test_stop_keeps_the_same_python(sit):
    desk = sit("chase/toward", script=PATIENT_PAGE)
    expect_printed(desk, "import sys\nsys.mark = 'same'\nprint('marked')", "marked")
    for program in [
        "while True: pass",
        "import time\ntime.sleep(1000)",
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
    ]:
        run(desk, program)
        desk.click("Stop", "Stop")
    # A check is stopped too, and so is a run when another task opens.
    desk.write("def toward(robot, player):\n    while True: pass").click("Check", "Stop")
    run(desk, "while True: pass")
    expect_printed(desk.go("chase/move_robots"), "import sys\nprint(sys.mark)", "same")
    assert desk.go("steps/first-command").check("right()").startswith("That is right!")


@pytest.mark.parametrize("kind", ENDLESS)
def test_endless_recursion_gets_its_line(desk, kind):
    words = desk.go("chase/toward").write(ENDLESS[kind]).click("Run").words()
    assert f"line {line_of(ENDLESS[kind])} with RecursionError" in words


def test_deep_recursion_that_ends_works(desk):
    expect_printed(desk.go("chase/toward"), HONEST, "depths 300 900 300")


def test_edited_source_wins_over_its_bytecode(chromium, monkeypatch, tmp_path):
    package = package_for_classroom()
    assert "robochase/__pycache__/__init__.cpython-313.pyc" in package
    package["robochase/__init__.py"] += b"\nEDITED = 'edited'\n"
    monkeypatch.setattr("robochase._teach.classroom.site.package_for_classroom", lambda: package)
    write(tmp_path, site_files([], pyodide_files(PYODIDE)))
    with static_host(tmp_path) as url, chromium.new_context(**LAPTOP) as context:
        desk = Desk(context, url, "chase/toward")
        expect_printed(desk, "import robochase\nprint(robochase.EDITED)", "edited")


@pytest.fixture
def stale_desk(chromium, site, tmp_path):
    """Opens a tab on a copy of the site that lacks one of Python's files."""
    shutil.copytree(site, tmp_path / "site")
    archive_path(tmp_path / "site", "files").unlink()
    with ExitStack() as stack:

        def open_desk(script=""):
            url = stack.enter_context(static_host(tmp_path / "site"))
            context = stack.enter_context(chromium.new_context(**LAPTOP))
            context.add_init_script(script)
            desk = Desk(context, url)
            assert re.search(r"could not be loaded.*files-\w+\.bin.*404", desk.words())
            return desk.write("right()")

        yield open_desk


def test_a_tab_reloads_itself_after_an_upgrade(stale_desk, tmp_path):
    desk = stale_desk()
    assert robochase("classroom", "--out", tmp_path / "site", "--pyodide", PYODIDE).exit_code == 0
    with desk.page.expect_event("load", timeout=PATIENCE):
        desk.click("Run")
    expect(desk.editor).to_have_text("right()")
    assert desk.click("Check").words().startswith("That is right!")


def test_a_half_uploaded_site_is_reloaded_only_once(stale_desk, tmp_path):
    desk = stale_desk()
    (tmp_path / "site/python-runtime/version.txt").write_text("abc123")
    with desk.page.expect_event("load", timeout=PATIENCE):
        desk.click("Run")
    expect(desk.feedback).to_contain_text("Reload this page in a minute.", timeout=PATIENCE)


def test_work_that_is_not_kept_is_never_lost_to_a_reload(stale_desk, tmp_path):
    desk = stale_desk(FULL_STORAGE)
    (tmp_path / "site/python-runtime/version.txt").write_text("abc123")
    desk.click("Run")
    expect(desk.feedback).to_contain_text("Press Hand in to keep your work", timeout=PATIENCE)
    expect(desk.editor).to_have_text("right()")


def test_writing_over_an_older_site_clears_its_files(tmp_path):
    old = [name.replace("*", "mine") for name in (*OLD_FILES, "robochase-*.whl")]
    write(tmp_path, {"index.html": GENERATOR, "lessons/notes.txt": "", **dict.fromkeys(old, "")})
    assert robochase("classroom", "--out", tmp_path).exit_code == 0
    assert [name for name in [*old, "pyodide-0.29.5"] if (tmp_path / name).exists()] == []
    assert (tmp_path / "lessons/notes.txt").exists()
    assert not [it for it in archived(tmp_path, "robochase") if re.search("/server/|_static", it)]
