"""What a child who is new to Python is told of their usual slips, in the classroom's tasks."""

# ruff: noqa: E501

import sys
import time

import pytest
from robochase._error_meanings import plain_meaning
from robochase._language import speaking
from robochase._teach import checker
from robochase._teach.common.limits import TimeLimits
from robochase._teach.common.program import Program
from robochase._teach.lessons.bundled import bundled
from robochase._teach.sandbox.client import EDITOR, SandboxClient
from robochase._teach.tasks.task import tasks_of
from teaching import failure_of, words_of

GAP = "# Your code here."
SKIPPED = "Python skips everything after #"
EARLIER_WORK = {
    "closer": "def closer(a, b):\n return a + (b > a) - (b < a)",
    "how_many": "def how_many(bag, item):\n return bag.get(item, 0)",
}
TORCH = "class Torch: /  def __init__(self, fuel): /   self.fuel = fuel /  def burn(self): /   self.fuel -= 1 /  def is_lit(self): /   return "
CHEST = "class Chest: /  def __init__(self): /   self.gold = 0 / "
HOLE = '    if board.has(there, "H"): /         board.move("@", there, board.random.choice) / '
PASSWORD = 'a = input() / if a.{} == "bolt": /  print("{}") / else: /  print("Go away.")'
ROBOT = "class Robot: /  def __init__(self, name): /   self.name = name /   self.battery = battery"
OPEN = 'has_key = True /     elif command == "open": /         if has_key: /             print("You win")'
WATER = '    if board.has(there, "~"):'


def failure_in(task, text, time_limits=None):
    """`text` is the whole answer, or pairs of a part of the starter and what takes its place."""
    lesson_name, name = task.split("/")
    lesson = bundled(lesson_name)
    (exercise,) = (it for it in lesson.exercises if it.name == name)
    if isinstance(text, dict):
        changes, text = text, tasks_of(lesson)[name].starter
        for old, new in changes.items():
            assert old in text
            text = text.replace(old, new, 1)
    work = EARLIER_WORK | {name: text.replace(" / ", "\n")}
    client = SandboxClient(Program(""), time_limits)
    return checker.check_task(lesson, exercise, work, client).first_failure


