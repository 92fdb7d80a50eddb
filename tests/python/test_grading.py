import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace
from importlib.resources import files

import psutil
import pytest
from robochase._teach.failure import Failed, Failure
from robochase._teach.grading.parallel import for_each_student
from robochase._teach.grading.report import commonest_mistakes, report_page
from robochase._teach.grading.roster import find_submissions
from robochase._teach.grading.spreadsheet import spreadsheet
from robochase._teach.isolation import source
from robochase._teach.isolation.submission import check_file
from robochase._teach.lessons import lesson_named
from robochase._teach.verdict import Verdict
from teaching import DOCS, commands_in, robochase

CHASE = lesson_named("chase")
# Most tests need only the quicker of the two exercises.
TOWARD = replace(CHASE, exercises=CHASE.exercises[:1])
ANSWER = (files("robochase._teach") / "answers/chase.py").read_text("utf-8")
RIGHT = "return tuple(r + (p > r) - (p < r) for r, p in zip(robot, player))"
SECONDS = 0.25
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def toward(*lines):
    return "def toward(robot, player):\n" + "".join(f"    {line}\n" for line in lines)


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "It's prose"}, *code]})


def write(folder, texts):
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def command(*arguments):
    return [sys.executable, "-m", "robochase", "grade", *map(str, arguments)]


