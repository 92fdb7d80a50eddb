"""Programs, classes, errors, files, tolerances, judges and rules, from a lesson's file to a mark."""

# ruff: noqa: E501

import gzip
import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from jupyter_client.manager import run_kernel
from robochase._teach import checker
from robochase._teach.authoring.reading import read, read_lesson
from robochase._teach.catalogue import find_lesson
from robochase._teach.common.program import Program
from robochase._teach.lessons.packing import pack, unpack
from robochase._teach.lessons.student_file import exercises_begun, starter
from robochase._teach.sandbox.client import SandboxClient
from teaching import notebook, robochase, rows_of, verdict_on, words_of, write

KINDS = Path(__file__).with_name("kinds_lesson.py")
GIVEN = "import math\nPRICES = [3, 5]\n"
ASK = 'name = input("Who? ")\nage = int(input("How old? "))\n'
RIGHT = {
    "greeting": ASK + 'print(name, "is", age + 1, "next year.")\n',
    "Jar": """class Jar:
    made = 0
    def __init__(self, sweets):
        self.sweets = sweets
        Jar.made += 1
    def eat(self):
        if self.sweets <= 0:
            raise ValueError
        self.sweets -= 1
    def __str__(self):
        return f"{self.sweets} left"
""",
    "save_total": """def save_total(name):
    total = 0
    for line in open(name):
        total += int(line.split()[1])
    open("total.txt", "w").write(str(total))
""",
    "area": "def area(radius):\n    return 3.14 * radius * radius\n",
    "factor": "def factor(n):\n    return max(it for it in range(1, n) if n % it == 0)\n",
    "in_order": """def in_order(items):
    sort = list(items)
    return [sort.pop(sort.index(min(sort))) for _ in items]
""",
    "till": "while price := int(input()):\n    PRICES.append(price)\nprint(sum(PRICES))\n",
}
ALL_RIGHT = GIVEN + "".join(f"# %% {name}\n{code}" for name, code in RIGHT.items())


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def kinds():
    return read_lesson(KINDS)


def failure_with(name, old, new):
    assert old in RIGHT[name]
    text = ALL_RIGHT.replace(RIGHT[name], RIGHT[name].replace(old, new))
    verdict = checker.check(kinds(), SandboxClient(Program("mine.py", text)))
    assert [it for it, failure in verdict.results.items() if failure] == [name]
    return verdict.results[name], text.split("\n")


def lesson_from(text, **beside):
    write(Path(), {"mine.py": f"from robochase.lessons import exercise, mistake\n{text}", **beside})
    return read(Path("mine.py"), is_strict=True).lesson


def test_right_answers_pass_in_the_sandbox_and_the_starter_earns_nothing():
    for lesson in (kinds(), unpack(pack(kinds()), "kinds")):
        right = checker.check_program(lesson, Program("mine.py", ALL_RIGHT))
        assert (right.first_failure, right.passed_over, right.total) == (None, [], 10)
    untouched = Program("mine.py", starter(kinds()))
    verdict = checker.check_program(kinds(), untouched)
    assert {it.headline.partition(" ")[2] for it in verdict.results.values()} == {
        "is not written yet."
    }
    assert (verdict.total, exercises_begun(kinds(), untouched)) == (0, set())
    assert exercises_begun(kinds(), Program("mine.py", ALL_RIGHT)) == set(RIGHT)


