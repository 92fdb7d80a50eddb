"""A right answer gets its mark whatever its style, and a lesson gives away nothing hidden."""

# ruff: noqa: E501

import gzip
from pathlib import Path

import pytest
from robochase._teach import checker
from robochase._teach.authoring.reading import read
from robochase._teach.common.program import Program
from robochase._teach.lessons.packing import pack, unpack
from robochase._teach.submissions.live_notebook import program_in_history
from teaching import notebook, robochase, words_of, write


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def lesson_from(text, **beside):
    """In `text`, " / " ends a line."""
    source = "from robochase.lessons import exercise\n" + text.replace(" / ", "\n")
    write(Path(), {"mine.py": source, **beside})
    return read(Path("mine.py"), is_strict=True).lesson


def verdict(lesson, text):
    packed = unpack(pack(lesson), "mine")
    return checker.check_program(packed, Program("work.py", text.replace(" / ", "\n")))


PURSE = """@exercise(cases=["purse = Purse()\\npurse.add(2)", "total = Purse()\\ntotal.add(2)\\ntotal.sum"])
class Purse:
    "Money."
    sum = 0
    def add(self, amount):
        self.sum += amount
"""
ADD = """ITEMS = ["milk"]  # given
@exercise(cases=["add('jam')\\nITEMS"])
def add(item):
    ITEMS.append(item)
"""
TWO_RULES = """@exercise(cases=[(3,)])
def upto(n):
    return list(range(n))
@exercise(cases=["total(upto(3))"], must_use=["recursion"], must_not_use=["for"])
def total(items):
    return items[0] + total(items[1:]) if items else 0
"""
OWN_WALLS = """from robochase.maker import grid_game
SOLID = []
SOLID.append("W")
@grid_game("@S", pieces={"S": "star"})
def maze(board, action):
    here = board.find("@")[0]
    there = board.beside(here, action)
    if not board.has(there, "".join(["#", *SOLID])):
        board.move("@", here, there)
        if board.has(there, "S"):
            board.win()
@exercise(boards=["@WS ..."], game=maze)
def walk():
    down(); right(); right(); up()
"""

