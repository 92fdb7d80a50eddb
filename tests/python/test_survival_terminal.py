import signal
import sys
import textwrap
from types import SimpleNamespace

import pyte
import pytest
from click.testing import CliRunner
from robochase import Survival
from robochase._cli import main
from robochase._storage import Storage
from robochase._survival.controls import ACTION_KEYS
from robochase._survival.match import TICK
from robochase._terminal.changes import changes
from robochase._terminal.frame import Frame
from robochase._terminal.survival import walking
from robochase._terminal.survival.play import SurvivalScreen
from survival_scenes import about_to_starve, kept
from terminal_driver import text_of
from x_server import wait_for

PLAY = "robochase play survival --terminal --seed 7"


class Player:
    """Plays the screen with no terminal, on a clock that moves only when told to."""

    def __init__(self):
        self.shell = SimpleNamespace(storage=Storage(), keys_came_at=0.0)
        self.now = 1000.0

    def start(self, game):
        self.screen = SurvivalScreen(self.shell, game)
        return game

    def press(self, keys, then=0.5):
        self.shell.keys_came_at = self.now
        for key in keys:
            self.screen.on_key(key)
        for _ in range(round(then / 0.01)):
            self.now += 0.01
            self.screen.advance()

    @property
    def text(self):
        return text_of(self.screen)


@pytest.fixture
def player(monkeypatch):
    player = Player()
    monkeypatch.setattr("time.monotonic", lambda: player.now)
    return player


def test_no_key_has_two_meanings():
    tables = [walking.STEPS, walking.RUNS, walking.RUN_OR_STOP, ACTION_KEYS, "pmq?"]
    assert len(set().union(*tables)) == sum(map(len, tables))


@pytest.mark.parametrize("delay", [0.01, 0.06])
@pytest.mark.parametrize(("keys", "end"), [("w", (0, -1)), ("3", (1, 1)), ("aaass7", (-4, 1))])
def test_each_tap_is_exactly_one_step(player, delay, keys, end):
    game = player.start(Survival("endless", seed=7))
    player.press("", then=delay)
    player.press(keys, then=1)
    assert game.player == end


def test_actions_keep_their_place_among_the_steps(player):
    game = Survival("endless", seed=7)
    game.add("block", 4, 1)
    player.start(game)
    player.press("ddfaa")
    assert (game.inventory[0], game.player) == ("block", (0, 0))
    assert "[__]" in player.text.splitlines()[22]


@pytest.mark.parametrize("start", ["D", "d ", ["KEY_SRIGHT"]])
def test_a_run_needs_no_held_key(player, start):
    game = player.start(Survival("endless", seed=7))
    player.press(start)
    player.press("e")
    player.press(" ", then=0.1)
    place = game.player
    player.press("")
    assert game.player == place
    assert place[0] >= 19


def test_a_run_stops_at_a_find(player):
    game = Survival("endless", seed=7)
    game.add("bread", 12, 1)
    player.start(game)
    player.press("D", then=2)
    assert "You can pick up the bread" in player.text


def test_a_held_key_walks_at_full_pace_and_stops_on_release(player):
    game = player.start(Survival("endless", seed=7))
    for _ in range(100):
        player.press("s", then=0.03)
    player.press("", then=3)
    assert game.player in [(0, 30), (0, 31), (0, 32)]


def test_a_stall_is_not_caught_up(player):
    game = player.start(Survival(seed=7))
    player.now += 60
    player.screen.advance()
    assert game.ticks == 4


def test_a_pause_stops_time_and_the_run(player):
    game = player.start(Survival(seed=7))
    player.press("A")
    player.press("pd", then=2)
    assert (kept(), player.screen.due) == (game, None)
    ticks, place = game.ticks, game.player
    player.press("p", then=10.4 * TICK)
    assert (game.ticks, game.player) == (ticks + 10, place)


def test_an_unfinished_game_is_kept_until_the_new_one_is_played(player):
    player.start(Survival(seed=1))
    player.press("d", then=4)
    player.start(Survival(seed=2))
    player.press("", then=4)
    player.screen.leave()
    assert kept().seed == 1
    player.press("d", then=4)
    assert kept().seed == 2


