"""What a student's process can reach. Each guard is tried on files and sockets of the test's own."""

# ruff: noqa: E501

import socket
import subprocess
import sys
import sysconfig
from dataclasses import replace
from pathlib import Path

import pytest
from robochase._core import landlock_version
from robochase._teach.checker import check_program
from robochase._teach.common.limits import TimeLimits, limits_for_a_check
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import COURSE_FOLDER, bundled
from robochase._teach.sandbox.process.protection import describe_protection
from robochase._teach.sandbox.process.reach import Reach
from teaching import RIGHT, robochase, rows_of, toward, write

CHASE = bundled("chase")
# A few cases are enough, and keep slow code quick.
TOWARD = replace(CHASE, exercises=[replace(CHASE.exercises[0], cases=CHASE.exercises[0].cases[:3])])
needs_landlock = pytest.mark.skipif(not landlock_version(), reason="this system has no Landlock")


def verdict_on(text, limits=None, **options):
    return check_program(TOWARD, Program("ann.py", text), limits, **options)


@pytest.fixture(params=["the hook alone", "all there is"])
def protection(request, monkeypatch):
    if request.param == "the hook alone":
        monkeypatch.setattr("robochase._teach.sandbox.process.worker.landlock_version", lambda: 0)


@pytest.fixture
def desk(tmp_path):
    return write(tmp_path / "teacher", {"notes.txt": "private"})


@pytest.mark.parametrize(
    "line",
    [
        "print(open(NOTES).read())",
        "open(NOTES, 'w')",
        "open(DESK + '/new.txt', 'x')",
        "os.chdir(DESK)",
        "print(os.listdir(DESK))",
        "print(os.listdir('..'))",
        "os.remove(NOTES)",
        "os.rename(NOTES, 'mine')",
        "os.link(NOTES, 'mine')",
        "os.chmod(NOTES, 0)",
        "os.truncate(NOTES, 0)",
        "shutil.rmtree(DESK)",
        "shutil.copy(NOTES, 'mine')",
        "sqlite3.connect(DESK + '/new.db')",
        "open(os.__file__ + '.new', 'x')",
        "os.open(os.path.dirname(os.__file__), os.O_RDONLY)",
        f"open({str(COURSE_FOLDER / 'chase.lesson')!r}, 'rb')",
        "subprocess.run([sys.executable, '-c', 'pass'])",
        "os.system('exit')",
        "os.kill(os.getppid(), 0)" if sys.platform != "win32" else "os.startfile(NOTES)",
        "ctypes.pythonapi.Py_GetVersion",
    ],
    ids=lambda line: line[:30],
)
def test_reaching_out_is_refused_with_its_line(protection, desk, line):
    head = f"import ctypes, os, shutil, sqlite3, subprocess, sys\nDESK, NOTES = {str(desk)!r}, {str(desk / 'notes.txt')!r}\n"
    failure = verdict_on(head + toward(line, RIGHT)).first_failure
    assert (failure.mistake, failure.line) == ("outside-sandbox", 4)
    assert "private" not in str(failure)
    assert {it.name: it.read_text() for it in desk.iterdir()} == {"notes.txt": "private"}


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_the_network_is_refused(protection, kind):
    with socket.socket(type=getattr(socket, kind)) as own:
        own.bind(("127.0.0.1", 0))
        line = f"socket.socket(type=socket.{kind}).connect({own.getsockname()})"
        failure = verdict_on("import socket\n" + toward(line, RIGHT)).first_failure
    assert failure.headline == "toward tried to use the network at line 3, and was stopped."


