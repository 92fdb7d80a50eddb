"""Every screen of the page on the smallest phones, upright and sideways."""

import pytest
from browser import PHONE
from robochase import Adventure, Game, Survival

pytest_plugins = ["browser"]

FAULTS = """mayScroll => {
    const faults = [], box = (it) => it.getBoundingClientRect();
    const fault = (kind, it) =>
        faults.push(`${kind}: ${it.className} ${it.textContent.slice(0, 30)}`);
    const sticksOut = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1
        || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    // What the player scrolls through is meant to be larger than its frame.
    const scrolls = ".rc-log, .rc-chart, .rc-offers, .rc-belongings";
    const screen = new DOMRect(0, mayScroll ? -1e6 : 0, innerWidth, mayScroll ? 2e6 : innerHeight);
    for (const it of document.querySelectorAll("main *")) {
        if (!it.checkVisibility() || !box(it).width) continue;
        if (it.closest(".rc-unseen, svg, .rc-long")) continue;
        if (!it.parentElement.closest(scrolls) && sticksOut(box(it), screen)) {
            fault("off screen", it);
        }
        if (it.matches("button, input") && Math.min(box(it).width, box(it).height) < 43.9) {
            fault("small button", it);
        }
        if (it.closest("[aria-hidden=true]")) continue;
        for (const text of [...it.childNodes].filter((node) => node.data?.trim())) {
            if (parseFloat(getComputedStyle(it).fontSize) < 12) fault("small text", it);
            const range = document.createRange();
            range.selectNode(text);
            const frame = it.closest("button, .rc-card, .rc-slots li, dl > div, header");
            const isBadge = getComputedStyle(it).position === "absolute";
            if (frame && !isBadge && sticksOut(box(range), box(frame))) {
                fault("overflows", it);
            }
            const clips = !it.closest(scrolls) && getComputedStyle(it).overflow !== "visible";
            if (clips && it.scrollHeight > it.clientHeight + 1) fault("cut off", it);
        }
    }
    return faults;
}"""
SIZES = [(320, 568), (568, 300), (390, 664), (740, 340)]


@pytest.fixture(params=SIZES, ids=lambda size: "{}x{}".format(*size))
def phone(request, visit):
    width, height = request.param
    tab = visit(device={**PHONE, "viewport": {"width": width, "height": height}})
    tab.faults = {}

    def look(name, may_scroll=False):
        if faults := tab.page.evaluate(FAULTS, may_scroll):
            tab.faults[name] = faults

    tab.look = look
    return tab


def test_the_menus(phone):
    (story := Adventure("manor")).do("wait")
    (board := Game.campaign(2)).move(board.hint())
    phone.start(Game("hard", seed=2**32 - 1)).play(Game("hard", seed=2**32 - 1).solve())
    for game in (story, board):
        phone.start(game)
        phone.page.wait_for_timeout(100)
    for label in ("More", "Share"):
        phone.choose(label)
        phone.look(label, may_scroll=True)
    phone.go_to_title()
    for game in ("Adventure", "Survival", "Robots"):
        phone.choose(game)
        phone.look(f"title of {game}")
    paths = ["Puzzles/4. Hold them back", "Puzzles/More packs/Classic", "Daily puzzle/Back"]
    paths += ["Arcade/More ways to play", "Create/New pack/Boards/Name/Pack's title"]
    paths += ["Create/New pack/Surprise me"]
    paths += ["How to play/Keys", "Scores", "Open", "Settings"]
    for path in [*paths, "Kept games/Robots: Stage 2: Double Trouble/Delete"]:
        for label in path.split("/"):
            phone.choose(label)
            phone.look(label, may_scroll=True)
        phone.go_to_title()
    assert not phone.faults


def test_robots(phone):
    for game in (Game("nightmare", seed=2**32 - 1), Game("bsd", seed=1), Game.campaign(4)):
        phone.start(game)
        phone.heading.get_by_text(game.title.split(": ")[-1]).wait_for()
        phone.press("i")
        phone.look(f"{game.title}, warned")
    phone.press("p", "p", "Space")
    phone.look("watching")
    phone.press("Escape")
    phone.play(game.solve())
    phone.look("won")
    phone.start(game := Game.daily("2027-01-31"))
    phone.heading.get_by_text(game.title).wait_for()
    while game.status == "playing":
        phone.play([game.move(game.legal_moves[0]).action])
    phone.look("lost")
    assert not phone.faults


def test_survival(phone):
    game = Survival(seed=7)
    for item, action in [("armour", "wear"), ("mushroom", None), ("lantern", None)]:
        game.add(item, 0, 1)
        game.step(action="pick_up")
        game.step(action=action)
    phone.start(game).look("paused")
    phone.press("p")
    phone.look("playing")
    while game.status == "playing":
        game.step()
    phone.start(game).page.get_by_alt_text("GAME OVER").wait_for()
    phone.look("lost")
    assert not phone.faults


@pytest.mark.parametrize("locale", ["ru", "pl", "fr"])
def test_the_labels_of_a_siege_fit_their_buttons(visit, locale):
    tab = visit(device=PHONE, locale=locale).start(Survival("siege", seed=7))
    tab.press("p")
    for width, height in [*SIZES, (844, 390), (768, 1024), (1024, 768)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.locator(".rc-strike").wait_for()
        assert tab.page.evaluate(FAULTS, False) == [], (width, height)


def test_adventure(phone):
    phone.start(Adventure("manor"))
    for pane in ("Map", "Inventory", "•••", "You can"):
        phone.choose(pane)
        phone.look(pane)
    game = Adventure("cloak")
    for command in ("west", "hang cloak on hook", "east", "south", "read message"):
        game.do(command)
    phone.start(game).page.get_by_alt_text("YOU WIN!").wait_for()
    phone.look("won")
    assert not phone.faults
