"""`robochase.maker` from Python: the board, turns, saves and the solver."""

import copy
import json
import pickle
import random
import signal
from pathlib import Path

import pytest
from grid_games import EXAMPLES, FOUR_WAYS, dice, example, toss, treasure, walk
from robochase import DIRECTIONS, Game, IllegalMove, SearchLimit
from robochase.art import sprite_svg
from robochase.maker import Board, GridGame, grid_game
from yardsticks import bench_sokoban

PIECES = {"o": "target", "B": "box"}


def after(turn, level="@.o\n.BW", **options):
    """Plays one turn of `turn(board)`, and returns the game."""
    game = grid_game(level, **{"pieces": PIECES, **options})(lambda board, _: turn(board))(seed=1)
    game.move("e")
    return game


def test_a_game_is_played_undone_and_copied():
    game = treasure(2)
    assert (game.status, game.legal_moves, game.par) == ("playing", ("e",), 2)
    assert game.move("E") == ("e", "playing", "")
    twin = game.copy()
    assert game.move((1, 0)) == ("e", "won", "Rich!")
    assert (game.stars, game.history, game.legal_moves, game.hint()) == (3, ("e", "e"), (), None)
    assert (str(twin), twin.board.counters) == (".@E", {"coins": 1})
    with pytest.raises(IllegalMove, match="over"):
        game.move("w")
    assert game.undo() == "e"
    assert game == twin == copy.copy(game)
    game.undo()
    assert (str(game), game.board.counters["coins"]) == ("@$E", 0)
    with pytest.raises(IllegalMove, match="no move to undo"):
        game.undo()


def test_reading_a_board():
    board = grid_game("@*o\n.BW", pieces=PIECES, legend={"*": "Bo"})(walk)().board
    assert (board.width, board.height, board.level) == (3, 2, 1)
    assert board.find("B") == [(1, 0), (1, 1)]
    assert board.find("oB") == [(1, 0), (2, 0), (1, 1)]
    assert board.find(".") == [(0, 1)]
    assert [board.at(cell) for cell in [(1, 0), (0, 1), (3, 0), [0, 0]]] == ["oB", "", "#", "@"]
    assert board.has((-1, 0), "#")
    assert board.has((10**30, 0), "W#")
    assert not board.has((3, 0), ".W")
    assert [board.beside((0, 0), way) for way in ("nw", "stay")] == [(-1, -1), (0, 0)]
    for change in (lambda: board.add("B", (0, 1)), board.win, board.random.random):
        with pytest.raises(TypeError, match="read-only"):
            change()
    with pytest.raises(TypeError, match="read-only"):
        board.counters["coins"] = 1


@pytest.mark.parametrize(
    "typed",
    ["@.\n.W", "\ufeff\r\n  @ .  \r\n\r\n\t. W\r\n", "####\n#@.#\n#.W#\n####", "@\u00a0.\n.\tW"],
)
def test_a_level_as_people_type_it(typed):
    assert str(grid_game(typed)(walk)()) == "@.\n.W"


def test_a_turn_that_changes_nothing_is_refused_and_draws_no_number():
    def there_and_back(board):
        board.move("@", (0, 0), (1, 0))
        board.move("@", (1, 0), (0, 0))
        board.add("B", (1, 1))
        board.counters["coins"] = 0

    with pytest.raises(IllegalMove, match=r"^That changes nothing\.$"):
        after(there_and_back)
    with pytest.raises(IllegalMove, match=r"^Locked\.$"):
        after(lambda board: board.say("Locked."))
    game = grid_game("@")(lambda board, _: board.random.random())(seed=1)
    before = game.save()
    with pytest.raises(IllegalMove, match="change a counter"):
        game.move("e")
    assert game.save() == before


def test_the_first_outcome_stands():
    game = after(lambda board: (board.say(7), board.lose("Oh\n\x1b[2Jno."), board.win("Yes.")))
    assert (game.status, game.message, game.stars) == ("lost", "7 Oh [2Jno.", 0)


