"""A lesson as tasks: its parts, the desktop's file, marks and films, with no browser."""

import json
from pathlib import Path

import pytest
from model_answers import answer
from robochase._teach import checker
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.classroom.watched_client import told
from robochase._teach.common import values
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import NAMES, bundled
from robochase._teach.lessons.student_file import starter, starter_cell
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.tasks.desktop import desktop_file, work_in
from robochase._teach.tasks.program import task_program
from robochase._teach.tasks.task import given_code, introduction_of, tasks_of
from teaching import RIGHT, robochase, rows_of, toward, write

KINDS, BOARDS, STARTERS = (
    read_lesson(Path(__file__).with_name(f"{it}_lesson.py"))
    for it in ("kinds", "boards", "starters")
)
CHASE = bundled("chase")
MOVE_ROBOTS = """def move_robots(robots, player, transformers):
    landed = [toward(it, player) for it in robots]
    return [it for it in landed if landed.count(it) == 1 and it not in transformers]
"""


def exercise_of(lesson, name):
    return next(it for it in lesson.exercises if it.name == name)


def failure_in(lesson, name, work):
    client = SandboxClient(Program(""))
    return checker.check_task(lesson, exercise_of(lesson, name), work, client).first_failure


def film_of(lesson, name, work, case):
    exercise = exercise_of(lesson, name)
    client = SandboxClient(task_program(lesson, exercise, work)[0])
    return checker.film(lesson, exercise, client, values.dumps(case))


def graded(tmp_path, lesson, work, *options, **more):
    fields = {"robochase": "work", "version": 2, "saved": "2027-01-04T10:00:00Z", "passed": []}
    text = json.dumps(fields | {"pupil": "Ann", "id": "1", "work": work} | more)
    folder = write(tmp_path / "in", {"Ann.robochase": text})
    robochase("grade", lesson, folder, "--csv", tmp_path / "marks.csv", *options)
    (row,) = rows_of(tmp_path / "marks.csv")
    return row


def test_a_task_has_its_prose_apart_from_its_code():
    tasks = tasks_of(KINDS)
    assert tasks["area"][:2] == (
        "Return the area of a circle.",
        "def area(radius):\n    # Your code here.\n",
    )
    assert tasks["till"][:2] == (
        "Add prices to PRICES until 0 is typed. Print their sum.",
        "# Your code here.\n",
    )
    assert '"""Take one, and raise' in tasks["Jar"].starter
    assert introduction_of(KINDS) == "One exercise of each kind."
    assert given_code(KINDS) == "import math\nPRICES = [3, 5]"
    assert tasks_of(STARTERS)["shout"].starter == "word = input()\nprint(word.upper()\n"


@pytest.mark.parametrize("lesson", [KINDS, BOARDS, STARTERS, CHASE], ids=lambda it: it.name)
def test_the_desktops_starter_holds_no_work(lesson):
    assert desktop_file(lesson, {}) == starter(lesson)
    assert work_in(lesson, Program("", starter(lesson))) == {}


@pytest.mark.parametrize("name", NAMES)
def test_a_right_file_is_right_as_tasks_and_as_a_file_again(name):
    lesson = bundled(name)
    work = work_in(lesson, Program("", answer(name)))
    text = desktop_file(lesson, work)
    assert work_in(lesson, Program("", text)) == work
    for program in (Program("mine.py", text), Program("mine.py", text, steps=work)):
        assert not checker.check_program(lesson, program).first_failure


def test_no_line_of_a_whole_file_is_lost_and_helpers_serve_every_task():
    text = """# My notes.
import math

def move_robots(robots, player, transformers):
  landed = [toward(it, player) for it in robots]
  return [it for it in landed if alone(it, landed) and it not in transformers]
print(sign(3))

def toward(robot, player):
\t"My own words."
\treturn tuple(r + sign(p - r) for r, p in zip(robot, player))

def sign(n):
    return n and int(math.copysign(1, n))

def alone(cell, cells):
    return cells.count(cell) == 1

def broken(:
# The end.
"""
    work = work_in(CHASE, Program("", text))
    kept = "".join(work.values()).split("\n")
    assert sorted(filter(None, kept)) == sorted(filter(None, text.split("\n")))
    assert not failure_in(CHASE, "toward", work)
    assert not failure_in(CHASE, "move_robots", work)
    again = Program("chase.py", desktop_file(CHASE, work))
    assert not checker.check_program(CHASE, again).first_failure


@pytest.mark.parametrize("work", [{}, {"toward": toward("return robot")}])
def test_a_task_is_not_blamed_for_an_earlier_one(work):
    failure = failure_in(CHASE, "move_robots", work | {"move_robots": MOVE_ROBOTS})
    assert failure.advice == "move_robots uses toward, which is not right yet. Mend that first."


