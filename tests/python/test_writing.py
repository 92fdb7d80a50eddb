"""Output never destroys an input or an earlier file, and leaves nothing behind."""

import os
import resource
import signal
import stat
import subprocess
import sys

import pytest
from click.testing import CliRunner
from robochase import Adventure
from robochase._cli import main
from robochase._files import write_file


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    (folder / "world.toml").write_text(Adventure("house").source)
    (folder / "chase.py").write_text("# My work.")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "command",
    [
        "web --world world.toml --out world.toml",
        "web --world world.toml --out ../work/world.toml",
        "web --world world.toml --out hard-link.html",
        "grade chase chase.py --csv link.csv",
        "grade chase chase.py --csv marks --html ./marks",
        "tournament chase.py --html link.csv",
    ],
)
def test_no_command_writes_over_its_input(work, command):
    (work / "link.csv").symlink_to("chase.py")
    os.link(work / "world.toml", work / "hard-link.html")
    before, done = contents(work), CliRunner().invoke(main, command.split())
    assert (done.exit_code, "would overwrite" in done.stderr) == (1, True)
    assert contents(work) == before


@pytest.mark.parametrize(
    "arguments",
    [
        ["-m", "robochase", "grade", "chase", "chase.py", "--csv", "old.html"],
        ["-m", "robochase", "web", "--out", "old.html"],
        ["-c", "import robochase; robochase.Game().replay().save('old.html')"],
        ["-c", "import robochase; robochase.Game().draw().save('old.svg')"],
    ],
    ids=["csv", "page", "replay", "picture"],
)
def test_a_failed_write_leaves_the_earlier_file(work, arguments):
    for name in ("old.html", "old.svg"):
        (work / name).write_text("Last week's.")
    before = contents(work)
    done = subprocess.run(
        [sys.executable, "-B", *arguments],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40, -1)),
        capture_output=True,
        text=True,
    )
    assert "File too large: 'old." in done.stderr
    assert contents(work) == before


@pytest.mark.parametrize("moment", ["os.fsync", "pathlib.Path.replace"])
def test_kills_leave_the_old_file_and_their_leftovers_do_not_pile_up(work, moment):
    program = f"""if True:
        import os, pathlib, signal
        from robochase._files import write_file
        {moment} = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
        write_file(pathlib.Path("chase.py"), "new")"""
    before = contents(work)
    for _ in range(3):
        assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
        assert len(contents(work)) == len(before) + 1
    write_file(work / "world.toml", before["world.toml"])
    assert contents(work) == before


def test_a_file_keeps_its_permissions_and_its_link(work):
    (work / "chase.py").chmod(0o640)
    (work / "link").symlink_to("chase.py")
    write_file(work / "link", "new")
    assert (work / "chase.py").read_text() == "new"
    assert stat.S_IMODE((work / "chase.py").stat().st_mode) == 0o640


def test_output_can_go_to_a_pipe():
    command = [sys.executable, "-m", "robochase", "web", "--out", "/dev/stdout"]
    assert subprocess.check_output(command).startswith(b"<!doctype html>")