def test_a_failing_program_is_shown_as_its_dialogue():
    failure, _ = failure_with("greeting", '"is"', '"was"')
    assert failure.details.split("\n") == [
        "Who? Ann",
        "How old? 12",
        "Ann was 13 next year.",
        "    ^ first difference",
        "",
        "expected: 'Ann is 13 next year.'",
        "yours:    'Ann was 13 next year.'",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("greeting", '"is"', '" is"', "a space too many"),
        ("greeting", "next year", "nextyear", "A space is missing"),
        ("greeting", "next year", "next\\tyear", "a tab where there should be a space"),
        ("greeting", "next year", "next\xa0year", "NO-BREAK SPACE"),
        ("greeting", "next year", "n\u0435xt year", "CYRILLIC SMALL LETTER IE"),
        ("greeting", "year.", "year.\u200b", "ZERO WIDTH SPACE"),
        ("greeting", "next", "Next", "Capital and small letters"),
        ("greeting", "print(", "print()\nprint(", "an empty line that should not"),
        ("greeting", "age + 1", "age", "[this-year] That is the age now."),
        ("greeting", '.")', '.")\ninput("Bye")', "goes on asking"),
        ("greeting", "age + 1", "age + 1 if age else 5", "not a hidden one"),
        ("greeting", "age + 1", "age + x", "Who? Ann How old? 12"),
        ("greeting", "print(", "show()\ndef show(): pass\nprint(", "NameError: name 'show'"),
        ("till", "while price := int(input()):", "while True:\n    try: price = int(input('? '))\n    except: continue", "goes on asking"),
        ("Jar", "<= 0", "< 0", "should raise ValueError here, but it did not. [eats-nothing]"),
        ("Jar", "raise ValueError", "raise KeyError", "should raise ValueError here. Jar stopped at line 15 with KeyError"),
        ("Jar", " left", " over", "0 over ^ first difference"),
        ("Jar", "-= 1", "-= 2", "To see it yourself: jar = Jar(3) jar.eat() jar.sweets"),
        ("Jar", "class Jar", "class jar", "There is no class called Jar. You have one called jar."),
        ("save_total", "str(total)", "str(total + 1)", "the right text in total.txt"),
        ("save_total", "total.txt", "sum.txt", "there is no file total.txt"),
        ("save_total", "    open(", "    open('scores.txt', 'w')\n    open(", "the right text in scores.txt"),
        ("save_total", "[1])", "[1]) % 1000", "not a hidden one"),
        ("factor", "range(1, n)", "range(1, n + 1)", "A factor lies between 1 and the number. yours: 6"),
        ("factor", "return max(", "return list(", "factor gives the wrong answer here. yours: [1, 2, 3]"),
        ("in_order", "list(items)", "sorted(items)", "must not use `sorted`, but line 33 does"),
        ("in_order", "list(items)", "list(items)\n    sort.sort()", "must not use `sort`"),
        ("in_order", " for _ in items", "", "must use `for`"),
    ],
    ids=lambda value: ascii(value)[-20:],
)  # fmt: skip
def test_what_a_wrong_answer_is_told(name, old, new, words):
    failure, _ = failure_with(name, old, new)
    assert words in words_of(failure)
    assert "987654" not in str(failure)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("till", "sum(PRICES)", "sum(PRICES) + 1"),
        ("Jar", "-= 1", "-= 2"),
        ("save_total", "total = 0", "total = 1"),
        ("factor", "range(1, n)", "range(1, n + 1)"),
    ],
)
def test_the_search_for_an_edit_finds_the_line(name, old, new):
    failure, lines = failure_with(name, old, new)
    assert new in lines[failure.line - 1]
    assert "One small change" in failure.repair


@pytest.mark.parametrize(
    "program",
    [
        "def main():\n    n, a = input(), input()\n    print(f'{n} is {int(a) + 1} next year.  \\n')\nif __name__ == '__main__':\n    main()",
        "import sys\nn, a = sys.stdin.read().split()\nsys.stdout.write(f'{n} is {int(a) + 1} next year.')\nexit()\nprint(1)",
        "def show():\n    global a\n    a += 1\n    print(n, 'is', a, 'next year.')\nn, a = input(), int(input())\nshow()",
        "n = input()\ndef show(a, n=n): print(n, 'is', a + 1, 'next year.')\nshow(int(input()))",
        "sum = 1\nprint(input(), 'is', int(input()) + sum, 'next year.')",
    ],
)  # fmt: skip
def test_other_ways_to_write_a_program_pass_and_spoil_no_other(program):
    verdict = verdict_on(kinds(), ALL_RIGHT.replace(RIGHT["greeting"], program + "\n"))
    assert (verdict.total, verdict.passed_over) == (10, [])