def test_lines_count_from_the_top_of_the_task_and_go_on_into_what_it_uses():
    work = {"toward": toward("return 1 / 0"), "move_robots": MOVE_ROBOTS}
    assert failure_in(CHASE, "toward", work).line == 2
    program, used = task_program(CHASE, exercise_of(CHASE, "move_robots"), work)
    assert [it.name for it in used] == ["toward"]
    line = failure_in(CHASE, "move_robots", work).line
    assert line == 7
    assert program.context.split("\n")[line - 1] == "    return 1 / 0"


@pytest.mark.parametrize(
    "setup",
    [
        "from collections import *\ndef times(cell, cells):\n    return Counter(cells)[cell]",
        "ONE = []\nONE.append(1)\ntimes = lambda cell, cells: cells.count(cell) * ONE[0]",
        "T = {}\nfor n in range(99):\n    T[n] = n\ntimes = lambda it, cells: T[cells.count(it)]",
        "def sum(cell, cells):\n    return cells.count(cell)\ntimes = lambda *both: sum(*both)",
    ],
)
def test_a_file_keeps_its_marks_as_tasks_whatever_it_sets_up(setup):
    moving = MOVE_ROBOTS.replace("landed.count(it)", "times(it, landed)")
    text = f"{setup}\n\n{toward(RIGHT)}\n{moving}\nprint(toward((0, 0), (1, 1)))\n"
    work = work_in(CHASE, Program("", text))
    assert not failure_in(CHASE, "toward", work)
    assert not failure_in(CHASE, "move_robots", work)
    assert "".join(work.values()).count("print(") == 1


def test_a_notebooks_own_calls_are_no_work():
    cell = starter_cell(CHASE, "chase").replace("# Your code here.", RIGHT, 1)
    cells = ["from robochase.lessons import start\nstart('chase')", cell]
    assert work_in(CHASE, Program.from_cells("", cells)) == {"toward": toward(RIGHT)}


@pytest.mark.parametrize(
    "work",
    [
        {"toward": toward(RIGHT), "move_robots": toward("return robot") + MOVE_ROBOTS},
        {"toward": toward('"""'), "move_robots": MOVE_ROBOTS},
        {"toward": "# Mine.\nK = 2\n" + toward(RIGHT) + "\nN = 1\n", "move_robots": "K = 4\n"},
    ],
)
def test_tasks_come_back_from_the_desktop_as_they_went(work):
    assert work_in(CHASE, Program("", desktop_file(CHASE, work))) == work


def test_no_task_hides_a_name_of_pythons_from_another():
    work = {"greeting": "sum = 0", "area": "def area(r):\n    return sum([3.14159 * r * r])"}
    assert not failure_in(KINDS, "area", work)


def test_a_new_answer_that_drops_a_helper_is_known_to_spoil_the_task_that_used_it():
    helper = "def times(cell, cells):\n    return cells.count(cell)\n"
    moving = MOVE_ROBOTS.replace("landed.count(it)", "times(it, landed)")

    def spoilt(name, work, right):
        client = SandboxClient(Program(""))
        found = checker.tasks_spoilt(CHASE, exercise_of(CHASE, name), work, right, client)
        return [it.name for it in found]

    right = {"toward": toward(RIGHT) + helper, "move_robots": moving}
    assert spoilt("toward", right | {"toward": toward(RIGHT)}, right) == ["move_robots"]
    assert spoilt("toward", right | {"toward": toward("x = 1", RIGHT) + helper}, right) == []
    assert spoilt("move_robots", right, {"toward": toward(RIGHT)}) == ["move_robots"]


def test_the_last_right_answer_is_the_one_that_is_marked_and_it_is_marked_afresh(tmp_path):
    work = {"chase/toward": toward("return robot"), "chase/move_robots": MOVE_ROBOTS}
    history = {"chase/toward": {"right": toward(RIGHT)}, "chase/move_robots": {"right": "x = 1"}}
    row = graded(tmp_path, "chase", work, version=3, history=history)
    assert (row["toward"], row["move_robots"]) == ("1", "0")


def test_a_programs_cases_never_judge_another_tasks_game():
    lesson = bundled("gamemaker")
    work = work_in(lesson, Program("", answer("gamemaker")))
    work["walk"] = work["walk"].replace("def treasure", "def gem_hunt")
    assert failure_in(lesson, "walk", work)
    assert not task_program(lesson, exercise_of(lesson, "walk"), work)[0].context


def test_the_page_puts_advice_above_a_long_dialogue():
    text = "code = input()\nwhile code != 'sesame':\n    print(code, 'is wrong')\nprint('Open')\n"
    failure = failure_in(bundled("chatter"), "crack_the_lock", {"crack_the_lock": text})
    parts = [text for _, text in told(failure)["parts"]]
    assert "is wrong\n" in parts[-1]
    assert parts[1] in (failure.advice, failure.repair)


def test_a_program_lends_no_variable_that_it_asks_for():
    work = {"greeting": "name = input()", "till": "print(name)"}
    assert "NameError" in failure_in(KINDS, "till", work).headline


