"""The lessons and their feedback."""

# The faulty answers read best on one line each.
# ruff: noqa: E501

import doctest
import importlib
import runpy
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import student_code
from robochase import Game
from robochase._teach.calls import Function
from robochase._teach.impatient import ImpatientFunction
from robochase._teach.isolation.source import load
from robochase._teach.lessons import NAMES, lesson_named, lesson_of_file, planted
from robochase._teach.own_rule import OwnRuleGame
from robochase.lessons import check
from teaching import commands_in, robochase
from x_server import ESCAPE, LAPTOP, wait_for

pytest_plugins = ["browser"]
EXAMPLES = Path(__file__).parents[2] / "examples"
STUDENTS = {name: code for name, code in vars(student_code).items() if "__" in name.strip("_")}


def answer_file(name):
    if name == "window":
        return EXAMPLES / "window.py"
    return Path(importlib.import_module(f"robochase._teach.answers.{name}").__file__)


def failure(lesson, source):
    """Check `source`, which may use the model answer's functions as `model`."""
    names = {"model": type("Model", (), runpy.run_path(answer_file(lesson))), "Game": Game}
    exec(source, names)
    return next(e for e in lesson_named(lesson).exercises if e.name in names).check(names)


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_passes_and_the_starter_does_not(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson, answer = lesson_named(name), runpy.run_path(answer_file(name))
    assert "Wrote" in robochase("lesson", "start", name).stdout
    starter = runpy.run_path(tmp_path / f"{name}.py")
    assert lesson_of_file("homework", lesson.starter) is lesson
    for exercise in lesson.exercises:
        assert exercise.check(answer) is None
        assert exercise.check(starter)
        assert len(exercise.hints) == 3
        task = starter[exercise.name].__doc__
        examples = doctest.DocTestParser().get_doctest(task, starter | answer, name, None, 0)
        assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("name", STUDENTS)
def test_mistakes_are_named_by_behaviour(name):
    found = lesson_named("chase").exercises[1].check({"move_robots": STUDENTS[name]})
    kind = "right" if found is None else found.mistake or "unnamed"
    assert kind == name.partition("__")[0].replace("_", "-")


@pytest.mark.parametrize("name", ["three_way", "vacated_cell", "moved_twice", "one_survives"])
def test_the_planted_bugs_have_their_names(name):
    found = lesson_named("chase").exercises[1].check({"move_robots": getattr(planted, name)})
    assert found.mistake == name.replace("_", "-")


def test_the_smallest_board_is_drawn_with_a_call_to_paste():
    def move_robots(*arguments):
        return planted.three_way(*arguments)

    feedback = check(move_robots)
    text = repr(feedback)
    assert (bool(feedback), feedback.passed) == (False, {"move_robots": False})
    assert ["before", "expected", "yours"] in [line.split() for line in text.splitlines()]
    assert text.count("R ") + text.count("R\n") == 4
    assert len(eval(text.splitlines()[-1], {"move_robots": move_robots})) == 1


@pytest.mark.parametrize(
    ("lesson", "source", "mistake"),
    [
        ("chase", "toward = lambda r, p: (r[0] + (1 if p[0] > r[0] else -1), r[1] + (1 if p[1] > r[1] else -1))", "never-level"),
        ("field", "address = lambda x, y: y * 22 + x", "forgot-fence"),
        ("field", "position = lambda n: (n // 22 - 1, n % 22 - 1)", "swapped-xy"),
        ("field", "move_player = lambda c, dx, dy: model.move_player(c, dy, dx)", "swapped-xy"),
        ("window", "draw = lambda s, g: [s.fill((n, 9, 9), (x * 30, y * 30, 30, 30)) for n, cells in enumerate([g.robots, g.transformers, [g.player]]) for x, y in cells]", "no-clearing"),
        ("testing", "def check_toward(f): assert f((0, 0), (5, 5)) == (0, 0)", "false-alarm"),
        ("testing", "def check_toward(f): assert f((0, 0), (5, 5)) == (1, 1)", "missed-never-level"),
        ("testing", "def check_move_robots(f): assert f([(0, 0), (9, 9)], (5, 5), []) == [(1, 1), (8, 8)]", "false-alarm"),
        ("bot", "is_safe = lambda g, a: g.move(a).status == 'playing'", "fears-winning"),
        ("bot", "robots_left = lambda g, a: g.move(a) and len(g.robots)", "changed-argument"),
        ("bot", "bot = lambda g: g.legal_moves[0]", "unsafe"),
        ("bot", "from robochase.bots import random_safe as bot", ""),
        ("search", "shortest_win = lambda g: g.solve() and g.solve()[::-1]", "backwards"),
        ("search", "def shortest_win(g): return [] if g.status == 'won' else next(([a, *w] for a, n in model.next_games(g) if (w := shortest_win(n)) is not None), None)", "not-shortest"),
        ("sprites", "size = lambda s: (len(s.split('\\n')[0]), s.count('\\n') + 1)", "first-line-only"),
        ("sprites", "overlaps = lambda a, b: all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in (0, 1))", "off-by-one"),
        ("rooms", "reachable = lambda rooms, start: [start, *rooms[start].values()]", "one-step"),
    ],
    ids=lambda value: value[:16],
)  # fmt: skip
def test_other_mistakes(lesson, source, mistake):
    assert failure(lesson, source).mistake == mistake


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("robot[0] += 1", ["line 2", "robot[0] += 1", "tuple or a string cannot be changed"]),
        ("return robto", ["line 2", "Check its spelling"]),
        ("return robot()", ["no ( ) goes after it"]),
        ("return 'left'", ["should return a pair", "'left'"]),
        ("return (1 / 2, 1)", ["should return a pair", "// a whole number"]),
        ("return (10**9, 0)", ["wrong answer", "(1000000000, 0)"]),
        ("return player", ["! is a robot on top of another piece"]),
        ("raise ValueError('\\x1b[2J')", ["ValueError: ?[2J"]),
        ("'A docstring.'", ["toward is not written yet"]),
        ("x, y = robot", ["returned nothing"]),
        ("print('at', robot); return robot", ["It printed: at (1, 4) To see it yourself: toward((1, 4),"]),
        ("print(*range(99), sep='\\n'); 1 / 0", ["It printed: 0 1 2 3 4 5 ... Something was divided"]),
    ],
)  # fmt: skip
def test_errors_are_put_plainly(tmp_path, body, words):
    (tmp_path / "mine.py").write_text(f"def toward(robot, player):\n    {body}\n")
    text = " ".join(repr(check(load(tmp_path / "mine.py")["toward"])).split())
    assert [word for word in words if word not in text] == []


