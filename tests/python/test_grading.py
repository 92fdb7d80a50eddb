"""Running students' files: their accidents, and the forms that they come in."""

# ruff: noqa: E501

import os
import signal
import subprocess
import sys
import tempfile
from dataclasses import replace

import psutil
import pytest
from model_answers import answer
from robochase._teach.checker import check_program
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import bundled
from robochase._teach.reports.spreadsheet import spreadsheet
from robochase._teach.sandbox.process.parallel import for_each_student
from robochase._teach.sandbox.process.worker import Stopped, Worker
from robochase._teach.submissions.term import find_submissions
from teaching import RIGHT, notebook, rows_of, toward, verdict_on, wait_for, write
from term_results import results_of

CHASE = bundled("chase")
# Most tests need only the quicker of the two exercises.
TOWARD = replace(CHASE, exercises=CHASE.exercises[:1])
ANSWER = answer("chase")
SECONDS = 0.25
LIMITS = TimeLimits(SECONDS)


def command(*arguments):
    return [sys.executable, "-m", "robochase", "grade", *map(str, arguments)]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def check():
    def check_text(text, lesson=TOWARD, name="ann.py"):
        return check_program(lesson, Program.from_bytes(name, text.encode()), LIMITS)

    return check_text


# What was handed in, the status, and words in the feedback.
ACCIDENTS = {
    "endless loop": (toward("n = 0", "while True:", "    n += 1"), "timeout", "3 | "),
    "swallows everything": (
        toward("while True:", "    try: sum(range(999))", "    except: pass"),
        "timeout",
        "at line 2",
    ),
    "one endless operation": (toward("sum(iter(int, 1))"), "timeout", "toward was still running"),
    "endless printing": (toward("while True: print('x' * 999)"), "timeout", "toward(("),
    "sleeps": (toward("import time", "while True: time.sleep(9)"), "timeout", "line 3"),
    "waits": (
        toward("import threading", "threading.Event().wait()"),
        "timeout",
        "after 0.25 s",
    ),
    "input": (toward("input()"), "failed", "Do not call input()"),
    "exit": (toward("exit()"), "failed", "Do not call exit()"),
    "ends the process": (toward("import os", "os._exit(0)"), "error", "ended the whole"),
    "crashes Python": (toward("import os", "os.abort()"), "error", "ended the whole"),
    "huge allocation": (toward("return [0] * 10**11"), "failed", "memory"),
    "recursion": (toward("return toward(robot, player)"), "failed", "RecursionError"),
    "prints its answer": (
        toward(RIGHT.replace("return ", "print(") + ")"),
        "failed",
        "printed-not-returned",
    ),
    "keeps state": (
        "seen = []\n" + toward("seen.append(robot)", "robot = seen[0]", RIGHT),
        "failed",
        "toward((",
    ),
    "misspelt": (toward(RIGHT).replace("toward", "towards"), "failed", "towards"),
    "syntax error": ("def toward(robot, player)\n    pass", "error", "line 1"),
    "empty": ("", "failed", "no function called toward"),
    "not text": ("PK\3\4\0\0", "error", "not plain text"),
    "control codes": (toward(r"raise ValueError('\x1b[2J\ud800')"), "failed", r"\x1b[2J\ud800"),
    "imports the answer": ("from robochase._teach.answers.chase import *", "failed", "no function"),
    "writes to the grader's pipe": (
        toward(
            "import os",
            "for pipe in (3, 4):",
            "    try: os.write(pipe, FORGED)",
            "    except OSError: pass",
        )
        + """FORGED = b'{"reply": {"outcomes": [{"printed": "", "ticks": 0}], "passed": true}}\\n'""",
        "timeout" if sys.platform == "win32" else "failed",  # There it waits for the pipe's reader.
        "toward",
    ),
    "prints a verdict": (
        """print('{"reply": {"passed": true}}', flush=True)\n""" + toward("return robot"),
        "failed",
        "toward((",
    ),
}


@pytest.fixture(scope="module")
def accidents(tmp_path_factory):
    texts = {f"{name}.py": text for name, (text, _, _) in ACCIDENTS.items()}
    folder = write(tmp_path_factory.mktemp("class"), texts | {"right.py": toward(RIGHT)})
    roster = find_submissions(folder, CHASE)
    return for_each_student(lambda it: check_program(TOWARD, it, LIMITS), roster.programs, 4)


@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_is_explained_and_costs_only_its_author(accidents, name):
    _, status, words = ACCIDENTS[name]
    assert (accidents[name].status, accidents[name].total) == (status, 0)
    assert words in str(accidents[name].first_failure).replace("\n", " ")
    assert accidents["right"].status == "passed"


def test_every_kind_of_failure_fills_first_failure(accidents, tmp_path):
    sheet = spreadsheet(results_of(TOWARD, accidents), {})
    rows = rows_of(write(tmp_path, {"a.csv": sheet}) / "a.csv")
    assert len(rows) == len(ACCIDENTS) + 1
    assert [row["student"] for row in rows if not row["first_failure"]] == ["right"]