# Each has a task, an answer, words that must be said, and words that must not.
SLIPS = [
    ("chatter/robot_speaks", GAP + 'print("Beep beep")', SKIPPED, "docstring"),
    ("chatter/robot_speaks", '# Ton code ici. print("Beep beep")', SKIPPED, "left edge"),
    ("chatter/robot_speaks", GAP + 'print("Beep beep") / print("I see you")', "in line 1 never", None),
    ("chatter/robot_speaks", GAP + 'print("Beep") / print("Beep")', "robot_speaks", SKIPPED),
    ("chatter/robot_speaks", GAP + " I will try. / print(1)", "robot_speaks", SKIPPED),
    ("chatter/robot_speaks", '# print("Beep beep") / print(1)', "robot_speaks", SKIPPED),
    ("scoring/points", {GAP: GAP + "return robots * 10"}, "in line 2 never runs", "docstring"),
    ("steps/which-way", {GAP: GAP + 'if look("left") == "robot":'}, SKIPPED, None),
    ("steps/two-parameters", {GAP: "for step in range(0, steps): /         move(way)"}, "line 4 makes the program win. The loop does this already", "too large"),
    ("steps/parameters", {GAP: "while is_safe(way): /         move(way)"}, "line 4 makes the program win. The loop does this already", "order"),
    ("gamemaker/water", {'"$": "coin",': '"~": "water" /         "$": "coin",'}, "comma is missing from the end of line 14", None),
    ("gamemaker/water", {"[FIRST],": "[FIRST]"}, "comma is missing from the end of line 12", None),
    ("gamemaker/water", {"[FIRST],": "[FIRST], /     pieces={'~': 'gem'},"}, "pieces= can be in these brackets only once", None),
    ("gamemaker/water", {'"$": "coin",': '~: "water", "$": "coin",'}, "goes in quotes", None),
    ("steps/run-for-it", 'if look("left") == "robot": /  for step in range(0, length): /   right() /  else: /   for step in range(length): /    left()', "under the if in line 1. 4 | else:", None),
    ("gamemaker/walk", {GAP: 'board.move("B", start, end)'}, "'start' is not defined", "Did you mean"),
    ("gamemaker/walk", {GAP: "board.move(@, here, there)"}, 'in quotes, as in "@"', None),
    ("chatter/the_password", "while True: /  input()", "goes on asking", None),
    ("chatter/robot_speaks", "print(Beep beep)", "put them in quotes", "comma"),
    ("chatter/robot_speaks", "print(I see you!)", "put them in quotes", "comma"),
    ("chatter/robot_speaks", "print(Beep, beep)", "put it in quotes", "spelling"),
    ("chatter/robot_speaks", 'pirnt("Beep beep")', "Did you mean: 'print'?", None),
    ("pursuit/step_across", "def step_across(robot, player): /  return closer(robot, player)", "values that it takes? 2 | return closer", None),
    ("backpack/pick_up", "def pick_up(bag, item): /  bag[item] = how_many(item) + 1 /  return bag", "in this order: bag, item.", None),
    ("blueprints/Torch", TORCH + "torch.fuel > 0", "its own object is called self", "'Torch'?"),
    ("mishaps/pay", "def pay(coins, price): /  return coins - price /  if price > coins: /   raise ValueError('No')", "return ends the function. 3 |", None),
    ("steps/make-a-plan", {'["right"]': '["right, right, left"]'}, "quotes of its own", "small letters"),
    ("scoring/points", "def points(robots): /  return robots x 10", "multiplies is *", None),
    ("gamemaker/project", {". ~ .": ". ~ H", '"E": "door",': '"E": "door", "H": "tile",', WATER: HOLE + WATER}, "not called", "indented"),
    ("blueprints/Chest", CHEST + "  def add(self, coins): /    self.gold += coins", "indented too far", "further"),
    ("blueprints/Chest", CHEST + "def add(self, coins): /  self.gold += coins", "one step further", "too far"),
    ("backpack/price_of", 'def price_of(prices, item): /  prices = {"rope": 3, "torch": 5} /  return prices[item]', "throws away the value", "list"),
    ("chatter/the_password", PASSWORD.format("lower", "Come in."), "it is not called", "not quite"),
    ("chatter/the_password", PASSWORD.format("lower()", "Come in."), 'counts. 3 | print("Come in.")', None),
    ("chatter/the_password", PASSWORD.format("lower()", "COME IN"), 'counts. 3 | print("COME IN")', None),
    ("mishaps/steps_typed", "def steps_typed(text): /  try: /   age = int(text) /  except ValueError: /   return 0", "A line is missing near line 5.", "small change"),
    ("scoring/points", "def points(robots): /  robots * 10", "One small change to line 2", "A line is missing"),
    ("chatter/crack_the_lock", 'code = input() / while code != "sesame": /  print(code, "is wrong") / print("Open")', "A line is missing near line 2.", "small change"),
    ("chatter/own_adventure", {GAP: OPEN}, "A line is missing near line", "small change"),
    ("blueprints/Robot", ROBOT, "'battery' is not defined", "Without self"),
    ("blueprints/Robot", ROBOT + " /  def charge(self): /   self.battery = 100", "'battery' is not defined", "Without self"),
    ("blueprints/Robot", ROBOT.replace("= battery", "= 50 /   self.battery = battery * 2"), "Without self", None),
    ("steps/make-a-plan", {'["right"]': '["right" "right" "left"]'}, 'comma is missing between "right" and "right"', "small letters"),
    ("steps/make-a-plan", {'["right"]': '["right", "right" /     "left"]'}, 'comma is missing between "right" and "left"', None),
    ("steps/make-a-plan", {'["right"]': '["rightright"]'}, "small letters", "comma"),
    ("gamemaker/walk", {"    " + GAP: 'board.move("@", here, there)'}, "board exists only inside the function treasure", "spelling"),
    ("gamemaker/walk", {"    " + GAP: "print(there)"}, "must be indented", "spelling"),
    ("gamemaker/walk", {"    " + GAP: 'treasure(board, "n")'}, "'board' is not defined", "indented"),
    ("gamemaker/walk", {"    " + GAP: "bored.chase()"}, "spelling", "indented"),
    *((f"gamemaker/{name}", {"def treasure": "def mine"}, "Keep the function's name, `treasure`", "spelling") for name in ("walk", "walls", "coins", "door", "robots", "level")),
    ("gamemaker/water", {"def treasure": "def mine", '"E": "door",': '"E": "door", "~": "water",'}, "Keep the function's name", "spelling"),
]  # fmt: skip


@pytest.mark.parametrize(("task", "text", "said", "unsaid"), SLIPS)
def test_a_usual_slip_is_explained(task, text, said, unsaid):
    words = words_of(failure_in(task, text))
    assert said in words
    assert not unsaid or unsaid not in words


def test_code_in_a_comment_is_found_in_a_whole_file():
    text = bundled("scoring").task.replace(GAP, GAP + "return robots * 10", 1)
    failure = failure_of("scoring", "points", text)
    assert failure.mistake == "code-in-comment"
    assert "return robots * 10" in text.split("\n")[failure.line - 1]
    assert not failure_of("scoring", "final_score", text).mistake


def test_an_english_comment_is_known_in_another_language():
    with speaking("ru"):
        failure = failure_in("chatter/robot_speaks", GAP + "print(1)")
    assert failure.mistake == "code-in-comment"


def test_loading_the_edits_does_not_use_up_the_time_for_advice(monkeypatch):
    """The clock jumps when the module has been imported, as it would on a very slow machine."""
    monkeypatch.delitem(sys.modules, EDITOR, raising=False)

    def clock(_client):
        jump = 1000 if EDITOR in sys.modules else 0
        return time.process_time() + jump

    monkeypatch.setattr(SandboxClient, "clock", clock)
    text = {GAP: "for step in range(0, steps): /         move(way)"}
    assert failure_in("steps/two-parameters", text, TimeLimits(answer=60)).mistake == "left-over"


@pytest.mark.parametrize(
    ("line", "said"),
    [('board.move("B", here, there)', "The player is @"), ("@grid_game(", "add the new pair")],
)
def test_advice_to_write_pieces_is_put_in_its_place(line, said):
    assert said in plain_meaning("ValueError: To add one, write pieces={'B': 'gem'}.", line)
