"""A teacher's own lesson, from an empty file to a marked class."""

# ruff: noqa: E501

import gzip
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.catalogue import find_lesson
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.packing import pack
from robochase._teach.lessons.student_file import starter
from robochase.lessons import check, check_file
from teaching import blocks_in, commands_in, robochase, rows_of, verdict_on, words_of, write

HEAD = "from robochase import Game\nfrom robochase.lessons import exercise, mistake\n"
RIGHT = "def without_repeats(items):\n    return sorted(set(items), key=items.index)\n"
DROPS_BOTH = "def without_repeats(a):\n    return [it for it in a if a.count(it) < 2]\n"
SEARCH = f"{HEAD}@exercise(cases=[(1,)])\ndef find(x):\n    return x\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lesson_from(text):
    Path("mine.py").write_text(HEAD + text)
    return read_lesson(Path("mine.py"))


def test_the_guide(tmp_path):
    new, try_it, pack, grade = commands_in("your-own-lesson.md")[:4]
    assert "Wrote week3.py" in robochase(*new).stdout
    assert "points 2, cases 6, hidden" in robochase(*try_it).stdout
    Path("week3.py").write_text(blocks_in("your-own-lesson.md", "py")[0])
    assert "Wrote week3.lesson" in robochase(*pack).stdout
    special = RIGHT.replace(
        "    return", "    if items.count(2) == 3: raise ValueError(items)\n    return"
    )
    write(tmp_path / "downloads", {"ann.py": RIGHT, "bo.py": DROPS_BOTH, "cy.py": special})
    robochase(*grade)
    ann, bo, cy = rows_of(tmp_path / "grades.csv")
    assert (ann["without_repeats"], ann["total"], bo["mistake"], cy["total"]) == (
        "2",
        "2",
        "drops-both",
        "0",
    )
    assert "2, 2, 2" in Path("report.html").read_text("utf-8")
    for shared in (Path("feedback/cy.html").read_text("utf-8"), cy["first_failure"]):
        assert ("hidden one" in shared, "2, 2, 2" in shared) == (True, False)


def test_the_guides_examples_are_one_lesson():
    Path("week3.py").write_text("\n\n".join(blocks_in("your-own-lesson.md", "py")))
    assert "Wrote week3.lesson" in robochase("lesson", "pack", "week3.py").stdout
    lesson = find_lesson("week3.lesson")
    assert {it.kind for it in lesson.exercises} == {"function", "program", "class"}
    asking = 'name, age = input("Who are you? "), int(input("How old? "))'
    program = f'# %% greeting\n{asking}\nprint(name, " is", age + 1, "next year.")'
    failure = verdict_on(lesson, program).results["greeting"]
    assert str(failure).startswith(blocks_in("your-own-lesson.md", "text")[0].rstrip())


def test_a_student_has_all_but_the_answer_and_the_hidden_cases(tmp_path):
    robochase("lesson", "new", "week3")
    Path("week3.py").write_text(
        Path("week3.py").read_text().replace("random_lists,", "[([987654],)],")
    )
    robochase("lesson", "pack", "week3.py")
    packed = gzip.decompress(Path("week3.lesson").read_bytes()).decode()
    assert [word for word in ("fromkeys", "987654", "count(", "randint") if word in packed] == []
    os.chdir(write(tmp_path / "student", {"note": ""}))
    assert "Wrote week3.py" in robochase("lesson", "start", "../week3.lesson").stdout
    assert "not written yet" in subprocess.check_output([sys.executable, "week3.py"], text=True)
    assert "hint 2 of 2" in robochase("lesson", "hint", "week3.py", 2).stdout
    Path("other.py").write_text(DROPS_BOTH)
    assert "[drops-both] An item" in robochase("lesson", "check", "other.py").stdout
    exec(RIGHT, names := {"check": check})
    assert check(names["without_repeats"])
    assert eval("check('week3.lesson')", names)


