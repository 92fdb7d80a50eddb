"""What all three games promise alike."""

import copy
import json
import pickle

import pytest
from robochase import Adventure, Game, Survival
from robochase._cli.play import GAMES as MAKERS

GAMES = {
    Game: ("bsd", lambda game: game.move("teleport")),
    Survival: ("story", lambda game: [game.step("e", "talk") for _ in range(120)]),
    Adventure: ("manor", lambda game: game.do(game.commands[0])),
}
every_game = pytest.mark.parametrize("kind", GAMES, ids=lambda kind: kind.__name__)


class Mine:
    """Mixed into a subclass of each game."""

    def __init__(self, note, variant):
        super().__init__(variant, seed=7)
        self.note = note


SUBCLASSES = {kind: type(f"My{kind.__name__}", (Mine, kind), {}) for kind in GAMES}
globals().update({subclass.__name__: subclass for subclass in SUBCLASSES.values()})


@every_game
def test_copies_are_equal_and_independent(kind):
    variant, play = GAMES[kind]
    game = kind(variant, seed=7)
    play(game)
    ways = [kind.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
    ways += [
        lambda game: kind.load(game.save()),
        lambda game: kind.load(game.save().encode("utf-16")),
    ]
    twins = [way(game) for way in ways]
    assert all(twin == game and twin.save() == game.save() for twin in twins)
    play(game)
    assert game not in twins
    for twin in twins:
        play(twin)
        assert twin == game


@every_game
def test_subclasses(kind):
    variant, _ = GAMES[kind]
    game = SUBCLASSES[kind]("mine", variant)
    for twin in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert (type(twin), twin.note, twin) == (type(game), "mine", kind(variant, seed=7))


@every_game
def test_seeds_and_display(kind):
    assert (kind(seed=2**32 - 1).seed, kind().status) == (2**32 - 1, "playing")
    assert len({kind().seed for _ in range(5)}) > 1
    for seed, error in ((-1, ValueError), (2**64, ValueError), ("7", TypeError), (1.0, TypeError)):
        with pytest.raises(error, match="seed must be"):
            kind(seed=seed)
    shown = getattr(kind(), "_repr_html_", None) or kind()._repr_svg_
    assert shown().startswith("<")


@every_game
def test_other_saves_are_refused_with_the_reason(kind):
    save = kind(seed=1).save()
    others = [(other(seed=1).save(), "not of") for other in GAMES if other is not kind]
    newer = json.dumps({**json.loads(save), "version": 99})
    for text, words in [
        *others,
        (newer, "newer robochase"),
        (save[:-20], "damaged"),
        ("", "not a"),
    ]:
        with pytest.raises(ValueError, match=words):
            kind.load(text)


@pytest.mark.parametrize(("name", "kind"), list(zip(MAKERS, GAMES, strict=True)))
def test_the_command_line_refuses_another_seed_for_a_save(name, kind, tmp_path):
    (path := tmp_path / "save.json").write_text(kind(seed=1).save(), encoding="utf-8")
    assert MAKERS[name](str(path), None, None) == (path if name == "robots" else kind(seed=1))
    with pytest.raises(ValueError, match="A save has its own"):
        MAKERS[name](str(path), None, 2)


@every_game
def test_a_save_opens_from_a_file(kind, tmp_path):
    (tmp_path / "save.json").write_text(kind(seed=1).save(), encoding="utf-16")
    assert kind.from_file(tmp_path / "save.json") == kind(seed=1)
