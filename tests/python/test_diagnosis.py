"""For each rule of diagnosis, a wrong answer that it is the first to explain."""

# ruff: noqa: E501, RUF001

import pytest
from robochase._teach.diagnosis import RULES, diagnose
from teaching import evidence_on

# Each rule has an exercise, the code, and some words of the result. " / " ends a line of the code.
EXAMPLES = {
    "syntax_error": ("total", "def total(a) /  return sum(a)", "A colon (:) is missing"),
    "refused": ("shortest_win", "def shortest_win(game): /  return game.solve()", "would do the thinking"),
    "depends_on_wrong_function": ("mean", "def total(a): return 1 / def mean(a): return total(a)/len(a)", "Mend that first"),
    "keeps_state": ("with_zero", "def with_zero(a, b=[]): /  b += a + [0] /  return b", "Something lasts"),
    "hidden_case": ("place", "def place(x, y): /  return 10 * y + x % 10", "Read the task again"),
    "replaced_builtin": ("total", "def total(a): /  sum = 0 /  return sum(a)", "Line 2 uses the name sum"),
    "look_alike_text": ("size", "def size(n): /  return 'smаll'", "Cyrillic letter"),
    "missing_commas": ("make-a-plan", "for way in ['up' 'left']: /  move(way)", "comma is missing"),
    "step_slip": ("first-command", "right", "only brackets make it run"),
    "unknown_name": ("first-command", "rihgt()", "Check its spelling"),
    "printed_not_returned": ("total", "def total(a): /  print(sum(a))", "print only shows"),
    "else_of_a_loop": ("total", "def total(a): /  if a: /   for x in a: /    t = x /   else: /    return 0", "it belongs to the loop"),
    "known_mistake": ("total", "def total(a): /  return sum(1 for x in a)", "Add the items themselves"),
    "class_slip": ("Tally", "class Tally: /  def _init_(self): /   self.count = 0", "two underscores"),
    "raising_slip": ("percent", "def percent(a, b): /  if b <= 0 or not 0 <= a <= b: /   return ValueError() /  return 100*a/b", "That takes raise"),
    "program_slip": ("ticket", "def main(): /  print(input())", "until a later line calls it"),
    "wrong_file_name": ("make_copy", "def make_copy(name): /  open('kopy.txt', 'w').write(open(name).read())", "another name"),
    "wrong_wording": ("birthday", "name = input() / print('Hello, {name}!')", "an f just before"),
    "small_edit": ("place", "def place(x, y): /  return 10 * x + y", "One small change to line 2"),
    "wrong_call": ("total", "def add(a, b): return a + b / def total(a): /  return add(a)", "in this order: a, b"),
    "after_return": ("total", "def total(a): /  return 7 /  print(a)", "This line never runs"),
    "evident_slip": ("total", "def total(a): /  t = 99 /  for x in a: /   t =+ x /  return t ** 2 - 7", "Look at line 4 first"),
    "helpful_edit": ("largest", "def largest(a): /  return min(a[0], a[-1])", "A change there makes more cases pass"),
    "missing_return": ("tally", "def tally(a): /  count = len(a) /  return None", "That came from line 3"),
    "error_meaning": ("tally", "def tally(a): /  return 1 // 0", "divided by zero"),
    "pattern_in_failures": ("place", "def place(x, y): /  return 42", "It gives 42 in every case"),
    "wins_elsewhere": ("two-loops", "right() / right() / down() / down() / down()", "wins on another board"),
}  # fmt: skip


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
def test_each_rule(rule):
    exercise, text, words = EXAMPLES[rule.__name__]
    evidence = evidence_on(exercise, text)
    finding = rule(evidence)
    assert words in f"{finding.advice} {finding.repair}"
    assert diagnose(evidence) == finding
