"""Replays show what the engine played, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect
from robochase import Game, bots
from robochase._display import film, layout
from robochase._display.replay import player_script
from robochase._display.subjects import subject_of
from robochase._pieces import PIECES
from robochase.art import sprite_svg

pytest_plugins = ["browser"]

# This notes which SVG each canvas holds, and where each picture is copied to a board.
WATCH_DRAWING = """<script>{
    const pen = CanvasRenderingContext2D.prototype, { drawImage, clearRect } = pen;
    const { setAttribute } = Element.prototype;
    window.loading = [];
    HTMLImageElement.prototype.setAttribute = function (...attribute) {
        loading.push(this);
        setAttribute.apply(this, attribute);
    };
    pen.clearRect = function (...area) {
        this.canvas.drawn = [];
        clearRect.apply(this, area);
    };
    pen.drawImage = function (source, x, y, ...size) {
        if (source.src) this.canvas.svg = decodeURIComponent(source.src);
        else this.canvas.drawn.push([source.svg, x + source.width / 2, y + source.width / 2]);
        drawImage.call(this, source, x, y, ...size);
    };
}</script>"""
# This reads from the canvas what each frame shows. Printing has a replay draw itself at once.
EVERY_FRAME = """async (slider, [art, columns]) => {
    const canvas = slider.getRootNode().querySelector("canvas");
    const read = frame => {
        slider.value = frame;
        slider.dispatchEvent(new Event("input"));
        dispatchEvent(new Event("beforeprint"));
        const cell = pixel => Math.floor(pixel * columns / canvas.width) - 1;
        return canvas.drawn.flatMap(([svg, x, y]) => {
            const name = Object.keys(art).find(name => svg.includes(art[name]));
            return name ? [[name, cell(x), cell(y)]] : [];
        });
    };
    const frames = [...Array(Number(slider.max) + 1).keys()];
    // The first pass has the browser load every picture.
    frames.toReversed().forEach(read);
    await Promise.all(loading.map(image => image.decode()));
    return frames.map(read);
}"""
ART = {
    name: re.sub("</?svg[^>]*>", "", sprite_svg(name, 100))
    for name in {*PIECES, *layout.PLAYER_SPRITES.values()} - {"empty", "fence"}
}


def played(rules, seed, bot=bots.expert, moves=120):
    game = Game(rules, seed=seed)
    while game.status == "playing" and len(game.history) < moves:
        game.move(bot(game))
    return game


def sprites(game):
    player = (layout.PLAYER_SPRITES[game.status], game.player)
    return sorted([name, *cell] for name, cell in (*layout.pieces(game), player))


@pytest.fixture
def show(chromium, tmp_path):
    """Opens some HTML from a file. An error or a request for anything else fails the test."""
    path, problems, pages = tmp_path / "page.html", [], []

    def open_page(html=None, **options):
        if html:
            path.write_text(f"<!doctype html><meta charset=utf-8>{html}", encoding="utf-8")
        pages.append(page := chromium.new_page(**options))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda request: problems.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert [each for each in problems if not str(each).startswith((path.as_uri(), "data:"))] == []


def test_every_frame_is_the_engines_board(show):
    games = [played(rules, 2) for rules in ("hard", "bsd", "robots2", "nightmare")]
    games += [played("normal", 3, bots.greedy), Game(seed=1)]
    assert games[2].level > 1
    html = "".join(game.replay().html for game in games)
    page = show(
        WATCH_DRAWING + html, viewport={"width": 900, "height": 3400}, reduced_motion="reduce"
    )
    expect(page.get_by_role("slider")).to_have_count(len(games))
    for game, slider in zip(games, page.get_by_role("slider").all(), strict=True):
        frames = slider.evaluate(EVERY_FRAME, [ART, game.width + 2])
        assert len(frames) == len(game.history) + 1
        for moves, frame in reversed(list(enumerate(frames))):
            game.rewind(moves)
            assert sorted(frame) == sprites(game)


def test_a_step_forward_slides_the_pieces(show):
    game = Game.from_text("@....R", seed=0)
    game.move("e")
    page = show(WATCH_DRAWING + game.replay().html)
    canvas = page.locator("canvas")
    expect(canvas).to_have_js_property("width", 8 * 48)
    page.wait_for_function("loading.every(image => image.complete)")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    page.get_by_role("button", name="Step forward").dispatch_event("click")
    places = []
    for _ in range(20):
        page.clock.run_for(16)
        drawn = canvas.evaluate("canvas => canvas.drawn")
        places += [x / 48 - 1.5 for svg, x, _ in drawn if ART["robot"] in svg]
    assert (places[0], places[-1]) == (5, 4)
    assert places == sorted(places, reverse=True)
    assert len(set(places)) > 4


def test_a_saved_replay_plays_and_steps(show, tmp_path):
    game = played("easy", 7)
    game.replay().save(tmp_path / "page.html")
    page, last = show(), len(game.history)
    page.clock.install()
    for label, frame in [("Step back", 0), ("Step forward", 1), ("Step forward", 2)]:
        page.get_by_role("button", name=label).click()
        expect(page.get_by_text(f"{frame} / {last}")).to_be_visible()
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(60_000)
    expect(page.get_by_role("slider")).to_have_value(str(last))
    expect(page.get_by_text("Every robot is scrap.")).to_be_visible()
    expect(page.get_by_role("button", name="Play")).to_be_visible()


def test_without_scripts_it_is_a_picture(show):
    page = show(played("hard", 7).replay().html, java_script_enabled=False)
    assert page.get_by_role("img").bounding_box()["width"] == 440
    expect(page.get_by_text("won after 15 moves")).to_be_visible()


def test_a_page_of_many_is_small_and_starts_them_as_they_are_seen(show):
    replay = played("hard", 7).replay()
    assert len(replay.html) < 25_500
    element = replay._element(poster=False)
    assert len(element) < 2500
    page = show(f'<div style="height: 500px">{element}</div>' * 200 + player_script())
    expect(page.get_by_role("slider").first).to_be_visible()
    assert page.get_by_role("slider").count() < 10
    page.locator("[data-film]").last.scroll_into_view_if_needed()
    expect(page.locator("[data-film]").last.get_by_role("slider")).to_be_visible()
    first = page.locator("canvas").first
    expect(first).to_have_js_property("width", 0)
    first.scroll_into_view_if_needed()
    expect(first).to_have_js_property("width", 440)


def test_a_blind_copy_replays_from_where_it_was_made():
    game = played("hard", 7, moves=3).blind_copy()
    game.move(game.hint())
    assert len(film.record(subject_of(game))[0]["captions"]) == 2


def test_mistakes_are_explained(tmp_path, monkeypatch):
    game = played("hard", 7)
    with pytest.raises(ValueError, match=r"must end in \.html"):
        game.replay().save(tmp_path / "replay.mp4")
    monkeypatch.setattr(film, "MAX_PIECES", 100)
    with pytest.raises(ValueError, match="too large to replay"):
        game.replay()
    assert len(game.history) == 15
