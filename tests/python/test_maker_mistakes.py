"""A beginner's mistakes in a grid game each get a message that names the cause."""

import inspect
import logging
import random
import re
import string
import sys
import threading
import time
import warnings

import pytest
from grid_games import treasure, walk
from PIL import Image
from robochase.maker import grid_game

score = 0
bag = []


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"levels": []}, "from 1 to 500 boards"),
        ({"levels": ["@", " \n"]}, "Level 2: It has no board"),
        ({"levels": [["@."]]}, "levels must be a list of texts"),
        ({"levels": "@..\n. ."}, "Row 2 has 2 cells, but row 1 has 3. Spaces do not count"),
        ({"levels": "@.\n.x"}, "Row 2 has 'x', which has no picture. To give it one"),
        ({"levels": "@r"}, "Did you mean 'R'?"),
        ({"levels": "." * 65}, "1 to 64 cells each way, and this one is 65 by 1"),
        ({"levels": ("*" * 64 + "\n") * 64, "legend": {"*": "RTW"}}, "at most 10000 pieces"),
        ({"levels": "titel: Cave\n@"}, "'titel' is not title or hint"),
        ({"pieces": {"$": "coyn"}}, "Did you mean 'coin'?"),
        ({"pieces": {"$": "bee"}}, "There is no sprite 'bee'. Use your own .png"),
        ({"pieces": {"$": "reed key"}}, "'reed' is not a colour"),
        ({"pieces": {"$": "blue robot"}}, "A robot has its own colours"),
        ({"pieces": {"coin": "$"}}, "Each key of pieces is one character"),
        ({"pieces": {".": "water"}}, "which is an empty cell"),
        ({"pieces": {"\U0001f34e": "apple"}}, "Use a letter, a digit or another sign"),
        ({"pieces": {1: "coin"}}, "must be texts in quotes"),
        ({"pieces": ["$", "coin"]}, "pieces must be a dictionary"),
        ({"pieces": {"$": "missing.png"}}, "There is no picture"),
        ({"pieces": {"$": "cat.jpg"}}, "must be a .png or an .svg"),
        ({"pieces": dict.fromkeys(map(chr, range(0x400, 0x460)), "gem")}, "at most 100 kinds"),
        ({"legend": {"+": "@o"}}, "The legend of '+': There is no piece 'o'"),
        ({"actions": []}, "actions is empty"),
        ({"actions": ["n", "n"]}, "'n' twice"),
        ({"actions": ["N"]}, "Write the action 'N' as 'n'"),
        ({"actions": ["up"]}, "so write 'up' as 'n'"),
        ({"actions": ["click"]}, "write 'click' as 'cells'"),
        ({"setup": lambda board: input()}, "uses input()"),
        ({"actions": ["tick"]}, "give every=0.2"),
        ({"actions": [f"spell {it}" for it in range(10)]}, "at most 9 actions"),
        ({"every": 0}, "every must be from 0.02 to 60"),
        ({"every": float("nan")}, "every must be from"),
        ({"every": "fast"}, "every must be a number of seconds"),
        ({"setup": walk}, "def walk(board):"),
    ],
)
def test_a_wrong_definition(options, words):
    with pytest.raises((ValueError, TypeError, OSError), match=re.escape(words)):
        grid_game(**{"levels": "@", **options})(walk)