def test_chase_follows_the_rules_of_robots():
    chance, endings = random.Random(1), set()

    def turn(board, action):
        walk(board, action)
        board.counters["crashed"] += len(board.chase())

    for _ in range(300):
        cells = list(("@R" + "".join(chance.choices("RRRFCKTTMW", k=9))).ljust(63, "."))
        chance.shuffle(cells)
        text = "\n".join("".join(cells[row : row + 9]) for row in range(0, 63, 9))
        robots, grid, crashed = Game.from_text(text), grid_game(text)(turn)(), 0
        while robots.status == "playing" and len(robots.history) < 20:
            walks = [it for it in robots.safe_moves or robots.legal_moves if it in DIRECTIONS]
            played = robots.move(action := chance.choice(walks))
            grid.move(action)
            crashed += sum(crash.robots for crash in played.crashes)
            assert grid.board.find("RFCK") == sorted(robots.robots, key=lambda it: it[::-1])
            assert grid.board.find("M") == list(robots.mines)
            assert grid.board.counters["crashed"] == crashed
            assert grid.status == robots.status.replace("won", "playing")
        endings.add(robots.status)
    assert endings == {"playing", "won", "lost"}


def test_a_chase_that_is_not_deadly_leaves_the_robot_on_the_player():
    game = after(lambda board: board.chase(deadly=False), "@R")
    assert (game.status, game.board.at((0, 0))) == ("playing", "R@")
    assert after(Board.chase, "@R").message == "A robot caught you."


def test_chance_repeats_with_the_seed_and_after_undo():
    def draw(board):
        chance, items = board.random, list(range(5))
        chance.shuffle(items)
        drawn = chance.randint(1, 6), chance.choice("abc"), chance.sample(range(9), 3), items
        board.win((*drawn, round(chance.random(), 6)))

    game = after(draw)
    assert game.message == "(1, 'c', [0, 7, 2], [1, 2, 4, 3, 0], 0.391463)"
    game.undo()
    assert game.move("e").message == "(1, 'c', [0, 7, 2], [1, 2, 4, 3, 0], 0.391463)"


def test_setup_makes_the_first_board():
    def hide(board):
        board.add("o", board.random.choice(board.find(".")))

    hidden = grid_game("@....", pieces=PIECES, setup=hide)(walk)
    assert {hidden(seed=seed).board.find("o")[0][0] for seed in range(40)} == {1, 2, 3, 4}
    assert hidden(seed=3) == hidden(seed=3)
    assert hidden(seed=3).history == ()


