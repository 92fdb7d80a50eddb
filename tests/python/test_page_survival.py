"""Survival on the page. The tests move the clock, so nothing depends on the machine's speed."""

import json

import pytest
from browser import DESKTOP, DOUBLE_TAP_MS, PHONE
from playwright.sync_api import expect
from robochase import Survival
from robochase._display.palette import PALETTE
from robochase._host.client import Client

pytest_plugins = ["browser"]

TICK_MS = 1000 // Survival.TICKS_PER_SECOND
CLOCK_ON_DEMAND = """{
    let now = 0, lastId = 0;
    performance.now = () => now;
    const [set, clear] = [setTimeout, clearTimeout];
    window.timers = new Map();
    window.setTimeout = (work, ms) =>
        ms === undefined ? set(work) : (timers.set(--lastId, [now + ms, work]), lastId);
    window.clearTimeout = (id) => timers.delete(id) || clear(id);
    window.pass = (ms) => {
        now += ms;
        for (const [id, [due, work]] of [...timers]) if (due <= now && timers.delete(id)) work();
    };
}"""
COLOURS_DRAWN = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Set(new Uint32Array(data.buffer));
    return [...pixels].map(pixel => "#" + [0, 8, 16]
        .map(shift => (pixel >> shift & 255).toString(16).padStart(2, "0")).join(""));
}"""


@pytest.fixture
def game():
    return Survival(seed=7)


@pytest.fixture
def start(visit):
    """Opens a game on the page, and sets it going."""

    def open_game(game, device=DESKTOP):
        tab = visit(device=device, script=CLOCK_ON_DEMAND)
        tab.drop_file(game.save())
        tab.board.wait_for()
        tab.press("p")
        return tab

    return open_game


def ticks(tab, count):
    tab.page.evaluate(f"for (let tick = 0; tick < {count}; tick++) pass({TICK_MS})")


def kept(tab):
    return tab.kept_game(Survival)


def paused(tab):
    tab.press("p")
    return kept(tab)


def scene_of(game):
    (client := Client()).play(game)
    return client.view["scene"]


def hold(game, direction, count):
    for _ in range(count):
        game.step(game.stride(direction))


def is_asleep(tab):
    tab.page.locator(".rc-resting").wait_for()
    return tab.page.evaluate("timers.size === 0")


def test_the_title_screen_offers_each_game(visit):
    tab = visit(script=CLOCK_ON_DEMAND)
    expect(tab.button("Puzzles")).to_be_focused()
    tab.press("ArrowRight", "ArrowDown", "ArrowDown", "Enter")
    expect(tab.page.get_by_alt_text("READY")).to_be_visible()
    assert is_asleep(tab)
    tab.press("d")
    ticks(tab, 1)
    game = paused(tab)
    assert (game.mode, game.player) == ("endless", (1, 0))


def test_held_keys_walk_at_the_engines_stride(start, game):
    tab = start(game)
    for key, direction in [("w", "n"), ("ArrowRight", "ne"), ("a", "nw")]:
        tab.page.keyboard.down(key)
        ticks(tab, 6)
        hold(game, direction, 6)
    for key in ["w", "ArrowRight", "a"]:
        tab.page.keyboard.up(key)
    ticks(tab, 2)
    hold(game, None, 2)
    assert paused(tab) == game


def test_every_action_has_a_key_and_a_button_and_is_announced(start, game):
    tab = start(game)
    keys = {"f": "pick_up", "e": "eat", "x": "drop", "t": "talk", "b": "build", "r": "wear"}
    for key, action in keys.items():
        tab.press(key)
        tab.click(action.replace("_", " ").capitalize())
        ticks(tab, 2)
        game.step(action=action)
        expect(tab.announcement).to_have_text(game.step(action=action).message)
    expect(tab.board).to_be_focused()
    assert paused(tab) == game
    expect(tab.announcement).to_contain_text(game.goal)


@pytest.mark.parametrize("leave", ["document.activeElement.blur()", "dispatchEvent(blurred)"])
def test_losing_the_focus_pauses_and_forgets_held_keys(start, game, leave):
    tab = start(game)
    tab.page.keyboard.down("d")
    ticks(tab, 3)
    tab.page.evaluate(f"() => {{ const blurred = new Event('blur'); {leave} }}")
    assert is_asleep(tab)
    tab.click("Resume")
    ticks(tab, 3)
    tab.page.keyboard.up("d")
    game = paused(tab)
    assert (game.ticks, game.player) == (6, (3, 0))


def test_the_world_and_the_slots_are_the_engines(start, game):
    game.add("meat", 0, 1)
    game.step(action="pick_up")
    tab = start(game)
    palette = PALETTE | scene_of(game)["lighting"]["inks"]
    wanted = {palette[letter] for letter in "".join(game.colours(60, 19)).replace(" ", "")}
    assert wanted <= set(tab.page.locator("canvas").evaluate(COLOURS_DRAWN))
    expect(tab.page.get_by_role("listitem").first).to_contain_text("(__)=3")
    for label, value in game.figures.items():
        tab.expect_figure(label, value)


def test_a_game_is_kept_as_it_goes_and_on_leaving(start, game):
    tab = start(game)
    ticks(tab, 70)
    assert kept(tab).ticks == 60
    tab.reload()
    hold(game, None, 70)
    with tab.page.expect_download() as download:
        tab.click("Export a save")
    assert download.value.path().read_text() == game.save()


def test_a_bad_save_gets_survivals_own_message(visit, game):
    tab = visit(script=CLOCK_ON_DEMAND)
    clockless = json.dumps({**json.loads(game.save()), "ticks": 10**9})
    for save in (clockless.encode("utf-16"), game.save()[:-20].encode()):
        with pytest.raises(ValueError, match="damaged") as refusal:
            Survival.load(save)
        tab.open_file(save)
        expect(tab.notices).to_contain_text(str(refusal.value))


def test_one_thumb_walks_while_the_other_acts(start, game):
    tab = start(game, PHONE)
    touch = tab.page.context.new_cdp_session(tab.page)
    pad, eat = tab.page.locator(".rc-ring").bounding_box(), tab.button("Eat").bounding_box()
    thumbs = [
        {"id": 0, "x": pad["x"] + 30, "y": pad["y"] + 30},
        {"id": 1, "x": eat["x"] + 20, "y": eat["y"] + 20},
    ]
    for down, action in [(thumbs[:1], None), (thumbs, "eat")]:
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": down})
        ticks(tab, 1)
        game.step(game.stride("nw"), action)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    ticks(tab, 1)
    game.step()
    tab.tap("Pause")
    assert kept(tab) == game


def finger(number, target, right=0.5, down=0.5):
    box = target.bounding_box()
    x, y = box["x"] + right * box["width"], box["y"] + down * box["height"]
    return {"id": number, "x": x, "y": y}


def toucher(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    return lambda kind, *fingers: session.send(
        "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
    )


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_finger_on_the_world_walks_on_as_it_slides_until_another_pauses(start, game, is_paused):
    tab = start(game, PHONE)
    if is_paused:
        tab.press("p")
    touch, thumb = toucher(tab), finger(0, tab.board, right=0.7)
    touch("Start", thumb)
    for _ in range(8):
        thumb["x"] += 10
        touch("Move", thumb)
        ticks(tab, 1)
    touch("Start", thumb, finger(1, tab.button("Pause")))
    touch("End", finger(1, tab.board))
    touch("End")
    assert is_asleep(tab)
    assert kept(tab).player == (8, 0)


def test_a_tap_on_pause_does_not_press_what_takes_its_place(start, game):
    tab = start(game, PHONE)
    ticks(tab, 1)
    tab.tap("Pause")
    expect(tab.page.get_by_alt_text("PAUSED")).to_be_visible()


def test_a_finger_holds_strike_and_selects_a_slot(start):
    game = Survival("siege", seed=7)
    for name in ("block", "log"):
        game.add(name, *game.player)
        game.step(action="pick_up")
    tab = start(game, PHONE)
    touch = toucher(tab)
    for target, actions in [
        (tab.page.get_by_role("listitem").nth(1), ["select_2", None]),
        (tab.button("Strike"), ["strike"] * 30),
    ]:
        touch("Start", finger(0, target))
        ticks(tab, len(actions))
        touch("End")
        ticks(tab, 15)
        for action in [*actions, *[None] * 15]:
            game.step(action=action)
    expect(tab.page.get_by_role("button", pressed=True)).to_contain_text("log")
    assert paused(tab) == game


def test_tapping_on_through_a_death_starts_no_game(start):
    game = Survival("endless", seed=7)
    hold(game, None, 250 * Survival.TICKS_PER_SECOND - 2)
    tab = start(game, PHONE)
    ticks(tab, 2)
    box = tab.button("Play again").bounding_box()
    for _ in range(3):
        tab.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        tab.page.wait_for_timeout(DOUBLE_TAP_MS)
        ticks(tab, 12)
    expect(tab.page.locator(".rc-words")).to_contain_text(tab.game_in_view(Survival).verdict)
    ticks(tab, 20)
    tab.tap("Play again")
    expect(tab.page.get_by_alt_text("READY")).to_be_visible()


def test_two_taps_call_the_night_and_an_attack_frames_the_world(start):
    tab = start(Survival("siege", seed=3), PHONE)
    expect(tab.board).to_have_css("background-color", "rgb(217, 235, 181)")
    for _ in range(2):
        tab.button("Call night").tap()
    ticks(tab, 120)
    expect(tab.board).to_have_css("background-color", "rgb(7, 10, 32)")
    expect(tab.page.locator(".rc-alarm")).to_be_visible()
    expect(tab.announcement).to_have_text("A villager is under attack!")
