"""How long a student waits for a check, and a teacher for a class. All by the clock."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import report
from model_answers import answer
from robochase.lessons import NAMES
from term import LESSONS, write_class

ENDLESS = """
def toward(robot, player):
    while True:
        pass
"""
WRONG = """
def move_robots(robots, player, transformers):
    return [toward(robot, player) for robot in robots]
"""

AWKWARD = {
    "an endless loop": ENDLESS,
    "endless sleep": "import time\ndef toward(robot, player):\n    while True: time.sleep(9)",
    "a wait for ever": "import threading\ndef toward(robot, player): threading.Event().wait()",
    "one endless operation": "def toward(robot, player): return sum(iter(int, 1))",
    "the same, outside any function": "sum(iter(int, 1))\ndef toward(robot, player): return robot",
    "endless printing": "def toward(robot, player):\n    while True: print('x' * 999)",
    "a slow wrong answer": "def toward(robot, player): return sum(range(20_000_000)), 0",
    "a global list that grows": """
MOVED = []
def move_robots(robots, player, transformers):
    MOVED.extend(toward(robot, player) for robot in robots)
    return [it for it in MOVED if MOVED.count(it) == 1 and it not in transformers]
""",
    "a wrong answer that no edit mends": """
def move_robots(robots, player, transformers):
    moved = [toward(robot, player) for robot in robots]
    return [(x * x % 7, y) for x, y in moved if moved.count((x, y)) < len(transformers) + 3]
""",
}


def seconds(*arguments: object, status: int = 0) -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "robochase", *map(str, arguments)]
    assert subprocess.run(command, capture_output=True, check=False).returncode == status
    return time.perf_counter() - start


def grade_classes(folder: Path, classes: int) -> float:
    """In each 30, four loop for ever in both exercises, and eight are wrong."""
    folder.mkdir()
    endings = ([ENDLESS] * 4 + [WRONG] * 8 + [""] * 18) * classes
    for number, ending in enumerate(endings):
        (folder / f"student {number}a.py").write_text(answer("chase") + ending, "utf-8")
    taken = seconds("grade", "chase", folder, "--csv", folder / "grades.csv", "--jobs", 2)
    grades = (folder / "grades.csv").read_text("utf-8")
    assert (grades.count(",passed,"), grades.count(",timeout,")) == (18 * classes, 4 * classes)
    return taken


def grade_term(folder: Path, pupils: int) -> float:
    """Grade three lessons with every output, and return the CPU time of all the processes."""
    folder.mkdir()
    work, before = write_class(folder / "work", pupils), os.times()
    outputs = [it for kind in ("csv", "html", "feedback") for it in (f"--{kind}", folder / kind)]
    taken = seconds("grade", *LESSONS, work, *outputs, "--jobs", 2)
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    assert len(list((folder / "feedback").iterdir())) == pupils
    target = "at most 15" if pupils == 30 else ""
    report(f"grade {pupils} pupils on three lessons, on two cores", taken, "s", target)
    report("  CPU time", cpu, "s")
    report("  the report's size", (folder / "html").stat().st_size / 1000, "kB")
    return cpu


def check_lessons(folder: Path) -> None:
    for lesson in NAMES:
        path = folder / f"{lesson}.py"
        path.write_text(answer(lesson), "utf-8")
        taken = statistics.median(seconds("lesson", "check", path) for _ in range(5))
        report(f"check the model answer to {lesson}", taken, "s", "under 2")


def check_awkward_code(folder: Path) -> None:
    path = folder / "chase.py"
    for name, ending in AWKWARD.items():
        path.write_text(f"{answer('chase')}\n{ending}", "utf-8")
        taken = max(seconds("lesson", "check", path, status=1) for _ in range(5))
        report(f"check {name}, at the slowest of five", taken, "s", "under 2")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check_lessons(Path(scratch))
        check_awkward_code(Path(scratch))
        one = grade_classes(Path(scratch, "one"), 1)
        report("grade 30 files, 4 of them endless, on two cores", one, "s", "at most 10")
        ten = grade_classes(Path(scratch, "ten"), 10)
        report("grade 300 files, 40 of them endless", ten, "s")
        report("  against 30 files", ten / one, "times", "at most 10")
        small, large = (grade_term(Path(scratch, str(pupils)), pupils) for pupils in (30, 150))
        report("  CPU time against 30 pupils", large / small, "times", "about 5")
