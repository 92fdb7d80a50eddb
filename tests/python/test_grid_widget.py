"""Grid games in the widget, in real JupyterLab."""

import re

import pytest
from jupyter_lab import Notebook, serve, write_notebook
from playwright.sync_api import expect
from robochase.maker import grid_game
from robochase.notebook import play

pytest_plugins = ["browser"]

FILE = """\
from robochase.maker import grid_game
@grid_game(["@..$", "@....$"], pieces={"$": "coin"}, actions=["e", "w", "slip"])
def treasure(board, action):
    if action == "slip":
        if board.level == 2 and board.has((4, 0), "@"):
            raise ValueError("<b>Oops</b>")
        return
    here = board.find("@")[0]
    if not board.has(there := board.beside(here, action), "#"):
        board.move("@", here, there)
    if board.has(there, "$"):
        board.win("Rich!")
"""
IMPORTED = """\
import time
from robochase.notebook import play
from treasure import treasure
widget = play(treasure)
game = widget.game
display(widget, widget)"""
REAL_TIME = """\
from robochase.maker import grid_game
@grid_game(["@.", "@.."], actions=["e"], every=0.05)
def clock(board, action):
    board.counters["ticks"] += action == "tick"
timed = clock(2)
play(timed)"""
PATIENCE = 60_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(chromium, folder):
    (folder / "treasure.py").write_text(FILE)
    write_notebook(folder / "test.ipynb", [IMPORTED, REAL_TIME], [])
    with serve(folder) as address:
        page = chromium.new_page(viewport={"width": 1100, "height": 1900}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        notebook = Notebook(page, address("test.ipynb"))
        notebook.run_cell(0)
        notebook.run_cell(1)
        page.get_by_role("application").nth(2).wait_for()
        yield notebook
        page.close()


@pytest.fixture
def views(lab):
    """Two views of one widget, at the start of level 1. The first has the keys."""
    views = lab.page.locator(".rc-widget").all()[:2]
    lab.execute("game._become(treasure()); game.move('e')")
    expect_figure(views, "Moves", 1)
    lab.execute("game.undo()")
    expect_figure(views, "Moves", 0)
    views[0].get_by_role("application").focus()
    return views


def expect_figure(views, label, value):
    for view in views:
        figure = view.locator(f'dt:text-is("{label}") + dd')
        expect(figure).to_have_text(str(value), timeout=PATIENCE)


def expect_in_python(lab, condition):
    """A widget's messages may take another way to the kernel, and arrive after this."""
    lab.execute(f"for _ in range(1000):\n    if {condition}: break\n    time.sleep(0.02)")
    lab.execute(f"assert {condition}")


def test_the_game_and_every_view_follow_the_player(lab, views):
    expect_figure(views, "Par", 3)
    lab.page.keyboard.type("dd")
    expect_figure(views, "Moves", 2)
    expect_in_python(lab, "game.history == ('e', 'e')")
    views[1].get_by_role("button", name="Undo").click()
    expect_figure(views, "Moves", 1)
    views[1].get_by_role("application").focus()
    lab.page.keyboard.type("ii")
    expect(views[1]).to_contain_text("Try going right.", timeout=PATIENCE)
    lab.page.keyboard.type("dd")
    views[1].get_by_role("button", name="Next level").click()
    expect(views[0]).to_contain_text("Level 2 of 2", timeout=PATIENCE)
    expect_in_python(lab, "(game.level, game.history) == (2, ())")


def test_an_error_shows_with_its_line(lab, views):
    views[0].get_by_role("button", name="Levels").click()
    views[0].locator('[data-id="level:2"]').click()
    lab.page.keyboard.type("dddd")
    expect_figure(views, "Moves", 4)
    lab.page.keyboard.type("1")
    words = "ValueError: <b>Oops</b> (in treasure, line 6:"
    expect(views[0].get_by_role("alert")).to_contain_text(words, timeout=PATIENCE)


def test_real_time(lab):
    view = lab.page.locator(".rc-widget").last
    expect(view).to_contain_text("Level 2 of 2")
    view.get_by_role("application").press("p")
    ticks = view.locator('dt:text-is("Ticks") + dd')
    expect(ticks).to_have_text(re.compile(r"\d\d"), timeout=PATIENCE)
    lab.page.keyboard.press("p")
    expect_in_python(lab, "timed.board.counters['ticks'] >= 10")


def test_saving_the_file_changes_the_rules(lab, views, folder):
    lab.page.keyboard.type("d")
    expect_figure(views, "Moves", 1)
    (folder / "treasure.py").write_text(FILE + "def broken(")
    for view in views:
        expect(view.get_by_role("alert")).to_contain_text("line 13", timeout=PATIENCE)
    (folder / "treasure.py").write_text(FILE.replace('(there, "$")', '((2, 0), "@")'))
    expect_figure(views, "Par", 2)
    lab.page.keyboard.type("d")
    expect_figure(views, "Moves", 2)
    expect_in_python(lab, "(game.status, game.history) == ('won', ('e', 'e'))")


def test_a_picture_stands_in_where_the_widget_cannot_run():
    widget = play(grid_game("@.W")(lambda board, action: None))
    stand_in = widget._repr_mimebundle_()[0]["text/html"]
    widget.close()
    assert "<img" in stand_in
    assert "Run this cell to play here." in stand_in
