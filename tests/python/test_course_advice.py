"""What a beginner is told of a wrong program, class, error or file, and what they are not told."""

# ruff: noqa: E501

import pytest
from robochase._teach.diagnosis import diagnose
from teaching import evidence_on

ASKING = "name = input() / age = int(input()) / "
HELLO, NEXT_YEAR = "print(f'Hello, {name}!') / ", "print(f'Next year you are {age + 1}.')"
BIRTHDAY = ASKING + HELLO + NEXT_YEAR
SHARING = "a = int(input()) / b = int(input()) / left = a % b / print('Each gets', a // b) / print('Left over:', left)"
ADDING = "total = float(input()) + float(input()) / print(f'Total: {total:.2f}')"
TICKET = "age = int(input()) / if age < 5: /  print('Free') / elif age < 18: /  print('Child') / elif age < 65: /  print('Adult') / else: /  print('Senior')"
TILL = "total = count = 0 / while True: /  p = int(input()) /  if p == 0: /   break /  count += 1 /  total += p / print(count, 'items cost', total)"
ACCOUNT = """class Account:
 def __init__(self, owner):
  self.owner = owner
  self.balance = 0
 def pay_in(self, amount):
  self.balance += amount
 def take(self, amount):
  if amount > self.balance:
   raise ValueError('No')
  self.balance -= amount
 def __str__(self):
  return f'{self.owner} has {self.balance}'"""
DOG = """class Animal:
 def __init__(self, name):
  self.name = name
  self.meals = 0
 def feed(self):
  self.meals += 1
class Dog(Animal):
 def __init__(self, name, breed):
  super().__init__(name)
  self.breed = breed
 def speak(self):
  return self.name + ' says woof'"""
PERCENT = (
    "def percent(a, b): /  if b <= 0 or not 0 <= a <= b: /   raise ValueError /  return 100*a/b"
)
RIGHT = {"birthday": BIRTHDAY, "sharing": SHARING, "adding": ADDING, "ticket": TICKET, "till": TILL, "Account": ACCOUNT, "Dog": DOG, "percent": PERCENT}  # fmt: skip

# Each has an exercise, a part of its right answer, what takes its place, the mistake and its line.
SLIPS = [
    ("birthday", "age + 1", "age + 2", "off-by-one", 4),
    ("birthday", "age + 1", "age", "off-by-one", 4),
    ("birthday", "int(input())", "input()", "text-for-number", 2),
    ("birthday", "int(", "float(", "int-or-float", 2),
    ("birthday", "f'Next", "'Next", "missing-f", 4),
    ("birthday", "Hello,", "Helo,", "wrong-wording", 3),
    ("birthday", "1}.'", "1}'", "wrong-wording", 4),
    ("birthday", "name = ", "print('Who are you?') / name = ", "printed-question", 1),
    ("birthday", HELLO, "print('Thanks') / " + HELLO, "unwanted-text", 3),
    ("birthday", NEXT_YEAR, NEXT_YEAR + " / input('Press Enter')", "waits-at-the-end", 5),
    ("sharing", "over:'", "over: '", "wrong-wording", 5),
    ("sharing", "a // b", "a/b", "division", 4),
    ("sharing", "a % b / print('Each gets', a // b", "float(a % b) / print('Each gets', float(a // b)", "decimals", 4),
    ("adding", "total:.2f", "round(total, 2)", "decimals", 2),
    ("ticket", "'Child'", "'Chlid'", "wrong-wording", 5),
    ("till", " if p == 0: /   break /  count += 1", " count += 1 /  if p == 0: /   break", "order", 4),
    ("Account", "pay_in(self, ", "pay_in(", "no-self-parameter", 5),
    ("Account", "(self, owner)", "(self, owner, balance)", "wrong-parameters", 2),
    ("Account", "__init__", "__int__", "misspelt-method", 2),
    ("Account", "__str__", "str", "misspelt-method", 11),
    ("Account", "pay_in", "payin", "misspelt-method", 5),
    ("Account", "self.owner = ", "owner = ", "missing-self", 3),
    ("Account", "> self.balance", "> balance", "missing-self", 8),
    ("Account", "self.owner = owner", "owner = self.owner", "assigned-backwards", 3),
    ("Account", " def __str__", "def __str__", "outside-class", 11),
    ("Account", "self.balance += ", "self.balance = ", "replaced-not-added", 6),
    ("Account", "} has {", "} has: {", "wrong-wording", 12),
    ("Account", "raise ValueError", "ValueError", "not-raised", 9),
    ("Account", "raise ValueError", "print", "not-raised", 9),
    ("Account", "ValueError", "KeyError", "wrong-error", 9),
    ("Account", "if amount > self.balance:\n   raise ValueError('No')\n  self.balance -= amount", "self.balance -= amount\n  if self.balance < 0:\n   raise ValueError", "checked-too-late", 8),
    ("Dog", "super().__init__(name)", "self.name = name", "missing-super", 8),
    ("percent", "raise ValueError", "return -1", "not-raised", 3),
    ("percent", "if b <= 0 or not 0 <= a <= b: /   raise ValueError", "try: /   if b <= 0 or not 0 <= a <= b: raise ValueError /  except ValueError: /   return None", "caught-own-error", 4),
]  # fmt: skip
# No rule knows these faults, and each looks like one that is on another line.
LOOK_ALIKES = [
    ("sharing", "a % b", "a * 7 + b * 3 + 11"),
    ("ticket", "age < 65", "age < 50"),
    ("ticket", "if age < 5:", "if age == 40: /  print('Too old') / elif age < 5:"),
    ("percent", "b <= 0 or not 0 <= a <= b: /   raise ValueError", "b == 0: /   raise ValueError /  if a < 0 or a == 0: /   return 0.0"),
]  # fmt: skip