def wait_for(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("it never happened")


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def check(tmp_path):
    def check_text(text, lesson=TOWARD, name="ann.py"):
        return check_file(lesson, write(tmp_path, {name: text}) / name, SECONDS)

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
    "endless printing on load": ("while True: print('x' * 999)", "timeout", "The file was"),
    "sleeps": (toward("import time", "time.sleep(9999)"), "timeout", "at line 3"),
    "input": (toward("input()"), "failed", "Do not call input()"),
    "input on load": ("name = input()", "error", "Do not call input()"),
    "scratch work": (toward(RIGHT) + "toward(robot, player)", "error", "outside your functions"),
    "exit": (toward("exit()"), "failed", "Do not call exit()"),
    "exit on load": (toward(RIGHT) + "exit(0)", "error", "Do not call exit()"),
    "ends the process": (toward("import os", "os._exit(0)"), "error", "ended the whole"),
    "crashes Python": (toward("import ctypes", "ctypes.string_at(0)"), "error", "ended the whole"),
    "huge allocation": (toward("return [0] * 10**11"), "failed", "memory"),
    "recursion": (toward("return toward(robot, player)"), "failed", "RecursionError"),
    "prints its answer": (toward("print(robot)"), "failed", "printed-not-returned"),
    "keeps state": (
        "seen = []\n" + toward("seen.append(robot)", "robot = seen[0]", RIGHT),
        "failed",
        "toward((",
    ),
    "misspelt": (toward(RIGHT).replace("toward", "towards"), "failed", "towards"),
    "syntax error": ("def toward(robot, player)\n    pass", "error", "line 1"),
    "empty": ("", "failed", "no function called toward"),
    "not text": ("PK\3\4\0\0", "error", "not plain text"),
    "control codes": (r"raise ValueError('\x1b[2J\ud800')", "error", r"\x1b[2J\ud800"),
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
    roster = find_submissions(folder, "chase")
    return for_each_student(lambda path: check_file(TOWARD, path, SECONDS), roster.files, 4)


@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_is_explained_and_costs_only_its_author(accidents, name):
    _, status, words = ACCIDENTS[name]
    assert (accidents[name].status, accidents[name].total) == (status, 0)
    assert words in str(accidents[name].first_failure).replace("\n", " ")
    assert accidents["right"].status == "passed"


def test_every_kind_of_failure_fills_first_failure(accidents):
    rows = rows_of(spreadsheet(TOWARD, accidents, str).encode().decode())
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


def test_running_out_of_memory_spoils_no_other_exercise(check):
    hoarder = "kept = []\n" + toward("kept.append(1)", "return [0] * 10**11")
    spoilt = "right = move_robots\ndef move_robots(*given): return None if kept else right(*given)"
    verdict = check(ANSWER.replace("toward(", "step(") + hoarder + spoilt, CHASE)
    assert [failure is None for failure in verdict.results.values()] == [False, True]


def test_memory_is_capped_from_outside_too(check, monkeypatch):
    monkeypatch.setattr("robochase._teach.isolation.worker.MEMORY_MB", 100)
    verdict = check(toward("kept = b'x' * 120_000_000", "while True: pass"))
    assert verdict.status == "error"
    assert "memory" in verdict.first_failure.headline


def test_students_files_cannot_meet(tmp_path, monkeypatch):
    litter = (
        "import os, random\nrandom.random()\n"
        "open('notes', 'x').close()\nopen(os.path.dirname(__file__) + '/more', 'x').close()\n"
    )
    texts = {
        "random.py": litter + toward(RIGHT),
        "json.py": "raise SystemExit",
        "a/helper.py": litter + toward(RIGHT),
        "b/helper.py": litter + toward("return robot"),
        "b/copier.py": "from helper import *",
    }
    monkeypatch.chdir(write(tmp_path, texts))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    roster = find_submissions(tmp_path, "chase")
    verdicts = for_each_student(lambda path: check_file(TOWARD, path), roster.files)
    totals = {student: verdict.total for student, verdict in verdicts.items()}
    assert totals == {"a": 1, "b/copier": 0, "b/helper": 0, "json": 0, "random": 1}
    assert sum(path.is_file() for path in tmp_path.rglob("*")) == len(texts)


def test_grades_repeat_exactly_in_any_order(tmp_path):
    texts = {
        "chance.py": "import random\n" + toward("return random.random(), hash('a'), object()"),
        "loop.py": toward("while True:", "    a = abs(1)", "    b = abs(2)", "    c = abs(3)"),
    }
    students = find_submissions(write(tmp_path, texts), "chase").files
    first, second = (
        for_each_student(lambda path: check_file(TOWARD, path, SECONDS), order)
        for order in (students, dict(reversed(students.items())))
    )
    assert first == second


@pytest.mark.skipif(not psutil.LINUX, reason="pins processes to a core")
def test_waiting_for_a_core_costs_nothing(check):
    """The file shares one core with five rivals, so its work takes over twice its limit."""
    crowded = f"""
SECONDS = {SECONDS}
import os, subprocess, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
rivals = [subprocess.Popen(["sh", "-c", "while :; do :; done"]) for _ in range(5)]
def work():
    until = time.process_time() + SECONDS / 2
    while rivals and time.process_time() < until:
        pass
    while rivals:
        rivals.pop().kill()
"""
    assert check(crowded + toward("work()", RIGHT)).status == "passed"


def test_a_failure_of_the_grader_is_no_pass(check, monkeypatch):
    verdicts = [check(ANSWER, replace(CHASE, name="missing"))]
    monkeypatch.setattr("sys.executable", "no-such-python")
    verdicts.append(check(ANSWER, CHASE))
    for verdict in verdicts:
        assert (verdict.status, verdict.total) == ("error", 0)
        assert "The grader itself failed" in verdict.first_failure.headline


def spawning(pids):
    """Starts a process, and notes its number and its own."""
    return (
        "import os, pathlib, subprocess, sys\n"
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)'])\n"
        f"pathlib.Path({str(pids)!r}).write_text(f'{{os.getpid()}} {{child.pid}}')\n"
    )


