"""Exercises that begin with code to mend or to finish."""

from functools import cache
from pathlib import Path

import pytest
from robochase._teach import checker
from robochase._teach.authoring.reading import read
from robochase._teach.catalogue import find_lesson
from robochase._teach.common.program import Program
from robochase._teach.lessons.packing import pack, unpack
from robochase._teach.lessons.student_file import exercises_begun, starter
from teaching import robochase, rows_of, write

STARTERS = Path(__file__).with_name("starters_lesson.py")
MENDS = {
    "average": ("total = number", "total += number"),
    "shout": ("print(word.upper()\n", "print(word.upper())\n"),
    "Counter": ("___", "self.count + 1"),
    "corridor": ("for _ in range(3):", "while not at_star():"),
    "doubled": ("return list(map(lambda it: 2 * it, numbers))", "return [2 * n for n in numbers]"),
    "countdown": ("print(0)", 'print("Go")'),
}


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def lesson():
    return unpack(pack(read(STARTERS, is_strict=True).lesson), "starters")


def changed(*pairs):
    text = starter(lesson())
    for old, new in pairs:
        assert text.count(old) == 1
        text = text.replace(old, new)
    return Program("mine.py", text)


def test_an_untouched_starter_earns_nothing_and_its_fault_is_not_given_away():
    verdict = checker.check_program(lesson(), changed(), explains_all=True)
    assert (verdict.total, exercises_begun(lesson(), changed())) == (0, set())
    average = verdict.results["average"]
    assert (average.call, average.line, average.advice) == ("average([1, 3])", 0, "")
    assert verdict.results["doubled"].mistake == "must-not-use"
    assert "never closed" in verdict.results["shout"].error


@pytest.mark.parametrize("name", MENDS)
def test_mending_one_starter_earns_its_point_alone(name):
    program = changed(MENDS[name])
    verdict = checker.check_program(lesson(), program)
    assert [it for it, failure in verdict.results.items() if not failure] == [name]
    assert (verdict.total, exercises_begun(lesson(), program)) == (1, {name})


def test_a_packed_lesson_of_format_3_keeps_its_starters():
    stored = find_lesson(str(STARTERS.parents[1] / "saves" / "starters-3.lesson"))
    assert checker.check_program(stored, Program("mine.py", starter(stored))).total == 0
    assert checker.check_program(stored, changed(*MENDS.values())).total == len(MENDS)


def test_a_changed_starter_gets_advice_and_partial_marks():
    program = changed(("total = 0", "total = 0.0"))
    verdict = checker.check_program(lesson(), program)
    line = verdict.results["average"].line
    assert program.text.split("\n")[line - 1].strip() == "total = number"
    assert verdict.total == pytest.approx(1 / 3)


def test_the_report_calls_an_untouched_starter_not_begun():
    texts = {"ann.py": changed().text, "bo.py": changed(*MENDS.values()).text}
    robochase("grade", STARTERS, write(Path("class"), texts), "--csv", "a.csv", "--html", "a.html")
    assert [row["total"] for row in rows_of(Path("a.csv"))] == ["0", "6"]
    page = Path("a.html").read_text("utf-8")
    assert page.count('<button class="not-begun"') == len(MENDS)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("starter='return n + n'", "The starter of double passes every visible case."),
        ("starter='return 2', hidden=[(2,)]", "The starter of double passes every visible case."),
        ("starter='return SECRET'", "uses SECRET, which they are not given"),
        ("starter=print", "starter must be code in quotes"),
    ],
)
def test_an_unfair_starter_is_refused(options, words):
    text = (
        f"from robochase.lessons import exercise\nSECRET = 5\n@exercise(cases=[(1,)], {options})\n"
        "def double(n):\n    return 2 * n\n"
    )
    with pytest.raises(ValueError, match=words):
        read(write(Path(), {"mine.py": text}) / "mine.py", is_strict=True)