def test_a_death_is_scored_once_and_outlasts_queued_keys(player):
    game = player.start(about_to_starve())
    player.press("p")
    player.press(["KEY_ENTER", "m", "q"])
    assert game.verdict in player.text
    player.start(kept())
    player.press("", then=2)
    player.press(["KEY_ENTER"])
    assert (player.screen.match.game.mode, player.screen.match.is_running) == ("endless", True)
    shown = CliRunner().invoke(main, ["scores"]).output
    assert (shown.count("Seed 7"), "endless" in shown, "4:10" in shown) == (1, True, True)


def test_a_moving_world_is_slid_and_not_sent_again(player):
    game, shown = player.start(Survival("endless", seed=7)), Frame(80, 24)
    stream, sizes = pyte.Stream(screen := pyte.Screen(80, 24)), []
    for way in [None, "e", "w", "n", "s", "ne", "sw", "nw", "se"]:
        game.step(way)
        player.screen.draw(frame := Frame(80, 24))
        stream.feed(sent := changes(shown, frame, lambda _: ""))
        assert "\n".join(screen.display) == player.text
        shown = frame
        sizes.append(len(sent))
    assert max(sizes[1:]) < sizes[0] / 2


def test_all_of_a_long_speech_is_shown(player):
    game = player.start(Survival(seed=7))
    player.press("ddddt")
    assert len(game.message) > 80
    assert all(line in player.text for line in textwrap.wrap(game.message, 78))


def test_trouble_with_the_disk_is_shown_and_play_goes_on(player, home):
    home.write_text("A file where the folder should be.")
    game = player.start(Survival(seed=7))
    player.press("d")
    assert (game.player, "cannot be saved" in player.text) == ((1, 0), True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--mode stroy", "Did you mean 'story'?"),
        ("--rules hard", "endless"),
        ("missing.json", "no such file"),
        ("save.json --seed 1", "its own mode and seed"),
    ],
)
def test_a_mistake_gets_one_clear_message(arguments, words):
    done = CliRunner().invoke(main, ["play", "survival", *arguments.split()])
    assert (done.exit_code, done.output.count("\n")) == (1, 1)
    assert words in done.output


@pytest.mark.parametrize("ending", ["q", "\x03", signal.SIGTERM, signal.SIGHUP, None])
def test_every_way_out_keeps_the_game(terminal, ending):
    screen = terminal(PLAY, PYTHONIOENCODING="cp1252")
    screen.shows("p pause")
    screen.send("\x1b[Dx")
    screen.shows("nothing to drop")
    if ending is None:
        screen.process.ptyproc.fileobj.close()
        wait_for(lambda: not screen.process.isalive())
    else:
        (screen.send if isinstance(ending, str) else screen.process.kill)(ending)
        wait_for(screen.is_restored)
        assert (screen.process.wait(), "\x1b[?1004l" in screen.output) == (0, True)
    assert kept().player == (-1, 0)


def test_from_the_title_through_each_kind_of_pause_and_back(terminal):
    screen = terminal("robochase")
    screen.shows("Survival")
    screen.send("\x1b[C\x1b[B\rsx")
    screen.shows("nothing to drop")
    screen.send("\x1b[O\x1b[I")
    screen.shows("PAUSED")
    assert (kept().mode, kept().player) == ("endless", (0, 1))
    screen.send("p")
    wait_for(lambda: "PAUSED" not in screen.text)
    screen.resize(60, 20)
    screen.shows("needs 80 x 24")
    screen.resize(80, 24)
    screen.shows("PAUSED")
    screen.send("m")
    screen.shows("> continue")
    screen.send("\r")
    screen.shows("READY")
    assert screen.output.count("\x1b[2J") == 3  # At the start, and for each new size.


def test_suspending_pauses(terminal):
    screen = terminal("bash --norc -i")
    screen.send(f"{sys.executable} -m {PLAY}\n")
    screen.shows("p pause")
    screen.send("\x1a")
    screen.shows("Stopped")
    screen.send("fg\n")
    screen.shows("PAUSED")
    assert kept().seed == 7
