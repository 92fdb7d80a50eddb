import shutil
import signal
import sys

import pytest
from hypothesis import settings
from x_server import XServer, missing_programs

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

IS_WINDOWS = sys.platform == "win32"
# These name signals and limits that Windows lacks. tests/windows stands in for them.
POSIX_FILES = [
    "test_survival_terminal.py",
    "test_survival_window.py",
    "test_terminal.py",
    "test_writing.py",
]
collect_ignore = POSIX_FILES if IS_WINDOWS else []


def pytest_configure():
    # A shell's background job ignores Ctrl-C, and so would every program that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption("--forbid-skips", action="store_true", help="fail a test that would skip")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"js", "chromium"} & set(item.fixturenames):
            item.add_marker("web")
        if IS_WINDOWS and ("terminal" in item.fixturenames or item.get_closest_marker("posix")):
            item.add_marker(pytest.mark.skip("needs POSIX"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--forbid-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skips are forbidden: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own data or screen, or depends on their language."""
    monkeypatch.setenv("ROBOCHASE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("ROBOCHASE_LANG", "")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_VIDEO_X11_WMCLASS"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture
def returning_player(home):
    from stored import skip_introductions

    skip_introductions(home)


@pytest.fixture
def x_server():
    if missing := missing_programs():
        pytest.skip(f"needs {', '.join(missing)}")
    with XServer() as server:
        yield server


@pytest.fixture
def window(monkeypatch):
    from robochase._window.display import open_display
    from window_driver import Clock, Window

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("time.monotonic", Clock.now)
    with open_display():
        yield Window()


@pytest.fixture
def terminal():
    from terminal_driver import Terminal

    opened = []

    def open_terminal(command, **env):
        opened.append(Terminal(command, **env))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.process.close(force=True)


@pytest.fixture(scope="session")
def js(tmp_path_factory):
    from js_package import Package

    if not shutil.which("npm"):
        pytest.skip("needs Node and npm")
    return Package(tmp_path_factory.mktemp("js"))