def test_functions_need_no_heading_and_may_follow_a_program():
    functions = "".join(code for name, code in RIGHT.items() if name not in ("greeting", "till"))
    text = f"{GIVEN}# %% till\n{RIGHT['till']}#%% Greeting\n{RIGHT['greeting']}{functions}"
    assert verdict_on(kinds(), text).total == 10


def test_a_syntax_error_in_one_program_costs_only_that():
    failure, lines = failure_with("greeting", "print(name,", "print(name")
    assert "print(name" in lines[failure.line - 1]


def test_a_packed_lesson_keeps_its_secrets():
    packed = gzip.decompress(pack(kinds())).decode()
    secrets = ["987654", "secret.txt", "Di", "The jar is empty", "range(2", "insert", "int(input"]
    assert [word for word in secrets if word in packed] == []


def test_a_packed_lesson_cannot_write_outside_the_folder():
    packed = gzip.decompress(pack(kinds())).replace(b'"none.txt": ', b'"../none.txt": ')
    Path("bad.lesson").write_bytes(gzip.compress(packed))
    assert "damaged" in robochase("lesson", "start", "bad.lesson").stderr


def test_a_packed_lesson_of_format_3_opens():
    lesson = find_lesson(str(KINDS.parents[1] / "saves" / "kinds-3.lesson"))
    assert checker.check_program(lesson, Program("mine.py", ALL_RIGHT)).total == 10
    wrong = Program("mine.py", ALL_RIGHT.replace("age + 1", "age"))
    assert checker.check_program(lesson, wrong).first_failure.mistake == "this-year"


def test_a_pupil_starts_checks_and_runs_a_lesson_with_several_programs():
    Path("kinds.lesson").write_bytes(pack(kinds()))
    Path("none.txt").write_text("mine")
    assert "with the lesson: scores.txt\n" in robochase("lesson", "start", "kinds.lesson").stdout
    assert Path("none.txt").read_text() == "mine"
    path = Path("kinds.py")
    path.write_text(path.read_text().replace("# Your code here.", RIGHT["greeting"], 1))
    checked = subprocess.run([sys.executable, path], capture_output=True, text=True, input="")
    assert checked.stdout.startswith("[ok] greeting\n[  ] Jar\n")
    play = [sys.executable, "-m", "robochase", "lesson", "play", path]
    played = subprocess.run([*play, "greeting"], capture_output=True, text=True, input="Zed\n3\n")
    assert played.stdout == "Who? How old? Zed is 4 next year.\n"
    assert "greeting, till" in robochase("lesson", "play", path).stderr


ONE_PROGRAM = '''LIMIT = 3  # given
@exercise(program=True, cases=[["1"], ["5"]], must_not_use=["if"])
def clip():
    """Print the number, or LIMIT if that is less."""
    print(min(int(input()), LIMIT))
'''


def test_a_lessons_only_program_is_the_whole_file():
    lesson = lesson_from(ONE_PROGRAM)
    Path("mine.lesson").write_bytes(pack(lesson))
    assert "not written yet" in verdict_on(lesson, starter(lesson)).first_failure.headline
    code = "print(min(int(input('? ')), LIMIT))"
    Path("ann.py").write_text(starter(lesson).replace("# Your code here.", code))
    ran = subprocess.run([sys.executable, "ann.py"], capture_output=True, text=True, input="9\n")
    assert ran.stdout == "? 3\n[ok] clip\n\nAll correct. Well done!\n"
    Path("bo.py").write_text("print(min(int(input()), 3))")
    assert robochase("lesson", "check", "bo.py").exit_code == 0


def test_grading_gives_partial_marks_and_reads_programs_in_notebooks(tmp_path):
    cells = [GIVEN, *(f"# %% {name}\n{code}" for name, code in RIGHT.items()), "print(area(1))"]
    work = {
        "ann.ipynb": notebook(*cells),
        "bo.py": ALL_RIGHT.replace("3.14", "3"),
        "cy.py": ALL_RIGHT.replace(
            "    return 3.14", "    while radius == 1: pass\n    return 3.14"
        ),
        "di.py": starter(kinds()),
    }
    robochase("grade", KINDS, write(tmp_path / "class", work), "--csv", "marks.csv")
    marks = [(row["area"], row["total"]) for row in rows_of(Path("marks.csv"))]
    assert marks == [("4", "10"), ("2", "8"), ("3", "9"), ("0", "0")]


