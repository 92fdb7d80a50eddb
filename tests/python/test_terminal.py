import signal
import sys

import pytest
from robochase import RULES, Game
from robochase._storage import Storage
from x_server import wait_for

PAD = ("nw", "n", "ne", "w", "e", "sw", "s", "se")
ARROWS = ["\x1b[H", "\x1b[A", "\x1b[5~", "\x1b[D", "\x1b[C", "\x1b[F", "\x1b[B", "\x1b[6~"]
PLAY = "robochase play robots --terminal --seed 7"


@pytest.mark.parametrize("keys", ["ykuhlbjn", "78946123", ARROWS], ids=["bsd", "digits", "arrows"])
def test_a_win_typed_all_at_once(terminal, home, keys):
    screen, win = terminal(f"{PLAY} --rules hard"), Game("hard", seed=7).solve()
    screen.shows("Par 15")
    screen.send("".join(keys[PAD.index(action)] for action in win) + "\r")
    screen.shows("YOU WIN! ***")
    assert list(Game.from_file(home / "robots.json").history) == win


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_fits_and_is_in_colour(terminal, rules):
    screen, game = (
        terminal(f"{PLAY} --rules {rules}", PYTHONIOENCODING="cp1252"),
        Game(rules, seed=7),
    )
    screen.shows("q quit")
    rows = [row.replace(" ", "")[: game.width + 2] for row in screen.screen.display]
    assert "\n".join(rows[: min(24, game.height + 2)]) in str(game)
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert [cell.fg for cell in cells if cell.data == "@"] == ["brightgreen"]


def test_bsd_keys_and_a_cornered_player(terminal, home):
    screen, game = terminal(f"{PLAY} --rules bsd"), Game("bsd", seed=7)
    screen.shows("Level 1")
    game.run("stay")
    screen.send(">.")
    screen.shows("Staying here would")
    screen.send("w")
    screen.shows("GAME OVER")
    game.move("wait")
    assert Game.from_file(home / "robots.json") == game
    assert Storage().scores.tables("robots")["bsd"][0].score == game.score


def test_with_no_display_the_title_opens_here(terminal):
    screen = terminal("robochase")
    screen.shows("Enter plays")
    screen.send("\x1b[B\r")
    screen.shows("Robots 10")


@pytest.mark.parametrize("ending", ["q", "\x03", "\x04", signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored(terminal, ending):
    screen = terminal(PLAY)
    screen.shows("q quit")
    assert not screen.is_restored()
    (screen.send if isinstance(ending, str) else screen.process.kill)(ending)
    wait_for(screen.is_restored)
    assert screen.process.wait() == 0


def test_the_terminal_is_restored_after_an_error(terminal, tmp_path):
    program = tmp_path / "broken.py"
    program.write_text(
        "from robochase import _terminal\ntry: _terminal.run(1)\nexcept Exception: input()"
    )
    wait_for(terminal(f"{sys.executable} {program}").is_restored)


def test_suspend_and_resume(terminal):
    screen = terminal("bash --norc -i", PS1="ready>")
    screen.send(f"{sys.executable} -m {PLAY}\n")
    screen.shows("q quit")
    screen.send("\x1a")
    screen.shows("Stopped")
    assert "\x1b[?1049l" in screen.output
    screen.send("clear; fg\n")
    wait_for(lambda: "Stopped" not in screen.text and "q quit" in screen.text)
    screen.send("i")
    screen.shows("Try going")


def test_resizing_and_redrawing(terminal):
    screen = terminal(PLAY)
    screen.shows("q quit")
    screen.resize(60, 20)
    screen.shows("needs 80 x 24")
    screen.resize(100, 30)
    screen.shows("Seed 7")
    screen.screen.reset()
    screen.send("\x0c")
    screen.shows("Seed 7")


def test_closing_the_terminal_ends_the_game(terminal):
    screen = terminal(f"sh -c \"trap '' HUP; exec {PLAY}\"")
    screen.shows("q quit")
    screen.process.ptyproc.fileobj.close()
    wait_for(lambda: not screen.process.isalive())
