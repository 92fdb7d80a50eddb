"""Playing a grid game: the session's flow, the window, the terminal and the command line."""

import importlib
import os
import time

import pygame
import pytest
from click.testing import CliRunner
from grid_games import FOUR_WAYS, dice, example, treasure, walk
from PIL import Image
from robochase import Game
from robochase._cli import main
from robochase._host.client import Client
from robochase._host.following import follow_of
from robochase._maker.game_file import GameFile
from robochase._maker.server import GameServer, ServedGame
from robochase.maker import grid_game
from terminal_driver import Screens
from window_driver import Clock
from x_server import wait_for

SOURCE = """from robochase.maker import grid_game

@grid_game(["@..E"], pieces={"E": "flag"})
def dash(board, action):
    here = board.find("@")[0]
    there = board.beside(here, action)
    if not board.has(there, "#"):
        board.move("@", here, there)
    if board.has(there, "E"):
        board.win("Done.")
"""


class Player:
    """Plays through a client, on a clock that it can move on."""

    def __init__(self, game=None):
        follow = follow_of(game)
        self.client = Client(follows_play=follow is not None)
        if game is not None:
            self.client.play(game, follow=follow)
        self.wait(0)

    def __getitem__(self, part):
        return self.client.view[part]

    def wait(self, seconds):
        """Lets time pass, and any search end."""
        Clock.skipped += seconds
        while self.client.tick():
            pass

    def choose(self, *ids):
        for id in ids:
            self.client.send("choose", id=id)
            self.wait(0.5 if self["screen"] == "finished" else 0)

    @property
    def figures(self):
        return {figure["label"]: figure["value"] for figure in self["figures"]}

    @property
    def notices(self):
        return " ".join(notice["text"] for notice in self["notices"])

    @property
    def message(self):
        return self["message"]["text"]


class LateServer(GameServer):
    """Answers only when it is told to, as a busy notebook does."""

    def __init__(self, definition):
        super().__init__(definition)
        self.asked = []

    def answer(self, number, request):
        self.asked.append((number, request))
        return []

    def catch_up(self, player, most=1000):
        while self.asked and most:
            most -= 1
            for command in super().answer(*self.asked.pop(0)):
                player.client.send(**command)
            player.wait(0)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("time.monotonic", Clock.now)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "dash.py"
    path.write_text(SOURCE)
    return path


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))
    # A file system's clock may be too coarse to tell two quick edits apart.
    os.utime(path, ns=(0, time.time_ns()))


def test_levels_stars_and_progress_last():
    player = Player(treasure)
    assert (player["title"], player["subtitle"]) == ("Treasure", "Level 1 of 2")
    assert player.message == "Take every coin, then leave by the door."
    player.choose(*treasure().solve())
    assert (player["stars"], player.message) == (3, "Rich!")
    player.choose("level:2", "e")
    assert player.figures == {"Moves": "1", "Par": "2", "Coins": "1"}

    player = Player(treasure)
    assert (player["subtitle"], player.figures["Moves"]) == ("Level 2 of 2, Hall", "1")
    player.choose("w", "e", "e")
    assert player["stars"] == 2
    player.choose("levels")
    assert [choice["stars"] for choice in player["choices"]] == [3, 2]
    player.choose("back", "back")
    assert (player["banner"]["text"], player["choices"][1]["note"]) == ("TREASURE", "5 of 6 stars")
    player.choose("help")
    assert [lesson["text"] for lesson in player["lessons"]][1] == "A coin."
    player.choose("back", "scores")
    assert [row[:3] for row in player["table"]["rows"]] == [["1", "won", "***"], ["2", "won", "**"]]


def test_levels_with_one_text_have_their_own_stars():
    player = Player(grid_game(["@"] * 3)(lambda board, _: board.win()))
    player.choose("e", "levels")
    assert [choice["stars"] for choice in player["choices"]] == [3, 0, 0]


def test_a_kept_game_follows_its_level_to_another_place(file):
    Player(GameFile(file).load()).choose("e")
    edit(file, '["@..E"]', '["@E", "@..E"]')
    player = Player(GameFile(file).load())
    assert (player["subtitle"], player.figures["Moves"]) == ("Level 2 of 2", "1")
    assert "goes on where it was left" in player.message


def test_a_win_waits_only_a_moment_for_a_par_that_does_not_come():
    server = LateServer(treasure)
    player = Player(ServedGame(server, treasure(2).save()))

    def keep_thinking():
        player.client.send("answer", number=server.asked.pop()[0], answer='"thinking"')
        player.wait(0)

    player.choose("e", "e")
    keep_thinking()
    server.catch_up(player, most=2)
    player.wait(1)
    player.choose("back")
    assert (player["screen"], player["stars"]) == ("finished", None)
    player.wait(4)
    keep_thinking()
    assert player["stars"] == 3