def test_an_empty_function_is_not_taken_to_mean_none():
    assert failure("search", "def shortest_win(game): pass").headline.endswith("not written yet.")
    assert failure("window", "def direction_for(key): pass").headline.endswith("not written yet.")


def test_a_function_indented_by_mistake_is_found(tmp_path):
    (tmp_path / "mine.py").write_text(
        "def toward(r, p):\n    return r\n    def move_robots(): pass"
    )
    found = lesson_named("chase").exercises[1].check(load(tmp_path / "mine.py"))
    assert "def is indented" in found.advice


def test_a_student_at_the_command_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = partial(robochase, "lesson")
    assert all(name in lesson("list").stdout for name in NAMES)
    assert "Did you mean 'chase'" in lesson("start", "chace").stderr
    assert "begin with: robochase lesson start chase" in lesson("check", "chase.py").stderr
    (tmp_path / "chase.py").write_text("def towards(a, b): pass\n")
    for spelling in ("chase", "Chase.py", 1):
        assert "chase.py is already here" in lesson("start", spelling).stderr
    done = lesson("check", "chase")
    assert (done.exit_code, done.stderr, "You have one called towards" in done.stdout) == (
        1,
        "",
        True,
    )
    hints = lesson("hint", "chase.py", 2).stdout
    assert ("1. " in hints, "2. " in hints, "3. " in hints) == (True, True, False)
    assert hints.endswith("hint chase.py 3\n")
    shutil.copy(answer_file("chase"), tmp_path / "chase.py")
    assert lesson("check", "chase.py").exit_code == 0


