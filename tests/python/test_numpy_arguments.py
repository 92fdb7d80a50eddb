"""numpy's integers serve as integers, and its arrays and plain lists as positions."""

import numpy as np
import pytest
from robochase import Adventure, Game, Sprite, Survival
from robochase.bots import evaluate, greedy
from robochase.worlds import check


def rewound(number):
    game = Game(seed=7)
    for action in game.solve():
        game.move(action)
    game.rewind(number(2))
    return game


def rearranged(number):
    game = Survival(seed=number(7))
    game.add("rock", number(9), number(4))
    game.remove(number(1))
    return game, game.screen(number(30), number(9))


CALLS = {
    "deal": lambda number: Game(seed=number(7), width=number(12), robots=number(3)),
    "campaign": lambda number: Game.campaign(number(2)),
    "at": lambda number: Game.from_text("@.R").at(number(2), number(0)),
    "solve": lambda number: Game.from_text("R....\n...@.\nR....").solve(limit=number(99)),
    "rewind": rewound,
    "draw": lambda number: Game(seed=7).draw(size=number(99), values={(number(1), 2): 3}).svg,
    "evaluate": lambda number: evaluate(greedy, seeds=[number(7)], max_moves=number(99)).records,
    "survival": rearranged,
    "adventure": lambda number: Adventure("house", seed=number(7)),
    "check": lambda number: check("house", seed=number(7), budget=number(99)),
}


@pytest.mark.parametrize("number", [np.int64, np.uint8])
@pytest.mark.parametrize("name", CALLS)
def test_integers(name, number):
    assert CALLS[name](number) == CALLS[name](int)


@pytest.mark.parametrize("pair", [list, np.array])
def test_positions_and_steps(pair):
    dot, robots, survival = Sprite("x"), Game.from_text("@...R"), Survival("endless", seed=7)
    assert dot.draw(["..."], pair((1, 0))) == (".x.",)
    assert dot.overlaps(pair((1, 0)), dot, pair((1, 0)))
    assert robots.move(pair((1, 0))).action == "e"
    x, y = survival.player
    survival.step(pair((1, 0)))
    assert survival.player == (x + 1, y)
