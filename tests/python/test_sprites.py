"""Sprites: size, clipping, transparency and overlap."""

import pickle
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from model_answers import answer
from robochase import Sprite

FIGURES = st.lists(st.text("ab#", min_size=1, max_size=5), min_size=1, max_size=4).map("\n".join)
PLACES = st.tuples(st.integers(-6, 8), st.integers(-5, 6))


@pytest.mark.parametrize(
    ("text", "size"),
    [("o", (1, 1)), ("<==>", (4, 1)), ("a\nbcd\ne", (3, 3)), ("\n ab\r\n\n c\n  \n", (3, 3))],
)
def test_size(text, size):
    sprite = Sprite(text)
    assert (sprite.width, sprite.height) == size
    assert pickle.loads(pickle.dumps(sprite)) == Sprite(str(sprite)) == sprite


@given(FIGURES, PLACES)
def test_drawing_clips_and_never_wraps(figure, place):
    rows = ["......"] * 4
    exec(answer("sprites"), lesson := {})
    assert list(Sprite(figure).draw(rows, place)) == lesson["paint"](rows, figure, *place)


def test_only_the_spaces_around_a_figure_are_transparent():
    hut = Sprite(" ^ \n| |\n+-+\n/ \\")
    assert hut.draw(["..."] * 4, (0, 0)) == (".^.", "| |", "+-+", "/.\\")


@given(FIGURES, PLACES, FIGURES, PLACES)
def test_overlap_is_exact(first, here, second, there):
    def cells(sprite, place):
        x, y = place
        return set(product(range(x, x + sprite.width), range(y, y + sprite.height)))

    a, b = Sprite(first), Sprite(second)
    assert a.overlaps(here, b, there) == bool(cells(a, here) & cells(b, there))


def test_accents_take_one_cell():
    assert Sprite("e\u0301ż").width == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "cannot be empty"),
        (" \n ", "cannot be empty"),
        ("x" * 257, "257 x 1. The limit is 256"),
        ("x\n" * 257, "1 x 257"),
        ("a\n b\tc", "line 2, column 3: .* a tab"),
        ("\x1b[2J", "control"),
        ("a\u200db", "control or combining"),
        ("\u202e", "control or combining"),
        ("木", "wider than one cell"),
        ("🐺", "wider than one cell"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_bad_sprites(text, words):
    with pytest.raises(ValueError, match=words):
        Sprite(text)


def test_absurd_places_and_screens():
    dot = Sprite("x" * 256)
    assert dot.draw([".."], (-(10**6), 10**6)) == ("..",)
    for rows, place in ([".."], (2**40, 0)), ([], (0, 0)), (["..", "."], (0, 0)), (["木"], (0, 0)):
        with pytest.raises(ValueError, match=r"must be from|as long as|wider"):
            dot.draw(rows, place)