def test_the_commands_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started, hinted = (robochase(*words).stdout for words in commands_in("lessons.md"))
    assert started.startswith("Wrote chase.py")
    assert hinted.startswith("For toward, hint 1 of 3")


def test_the_window_is_checked_without_numpy_until_it_is_used(tmp_path):
    spy = "import sys\nassert 'numpy' not in sys.modules\npygame.surfarray.array3d(pygame.Surface((1, 1)))"
    (tmp_path / "window.py").write_text(answer_file("window").read_text() + spy)
    assert "All correct" in robochase("lesson", "check", tmp_path / "window.py").stdout


def test_watch_checks_each_save(tmp_path, terminal):
    (file := tmp_path / "chase.py").write_text(lesson_named("chase").starter)
    watching = terminal(f"robochase lesson check {file} --watch")
    watching.shows("not written yet")
    shutil.copy(answer_file("chase"), file)
    watching.shows("All correct")


def test_check_finds_a_notebooks_functions(capsys):
    names = runpy.run_path(answer_file("rooms")) | {"check": check}
    assert eval("check('rooms')", names)
    check("rooms").hint(3)
    assert "For reachable, hint 3 of 3" in capsys.readouterr().out


def test_playing_shows_the_students_bug():
    deal = Game.from_text("R....\nR..@.\nR....")
    game = OwnRuleGame(Function("move_robots", planted.three_way), deal)
    game.move("e")
    assert (game.robots, game.status, game.is_warning) == ([(1, 1)], "playing", True)
    assert game.move("e") is None
    assert "fence" in game.message


def test_an_endless_loop_does_not_freeze_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr("robochase._teach.impatient.CALL_SECONDS", 0.05)
    (tmp_path / "mine.py").write_text("def move_robots(*given):\n    while True: pass")
    rule = ImpatientFunction("move_robots", load(tmp_path / "mine.py")["move_robots"])
    game = OwnRuleGame(rule, Game.from_text("R..@."))
    assert game.move("e") is None
    assert "TimeoutError: still running" in game.message


def test_playing_passes_on_what_is_printed(capsys):
    ImpatientFunction("bot", print)("hello")
    assert capsys.readouterr().out == "hello\n"


@pytest.mark.parametrize("name", ["chase", "bot", "search"])
def test_play_opens_the_real_window(name, x_server, tmp_path):
    played = {"chase": "move_robots", "bot": "bot", "search": "shortest_win"}[name]
    spy = f"\nreal = {played}\ndef {played}(*a):\n    open({str(tmp_path / 'called')!r}, 'w')\n    return real(*a)"
    (file := tmp_path / f"{name}.py").write_text(answer_file(name).read_text() + spy)
    process = x_server.open("-m", "robochase", "lesson", "play", str(file), "--seed", "7")
    x_server.press(LAPTOP[Game(seed=7).hint()])
    wait_for((tmp_path / "called").exists)
    x_server.press(ESCAPE)
    assert process.wait(15) == 0


def test_the_example_window_is_played_to_a_win(monkeypatch):
    from robochase._display.raster import pygame

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    example, dealt = runpy.run_path(answer_file("window")), []
    keys = {direction: key for key, direction in example["KEYS"].items()}
    presses = [" ", *(keys[action] for action in Game("easy", seed=1).solve()), "w"]
    events = [pygame.event.Event(pygame.KEYDOWN, key=ord(key)) for key in presses]
    monkeypatch.setattr(
        "pygame.event.wait", iter([*events, pygame.event.Event(pygame.QUIT)]).__next__
    )
    example["main"].__globals__["Game"] = lambda rules: (
        dealt.append(Game(rules, seed=1)) or dealt[-1]
    )
    example["main"]()
    assert [game.status for game in dealt] == ["playing", "won"]


def test_its_twin_runs_in_a_browser(js, chromium):
    for name in ("window.js", "window.html"):
        shutil.copy(EXAMPLES / name, js.folder)
    handler = partial(SimpleHTTPRequestHandler, directory=js.folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, chromium.new_page() as page:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/window.html")
        page.get_by_text("Robots! Press space.").wait_for()
        for key in " " + "qecz" * 15:
            page.keyboard.press(key)
        page.get_by_text("You ").wait_for()
        server.shutdown()
