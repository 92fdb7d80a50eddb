import io
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from adventure_scenes import HOUSE_WIN, LONG_TALE, TWELVE_WAYS, kept, one_room, typed
from robochase import Adventure
from robochase._terminal.adventure.pipe import piped_lines
from robochase._text import columns, wrap
from stored import results
from terminal_driver import Screens
from x_server import wait_for

PLAY = "robochase play adventure --terminal"
UP, RIGHT, F2, PAGE_DOWN, ESCAPE = "\x1b[A", "\x1b[C", "\x1bOQ", "\x1b[6~", "\x1b"


def piped(text, *arguments, **env):
    command = [sys.executable, "-m", *PLAY.split(), *map(str, arguments)]
    return subprocess.run(
        command, input=text, capture_output=True, timeout=60, env={**os.environ, **env}
    )


def look_of(screen, words):
    """The colour of `words`, and whether they are bold."""
    y, row = next((y, row) for y, row in enumerate(screen.screen.display) if words in row)
    cell = screen.screen.buffer[y][row.index(words)]
    return cell.fg, cell.bold


def test_a_whole_game_with_completion_history_and_the_map(terminal, home):
    screen = terminal(f"{PLAY} house")
    screen.shows("Health")
    screen.send("qm\x15north\rta\t\rup\r")
    screen.shows("You can't go that way.")
    assert look_of(screen, "You can't go") == ("brightred", True)
    assert look_of(screen, "You take the") == ("default", False)
    assert look_of(screen, "> take sardine") == ("brightcyan", False)
    assert look_of(screen, "A warm kitchen") == ("brightblack", False)
    screen.send(F2)
    screen.shows("[@Kitchen]..")
    assert "Bedroom" not in screen.text
    screen.send(f"{F2}east\rsouth\r{UP}{UP}{UP}\r")
    wait_for(lambda: typed(kept(home)) == [*HOUSE_WIN[:2], "up", "east", "south", "up"])
    screen.send("give\t\r")
    screen.shows("four kittens")
    assert results(home)[0]["score"] == 1
    screen.send("\x04")
    wait_for(screen.is_restored)


@pytest.mark.usefixtures("returning_player")
def test_the_title_offers_the_worlds_and_then_the_kept_game(terminal):
    screen = terminal("robochase")
    screen.shows("Daily puzzle")
    screen.send(RIGHT * 2)
    screen.shows("Cloak of Darkness")
    screen.send("jj\rwest\r")
    screen.shows("brass hook")
    screen.send(ESCAPE)
    screen.shows(">Continue")
    assert "Adventure (in progress)" in screen.text


def test_the_compass_has_lines_only_for_the_worlds_own_directions():
    def side_panel(game):
        return [line[58:].split() for line in Screens(game).press().splitlines()[2:11]]

    assert side_panel(Adventure.from_text(TWELVE_WAYS)) == [
        *(["north"], ["northwest", "."], ["west", "+", "east"], ["southwest", "southeast"]),
        *(["south"], ["up", "down"], ["in", "."], [], ["Health", "10/10", "######"]),
    ]
    assert side_panel(Adventure("house"))[:5] == [["north"], [".", "+", "."], ["."], [".", "."], []]


def test_map_opens_the_map_and_quit_leaves_the_game():
    screens = Screens(Adventure("house"))
    assert "[@Kitchen]" in screens.press(*"n. map", "KEY_ENTER")
    assert "> map" in screens.press("KEY_ENTER", "KEY_ENTER")
    assert ">Continue" in screens.press(*"quit", "KEY_ENTER")


def test_quit_ends_piped_play_after_the_whole_reply(home):
    done = piped(b"north. quit\neast\n", "house")
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().endswith(Adventure("house").do("north. quit").text + "\n\n")
    assert kept(home).room == "kitchen"


def test_a_tall_entry_opens_at_its_start_and_wide_letters_keep_their_place(terminal, tmp_path):
    world = tmp_path / "wide.toml"
    world.write_text(one_room(f"[bold]{'日本語' * 20} {LONG_TALE}"), encoding="utf-8")
    screen = terminal(f"{PLAY} {world}")
    screen.shows("PgDn for more")
    assert "[bold]日本語" in screen.text
    assert {screen.screen.buffer[y][56].data for y in range(19)} == {"|"}
    screen.send(PAGE_DOWN * 9 + "żółw日本\r")
    screen.shows("> żółw日本")
    assert "word599" in screen.text
    assert "語" not in screen.text


