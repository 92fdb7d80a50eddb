"""The engine and its solver against a naive, literal statement of the rules."""

from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from robochase import DIRECTIONS, Game, IllegalMove


def sign(number):
    return (number > 0) - (number < 0)


def naive_turn(game, player, robots, action):
    """The status, player and robots after a turn, or None when it is refused."""
    dx, dy = DIRECTIONS[action]
    px, py = player = (player[0] + dx, player[1] + dy)
    if not (0 <= px < game.width and 0 <= py < game.height):
        return None
    if player in robots or player in game.transformers:
        return "lost", player, frozenset(robots)
    landed = [(x + sign(px - x), y + sign(py - y)) for x, y in robots]
    alive = {cell for cell in landed if landed.count(cell) == 1 and cell not in game.transformers}
    if player in landed:
        return "lost", player, frozenset(alive | {player})
    return "playing" if alive else "won", player, frozenset(alive)


def naive_shortest(game):
    start = (game.player, frozenset(game.robots))
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        state, moves = queue.popleft()
        for after in filter(None, (naive_turn(game, *state, action) for action in DIRECTIONS)):
            if after[0] == "won":
                return moves + 1
            if after[0] == "playing" and after[1:] not in seen:
                seen.add(after[1:])
                queue.append((after[1:], moves + 1))
    return None


@st.composite
def games(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(2, 12))
    robots = draw(st.integers(1, max(1, width * height // 6)))
    transformers = draw(st.integers(0, (width * height - robots - 1) // 4))
    counts = {"robots": robots, "transformers": transformers, "winnable": False}
    return Game(width=width, height=height, seed=draw(st.integers(0, 2**32 - 1)), **counts)


@settings(max_examples=400)
@given(games(), st.randoms(use_true_random=False))
def test_every_action_follows_the_rules(game, chance):
    while game.status == "playing":
        expected = {way: naive_turn(game, game.player, game.robots, way) for way in DIRECTIONS}
        assert game.legal_moves == tuple(way for way in DIRECTIONS if expected[way])
        assert game.safe_moves == tuple(w for w in game.legal_moves if expected[w][0] != "lost")
        for action, after in expected.items():
            trial = game.copy()
            if after is None:
                with pytest.raises(IllegalMove):
                    trial.move(action)
                continue
            turn = trial.move(action)
            assert (trial.status, trial.player, frozenset(trial.robots)) == after
            assert (turn.end in game.dangerous_cells) == (trial.status == "lost")
            assert trial.transformers == game.transformers
        game.move(chance.choice(game.safe_moves or game.legal_moves))


def check_solution(game):
    win = game.solve()
    assert (win and len(win)) == naive_shortest(game)
    assert game.hint() == (win and win[0])
    for action in win or ():
        game.move(action)
    assert game.status == ("won" if win else "playing")


@settings(max_examples=300)
@given(games())
def test_solutions_are_shortest_on_odd_boards(game):
    check_solution(game)


@pytest.mark.parametrize("rules", ["easy", "normal", "hard"])
def test_solutions_are_shortest_on_usual_boards(rules):
    for seed in range(15):
        check_solution(Game(rules, seed=seed, winnable=False))


def test_a_winnable_deal_is_the_first_uniform_one_that_can_be_won():
    kept = 0
    for seed in range(300):
        uniform, winnable = Game("hard", seed=seed, winnable=False), Game("hard", seed=seed)
        assert winnable.solve()
        assert (uniform.position == winnable.position) == (uniform.solve() is not None)
        kept += uniform.position == winnable.position
    assert 125 < kept < 180
