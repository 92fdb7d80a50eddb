"""The main jobs, against Windows' own behaviour. scripts/test-wine runs these under Wine."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import gymnasium
import psutil
import pytest
import win32file
from model_answers import answer
from robochase import Adventure, Game, Survival
from robochase._files import write_file
from robochase._server import Server
from robochase._storage.folder import data_folder
from stored import last_played, results
from teaching import RIGHT, rows_of, toward, wait_for, write

ROBOCHASE = [sys.executable, "-m", "robochase"]
KEYS = dict(zip(("nw", "n", "ne", "w", "e", "sw", "s", "se"), "ykuhlbjn", strict=True))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ROBOCHASE_HOME", str(home := tmp_path / "Женя Żółć"))
    return home


def run(*arguments, **options):
    options = {"capture_output": True, "text": True, "input": "", **options}
    return subprocess.run([*ROBOCHASE, *map(str, arguments)], **options)


def type_in_a_console(keys, *arguments):
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("console_keys.py"), keys, *arguments],
        creationflags=subprocess.CREATE_NO_WINDOW,
        capture_output=True,
        input=b"",
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("kind", [Game, Survival, Adventure])
def test_a_save_opens_again(kind, tmp_path):
    write_file(path := tmp_path / "сохранение.json", (game := kind(seed=7)).save())
    assert kind.from_file(path) == game


def test_games_and_environments_reach_spawned_processes():
    with ProcessPoolExecutor(1) as pool:
        assert pool.submit(Game.solve, Game(seed=7)).result() == Game(seed=7).solve()
    name = "robochase.gym:Robots-v0"
    spawned, native = gymnasium.make_vec(name, 2, "async"), gymnasium.make_vec(name, 2)
    assert (spawned.reset(seed=1)[0] == native.reset(seed=1)[0]).all()
    spawned.close()


def test_a_file_that_is_open_is_replaced_once_it_is_closed(tmp_path, monkeypatch):
    write_file(path := tmp_path / "save.json", "old")
    with path.open() as reader:
        with pytest.raises(PermissionError):
            write_file(path, "new")
        monkeypatch.setattr("time.sleep", lambda _seconds: reader.close())
        write_file(path, "new")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "new")


def test_the_data_folder_roams(monkeypatch):
    monkeypatch.delenv("ROBOCHASE_HOME")
    monkeypatch.setattr("robochase._storage.folder.SIGNS_OF_PLAY", ())  # The user's own.
    assert data_folder() == Path(os.environ["APPDATA"], "robochase")


def test_a_win_in_the_terminal(home):
    win = Game("hard", seed=7).solve()
    keys = "".join(KEYS[way] for way in win) + "Q"
    type_in_a_console(keys, "play", "robots", "--terminal", "--rules", "hard", "--seed", "7")
    assert [(result["stars"], result["moves"]) for result in results(home)] == [(3, len(win))]


def test_typing_in_the_terminal(home):
    type_in_a_console("wesx\bt\rcafé\r\x04", "play", "adventure", "cloak", "--terminal")
    _, west, unknown = last_played(home, Adventure).log
    assert (west.ok, "café" in unknown.text) == (True, True)


def test_the_window_plays(home, monkeypatch):
    import pygame
    from robochase import _window
    from robochase._window import display

    def play():
        assert display._sdl()
        key = {"scancode": pygame.KSCAN_T, "key": pygame.K_t, "mod": 0}
        pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key))
        pygame.event.post(pygame.event.Event(pygame.QUIT))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    _window.run(Game("bsd", seed=7), play)
    assert last_played(home, Game).history == ("teleport",)


def test_a_pipe_in_the_local_code_page_takes_any_letter():
    done = run("world", "map", Path(__file__).parents[1] / "worlds/zamek.toml")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_lesson_is_started_and_checked(tmp_path):
    run("lesson", "start", "chase")
    assert "not written yet" in run("lesson", "check", "chase").stdout
    write(tmp_path, {"chase.py": ("# Моё решение\n" + answer("chase")).encode("cp1251")})
    assert "All correct" in run("lesson", "check", "chase").stdout


def test_a_class_is_graded_whatever_its_code_does(tmp_path):
    texts = {
        "Женя": answer("chase"),
        "loop": toward("while True: pass"),
        "sum": toward("sum(iter(int, 1))"),
        "sleep": toward("import threading; threading.Event().wait(99)"),
        "memory": toward("hoard = b'x' * 10**9", "sum(iter(int, 1))"),
        "crash": toward("import os; os._exit(3)"),
        "numpy": "import numpy\n" + answer("chase"),
    }
    write(tmp_path, {f"class/{name}.py": text for name, text in texts.items()})
    (temporary := tmp_path / "temporary").mkdir()
    environment = os.environ | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(temporary))
    done = run("grade", "chase", "class", "--csv", "marks.csv", env=environment)
    rows = {row["student"]: row for row in rows_of(tmp_path / "marks.csv")}
    assert (done.returncode, list(temporary.iterdir())) == (0, [])
    assert {name: row["status"] for name, row in rows.items()} == {
        **dict.fromkeys(["Женя", "numpy"], "passed"),
        **dict.fromkeys(["loop", "sum", "sleep"], "timeout"),
        **dict.fromkeys(["memory", "crash"], "error"),
    }
    assert "MB of memory" in rows["memory"]["first_failure"]


def test_a_spreadsheet_that_is_open_in_excel_is_refused_before_the_run(tmp_path):
    write(tmp_path, {"ann.py": toward(RIGHT), "marks.csv": ""})
    reading = win32file.GENERIC_READ, win32file.FILE_SHARE_READ
    excel = win32file.CreateFile("marks.csv", *reading, None, win32file.OPEN_EXISTING, 0, None)
    done = run("grade", "chase", "ann.py", "--csv", "marks.csv")
    excel.close()
    assert ("such as Excel" in done.stderr, "sandbox" in done.stderr) == (True, False)


def test_nothing_outlives_the_grader(tmp_path):
    """While Python is inside one operation, only the system can end it."""
    own_folders = tmp_path / "temporary"
    own_folders.mkdir()
    program = toward(
        "import os, pathlib",
        "pathlib.Path('pid').write_text(str(os.getpid()))",
        "sum(iter(int, 1))",
    )
    write(tmp_path, {"ann.py": program})
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [*ROBOCHASE, "grade", "chase", "ann.py", "--timeout", "999"],
        env=os.environ | {"TMPDIR": str(own_folders)},
        **pipes,
    ) as grader:
        wait_for(lambda: any(path.read_text() for path in own_folders.glob("*/pid")))
        pid = int(next(own_folders.glob("*/pid")).read_text())
        grader.kill()
        grader.communicate()
    wait_for(lambda: not psutil.pid_exists(pid))


@pytest.mark.parametrize(
    "line",
    [
        "open(DESK + '/notes.txt', 'w')",
        "import os; os.chdir(DESK)",
        "import os; os.remove(DESK + '/notes.txt')",
        "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
    ],
)
def test_a_submission_cannot_reach_the_teachers_files(tmp_path, line):
    desk = write(tmp_path / "desk", {"notes.txt": "mine"})
    write(tmp_path, {"ann.py": toward(f"DESK = {str(desk)!r}", line, RIGHT)})
    done = run("grade", "chase", "ann.py", "--csv", "marks.csv")
    assert "This system has no Landlock" in done.stdout + done.stderr
    assert "at line 3, and was stopped" in rows_of(tmp_path / "marks.csv")[0]["first_failure"]
    assert (desk / "notes.txt").read_text() == "mine"


def test_a_right_answer_may_use_numpy_pygame_threads_and_temporary_files(tmp_path):
    head = """import numpy, pygame, tempfile, threading
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile(dir=folder) as file:
    thread = threading.Thread(target=file.write, args=[numpy.zeros(2).tobytes()])
    thread.start()
    thread.join()
pygame.init()
"""
    write(tmp_path, {"ann.py": head + toward("assert pygame.get_init() and file.closed", RIGHT)})
    run("grade", "chase", "ann.py", "--csv", "marks.csv")
    assert rows_of(tmp_path / "marks.csv")[0]["toward"] == "1"


def test_a_port_that_is_in_use_is_refused():
    with Server({}, "127.0.0.1", 0) as first, pytest.raises(OSError, match="WinError"):
        Server({}, "127.0.0.1", first.server_address[1])
