"""The lessons and their feedback."""

# The faulty answers read best on one line each.
# ruff: noqa: E501

import doctest
import gzip
import os
import re
import runpy
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import student_code
from model_answers import answer
from robochase import Game
from robochase._language import speaking, tr
from robochase._teach.authoring.reading import read_lesson
from robochase._teach.catalogue import lesson_of
from robochase._teach.checker import check_program
from robochase._teach.common.program import Program
from robochase._teach.course.boards import draw_boards
from robochase._teach.course.own_robots import DIFFERS, WELCOME
from robochase._teach.course.play_in_window import client_for
from robochase._teach.lessons.bundled import bundled
from robochase._teach.lessons.packing import pack
from robochase._teach.lessons.student_file import starter
from robochase._teach.sandbox.client import SandboxClient
from robochase._teach.sandbox.runner import engine_switch
from robochase._teach.sandbox.subject import Function
from robochase.bots import expert
from robochase.lessons import NAMES, check
from teaching import RIGHT, commands_in, robochase, toward, verdict_on, words_of
from x_server import ESCAPE, LAPTOP, wait_for

pytest_plugins = ["browser"]
ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
STUDENTS = {name: code for name, code in vars(student_code).items() if "__" in name.strip("_")}


def failure(lesson, source):
    """Of the one exercise that `source` defines anew, after the model answers."""
    name = next(
        it.name
        for it in bundled(lesson).exercises[::-1]
        if re.search(rf"(def |as |^){it.name}\b", source, re.M)
    )
    program = Program("mine.py", f"from robochase import *\n{answer(lesson)}{source}")
    if lesson == "window":
        return check_program(bundled(lesson), program).results[name]
    return verdict_on(lesson, program.text, name).first_failure