def test_one_task_cannot_spoil_the_mark_of_another(tmp_path):
    copied = toward("return robot") + MOVE_ROBOTS + '"""'
    row = graded(tmp_path, "chase", {"chase/toward": toward(RIGHT), "chase/move_robots": copied})
    assert (row["toward"], row["move_robots"]) == ("1", "0")


def test_a_whole_text_from_an_earlier_page_counts_for_the_tasks_that_have_none(tmp_path):
    work = {"chase": toward("return robot") + MOVE_ROBOTS, "chase/toward": toward(RIGHT)}
    row = graded(tmp_path, "chase", work)
    assert (row["toward"], row["move_robots"]) == ("1", "1")


def test_a_pupil_whose_work_was_merged_and_name_corrected_has_one_row(tmp_path):
    old = {"robochase": "work", "version": 3, "saved": "2027-01-03T10:00:00Z", "pupil": "Ann"}
    old |= {"id": "2", "work": {"chase/toward": toward("return robot")}}
    new = old | {"pupil": "Ann Lee", "id": "1", "saved": "2027-01-04T10:00:00Z", "formerIds": ["2"]}
    new["work"] = {"chase/toward": toward(RIGHT)}
    folder = write(
        tmp_path / "in", {"a.robochase": json.dumps(old), "b.robochase": json.dumps(new)}
    )
    robochase("grade", "chase", folder, "--csv", tmp_path / "marks.csv")
    assert [row["toward"] for row in rows_of(tmp_path / "marks.csv")] == ["1"]


def test_the_report_shows_a_tasks_own_text_and_what_is_not_begun(tmp_path):
    work = {"chase/toward": toward("return robot  # Nearly.")}
    graded(tmp_path, "chase", work, "--html", tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "# Nearly." in page
    assert "not begun" in page


def test_a_hidden_case_cannot_be_carried_into_the_next_task(tmp_path):
    source = '''from robochase.lessons import exercise
@exercise(cases=[(1,)], hidden=[(987654,)])
def first(n):
    """Return n."""
    return n
@exercise(cases=[(1,)])
def second(n):
    """Return n."""
    return n
'''
    lesson = read_lesson(write(tmp_path, {"two.py": source}) / "two.py")
    work = {
        "first": "import sys\ndef first(n):\n    sys.kept = n\n    return n",
        "second": "import sys\ndef second(n):\n    return getattr(sys, 'kept', 'nothing')",
    }
    verdict = checker.check_program(lesson, Program("", "", steps=work))
    assert verdict.results["first"] is None
    assert "nothing" in str(verdict.results["second"])


def test_a_function_is_filmed_into_the_one_that_it_uses():
    work = {"toward": toward("x, y = robot", "return x + 1, y"), "move_robots": MOVE_ROBOTS}
    frames = film_of(CHASE, "move_robots", work, ([(0, 0)], (4, 0), []))
    returns = [(it["line"], it["inside"], it["returned"]) for it in frames if "returned" in it]
    assert returns == [(8, "toward", "(1, 0)"), (3, "move_robots", "[(1, 0)]")]
    assert frames[0]["variables"] == {
        "robots": "[(0, 0)]",
        "player": "(4, 0)",
        "transformers": "[]",
    }


def test_a_film_says_that_a_function_returns_none_but_not_if_it_raises():
    def last_frame(line):
        return film_of(CHASE, "toward", {"toward": toward(line)}, ((0, 0), (2, 2)))[-1]

    assert last_frame("x = 1")["returned"] == "None"
    assert "returned" not in last_frame("x = 1 / 0")


def test_a_class_is_filmed_with_the_lines_of_the_case_and_its_attributes():
    text = "class Jar:\n    def __init__(self, n):\n        self.sweets = n\n"
    frames = film_of(KINDS, "Jar", {"Jar": text}, "jar = Jar(3)\njar.sweets")
    assert [it["line"] or -it["caseLine"] for it in frames] == [-1, 2, 3, -1, -2]
    assert frames[-1]["variables"]["jar"] == "Jar(sweets=3)"


def test_a_program_is_filmed_with_what_is_typed():
    text = "name = input('Who? ')\nprint('Hi', name, input())\n"
    frames = film_of(KINDS, "greeting", {"greeting": text}, ["Ann", "12"])
    assert [it["printed"] for it in frames] == ["Who? Ann\n", "12\nHi Ann 12\n"]
    assert frames[-1]["variables"]["name"] == '"Ann"'


def test_an_endless_loop_has_a_film_of_its_first_turns():
    text = "n = 0\nwhile True:\n    n += 1\n"
    assert failure_in(KINDS, "till", {"till": text}).case
    frames = film_of(KINDS, "till", {"till": text}, ["0"])
    assert len(frames) == 1000
    assert frames[2]["variables"]["n"] == "1"
