"""Adventure on the page. Python's engine says what should happen."""

import re

import pytest
from adventure_scenes import TWELVE_WAYS
from browser import DESKTOP, PHONE
from click.testing import CliRunner
from playwright.sync_api import expect
from robochase import WORLDS, Adventure
from robochase._cli import main

pytest_plugins = ["browser"]

WHITE, GREY, REFUSED = "rgb(238, 241, 255)", "rgb(138, 147, 181)", "rgb(255, 107, 125)"
GREEN, RED = "rgb(52, 217, 159)", "rgb(255, 77, 99)"
WALKTHROUGH = ["n", "take fish", "e", "s", "give fish to cat"]
MARKUP = "</script><!--<script>/*SCRIPT*/<img src=x onerror=alert(1)> zażółć"
POLISH = f"""
title = "Dom <b>"
language = "pl"
start = "sien"
rooms.sien = {{ name = "<i>Sień", description = "{MARKUP}", exits = {{ north = "sien" }} }}
directions.north = ["północ"]
verbs.undo = ["cofnij"]
messages = {{ command = "Polecenie", open = "otwarte", health = "Zdrowie" }}
"""
LUMBER_ROOM = """
title = "The Lumber Room, and All That Was Found in It"
start = "hall"
rooms.hall = { description = "A hall.", exits = { up = "loft", east = "loft" } }
rooms.loft = { description = "A loft." }
""" + "".join(f'items.crate{number} = {{ in = "hall" }}\n' for number in range(20))
LONG_WORD = "Donaudampfschifffahrtsgesellschaftskapitän"
LABELS = ("health", "mana", "score", "map", "inventory", "actions", "command")
LONG_WINDED = f"""
title = "{LONG_WORD} </title><b>&amp;"
language = "de"
player = {{ health = 100000, mana = 100000 }}
rooms.hall = {{ name = "{LONG_WORD}", description = "{LONG_WORD}", exits.northeast = "hall" }}
items.cup = {{ name = "{LONG_WORD}", in = "hall" }}
rules = [{{ verb = "wait", say = "{LONG_WORD}", do = ["score += 100000", "win"] }}]
verbs = {{ undo = ["un{LONG_WORD}"], restart = ["re{LONG_WORD}"] }}
[messages]
""" + "".join(f'{label} = "{LONG_WORD}"\n' for label in LABELS)
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}


@pytest.fixture
def game():
    return Adventure("house", seed=7)


@pytest.fixture
def start(visit):
    def open_game(game, device=DESKTOP):
        tab = visit(device=device)
        tab.drop_file(game.save())
        entries(tab).first.wait_for()
        return tab

    return open_game


def entries(tab):
    return tab.page.locator(".rc-log > li")


def named(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)


def arrow(tab, way):
    return tab.page.locator(f".rc-compass [data-way={way}]")


def enter(tab, *commands):
    for command in commands:
        tab.page.keyboard.insert_text(command)
        tab.press("Enter")


def kept(tab):
    return tab.kept_game(Adventure)


def styles(locator, name, pseudo=None):
    script = "(all, [name, pseudo]) => all.map(each => getComputedStyle(each, pseudo)[name])"
    return locator.evaluate_all(script, [name, pseudo])


def test_each_bundled_world_is_offered(visit):
    tab = visit()
    tab.press("ArrowLeft")
    labels = tab.page.locator(".rc-choices button > span")
    expect(labels).to_have_text([Adventure(world).title for world in WORLDS])
    labels.nth(WORLDS.index("house")).click()
    enter(tab, "n")
    expect(entries(tab).first).to_contain_text("A warm kitchen")


def test_an_arrow_is_right_straight_after_a_move(start, game):
    tab = start(game)
    north = arrow(tab, "north")
    north.hover()
    assert styles(north, "color") + styles(north, "content", "::after") == [GREEN, '"✓"']
    for _ in range(2):
        tab.page.mouse.down()
        tab.page.mouse.up()
        assert styles(north, "color") + styles(north, "content", "::after") == [RED, '"✕"']
    expect(north).to_have_accessible_name("north: closed")
    tab.press("ArrowRight")
    assert styles(arrow(tab, "east"), "color") == [RED]
    for command in ("north", "north", "east"):
        game.do(command)
    assert tab.game_in_view(Adventure) == game


