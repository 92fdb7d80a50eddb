import signal
import sys
import textwrap

import pyte
import pytest
from click.testing import CliRunner
from robochase import Survival
from robochase._cli import main
from robochase._terminal.changes import changes
from robochase._terminal.frame import Frame
from stored import last_played
from terminal_driver import Screens
from x_server import wait_for

PLAY = "robochase play survival --terminal --seed 7"


class Player:
    """Plays with no terminal, on a clock that moves only when told to."""

    now = 1000.0

    def start(self, game):
        self.screens = Screens(game)
        return game

    def press(self, keys, then=0.5):
        self.screens.press(*keys)
        for _ in range(round(then / 0.01)):
            self.now += 0.01
            self.screens.client.tick()

    @property
    def text(self):
        return self.screens.press()


@pytest.fixture
def player(monkeypatch):
    player = Player()
    monkeypatch.setattr("time.monotonic", lambda: player.now)
    return player


@pytest.fixture
def kept(home):
    return lambda: last_played(home, Survival)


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
    player.press(" ", then=0.3)
    place = game.player
    player.press("")
    assert game.player == place
    assert place[0] >= 18


def test_a_moving_world_is_slid_and_not_sent_again(player):
    game, shown = player.start(Survival("endless", seed=7)), Frame(80, 24)
    player.press("p", then=0)
    stream, sizes = pyte.Stream(screen := pyte.Screen(80, 24)), []
    for way in [None, "e", "w", "n", "s", "ne", "sw", "nw", "se"]:
        game.step(way)
        player.screens.client.send("replace", save=game.save())
        player.screens.shell.draw(frame := Frame(80, 24))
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
    player.press("p")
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
def test_every_way_out_keeps_the_game(terminal, ending, kept):
    screen = terminal(PLAY, PYTHONIOENCODING="cp1252")
    screen.shows("p Start")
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


@pytest.mark.usefixtures("returning_player")
def test_from_the_title_through_each_kind_of_pause_and_back(terminal, kept):
    screen = terminal("robochase")
    screen.shows("Survival")
    screen.send("\x1b[C\x1b[B\x1b[B\rsx")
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
    screen.shows(">Continue")
    screen.send("\r")
    screen.shows("READY")
    assert screen.output.count("\x1b[2J") == 3  # At the start, and for each new size.


def test_suspending_pauses(terminal, kept):
    screen = terminal("bash --norc -i")
    screen.send(f"{sys.executable} -m {PLAY}\n")
    screen.shows("p Start")
    screen.send("p")
    screen.shows("p Pause")
    screen.send("\x1a")
    screen.shows("Stopped")
    screen.send("fg\n")
    screen.shows("PAUSED")
    assert kept().seed == 7


def test_day_night_and_an_attack_each_have_a_background(player):
    def backgrounds():
        player.screens.shell.draw(frame := Frame(80, 24))
        return {style.partition("_on_")[2] for row in frame.rows[2:19] for _, style in row}

    player.start(Survival("siege", seed=3))
    player.press("p")
    assert backgrounds() == {"beige"}
    player.press("nn")
    assert backgrounds() == {"black"}
    player.press("", then=6)
    assert (backgrounds(), "HELP!" in player.text) == ({"black", "red"}, True)