def test_undo_restart_and_a_hint():
    game = treasure(2)
    player = Player(game)
    player.choose("e", "restart")
    assert game.history == ()
    player.choose("undo")
    assert game.history == ("e",)
    player.choose("undo", "n")
    assert (game.history, player.message) == ((), "That changes nothing.")
    player.choose("hint")
    assert "two stars at most" in player.message
    player.choose("hint")
    assert player.message == "Try going right."
    player.choose("e", "e")
    assert (player["stars"], game.stars) == (2, 2)


def test_a_programs_game_stays_as_it_was_while_another_is_played():
    game = treasure(2)
    player = Player(game)
    player.choose("e")
    for other in (Game(seed=1), dice(seed=1)):
        player.client.send("play", save=other.save(), resumes=False)
        player.choose("n")
        assert (game.history, str(game)) == (("e",), ".@E")
    player.choose("back", "level:2", "e")
    assert game.status == "won"


def test_pieces_slide_and_make_a_sound():
    player, sounds = Player(treasure), []
    player.client.play_sound = lambda rate, samples: sounds.append(len(samples) / rate)
    player.client.send("choose", id="e")
    walk_stage, chase_stage = player.client.stages
    assert (walk_stage["board"]["player"], walk_stage["player_to"]) == ([0, 0], [1, 0])
    assert ["robot", [6, 0], [5, 0]] in chase_stage["board"]["pieces"]
    player.client.send("choose", id="e")
    assert len(sounds) == 2
    assert sounds[1] > sounds[0] + 0.1


def test_undoing_chance_counts_as_help_and_restart_deals_anew():
    game = dice(seed=1)
    player = Player(game)
    player.choose("action1", "undo")
    assert "does not count toward your scores" in player.message
    player.choose("undo")
    assert (game.history, player["subtitle"]) == ((), "with help")
    player.choose("restart")
    assert (game.seed != 1, player["subtitle"]) == (True, "")


def test_the_clock_starts_with_a_move_and_stops_when_the_player_looks_away():
    game = example("snake")(seed=1)
    player = Player(game)
    player.wait(5)
    assert "clock is stopped" in player["caption"]
    player.choose("s")
    player.wait(0.17)
    player.wait(60)
    player.client.send("pause")
    player.wait(60)
    assert game.history == ("s", "tick", "tick")
    player.choose("pause")
    for _ in range(9):
        player.wait(0.17)
    assert (player.message, game.status) == ("Ouch!", "lost")
    player.wait(1)
    player.choose("back", "kept")
    assert player["choices"] == []


def test_keys_wait_for_a_slow_answer_and_stars_for_a_slow_search():
    server = LateServer(treasure)
    player = Player(ServedGame(server, treasure(2).save()))
    player.choose("e", "w", "undo", "e")
    player.wait(2)
    assert player.message == "Waiting for Python..."
    # The search for par says that it is still thinking, and so the turns overtake it.
    number, _ = server.asked.pop()
    player.client.send("answer", number=number, answer='"thinking"')
    player.wait(0)
    server.catch_up(player, most=2)
    assert (player["stars"], player["caption"][:22]) == (None, "Counting your stars...")
    player.wait(1)
    server.catch_up(player)
    player.choose("levels")
    assert [choice["stars"] for choice in player["choices"]] == [0, 3]


def test_a_search_runs_in_slices_and_a_move_does_not_wait_for_it():
    client = Client()
    client.play(example("descent")(seed=1))
    client.tick()
    client.tick()
    assert client.seconds_to_tick == 0
    client.send("choose", id="stay")
    assert client.view["figures"][0]["value"] == "1"


def test_two_front_ends_of_one_game_both_find_their_par():
    sokoban, clients = example("sokoban"), [Client(), Client()]
    for seed, client in enumerate(clients):
        client.play(sokoban(5, seed=seed))
    for _ in range(1000):
        for client in clients:
            client.tick()
    assert [client.view["figures"][-1]["value"] for client in clients] == ["66", "66"]


def test_an_error_is_shown_with_its_line_and_play_goes_on(file):
    edit(file, "    if board.has(there", "    if action == 'w': bord.win()\n    if board.has(there")
    player = Player(GameFile(file).load())
    assert "trying the moves: w." in player.notices
    player.choose("e", "w")
    assert player.notices == (
        "NameError: name 'bord' is not defined. Did you mean: 'board'? "
        "(in dash, line 9: if action == 'w': bord.win())"
    )
    player.choose("e", "e")
    assert player.message == "Done."