@pytest.mark.parametrize("text", ["日本語" * 9, "e\u0301" * 30, "a few plain words " * 3])
def test_wrapping_counts_columns_and_loses_nothing(text):
    lines = list(wrap(text, 11))
    assert max(map(columns, lines)) in (10, 11)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_enter_plays_again_but_not_on_the_heels_of_the_last_command(monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 1000)
    screens = Screens(game := Adventure("house"))
    for command in HOUSE_WIN:
        screens.press(*command, "KEY_ENTER")
    assert "Enter Restart" in screens.press("KEY_ENTER")
    monkeypatch.setattr("time.monotonic", lambda: 1002)
    screens.press("KEY_ENTER")
    assert (game.status, game.turns) == ("playing", 0)
    assert "> why?" in screens.press(*"why?")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_walkthrough_can_be_piped_in(home, encoding):
    text = "\r\n".join(["\ufeff" + HOUSE_WIN[0], "", *HOUSE_WIN[1:]])
    done = piped(text.encode(encoding), "house")
    game = Adventure("house")
    assert (done.returncode, done.stderr) == (0, b"")
    for command in HOUSE_WIN:
        assert f"> {command}\n{game.do(command).text}\n" in done.stdout.decode()
    assert [result["status"] for result in results(home)] == ["won"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), *(("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be"))],
)
def test_a_piped_line_is_read_without_waiting_for_the_next(mark, encoding):
    # In UTF-16, these two letters each hold the byte of a line feed.
    lines, pipe = ["n\n", "上 \u0a05\n", "żółw\r\n"], io.BytesIO()
    pipe.write((mark + "".join(lines)).encode(encoding))
    pipe.seek(0)
    reader, sent = piped_lines(pipe), mark
    for line in lines:
        sent += line
        assert (next(reader), pipe.tell()) == (line, len(sent.encode(encoding)))


def test_a_program_can_play_through_a_pipe_a_line_at_a_time(home):
    command = [sys.executable, "-m", *PLAY.split(), "house"]
    with (
        ThreadPoolExecutor() as pool,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game,
    ):

        def reads(words):
            return any(words in line for line in game.stdout)

        try:
            for line, words in [(b"n\n", b"Kitchen"), (b"\xff\n", b"> "), (b"score\n", b"Health")]:
                game.stdin.write(line)
                game.stdin.flush()
                assert pool.submit(reads, words).result(timeout=60)
        finally:
            game.kill()


@pytest.mark.parametrize(
    ("data", "turns"),
    [
        (b"wait\nn\xe9\nagain\n\xff\nwait", 2),
        ("wait\nwait\n".encode("utf-16")[:-1], 1),
        ("wait\nn\n".encode("utf-16-le"), 0),
        ("wait\nn\n".encode("utf-16-be"), 0),
    ],
)
def test_a_piped_line_that_does_not_decode_is_not_played(home, data, turns):
    done = piped(data, "house")
    assert (done.returncode, done.stderr.count(b"choosing UTF-8")) == (0, 1)
    assert done.stdout.count(Adventure("house").do("wait").text.encode()) == turns
    assert b"Kitchen" not in done.stdout


def test_a_save_goes_on_through_an_old_console(tmp_path, home):
    game = Adventure.from_text(one_room("Żółw 日本"), seed=3)
    game.do("wait")
    (tmp_path / "save.json").write_text(game.save(), encoding="utf-8")
    done = piped(b"\x1b[2J\nlook", tmp_path / "save.json", PYTHONIOENCODING="cp1252")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?\xf3?w ??" in done.stdout
    assert b"\x1b" not in done.stdout
    assert (kept(home).seed, len(kept(home).log)) == (3, 4)


def test_a_world_in_progress_goes_on_unless_its_commands_are_piped(terminal):
    piped(b"north", "house")
    assert b"can't go that way" not in piped(b"north", "house").stdout
    terminal(f"{PLAY} house").shows("A warm kitchen")
