"""`lesson check` names the wrong answers that a teacher's cases let through."""

import ast
import os
import re
import statistics
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.authoring.weak_cases import search
from teaching import robochase, verdict_on

SUGGESTION = re.compile(r"Add `(.*?)`(?: with the file `(.*?)`)?(?:, if the task allows .*)?\.$")
ADULT = "@exercise(cases=[(10,), (30,)])\ndef is_adult(age):\n    return age >= 18"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_lesson(text):
    """The text begins on line 2."""
    code = textwrap.dedent(text).strip()
    Path("week.py").write_text(f"from robochase.lessons import exercise\n{code}\n")


def remarks():
    result = robochase("lesson", "check", "week.py")
    assert result.exit_code == 0, result.output
    summary = result.stdout[re.search(r"^\w+: points", result.stdout, re.MULTILINE).start() :]
    return [line.strip() for line in summary.splitlines() if line.startswith("  ")]


def remarks_on(text):
    write_lesson(text)
    return remarks()


def suggested(lines):
    return [ast.literal_eval(found[1]) for line in lines if (found := SUGGESTION.search(line))]


def paste(lines):
    text = Path("week.py").read_text()
    for found in filter(None, map(SUGGESTION.search, lines)):
        text = text.replace("cases=[", f"cases=[{found[1]}, ")
        if found[2]:
            text = text.replace("files={", f"files={{{found[2]}, ")
    Path("week.py").write_text(text)


def passes(answer):
    return not verdict_on(read_lesson(Path("week.py")), textwrap.dedent(answer)).first_failure


def test_each_side_of_a_boundary_is_asked_for_once():
    assert remarks_on(ADULT) == [
        "No case tells `>=` from `>` on line 4. Add `(18,)`.",
        "No case tells `age >= 18` from `age >= 17` on line 4. Add `(17,)`.",
    ]


def test_hidden_cases_count():
    assert not remarks_on(ADULT.replace("cases=", "hidden=[(17,), (18,)], cases="))


def test_the_template_has_nothing_to_report():
    robochase("lesson", "new", "week.py")
    assert not remarks()


WEAK = {
    "a tie": (
        """
        @exercise(cases=[([1, 5, 2],), ([7, 3],)])
        def place(items):
            best = 0
            for index, item in enumerate(items):
                if item > items[best]:
                    best = index
            return best
        """,
        "def place(a): return max([i for i in range(len(a)) if a[i] == max(a)], default=0)",
    ),
    "a negative number": (
        "@exercise(cases=[([1, 5, 2],), ([7, 3],)])\ndef top(items):\n    return max(items)",
        "def top(items): return max([0] + items)",
    ),
    "a capital, in a helper": (
        """
        def is_vowel(letter):
            return letter.lower() in "aeiou"
        @exercise(cases=[("hello",), ("sky",)])
        def vowels(word):
            return sum(map(is_vowel, word))
        """,
        "def vowels(word): return sum(letter in 'aeiou' for letter in word)",
    ),
    "a product at a limit": (
        """
        @exercise(cases=[(3, 7), (30, 11)])
        def is_free(price, count):
            return price * count > 97
        """,
        "def is_free(price, count): return price * count >= 97",
    ),
    "a method that no case calls": (
        """
        @exercise(cases=["jar = Jar(3)\\njar.sweets"])
        class Jar:
            'A jar has sweets and is_empty().'
            def __init__(self, sweets):
                self.sweets = sweets
            def is_empty(self):
                return self.sweets == 0
        """,
        "class Jar:\n def __init__(self, sweets): self.sweets = sweets",
    ),
    "an error that no case raises": (
        """
        @exercise(cases=[(4,), (9,)], raises=[ValueError])
        def half(number):
            if number < 0:
                raise ValueError("It is negative.")
            return number / 2
        """,
        "def half(number): return number / 2",
    ),
    "a program": (
        """
        @exercise(program=True, cases=[["Ann", "30"], ["Bo", "7"]])
        def ticket():
            name = input("Name? ")
            print(name, "pays", 5 if int(input("Age? ")) < 12 else 10)
        """,
        "print(input(), 'pays', 5 if int(input()) <= 12 else 10)",
    ),
    "a typed fraction": (
        """
        @exercise(program=True, cases=[["3"], ["8"]])
        def double():
            print(float(input()) * 2)
        """,
        "print(int(input()) * 2.0)",
    ),
    "the text of a file": (
        """
        @exercise(cases=[("marks.txt",)], files={"marks.txt": "72\\n31\\n"})
        def passed(name):
            return sum(int(line) >= 50 for line in open(name))
        """,
        "def passed(name): return sum(int(line) > 50 for line in open(name))",
    ),
    "many right answers": (
        """
        @exercise(cases=[(6,), (12,)], accept=lambda it, n: 1 < it < n and n % it == 0)
        def factor(number):
            for it in range(2, number):
                if number % it == 0:
                    return it
        """,
        "def factor(number): return 2",
    ),
}


