"""What a subclass refuses, and what goes wrong in its code, is shown in every front end.

What it overrides in vain gets a warning.
"""

import warnings
from typing import Generic, TypeVar

import pytest
from robochase import Adventure, Game, IllegalMove, Survival
from robochase._host.client import Client
from stored import notices, results
from terminal_driver import Screens


class Picky(Game):
    def move(self, action):
        if action == "e":
            raise IllegalMove("East is closed today.")
        return super().move({"s": "s"}[action])


class PickySurvival(Survival):
    def step(self, move=None, action=None):
        raise IllegalMove("Too cold to move.")


class PickyAdventure(Adventure):
    def do(self, command):
        raise IllegalMove("Say please.")


def picky():
    return Picky.from_text(".@.......\n.........\n........R")


def test_the_window_shows_a_refusal_and_slides_nothing(window):
    game = window.play(picky())
    window.walk("e")
    client = window.shell.client
    assert (notices(client), client.stages, game.history) == ("East is closed today.", [], ())
    assert window.view["scene"]["board"]["player"] == [1, 0]


def test_an_error_is_shown_with_its_line_and_play_goes_on(window, capsys):
    game = window.play(picky())
    window.walk("w")
    line = Picky.move.__code__.co_firstlineno + 3
    code = 'return super().move({"s": "s"}[action])'
    assert notices(window.shell.client) == f"KeyError: 'w' (in move, line {line}: {code})"
    assert "Traceback" in capsys.readouterr().err
    window.walk("s")
    assert game.history == ("s",)


def test_the_terminal_shows_both():
    screens = Screens(picky())
    assert "East is closed today." in screens.press("l")
    assert "KeyError: 'w' (in move, line" in screens.press("h")


def test_survival_shows_a_refusal(window):
    window.play(PickySurvival(seed=7))
    window.key("D")
    window.pause()
    assert notices(window.shell.client) == "Too cold to move."


@pytest.mark.parametrize("kind", [Adventure, PickyAdventure])
def test_adventure_shows_a_refusal(kind):
    client = Client(follows_play=True)
    client.play(game := kind("house"))
    client.send("type", text="north")
    expected = ("Say please.", "corridor") if kind is PickyAdventure else ("", "kitchen")
    assert (notices(client), client.view["scene"]["room"]) == expected
    assert game.room == expected[1]


@pytest.mark.parametrize("is_refused", [False, True])
def test_a_win_is_scored_only_if_the_subclass_allows_it(home, is_refused):
    class Referee(Game):
        def move(self, action):
            if is_refused and Game.load(self.save()).move(action).status == "won":
                raise IllegalMove("Not that easily.")
            return super().move(action)

    client = Client(follows_play=True)
    client.play(game := Referee("easy", seed=7))
    for action in game.solve():
        client.send("choose", id=action)
    expected = ("playing", 0, 1) if is_refused else ("won", 1, 0)
    assert (game.status, len(results(home)), len(list(home.glob("saves/*")))) == expected


def warnings_of(*bases, **members):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        type("Mine", bases, members)
    return [str(warning.message) for warning in caught]


def test_an_overridden_status_is_warned_of_at_its_class_and_still_works():
    with pytest.warns(UserWarning, match="Mine overrides status") as caught:

        class Mine(Game):
            @property
            def status(self):
                return "won"

    assert [(it.filename, str(it.message)) for it in caught] == [
        (
            __file__,
            "Mine overrides status, but the engine and its front ends will go on using Game's own. "
            "Override move instead, which can refuse a move or make another. "
            "To write a game with rules of your own, use robochase.maker.",
        )
    ]
    assert Mine(seed=7).status == "won"


@pytest.mark.parametrize(
    ("base", "methods"),
    [
        (Game, "advice at hint legend next_game restart"),
        (Survival, "colours legend next_game screen stride"),
        (Adventure, "map undo"),
    ],
)
def test_every_property_is_warned_of_and_only_the_methods_that_front_ends_ignore(base, methods):
    names = {name for name in dir(base) if name[0] != "_"}
    properties = {name for name in names if not callable(getattr(base, name))}
    warned = {name for name in names if warnings_of(base, **{name: None})}
    assert warned == (properties - {"TICKS_PER_SECOND"}) | set(methods.split())


def test_a_class_gets_one_warning_which_counts_its_mixins_but_not_a_warned_parent():
    class Scoring:
        score = 0

    (warning,) = warnings_of(Scoring, Survival, title="Coins", coins=3)
    assert warning.startswith("Mine overrides score, title, but")
    assert 'self.status = "won"' in warning
    assert warnings_of(Survival, Scoring) == []
    with pytest.warns(UserWarning, match="Parent overrides score"):
        parent = type("Parent", (Scoring, Survival), {})
    assert warnings_of(parent) == []


def test_other_bases_still_hear_of_a_subclass():
    class Registered:
        def __init_subclass__(cls, label):
            cls.label = label

    item = TypeVar("item")

    class Mine(Game, Registered, label="mine"):
        pass

    class Holder(Game, Generic[item]):
        pass

    assert (Mine.label, Holder.__parameters__) == ("mine", (item,))