def finding_on(exercise, old, new):
    assert old in RIGHT[exercise]
    return diagnose(evidence_on(exercise, RIGHT[exercise].replace(old, new, 1)))


@pytest.mark.parametrize(("exercise", "old", "new", "mistake", "line"), SLIPS)
def test_a_slip_is_named_at_its_line(exercise, old, new, mistake, line):
    finding = finding_on(exercise, old, new)
    assert (finding.mistake, finding.line) == (mistake, line)


@pytest.mark.parametrize(("exercise", "old", "new"), LOOK_ALIKES)
def test_a_line_that_only_shows_the_fault_is_not_blamed(exercise, old, new):
    finding = finding_on(exercise, old, new)
    assert not finding or finding.mistake not in ("wrong-wording", "unwanted-text", "not-raised")


def test_a_methods_own_variable_is_not_taken_for_an_attribute():
    finding = finding_on("Account", "self.balance += amount", "if amount > 99: new = 1\n  new += 1")
    assert finding.mistake != "missing-self"


def test_a_class_that_was_given_is_not_edited():
    given = DOG.split("class Dog")[0]
    evidence = evidence_on("Dog", given + "class Dog(Animal):\n def __init__(self, name, breed):\n  self.name, self.breed = name, breed\n def speak(self):\n  return self.name + ' says woof'")  # fmt: skip
    assert [edit.line for edit in evidence.edits if edit.line <= given.count("\n")] == []


def test_no_edit_empties_a_file_outside_the_folder(tmp_path):
    (own := tmp_path / "own.txt").write_text("mine")
    evidence = evidence_on("add_lines", f"def add_lines(name, lines): /  open({str(own)!r}).write('')")  # fmt: skip
    assert evidence.edits == []
    assert own.read_text() == "mine"


def test_exit_is_not_forbidden_where_lines_are_typed():
    finding = diagnose(evidence_on("ask_age", "def ask_age(): /  input() /  exit()"))
    assert not finding or "exit()" not in finding.advice


@pytest.mark.parametrize(
    ("exercise", "old", "new"),
    [
        ("birthday", HELLO, "if age > 999: print('Helo', name) / else: " + HELLO),
        ("Account", "amount > self.balance", "amount > self.balance or amount > 999"),
    ],
)
def test_nothing_is_said_of_a_hidden_case(exercise, old, new):
    evidence = evidence_on(exercise, RIGHT[exercise].replace(old, new))
    failure = evidence.explained_by(diagnose(evidence))
    assert "Read the task again" in str(failure)
    assert not any(word in str(failure) for word in ("Zebedee", "4321", "4000", "|"))
