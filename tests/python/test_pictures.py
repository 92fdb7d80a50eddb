"""Boards, turns and pictures, as SVG and as pixels."""

import io
import itertools
import math
import subprocess
import sys
import xml.etree.ElementTree as ET

import numpy as np
import pytest
from robochase import Game, IllegalMove
from robochase._display import marks
from robochase._display.raster import board_surface, pygame
from robochase._display.values import RAMP

BOARD = """
    R.....
    ...@..
    R...T.
"""


@pytest.fixture
def game():
    return Game.from_text(BOARD)


def fills(svg):
    return [path.get("fill") for path in ET.fromstring(svg).findall("{*}path")]


def texts(picture):
    return [text.text for text in ET.fromstring(picture.svg).findall(".//{*}text")]


def pixels(picture):
    return pygame.image.load(io.BytesIO(picture.png))


def colours(surface, cell, side=50):
    left, top = ((n + 1) * side for n in cell)
    spots = ((left + x, top + y) for x in range(side) for y in range(side))
    return {"#" + bytes(surface.get_at(spot)[:3]).hex() for spot in spots}


def test_the_plain_install_shows_everything_and_prints_nothing():
    program = """if True:
        import sys
        sys.modules.update(numpy=None, anywidget=None, IPython=None)
        from robochase import Game, bots
        game = Game(seed=7)
        picture = game.draw(arrows=game.solve(), values={(0, 0): 1})
        for drawn in (game, game.move(game.hint()), picture):
            assert drawn._repr_svg_().startswith("<svg")
        assert game.replay()._repr_html_() and bots.evaluate(bots.greedy, seeds=[1])._repr_html_()
        assert "pygame" not in sys.modules
        assert picture.png.startswith(b"\\x89PNG")
    """
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr


def test_a_turn_shows_its_moves_and_crashes(game):
    assert fills(game.move("e")._repr_svg_()) == [marks.ORANGE, marks.RED, marks.RED, marks.GREEN]


@pytest.mark.parametrize("rules", ["bsd", "robots2", "nightmare"])
def test_every_kind_of_turn_is_drawn(rules):
    game = Game(rules, seed=1)
    for action in game.legal_moves:
        assert fills(game.copy().move(action)._repr_svg_())
        assert game.draw(arrows=action).svg != game.draw().svg


def test_a_solution_has_an_arrow_a_move_and_leaves_the_game_alone():
    game = Game("hard", seed=7)
    arrows = fills(game.draw(arrows=game.solve()).svg)
    assert (len([*filter(None, arrows)]), arrows[0], arrows[-1]) == (15, marks.GREEN, marks.GOLD)
    assert game == Game("hard", seed=7)


def test_a_picture_stays_as_it_was_drawn(game):
    picture = game.draw()
    before = picture.svg, picture.png
    game.move("e")
    assert (picture.svg, picture.png) == before


def test_values_come_as_cells_or_rows_with_or_without_the_fence(game):
    rows = np.arange(18).reshape(3, 6)
    cells = {(np.int64(x), y): rows[y, x] for y in range(3) for x in range(6)}
    forms = [rows, rows.tolist(), np.pad(rows, 1, constant_values=99), cells]
    assert len({game.draw(values=values).svg for values in forms}) == 1
    assert texts(game.draw(values=rows)) == [str(n) for n in range(18)]


def test_values_are_short_and_may_be_blank_or_extreme(game):
    row = [None, math.nan, 0.12345, -1e308, 1e308, 12345.6]
    values = {(x, 0): value for x, value in enumerate(row)}
    assert texts(game.draw(values=values)) == ["0.12", "-1e308", "1e308", "12346"]
    assert texts(game.draw(values=values, size=100)) == []


def test_a_png_shows_pieces_values_numbers_and_arrows(game):
    values, arrows = {(1, 0): 0, (2, 0): 8}, {(5, 0): "sw", (5, 1): None}
    surface = pixels(game.draw(values=values, arrows=arrows, size=400))
    assert surface.get_size() == (400, 250)
    assert marks.RED in colours(surface, (0, 0))
    assert RAMP[0] in colours(surface, (1, 0))
    assert RAMP[-1] in colours(surface, (2, 0))
    assert len(colours(surface, (2, 0))) > 10, "a number is written on it"
    assert marks.GOLD in colours(surface, (5, 0))
    assert len(colours(surface, (5, 1))) == 1


@pytest.mark.parametrize(("width", "height"), [(500, 1), (1, 500), (200, 200)])
def test_boards_of_any_shape_are_drawn(width, height):
    game = Game(width=width, height=height, winnable=False, seed=1)
    assert max(pixels(game.draw(size=16)).get_size()) == 16
    assert max(board_surface(game).get_size()) <= 1024


def test_a_surface_is_fresh_and_follows_the_game(game):
    before = board_surface(game, 50)
    game.move("e")
    after = board_surface(game, 50)
    assert marks.GREEN in colours(before, (3, 1)) - colours(after, (3, 1))
    assert marks.GREEN in colours(after, (4, 1)) - colours(before, (4, 1))


def test_saving_goes_by_the_suffix(game, tmp_path):
    picture = game.draw()
    picture.save(tmp_path / "a.svg")
    picture.save(str(tmp_path / "a.PNG"))
    with pytest.raises(ValueError, match=r"must end in \.svg or \.png"):
        picture.save(tmp_path / "a.jpg")
    written = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert written == {"a.svg": picture.svg.encode(), "a.PNG": picture.png}


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"size": 10**30}, ValueError, "size must be from 16 to 4096"),
        ({"size": 1.5}, TypeError, "size must be a whole number"),
        ({"arrows": 3}, TypeError, "a list of actions"),
        ({"arrows": ["north"]}, ValueError, r"arrows\[0\] cannot be played"),
        ({"arrows": ["e", "e"]}, IllegalMove, r"arrows\[1\] .* The game is over"),
        ({"arrows": {(0, 0): "up"}}, ValueError, r"The arrow for \(0, 0\)"),
        ({"arrows": {(0, 0): (2, 0)}}, ValueError, r"The arrow for \(0, 0\)"),
        ({"values": {(6, 0): 1}}, ValueError, r"cells run from \(0, 0\) to \(5, 2\)"),
        ({"values": {"a1": 1}}, TypeError, "must be a cell"),
        ({"values": {(0, 0): "1"}}, TypeError, "must be a number"),
        ({"values": {(0, 0): math.inf}}, ValueError, "must be finite"),
        ({"values": {(0, 0): 10**400}}, ValueError, "must be finite"),
        ({"values": np.zeros((6, 3))}, ValueError, "3 rows of 6 .* not 6 of 3"),
        ({"values": [range(10**10)]}, ValueError, "3 rows of 6 .* not 1 of over 1,000"),
        ({"values": itertools.repeat([0] * 6)}, ValueError, "not over 1,000 of 6"),
        ({"arrows": {(0, 0): range(10**10)}}, ValueError, "must be a direction"),
        ({"values": np.zeros(18)}, TypeError, "rows of numbers"),
        ({"values": np.zeros((3, 6, 2))}, TypeError, "must be a number"),
    ],
)
def test_mistakes_are_explained(game, options, error, words):
    with pytest.raises(error, match=words):
        game.draw(**options)