@pytest.mark.parametrize("name", NAMES)
def test_the_answer_passes_and_the_starter_does_not(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson, model = bundled(name), {}
    assert "Wrote" in robochase("lesson", "start", name).stdout
    given = runpy.run_path(tmp_path / f"{name}.py")
    assert lesson_of((tmp_path / f"{name}.py").rename("homework.py")) is lesson
    assert check_program(lesson, Program("a.py", answer(name))).status == "passed"
    unwritten = check_program(lesson, Program("a.py", starter(lesson)))
    exec(answer(name), model)
    for exercise in lesson.exercises:
        assert unwritten.results[exercise.name].headline.endswith("is not written yet.")
        assert len(exercise.hints) == 3
        task = given[exercise.name].__doc__
        examples = doctest.DocTestParser().get_doctest(task, given | model, name, None, 0)
        assert doctest.DocTestRunner().run(examples).failed == 0


@pytest.mark.parametrize("name", NAMES)
def test_the_packed_lesson_is_fresh(name):
    """If not, run scripts/pack-lessons."""
    fresh = read_lesson(ROOT / f"lessons/{name}.py", is_bundled=True)
    assert gzip.decompress(pack(fresh)) == gzip.decompress(pack(bundled(name)))


def test_the_package_holds_no_model_answer():
    names = "|".join(it.name for lesson in map(bundled, NAMES) for it in lesson.exercises)
    for path in (ROOT / "python/robochase/_teach").rglob("*.py"):
        assert not re.search(rf"^def ({names})\(", path.read_text("utf-8"), re.M), path


@pytest.mark.parametrize("name", STUDENTS)
def test_mistakes_are_named_by_behaviour(name, monkeypatch):
    monkeypatch.setattr("robochase._teach.diagnosis.edit_trials.BUDGET", 0)
    text = Path(student_code.__file__).read_text() + f"move_robots = {name}"
    found = verdict_on("chase", text, "move_robots").first_failure
    kind = "right" if found is None else found.mistake or "unnamed"
    assert kind == name.partition("__")[0].replace("_", "-")


@pytest.mark.parametrize(
    ("lesson", "source", "words"),
    [
        ("search", "def shortest_win(game): return game.solve()", "uses solve at line"),
        ("search", "def shortest_win(game): return getattr(game.copy(), 'sol' + 've')()", "uses solve"),
        ("search", "shortest_win = Game.solve", "uses solve"),
        ("search", "from robochase.bots import expert as e\ndef shortest_win(g): return [e(g)]", "uses expert"),
        ("search", "def shortest_win(game): return ['n'] * game.par", "uses par"),
        ("search", "def shortest_win(game): return game.analyse()", "uses analyse"),
        ("chase", "def toward(r, p): return Game.from_link('game=robots&seed=1&moves=n')", "uses from_link"),
        ("chase", "from robochase.maker import *\ndef toward(r, p): grid_game('@.R')(lambda b, a: b.chase())().move('n')", "uses chase"),
        ("search", "from robochase.maker import *\ndef shortest_win(g): return grid_game('@')(lambda b, a: b.win())().solve()", "uses solve"),
        ("bot", "def is_safe(game, action): return action in game.safe_moves", "Work it out yourself"),
        ("bot", "from robochase.bots import greedy as bot", "own bots"),
        ("chase", "from robochase._teach.course.boards import as_game\ndef toward(r, p): return as_game((30, 30), p, [r], []).move('stay')", "uses move"),
    ],
)  # fmt: skip
def test_the_engine_does_not_do_the_exercise(lesson, source, words):
    found = failure(lesson, source)
    assert words in words_of(found)
    assert found.mistake == "engine-answer"
    assert Game(seed=1).solve()


def test_every_member_of_a_game_is_classified():
    """A new member may give an exercise away, so someone must decide whether it does."""
    members = {name for name in dir(Game) if not name.startswith("_")}
    assert members - engine_switch.SWITCHED == set(engine_switch.ALWAYS_ON)


def test_a_notebook_cannot_keep_the_solver_from_before_the_check(tmp_path):
    cell = "from robochase.bots import expert\ndef bot(game): return expert(game)"
    (tmp_path / "cell.py").write_text(cell)
    assert check(runpy.run_path(str(tmp_path / "cell.py"))["bot"]).mistake == "engine-answer"
    assert expert(Game(seed=1))


def test_the_engine_is_on_where_it_is_not_the_exercise():
    source = "def bot(game): return min(game.safe_moves or game.legal_moves, key=lambda it: robots_left(game, it))"
    assert failure("bot", f"solve = 'only a word'\n{source}") is None


def draw(*lines):
    kinds = "for colour, cells in (('gold', game.transformers), ('red', game.robots), ('green', [game.player])):"
    return "def draw(screen, game):\n" + "".join(
        f"    {line}\n" for line in ("screen.fill('black')", kinds, *lines)
    )


@pytest.mark.parametrize(
    ("source", "mistake"),
    [
        (draw("  for x, y in cells[-1:]: screen.fill(colour, (x * 30, y * 30, 30, 30))"), "not-all-drawn"),
        (draw("  for x, y in cells: screen.fill(colour, (x * 30, y * 30, x * 30 + 30, y * 30 + 30))"), "too-large"),
        (draw("  for x, y in cells: screen.fill(colour, (x * 30, y * 30, 40, 40))"), "too-large"),
        (draw("  for x, y in cells: screen.fill(colour, (x * 30, y * 30, 31, 31))", "pygame.display.flip()", "pygame.display.update()"), None),
    ],
)  # fmt: skip
def test_a_drawing_is_judged_by_all_its_cells(source, mistake):
    found = failure("window", source)
    assert (found and found.mistake) == mistake


def test_a_test_that_assumes_an_order_is_told_so():
    source = "def check_move_robots(f): assert f([(9, 5), (8, 5)], (5, 5), []) == [(7, 5), (8, 5)]"
    assert "any order" in failure("testing", source).advice
    assert "by hand" in failure("testing", source.replace("(7, 5)", "(6, 5)")).advice


def test_a_list_from_toward_is_not_blamed_on_move_robots():
    text = answer("chase").replace("return x, y", "return [x, y]")
    found = verdict_on("chase", text).results["move_robots"]
    assert (found.mistake, found.quote.split("|")[1].strip()) == ("list-for-tuple", "return [x, y]")


def test_moving_robots_while_scanning_the_grid_is_named_with_its_other_traps():
    scan = """
def move_robots(robots, player, transformers):
    grid = [[(x, y) in robots for x in range(30)] for y in range(30)]
    for y in range(30):
        for x in range(30):
            if grid[y][x] and (x, y) != player:
                grid[y][x] = False
                to_x, to_y = toward((x, y), player)
                if (to_x, to_y) not in transformers:
                    grid[to_y][to_x] = not grid[to_y][to_x]
    return [(x, y) for y in range(30) for x in range(30) if grid[y][x]]
"""
    found = verdict_on("chase", toward(RIGHT) + scan).first_failure
    assert (found.mistake, set(found.other_mistakes)) == (
        "moved-twice",
        {"vacated-cell", "three-way"},
    )


@pytest.mark.parametrize("landing", ["toward(player, it)", "toward(toward(it, player), player)"])
def test_robots_that_meet_after_a_wrong_step_prove_no_vacated_cell(landing):
    wrong = f"""
def move_robots(robots, player, transformers):
    moved = [{landing} for it in robots]
    return [it for it in moved if moved.count(it) == 1 and it not in transformers]
"""
    found = verdict_on("chase", toward(RIGHT) + wrong).first_failure
    assert "vacated-cell" not in [found.mistake, *found.other_mistakes]


def test_a_wrong_toward_is_not_blamed_on_move_robots():
    verdict = check_program(
        bundled("chase"),
        Program("a.py", answer("chase") + toward("return robot")),
        explains_all=True,
    )
    assert "uses toward, which is not right yet" in verdict.results["move_robots"].advice


def test_a_column_left_of_the_board_has_its_sign():
    assert draw_boards({"yours": {(-1, 0): "R", (1, 0): "@"}}).splitlines()[1:] == [
        "  -1 0 1",
        " 0 R . @",
    ]


def test_running_a_lessons_file_checks_it(tmp_path):
    (tmp_path / "rooms.py").write_text(starter(bundled("rooms")))
    printed = subprocess.check_output([sys.executable, tmp_path / "rooms.py"], text=True)
    assert "reachable is not written yet" in printed


def test_the_smallest_board_is_drawn_with_a_call_to_paste():
    def move_robots(*arguments):
        return student_code.three_way__toggling_a_set(*arguments)

    feedback = check(move_robots)
    text = repr(feedback)
    assert (bool(feedback), feedback.passed) == (False, {"move_robots": False})
    assert not feedback.passed
    assert ["before", "expected", "yours"] in [line.split() for line in text.splitlines()]
    assert text.count("R ") + text.count("R\n") == 4
    assert len(eval(text.splitlines()[-1], {"move_robots": move_robots})) == 1


@pytest.mark.parametrize(
    ("lesson", "source", "mistake"),
    [
        ("chase", "toward = lambda r, p: (r[0] + (1 if p[0] > r[0] else -1), r[1] + (1 if p[1] > r[1] else -1))", "never-level"),
        ("field", "address = lambda x, y: y * 22 + x", "forgot-fence"),
        ("field", "position = lambda n: (n // 22 - 1, n % 22 - 1)", "swapped-xy"),
        ("field", "right = move_player\nmove_player = lambda c, dx, dy: right(c, dy, dx)", "swapped-xy"),
        ("window", "draw = lambda s, g: [s.fill((n, 9, 9), (x * 30, y * 30, 30, 30)) for n, cells in enumerate([g.robots, g.transformers, [g.player]]) for x, y in cells]", "no-clearing"),
        ("testing", "def check_toward(f): assert f((0, 0), (5, 5)) == (0, 0)", "false-alarm"),
        ("testing", "def check_toward(f): assert f((0, 0), (5, 5)) == (1, 1)", "missed-never-level"),
        ("testing", "def check_move_robots(f): assert f([(0, 0), (9, 9)], (5, 5), []) == [(1, 1), (8, 8)]", "false-alarm"),
        ("bot", "is_safe = lambda g, a: g.move(a).status == 'playing'", "fears-winning"),
        ("bot", "robots_left = lambda g, a: g.move(a) and len(g.robots)", "changed-argument"),
        ("bot", "bot = lambda g: g.legal_moves[0]", "unsafe"),
        ("bot", "from robochase.bots import random_safe as bot", "only-safe"),
        ("search", "right = shortest_win\nshortest_win = lambda g: right(g) and right(g)[::-1]", "backwards"),
        ("search", "def shortest_win(g): return [] if g.status == 'won' else next(([a, *w] for a, n in next_games(g) if (w := shortest_win(n)) is not None), None)", "not-shortest"),
        ("sprites", "size = lambda s: (len(s.split('\\n')[0]), s.count('\\n') + 1)", "first-line-only"),
        ("sprites", "overlaps = lambda a, b: all(a[i] <= b[i] + b[i + 2] and b[i] <= a[i] + a[i + 2] for i in (0, 1))", "off-by-one"),
        ("rooms", "reachable = lambda rooms, start: [start, *rooms[start].values()]", "one-step"),
    ],
    ids=lambda value: value[:16],
)  # fmt: skip
def test_other_mistakes(lesson, source, mistake):
    assert failure(lesson, source).mistake == mistake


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
    (tmp_path / "chase.py").write_text(answer("chase"))
    assert lesson("check", "chase.py").exit_code == 0


def test_the_commands_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started, hinted = (robochase(*words).stdout for words in commands_in("lessons.md"))
    assert started.startswith("Wrote chase.py")
    assert hinted.startswith("For toward, hint 1 of 3")


def test_watch_checks_each_save(tmp_path, terminal):
    (file := tmp_path / "chase.py").write_text(starter(bundled("chase")))
    watching = terminal(f"robochase lesson check {file} --watch")
    watching.shows("not written yet")
    file.write_text(answer("chase"))
    watching.shows("All correct")


def test_check_finds_a_notebooks_functions(capsys):
    exec(answer("rooms"), names := {"check": check})
    assert eval("check('rooms')", names)
    check("rooms").hint(3)
    assert "For reachable, hint 3 of 3" in capsys.readouterr().out


def own_rule(text, board):
    """The window's client, as `lesson play` makes it."""
    student = SandboxClient(Program("mine.py", text))
    student.echo = print
    deal = Game.from_text(board) if isinstance(board, str) else board
    return client_for(bundled("chase").playable, Function(student, "move_robots"), deal)


def message_after(client, *choices):
    for choice in choices:
        client.send("choose", id=choice)
        while client.view["wake_at"] is not None:
            client.tick()
    return client.view["message"]["text"]


def robots_shown(client):
    pieces = client.view["scene"]["board"]["pieces"]
    return [tuple(cell) for name, cell, _ in pieces if name == "robot"]


def test_playing_shows_the_students_bug_and_what_is_printed(capsys):
    client = own_rule(
        "def move_robots(*given):\n    print('hello')\n    return [(1, 1)]", "R....\nR..@.\nR...."
    )
    assert message_after(client, "e") == DIFFERS
    assert (robots_shown(client), client.view["screen"]) == ([(1, 1)], "playing")
    assert len(client.stages) <= 1  # The real robots' slides would mislead.
    assert "fence" in message_after(client, "e")
    assert capsys.readouterr().out == "hello\n"


def test_robots_that_share_a_cell_are_given_back_to_the_student(capsys):
    rule = "def move_robots(robots, *rest):\n    print(robots)\n    return [(0, 0)] * 3"
    message_after(own_rule(rule, "R..@.."), "e", "e")
    assert capsys.readouterr().out == "[(0, 0)]\n[(0, 0), (0, 0), (0, 0)]\n"


@pytest.mark.parametrize(
    ("returned", "words", "status"),
    [
        ("1 / 0", "ZeroDivisionError", "playing"),
        ("None", "should return a list of cells, not None", "playing"),
        ("[(9, 0)]", "outside the fence, at (9, 0)", "playing"),
        ("[]", DIFFERS, "won"),
        ("{player}", DIFFERS, "lost"),
    ],
)
def test_what_comes_of_a_faulty_rule(returned, words, status):
    client = own_rule(f"def move_robots(robots, player, _):\n    return {returned}", "R..@.")
    assert words in message_after(client, "e")
    assert client.view["scene"]["board"]["status"] == status


def test_a_robot_that_was_left_on_a_transformer_still_catches_the_player():
    client = own_rule("def move_robots(*given):\n    return [(1, 0)]", "RT@..")
    assert message_after(client, "e", "w") == "A robot caught you."


def test_the_right_rule_is_played_to_a_win_and_nothing_is_kept():
    deal = Game(seed=7)
    client = own_rule(answer("chase"), deal)
    assert "Seed 7" in client.view["subtitle"]
    for action in deal.solve():
        turn = deal.move(action)
        assert message_after(client, action) == (turn.message or WELCOME)
        assert robots_shown(client) == list(deal.robots)
    assert client.view["stars"] == 3
    assert message_after(client, "level:2") == WELCOME
    assert not list(Path(os.environ["ROBOCHASE_HOME"]).rglob("*"))


def test_par_and_hints_never_call_the_students_rule(capsys):
    client = own_rule("def move_robots(*given):\n    print('called')\n    1 / 0", ".@T.R")
    assert message_after(client, "hint") == "Try going left."
    assert not client.view["notices"]
    assert not capsys.readouterr().out


def test_the_students_game_speaks_the_lessons_language():
    with speaking("fr"):
        client = own_rule("def move_robots(robots, *rest):\n    return robots", "R..@.")
        assert client.view["title"] == tr("Your own robots") != "Your own robots"
        assert message_after(client, "e") == tr(DIFFERS) != DIFFERS


def test_an_endless_loop_freezes_neither_the_game_nor_a_notebook():
    client = own_rule("def move_robots(*given):\n    while True: pass", "R..@.")
    assert "still running at line 2" in message_after(client, "e")
    assert robots_shown(client) == [(0, 0)]
    assert "still running" in repr(check(address))


def address(x, y):
    while x >= 0:
        x += 1


@pytest.mark.parametrize("name", ["chase", "bot", "search"])
def test_play_opens_the_real_window(name, x_server, tmp_path):
    played = {"chase": "move_robots", "bot": "bot", "search": "shortest_win"}[name]
    spy = f"\nreal = {played}\ndef {played}(*a):\n    print('called')\n    return real(*a)"
    (file := tmp_path / f"{name}.py").write_text(answer(name) + spy)
    # The student's code can write no file of ours, so it is heard through what it prints.
    command = ["lesson", "play", str(file), "--seed", "7"]
    heard = tmp_path / "heard"
    start = f"import sys; sys.stdout = open({str(heard)!r}, 'w', buffering=1); from robochase._cli import main; main()"
    process = x_server.open("-c", start, *command)
    x_server.press(LAPTOP[Game(seed=7).hint()])
    wait_for(lambda: "called" in heard.read_text())
    x_server.press(ESCAPE)
    assert process.wait(15) == 0


def test_the_example_window_is_played_to_a_win(monkeypatch):
    from robochase._display.raster import pygame

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    example, dealt = runpy.run_path(EXAMPLES / "window.py"), []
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
