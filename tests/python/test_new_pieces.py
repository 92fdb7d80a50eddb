"""Walls, mines, crawlers, knights and `robot_steps`, against a literal statement of their rules."""

import json
import pickle
from collections import deque
from xml.etree import ElementTree

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from robochase import DIRECTIONS, Game, Rules, bots
from robochase._pieces import PIECES

KING = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
GAITS = {
    "C": [step for step in KING if not all(step)],
    "K": [(dx, dy) for dx in (-2, -1, 1, 2) for dy in (-2, -1, 1, 2) if abs(dx) != abs(dy)],
}
MIXED = {"width": 9, "height": 9, "robots": 4, "transformers": 3}
MIXED |= {"walls": 6, "mines": 2, "crawlers": 1, "knights": 1}
HELD = "@.W.R\n..W..\n..W.."


def pieces(text):
    rows = [row.strip("#") for row in text.split() if row.strip("#")]
    return {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}


def naive_turn(field, action, steps, wrecks):
    """The field after a turn; or "refused", "lost" or "won"."""
    field = dict(field)
    (x, y), (dx, dy) = next(cell for cell in field if field[cell] == "@"), DIRECTIONS[action]
    player = (x + dx, y + dy)
    if field.get(player, "W") in "W*":
        return "refused"
    if field[player] != ".":
        return "lost"
    field[x, y], field[player] = ".", "@"

    def far(cell):
        return (cell[0] - player[0]) ** 2 + (cell[1] - player[1]) ** 2

    for movers in ("RFCK", "F"):
        landed = []
        for cell, kind in [(cell, kind) for cell, kind in field.items() if kind in "RFCK"]:
            ends = [(cell[0] + dx, cell[1] + dy) for dx, dy in GAITS.get(kind, steps)]
            ends = [end for end in ends if field.get(end, "W") != "W" and far(end) < far(cell)]
            best = min(ends, key=lambda end: (far(end), end[1], end[0]), default=cell)
            landed.append((best if kind in movers else cell, kind))
            field[cell] = "."
        ends = [end for end, _ in landed]
        if player in ends:
            return "lost"
        for end, kind in dict(landed).items():
            if field[end] == "M":
                field[end] = "."
            elif field[end] == ".":
                field[end] = kind if ends.count(end) == 1 else ".*"[wrecks]
    return field if set("RFCK") & set(field.values()) else "won"


def naive_par(field, *rules):
    seen, queue = set(), deque([(field, 1)])
    while queue:
        field, moves = queue.popleft()
        for after in (naive_turn(field, action, *rules) for action in DIRECTIONS):
            if after == "won":
                return moves
            if isinstance(after, dict) and (key := "".join(after.values())) not in seen:
                seen.add(key)
                queue.append((after, moves + 1))
    return None


