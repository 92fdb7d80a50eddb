"""For each kind of edit, a wrong answer that the search mends with it."""

# ruff: noqa: E501

import pytest
from robochase._teach.sandbox.edits.kinds import KINDS
from teaching import evidence_on

# Each kind has an exercise (see evidence_on), the faulty line, and the code.
EXAMPLES = {
    "list-for-tuple": ("swap", 2, "def swap(x, y): /  return [y, x]"),
    "return-in-loop": ("total", 5, "def total(a): /  t = 0 /  for x in a: /   t += x /   return t"),
    "equals-plus": ("total", 4, "def total(a): /  t = 0 /  for x in a: /   t =+ x /  return t"),
    "or-with-value": ("is_yes", 2, "def is_yes(w): /  return bool(w.lower() == 'y' or 'yes')"),
    "assigned-none": ("small", 5, "def small(a): /  b = [] /  for x in a: /   if x <= 3: /    b = b.append(x) /  return b"),
    "not-called": ("is_yes", 2, "def is_yes(w): /  w = w.lower /  return w in ('y', 'yes')"),
    "misspelt": ("total", 2, "def total(items): /  return sum(itmes)"),
    "printed-not-returned": ("total", 2, "def total(a): /  print(sum(a))"),
    "returned-not-printed": ("show_row", 2, "def show_row(a): /  return ''.join(map(str, a))"),
    "loop-variable": ("double_all", 3, "def double_all(a): /  for x in a: /   x = 2 * x"),
    "overwritten": ("swap", 2, "def swap(x, y): /  x = y /  y = x /  return x, y"),
    "quoted-name": ("shout", 2, "def shout(word): /  return 'word' + '!'"),
    "rebound-argument": ("double_all", 2, "def double_all(a): /  a = [2 * x for x in a]"),
    "missing-return": ("total", 4, "def total(a): /  t = 0 /  for x in a: /   t += x"),
    "result-unused": ("total", 4, "def total(a): /  t = 0 /  for x in a: /   t + x /  return t"),
    "taken-apart": ("in_a_list", 2, "def in_a_list(w): /  return list(w)"),
    "changed-while-looping": ("small", 2, "def small(a): /  for x in a: /   if x > 3: /    a.remove(x) /  return a"),
    "not-a-copy": ("with_zero", 2, "def with_zero(a): /  b = a /  b.append(0) /  return b"),
    "missing-key": ("tally", 4, "def tally(a): /  d = {} /  for x in a: /   d[x] += 1 /  return d"),
    "round-brackets": ("top_row", 2, "def top_row(g): /  return g(0)"),
    "division": ("middle", 2, "def middle(x, y): /  return (x + y)/2"),
    "boundary": ("small", 2, "def small(a): /  return [x for x in a if x < 3]"),
    "elif": ("size", 5, "def size(n): /  s = 'small' /  if n > 7: /   s = 'large' /  if n > 2: /   s = 'middling' /  return s"),
    "test-order": ("size", 2, "def size(n): /  if n > 2: /   return 'middling' /  elif n > 7: /   return 'large' /  return 'small'"),
    "else-for-elif": ("step_to", 4, "def step_to(x, goal): /  if x < goal: /   x += 1 /  else: /   x -= 1 /  return x"),
    "and-or": ("are_both_positive", 2, "def are_both_positive(x, y): /  return x > 0 or y > 0"),
    "set-in-loop": ("mean", 3, "def mean(a): /  for x in a: /   t = 0 /   t += x /  return t/len(a)"),
    "not-reset": ("row_totals", 3, "def row_totals(g): /  out = [] /  t = 0 /  for row in g: /   for x in row: /    t += x /   out.append(t) /  return out"),
    "indented-too-far": ("after-the-loop", 3, "for step in range(length): /  right() /  down()"),
    "not-indented": ("stairs", 3, "for stair in range(stairs): /  right() / up()"),
    "first-value": ("largest", 2, "def largest(a): /  best = 0 /  for x in a: /   if x > best: /    best = x /  return best"),
    "missing-update": ("total", 3, "def total(a): /  t = i = 0 /  while i < len(a): /   t += a[i] /  return t"),
    "if-for-while": ("remainder", 2, "def remainder(n): /  if n >= 3: /   n -= 3 /  return n"),
    "swapped-branches": ("is_yes", 2, "def is_yes(w): /  if w.lower() in ('y', 'yes'): /   return False /  else: /   return True"),
    "wrong-way": ("two-loops", 4, "for step in range(width): /  right() / for step in range(height): /  up()"),
    "off-by-one": ("total", 3, "def total(a): /  t = 0 /  for i in range(len(a) - 1): /   t += a[i] /  return t"),
    "swapped": ("place", 2, "def place(x, y): /  return 10 * x + y"),
    "capitals": ("is_yes", 2, "def is_yes(w): /  return w in ('y', 'yes')"),
    "rows-or-columns": ("top_row", 2, "def top_row(g): /  return [g[0][x] for x in range(len(g))]"),
    "line-end": ("show_row", 3, "def show_row(a): /  for x in a: /   print(x) /  print()"),
    "missing-line-end": ("show_grid", 3, "def show_grid(g): /  for row in g: /   for x in row: /    print(x, end='')"),
    "missing-else": ("if-in-a-loop", 4, "for step in range(length): /  if look('right') == 'wall': /   down() /  right()"),
    "comparison": ("small", 2, "def small(a): /  return [x for x in a if x == 3]"),
    "operator": ("place", 2, "def place(x, y): /  return 10 * y - x"),
    "brackets": ("middle", 2, "def middle(x, y): /  return x + y // 2"),
    "missing-abs": ("are_near", 2, "def are_near(x, y): /  return x - y <= 1"),
    "wrong-function": ("largest", 2, "def largest(a): /  return min(a)"),
    "wrong-variable": ("place", 2, "def place(x, y): /  return 10 * y + y"),
    "wrong-value": ("has_three", 5, "def has_three(a): /  for x in a: /   if x == 3: /    return True /  return True"),
    "position-or-item": ("total", 3, "def total(a): /  t = 0 /  for i in range(len(a)): /   t += i /  return t"),
    "backwards": ("largest", 2, "def largest(a): /  return next(iter(sorted(a)))"),
    "negated": ("total", 2, "def total(a): /  if a: /   return 0 /  return sum(a)"),
    "wrong-type": ("show_row", 2, "def show_row(a): /  print(''.join(x + '' for x in a))"),
    "empty-case": ("total", 2, "def total(a): /  t = a[0] /  for x in a[1:]: /   t += x /  return t"),
    "missing-case": ("step_to", 2, "def step_to(x, goal): /  if x < goal: /   x += 1 /  return x"),
    "moved-not-returned": ("return-a-value", 3, "def best_way(): /  if look('right') == 'wall': /   down() /  return 'right' / while not at_star(): /  move(best_way())"),
    "too-soon": ("small", 4, "def small(a): /  b = [] /  for x in a: /   b.append(x) /   if x <= 3: /    last = x /  return b"),
    "extra-condition": ("small", 2, "def small(a): /  return [x for x in a if x <= 3 and x % 2]"),
    "missing-condition": ("tally", 4, "def tally(a): /  d = {} /  for x in a: /   if x is None: /    d[x] += 1 /   else: /    d[x] = 1 /  return d"),
    "wrong-answer": ("step_to", 6, "def step_to(x, goal): /  if x < goal: /   return x + 1 /  if x > goal: /   return x - 1 /  return None"),
    "missing-term": ("with_zero", 3, "def with_zero(a): /  zero = 0 /  return a[:]"),
    "extra-term": ("total", 2, "def total(a): /  return sum(a) * len(a)"),
    "order": ("stairs", 2, "for stair in range(stairs): /  up() /  right()"),
    "once-more": ("small", 8, "def small(a): /  b, run = [], [] /  for x in a: /   if x > 3: /    b.extend(run) /    run = [] /   else: /    run = [*run, x] /  return b"),
    "missing-loop": ("while-loop", 1, "right()"),
    "missing-move-after": ("one-after-another", 1, "right() / right()"),
    "missing-move-before": ("only-if", 1, "if look('up') == 'star': /  up()"),
    "missing-move-after-block": ("after-the-loop", 1, "for step in range(length): /  right()"),
    "break": ("small", 5, "def small(a): /  b = [] /  for x in a: /   if x > 3: /    break /   b.append(x) /  return b"),
    "extra-line": ("small", 4, "def small(a): /  b = [] /  for x in a: /   b.clear() /   if x <= 3: /    b.append(x) /  return b"),
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_the_search_finds_each_kind(kind):
    exercise, line, text = EXAMPLES[kind]
    assert [(edit.kind, edit.line) for edit in evidence_on(exercise, text).edits] == [(kind, line)]
