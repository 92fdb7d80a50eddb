"""axe-core finds nothing serious or critical on any screen of the page or the classroom."""

import re

import pytest
from browser import DESKTOP, PHONE
from classroom import ROOT
from playwright.sync_api import expect
from robochase import PUZZLES, Adventure, Game, Survival

pytest_plugins = ["browser", "classroom"]

AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
GRAVE_FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.target}: ${it.failureSummary}`));
}"""
PACK = "pack: One\n---\ntitle: Alone\n\nR...\n..@.\nR..."
MENU_PATHS = [
    "Puzzles/4. Hold them back",
    "Puzzles/More packs",
    "Arcade/More ways to play",
    "Create/New pack/Boards/Name/Pack's title",
    "Create/New pack/Surprise me",
    "How to play/Keys/Undo",
    "Scores",
    "Open",
    "Settings/Language",
    "Kept games/Robots: Stage 2: Double Trouble/Delete",
    "Survival/Choose a world",
    "How to play",
    "Adventure/How to play",
]


class Audit:
    def __init__(self, page):
        if not AXE.exists():
            pytest.skip("needs npm ci in web/")
        self.page, self.faults = page, {}
        page.evaluate(AXE.read_text(encoding="utf-8"))

    def look(self, name):
        if faults := self.page.evaluate(GRAVE_FAULTS):
            self.faults[name] = faults


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def tab(request, visit):
    return visit(device=request.param)


def test_the_menus(tab):
    audit, seen = Audit(tab.page), set()

    def look():
        screen = tab.page.evaluate("document.querySelector('.rc-menu')?.dataset.screen")
        if screen and screen not in seen:
            seen.add(screen)
            audit.look(screen)

    look()
    tab.start(game := Game("hard", seed=1)).play(game.solve())
    (game := Game.campaign(2)).move(game.hint())
    tab.start(game).heading.get_by_text("Double Trouble").wait_for()
    for label in ("More", "Share"):
        tab.choose(label)
        look()
    for path in MENU_PATHS:
        tab.go_to_title()
        for label in path.split("/"):
            tab.choose(label)
            look()
    tab.drop_file(PACK)
    tab.choose("Alone")
    tab.play(tab.game_in_view().solve())
    expect(tab.button("More")).to_be_enabled()
    tab.press("Enter")
    look()
    tab.go_to_title()
    tab.choose("Robots", "Daily puzzle")
    tab.play(tab.game_in_view().solve())
    for label in ("See your result", "Calendar"):
        tab.choose(label)
        look()
    tab.drop_file("R.@.R")
    tab.expect_menu("board_rules")
    look()
    assert not audit.faults
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "src/session").rglob("*.rs"))
    # A browser has its own dialog for saving, and only a grid game's site has levels. The other two
    # need a new player.
    elsewhere = {"save_as", "levels", "introduction", "chapter_ending"}
    assert set(re.findall(r'View::menu\(\s*"(\w+)"', sources)) - seen == elsewhere


def test_the_screens_of_a_new_player(visit):
    tab = visit(device=PHONE, is_new=True)
    audit = Audit(tab.page)
    for name in PUZZLES[:5]:
        tab.play(Game.puzzle(name).solve())
        expect(tab.button("More")).to_be_enabled()
        tab.press("Enter")
    tab.expect_menu("chapter_ending")
    audit.look("a chapter's ending")
    tab.choose("Next chapter", "Live Wire")
    tab.expect_menu("introduction")
    audit.look("an introduction")
    assert not audit.faults


def test_robots(tab):
    audit = Audit(tab.page)
    tab.drop_file("nonsense")
    tab.notices.locator("p").wait_for()
    audit.look("a notice")
    tab.choose("Create", "New pack")
    audit.look("editing")
    tab.start(game := Game.puzzle("Stable Door")).heading.get_by_text(game.title).wait_for()
    tab.press("o", "i")
    audit.look("playing")
    tab.press("p", "p", "Space")
    audit.look("watching")
    tab.press("Escape")
    tab.play(game.solve())
    expect(tab.button("Same board again")).to_be_enabled()
    audit.look("won")
    while game.status == "playing":
        game.move(game.legal_moves[0])
    tab.start(game).page.get_by_alt_text("GAME OVER").wait_for()
    audit.look("lost")
    assert not audit.faults


def test_survival(tab):
    audit, game = Audit(tab.page), Survival(seed=7)
    game.add("mushroom", 0, 1)
    game.step(action="pick_up")
    tab.start(game)
    audit.look("paused")
    tab.press("p")
    audit.look("playing")
    while game.status == "playing":
        game.step()
    tab.start(game).page.get_by_alt_text("GAME OVER").wait_for()
    audit.look("lost")
    assert not audit.faults


def test_adventure(tab):
    audit, game = Audit(tab.page), Adventure("cloak")
    for command in ("west", "hang cloak on hook", "east", "xyzzy"):
        game.do(command)
    tab.start(game)
    audit.look("playing")
    for pane in ("Map", "Inventory", "•••"):
        if tab.button(pane).is_visible():
            tab.choose(pane)
            audit.look(pane)
    for command in ("south", "read message"):
        game.do(command)
    tab.start(game).page.get_by_alt_text("YOU WIN!").wait_for()
    audit.look("won")
    assert not audit.faults


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_classroom(sit, theme):
    desk = sit("steps/after-the-loop")
    if theme == "light":
        desk.click("Light theme")
    audit = Audit(desk.page)
    audit.look("loading")
    desk.check("for step in range(length):  # Go.\n    right()\nprint('up\\n' * 40)\nup()")
    desk.click("Hint", "Hint")["#known summary"].click()
    audit.look("a failed step")
    desk.editor.press("x")
    audit.look("old feedback")
    desk.go("steps/first-command").check("right()")
    audit.look("a passed step")
    desk.click("Map")
    audit.look("the map")
    desk.click("Close")
    for buttons, way_out in [
        (["Hand in"], "Cancel"),
        (["Pupil: No name yet"], "Close"),
        (["Pupil: No name yet", "Remove this work"], "Keep it"),
    ]:
        desk.click(*buttons).page.get_by_role("button", name=way_out).wait_for()
        audit.look(buttons[-1])
        desk.click(way_out)
    desk.go("chase/toward").write("print(input('Name? '))").click("Run")
    expect(desk["#typed"]).to_be_focused()
    audit.look("a program that asks")
    desk.check("def toward(robot, player):\n    print(robot)\n    return robot")
    audit.look("a failed exercise")
    desk.click("Watch it line by line", "To the end")
    audit.look("stepping through")
    desk.go("chase/move_robots").write("def move_robots(robots, *rest): return robots")
    desk.click("Play").words()
    audit.look("a lesson's game")
    desk.go("window/draw")
    audit.look("a lesson for the desktop")
    desk.click("Map")["#map [data-task]"].last.click()  # The teacher's chapter has one task.
    desk.check("def double(n): return 2 * n")
    expect(desk["#occasion"]).to_contain_text("Chapter finished!")
    audit.look("a finished chapter")
    assert not audit.faults