def test_a_wrong_function():
    def generator(board, action):
        yield

    with pytest.raises(TypeError, match="needs its levels"):
        grid_game(walk)
    with pytest.raises(TypeError, match=r"\(board, action\)"):
        grid_game("@")(lambda board: None)
    with pytest.raises(TypeError, match="no yield"):
        grid_game("@")(generator)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("board.find('x')", "There is no piece 'x'. This game's pieces are #"),
        ("board.find('coin')", "'coin' is a picture. Name the piece by its letter, '$'"),
        ("board.has((0, 0), 'w')", "Did you mean 'W'?"),
        ("board.has('$', (0, 0))", "Write board.has(cell, letters)"),
        ("board.add((0, 0), '$')", "Write board.add(letter, cell)"),
        ("board.add('$W', (0, 0))", "Give one letter here"),
        ("board.add('.', (0, 0))", "'.' is no piece"),
        ("board.beside(board.find('@'), 'e')", "Take the first with [0]"),
        ("board.beside((0, 0), 'up')", "For up, write 'n'"),
        ("board.beside((0, 0), 'tick')", "if action == 'tick'"),
        ("board.has((0.5, 0), '$')", "must be a whole number, not float"),
        ("board.move('@', (0, 0), (0, -1))", "(0, -1) is outside the board"),
        ("board.move('$', (0, 0), (1, 0))", "no '$' on (0, 0), which holds '@'"),
        ("board.remove('$', (1, 0))", "no '$' on (1, 0), which is empty"),
        ("board.add('@', (1, 0)); board.chase()", "there are 2 players"),
        ("board.counters['speed'] = 1.5", "A counter must be a whole number"),
        ("board.counters[0, 0] = 1", "A counter's name must be a str"),
        ("board.counters['big'] = 10**16", "from -10**15 to 10**15"),
        ("for it in string.ascii_letters: board.counters[it] = 1", "At most 8 counters are shown"),
        ("for it in range(101): board.counters[f'_{it}'] = 1", "at most 100 counters"),
        ("board.random.choice([])", "nothing to choose from"),
        ("board.random.choice({1, 2})", "not set"),
        ("board.random.randint(6, 1)", "lower number first"),
        ("board.random.sample('ab', 3)", "3 items cannot be picked from 2"),
        ("board.remove(board.at((1, 0)), (1, 0))", "what board.at gives for an empty cell"),
        ("board.counters.get('lives', 3)", "lives: 3 above the level"),
        ("1 / 0", "division by zero"),
    ],
)
def test_a_wrong_turn_leaves_the_game_as_it_was(code, words):
    def turn(board, action):
        board.add("W", (2, 0))
        exec(code, {"board": board, "string": string})

    game = grid_game("@.$", pieces={"$": "coin"})(turn)()
    before = game.save()
    with pytest.raises(Exception, match=re.escape(words)):
        game.move("e")
    assert game.save() == before


def test_the_piece_that_passes_the_limit_is_refused():
    def fill(board, action):
        for letter in "WTM":
            for cell in [(x, y) for x in range(64) for y in range(64)]:
                board.add(letter, cell)

    with pytest.raises(ValueError, match="at most 10000 pieces") as raised:
        grid_game(("." * 64 + "\n") * 64)(fill)().move("e")
    assert raised.traceback[-1].name == "fill"


def test_a_wrong_level_or_action():
    with pytest.raises(ValueError, match="level must be from 1 to 2, not 3"):
        treasure(3)
    with pytest.raises(ValueError, match="Unknown action 'stay'"):
        treasure().move("stay")
    with pytest.raises(ValueError, match="x must be from 0 to 1, not 2"):
        grid_game("@.", actions="cells")(walk)().move((2, 0))


def test_a_board_that_is_kept_cannot_change_a_later_turn():
    boards = []

    def turn(board, action):
        boards.append(board)
        walk(board, action)

    with pytest.warns(UserWarning, match="variable boards"):
        grid_game("@.")(turn)().move("e")
    with pytest.raises(RuntimeError, match="earlier turn"):
        boards[0].win()


def spin(board, action):
    walk(board, action)
    while board.find("@") == [(2, 0)]:
        for _ in range(3):
            try:  # noqa: SIM105
                board.find("@")
            except:  # noqa: E722
                pass


LOOP_LINE = inspect.getsourcelines(spin)[1] + 2


def test_an_endless_loop_is_stopped_with_its_line(monkeypatch):
    monkeypatch.setattr("robochase._maker.watchdog.TURN_SECONDS", 0.2)
    game, errors = grid_game("@..")(spin)(), []
    game.move("e")

    def play():
        with pytest.raises(TimeoutError) as raised:
            game.move("e")
        errors.append(str(raised.value))

    play()
    (thread := threading.Thread(target=play)).start()
    thread.join()
    assert errors == [errors[0]] * 2
    assert f"Look at line {LOOP_LINE}. (while board" in errors[0]
    assert game.history == ("e",)
    game.undo()
    with pytest.raises(TimeoutError) as raised:
        game.solve()
    assert raised.value.__notes__ == ["The solver met this by trying the moves: e, e."]


