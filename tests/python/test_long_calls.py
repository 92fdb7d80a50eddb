"""The engine among threads, signals and processes."""

import _thread
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

import gymnasium
import pytest
import robochase
from robochase import Adventure, Game, IllegalMove, NoDisplay, SearchLimit, Survival
from robochase.bots import expert
from robochase.worlds import check

COUNTERS = """
rooms.hall = {}
rules = [
    { verb = "wait", do = "waits += 1" },
    { verb = "look", do = "looks += 1" },
    { if = ["waits = 900000", "looks = 900000"], do = "win" },
]"""


@contextmanager
def impatient_user():
    """Another thread presses Ctrl-C, and waits to be heard before it presses again.

    Only the fifth press raises, so a call that keeps the GIL, or ignores signals, runs to its end.
    """
    presses, heard, is_over = 0, threading.Semaphore(0), threading.Event()

    def hear(*_):
        nonlocal presses
        presses += 1
        if presses == 5 and not is_over.is_set():
            raise KeyboardInterrupt
        heard.release()

    def press():
        while not is_over.wait(0.005):
            _thread.interrupt_main()
            heard.acquire()

    usual, user = signal.signal(signal.SIGINT, hear), threading.Thread(target=press)
    user.start()
    try:
        yield
    finally:
        is_over.set()
        heard.release()
        user.join()
        signal.signal(signal.SIGINT, usual)


@pytest.mark.parametrize("search", [Game.solve, Game.hint, Game.advice, Game.analyse, expert])
def test_ctrl_c_stops_each_search_and_leaves_the_game_usable(search):
    game = Game(width=200, height=200, robots=30, transformers=60, seed=1)
    before = game.copy()
    with pytest.raises(KeyboardInterrupt), impatient_user():
        search(game)
    assert game == before
    assert game.move(game.safe_moves[0]).status == "playing"


@pytest.mark.parametrize("transformers", [0, 200 * 200 - 2])
def test_ctrl_c_stops_a_hopeless_deal(transformers):
    with pytest.raises(KeyboardInterrupt), impatient_user():
        Game(width=200, height=200, robots=1, transformers=transformers, winnable=True, seed=1)


def test_ctrl_c_stops_the_replay_of_a_long_link():
    rules = "rules=gnome-safe&width=500&height=500&robots=1"
    teleports = "safe_teleports=99999&max_safe_teleports=99999"
    link = f"game=robots&seed=1&{rules}&{teleports}&moves={'safe_teleport.' * 50_000}"
    with pytest.raises(KeyboardInterrupt), impatient_user():
        Game.from_link(link)


def test_ctrl_c_stops_the_check_of_a_world(tmp_path):
    (tmp_path / "world.toml").write_text(COUNTERS)
    with pytest.raises(KeyboardInterrupt), impatient_user():
        check(tmp_path / "world.toml")


def test_ctrl_c_stops_the_loading_of_a_large_world():
    rooms = (f'rooms.r{n}.exits.north = "r{n + 1}"\n' for n in range(100_000))
    with pytest.raises(KeyboardInterrupt), impatient_user():
        Adventure.from_text("".join(rooms) + "rooms.r100000 = {}")


def test_ctrl_c_stops_a_batch_which_must_then_be_reset():
    envs = gymnasium.make_vec("robochase.gym:Robots-v0", 3000, rules="hard", winnable=True)
    with pytest.raises(KeyboardInterrupt), impatient_user():
        envs.reset(seed=0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0] * 3000)


def test_each_error_comes_back_from_a_process_pool():
    calls = [
        (IllegalMove, "fence", Game.from_text("@.R").move, "w"),
        (SearchLimit, "limit", solve_briefly, Game("hard", seed=7)),
        (ValueError, "damaged", Survival.load, "{"),
        (ValueError, "line 1", Adventure.from_text, "["),
        (TypeError, "a name or a Rules", Game, 3),
        (NoDisplay, "no display", robochase.play, None),
    ]
    with ProcessPoolExecutor(1) as pool:
        for error, words, call, argument in calls:
            with pytest.raises(error, match=words):
                pool.submit(call, argument).result(60)


def solve_briefly(game):
    return game.solve(limit=1)


def test_no_thread_outlives_an_import_or_a_search():
    program = (
        "import psutil, robochase, robochase.bots, robochase.villagers, robochase.worlds\n"
        "robochase.Game(seed=1).solve()\n"
        "print(psutil.Process().num_threads())"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"