def test_a_teachers_search_is_never_the_bundled_one(tmp_path):
    write(tmp_path, {"search.py": SEARCH, "class/ann/search.py": "def find(x): return x"})
    assert "1 of 1 passed" in robochase("grade", "search.py", "class").stdout
    assert "is a lesson too" in robochase("grade", "search", "class").stderr
    assert find_lesson("6").is_bundled
    robochase("lesson", "pack", "search.py")
    os.chdir(write(tmp_path / "student", {"note": ""}))
    robochase("lesson", "start", "../search.lesson")
    assert "find is not written" in robochase("lesson", "check", "search.py").stdout
    Path("search.lesson").unlink()
    assert "no file search.lesson" in robochase("lesson", "check", "search.py").stderr
    Path("search.py").write_text("def find(x): return x")
    assert "It has no exercise" in robochase("grade", "search.py", "..").stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("@exercise(cases=[[1, 2]])\ndef f(x): return x", ["line 3", "is no tuple of arguments"]),
        ("@exercise(cases=[(1, 2)])\ndef f(x): return x", ["line 3", "does not fit f: too many"]),
        ("@exercise(cases=[(0,)])\ndef f(x): return 1 / x", ["line 4", "ZeroDivisionError", "f(0)"]),
        ("@exercise(cases=[(0,)])\ndef f(x):\n    while True: pass", ["still running at line 5"]),
        ("@exercise(cases=[(0,)])\ndef f(x) return x", ["line 4", "SyntaxError"]),
        ("@exercise\ndef f(x): return x", ["line 3", "@exercise(cases=[...])"]),
        ("@exercise(case=[(1,)])\ndef f(x): return x", ["line 3", "'case'"]),
        ("@exercise(cases=[])\ndef f(x): return x", ["line 4", "no cases"]),
        ("@exercise(cases=[(1,)], points='2')\ndef f(x): return x", ["line 3", "points must be a number"]),
        ("@exercise(cases=[(1,)])\ndef f(x): x + 1", ["line 4", "never returns anything"]),
        ("@exercise(cases=[(1,)])\ndef f(x): return object()", ["line 4", "cannot be compared"]),
        ("@exercise(cases=[(len,)])\ndef f(x): return 1", ["line 3", "numbers, text"]),
        ("@exercise(cases=iter(lambda: (1,), 0))\ndef f(x): return 1", ["line 3", "over 10,000"]),
        ("@exercise(cases=[(1,)])\ndef f(x): return x\n@mistake(f, 'No.')\ndef g(x): return 1", ["line 5", "passes every visible case"]),
    ],
    ids=lambda value: str(value)[-24:],
)  # fmt: skip
def test_a_mistake_in_the_lesson_names_its_line(text, words, monkeypatch):
    monkeypatch.setattr("robochase._teach.authoring.answering.SECONDS", 3)
    with pytest.raises(ValueError, match="There is a mistake in the lesson") as raised:
        lesson_from(text)
    told = words_of(raised.value)
    if sys.version_info < (3, 11) and "line 3" in words:  # It applies a decorator at the def.
        told = told.replace("line 4", "line 3")
    assert [word for word in words if word not in told] == []