@pytest.mark.parametrize("name", WEAK)
def test_pasting_the_cases_stops_a_wrong_answer_and_soon_leaves_nothing(name):
    lesson, wrong = WEAK[name]
    lines, earlier = remarks_on(lesson), set()
    assert passes(wrong)
    for _ in range(3):
        assert not earlier & set(lines)
        earlier |= set(lines)
        paste(lines)
        if not (lines := remarks()):
            break
    assert not lines
    assert not passes(wrong)


def test_a_case_that_keeps_the_promises_is_preferred_and_is_small():
    lines = remarks_on("""
        @exercise(cases=[([1, 4, 6, 9, 12, 15, 20], 5), ([2, 3, 8], 7), ([3, 11], 4)])
        def below(items, limit):
            return [item for item in items if item < limit]
    """)
    assert lines[0].startswith("No case tells `<` from `<=`")
    assert "if the task" not in lines[0]
    items, limit = suggested(lines)[0]
    assert limit in items
    assert len(items) == 2
    assert items == sorted(set(items))


def test_a_case_beyond_the_promises_says_so():
    assert (
        "No case tells `max(items)` from `max([0, *items])` on line 4. "
        "Add `([-1],)`, if the task allows a negative number."
    ) in remarks_on("@exercise(cases=[([1, 5, 2],), ([7],)])\ndef f(items):\n return max(items)")


def test_no_case_is_suggested_whose_answer_depends_on_the_order_of_a_set():
    lines = remarks_on("""
        @exercise(cases=[([1, 1, 2],), ([3],), ([4, 5, 5],)])
        def commonest(items):
            return max(set(items), key=items.count)
    """)
    for (items,) in suggested(lines):
        assert len(statistics.multimode(items)) == 1


def test_an_error_by_accident_is_never_suggested():
    lines = remarks_on("""
        @exercise(cases=[([4, 8],), ([-1, 3],)], raises=[ValueError])
        def smallest(items):
            if min(items) < 0:
                raise ValueError("negative")
            return min(items)
    """)
    assert suggested(lines)
    assert ([],) not in suggested(lines)


@pytest.mark.parametrize(
    ("option", "cases", "answer"),
    [
        ("tolerance=1.5", "(10,), (0,), (-7,), (33,)", "x / 4"),
        ("compare='any order'", "([],), ([3],), ([1, 1, 2],), ([-2, 0, 5],)", "sorted(x)"),
        ("accept=lambda it, x: it > x", "(0,), (-5,), (1,), (40,), (-1,)", "x + 1"),
    ],
)
def test_an_edit_that_would_get_its_marks_is_not_wrong(option, cases, answer):
    lesson = f"@exercise(cases=[{cases}], {option})\ndef f(x):\n    return {answer}"
    assert not remarks_on(lesson)


def test_given_code_and_other_exercises_are_not_edited():
    lines = remarks_on("""
        def is_old(age):  # given
            return age >= 65
        def reaches(age, limit):
            return age >= limit
        @exercise(cases=[(0,), (17,), (18,), (19,)])
        def is_adult(age):
            return reaches(age, 18)
        @exercise(cases=[(5,), (30,), (90,)])
        def works(age):
            return is_adult(age) and not is_old(age)
    """)
    assert not [line for line in lines if re.search(r"line [358]\b", line)]


def test_an_edit_that_is_only_slower_is_not_wrong():
    assert not remarks_on("""
        @exercise(cases=[(n,) for n in range(-3, 50)] + [(121,), (143,), (169,)])
        def is_prime(n):
            if n < 2:
                return False
            for d in range(2, n):
                if d * d > n:
                    break
                if n % d == 0:
                    return False
            return True
    """)


@pytest.mark.parametrize(
    ("lesson", "words"),
    [
        (
            "from robochase import Game\n"
            "@exercise(cases=[(Game(seed=1),)])\ndef f(game): return len(game.robots)",
            "were not examined",
        ),
        (
            "@exercise(cases=[()], files={'a.txt': '3'})\n"
            "def f(): return int(open('a.txt').read()) > 1",
            "No other text was tried",
        ),
        (
            "import os\n@exercise(cases=[('a',)])\ndef f(x): return os.path.basename(x)",
            "were not examined",
        ),
    ],
)
def test_what_cannot_be_examined_is_said(lesson, words):
    (line,) = remarks_on(lesson)
    assert words in line


@pytest.mark.parametrize("budget", ["FOR_EDITS", "FOR_THE_MODEL", "FOR_SURVIVORS"])
def test_a_budget_that_runs_out_is_said(monkeypatch, budget):
    monkeypatch.setattr(search, budget, 1)
    assert "cut short" in " ".join(remarks_on(ADULT))


def test_the_report_is_the_same_in_every_process():
    write_lesson("""
        @exercise(cases=[({"a", "bc"}, {"x": 1}), ({"def", "g", "x"}, {"g": 7, "y": 2})])
        def count(words, scores):
            return sum(len(word) > 1 or scores.get(word, 0) > 3 for word in words)
    """)
    command = [sys.executable, "-m", "robochase", "lesson", "check", "week.py"]
    first, second = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}, text=True)
        for seed in "12"
    )
    assert "Add `" in first
    assert first == second