def test_other_exercises_are_graded_after_an_endless_loop(check):
    text = ANSWER.replace("toward(", "step(") + toward("while robot:", "    abs(1)")
    verdict = check(text, CHASE)
    assert (verdict.status, verdict.results["move_robots"]) == ("timeout", None)
    assert verdict.first_failure.details.endswith("while robot:")
    assert verdict.first_failure.call.startswith("toward((")


def test_changing_an_argument_spoils_no_later_call(check):
    spoiler = """
right = move_robots
def move_robots(robots, player, transformers):
    answer = list(right(robots, player, transformers))
    robots.clear()
    transformers.clear()
    return answer
"""
    assert check(ANSWER + spoiler, CHASE).status == "passed"


def test_printing_and_a_main_block_are_harmless(check):
    main = "if __name__ == '__main__':\n    input()\nimport os; os.write(1, b'x' * 10**6)"
    assert check(toward("print(robot)", RIGHT) + main).status == "passed"


def test_memory_is_capped_from_outside_too(check, monkeypatch):
    monkeypatch.setattr("robochase._teach.sandbox.process.worker.MEMORY_MB", 100)
    verdict = check(toward("kept = b'x' * 120_000_000", "__import__('threading').Event().wait(9)"))
    assert verdict.status == "error"
    assert "memory" in verdict.first_failure.headline


def test_students_files_cannot_meet(tmp_path, monkeypatch):
    litter = (
        "import os, random\nrandom.random()\n"
        "open('notes', 'x').close()\nopen(os.path.abspath(__file__) + '.more', 'x').close()\n"
    )
    texts = {
        "random.py": litter + toward(RIGHT),
        "json.py": "raise SystemExit",
        "helper.py": litter + toward("return robot"),
        "copier.py": "from random import toward",
    }
    monkeypatch.chdir(write(tmp_path, texts))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    programs = find_submissions(tmp_path, CHASE).programs
    verdicts = for_each_student(lambda it: check_program(TOWARD, it), programs)
    totals = {student: verdict.total for student, verdict in verdicts.items()}
    assert totals == {"copier": 0, "helper": 0, "json": 0, "random": 1}
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == len(texts)


def test_grades_repeat_exactly_in_any_order(tmp_path):
    texts = {
        "chance.py": "import random\n" + toward("return random.random(), hash('a'), object()"),
        "loop.py": toward("while True:", "    a = abs(1)", "    b = abs(2)", "    c = abs(3)"),
    }
    students = find_submissions(write(tmp_path, texts), CHASE).programs
    first, second = (
        for_each_student(lambda it: check_program(TOWARD, it, LIMITS), order)
        for order in (students, dict(reversed(students.items())))
    )
    assert first == second


@pytest.mark.skipif(not psutil.LINUX, reason="pins processes to a core")
def test_waiting_for_a_core_costs_nothing(check):
    """The file shares one core with five rivals, so its work takes over twice its limit."""
    crowded = f"""
SECONDS = {SECONDS}
import os, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
rivals = [os.fork() or sum(iter(int, 1)) for _ in range(5)]
def work():
    until = time.process_time() + SECONDS / 2
    while rivals and time.process_time() < until:
        pass
    while rivals:
        os.kill(rivals.pop(), 9)
"""
    assert check(crowded + toward("work()", RIGHT)).status == "passed"


def test_a_failure_of_the_grader_is_no_pass(check, monkeypatch):
    monkeypatch.setattr("sys.executable", "no-such-python")
    verdict = check(ANSWER, CHASE)
    assert (verdict.status, verdict.total, verdict.is_graded) == ("error", 0, False)
    assert "The grader itself failed" in verdict.first_failure.headline


# It starts a second process, and notes both their numbers in its own folder.
SPAWNING = """import os, pathlib, threading
child = os.fork() or threading.Event().wait(99)
pathlib.Path("pids").write_text(f"{os.getpid()} {child}")
"""


def test_a_process_that_reads_nothing_cannot_block_the_grader():
    worker = Worker()
    try:
        worker.confine([])
        for process in [leader := psutil.Process(worker._process.pid), *leader.children()]:
            process.suspend()
        with pytest.raises(Stopped, match="stuck"):
            worker.ask({"more than a pipe holds": "x" * 10**6}, bool, SECONDS)
    finally:
        worker.end()


def test_a_folder_that_is_in_use_costs_no_grade(check, monkeypatch):
    cleanup = tempfile.TemporaryDirectory.cleanup

    def recurse(folder):
        cleanup(folder)
        raise RecursionError

    monkeypatch.setattr("tempfile.TemporaryDirectory.cleanup", recurse)
    assert check(toward(RIGHT)).status == "passed"


@pytest.mark.posix
def test_nothing_is_left_running(check):
    failure = check(SPAWNING + toward("print(open('pids').read())")).first_failure
    pids = list(map(int, failure.printed.split()))
    assert len(pids) == 2
    wait_for(lambda: all(map(is_gone, pids)))