def test_a_tap_leaves_no_cross_on_the_arrow_that_it_took(start, game):
    north = arrow(start(game, PHONE), "north")
    north.tap()
    expect(north).to_have_accessible_name("north: closed")
    expect(north).not_to_have_css("color", RED)


def test_a_refusal_is_red_and_does_not_grey_the_entry_before_it(start, game):
    tab = start(game)
    enter(tab, "n", "w", "xyzzy")
    expect(entries(tab)).to_contain_text(["xyzzy", "can't go that way", "kitchen", "corridor"])
    prose = entries(tab).locator("[data-passage=refusal], [data-passage=prose]")
    assert styles(prose, "color")[:4] == [REFUSED, REFUSED, WHITE, GREY]
    expect(tab.announcement).to_have_text(kept(tab).log[-1].text)
    assert styles(entries(tab).first, "animationName") == ["none"]
    tab.page.emulate_media(reduced_motion="no-preference")
    assert styles(entries(tab).first, "animationName") == ["rc-slide-in"]


def test_of_several_commands_only_the_refused_one_is_red(start, game):
    tab = start(game)
    enter(tab, "n. up")
    prose = entries(tab).locator("[data-passage=refusal], [data-passage=prose]")
    assert styles(prose, "color")[:3] == [REFUSED, WHITE, GREY]


def test_a_phone_shows_how_a_line_of_commands_ended_in_three_looks(start, game):
    tab = start(game, SMALL_PHONE)
    tab.page.get_by_role("textbox").tap()
    enter(tab, "n. take fish. e")
    expect(tab.page.locator(".rc-echo")).to_have_text(["e", "take fish", "n"])
    newest = entries(tab).first
    expect(newest.get_by_role("heading")).to_have_text("Bedroom")
    expect(newest).to_be_in_viewport(ratio=1)
    parts = newest.locator(".rc-echo, h3, [data-passage=prose]")
    assert len(set(styles(parts, "color"))) == len(set(styles(parts, "fontSize"))) == 3
    assert styles(parts, "fontWeight")[-1] == "400"
    enter(tab, "s")
    expect(tab.page.locator(".rc-echo")).to_have_text(["s", "e", "take fish", "n"])
    first_action = tab.page.get_by_role("toolbar").get_by_role("button").first
    expect(first_action).to_have_accessible_name("give sardine to cat")


def test_on_a_phone_map_turns_to_the_map_and_quit_to_the_menu(start, game):
    tab = start(game, PHONE)
    line, pane = tab.page.get_by_role("textbox"), tab.page.locator("[data-pane]:visible")
    line.tap()
    enter(tab, "map")
    expect(pane).to_have_attribute("data-pane", "map")
    expect(line).not_to_be_focused()
    named(tab, "Inventory").tap()
    line.tap()
    enter(tab, "n")
    expect(pane).to_have_attribute("data-pane", "inventory")
    enter(tab, "e then quit")
    expect(tab.button("Continue")).to_be_visible()
    assert kept(tab).room == "bedroom"


def test_the_command_line_has_a_history_and_takes_stray_typing(start, game):
    game.do("north")
    tab = start(game)
    line = tab.page.get_by_role("textbox", name="Command")
    enter(tab, "look")
    arrow(tab, "up").focus()
    tab.press("x")
    for key, text in [("Up", "look"), ("Up", "north"), ("Up", "north"), ("Down", "look")]:
        tab.press(f"Arrow{key}")
        expect(line).to_have_value(text)
    tab.press("ArrowDown")
    expect(line).to_have_value("x")
    tab.press("Escape")
    expect(line).to_have_value("")