def swallow(board, action):
    while True:
        try:
            time.sleep(0.01)
            board.remove("R", (0, 0))
            break
        except:  # noqa: E722
            continue


def test_a_loop_that_swallows_every_error_is_stopped_too(monkeypatch):
    monkeypatch.setattr("robochase._maker.watchdog.TURN_SECONDS", 0.2)
    tracer = sys.gettrace()
    with pytest.raises(TimeoutError, match=r"\(while True:\)"):
        grid_game("@")(swallow)().move("e")
    assert sys.gettrace() is tracer


def test_a_long_search_of_quick_turns_is_not_stopped(monkeypatch):
    monkeypatch.setattr("robochase._maker.watchdog.TURN_SECONDS", 0.2)

    @grid_game("@", actions=["stay"])
    def slow(board, action):
        sum(number for number in range(5000))
        board.counters["n"] += 1
        if board.counters["n"] == 2500:
            board.win()

    assert len(slow().solve()) == 2500


def count_in_a_global(board, action):
    global score
    score += 1
    board.counters["shown"] = score


def count_in_a_list(board, action):
    bag.append(action)
    board.counters["shown"] = len(bag)


def count_in_a_default(board, action, seen={}):  # noqa: B006
    board.counters["shown"] = seen[len(seen)] = len(seen) + 1


def use_pythons_random(board, action):
    board.counters["shown"] = random.getrandbits(40)


@pytest.mark.filterwarnings("ignore:A turn has changed")
@pytest.mark.parametrize("method", ["move", "solve"])
@pytest.mark.parametrize(
    ("turn", "words"),
    [
        (count_in_a_global, "the variable score"),
        (count_in_a_list, "the variable bag"),
        (count_in_a_default, "the variable seen"),
        (use_pythons_random, "use board.random"),
    ],
)
def test_state_outside_the_board_is_an_error(turn, words, method):
    def until_won(board, action):
        turn(board, action)
        board.win()

    game = grid_game("@")(until_won)()
    with pytest.raises(RuntimeError, match=r"two different results.*board\.counters") as raised:
        game.move("e") if method == "move" else game.solve()
    assert words in str(raised.value)
    assert game.history == ()


def test_a_flag_that_matters_only_later_is_reported_at_once():
    has_key = False

    def turn(board, action):
        nonlocal has_key
        if walk(board, action) == (1, 0):
            has_key = True

    game = grid_game("@.")(turn)()
    with pytest.warns(UserWarning, match=r"has_key.*board\.counters") as warned:
        game.move("e")
    assert warned[0].filename == __file__


def test_a_search_mutes_only_its_own_thread_and_a_logger_is_no_state(capsys):
    log, stdout = logging.getLogger("game"), sys.stdout

    class Talker:
        def talk(self):
            print("muted", flush=True)

    def turn(board, action):
        log.debug("hi")
        Talker().talk()
        (thread := threading.Thread(target=print, args=["heard"])).start()
        thread.join()

    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert grid_game("@", actions=["e"])(turn)().legal_moves == ()
    assert (capsys.readouterr().out, sys.stdout) == ("heard\n", stdout)


def test_only_the_turns_that_are_played_print(capsys):
    def turn(board, action):
        print(action)
        if walk(board, action) == (2, 0):
            board.win()

    game = grid_game("@..")(turn)()
    assert (game.solve(), game.legal_moves, game.par) == (["e", "e"], ("e",), 2)
    game.move("e")
    assert capsys.readouterr().out == "e\n"


def test_a_large_picture_is_shrunk_and_a_broken_one_is_named(tmp_path):
    noise = random.Random(1).randbytes(3 * 400 * 400)
    Image.frombytes("RGB", (400, 400), noise).save(tmp_path / "photo.png")
    game = grid_game("@x", pieces={"x": tmp_path / "photo.png"})(walk)
    assert len(game._rules.to_json()) < 120_000
    for name in ("broken.png", "broken.svg"):
        (tmp_path / name).write_text("<html")
        with pytest.raises(ValueError, match=f"{name} cannot be read as a picture"):
            grid_game("@x", pieces={"x": tmp_path / name})(walk)