def test_nothing_is_left_running(check, tmp_path):
    assert check(spawning(tmp_path / "pids") + toward(RIGHT)).status == "passed"
    wait_for(lambda: all(map(is_gone, map(int, (tmp_path / "pids").read_text().split()))))


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_nothing_outlives_the_grader(tmp_path, ending):
    pids = tmp_path / "pids"
    write(tmp_path, {"ann.py": spawning(pids) + "while True: pass"})
    with subprocess.Popen(
        command("chase", tmp_path, "--timeout", 99),
        stderr=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as grader:
        wait_for(lambda: pids.exists() and pids.read_text())
        grader.send_signal(getattr(signal, ending))
        assert b"Traceback" not in grader.communicate(timeout=60)[1]
    wait_for(lambda: all(map(is_gone, map(int, pids.read_text().split()))))


@pytest.mark.parametrize(
    ("encoding", "first_line"),
    [
        *((name, "") for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("utf-16-be", "\ufeff"),
        ("mac-roman", "# coding: mac-roman"),
        ("utf-8-sig", "# coding: utf-8"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_source_is_read_as_people_save_it(tmp_path, encoding, first_line, ending):
    text = ending.join([first_line, "word = 'café €'", "if word:", "    word += '!'"])
    (tmp_path / "ann.py").write_bytes(text.encode(encoding))
    assert source.load(tmp_path / "ann.py")["word"] == "café €!"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("big.py", "#" * 1_000_001, "over 1 MB of code"),
        ("cut.ipynb", notebook("x = 1")[:-9], "not a whole notebook"),
        ("odd.ipynb", '{"cells": [3]}', "not a whole notebook"),
        ("deep.ipynb", "[" * 100_000, "not a whole notebook"),
        ("gone.py", None, "cannot be opened"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_an_unreadable_file_is_explained(tmp_path, name, text, words):
    write(tmp_path, {name: text} if text else {})
    with pytest.raises(Failed) as raised:
        source.load(tmp_path / name)
    assert words in raised.value.failure.headline


def test_the_largest_submission_is_read_and_the_next_is_refused(tmp_path):
    path = tmp_path / "ann.ipynb"
    path.write_text(notebook("x = 1").ljust(50_000_000))
    assert source.load(path)["x"] == 1
    os.truncate(path, 50_000_001)
    with pytest.raises(Failed) as raised:
        source.load(path)
    assert "over 50 MB" in raised.value.failure.headline


@pytest.mark.parametrize("name", ["ann.ipynb", "renamed.py"])
def test_a_notebook_keeps_its_functions_whatever_else_it_holds(tmp_path, name):
    cells = [
        "%pip install robochase\n!ls\nfiles = !ls\nlen?\nTABLE = {}",
        "%%bash\nTABLE=oops",
        "for n in range(3):\n    %time n\n    TABLE[n] = (7\n        % 4)",
        "1 / 0\nimport missing\nexit()\ndef first(): return 'old'",
        "this is not Python",
        "%%time\ndef first(): return TABLE[2]",
        "import types\ncourse = types.SimpleNamespace(play=TABLE.clear)\ncourse.play()",
    ]
    path = write(tmp_path, {name: notebook(*cells)}) / name
    assert source.load(path)["first"]() == 3
    assert compile(source.read_source(path), name, "exec")


def test_a_notebook_outlasts_scratch_work_that_hangs_or_dies(check):
    text = notebook("while True: pass", toward(RIGHT), "import os\nos._exit(1)")
    assert check(text, name="ann.ipynb").status == "passed"


def test_a_broken_cell_fails_only_its_own_function(check):
    verdict = check(notebook(toward(RIGHT), "def move_robots(a, b, c)\n    pass"), CHASE, "a.ipynb")
    assert verdict.results["toward"] is None
    assert "SyntaxError" in verdict.first_failure.headline
    assert "def move_robots(a, b, c)" in verdict.first_failure.details


@pytest.mark.parametrize(
    ("names", "students"),
    [
        (["b.py", "x/A.PY", "lee_12_chase (1).v2.ipynb"], ["b", "lee_12_chase (1).v2", "x"]),
        (["ann/chase.py", "bo/a/Untitled.ipynb", "cy/mine.py.txt"], ["ann", "bo", "cy"]),
        (["all/all/ann/chase.py", "all/all/bo.py"], ["ann", "bo"]),
        (["all/ann/chase.py", "all/bo/chase.docx"], ["ann"]),
        (["ann/chase.py", "ann/old.py", "bo/chase.py"], ["ann/chase", "ann/old", "bo"]),
        (["ann/chase.py", "ann/field.py", "bo/field.py"], ["ann", "bo"]),
        (
            ["Bo_7_assignsubmission_file_chase.py", "Bo_8_assignsubmission_file_/a.py"],
            ["Bo_7", "Bo_8"],
        ),
        (["ann.py", "ann.ipynb", "ann.py.py"], ["ann.ipynb", "ann.py", "ann.py (again)"]),
        (["Zoe\u0308.py", "__MACOSX/a.py", "._a.py", ".ipynb_checkpoints/a.ipynb"], ["Zoë"]),
        (["ann.py", "env/pyvenv.cfg", "env/lib/six.py"], ["ann"]),
    ],
)
def test_each_file_has_a_name_of_its_own(tmp_path, names, students):
    roster = find_submissions(write(tmp_path, dict.fromkeys(names, "")), "chase")
    assert list(roster.files) == students


def test_the_names_in_the_manual(tmp_path):
    page = (DOCS / "grading.md").read_text("utf-8")
    students = dict(re.findall(r"^\| `(.+\.\w+)` \| `(.+)` \|$", page, re.MULTILINE))
    roster = find_submissions(write(tmp_path, dict.fromkeys(students, "")), "chase")
    assert {roster.file_name(student): student for student in roster.files} == students


def test_no_cell_is_a_formula_and_names_stay_whole():
    names = ['O\'Neil, "Jo"', "李雷", "=1+1", "+1", "-1", "@a", " =1", "a;=1"]
    verdict = Verdict({"toward": Failure("=1+1\r\n=2")}, "failed")
    text = spreadsheet(TOWARD, dict.fromkeys(names, verdict), str)
    assert text.encode().startswith(b"\xef\xbb\xbf")
    written = [row["student"] for row in rows_of(text)]
    assert written == [*names[:2], "'=1+1", "'+1", "'-1", "'@a", "' =1", "a;'=1"]
    assert rows_of(text)[0]["first_failure"] == "'=1+1 =2"


def test_the_report_counts_mistakes_and_keeps_text_as_text():
    markup = '"><img src=x>'
    rare = Verdict({"toward": Failure(*[markup] * 5)}, "failed")
    common = Verdict({"toward": Failure("Wrong.", mistake="three-way")}, "failed")
    verdicts = {markup: rare, "ann": common, "bo": common}
    assert [each.students for each in commonest_mistakes(verdicts)] == [["ann", "bo"], [markup]]
    page = report_page(TOWARD, verdicts, [markup])
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


def test_the_manuals_command_grades_a_download(tmp_path, monkeypatch):
    texts = {"ann/a.py": ANSWER, "[bold]bo.ipynb": notebook(toward("print(1)")), "cy.zip": ""}
    monkeypatch.chdir(write(tmp_path / "downloads", texts).parent)
    done = robochase(*commands_in("grading.md")[0])
    assert "not a security sandbox" in done.stderr
    assert "cy.zip\nUnzip" in done.stderr
    assert "[bold]bo" in done.stdout
    bo, ann = rows_of((tmp_path / "grades.csv").read_text("utf-8"))
    assert ",".join(ann) == "student,status,toward,move_robots,total,mistake,first_failure,file"
    assert list(ann.values()) == ["ann", "passed", "1", "1", "2", "", "", "ann/a.py"]
    assert (bo["total"], bo["mistake"]) == ("0", "printed-not-returned")
    assert "printed-not-returned" in (tmp_path / "report.html").read_text("utf-8")


def test_the_manuals_command_for_gradescope(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"submission/ann.py": toward(RIGHT), "results/.keep": ""}))
    done = robochase(*(word.removeprefix("/autograder/") for word in commands_in("grading.md")[2]))
    assert "There is no function called move_robots" in done.stdout
    results = json.loads((tmp_path / "results/results.json").read_text())
    assert results["score"] == 1
    marks = [(t["name"], t["score"], t["max_score"], t["status"]) for t in results["tests"]]
    assert marks == [("toward", 1, 1, "passed"), ("move_robots", 0, 1, "failed")]
    assert "no function called move_robots" in results["tests"][1]["output"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chse class", "chase"),
        ("chase missing", "does not exist"),
        ("chase all.zip", "Unzip"),
        ("chase class --csv missing/g.csv", "no folder missing"),
        ("chase class --csv class/ann.py", "named like a submission"),
        ("chase class --csv g.xlsx", "cannot write .xlsx"),
        ("chase class --gradescope r.json", "one submission"),
        ("chase class --timeout nan", "above 0"),
    ],
)
def test_a_teachers_mistake_gets_one_clear_message(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(write(tmp_path, {"class/ann.py": "", "class/bo.py": "", "all.zip": ""}))
    done = robochase("grade", *arguments.split())
    assert done.exit_code > 0
    assert words in done.output