def test_many_commands_fold_and_the_focus_is_never_lost(start):
    game = Adventure.from_text(LUMBER_ROOM)
    tab = start(game)
    buttons = tab.page.get_by_role("toolbar").get_by_role("button")
    expect(buttons).to_have_text(["take…", "examine…", "look", "wait"])
    named(tab, "take…").click()
    expect(buttons).to_have_count(24)
    tab.press("ArrowRight", "Enter")
    assert len(kept(tab).inventory) == 1
    expect(buttons.and_(tab.page.locator(":focus"))).to_have_count(1)
    expect(tab.page.get_by_role("region", name="Inventory")).to_contain_text("crate")
    named(tab, "look").click()
    expect(named(tab, "look")).to_be_focused()
    expect(buttons.and_(tab.page.locator("[tabindex='0']"))).to_have_count(1)


def test_the_map_shows_one_way_exits_stairs_and_the_unexplored(start):
    tab = start(Adventure.from_text(LUMBER_ROOM))
    chart = tab.page.get_by_role("region", name="Map")
    expect(chart.get_by_role("listitem")).to_have_text(["Hall. east: ?, up: ?"])
    expect(chart.locator(".rc-dot, .rc-exit-mark.rc-unexplored")).to_have_count(2)
    enter(tab, "up")
    expect(chart.locator("[aria-current] .rc-room-name")).to_have_text("Loft")
    expect(chart.locator(".rc-unexplored")).to_have_count(0)
    expect(chart.locator(".rc-one-way")).to_have_count(1)
    expect(chart.get_by_role("list")).to_have_count(1)


def test_the_map_keeps_floors_apart(start):
    game = Adventure.from_text(LUMBER_ROOM.replace(', east = "loft"', ""))
    game.do("up")
    expect(start(game).page.locator(".rc-floor")).to_contain_text(["Hall", "Loft"])


def test_twelve_directions_fit_a_small_phone_and_go_with_their_world(start, game):
    tab = start(Adventure.from_text(TWELVE_WAYS), SMALL_PHONE)
    arrows = tab.page.locator(".rc-compass button")
    boxes = [each.bounding_box() for each in arrows.all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 12
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    for way in ("in", "out", "southeast"):
        arrow(tab, way).tap()
    named(tab, "Map").tap()
    expect(tab.page.locator("[aria-current] .rc-room-name")).to_have_text("Ditch")
    for marks, count in {".rc-floor": 2, ".rc-one-way": 1, ".rc-locked": 2}.items():
        expect(tab.page.locator(marks)).to_have_count(count)
    tab.drop_file(game.save())
    expect(arrows).to_have_count(6)


def test_a_long_map_follows_the_player(start):
    room = 'rooms.r{} = {{ description = "A room.", exits = {{ east = "r{}" }} }}\n'
    rooms = "".join(room.format(number, (number + 1) % 500) for number in range(500))
    game = Adventure.from_text(f'title = "Long"\nstart = "r0"\n{rooms}')
    for _ in range(400):
        game.do("east")
    tab = start(game)
    expect(tab.page.locator("[aria-current]")).to_be_in_viewport(ratio=0.9)
    expect(tab.page.locator(".rc-chart li")).to_have_count(200)


def test_a_win_is_scored_once_and_exported_as_python_saves_it(start, game):
    tab = start(game)
    enter(tab, *WALKTHROUGH, "look")
    for command in [*WALKTHROUGH, "look"]:
        game.do(command)
    expect(tab.page.get_by_role("heading", name=game.verdict)).to_be_visible()
    expect(tab.page.get_by_alt_text("YOU WIN!")).to_be_visible()
    expect(tab.page.locator(".rc-offers .rc-strong")).to_have_accessible_name("Restart")
    tab.expect_figure("Score", game.score)
    expect(tab.button("Menu")).to_be_enabled()
    with tab.page.expect_download() as download:
        tab.click("Export a save")
    assert download.value.path().read_text() == game.save()
    tab.click("Menu", "Scores", game.title)
    expect(tab.page.get_by_role("row").last).to_contain_text(f"won{game.score}{game.turns}")
    assert len(tab.progress()) == 1


def test_a_worlds_file_opens_or_shows_its_own_errors(visit, game):
    tab = visit()
    broken = game.source.replace('"kitchen" }', '"kitchn" }').encode("utf-16")
    with pytest.raises(ValueError, match="kitchn") as refusal:
        Adventure.from_text(broken)
    tab.open_file(broken)
    expect(tab.notices).to_contain_text(str(refusal.value))
    tab.open_file(game.source.encode("utf-16"))
    expect(entries(tab)).to_contain_text(["The cat has been missing"])


def test_a_phone_shows_the_end_and_can_still_turn_to_the_map(start, game):
    for command in WALKTHROUGH:
        game.do(command)
    tab = start(game, PHONE)
    expect(named(tab, "Restart")).to_be_in_viewport(ratio=1)
    named(tab, "Map").tap()
    expect(tab.page.locator("[data-pane]:visible")).to_have_attribute("data-pane", "map")


def make_page(folder, source):
    (folder / "mine.toml").write_text(source, encoding="utf-8")
    arguments = ["web", "--world", str(folder / "mine.toml"), "--out", str(folder / "mine.html")]
    return CliRunner().invoke(main, arguments)


def test_an_authors_page_opens_on_their_world_in_its_own_words(visit, tmp_path, monkeypatch):
    assert make_page(tmp_path, POLISH).exit_code == 0
    tab = visit()
    monkeypatch.setattr(tab, "url", (tmp_path / "mine.html").as_uri())
    tab.go()
    expect(tab.page).to_have_title("Dom <b>")
    expect(tab.page.locator("[lang=pl] .rc-log")).to_contain_text(MARKUP)
    expect(tab.page.get_by_role("textbox", name="Polecenie")).to_be_focused()
    expect(tab.page.locator("main :is(b, i, img, script)")).to_have_count(0)
    named(tab, "północ: otwarte").click()
    tab.click("Cofnij")
    tab.reload()
    expect(entries(tab)).to_have_count(3)
    tab.page.goto("about:blank")
    tab.go()
    expect(entries(tab)).to_have_count(3)
    tab.click("Menu")
    expect(tab.button("Dom <b>")).to_contain_text("in progress")


def overflowing(tab):
    """The parts that reach past the screen's side, or whose text spills out of them."""
    # The map scrolls, and a poster's badge may overhang it.
    parts = tab.page.locator("main, main :not(.rc-chart, .rc-chart *, :has(> .rc-scene))")
    return parts.evaluate_all("""all => all
        .filter(part => part.getBoundingClientRect().right > innerWidth || (
            part.scrollWidth > part.clientWidth + 1 &&
            getComputedStyle(part).overflowX !== "hidden"))
        .map(part => part.outerHTML.slice(0, 80))""")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (720, 480)])