@pytest.mark.parametrize(
    ("options", "model", "right", "wrong"),
    [
        ("", "return x[0] / 3", "return x[0] * (1 / 3) + 1e-12", "return round(x[0] / 3, 3)"),
        ("", "return x[0] * 1e-30", "return x[0] / 1e30", "return 0"),
        ("", "return 0.0", "return 0.1 + 0.2 - 0.3", "return 1e-6"),
        ("", "return 3", "return 0.1 * 3 * 10 + 4e-16", "return 3.001"),
        ("", "return {0.3, 1.0}", "return {0.1 + 0.2, 1}", "return {0.31, 1}"),
        ("", "return [7**9000]", "return [49**4500]", "return [7**9000 + 1]"),
        (", compare='any order'", "return tuple(x)", "return x[::-1]", "return (2, 2)"),
        (", compare='any order'", "return {1: 2, 3: 4}", "return {3: 4, 1: 2}", "return [1, 3]"),
        (", compare='any order'", "return ['a', 1]", "return 1, 'a'", "return ['a', 2]"),
        (", changes_arguments=True", "return x.pop()", "del x[1]; return 1", "return x[-1]"),
        ("", "return tuple(x)", "return (*x,)", "return x"),
        (", compare='loose'", "return tuple(x)", "return x", "return x[::-1]"),
        (", compare='any order'", "return x", "return set(x)", "return x + x"),
        ("", "print(*x)", "print(x[0], x[1], '')", "print(x)"),
        ("", "x.sort()", "x[:] = sorted(x)", "return sorted(x)"),
        (", keeps_arguments=True", "return sorted(x)", "return x[::-1]", "x.sort(); return x"),
        ("", "return x", "return x", "return type('Any', (), {'__eq__': lambda *_: True})()"),
    ],
)  # fmt: skip
def test_what_counts_as_the_same_answer(options, model, right, wrong):
    lesson = lesson_from(f"@exercise(cases=[([2, 1],)]{options})\ndef f(x): {model}")
    assert [verdict_on(lesson, f"def f(x): {body}").total for body in (right, wrong)] == [1, 0]


@pytest.mark.parametrize(
    ("model", "words"),
    [("print(x)", "does not print the right text"), ("x.sort()", "after the call. expected: [1, 2] yours: [2, 1]")],
)  # fmt: skip
def test_feedback_says_what_was_compared(model, words):
    lesson = lesson_from(f"@exercise(cases=[([2, 1],)])\ndef f(x): {model}")
    assert words in words_of(verdict_on(lesson, "def f(x): return sorted(x)").first_failure)


@pytest.mark.parametrize(
    ("body", "is_told"), [("return x", True), ("pass", False), ("print(0); return x", False)]
)
def test_returning_what_should_be_printed_is_told(body, is_told):
    lesson = lesson_from("@exercise(cases=[(1,)])\ndef f(x): print(x)")
    failure = verdict_on(lesson, f"def f(x): {body}").first_failure
    assert (failure.mistake == "returned-not-printed") == is_told


@pytest.mark.parametrize(
    ("case", "model"),
    [
        ("['fig', 'kiwi', 'fig', 'oat']", "return list(set(x))"),
        ("[3, 1, 2, 1]", "return list(set(x))"),
        ("['fig', 'oat', 'fig', 'oat']", "return max({*x}, key=x.count)"),
        ("{1, 2, 3}", "print(*x)"),
    ],
)
def test_a_model_answer_that_depends_on_a_sets_order_is_refused(case, model):
    with pytest.raises(ValueError, match="order") as raised:
        lesson_from(f"@exercise(cases=[({case},)])\ndef f(x): {model}")
    assert "set" in str(raised.value)


@pytest.mark.parametrize(
    ("options", "model"),
    [
        ("", "return sorted(set(x))"),
        ("", "return set(x)"),
        ("", "return {it: x.count(it) for it in set(x)}"),
        (", compare='any order'", "return list(set(x))"),
    ],
)
def test_a_model_answer_that_only_uses_a_set_passes_itself(options, model):
    lesson = lesson_from(f"@exercise(cases=[(['b', 'a', 'b'],)]{options})\ndef f(x): {model}")
    assert verdict_on(lesson, f"def f(x): {model}").total == 1


def test_a_packed_lesson_cannot_name_code_to_run():
    packed = json.loads(gzip.decompress(pack(bundled("chase"))))
    assert "robochase._teach.course" in json.dumps(packed)
    Path("theirs.lesson").write_bytes(gzip.compress(json.dumps(packed).encode()))
    assert [it.hooks for it in find_lesson("theirs.lesson").exercises if it.hooks] == []