def test_a_global_variable_is_reported_in_the_front_end():
    steps = []

    def turn(board, action):
        steps.append(walk(board, action))

    assert "the variable steps" in Player(grid_game("@..")(turn)).notices


def test_saving_the_file_reloads_the_game(file):
    player = Player(GameFile(file).load())
    player.choose("e")
    edit(file, "def dash(board, action):", "def dash(board, action)")
    player.wait(1)
    assert "SyntaxError: expected ':' (in dash.py, line 4" in player.notices
    player.choose("e")
    edit(file, "def dash(board, action)", "def dash(board, action):")
    edit(file, "Done.", "Edited.")
    player.wait(1)
    assert (player.notices, player.figures["Moves"]) == ("The game has been loaded again.", "2")
    player.choose("e")
    assert player.message == "Edited."


@pytest.mark.parametrize(
    ("line", "words"), [("while True: pass", "Look at line 11"), ("input()", "EOFError")]
)
def test_an_edit_cannot_freeze_the_game(file, monkeypatch, line, words):
    monkeypatch.setattr("robochase._maker.watchdog.TURN_SECONDS", 0.3)
    player = Player(GameFile(file).load())
    edit(file, '"Done.")\n', f'"Done.")\n{line}\n')
    player.wait(1)
    assert words in player.notices
    player.choose("e", "e", "e")
    assert player.message == "Done."


def test_a_file_that_python_ran_has_its_modules_watched(file, monkeypatch):
    (words := file.with_name("imported_words.py")).write_text("WORD = 'One.'")
    edit(file, "from robochase", "from imported_words import WORD\nfrom robochase")
    edit(file, '"Done."', "WORD")
    monkeypatch.syspath_prepend(file.parent)
    player = Player(importlib.import_module("dash").dash)
    edit(words, "One", "Three")
    player.wait(1)
    player.choose("e", "e", "e")
    assert player.message == "Three."


def test_a_game_that_writes_its_own_data_is_not_reloaded_for_that(file):
    file.with_name("runs.txt").write_text("")
    count = "runs = Path(__file__).with_name('runs.txt'); runs.write_text(runs.read_text() + 'x')"
    edit(file, "from robochase", f"from pathlib import Path\n{count}\nfrom robochase")
    player = Player(GameFile(file).load())
    edit(file, "Done", "Over")
    for _ in range(4):
        player.wait(1)
    assert file.with_name("runs.txt").read_text() == "xx"


def test_a_module_and_a_data_file_beside_the_game_are_watched_too(file):
    (file.parent / "dash_words.py").write_text("WORD = 'One.'")
    (file.parent / "level.txt").write_text("@E")
    edit(file, '"@..E"', "Path(__file__).with_name('level.txt').read_text()")
    edit(
        file, "from robochase", "from pathlib import Path\nfrom dash_words import *\nfrom robochase"
    )
    edit(file, '"Done."', "WORD")
    player = Player(GameFile(file).load())
    edit(file.parent / "level.txt", "@E", "@.E")
    player.wait(1)
    edit(file.parent / "dash_words.py", "One", "Two")
    player.wait(1)
    player.choose("e", "e")
    assert player.message == "Two."


def test_a_save_of_an_edited_game_is_kept_even_if_it_cannot_go_on(file, home):
    player = Player(GameFile(file).load())
    player.choose("e")
    (saved,) = (home / "saves").iterdir()
    contents = saved.read_bytes()
    edit(file, "E", "X")
    player.wait(1)
    assert player.figures["Moves"] == "0"

    for game, words in ((None, "needs its own file"), (GameFile(file).load(), "the piece 'E'")):
        player = Player(game)
        player.choose(*(["back"] if game else []), "kept")
        assert player["choices"][0]["label"] == "Grid game: Dash, level 1"
        player.choose(player["choices"][0]["id"], "continue", "e")
        assert words in player.message
        player.choose("back")
        assert player["game"] == ("grid" if game else "robots")
    assert saved.read_bytes().split(b',"kept"')[0] == contents.split(b',"kept"')[0]


def test_the_window_takes_keys_and_clicks(window):
    window.play(example("sokoban"))
    window.key("S", "D", "Up")
    assert window.view["scene"]["board"]["player"] == [1, 0]
    window.play(example("lights_out"))
    window.click(window.shell.panel.board.centre((1, 1)))
    assert window.view["message"]["text"] == "Good night."
    window.press("Next level")
    window.key("Space", "Space", "Right", "Right", "Space")
    assert len(window.view["scene"]["board"]["pieces"]) == 4