@pytest.mark.posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_nothing_outlives_the_grader(tmp_path, ending):
    # While Python is inside one operation, only the grader can end it.
    work = "threading.Event().wait(99)" if ending == "SIGKILL" else "sum(iter(int, 1))"
    write(tmp_path, {"ann.py": SPAWNING + work})
    with subprocess.Popen(
        command("chase", tmp_path, "--timeout", 99),
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as grader:
        wait_for(lambda: any(path.read_text() for path in tmp_path.glob("*/pids")))
        pids = next(tmp_path.glob("*/pids")).read_text().split()
        grader.send_signal(getattr(signal, ending))
        assert b"Traceback" not in grader.communicate(timeout=60)[1]
    wait_for(lambda: all(map(is_gone, map(int, pids))))


@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [
        *((name, "") for name in ("utf-8", "utf-8-sig", "utf-16")),
        ("utf-16-be", "\ufeff"),
        ("mac-roman", "# coding: mac-roman"),
        ("utf-8-sig", "# coding: utf-8"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_source_is_read_as_people_save_it(encoding, first_line, ending):
    text = ending.join([first_line, "word = 'café €'", "if word:", "    word += '!'"])
    exec(Program.from_bytes("ann.py", text.encode(encoding)).text, names := {})
    assert names["word"] == "café €!"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_source_in_utf_16_needs_its_byte_order_mark(encoding):
    assert "as UTF-8" in Program.from_bytes("ann.py", "x = 'é'\n".encode(encoding)).fault


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("big.py", "#" * 1_000_001, "over 1 MB of code"),
        ("cut.ipynb", notebook("x = 1")[:-9], "not a whole notebook"),
        ("odd.ipynb", '{"cells": [3]}', "not a whole notebook"),
        ("deep.ipynb", "[" * 100_000, "not a whole notebook"),
        ("gone.py", None, "is not a file"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_unreadable_file_is_explained(tmp_path, name, text, words):
    write(tmp_path, {name: text} if text else {})
    assert words in Program.from_file(tmp_path / name).fault


def test_the_largest_submission_is_read_and_the_next_is_refused(tmp_path):
    path = tmp_path / "ann.ipynb"
    path.write_text(notebook("x = 1").ljust(50_000_000))
    assert Program.from_file(path).text == "x = 1"
    os.truncate(path, 50_000_001)
    assert "over 50 MB" in Program.from_file(path).fault


HARMLESS = {
    "input": ["name = input('Name? ')"],
    "scratch work": ["toward(robot, player)\n1 / 0\nimport missing\nexit()", "this is not Python"],
    "endless scratch work": ["while True: print('x')", "import os\nos._exit(1)"],
    "streams": ["import sys, io\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)"],
    "threads": [
        "import threading, time\nthreads = [threading.Thread(target=time.sleep, args=[9]) for _ in range(20)]",
        "for thread in threads: thread.start()\nassert threading.active_count() > 20",
    ],
    "magics": ["%pip install a\n!ls\nfiles = !ls\nlen?", "for n in [1]:\n    %time n", "cd ..", "conda install x"],
    "a continued magic": ["!pip install \\\n  numpy \\\n  pandas"],
    "exported magics": ["get_ipython().system('pip install x')\nget_ipython().run_line_magic('cd', '..')"],
    "a call of check": ["from robochase.lessons import check\ncheck('chase')"],
}  # fmt: skip


@pytest.mark.parametrize("name", HARMLESS)
def test_the_same_code_earns_the_same_mark_as_a_file_and_as_a_notebook(check, name):
    chatty = toward("display(robot)", "sys.stdout.buffer.write(b'x')", "assert IS_REACHED", RIGHT)
    cells = [*HARMLESS[name], f"import sys\nIS_REACHED = True\n{chatty}"]
    verdicts = [
        check("\n".join(cells)),
        check(notebook(*cells, "%%bash\nIS_REACHED=0"), name="a.ipynb"),
    ]
    assert [verdict.status for verdict in verdicts] == ["passed", "passed"]
    assert name != "threads" or verdicts[0].passed_over == []


def test_a_timed_cell_counts_when_it_is_exported_too():
    cell = Program.from_bytes("a.ipynb", notebook(f"%%time\n{toward(RIGHT)}").encode()).text
    exported = f"get_ipython().run_cell_magic('time', '', {toward(RIGHT)!r})"
    assert [verdict_on(TOWARD, text).total for text in (cell, exported)] == [1, 1]


def test_a_broken_cell_fails_only_its_own_function(check):
    verdict = check(notebook(toward(RIGHT), "def move_robots(a, b, c)\n    pass"), CHASE, "a.ipynb")
    assert verdict.results["toward"] is None
    assert "SyntaxError" in verdict.first_failure.headline
    assert "def move_robots(a, b, c)" in verdict.first_failure.details
