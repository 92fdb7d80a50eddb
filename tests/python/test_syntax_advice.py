"""What is said of a line that Python cannot read, and when it is better to say nothing."""

# ruff: noqa: RUF001

import pytest
from robochase._teach.diagnosis.syntax_slips import SLIPS
from teaching import failure_of

ONE_SLIP = {
    "move(\"up')": "same kind of quote",
    "print('It's here')": "apostrophe",
    'move("up)': "closing quote",
    'move(up")': "opening quote",
    "\ufffd\ufffd = 1": "not saved as UTF-8",
    "x\xa0= 1": "special space",
    "move(“up”)": "curly quotes",
    "x = 3 – 1": "long dash",
    "pip install robochase": "notebook or a terminal",
    ">>> right()": "the prompt",
    "board.find(@)": "stands for itself",
    "area = width x 3": "multiplies",
    "print(Good morning)": "text to show",
    "// go right": "comment begins with #",
    "While True:": "no capitals",
    "if x: pass\nelse if y:": "one word: elif",
    "if x: pass\nelse y > 1:": "else takes no condition",
    "if x: pass\nelif:": "elif needs a condition",
    "function jump():": "begins with the word def",
    "whlie x:": "misspelt",
    "if x && y:": "in place of &&",
    "while !at_star():": "in place of !",
    "count++": "no ++",
    'if look("up") !== "wall":': "== and !=",
    "if x => 1:": "<=, >= and !=",
    "if x = = 1:": "no space between",
    'tax = {"food" = 0, "toys" = 2}': "In a dictionary, a colon",
    "if x = 1:": "To compare, use two",
    "if x > 1 and < 5:": "whole comparison",
    "if x then": "ends with a colon",
    "for x in range(3)": "A colon (:) is missing",
    "right():": "no colon at its end",
    "def jump:": "even if they are empty",
    "right(": "closing bracket, )",
    "ls = [p for p in prices if p > 0": "closing bracket, ]",
    "right)": ") with no (",
    "right() right()": "line of its own",
    "right().": "full stop",
    "right[]": "round ones",
    "let x = 1": "only its name before the =",
    "running total = sum(prices)": "A name has no spaces",
    "print sum(prices)": "print needs round brackets",
    'move"up"': "round brackets after it",
}


def advice_on(line):
    opens_a_block = line.endswith((":", "then", "range(3)", '"star"')) and line != "right():"
    failure = failure_of("steps", "first-command", line + ("\n    up()" if opens_a_block else ""))
    assert "Error" in failure.error
    return failure.advice


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.advice[:40])
def test_each_slip_gets_its_own_advice_and_no_other(slip):
    (line,) = (line for line, words in ONE_SLIP.items() if words in slip.advice)
    assert advice_on(line) == slip.advice


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('If look("up") == "star"', ["no capitals", "A colon (:) is missing"]),
        ('if look("up") = "star"', ["To compare, use two", "A colon (:) is missing"]),
        ("ша фе_ыефк()Ж\n    up()", ["set to Russian", "if at_star():"]),
    ],
)
def test_two_slips_on_a_line_and_a_line_in_the_russian_layout(line, words):
    advice = advice_on(line)
    assert [word for word in words if word not in advice] == []
    assert "A name has no spaces" not in advice


@pytest.mark.parametrize(
    "line",
    [
        "x = 3y",
        "class = 1",
        "import a b",
        "f(a b) = 1",
        "x = 1 2",
        "from x import",
        "lambda = 2",
        "1 = x",
        "f(a=1, 2)",
        "x = [1, 2 3]",
        "raise ValueError, 'no'",
    ],
)
def test_where_the_slip_is_in_doubt_nothing_is_guessed(line):
    assert advice_on(line) == ""