# A lesson, a right answer that is unlike the model's, and a wrong one.
STYLES = {
    "a pause": (
        "@exercise(program=True) / def go(): /     print('Go')",
        "import time / time.sleep(60) / print('Go')",
        "import time / while True: time.sleep(60)",
    ),
    "the last digits of a printed float": (
        "@exercise(program=True) / def share(): /     print('It is', 7/100 * 100)",
        "print('It is', 100 * 7/100)",
        "print('It is', 7.001)",
    ),
    "a method that returns more than it must": (
        PURSE,
        "class Purse: /     sum = 0 /     def add(self, n): /         self.sum += n /         return n",
        "class Purse: /     sum = 0 /     def add(self, n): /         return n",
    ),
    "a helper with the name of a case's variable": (
        PURSE,
        "def total(a, b): return a + b / class Purse: /     sum = 0 /     def add(self, n): self.sum = total(self.sum, n)",
        "class Purse: /     sum = 0 /     def add(self, n): self.sum = 1",
    ),
    "a case that sets a variable for the answer": (
        "STEP = 1  # given / @exercise(cases=['STEP = 5\\nafter(1)']) / def after(n): /     return n + STEP",
        "STEP = 1 / def after(n): return STEP + n",
        "STEP = 1 / def after(n): return 1 + n",
    ),
    "trying the function out": (
        ADD,
        "ITEMS = ['milk'] / def add(it): ITEMS.append(it) / add('tea') / for it in 'ab': add(it)",
        "ITEMS = ['milk'] / def add(it): ITEMS.insert(0, it)",
    ),
    "a method with the exercise's name": (
        ADD,
        "ITEMS = ['milk'] / OK = set() / OK.add('jam') / def add(it): ITEMS.extend({it} & OK)",
        "ITEMS = ['milk'] / OK = set() / def add(it): ITEMS.extend({it} & OK)",
    ),
    "a program's variables": (
        "@exercise(program=True, cases=['type(age).__name__']) / def mine(): /     'Set age.' /     age = 1",
        "age = 12 / print(age)",
        "age = '12'",
    ),
    "a library's kind of error": (
        "import json / @exercise(cases=[('7',), ('x',)], raises=[ValueError]) / def load(text): /     return json.loads(text)",
        "def load(text): return int(text)",
        "def load(text): return {'7': 7}[text]",
    ),
    "the layout of JSON": (
        "@exercise(cases=[({'a': 1, 'b': 2},)]) / def save(it): /     import json /     with open('a.json', 'w') as f: json.dump(it, f)",
        "def save(it): /     with open('a.json', 'w') as f: f.write('{\"b\":2,\\n\"a\":1}')",
        "def save(it): /     with open('a.json', 'w') as f: f.write(str(it))",
    ),
    "a byte order mark in a data file": (
        "@exercise(cases=[()], files={'a.txt': '\\ufeffAnn'}) / def first(): /     return open('a.txt').read()",
        "def first(): return open('a.txt', encoding='utf-8-sig').read()",
        "def first(): return '\\ufeffAnn'",
    ),
    "a given module with a library's name": (
        "@exercise(program=True, files={'tabnanny.py': 'def hand(): print(1)'}) / def hi(): /     from tabnanny import hand /     hand()",
        "import tabnanny / tabnanny.hand()",
        "import tabnanny",
    ),
    "a judge that uses a list built in steps, and returns a match": (
        "import re / WORDS = ['big'] / WORDS.append('huge') / @exercise(cases=[()], accept=lambda it: re.fullmatch('|'.join(WORDS), it)) / def word(): /     return 'big'",
        "def word(): return 'huge'",
        "def word(): return 'tiny'",
    ),
    "given lines that build a board's list": (
        "WAYS = ['right']  # given / WAYS.append('right')  # given / @exercise(boards=['@.S']) / def go(): /     for way in WAYS: move(way)",
        "right() / right()",
        "right()",
    ),
    "a game that builds its list in steps": (
        OWN_WALLS,
        "down() / down() / right() / right() / up()",
        "right() / right()",
    ),
    "a loop in another exercise": (
        TWO_RULES,
        "def upto(n): return [it for it in range(n)] / def total(a): return a[0] + total(a[1:]) if a else 0",
        "def upto(n): return upto(n - 1) + [n - 1] if n else [] / def total(a): return sum(a)",
    ),
    "scratch work that shares a loop's variable": (
        "@exercise(cases=[('ab',)], must_not_use=['count']) / def vowels(s): /     return len([c for c in s if c == 'a'])",
        "V = [c for c in 'a'] / def vowels(s): return len([x for x in s if x in V]) / for c in ['ab']: c.count('a')",
        "def vowels(s): return s.count('a')",
    ),
    "an import of everything": (
        "@exercise(cases=[(4,)], must_use=['math']) / def root(n): /     import math /     return math.sqrt(n)",
        "from math import * / def root(n): return sqrt(n)",
        "def root(n): return n**0.5",
    ),
    "a tab after a heading": (
        "@exercise(program=True) / def one(): /     print(1) / @exercise(program=True) / def two(): /     print(2)",
        "# %% one / print(1) / # %% two\t / print(2)",
        "# %% one / print(1) / print(2)",
    ),
    "a variable that two exercises share": (
        "STOCK = {}  # given / @exercise(cases=[('a', 5), ('b', 1)]) / def put(k, n): /     STOCK[k] = n /     return n / @exercise(cases=[('a',), ('b',)]) / def get(k): /     return STOCK[k]",
        "STOCK = {} / def put(k, n): STOCK.update({k: n}); return n / def get(k): return STOCK.get(k)",
        "STOCK = {} / def put(k, n): return n / def get(k): return STOCK.get(k)",
    ),
    "a list and a dictionary in one place": (
        "@exercise(cases=[([[1], 2],), ({'a': 1},), ({3},)]) / def size(it): /     return len(it)",
        "def size(it): return sum(1 for _ in it)",
        "def size(it): return 1",
    ),
}


@pytest.mark.parametrize("style", STYLES)
def test_a_right_answer_in_another_style_passes_and_a_wrong_one_does_not(style):
    text, right, wrong = STYLES[style]
    lesson = lesson_from(text)
    assert verdict(lesson, right).first_failure is None
    assert verdict(lesson, wrong).total < lesson.points


@pytest.mark.parametrize(
    "text",
    [
        "SMALL = [n for n in range(3)] / HIDDEN = [(n,) for n in (8633,)] / is_small = lambda it, n: it in SMALL",
        "is_small = lambda it, n: it < 3 / HIDDEN = [] / for n in [8633]: HIDDEN.append((n,))",
        "SMALL, HIDDEN = [], [] / for n in [1]: SMALL.append(n); HIDDEN.append((8633,)) / is_small = lambda it, n: it in SMALL",
    ],
)
def test_a_judge_takes_no_hidden_case_into_the_pack(text):
    exercise = "@exercise(cases=[(5,)], hidden=HIDDEN, accept=is_small) / def small(n): return 1"
    lesson = lesson_from(f"{text} / {exercise}")
    assert "8633" in lesson.exercises[0].hidden_cases[0].arguments
    assert b"8633" not in gzip.decompress(pack(lesson))