@st.composite
def boards(draw):
    """A game, and the steps of its plain robots."""
    width, height = draw(st.integers(3, 6)), draw(st.integers(3, 6))
    some = draw(st.text("RRFCKWWWMMT", min_size=2, max_size=width * height // 3))
    assume(set(some) & set("RFCK"))
    cells = "".join(draw(st.permutations(f"@{some}".ljust(width * height, "."))))
    text = "\n".join(cells[first:][:width] for first in range(0, len(cells), width))
    offsets = st.tuples(st.integers(-2, 2), st.integers(-2, 2)).filter(any)
    steps = draw(st.just(KING) | st.lists(offsets, min_size=1, max_size=6, unique=True))
    return Game.from_text(
        text, Rules("normal", wrecks=draw(st.booleans())), robot_steps=steps
    ), steps


@settings(max_examples=500)
@given(boards(), st.randoms(use_true_random=False))
def test_every_action_follows_the_rules(board, chance):
    game, steps = board
    while game.status == "playing" and len(game.history) < 12 and game.legal_moves:
        for action in DIRECTIONS:
            expected = naive_turn(pieces(str(game)), action, steps, game.rules.wrecks)
            assert (action in game.legal_moves) == (expected != "refused")
            assert (action in game.safe_moves) == (expected not in ("refused", "lost"))
            if expected != "refused":
                turn = (trial := game.copy()).move(action)
                assert expected == (
                    pieces(str(trial)) if trial.status == "playing" else trial.status
                )
                assert (turn.end in game.dangerous_cells) == (expected == "lost")
        game.move(chance.choice(game.safe_moves or game.legal_moves))
    assert Game.load(game.save()) == pickle.loads(pickle.dumps(game)) == game
    assert str(Game.from_link(game.link(moves=True))) == str(game)


@settings(max_examples=200)
@given(boards())
def test_the_solver_finds_a_shortest_win(board):
    game, steps = board
    assume(set(game.legal_moves) <= set(DIRECTIONS))
    win = game.solve()
    assert (win and len(win)) == naive_par(pieces(str(game)), steps, game.rules.wrecks)


def test_the_names_and_codes():
    game = Game.from_text("@WM\nCKR")
    assert (game.walls, game.mines) == (((1, 0),), ((2, 0),))
    assert (game.crawlers, game.knights) == (((0, 1),), ((1, 1),))
    assert game.robots == ((0, 1), (1, 1), (2, 1))
    cells = [(1, 0), (2, 0), (0, 1), (1, 1)]
    assert [game.at(*cell) for cell in cells] == ["wall", "mine", "crawler", "knight"]
    assert {11, 41, 32, 33} <= set(game.cells)


@pytest.mark.parametrize("seed", range(5))
def test_a_deal_has_what_was_asked_for_and_can_be_won(seed):
    game = Game(seed=seed, **MIXED)
    found = [len(cells) for cells in (game.walls, game.mines, game.crawlers, game.knights)]
    assert found == [6, 2, 1, 1]
    assert Game.from_link(game.link()) == game
    assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")
    for action in game.solve():
        game.move(action)
    assert game.status == "won"


@pytest.mark.parametrize("rules", ["normal", "bsd", "robots2"])
@pytest.mark.parametrize("bot", [bots.greedy, bots.random_safe, bots.expert])
def test_a_game_that_goes_round_in_circles_still_ends_each_call(rules, bot):
    game = Game.from_text(HELD, rules)
    if rules == "normal":
        assert (game.solve(), game.par) == (None, None)
    else:
        game.move("wait")
    assert bot(game) in game.legal_moves


def test_only_a_game_with_new_pieces_needs_the_new_save_format():
    games = (Game("hard", seed=1), Game.from_text(HELD), Game(seed=1, robot_steps=KING[:5]))
    assert [json.loads(game.save())["version"] for game in games] == [1, 2, 2]


@pytest.mark.parametrize(
    ("steps", "cause"), [([], "at least one"), ([(0, 0)], "at least one"), ([(8, 0)], "7")]
)
def test_bad_steps_are_refused(steps, cause):
    with pytest.raises(ValueError, match=cause):
        Game(robot_steps=steps)


def test_an_environment_gains_planes_only_for_the_pieces_that_it_deals():
    def planes(**rules):
        env = gymnasium.make("robochase.gym:Robots-v0", observation="one_hot", **rules)
        check_env(env.unwrapped, skip_render_check=True)
        return env.observation_space.shape[0]

    assert planes(walls=3) == planes() + 1
    assert planes(**MIXED) == planes() + 4


@pytest.mark.parametrize(
    "piece", [it for it in PIECES.values() if it.plural], ids=lambda it: it.name
)
def test_every_kind_of_piece_has_its_getter_and_its_line_in_the_help(piece):
    game = Game.from_text(f"@{piece.symbol}.R")
    assert getattr(game, piece.plural) == (((1, 0), (3, 0)) if piece.name == "robot" else ((1, 0),))
    line = f"- {piece.name}: `{piece.symbol}`, code {piece.code}"
    assert line in Game.from_text.__doc__.splitlines()
