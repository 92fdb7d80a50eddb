"""Boards, replays and the widget in real JupyterLab, in real Chromium."""

import pytest
from browser import KEYS
from jupyter_lab import Notebook, serve, write_notebook
from playwright.sync_api import expect
from robochase import Game
from robochase.notebook import play

pytest_plugins = ["browser"]

WIDGET = """\
import pathlib, time
from robochase import Game
from robochase.notebook import play
class Mine(Game): pass
game = Mine("hard", seed=7)
play(game)"""
LOOP = """\
for action in game.solve()[:2]:
    game.move(action)
while not pathlib.Path("seen").exists():
    time.sleep(0.02)"""
VIEWS = """\
won = Game("easy", seed=7)
display(won.draw(arrows=won.solve(), size=200))
turns = [won.move(action) for action in won.solve()]
display(turns[-1], won.replay())"""
SURVIVAL = """\
from robochase import Survival, villagers
weights = villagers.random_weights(1)
world = Survival(seed=7, weights=weights)
play(world)"""
ADVENTURE = """\
from robochase import Adventure
story = Adventure("house")
play(story)"""
CELLS = ["# Stored outputs", WIDGET, LOOP, VIEWS, SURVIVAL, ADVENTURE]
PATIENCE = 60_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="module")
def lab(chromium, folder):
    """One notebook for all these tests, since it takes seconds to open."""
    widget = play(Game(seed=1))
    stored = [{"text/html": Game(seed=1).replay().html}, widget._repr_mimebundle_()[0]]
    widget.close()
    write_notebook(folder / "test.ipynb", CELLS, stored)
    with serve(folder) as address:
        page = chromium.new_page(viewport={"width": 1100, "height": 1900}, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        notebook = Notebook(page, address("test.ipynb"))
        notebook.run_cell(1)
        page.get_by_role("application").wait_for()
        yield notebook
        page.close()


def expect_moves(lab, count):
    figure = lab.page.locator('dt:text-is("Moves") + dd')
    expect(figure).to_have_text(str(count), timeout=PATIENCE)


def expect_in_python(lab, condition):
    """A widget's messages may take another way to the kernel, and arrive after this."""
    lab.execute(f"for _ in range(1000):\n    if {condition}: break\n    time.sleep(0.02)")
    lab.execute(f"assert {condition}")


@pytest.fixture
def board(lab):
    """The widget's board at its start, with the keys."""
    lab.execute("game.rewind(); game.move(game.hint())")
    expect_moves(lab, 1)
    lab.execute("game.undo()")
    expect_moves(lab, 0)
    lab.page.get_by_role("application").focus()
    return lab.page.get_by_role("application")


def test_an_untrusted_notebook_shows_pictures(lab):
    pictures = lab.cells.first.get_by_role("img", name="The board")
    expect(pictures).to_have_count(2)
    assert [each.evaluate("img => img.naturalWidth") for each in pictures.all()] == [440, 440]
    expect(lab.cells.first.get_by_role("slider")).to_have_count(0)


def test_keys_change_the_python_object(lab, board):
    solution = Game("hard", seed=7).solve()
    board.click(position={"x": 2, "y": 1})
    for key in ["r", *(KEYS[action] for action in solution[:5]), "Backspace"]:
        lab.page.keyboard.press(key)
    expect_in_python(lab, f"game.history == {tuple(solution[:4])} and type(game) is Mine")
    expect_moves(lab, 4)


def test_python_moves_show_in_the_middle_of_a_cell(lab, board, folder):
    lab.run_cell(2)
    try:
        expect_moves(lab, 2)
        expect(lab.cells.nth(2)).to_contain_text("[*]")
    finally:
        (folder / "seen").touch()


def test_game_keys_are_not_jupyters_and_tab_leaves(lab, board):
    lab.page.set_viewport_size({"width": 1100, "height": 800})
    board.scroll_into_view_if_needed()
    before = lab.sources(), board.bounding_box()
    for key in [*"abddxmyzc", "Space", "ArrowDown", "PageDown", "End"]:
        lab.page.keyboard.press(key)
    expect(board).to_be_focused()
    assert (lab.sources(), board.bounding_box()["y"]) == (before[0], before[1]["y"])
    lab.page.locator(".rc-widget button:enabled:visible").last.focus()
    lab.page.keyboard.press("Tab")
    expect(lab.page.locator(".rc-widget:focus-within")).to_have_count(0)
    lab.page.set_viewport_size({"width": 1100, "height": 1900})


def test_a_refusal_and_an_error_of_a_subclass_show_in_the_widget(lab, board):
    notices = lab.cells.nth(1).get_by_role("alert")
    key = KEYS[Game("hard", seed=7).hint()]
    lab.execute(
        "import robochase\ndef move(*_): raise robochase.IllegalMove('Not now.')\nMine.move = move"
    )
    lab.page.keyboard.press(key)
    expect(notices).to_have_text("Not now.")
    expect_moves(lab, 0)
    lab.execute("def move(*_):\n    return 1 / 0\nMine.move = move")
    lab.page.keyboard.press(key)
    expect(notices).to_contain_text(
        "ZeroDivisionError: division by zero (in move, line 2: return 1 / 0)"
    )
    lab.execute("del Mine.move")


def test_pictures_and_replays_show(lab):
    lab.run_cell(3)
    slider = lab.cells.nth(3).get_by_role("slider")
    expect(lab.cells.nth(3).locator(".jp-RenderedSVG img")).to_have_count(2, timeout=PATIENCE)
    lab.cells.nth(3).locator("[data-film]").scroll_into_view_if_needed()
    lab.cells.nth(3).get_by_role("button", name="Step forward").click()
    slider.press("ArrowUp")
    expect(slider).to_have_value("2")
    expect(slider).to_be_focused()


def test_survival_is_played_from_both_sides(lab):
    lab.run_cell(4)
    cell = lab.cells.nth(4)
    expect(cell.get_by_alt_text("READY")).to_be_visible(timeout=PATIENCE)
    lab.execute("world.add('bread', 0, 1); world.step(action='pick_up')")
    expect(cell.get_by_role("listitem").first).to_contain_text("bread", timeout=PATIENCE)
    sources = lab.sources()
    cell.get_by_role("application").focus()
    for key in "ddbx":
        lab.page.keyboard.press(key)
    expect(cell.get_by_role("listitem").first).not_to_contain_text("bread")
    lab.cells.first.get_by_role("textbox").focus()
    expect(cell.get_by_alt_text("PAUSED")).to_be_visible()
    # A key that is slow to come up walks farther, so the goal's bearing says where the player is.
    goal = cell.locator(".rc-goal").text_content()
    expect_in_python(lab, f"world.goal == {goal!r} and world.player[0] >= 2")
    expect_in_python(lab, "not any(world.inventory)")
    assert lab.sources() == sources

    lab.execute("while world.status == 'playing': world.step()")
    cell.get_by_role("button", name="Play again").click()
    expect(cell.get_by_alt_text("READY")).to_be_visible()
    expect_in_python(lab, "world == Survival(seed=world.seed, weights=weights)")


def test_adventure_is_played_from_both_sides(lab):
    lab.run_cell(5)
    cell = lab.cells.nth(5)
    cell.get_by_role("button", name="north: open").wait_for()
    lab.execute("story.do('north')")
    take = cell.get_by_role("button", name="take sardine")
    take.wait_for()
    sources = lab.sources()
    take.click()
    lab.page.keyboard.type("east\nx bookcase\n")
    expect(cell.locator(".rc-log li").first).to_contain_text("hidden hinges")
    expect_in_python(lab, "(story.room, story.inventory) == ('bedroom', ('sardine',))")
    lab.page.keyboard.press("F1")
    cell.get_by_role("button", name="Back").click()
    expect(cell.locator(".rc-log li").first).to_contain_text("hidden hinges")
    assert lab.sources() == sources
