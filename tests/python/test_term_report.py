"""`robochase grade` on several lessons, and the reports that it writes."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from model_answers import answer
from robochase._teach import checker
from robochase._teach.common.failure import Failure
from robochase._teach.common.program import Program
from robochase._teach.common.syntax import MAX_SOURCE
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.lesson import Exercise, Lesson
from robochase._teach.lessons.steps_file import file_of
from robochase._teach.marking.verdict import Verdict
from robochase._teach.reports.exercise_code import code_by_exercise
from robochase._teach.reports.gradescope import results_json
from robochase._teach.reports.grading import grade_class
from robochase._teach.reports.mistakes import commonest_mistakes, general_form
from robochase._teach.reports.report import report_page
from robochase._teach.reports.similarity import similar_students, similar_work
from robochase._teach.reports.spreadsheet import spreadsheet
from robochase._teach.reports.student_page import page_names, student_page
from steps_source import ANSWERS
from teaching import RIGHT, commands_in, robochase, rows_of, toward, write
from term_results import LONG, RENAMED, partial_verdict, results_of, rosters_of

CHASE, STEPS = bundled("chase"), bundled("steps")
TOWARD = replace(CHASE, exercises=CHASE.exercises[:1])
WEEK = """from robochase.lessons import exercise
@exercise(cases=[(1,), (2,)], hidden=[(98765,)])
def double(n): return 2 * n
@exercise(cases=[(1,), (2,)])
def {}(n): return n
"""
DOUBLE = "def double(n):\n    return n + n\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def weeks(tmp_path):
    texts = {
        "week1.py": WEEK.format("same"),
        "week2.py": WEEK.format("total"),
        "class/ann/week1.py": DOUBLE + "def same(n):\n    return n",
        "class/ann/week2.py": DOUBLE + "def total(n):\n    return n",
        "class/bo/week2.py": "def double(n):\n    return 2 * n % 100",
    }
    write(tmp_path, texts)
    return ["grade", "week1.py", "week2.py", "class"]


def test_several_lessons_make_one_of_each_output(weeks):
    done = robochase(*weeks, "--csv", "a.csv", "--html", "a.html", "--feedback", "pages")
    assert re.search(r"bo +failed +0/4 +week2/double passes every case", done.stdout)
    assert "1 of 2 passed every exercise" in done.stdout
    ann, bo = rows_of(Path("a.csv"))
    assert ann == {
        **{"student": "ann", "status": "passed", "week1/double": "1", "week1/same": "1"},
        **{"week2/double": "1", "week2/total": "1", "week1 total": "2", "week2 total": "2"},
        **{"total": "4", "mistake": "", "first_failure": "", "line": ""},
        **{"file": "ann/week1.py, ann/week2.py", "late": "", "similar_to": ""},
    }
    assert bo["first_failure"].startswith("week2/double passes")
    assert sorted(path.name for path in Path("pages").iterdir()) == ["ann.html", "bo.html"]
    page = Path("pages/bo.html").read_text("utf-8")
    assert ("No work on week1" in page, "hidden one" in page) == (True, True)
    outputs = ["a.html", "a.csv", "pages/bo.html"]
    assert [it for it in outputs if "98765" in Path(it).read_text("utf-8")] == ["a.html"]


def test_gradescope_gets_every_lesson(weeks):
    robochase(*weeks[:3], "class/bo", "--gradescope", "bo.json")
    robochase(*weeks[:3], "class/ann", "--gradescope", "ann.json", "--points", "same=2.5")
    ann, bo = (json.loads(Path(it).read_text()) for it in ("ann.json", "bo.json"))
    names = ["week1/double", "week1/same", "week2/double", "week2/total"]
    assert ([test["name"] for test in bo["tests"]], bo["score"], ann["score"]) == (names, 0, 5.5)
    assert "98765" not in str(bo)


def test_points_name_the_lesson_where_two_have_the_exercise(weeks):
    assert "week1/double=3 or week2/double=3" in robochase(*weeks, "--points", "double=3").stderr
    assert "one of week1/double, week1/same" in robochase(*weeks, "--points", "week2/same=3").stderr
    robochase(*weeks, "--points", "week2/double=3", "--points", "same=0", "--csv", "a.csv")
    ann, _ = rows_of(Path("a.csv"))
    assert [ann[it] for it in ("week1/double", "week1/same", "week2/double")] == ["1", "0", "3"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chase 1 class", "chase and 1 are both called chase"),
        ("week1.py old/Week1.py class", "week1.py and old/Week1.py are both called Week1"),
        ("chase class/bo/week2.py class/ann", "Every argument but the last is a lesson"),
        ("class", "Name the lesson, and then"),
        ("chase", "'chase' does not exist"),
    ],
)
def test_a_wrong_list_of_lessons_is_explained(weeks, tmp_path, arguments, words):
    write(tmp_path, {"old/Week1.py": WEEK.format("same")})
    done = robochase("grade", *arguments.split())
    assert (done.exit_code > 0, words in done.stderr) == (True, True)


def test_work_on_one_lesson_is_kept_from_the_folder_of_another(weeks, tmp_path, monkeypatch):
    write(tmp_path, {"later/week3.py": WEEK.format("last")})
    kept_private, real = [], checker.check_program

    def noting(*arguments, private, **options):
        kept_private.append(Path("later") in private)
        return real(*arguments, private=private, **options)

    monkeypatch.setattr(checker, "check_program", noting)
    robochase("grade", "week1.py", "later/week3.py", "class")
    assert set(kept_private) == {True}


def test_the_manuals_term_is_graded(tmp_path):
    texts = {f"term/ann/{name}.py": answer(name) for name in ("chase", "field")}
    write(tmp_path, texts | {"term/bo/steps.py": file_of(STEPS, ANSWERS)})
    (command,) = (it for it in commands_in("grading.md") if "field" in it)
    robochase(*command)
    assert [row["total"] for row in rows_of(Path("term.csv"))] == ["5", str(len(ANSWERS))]


def test_nothing_is_run_for_a_lesson_with_no_work():
    checked = []

    def check(lesson, program):
        checked.append((lesson.name, program.name))
        return checker.check_program(lesson, program)

    rosters = rosters_of({"chase": {"ann": toward(RIGHT)}, "steps": {"bo": file_of(STEPS, {})}})
    ann, bo = grade_class([TOWARD, STEPS], rosters, check).students
    assert sorted(checked) == [("chase", "ann.py"), ("steps", "bo.py")]
    assert {it.state for it in [*ann.works[1].answers, *bo.answers]} == {"not begun"}
    assert (ann.total, ann.status) == (1, "failed")
    assert ann.first_problem.problem == "steps/Step 1: No work on steps was handed in."


def test_a_student_who_has_tried_is_never_shown_as_not_begun():
    texts = {
        "right": (toward(RIGHT), "right"),
        "starter": (CHASE.task, "not begun"),
        "empty": ("", "not begun"),
        "wrong": (toward("return robot"), "wrong"),
        "one line": ("def toward(robot, player): return robot", "wrong"),
        "no colon": (toward(RIGHT).replace(":", "", 1), "wrong"),
        "misspelt": (toward(RIGHT).replace("toward", "Towards"), "wrong"),
        "indented": ("if False:\n  " + toward(RIGHT), "wrong"),
        "no text": (Program("a.py", fault="a.py is not plain text."), "unreadable"),
    }
    rosters = rosters_of({"chase": {name: text for name, (text, _) in texts.items()}})
    results = grade_class([TOWARD], rosters, checker.check_program)
    states = {student.name: student.answers[0].state for student in results.students}
    assert states == {name: state for name, (_, state) in texts.items()}


def test_partial_marks_have_two_decimals_everywhere(tmp_path):
    verdict = partial_verdict({"toward": Failure("Wrong.")}, {"toward": 1})
    results = results_of(TOWARD, {"ann": verdict})
    (ann,) = results.students
    (row,) = rows_of(write(tmp_path, {"a.csv": spreadsheet(results, {})}) / "a.csv")
    assert (ann.answers[0].state, row["toward"], row["total"]) == ("partly right", "0.67", "0.67")
    for text in (report_page(results, []), student_page(results, ann), results_json(ann)):
        assert ("0.67" in text, "0.666" in text) == (True, False)


def test_late_work_is_flagged(tmp_path):
    texts = {"chase": {"ann": "", "bo": ""}, "steps": {"ann": "", "bo": ""}}
    rosters = rosters_of(texts, late={("bo", "chase")})
    for lessons, flag in [([TOWARD], "yes"), ([STEPS, TOWARD], "chase")]:
        results = grade_class(lessons, rosters, checker.check_program)
        rows = rows_of(write(tmp_path, {"a.csv": spreadsheet(results, {})}) / "a.csv")
        assert [row["late"] for row in rows] == ["", flag]
        assert report_page(results, []).count('title="Late for chase"') == 1


def test_no_cell_is_a_formula_and_names_stay_whole(tmp_path):
    names = {'O\'Neil, "Jo"': 'O\'Neil, "Jo"', "李雷": "李雷", "a;=1": "a;'=1"}
    names |= {name: f"'{name}" for name in ("=1+1", "+1", "-1", "@a", " =1")}
    verdict = Verdict({"toward": Failure("a;=1+1\n=2")}, {"toward": 1})
    text = spreadsheet(results_of(TOWARD, dict.fromkeys(names, verdict)), {"李雷": ["=1+1"]})
    assert text.encode().startswith(b"\xef\xbb\xbf")
    rows = {row["student"]: row for row in rows_of(write(tmp_path, {"a.csv": text}) / "a.csv")}
    assert set(rows) == set(names.values())
    assert rows["李雷"]["first_failure"] == "toward: a;'=1+1 =2"
    assert (rows["李雷"]["similar_to"], rows["'@a"]["file"]) == ("'=1+1", "'@a.py")


def test_the_report_counts_mistakes_and_keeps_text_as_text():
    markup = '"></script><img src=x>'
    failure = Failure(*[markup] * 7, {markup: markup}, *[markup] * 3, error=markup, source=markup)
    rare = Verdict({"toward": failure}, {"toward": 1})
    common = Verdict({"toward": Failure("Wrong.", mistake="boundary")}, {"toward": 1})
    results = results_of(TOWARD, {markup: rare, "ann": common, "bo": common}, f"# {markup}")
    assert [each.students for each in commonest_mistakes(results)] == [["ann", "bo"], [markup]]
    for page in (
        report_page(replace(results, ignored=[markup]), []),
        student_page(results, results.students[0]),
    ):
        assert ("&lt;img src=x&gt;" in page, "<img" in page) == (True, False)


def test_pages_have_names_that_every_system_takes():
    names = ["___a.html", "Con_.html", "bo.html", "Bo_.html"]
    assert list(page_names(["../a", "Con", "bo", "Bo"]).values()) == names


def test_pythons_own_errors_are_among_the_commonest_mistakes():
    programs = {
        "ann": {"for-loop": "for step in length:\n    right()"},
        "bo": {"for-loop": "for n in length:\n    right()", "stairs": "for s in stairs:\n    up()"},
        "cy": {"stairs": "for s in stairs:\n    up()"},
        "di": {"for-loop": "for step in range(lenght):\n    right()"},
        "ed": {"for-loop": "for step in range(size):\n    right()"},
    }
    rosters = rosters_of({"steps": {it: Program("", steps=programs[it]) for it in programs}})
    results = grade_class(
        [STEPS], rosters, lambda *pair: checker.check_program(*pair, explains_all=True)
    )
    first, *others = commonest_mistakes(results)
    assert first.name == "TypeError: 'int' object is not iterable"
    by_task = {task.label: [it.student for it in each] for task, each in first.by_task.items()}
    assert by_task == {"Step 8": ["ann", "bo"], "Step 9": ["bo", "cy"]}
    assert first.examples[0] == "for step in length:"
    assert [it.name for it in others if it.students == ["di", "ed"]] == ["unknown-name"]


def error_of(code):
    try:
        exec(code, {})
    except Exception as error:
        return f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    pytest.fail("it raised nothing")


ALIKE_ERRORS = [
    ("total", "cuont"),
    ("{}['a']", "{}[1, 2]", "{}[3]"),
    ("int('x')", 'int("it\'s: 7")'),
    ("def f(a): pass\nf()", "def area(width): pass\narea()"),
    ("def f(): pass\nf(1, 2)", "def g(): pass\ng(1, 2, 3)"),
    ("[].push", "[].add"),
    ("None.push", "None.add"),
    ("for x in 3: pass", "list(4)"),
    ("for x in None: pass",),
    ("if x:\npass", "\n\nif y:\npass"),
    ("for x in y:\npass",),
    ("if x\n    pass", "def f()\n    pass"),
    ("f(",),
    ("x = [",),
]


def test_errors_are_grouped_if_only_the_students_words_differ():
    forms = [{general_form(error_of(code)) for code in codes} for codes in ALIKE_ERRORS]
    assert [len(it) for it in forms] == [1] * len(ALIKE_ERRORS)
    assert len(set.union(*forms)) == len(ALIKE_ERRORS)
    suggested = "NameError: name 'rigth' is not defined. Did you mean: 'right'?"
    assert general_form(suggested) == "NameError: name '…' is not defined"


FILE = '''"""A file.
def area(): is only mentioned here.
"""
import math
SIDES = [
1, 2]
def helper(x):
    return math.sqrt(x)
@decorated
def area(x):
    return helper(x) * SIDES[0]
class Jar:
    def eat(self): return helper(1)
def broken(x)
    return x
x = area(2)
'''


def lesson_of(*names, task=""):
    kinds = {name: "program" if name == "greet" else "function" for name in names}
    return Lesson("week", "", task, [Exercise(name, [], kind=kinds[name]) for name in names])


def lines_of(text, *names):
    codes = code_by_exercise(lesson_of(*names), Program("a.py", text))
    return [[piece[:2] for piece in codes[name].pieces] for name in names]


def test_an_exercise_is_found_with_what_it_uses():
    assert lines_of(FILE, "area", "Jar", "broken", "missing") == [
        [(4, 4), (5, 6), (7, 8), (9, 11)],
        [(4, 4), (7, 8), (12, 13)],
        [(14, 15)],
        [],
    ]
    sections = "# %% greet\n# The task.\n\nprint(1)\nprint(\n# %% area\ndef area(): pass"
    assert lines_of(sections, "greet", "area") == [[(4, 5)], [(7, 7)]]


def test_a_long_file_is_read_in_parts():
    huge = "def huge():\n    return " + "+1" * MAX_SOURCE + "\n"
    assert lines_of(f"{huge}def area():\n    return 1", "area", "huge") == [[(3, 4)], []]


def flagged(texts, lesson=None):
    lesson = lesson or lesson_of("longest")

    def passing(lesson, _program):
        names = [exercise.name for exercise in lesson.exercises]
        return Verdict(dict.fromkeys(names), dict.fromkeys(names, 1))

    results = grade_class([lesson], rosters_of({lesson.name: texts}), passing)
    return similar_students(similar_work(results))


def others(count):
    return {f"other {it}": LONG.replace("best = 0", f"best = -{it}") for it in range(count)}


def test_work_that_differs_in_names_comments_and_layout_is_flagged():
    texts = {"ann": LONG, "bo": RENAMED, "cy": LONG.replace(">", ">="), "di": LONG + "def (:"}
    assert flagged(texts | others(4)) == {
        "ann": ["bo", "di"],
        "bo": ["ann", "di"],
        "di": ["ann", "bo"],
    }


@pytest.mark.parametrize(
    "change", [("len(", "sum("), ("== word", "== last"), (".lower", ".upper"), ("= 0", "= 0.0")]
)
def test_work_that_does_something_else_is_not_flagged(change):
    assert change[0] in LONG
    assert flagged({"ann": LONG, "bo": LONG.replace(*change)}) == {}


def test_a_class_matches_whatever_its_attributes_are_called():
    jar = "class Jar:\n" + "".join(
        f"    def method{n}(self, more):\n        self.sweets = self.sweets + more * {n}\n"
        for n in range(4)
    )
    copy = jar.replace("sweets", "count").replace("self", "me")
    assert set(flagged({"ann": jar, "bo": copy}, lesson_of("Jar"))) == {"ann", "bo"}


@pytest.mark.parametrize(
    ("same", "different", "is_flagged"),
    [(2, 0, True), (3, 0, False), (6, 24, True), (7, 23, False), (11, 200, False)],
)
def test_the_usual_answer_is_not_flagged(same, different, is_flagged):
    texts = {f"same {it}": LONG for it in range(same)} | others(different)
    assert len(flagged(texts)) == (same if is_flagged else 0)


def test_short_work_given_code_and_starters_are_not_flagged():
    given = LONG.replace("longest", "given")
    short = f"{given}\ndef longest(words):\n    return given(sorted(words))"
    assert flagged({"ann": short, "bo": short}) != {}
    assert flagged({"ann": short, "bo": short}, lesson_of("longest", task=given)) == {}
    almost = LONG.replace("return best", "return best + 1")
    assert flagged({"ann": almost, "bo": almost}, lesson_of("longest", task=LONG)) == {}
    assert flagged(dict.fromkeys(["ann", "bo"], file_of(STEPS, ANSWERS)), STEPS) == {}


def test_deep_code_and_huge_numbers_are_compared_safely():
    texts = [f"def longest(): return {it}" for it in ("+1" * 900, "+1" * 9000, "0x" + "f" * 9000)]
    found = flagged({f"{name}{n}": text for n, text in enumerate(texts) for name in "ab"})
    assert found["a0"] == ["b0"]
    assert "a2" not in found


def test_only_the_teacher_hears_of_similar_work(tmp_path):
    copy = answer("chase").replace("player_x", "px").replace("landed", "cells")
    write(tmp_path, {"in/ann.py": answer("chase"), "in/bo.py": copy, "in/cy.py": toward(RIGHT)})
    robochase("grade", "chase", "in", "--csv", "a.csv", "--html", "a.html", "--feedback", "pages")
    assert [row["similar_to"] for row in rows_of(Path("a.csv"))] == ["bo", "ann", ""]
    assert "no proof of copying" in Path("a.html").read_text("utf-8")
    assert not re.search(r"(?i)similar|\bbo\b", Path("pages/ann.html").read_text("utf-8"))


def test_a_file_is_in_the_page_once():
    verdict = Verdict(dict.fromkeys(ANSWERS), dict.fromkeys(ANSWERS, 1))
    text = file_of(STEPS, ANSWERS) + "# by Ann"
    assert report_page(results_of(STEPS, {"ann": verdict}, text), []).count("# by Ann") == 1