def test_a_file_that_a_hidden_case_names_without_its_ending_is_not_given():
    lesson_from(
        "@exercise(cases=[('a',)], hidden=[('c',)], files={'a.txt': '1', 'c.txt': '2'}) / "
        "def number(name): return int(open(name + '.txt').read())"
    )
    assert "They will get these files: a.txt\n" in robochase("lesson", "check", "mine.py").output


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "@exercise(program=True) / def area(): /     'Write shapes.py.' /     import shapes /     print(shapes.SIDE)",
            "The task names shapes.py, which students do not have.",
        ),
        (
            "@exercise(cases=[()], files={'a': '1'}) / def f(): return open('a').read() / @exercise(cases=[()], files={'a': '2'}) / def g(): return open('a').read()",
            "f and a later exercise have different texts for a.",
        ),
        ("@exercise(cases=[()], starter='def f(): pass') / def f(): return 1", "only its body"),
        ("@exercise(cases=[()]) / def f(): /     while True: pass", "10,000,000 turns"),
    ],
)
def test_a_lesson_that_students_could_not_do_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        lesson_from(text, **{"shapes.py": "SIDE = 2"})


def test_a_lesson_that_is_indented_with_tabs_gives_a_starter_with_tabs():
    lesson = lesson_from(
        "@exercise(cases=['A().f()']) / class A: / \t'A.' / \tdef f(self): / \t\t'F.' / \t\treturn 1"
    )
    assert lesson.task == "class A:\n\t'A.'\n\n\tdef f(self):\n\t\t'F.'\n\t\t# Your code here.\n"


def test_a_running_notebook_is_checked_with_the_cells_that_build_its_values():
    lesson = lesson_from("@exercise(cases=['price(\"a\")']) / def price(name): return 3")
    cells = ["P = {}", "print('scratch')", "K = 1", "K = K + 2", "P['a'] = K"]
    program = program_in_history(lesson, [*cells, "def price(name): return P[name]"])
    assert "scratch" not in program.text
    assert checker.check_program(lesson, program).first_failure is None


def test_a_notebook_s_program_with_no_heading_is_asked_for_one_and_graded_whole():
    lesson = lesson_from("@exercise(program=True) / def hello(): print('Hi')")
    cells = ["from robochase.lessons import check, start\nstart('mine.lesson')", "print('Hi')"]
    cells.append("print(check('mine.lesson'))")
    with pytest.raises(ValueError, match="with this line at its top: # %% hello"):
        program_in_history(lesson, cells)
    saved = Program.from_bytes("work.ipynb", notebook(*cells).encode())
    result = checker.check_program(lesson, saved)
    assert (result.first_failure, result.passed_over) == (None, [])


def test_a_student_can_choose_the_exercise_to_be_told_about():
    lesson_from(
        "@exercise(cases=[(1,)]) / def f(n): return n / "
        "@exercise(cases=[(1,)], hints=['Double it.', 'Use *.']) / def g(n): return 2 * n"
    )
    write(Path(), {"work.py": "def f(n): return 0\ndef g(n): return 0\n"})
    chosen = ["work.py", "--lesson", "mine.py", "--exercise"]
    assert "g gives the wrong answer" in robochase("lesson", "check", *chosen, "g").output
    hint = robochase("lesson", "hint", *chosen, "g").output
    assert "1. Double it.\nFor more: robochase lesson hint work.py 2 --exercise g" in hint
    assert "The choices are f, g." in robochase("lesson", "check", *chosen, "h").output


@pytest.mark.parametrize(
    ("code", "words", "is_said"),
    [
        ("input('Menu\\n')", "Show this text with print.", True),
        ("print('menu')", "Capital and small letters", True),
        ("print('many things')", "Capital and small letters", False),
    ],
)
def test_wrong_text_is_explained_only_by_what_is_true(code, words, is_said):
    lesson = lesson_from("@exercise(program=True, cases=[['a']]) / def m(): print('Menu'); input()")
    assert (words in words_of(verdict(lesson, code).first_failure)) == is_said
