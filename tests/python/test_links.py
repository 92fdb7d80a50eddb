"""Links carry a board or a replay."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from robochase import RULES, Game, bots


def played(game, moves=6):
    while game.status == "playing" and len(game.history) < moves:
        game.move(bots.greedy(game))
    return game


GAMES = [
    *(Game(name, seed=5) for name in RULES),
    Game("robots2", seed=1, robots=7, protection="off", push=False),
    Game(width=40, winnable=True, seed=2),
    Game(width=40, seed=2),
    Game.campaign(3),
    Game.from_text("R..F.*\n.T....\n...@..", "bsd", seed=9),
    Game.from_text("RR...........T\n@.............", stay=True, seed=9),
]


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_round_trip(game):
    replay = played(game.copy())
    assert Game.from_link(replay.link(moves=False)) == game
    replay.helped = True
    assert Game.from_link(f"file:///robochase.html#{replay.link()}") == replay


def test_a_link_can_be_typed_by_hand():
    assert Game.from_link("#game=robots&rules=HARD&seed=7") == Game("hard", seed=7)
    assert str(Game.from_link("game=robots&seed=1&board=p2-1tr")).split()[1:3] == ["#@..#", "#.TR#"]


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f" {link}.\n",
        lambda link: f"(see #{link})",
        lambda link: f"{link[:30]}\r\n  {link[30:]}",
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace(".", "%2E"),
    ],
)
def test_a_link_survives_mail(mangle):
    link = played(Game(seed=7)).link()
    assert Game.from_link(mangle(link)).link() == link


def test_a_link_cut_anywhere_is_refused():
    link = played(Game(seed=7)).link()
    for end in range(len(link)):
        with pytest.raises(ValueError, match="link"):
            Game.from_link(link[:end])


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("hello", "not a robochase link"),
        ("game=chess", "link to 'chess'"),
        ("game=robots", "no seed"),
        ("game=robots&seed=1&seed=2", "'seed' twice"),
        ("game=robots&seed=-1", "seed must be from 0"),
        ("game=robots&seed=1&widht=5", "Did you mean 'width'"),
        ("game=robots&seed=1&moves=n.up", "move 2 cannot be played"),
        ("game=robots&seed=1&board=p99999999999r", "larger than 500"),
        ("game=robots&seed=1&board=" + "500-" * 10**6, "larger than 500"),
    ],
    ids=lambda value: value[:40],
)
def test_damage_is_named(link, message):
    with pytest.raises(ValueError, match=message):
        Game.from_link(link)


@given(st.text("prftw-0123&=.%#né", max_size=20))
def test_any_board_is_read_or_refused(text):
    try:
        game = Game.from_link(f"game=robots&seed=1&board={text}")
    except ValueError as error:
        message = str(error)
    else:
        message = Game.from_link(game.link()).title
    assert "link" in message or message == "Your own board"