def test_every_kind_is_checked_in_a_notebook_and_no_case_runs_there():
    Path("kinds.lesson").write_bytes(pack(kinds()))
    Path("mine.lesson").write_bytes(pack(lesson_from(ONE_PROGRAM)))
    with run_kernel(cwd=os.fspath(Path.cwd())) as kernel:

        def run(cell):
            shown = []
            reply = kernel.execute_interactive(cell, output_hook=shown.append, allow_stdin=False)
            texts = [it["content"].get("data", {}).get("text/plain", "") for it in shown]
            return "".join(texts), reply["content"].get("payload")

        _, (offered,) = run("from robochase.lessons import check, start\nstart('kinds.lesson')")
        assert Path("scores.txt").is_file()
        begun = offered["text"].replace("# Your code here.", RIGHT["greeting"], 1)
        assert run(begun)[0].startswith("[ok] greeting\n[  ] Jar")
        run(RIGHT["Jar"].replace("-= 1", "-= 2"))
        assert "to line 9 makes" in run("check(Jar)")[0]
        run(RIGHT["Jar"])
        assert run("check(Jar)")[0] == "[ok] Jar\n\nThat is right."
        assert run("Jar.made")[0] == "0"
        assert "All correct" in run(f"%%check kinds.lesson\n{ALL_RIGHT}")[0]

        _, (offered,) = run("start('mine.lesson')")
        assert "not written yet" in run(offered["text"])[0]
        run(offered["text"].replace("# Your code here.", "print(min(int(input()), LIMIT))"))
        assert "All correct" in run("check('mine.lesson')")[0]


def test_a_script_checks_its_own_class():
    Path("kinds.lesson").write_bytes(pack(kinds()))
    Path("ann.py").write_text(
        f"from robochase.lessons import check\n{RIGHT['Jar']}print(check(Jar))"
    )
    assert "[ok] Jar" in subprocess.check_output([sys.executable, "ann.py"], text=True)


