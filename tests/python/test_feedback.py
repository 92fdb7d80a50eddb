"""What a student is told of a wrong answer, an error, and a line that Python cannot read."""

# ruff: noqa: E501, RUF001

import sys

import pytest
from model_answers import answer
from robochase._teach.common.program import Program
from teaching import RIGHT, practice, toward, verdict_on, words_of


def failure(text):
    """`text` is a function of practice_lesson.py, with " / " for the end of a line."""
    name = text[4 : text.index("(")]
    return verdict_on(practice(), text.replace(" / ", "\n"), name).first_failure


def test_a_small_edit_gives_the_line_and_the_kind_every_time():
    text = "def total(a): /  t = 0 /  for x in a: /   t =+ x /  return t"
    found = failure(text)
    assert (found.mistake, found.line) == ("equals-plus", 4)
    assert found.repair.startswith("One small change to line 4 makes every case pass.")
    assert failure(text) == found


def test_two_bugs_give_two_lines():
    found = failure("def total(a): /  t = 1 /  for x in a: /   t =+ x /  return t")
    assert "lines 2 and 4 make every case pass" in found.repair


@pytest.mark.parametrize(
    ("text", "untrue"),
    [
        ("def total(a): /  t = 0 /  for x in a: /   t += x /  r = t * len(a) // len(a) /  if not a: /   return 0 /  return r", "not-indented"),
        ("def total(a): /  a = [1, 2, 3] /  return sum(a)", "order"),
        ("def place(x, y): /  x = 1 /  y = 2 /  return 10 * y + x", "order"),
        ("def shout(w): /  w + '!' /  return w", "missing-return"),
        ("def place(x, y): /  return 12 * y + x", "off-by-one"),
        ("def total(a): /  return sum(a) * len(a)", "wrong-type"),
        ("def small(a): /  import numpy /  b = numpy.append([], a) /  return 'no'", "assigned-none"),
        ("def small(a): /  import threading /  t = threading.Thread() /  t.start() /  t.join() /  return 'no'", "result-unused"),
    ],
)  # fmt: skip
def test_an_edit_that_happens_to_fit_is_not_given_as_the_mistake(text, untrue):
    assert failure(text).mistake != untrue


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("def total(a): /  return eval('+'.join(map(str, a)) or '99')", "except where its argument is empty"),
        ("def small(a): /  return list(filter((3).__ge__, eval('sorted(a)')))", "right items, in the wrong order"),
    ],
)  # fmt: skip
def test_with_no_edit_the_behaviour_is_described(monkeypatch, text, words):
    monkeypatch.setattr("robochase._teach.diagnosis.edit_trials.BUDGET", 0)
    found = failure(text)
    assert (words in found.advice, found.line, found.repair) == (True, 0, "")


def test_a_line_that_hides_the_function_that_it_calls():
    assert failure("def total(a): /  sum = sum(a) /  return sum").mistake == "replaced-builtin"


def test_a_second_edit_is_not_named_after_the_first():
    text = "def small(a): /  b = [] /  for i in range(len(a) + 1): /   if a[i] < 3: /    b += [a[i]] /  return b"
    found = failure(text)
    assert (found.mistake, found.line) == ("boundary", 4)


def test_code_that_touches_files_is_not_edited():
    assert failure("def place(x, y): /  open /  return 10 * x + y").repair == ""


def test_an_edit_that_doubles_a_list_for_ever_is_stopped():
    text = "def total(a): /  b, n = [0], 0 /  while n < len(a): /   b += b /   n += 1 /  return -len(b)"
    assert failure(text).status == "failed"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("robot[0] += 1", ["line 2", "robot[0] += 1", "tuple or a string cannot be changed"]),
        ("return robto", ["line 2", "Did you mean: 'robot'?"]),
        ("return robot.indx(1)", ["Did you mean: 'index'?" if sys.version_info < (3, 15) else "Did you mean '.index' instead"]),
        ("return robot.x", ["A tuple's parts have numbers"]),
        ("return robot['x']", ["A tuple's parts have numbers"]),
        ("return rоbot", ["The о in rоbot is a Cyrillic letter"]),
        ("return robot()", ["no ( ) goes after it"]),
        ("return 'left'", ["should return a pair", "'left'", "That came from line 2"]),
        ("return (10**9, 0)", ["wrong answer", "(1000000000, 0)"]),
        ("return player", ["! is a robot on top of another piece"]),
        ("raise ValueError('\\x1b[2J')", ["ValueError: \\x1b[2J"]),
        ("'A docstring.'", ["toward is not written yet"]),
        ("x, y = robot", ["returned nothing", "After line 2 it came to its end"]),
        ("print('at', robot); return robot", ["It printed: at (1, 4)", "To see it yourself: toward((1, 4),"]),
        ("print(*range(99), sep='\\n'); x = 1 / 0", ["It printed: 0 1 2 3 4 5 ... Something was divided"]),
        ("if robot: pass\n    else if player: pass", ["line 3", "one word: elif"]),
        ("if robot:\n    return 1", ["IndentationError", "further to the right"]),
        ("x\xa0= 1", ["U+00A0", "special space"]),
        ("return “a”", ["curly quotes"]),
        ("іf robot: pass", ["Cyrillic letter"]),
        ("if robot = player: pass", ["To compare, use two"]),
        ("if robot && player: pass", ["and and or"]),
        ("If robot: pass", ["no capitals"]),
    ],
    ids=lambda value: ascii(value)[:20],
)  # fmt: skip
def test_errors_are_put_plainly(body, words):
    text = words_of(verdict_on("chase", toward(body), "toward").first_failure)
    assert [word for word in words if word not in text] == []


@pytest.mark.parametrize("body", ["x = 3y", "return 1 2", "x = 1 +", "return robot + 1"])
def test_where_nothing_specific_is_known_pythons_message_stands_alone(body):
    found = verdict_on("chase", toward(body), "toward").first_failure
    assert ("Error: " in found.headline, found.advice, found.line) == (True, "", 2)


@pytest.mark.skipif(sys.version_info < (3, 11), reason="Python 3.10 knows no columns")
def test_the_expression_is_marked():
    found = verdict_on("chase", toward("return 'é', robot.x"), "toward").first_failure
    assert found.details.splitlines() == ["   2 |     return 'é', robot.x", " " * 23 + "^" * 7]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (toward(RIGHT) + toward("'The task.'"), "Your toward at line 1 is replaced by the empty one at line 3"),
        (toward(RIGHT).replace("toward", "tоward"), "Cyrillic letter"),
        ("def other():\n    def toward(): pass", "def is indented"),
        ("import nowhere\n" + toward("return nowhere.step()"), "No module named 'nowhere'"),
    ],
)  # fmt: skip
def test_why_a_function_is_missing(text, words):
    assert words in words_of(verdict_on("chase", text, "toward").first_failure)


@pytest.mark.parametrize(
    ("line", "passes"), [("# Ход робота", True), ('"""Ход."""', True), ("ход = 1", False), ("x = 'ход'", False)]
)  # fmt: skip
def test_bytes_that_do_not_decode_matter_only_in_code(line, passes):
    program = Program.from_bytes("a.py", toward(line, RIGHT).encode("cp1251"))
    found = verdict_on("chase", program.text, "toward").first_failure
    assert found is None if passes else "not saved as UTF-8" in found.advice


def test_a_broken_function_fails_only_itself():
    verdict = verdict_on(
        "chase", answer("chase").replace("landed.count(cell) == 1", "landed.count(cell == 1")
    )
    assert (verdict.total, verdict.status) == (1, "error")