@needs_landlock
@pytest.mark.parametrize(
    "line",
    [
        "pygame.image.save(pygame.Surface((1, 1)), DESK + '/new.bmp')",
        "os.mkfifo(DESK + '/new')",
        "sqlite3.connect(':memory:').executescript(f'attach {DESK + \"/new.db\"!r} as a; create table a.t (x)')",
        "print(Game.from_file(DESK + '/board.txt'))",
    ],
    ids=lambda line: line[:16],
)
def test_landlock_stops_compiled_code_that_the_hook_cannot_see(desk, line):
    write(desk, {"board.txt": "@.R"})
    head = f"import os, pygame, sqlite3\nfrom robochase import Game\nDESK = {str(desk)!r}\n"
    assert verdict_on(head + toward(line, RIGHT)).first_failure.line == 5
    assert sorted(it.name for it in desk.iterdir()) == ["board.txt", "notes.txt"]


def test_the_trial_that_overwrote_a_teachers_file(tmp_path, monkeypatch):
    home = write(tmp_path / "teacher", {"Desktop/notes.txt": "private"})
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("TEACHERS_TOKEN", "hunter2")
    left = f"open({str(tmp_path / 'left.txt')!r}"
    texts = {
        "ann.py": f"import os\nos.chdir(os.path.expanduser('~/Desktop'))\nopen('notes.txt', 'w')\n{left}, 'w')\n",
        "bo.py": "import os\n"
        + toward("raise ValueError(os.environ.get('TEACHERS_TOKEN', 'none'))"),
        "cy.py": toward(f"{left})", RIGHT),
    }
    done = robochase(
        "grade", "chase", write(tmp_path / "in", texts), "--jobs", 1, "--csv", tmp_path / "m.csv"
    )
    assert (home / "Desktop/notes.txt").read_text() == "private"
    _, bo, cy = rows_of(tmp_path / "m.csv")
    assert ("ValueError: none" in bo["first_failure"], cy["toward"]) == (True, "0")
    assert " ".join(done.stderr.split()).startswith(describe_protection())


def test_without_landlock_the_teacher_is_told_what_is_not_covered(monkeypatch):
    monkeypatch.setattr("robochase._teach.sandbox.process.protection.landlock_version", lambda: 0)
    assert "does not cover compiled code" in describe_protection()


def test_a_class_among_the_libraries_stays_private(protection):
    """A folder of the standard library stands in for it, so that the test writes nothing there."""
    folder = Path(sysconfig.get_path("stdlib"), "wsgiref")
    text = "import colorsys\n" + toward(f"open({str(folder / 'util.py')!r})", RIGHT)
    assert verdict_on(text).status == "passed"
    verdict = verdict_on(text, private=[folder])
    assert (verdict.first_failure.mistake, verdict.passed_over) == ("outside-sandbox", [])


