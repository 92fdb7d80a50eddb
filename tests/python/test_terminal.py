import re
import signal
import sys

import pytest
from robochase import RULES, Adventure, Game, Survival
from stored import last_played, play, results, usual_keys
from terminal_driver import Screens
from x_server import wait_for

PAD = ("nw", "n", "ne", "w", "e", "sw", "s", "se")
ARROWS = ["\x1b[H", "\x1b[A", "\x1b[5~", "\x1b[D", "\x1b[C", "\x1b[F", "\x1b[B", "\x1b[6~"]
PLAY = "robochase play robots --terminal --seed 7"


def test_a_win_typed_all_at_once(terminal, home):
    screen = terminal(f"{PLAY} --rules hard", PYTHONIOENCODING="cp1252")
    win = Game("hard", seed=7).solve()
    screen.shows("Par 15")
    cells = [cell for row in screen.screen.buffer.values() for cell in row.values()]
    assert [cell.fg for cell in cells if cell.data == "@"] == ["brightgreen"]
    screen.send("".join(ARROWS[PAD.index(action)] for action in win) + "\r")
    screen.shows("YOU WIN! ***")
    wait_for(lambda: [result["moves"] for result in results(home)] == [len(win)])


@pytest.mark.parametrize("keys", ["ykuhlbjn", "78946123"])
def test_letters_and_digits_move_too(keys):
    game = Game("hard", seed=7)
    assert "YOU WIN! ***" in Screens(game).press(*(keys[PAD.index(way)] for way in game.solve()))


@pytest.mark.parametrize("rules", RULES)
def test_every_rule_set_fits(rules):
    game = Game(rules, seed=7)
    text = Screens(game).press()
    assert text.isascii()
    rows = [row.replace(" ", "")[: game.width + 2] for row in text.splitlines()]
    assert "\n".join(rows[: game.height + 2]) in str(game)


def test_bsd_keys_and_a_cornered_player(home):
    screens, game = Screens(Game("bsd", seed=7)), Game("bsd", seed=7)
    game.run("stay")
    assert "Staying here would" in screens.press(">", ".")
    assert "Waiting here will" in screens.press("w")
    assert "GAME OVER" not in screens.press(".", "w")
    assert "GAME OVER" in screens.press("w")
    game.move("wait")
    assert last_played(home, Game) == game
    assert results(home)[0]["score"] == game.score


@pytest.mark.parametrize("key", ["?", "KEY_F1"])
@pytest.mark.parametrize(
    ("tab", "kind", "name"),
    [(0, Game, "Robots"), (1, Survival, "Survival"), (2, Adventure, "Adventure")],
)
def test_every_game_has_help_and_the_menu_on_the_same_keys(key, tab, kind, name):
    screens = Screens(game := kind(seed=7))
    page = screens.press(key)
    assert (f"How to play {name}" in page, "..." in page) == (True, False)
    assert re.search(r"(Menu|Back) +Esc", screens.press("KEY_UP", "KEY_ENTER"))
    assert re.search("Esc (Menu|Back)", screens.press("KEY_ESCAPE", "KEY_ESCAPE"))
    assert f"[ {name} ]" in screens.press("KEY_ESCAPE")
    assert game == kind(seed=7)
    from_title = Screens().press(*["KEY_RIGHT"] * tab, key)
    assert f"How to play {name}" in from_title
    # A game tells only of its own mode or its own pieces.
    assert (from_title == page) == (kind is Adventure)


def test_the_title_leads_to_each_score_table():
    assert "No results yet" in Screens().press("s", "KEY_DOWN")
    for game in (Game("easy", seed=2**32 - 1), Game("hard", seed=7)):
        play(game)
    screens = Screens()
    assert re.search(r"Seed 4294967295 +\*\*\* .* \d{4}-\d\d-\d\d", screens.press("s"))
    assert re.search(r"Seed 7 +\*\*\* +15 +15", screens.press("KEY_RIGHT"))
    assert "Daily puzzle" in screens.press("KEY_ESCAPE")


def test_with_no_display_a_first_launch_opens_the_first_puzzle_here(terminal):
    screen = terminal("robochase")
    screen.shows("Head On")
    screen.send("pp")
    screen.shows("Won in 1 move")


@pytest.mark.parametrize("ending", ["q", "\x03", "\x04", signal.SIGTERM, signal.SIGHUP])
def test_the_terminal_is_restored(terminal, ending):
    screen = terminal(PLAY)
    screen.shows("q Quit")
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
    screen.shows("q Quit")
    screen.send("\x1a")
    screen.shows("Stopped")
    assert "\x1b[?1049l" in screen.output
    screen.send("clear; fg\n")
    wait_for(lambda: "Stopped" not in screen.text and "q Quit" in screen.text)
    screen.send("ii")
    screen.shows("Try going")


def test_resizing_and_redrawing(terminal):
    screen = terminal(PLAY)
    screen.shows("q Quit")
    screen.resize(60, 20)
    screen.shows("needs 80 x 24")
    screen.resize(100, 30)
    screen.shows("Seed 7")
    screen.screen.reset()
    screen.send("\x0c")
    screen.shows("Seed 7")


def test_closing_the_terminal_ends_the_game(terminal):
    screen = terminal(f"sh -c \"trap '' HUP; exec {PLAY}\"")
    screen.shows("q Quit")
    screen.process.ptyproc.fileobj.close()
    wait_for(lambda: not screen.process.isalive())


def test_progress_is_exported_and_imported_by_typing_a_path(tmp_path, monkeypatch):
    play(Game.campaign(1))
    path, to_export = str(tmp_path / "All of it.json"), [*"kkkk", "KEY_ENTER", "j", "KEY_ENTER"]
    screens = Screens()
    assert "Wrote" in screens.press(*to_export, "\x15", *path, "KEY_ENTER")
    assert "File exists" in screens.press("KEY_ENTER", "\x15", *path, "KEY_ENTER")
    monkeypatch.setenv("ROBOCHASE_HOME", str(tmp_path / "elsewhere"))
    assert "1 new result" in Screens().press(*"kkk", "KEY_ENTER", *path, "KEY_ENTER")
    assert [result["stars"] for result in results(tmp_path / "elsewhere")] == [3]


@pytest.mark.parametrize("kind", [Game, Survival])
def test_every_key_leaves_a_screen_that_can_be_drawn(kind):
    for keys in usual_keys("robots" if kind is Game else "survival", is_terminal=True).values():
        assert Screens(kind(seed=7)).press(*[keys[0]] * 2).strip()


def test_danger_is_marked():
    assert "# @ . . x R #" in Screens(Game.from_text("@...R")).press("o")


@pytest.mark.parametrize("key", "tiozrqwsxpem")
def test_a_capital_with_no_meaning_of_its_own_acts_as_the_small_letter(key, monkeypatch, tmp_path):
    def after(*keys):
        monkeypatch.setenv("ROBOCHASE_HOME", str(tmp_path / str(len(list(tmp_path.iterdir())))))
        screens = Screens(game := Game("gnome-safe", seed=7))
        return screens.press(".", *keys), game.history, screens.client.has_quit

    assert after(key.upper()) == after(key)
    assert key in "xe" or after(key) != after()


def test_caps_lock_changes_nothing_in_menus():
    assert Screens().press(*"JJK") == Screens().press("j") != Screens().press()


def test_a_capital_quits_a_terminal_that_is_too_small(terminal):
    screen = terminal(PLAY)
    screen.shows("q Quit")
    screen.resize(60, 20)
    screen.shows("needs 80 x 24")
    screen.send("Q")
    wait_for(screen.is_restored)
