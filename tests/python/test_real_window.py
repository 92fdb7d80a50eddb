"""The installed program, in a real window."""

import subprocess
import time

import psutil
import pytest
from robochase import PUZZLES, Game
from stored import last_played, results
from x_server import CAPS_LOCK, ENTER, F11, KEYPAD, LAPTOP, NUM_LOCK, wait_for


def kept(home):
    return last_played(home, Game)


def test_from_a_first_launch_to_a_win_and_on(x_server, home):
    x_server.open("-m", "robochase")
    first, second = map(Game.puzzle, PUZZLES[:2])
    x_server.press(*(KEYPAD[action] for action in first.solve()))
    (result,) = wait_for(lambda: results(home))
    assert (result["seed"], result["stars"]) == (first.seed, 3)

    time.sleep(0.6)  # Keys that come right after a win are ignored.
    x_server.press(ENTER, KEYPAD[second.hint()])
    assert wait_for(lambda: kept(home)).title == second.title


@pytest.mark.parametrize(("layout", "keys"), [("fr", LAPTOP), ("ru", LAPTOP), ("us", KEYPAD)])
def test_layouts_and_locks_change_nothing(x_server, home, layout, keys):
    x_server.run("setxkbmap", layout)
    x_server.open("-m", "robochase", "play", "robots", "--seed", "7", "--rules", "hard")
    win = Game("hard", seed=7).solve()
    x_server.press(NUM_LOCK, CAPS_LOCK, *(keys[action] for action in win))
    (result,) = wait_for(lambda: results(home))
    assert (result["moves"], result["stars"]) == (len(win), 3)


@pytest.mark.usefixtures("returning_player")
def test_a_killed_game_is_offered_again(x_server, home):
    first, second, *_ = Game(seed=7).solve()
    process = x_server.open("-m", "robochase", "play", "robots", "--seed", "7")
    x_server.press(LAPTOP[first])
    wait_for(lambda: kept(home))
    process.kill()
    wait_for(lambda: not x_server.find_window())
    x_server.open("-m", "robochase")
    x_server.press(ENTER, LAPTOP[second])
    wait_for(lambda: len(kept(home).history) == 2)
    assert (kept(home).seed, kept(home).history) == (7, (first, second))


def test_play_returns_and_opens_twice(x_server):
    program = (
        "import robochase\n"
        "game = robochase.Game(seed=7)\n"
        "for _ in range(2):\n"
        "    robochase.play(game)\n"
        "    print(len(game.history), flush=True)"
    )
    process = x_server.open("-c", program, stdout=subprocess.PIPE, text=True)
    for moves, action in enumerate(Game(seed=7).solve()[:2], 1):
        x_server.focus()
        x_server.press(LAPTOP[action])
        time.sleep(0.3)
        process.terminate()  # SDL turns this into a request to close the window.
        assert process.stdout.readline() == f"{moves}\n"
    assert process.wait(10) == 0


def test_in_a_notebook_the_window_is_another_process(x_server, home, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit")
    program = (
        "import os, sys, robochase._host.child_window\n"
        f"os.chdir({str(tmp_path)!r})\n"
        "sys.path.remove('')\n"
        "sys.modules['ipykernel'] = sys\n"
        "robochase.play(robochase.Game(seed=5))\n"
        "print('pygame' in sys.modules, flush=True)\n"
        "input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = x_server.open("-c", program, **pipes)
    (child,) = psutil.Process(process.pid).children()
    x_server.callback(child.terminate)
    assert process.stdout.readline() == "False\n"
    x_server.press(LAPTOP[Game(seed=5).hint()])
    assert wait_for(lambda: kept(home)).seed == 5


def test_a_notebooks_window_plays_by_a_subclass_in_the_kernel(x_server, home):
    program = """
import sys, robochase
sys.modules["ipykernel"] = sys
class Mirrored(robochase.Game):
    def move(self, action):
        print(action, flush=True)
        return super().move({"e": "w", "w": "e"}[action])
robochase.play(Mirrored.from_text("..@......\\n........R"))
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = x_server.open("-c", program, **pipes)
    (child,) = psutil.Process(process.pid).children()
    x_server.callback(child.terminate)
    x_server.press(LAPTOP["e"])
    assert process.stdout.readline() == "e\n"
    assert wait_for(lambda: kept(home)).history == ("w",)


def test_full_screen_fills_the_desktop_and_is_kept(x_server):
    def size():
        return x_server.run("xdotool", "getwindowgeometry", x_server.find_window()).split()[-1:]

    process = x_server.open("-m", "robochase")
    windowed = size()
    x_server.press(F11)
    wait_for(lambda: size() == ["1280x900"] != windowed)
    process.terminate()
    process.wait(10)
    x_server.open("-m", "robochase")
    wait_for(lambda: size() == ["1280x900"])
    x_server.focus()
    x_server.press(F11)
    wait_for(lambda: size() == windowed)