def test_the_window_draws_an_authors_own_pictures(window, tmp_path):
    Image.new("P", (8, 8), (255, 0, 255)).save(tmp_path / "a.png")
    (tmp_path / "b.svg").write_text(
        '<svg width="4px" height="4px"><rect width="4" height="4" fill="#00ffff"/></svg>'
    )
    pieces = {"a": tmp_path / "a.png", "b": tmp_path / "b.svg", "c": "#ff8000", "d": "invisible"}
    window.play(grid_game("abcd.\n.....", pieces=pieces)(walk))
    board, surface = window.shell.panel.board, pygame.display.get_surface()
    colours = [tuple(surface.get_at([*map(int, board.centre((x, 0)))]))[:3] for x in range(4)]
    expected = [(255, 0, 255), (0, 255, 255), (255, 128, 0), (0x2A, 0x37, 0x5F)]
    # Smooth scaling rounds a little.
    assert colours == [pytest.approx(colour, abs=5) for colour in expected]


def test_a_covered_piece_stays_secret_from_a_screen_reader():
    pieces = {"m": "bomb", "c": "grey", "o": "target"}
    player = Player(grid_game("12", pieces=pieces, legend={"1": "mc", "2": "o@"})(walk))
    assert player["scene_in_words"] == ["player, target: column 2, row 1", "grey: 1 left"]


def test_the_terminal_shows_letters_and_what_a_turn_prints():
    def noisy(board, action):
        print("went", action)
        walk(board, action)

    screens = Screens(grid_game("@.$", pieces={"$": "coin"}, actions=FOUR_WAYS)(noisy))
    assert "# @ . $ #" in screens.press()
    screen = screens.press("d")
    assert "# . @ $ #" in screen
    assert screen.splitlines()[-1].strip() == "went e"


def test_the_terminal_shows_the_numbers_on_tiles():
    screens = Screens(grid_game("ab.", pieces={"a": "2", "b": "orange 128"})(walk))
    assert "  #   2 128   .   #" in screens.press()


def test_a_click_plays_the_first_action_of_a_game_with_no_directions(window):
    game = window.play(dice(seed=1))
    for _ in range(2):
        window.click(window.shell.panel.board.centre((1, 1)))
    assert game.history == ("roll", "roll")


@pytest.mark.posix
def test_from_make_to_a_won_level_in_a_real_terminal(terminal, tmp_path):
    path = tmp_path / "My game.py"
    assert "robochase play" in CliRunner().invoke(main, ["make", str(path)]).output
    path.write_text(path.read_text() + "\nimport robochase\nrobochase.play(My_game)\n")
    screen = terminal(f"robochase play '{path}' --terminal")
    assert screen.shows("Par 11")
    screen.send("ddssddwwdss")
    assert screen.shows("YOU WIN! ***")
    edit(path, "Take every", "Grab every")
    assert screen.shows("loaded again")
    screen.send("q")
    assert wait_for(lambda: not screen.process.isalive())
    assert screen.is_restored()


def test_a_script_plays_its_game_in_a_real_window(x_server, file, home):
    edit(file, 'board.win("Done.")', "board.win()\nimport robochase\nrobochase.play(dash)")
    x_server.open(str(file))
    x_server.focus()
    x_server.press(114)
    assert wait_for(lambda: list((home / "saves").glob("grid-*.json")))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("make dash.py", "exists already"),
        ("make random", "would hide a module"),
        ("play missing.py", "robochase make missing.py"),
        ("play empty.py", "no function marked with @grid_game"),
        ("play broken.py", "no picture. To give it one, write pieces={'X': 'gem'}. (in broken.py"),
        ("play dash.py --level 2", "level must be from 1 to 1"),
        ("solve quits.py", "Level 1: SystemExit: 0 (in dash, line 10"),
        ("play robots --level 2", "--level is for a game of your own"),
    ],
)
def test_the_command_line_explains(arguments, words, file, monkeypatch):
    monkeypatch.chdir(file.parent)
    file.with_name("empty.py").write_text("x = 1")
    file.with_name("quits.py").write_text(
        SOURCE.replace('board.win("Done.")', "raise SystemExit(0)")
    )
    file.with_name("broken.py").write_text(SOURCE.replace("@..E", "@.X"))
    done = CliRunner().invoke(main, arguments.split())
    assert (done.exit_code, words in done.stderr) == (1, True), done.stderr
    assert file.read_text() == SOURCE


def test_solve_lists_each_level(file):
    assert CliRunner().invoke(main, ["solve", str(file)]).output == "Level 1 is won in 3: e e e\n"