def test_a_save_and_a_pickle_keep_undo_and_chance():
    game = dice(seed=5)
    for action in ("roll", "stay", "roll"):
        game.move(action)
    for twin in (dice.load(game.save()), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert (twin, twin.message) == (game, game.message)
        assert twin.move("roll") == game.copy().move("roll")
        assert [twin.undo() for _ in range(4)] == ["roll", "roll", "stay", "roll"]
        assert twin == dice(seed=5)


def test_the_pinned_save_opens():
    game = dice.load((Path(__file__).parents[1] / "saves/grid.json").read_bytes())
    assert (game.history, str(game)) == (("roll", "stay", "roll"), "@..R.\n..T..")
    assert game.move("roll").message == "Rolled to 9."


def test_a_save_opens_after_an_edit_if_its_pieces_still_exist():
    save = treasure(2).save()
    edited = grid_game("@", pieces={"$": "gem", "E": "flag"})(treasure._function)
    assert edited.load(save).solve() == ["e", "e"]
    with pytest.raises(ValueError, match="no longer has the piece 'E'"):
        grid_game("@", pieces={"$": "gem"})(treasure._function).load(save)
    with pytest.raises(ValueError, match="save of 'treasure', not of 'dice'"):
        dice.load(save)
    with pytest.raises(ValueError, match="save of 'robots'"):
        dice.load(Game().save())


def test_a_very_long_game_is_saved_with_its_latest_turns():
    game = dice(seed=1)
    for _ in range(12_000):
        game.move("roll")
    loaded = dice.load(game.save())
    assert loaded == game
    assert 1_000_000 < len(game.save()) < 1_200_000
    assert len(json.loads(game.save())["earlier"]) > 0
    assert loaded.undo() == "roll"


def test_the_solver_finds_a_shortest_win_or_proves_that_there_is_none():
    chance, sokoban, lengths = random.Random(2), example("sokoban")._function, set()
    for _ in range(60):
        cells = chance.sample("@BBooW" + "." * 19, 25)
        level = "\n".join("".join(cells[row : row + 5]) for row in range(0, 25, 5))
        found = grid_game(level, pieces=PIECES, actions=FOUR_WAYS)(sokoban)().solve()
        assert found == bench_sokoban.solve(level)
        lengths.add(len(found or ()))
    assert min(lengths) == 0
    assert max(lengths) > 10


def test_the_solver_has_a_limit():
    def count(board, action):
        board.counters[f"_{action}"] += 1

    game = grid_game(("." * 64 + "\n") * 63 + "@RTW" * 16)(count)()
    with pytest.raises(SearchLimit):
        game.solve(limit=1000)
    assert game.par is None
    assert game.hint() in DIRECTIONS
    with pytest.raises(ValueError, match="limit must be"):
        game.solve(limit=0)


@pytest.mark.posix
def test_the_solver_answers_ctrl_c():
    game = example("descent")(seed=1)
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    try:
        with pytest.raises(KeyboardInterrupt):
            game.solve(limit=8_000_000)
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert game.move(game.safe_moves[0]).status == "playing"


def test_no_search_sees_the_future():
    games = [toss(seed=seed) for seed in range(40)]
    assert len({(game.hint(), game.par, game.safe_moves, game.legal_moves) for game in games}) == 1
    assert (games[0].par, games[0].safe_moves) == (None, ())
    with pytest.raises(SearchLimit, match="depends on chance"):
        games[0].solve()
    assert {game.move(game.hint()).status for game in games} == {"won", "lost"}


def test_a_refusal_by_chance_proves_nothing():
    def lottery(board, action):
        board.win()
        if board.random.randint(1, 1000) > 10:
            raise IllegalMove("Not this time.")

    game = grid_game("@")(lottery)(seed=1)
    with pytest.raises(SearchLimit, match="depends on chance"):
        game.solve()
    with pytest.raises(IllegalMove, match="Not this time"):
        game.move("e")
    assert game.status == "playing"


def test_a_certain_win_is_preferred_to_a_gamble():
    @grid_game("@..", actions=["gamble", "e"])
    def race(board, action):
        if action == "gamble":
            (board.win if board.random.random() < 0.99 else board.lose)()
        elif walk(board, action) == (2, 0):
            board.win()

    assert (race().solve(), race().hint()) == (["e", "e"], "e")


def test_in_real_time_the_clock_ticks_after_each_action_of_a_solution():
    @grid_game("@B.", pieces=PIECES, actions=["e"], every=0.1)
    def gate(board, action):
        if action == "tick":
            board.counters["_time"] += 1
            if board.counters["_time"] == 2:
                board.remove("B", (1, 0))
        elif board.has(walk(board, action), "B"):
            board.lose()
        elif board.find("@") == [(2, 0)]:
            board.win()

    game = gate()
    assert (game.legal_moves, game.safe_moves, game.par) == (("e", "tick"), ("tick",), None)
    assert game.solve() == ["tick", "tick", "e", "tick", "e"]


def test_a_tick_that_only_draws_a_number_still_passes():
    game = grid_game("@", every=1)(lambda board, _: board.random.random() < 0.05 and board.win())
    game = game(seed=1)
    while game.status == "playing":
        game.move("tick")
    assert len(game.history) > 1


@pytest.mark.parametrize(
    ("name", "pars"),
    [
        ("maze", [9, 24, 38]),
        ("sokoban", [11, 28, 33, 83, 66]),
        ("lights_out", [1, 4, 2, 4]),
        ("phantoms", [3, 11, 10, 10]),
    ],
)
def test_each_level_of_the_examples_can_be_won(name, pars):
    definition = example(name)
    assert [definition(level).par for level in definition.levels] == pars


def test_snake_eats_and_grows():
    game = example("snake")(seed=1)
    with pytest.raises(IllegalMove):
        game.move("w")
    while game.status == "playing":
        game.move("tick")
    assert game.score == 1
    assert len(game.board.find("nesw")) == 3


def test_the_descent_leads_by_an_upgrade_to_the_next_floor():
    game = example("descent")(seed=1)
    while game.board.find("S"):
        (x, y), (to_x, to_y) = (
            game.board.find("@")[0],
            (game.board.find("k") + game.board.find("S"))[0],
        )

        def distance(way, x=x - to_x, y=y - to_y):
            return abs(complex(x, y) + complex(*DIRECTIONS[way]))

        game.move(min((it for it in game.safe_moves if it in DIRECTIONS), key=distance))
        assert len(game.history) < 100
    assert game.legal_moves == ("n", "e", "w")
    assert game.move("n").message.startswith("Floor 2 of 15.")


def test_the_examples_are_short():
    lengths = {path.stem: len(path.read_text().splitlines()) for path in EXAMPLES.glob("*.py")}
    assert lengths.pop("descent") < 250
    assert max(lengths.values()) < 90


def test_every_public_member_has_help():
    for kind in (Board, GridGame):
        assert all(getattr(kind, name).__doc__ for name in dir(kind) if name[0] != "_")


def test_the_general_sprites_are_art_too():
    assert "currentColor" not in sprite_svg("coin", 10) != sprite_svg("door", 10)
