"""Pictures and replays of grid games."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect
from robochase import IllegalMove
from robochase._display import film, marks
from robochase._display.subjects import subject_of
from robochase._display.values import RAMP
from robochase.maker import grid_game
from study_games import catch, faulty, lamps, maze, tiles, walk

pytest_plugins = ["browser"]
RED, BLUE, LIME = (255, 0, 0), (0, 0, 255), (0, 255, 0)


def played(game, *actions):
    for action in actions:
        game.move(action)
    return game


def colour_at(png, cell, *, inset=24):
    """The cells of these small boards are 48 pixels wide."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return image.getpixel((48 * cell[0] + 48 + inset, 48 * cell[1] + 48 + inset))


def texts(picture):
    return [it.text for it in ElementTree.fromstring(picture.svg).findall(".//{*}text")]


def count_arrows(picture):
    return picture.svg.count(f'stroke="{marks.NIGHT}" stroke-width="4"')


def painted(picture):
    return grid_game("x.", pieces={"x": picture})(lambda board, action: None)()


@pytest.fixture
def page(chromium):
    page, errors = chromium.new_page(reduced_motion="reduce"), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert errors == []


def test_a_solution_is_an_arrow_for_each_move():
    game = maze(2)
    picture = game.draw(arrows=game.solve(), size=700)
    assert (count_arrows(picture), texts(picture)) == (len(game.solve()), [])
    assert repr(picture) == "<Picture of maze, level 2: 700 x 600 pixels>"
    assert Image.open(io.BytesIO(picture.png)).size == (700, 600)
    assert game.history == ()


def test_clicks_are_numbered():
    assert texts(lamps().draw(arrows=[(0, 0), (1, 0), (1, 0), (1, 1)])) == ["1", "2,3", "4"]
    assert texts(lamps().draw(arrows=lamps().hint())) == ["1"]


def test_with_no_player_the_arrows_follow_the_pieces():
    assert count_arrows(tiles().draw(arrows=["e", "w"])) == 3
    assert texts(tiles().draw(arrows=["e", "count"])) == ["Actions: e, count"]


def test_values_show_round_a_piece_that_covers_its_cell():
    picture = lamps().draw(values=[[9, 1], [2, 3]], coordinates=True, colour_bar=True)
    assert texts(picture) == ["0", "1", "0", "1", "1", "9", "9", "1", "2", "3"]
    png = lamps().draw(values=[[9, 1], [2, 3]]).png
    assert bytes(colour_at(png, (0, 0), inset=2)).hex() == RAMP[-1][1:]


def test_an_authors_files_are_drawn(page, tmp_path):
    Image.new("RGB", (8, 8), RED).save(tmp_path / "own.png")
    (tmp_path / "own.svg").write_text(
        '<svg viewBox="0 0 2 2"><rect width="2" height="2" fill="#00f"/></svg>'
    )
    for name, colour in (("own.png", RED), ("own.svg", BLUE)):
        picture = painted(tmp_path / name).draw()
        page.set_content(picture.svg)
        assert colour_at(page.locator("svg").screenshot(), (0, 0)) == colour
        # pygame's smooth scaling darkens a colour slightly.
        assert colour_at(picture.png, (0, 0)) == pytest.approx(colour, abs=5)


def test_two_games_on_one_page_keep_their_own_sprites(page):
    page.set_content(painted("#ff0000")._repr_svg_() + painted("#0000ff")._repr_svg_())
    assert [colour_at(it.screenshot(), (0, 0)) for it in page.locator("svg").all()] == [RED, BLUE]


def test_mistakes_are_explained():
    with pytest.raises(IllegalMove, match=r"arrows\[1\] cannot be played: That changes nothing"):
        maze().draw(arrows=["e", "n"])
    with pytest.raises(ValueError, match=r"cells run from \(0, 0\) to \(2, 2\)"):
        maze().draw(values={(3, 0): 1})
    with pytest.raises(TypeError, match="size must be a whole number"):
        maze().draw(size=100.5)
    with pytest.raises(ValueError, match="There is no 'W'") as raised:
        faulty().draw(arrows=["e", "e"])
    assert raised.traceback[-1].name == "faulty"


def test_a_replay_shows_messages_and_counters_as_text(page):
    page.set_content(played(maze(), *maze().solve()).replay().html)
    page.get_by_role("slider").fill("2")
    expect(page.locator(".happened")).to_have_text("e · A <key>!")
    expect(page.locator(".figures")).to_have_text("keys 1")


def test_a_replay_with_no_player_keeps_a_new_piece_under_an_old_one(page):
    @grid_game("b.", pieces={"a": "#ff0000", "b": "#00ff00"}, actions="cells")
    def layered(board, cell):
        board.add("a", cell)

    page.set_content(played(layered(), (0, 0), (1, 0)).replay().html)
    page.get_by_role("slider").fill("2")
    page.wait_for_timeout(300)
    png = page.locator("canvas").screenshot()
    assert [colour_at(png, cell) for cell in ((0, 0), (1, 0))] == [LIME, RED]


def test_a_replay_calls_no_function_and_stays_as_it_was(tmp_path, capsys):
    @grid_game("@..")
    def noisy(board, action):
        print("called")
        walk(board, action)

    game = played(noisy(), "e", "e")
    capsys.readouterr()
    replay = game.replay()
    game.undo()
    replay.save(tmp_path / "noisy.gif")
    assert (capsys.readouterr().out, Image.open(tmp_path / "noisy.gif").n_frames) == ("", 3)


def test_real_time_sets_the_pace(page, tmp_path):
    game = played(catch(seed=1), "tick", "w", "tick", "tick")
    recorded, _ = film.record(subject_of(game))
    assert recorded["captions"][3:] == [("tick · Caught.", "score 1")] * 2
    game.replay().save(tmp_path / "catch.gif")
    gif, durations = Image.open(tmp_path / "catch.gif"), []
    for number in range(gif.n_frames):
        gif.seek(number)
        durations.append(gif.info["duration"])
    assert durations == [1000, 150, 20, 150, 2500]
    page.set_content(game.replay().html)
    page.get_by_role("slider").wait_for()
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_role("button", name="Play").dispatch_event("click")
    page.clock.run_for(140)
    expect(page.get_by_role("slider")).to_have_value("1")
    page.clock.run_for(320)
    expect(page.get_by_role("slider")).to_have_value("4")


def test_without_scripts_a_replay_is_a_picture(chromium):
    with chromium.new_page(java_script_enabled=False) as page:
        page.set_content(played(maze(), "e").replay().html)
        assert page.get_by_role("img").bounding_box()["width"] == 5 * 48
        expect(page.get_by_text(re.compile("maze, level 1: playing after 1 move$"))).to_be_visible()