def test_an_authors_page_has_their_title_and_table_and_fits(visit, tmp_path, monkeypatch, size):
    assert make_page(tmp_path, LONG_WINDED).exit_code == 0
    title = Adventure.from_text(LONG_WINDED).title
    tab = visit(device={**PHONE, "viewport": {"width": size[0], "height": size[1]}})
    monkeypatch.setattr(tab, "url", (tmp_path / "mine.html").as_uri())
    tab.go()
    tab.page.get_by_role("textbox").focus()
    enter(tab, "take cup")
    for pane in tab.page.locator(".rc-pane-tabs button:visible").all():
        pane.tap()
        assert overflowing(tab) == []
    for label in ("Menu", "Kept games", "Back", "Scores"):
        assert overflowing(tab) == []
        tab.tap(label)
    tab.reload()
    expect(tab.page).to_have_title(title)
    expect(tab.page.get_by_role("button", pressed=True)).to_have_text(title)
    tab.tap("Back", "Continue")
    tab.page.get_by_role("textbox").focus()
    enter(tab, "wait")
    expect(tab.button("Menu")).to_be_enabled()
    assert overflowing(tab) == []
    tab.tap("Menu", "Scores")
    expect(tab.page.get_by_role("row").last).to_contain_text("won100000")
    assert overflowing(tab) == []


def test_a_world_with_errors_makes_no_page(tmp_path, game):
    result = make_page(tmp_path, game.source.replace('"kitchen" }', '"kitchn" }'))
    assert result.exit_code == 1
    assert re.search(r"mine\.toml, line \d+: .*kitchn", result.output)
    assert not (tmp_path / "mine.html").exists()