@pytest.mark.parametrize(
    ("lesson", "right", "wrong"),
    [
        ("@exercise(program=True, tolerance=0.01)\ndef f():\n    print('It is', 1 / 3)", "print('It is 0.33')", "print('It is 0.3')"),
        ("@exercise(program=True, compare='any order')\ndef f():\n    print('a\\nb')", "print('b\\na')", "print('b\\nb')"),
        ("@exercise(program=True)\ndef f():\n    print('''a\n    b''')", "print('a\\n    b')", "print('a\\nb')"),
        ("@exercise(program=True, cases=[[4]], accept=lambda text, n: n in text)\ndef f():\n    print(input())", "print('Got', input())", "print(5)"),
        ("@exercise(program=True, files={'a/b.txt': 'x'})\ndef f():\n    open('a/b.txt', 'a').write('é')", "f = open('a/b.txt', 'w')\nf.write('xé\\n')", "open('a/b.txt', 'w').write('é')"),
        ("@exercise(program=True, files={'shapes.py': 'SIDES = 4'})\ndef f():\n    import shapes\n    print(shapes.SIDES)", "from shapes import SIDES\nprint(SIDES)", "print(3)"),
        ("@exercise(program=True, cases=[['1'], ['x']], raises=ValueError)\ndef f():\n    print(int(input()))", "print(int(input()))", "print(input())"),
        ("@exercise(cases=[['x', '2']])\ndef f():\n    while not (n := input()).isdigit(): print('No')\n    return int(n)", "def f():\n    input()\n    print('No')\n    return int(input())", "def f():\n    input()\n    return int(input())"),
        ("@exercise(cases=[(100,)], tolerance=2)\ndef f(n): return [n]", "def f(n): return [102]", "def f(n): return [103]"),
        ("@exercise(cases=[({},), ({1: 2},)], raises=[LookupError])\ndef f(d): return d[1]", "def f(d): return d[1]", "def f(d):\n    if not d: raise LookupError\n    return 2"),
        ("@exercise(cases=[([1],), ([],)], raises=[IndexError], keeps_arguments=True)\ndef f(x): return x[0]", "def f(x): return x[-1]", "def f(x): return x.pop()"),
        ("score = 0  # given\n@exercise(cases=['f(); f(); score', 'f(); score'])\ndef f():\n    global score\n    score += 1", "score = 0\ndef f():\n    global score\n    score += 1", "score = 0\ndef f():\n    global score\n    score = 1"),
        ("@exercise(cases=['def twice(x): return 2 * x\\nmap(twice, [1])'])\ndef map(g, x): return [g(it) for it in x]", "def map(g, x): return [g(x[0])]", "def map(g, x): return x"),
        ("@exercise(cases=['f(lambda x: x * 2, 3)'])\ndef f(g, x): return g(g(x))", "def f(g, x): return g(g(x))", "def f(g, x): return g(x)"),
        ("@exercise(cases=[(6,)], accept=lambda answer, n, expected: len(answer) == len(expected))\ndef f(n): return [2, 3]", "def f(n): return [3, 2]", "def f(n): return [6]"),
        ("@exercise(cases=['issubclass(Empty, Exception)'])\nclass Empty(Exception):\n    'An error.'", "class Empty(Exception): pass", "class Empty:\n    'An error.'"),
        ("@exercise(cases=[(3,)], must_use='recursion')\ndef f(n): return n and n + f(n - 1)", "def g(n): return f(n)\ndef f(n): return n and n + g(n - 1)", "def f(n): return sum(range(n + 1))"),
        ("@exercise(cases=[([1],)], must_not_use='sum()')\ndef f(x): return x[0]", "def f(x):\n    sum = x[0]  # sum\n    return sum", "add = sum\ndef f(x): return add(x)"),
        ("@exercise(cases=[(4,)], must_not_use='math.sqrt')\ndef f(x): return x ** 0.5", "def f(sqrt): return sqrt / 2", "from math import sqrt as root\ndef f(x): return root(x)"),
        ("@exercise(cases=[(1,)], must_use='elif')\ndef f(x):\n    if x < 0: return 0\n    elif x: return 1", "def f(x):\n    if x < 0: pass\n    elif x: return 1", "def f(x):\n    if x < 0: pass\n    else:\n        if x: return 1"),
        ("def top(x): return sorted(x)[-1]  # given\n@exercise(cases=[([1],)], must_not_use=['sorted'])\ndef f(x): return top(x)", "def top(x): return sorted(x)[-1]\ndef f(x): return top(x)", "def top(x): return sorted(x)[0]\ndef f(x): return top(x)"),
    ],
    ids=lambda value: ascii(value)[10:50],
)  # fmt: skip
def test_what_counts_as_right(lesson, right, wrong):
    lesson = lesson_from(lesson)
    assert [verdict_on(lesson, text).total for text in (right, wrong)] == [1, 0]


