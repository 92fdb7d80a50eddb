"""The widget's keys in Jupyter Notebook and JupyterLab; marimo; and an exported notebook."""

import os
import string
import subprocess
import sys

import pytest
from jupyter_lab import NOTEBOOK, Notebook, serve, write_notebook
from playwright.sync_api import expect

pytest_plugins = ["browser"]

PATIENCE = 60_000
CELLS = [
    f"from robochase import *\nfrom robochase.notebook import play\nplay({game})"
    for game in ('Game("bsd", seed=7)', "Survival(seed=7)", "Adventure(seed=7)")
]
# Each twice, since Jupyter has shortcuts such as D, D.
KEYS = [*string.ascii_lowercase, *string.digits, "?", "Space", "Backspace", "Home", "End", "F1"]
KEYS += [
    "PageUp",
    "PageDown",
    "ArrowUp",
    "ArrowDown",
    "Shift+M",
    "Shift+ArrowDown",
    "Enter",
    "Escape",
]
MARIMO = """
import marimo
app = marimo.App()

@app.cell
def _():
    from robochase import Game
    from robochase.notebook import play
    import marimo as mo
    board = mo.ui.anywidget(play(Game("hard", seed=7)))
    board
    return Game, board, mo

@app.cell
def _(board, mo):
    mo.md(f"Played: {len(board.game.history)}")

@app.cell
def _(Game):
    Game("hard", seed=7).replay()
"""


@pytest.fixture(scope="module")
def jupyter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("jupyter")
    with serve(folder) as address:
        yield folder, address


@pytest.mark.parametrize("app", ["notebooks", "doc/tree"])
def test_no_game_key_is_one_of_jupyters(chromium, jupyter, app):
    folder, address = jupyter
    write_notebook(folder / (name := f"{app[:3]}.ipynb"), [*CELLS, "# The last"], [])
    page = chromium.new_page(viewport={"width": 1100, "height": 2600}, reduced_motion="reduce")
    page.set_default_timeout(PATIENCE)
    notebook = Notebook(page, address(name, app))
    for index in range(len(CELLS)):
        notebook.run_cell(index)
        page.locator(".rc-widget .robochase").nth(index).wait_for()
    expect(page.get_by_text("Run this cell to play here.").first).to_be_hidden()
    page.evaluate("""() => {
        window.heard = [];
        jupyterapp.commands.commandExecuted.connect((_, { id }) => heard.push(id));
    }""")
    before = notebook.sources()
    for widget in page.locator(".rc-widget").all():
        widget.locator("[role=application], input").first.focus()
        for key in KEYS:
            page.keyboard.press(key)
            page.keyboard.press(key)
            assert widget.evaluate("it => it.matches(':focus-within')"), key
    assert (page.evaluate("heard"), notebook.sources()) == ([], before)
    page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")
    page.close()


def test_an_exported_notebook_shows_its_boards_offline(chromium, tmp_path):
    write_notebook(tmp_path / "a.ipynb", CELLS[:1], [])
    places = dict.fromkeys(("JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "IPYTHONDIR"), str(tmp_path))
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "a.ipynb"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | places, check=True, capture_output=True)
    page = chromium.new_page(offline=True)
    page.route("http*://**", lambda route: route.abort())
    page.goto((tmp_path / "a.html").as_uri())
    expect(page.get_by_role("img", name="The board")).to_be_visible()
    page.close()


def test_marimo_follows_the_widget_and_fits_a_replay(chromium, tmp_path):
    (tmp_path / "app.py").write_text(MARIMO)
    (tmp_path / "marimo").mkdir()
    (tmp_path / "marimo/marimo.toml").write_text("[runtime]\nauto_instantiate = true\n")
    env = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    env |= {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "PYTHONUNBUFFERED": "1"}
    command = [sys.executable, "-m", "marimo", "edit", "--headless", "--no-token", "app.py"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=os.environ | env,
        stdout=subprocess.PIPE,
        start_new_session=True,
        text=True,
    ) as server:
        try:
            url = next(line for line in server.stdout if "URL:" in line).split()[-1]
            page = chromium.new_page(viewport={"width": 1200, "height": 1900})
            page.set_default_timeout(PATIENCE)
            page.route(lambda it: not it.startswith(url), lambda route: route.abort())
            page.goto(url)
            page.get_by_role("application").focus()
            for count, key in enumerate("wd", 1):
                page.keyboard.press(key)
                expect(page.get_by_text(f"Played: {count}")).to_be_visible(timeout=PATIENCE)
            replay = page.frame_locator(".output-area iframe")
            expect(replay.get_by_role("slider")).to_be_in_viewport(ratio=1)
            assert replay.locator("html").evaluate("it => it.scrollHeight <= innerHeight")
            page.close()
        finally:
            server.terminate()
            server.communicate()
