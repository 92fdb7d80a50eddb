"""The pictures of the manual. scripts/make-pictures runs this, with the tests' own drivers."""

import io
from pathlib import Path

import pygame
import stored
import survival_players
from grid_games import example
from jupyter_lab import Notebook, serve, write_notebook
from PIL import Image
from playwright.sync_api import expect
from robochase import PUZZLES, Adventure, Game, Survival
from robochase._window.pictures import sprite
from teaching import robochase
from term import LESSONS, write_class

pytest_plugins = ["browser", "classroom"]
IMAGES = Path(__file__).parents[2] / "docs/images"
SCREEN = {"viewport": {"width": 1100, "height": 760}}
# These pictures have pools of light, which 256 colours would draw as bands.
GRADIENTS = {"siege", "survival"}
NOTEBOOK = """\
from robochase import Game

game = Game("easy", seed=7)
game.draw(arrows=game.solve(), size=440)"""


def keep(name, png):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    if name not in GRADIENTS:
        picture = picture.quantize(dither=Image.Dither.NONE)
    picture.save(IMAGES / f"{name}.png", optimize=True)


def keep_window(name, window):
    window.shell.advance()
    window.shell.draw()
    pygame.image.save(pygame.display.get_surface(), png := io.BytesIO(), "window.png")
    keep(name, png.getvalue())


def manor():
    game = Adventure("manor", seed=0)
    for line in ("n, w, e, e, w, ring bell, n", "w, e, n, s, e, w", "talk to butler"):
        assert game.do(line).ok
    game.do("look")
    return game


def test_robots(window):
    window.play(Game("hard", seed=7))
    window.press("More", "Show deadly cells", "Hint", "Hint")
    window.pause(0.2)
    keep_window("window", window)


def test_a_puzzle(window):
    window.play(Game.puzzle("Stable Door"))
    keep_window("puzzle", window)


def test_the_map(window):
    for name in PUZZLES[:19]:
        stored.play(Game.puzzle(name))
    window.choose("puzzles")
    keep_window("map", window)


def test_a_grid_game(window):
    window.play(example("descent")(seed=3))
    window.pause(0.2)
    keep_window("descent", window)


def test_the_sprites(window):
    listed = (IMAGES.parent / "maker.md").read_text("utf-8").split("| A sprite |")[1]
    names, font = listed.split("|")[0].split("`")[1::2], pygame.font.Font(None, 22)
    sheet = pygame.Surface((900, 220))
    sheet.fill("#141a30")
    for number, name in enumerate(names):
        x, y = 45 + 90 * (number % 10), 10 + 105 * (number // 10)
        sheet.blit(sprite(name, 72), (x - 36, y))
        label = font.render(name, True, "white")
        sheet.blit(label, label.get_rect(midtop=(x, y + 78)))
    pygame.image.save(sheet, png := io.BytesIO(), "sprites.png")
    keep("sprites", png.getvalue())


def test_the_story(window):
    game = Survival(seed=3)
    while not any(abs(it.x - game.player[0]) < 16 for it in game.objects if it.name == "wolf"):
        held, action = survival_players.sensible(game)
        game.step(game.stride(held), action)
    window.play(game)
    window.press("Resume")
    keep_window("survival", window)


def test_the_siege(window):
    game = Survival("siege", seed=3)
    (beacon,) = (it for it in game.objects if it.name == "beacon")
    while game.figures["Beacon"] == 100:
        x, y = game.player
        game.step("n" if y > beacon.y + 4 else "e" if x < beacon.x - 6 else None)
    window.play(game)
    window.press("Resume")
    keep_window("siege", window)


def test_adventure(window):
    window.play(manor())
    keep_window("adventure", window)


def test_the_page(visit):
    tab = visit(device=SCREEN).start(Game.puzzle("Stable Door"))
    tab.picture()
    keep("page", tab.page.screenshot())
    tab = visit(device=SCREEN).start(manor())
    keep("page-adventure", tab.page.screenshot())


def test_a_notebook(chromium, tmp_path):
    write_notebook(tmp_path / "robots.ipynb", [NOTEBOOK], [])
    with serve(tmp_path) as address:
        notebook = Notebook(chromium.new_page(**SCREEN), address("robots.ipynb", "notebooks"))
        notebook.run_cell(0)
        expect(notebook.page.locator(".jp-OutputArea-output :is(svg, img)").first).to_be_visible()
        keep("notebook", notebook.page.screenshot())


def test_the_classroom(sit):
    desk = sit("steps/stairs", device={"viewport": {"width": 1280, "height": 884}})
    desk.check("for stair in range(stairs):\n    right()\nup()")
    keep("classroom", desk.page.screenshot())


def test_the_report(chromium, tmp_path):
    report = tmp_path / "report.html"
    robochase("grade", *LESSONS, write_class(tmp_path / "work", 12), "--html", report)
    page = chromium.new_page(viewport={"width": 1366, "height": 640})
    page.goto(report.as_uri())
    keep("report", page.screenshot())