def test_a_teacher_imports_a_module_for_their_own_use():
    text = "import helpers\n@exercise(cases=helpers.CASES)\ndef f(x): return helpers.times(x)"
    for factor in (2, 30):
        beside = {"helpers.py": f"CASES = [(1,), (2,)]\ndef times(x): return x * {factor}"}
        lesson = lesson_from(text, **beside)
        assert verdict_on(lesson, f"def f(x): return x * {factor}").total == 1
        assert "times" not in gzip.decompress(pack(lesson)).decode()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("@exercise(cases=[(0,)])\ndef f(n): return open('data.txt').read()", "add files="),
        ("TEXT = open('data.txt').read()\n@exercise(cases=[(0,)])\ndef f(n): return TEXT", "would not get full marks"),
        ("@exercise(cases=[([1],)], must_not_use=['sorted'])\ndef f(x): return sorted(x)", "would not get full marks. f must not use `sorted`, but line 3"),
        ("from robochase import Game  # given\n@exercise(cases=[(Game('easy', seed=1),)], switched_off='solver')\ndef f(game): return game.solve()", "would not get full marks"),
        ("import helpers  # given\n@exercise(cases=[(0,)])\ndef f(n): return helpers.X", "given imports helpers.py, which students do not have"),
        ("import lost\n@exercise(cases=[(0,)])\ndef f(n): return 1", "put its file beside the lesson"),
        ("A = 1\nB = A  # given\n@exercise(cases=[(0,)])\ndef f(n): return B", "uses A, which they are not given"),
        ("@exercise(cases=[(0,)])\ndef f(n): raise ValueError", "add raises=[ValueError]"),
        ("@exercise(cases=[(0,)], raises=['ValueError'])\ndef f(n): return 1", "with no quotes"),
        ("@exercise(cases=['hello'])\ndef f(n): return 1", "One argument is written (x,)"),
        ("@exercise(cases=['hello you'])\ndef f(n): return 1", "One argument is written (x,)"),
        ("import math\n@exercise(cases=['f(math.pi)'])\ndef f(n):\n    'Use math.'\n    return 1", "uses math, which students do not have"),
        ("@exercise(cases=['Jar()'])\nclass Jar:\n    x = 1", "cannot be compared"),
        ("class Jar:\n    @exercise(cases=[(1,)])\n    def eat(self): return 1", "stands at the left edge"),
        ("@exercise(program=True, cases=['Ann'])\ndef f(): print(input())", "lines to type as in"),
        ("@exercise(program=True)\ndef f(): print(input())", "more lines than the case types"),
        ("@exercise(program=True)\ndef f(n): print(n)", "with no parameters"),
        ("@exercise(program=True)\ndef f(): return 1", "returns a value"),
        ("@exercise(program=True)\ndef f(): print(*{'a', 'b'})", "depends on a set's order"),
        ("@exercise(cases=[(0,)], files={'../a': ''})\ndef f(n): return 1", "files cannot have '../a'"),
        ("@exercise(cases=[(0,)], files=['data.txt'])\ndef f(n): return 1", "the text of each file"),
        ("@exercise(cases=[(0,)], files={'a': 'x' * 1_000_001})\ndef f(n): return 1", "1 MB in all"),
        ("@exercise(cases=[(0,)], must_use=['a loop'])\ndef f(n): return 1", "cannot have 'a loop'"),
        ("@exercise(cases=[(0,)], accept=lambda a, n: a > 1)\ndef f(n): return 1", "does not accept the model answer. It returned False"),
        ("@exercise(cases=[(0,)], accept=lambda a: True)\ndef f(n): return 1", "It stopped with TypeError"),
        ("@exercise(cases=[(0,)], accept=lambda a, n: a == f(n))\ndef f(n): return 1", "uses the model answer f"),
        ("import helpers\n@exercise(cases=[(0,)], accept=lambda a, n: a == helpers.X)\ndef f(n): return 1", "The accept of f imports helpers.py"),
        ("@exercise(cases=['import helpers\\nf(helpers.X)'])\ndef f(n): return 1", "A case of f imports helpers.py"),
        ("@exercise(cases=['12'])\ndef f(n): return 1", "uses nothing that students write"),
    ],
    ids=lambda value: value[-30:],
)  # fmt: skip
def test_what_cannot_be_set_gets_a_sentence_for_the_teacher(text, words):
    with pytest.raises(ValueError, match="There is a mistake in the lesson") as raised:
        lesson_from(text, **{"data.txt": "1", "helpers.py": "X = 1"})
    assert words in words_of(raised.value)


def test_a_lessons_code_runs_outside_both_the_grader_and_the_students_process():
    lesson = lesson_from("@exercise(cases=[(0,)], accept=lambda a, n: a < 9)\ndef f(n): return 1")
    fields = json.loads(gzip.decompress(pack(lesson)))
    fields["exercises"][0]["accept"] = (
        "import os\ndef __accept__(expected, answer, n):\n"
        f"    return os.getpid() not in (answer, {os.getpid()})"
    )
    lesson = unpack(gzip.compress(json.dumps(fields).encode()), "mine")
    program = Program("ann.py", "import os\ndef f(n): return os.getpid()")
    assert checker.check_program(lesson, program).total == 1