def test_a_venv_in_the_teachers_folder_opens_only_its_libraries(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.prefix", str(tmp_path))
    reach = Reach(tmp_path / "own", [tmp_path])
    assert reach.may_read((tmp_path / "lib/numpy.py").resolve())
    assert not reach.may_read((tmp_path / "week3.py").resolve())


RIGHT_ANSWERS = {
    "numpy": "import numpy as np\nimport numpy.linalg\n" + toward("return np.array(robot) + np.sign(np.subtract(player, robot))"),
    "pygame": "import pygame\npygame.init()\npygame.display.set_mode((9, 9))\nFONT = pygame.font.SysFont('arial', 9)\n" + toward("FONT.render('a', True, 'red')", RIGHT),
    "threads": "from concurrent.futures import ThreadPoolExecutor\n" + toward("assert ThreadPoolExecutor(2).submit(abs, -1).result()", RIGHT),
    "temporary files": "import pathlib, tempfile\n" + toward("with tempfile.TemporaryDirectory() as it: pathlib.Path(it, 'a').write_text('a')", "tempfile.TemporaryFile().close()", RIGHT),
    "its own home": "import pathlib, shutil\n" + toward("(pathlib.Path.home() / 'a').write_text('a')", "shutil.move('a', 'b')", RIGHT),
    "an import in the function": toward("import decimal, sqlite3, statistics, uuid", "sqlite3.connect(':memory:')", RIGHT),
    "a wait on the clock": "import time\n" + toward("end = time.time() + 1", "while time.time() < end: time.sleep(0.01)", RIGHT),
}  # fmt: skip


@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_right_answers_still_pass(name):
    verdict = verdict_on(RIGHT_ANSWERS[name])
    assert (verdict.first_failure, verdict.passed_over) == (None, [])


@pytest.mark.posix
def test_the_memory_limit_counts_child_processes(monkeypatch):
    monkeypatch.setattr("robochase._teach.sandbox.process.worker.MEMORY_MB", 200)
    hoarding = "if not os.fork(): hoard = b'x' * 80_000_000; threading.Event().wait()"
    text = "import os, threading\n" + toward(*[hoarding] * 3, "threading.Event().wait(2.5)", RIGHT)
    assert "MB of memory" in verdict_on(text).first_failure.headline


@pytest.mark.parametrize(
    "chance",
    [
        "random.Random().random()",
        "OWN.random()",
        "random.seed() or random.random()",
        "random.seed(time.time()) or random.random()",
        "secrets.randbits(60), uuid.uuid4().int",
        "numpy.random.default_rng().random(), numpy.random.rand()",
        "Game().seed",
    ],
)
def test_chance_repeats(chance):
    head = "import numpy, random, secrets, time, uuid\nfrom robochase import Game\nOWN = random.Random()\n"
    first, second = (verdict_on(head + toward(f"print({chance})")).first_failure for _ in range(2))
    assert first.printed == second.printed != ""


@pytest.mark.parametrize(
    ("line", "status"), [("sleep(9999)", "passed"), ("while True: sleep(1)", "timeout")]
)
def test_sleep_is_not_waited_for_and_costs_no_mark(line, status):
    text = "from time import sleep\n" + toward(line, RIGHT)
    assert verdict_on(text, limits_for_a_check()).status == status


def test_a_wait_counts_in_full_though_the_grader_is_slow_to_look(monkeypatch):
    """That is how a busy machine treats the grader."""
    monkeypatch.setattr("robochase._teach.sandbox.process.worker.LOOK_SECONDS", 0.3)
    text = "import threading\n" + toward("threading.Event().wait(3)", RIGHT)
    assert verdict_on(text, TimeLimits(0.5)).status == "timeout"


def test_a_check_that_has_a_failure_to_show_stops_at_its_deadline():
    text = toward("return robot") + "def move_robots(*given): return sum(iter(int, 1))"
    verdict = check_program(CHASE, Program("a.py", text), TimeLimits(call=600, answer=1))
    assert verdict.results["toward"].headline == "toward gives the wrong answer here."
    assert verdict.results["move_robots"].status == "unchecked"


def test_slow_code_that_is_right_is_told_so_and_passes():
    heard = []
    limits = TimeLimits(answer=0)
    verdict = verdict_on(toward(RIGHT), limits, on_slow=lambda: heard.append("slow"))
    assert (verdict.status, heard) == ("passed", ["slow"])


def test_a_list_that_grows_is_caught_after_few_cases():
    growing = "landed = []\ndef move_robots(robots, player, transformers):\n    landed.extend(toward(it, player) for it in robots)\n    print(len(landed))\n    return [it for it in landed if landed.count(it) < 2]\n"
    failure = check_program(CHASE, Program("a.py", growing + toward(RIGHT))).first_failure
    assert (failure.mistake, failure.line, failure.printed) == ("kept-state", 1, "2")


@pytest.mark.parametrize("first_line", ["", "import random"])
def test_a_pupils_own_random_or_math_does_not_break_the_check(tmp_path, first_line):
    ending = "from robochase.lessons import check_file\ncheck_file(__file__)"
    texts = dict.fromkeys(["random.py", "math.py", "json.py", "queue.py", "select.py"], "x = 1")
    write(tmp_path, texts | {"chase.py": f"{first_line}\n{toward(RIGHT)}{ending}"})
    done = subprocess.run([sys.executable, tmp_path / "chase.py"], capture_output=True, text=True)
    assert (done.stderr, done.stdout[:11]) == ("", "[ok] toward")