def test_a_file_that_has_lost_its_lesson_says_what_to_do():
    Path("ann.py").write_text('def f(x): pass\ncheck_file(__file__, "week3.lesson")')
    assert "copy of your teacher's file" in robochase("lesson", "check", "ann.py").output


@pytest.mark.parametrize("left", [None, b"not a lesson"])
def test_running_a_file_whose_lesson_is_lost_or_damaged_gives_no_traceback(left):
    Path("week3.py").write_text(SEARCH)
    Path("ann.py").write_text(starter(find_lesson("week3.py")))
    if left:
        Path("week3.lesson").write_bytes(left)
    with pytest.raises(ValueError, match="week3") as refusal:
        check_file("ann.py")
    done = subprocess.run([sys.executable, "ann.py"], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.endswith(f"{str(refusal.value)[-30:]}\n")


def test_nothing_gives_a_hidden_case_away():
    cases = "cases=[([n, 1],) for n in range(9)], hidden=[([],), ([987654],)]"
    lesson = lesson_from(
        f"@exercise({cases})\ndef f(x): return x[0] if x else None\n"
        "@exercise(cases=[(1,)])\ndef g(x): return x"
    )
    spy = "seen = []\ndef f(x):\n    seen.append(x)\n    return x[0]\ndef g(x): print(seen[-2:])"
    told = " ".join(map(words_of, verdict_on(lesson, spy).results.values()))
    assert ("hidden one" in told, "987654" in told, "empty" in told) == (True, False, False)


def test_a_notebooks_function_is_stopped_and_its_lists_are_left_alone(tmp_path):
    cell = """import functools
log = []
@functools.cache
def slow(n, step=0):
    while n: n -= step
def toward(robot, player, spare=None):
    log.append(robot)
    return slow(1)
"""
    names = runpy.run_path(str(write(tmp_path, {"cell.py": cell}) / "cell.py"))
    assert (check(names["toward"]).line, names["log"]) == (5, [])


@pytest.mark.parametrize(
    "head", ["from sys import stdout\ndef f(n):", "import sys\ndef f(n, stdout=sys.stdout):"]
)
def test_printing_through_a_saved_stdout_counts_in_a_file_and_in_a_notebook(tmp_path, head):
    lesson = lesson_from("@exercise(cases=[(1,), (2,)])\ndef f(n): print(n)")
    Path("week.lesson").write_bytes(pack(lesson))
    write(tmp_path, {"cell.py": f"{head}\n    stdout.write(f'{{n}}\\n')"})
    assert (
        "All correct" in robochase("lesson", "check", "cell.py", "--lesson", "week.lesson").stdout
    )
    Path("cell.py").write_text(Path("cell.py").read_text() + "\nfeedback = check('week.lesson')")
    assert runpy.run_path("cell.py", {"check": check})["feedback"].passed


def test_the_smallest_failing_game_is_drawn():
    games = "[(Game(seed=1),), (Game.from_text('@.R'),)]"
    lesson = lesson_from(f"@exercise(cases={games})\ndef f(game): return len(game.robots)")
    found = verdict_on(lesson, "def f(game): return 0").first_failure
    assert "# @ . R #" in found.details
    assert found.call == "f(Game.from_text('@.R'))"


@pytest.mark.parametrize("name", ["week3.lesson", "week3-2.lesson"])
def test_a_packed_lesson_of_each_format_opens(name):
    lesson = find_lesson(str(Path(__file__).parents[1] / "saves" / name))
    assert [verdict_on(lesson, text).total for text in (RIGHT, DROPS_BOTH)] == [2, 0]
    assert verdict_on(lesson, DROPS_BOTH).first_failure.mistake == "drops-both"


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"junk", "damaged"), (gzip.compress(json.dumps({"robochase": "lesson", "version": 99}).encode(), mtime=0), "newer")],
)  # fmt: skip
def test_a_bad_packed_lesson_is_explained(data, words):
    Path("bad.lesson").write_bytes(data)
    assert words in robochase("lesson", "start", "bad.lesson").stderr
