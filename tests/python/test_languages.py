"""The catalogues, the choice of language, and whether each language fits on the screen."""

import gettext
import re
import subprocess
import sys

import catalogues
import pygame
import pytest
from browser import DESKTOP, PHONE
from playwright.sync_api import expect
from robochase import Adventure, Game, IllegalMove, Survival, _core
from robochase._host.client import Client
from robochase._language import PSEUDO, speaking, tr, trn
from robochase._terminal.frame import Frame
from robochase._text import columns
from robochase._window.canvas import Canvas
from robochase._window.shell import Shell
from terminal_driver import Screens

pytest_plugins = ["browser"]
OTHERS = sorted(path.stem for path in catalogues.LOCALES.glob("engine/*.po"))
# Ids to choose from the title screen. Every screen on the way is looked at.
TOUR = [
    "puzzles chapter:3 board:11 hint hint danger more share back",
    "today back",
    "puzzles packs campaign chapter:1 board:1 stay n n n n n n n n",
    "arcade variants rules:gnome-safe help keys key:n",
    "create editor",
    "kept",
    "open",
    "settings language",
    "survival choose siege help more back pause",
    "survival story pause",
    "adventure house help keys",
]


@pytest.fixture(scope="module")
def template():
    return catalogues.template("engine")


@pytest.mark.parametrize("code", OTHERS)
def test_a_catalogue_is_whole_and_is_in_the_engine(code, template):
    catalogue = catalogues.read(catalogues.LOCALES / f"engine/{code}.po")
    assert list(catalogues.faults(catalogue, template)) == [], "Run tools/catalogues.py"
    form_of = gettext.c2py(catalogue.plural_expr)
    for message in filter(lambda it: it.id, catalogue):
        context = f"{message.context}::" if message.context else ""
        if not message.pluralizable:
            assert _core.translation(code, context + message.id, None) == message.string
            continue
        for count in [*range(130), 1001, 1011, 1022]:
            translation = _core.translation(code, context + message.id[0], count)
            assert translation == message.string[form_of(count)]


@pytest.mark.parametrize("code", OTHERS)
def test_pythons_catalogue_is_whole_and_compiled(code):
    catalogue = catalogues.read(catalogues.LOCALES / f"python/{code}.po")
    faults = catalogues.faults(catalogue, catalogues.template("python"))
    assert list(faults) == [], "Run tools/catalogues.py"
    with speaking(code):
        for message in filter(lambda it: it.id and not it.pluralizable, catalogue):
            context = f"{message.context}::" if message.context else ""
            assert tr(context + message.id) == message.string, "Run tools/catalogues.py"


@pytest.mark.parametrize(
    ("english", "wrong", "fault"),
    [
        ("Seed {seed}", "", "not translated"),
        ("Seed {seed}", "Ziarno {ziarno}", "{blanks} differ"),
        ("Seed {seed}", "Ziarno {seed", "{blanks} differ"),
        ("{n} move", ("{n} ruch", "{n} ruchy"), "wrong number of plural forms"),
    ],
)
def test_a_faulty_translation_is_found(template, english, wrong, fault):
    catalogue = catalogues.read(catalogues.LOCALES / "engine/pl.po")
    catalogue[english].string = wrong
    (found,) = catalogues.faults(catalogue, template)
    assert fault in found


def test_plural_forms():
    with speaking("pl"):
        one = "A rectangle is (left, top, width, height), and a cell is {n} pixel wide."
        pixels = [trn(one, "", count) for count in (1, 2, 5, 12, 22, 112)]
    words = [re.search(r"piksel\w*", sentence)[0] for sentence in pixels]
    assert words == ["piksel", "piksele", "pikseli", "pikseli", "piksele", "pikseli"]


def choose(client, ids):
    for choice in ids.split():
        client.send("choose", id=choice)
    return client.view


def test_the_override_beats_the_setting_which_beats_the_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_DE:fr_CA.UTF-8:ru")
    assert Client().view["language"] == "fr"
    assert choose(Client(), "settings language language:pl")["title"] == "JĘZYK"
    assert Client().view["language"] == "pl"
    monkeypatch.setenv("ROBOCHASE_LANG", "RU")
    assert Client().view["language"] == "ru"
    monkeypatch.setenv("ROBOCHASE_LANG", "")
    assert choose(Client(), "settings language language:system")["language"] == "fr"
    monkeypatch.setenv("ROBOCHASE_LANG", "de")
    with pytest.raises(ValueError, match="the languages are en, fr, pl, ru"):
        Client()


def test_the_command_speaks_and_the_api_does_not(monkeypatch):
    command = [sys.executable, "-X", "utf8", "-m", "robochase", "--lang", "fr", "scores"]
    assert "Pas encore de résultat" in subprocess.check_output(command, encoding="utf-8")
    monkeypatch.setenv("ROBOCHASE_LANG", "ru")
    game = Game.campaign(1)
    screens = Screens(game)
    assert "Первая искра" in screens.press()
    assert game.title == "Stage 1: First Spark"
    with pytest.raises(IllegalMove, match="There is no move to undo"):
        game.undo()


def test_a_result_and_a_speech_are_read_in_the_language_of_the_day(monkeypatch):
    client = Client()
    client.play(Game.campaign(1))
    choose(client, " ".join(Game.campaign(1).solve()))
    story = Survival("story", seed=1)
    story.add("keeper", *story.player)
    story.step(None, "talk")
    monkeypatch.setenv("ROBOCHASE_LANG", "fr")
    assert choose(Client(), "scores")["table"]["rows"][0][0] == "Étape 1 : Première étincelle"
    assert Client().session.list_of_tables()["tables"][0]["name"] == "Robots : Classique"
    (client := Client()).play(story)
    assert client.view["message"]["text"].startswith("Gardien : « La tempête")


def test_signs_and_panels_follow_the_player_and_a_world_does_not(monkeypatch):
    monkeypatch.setenv("ROBOCHASE_LANG", "pl")
    assert "kamienie" in Screens(Survival("siege", seed=1)).press("p")
    screen = Screens(Adventure("house")).press()
    assert ("Ekwipunek" in screen, "Exits: north." in screen) == (True, True)


def tour(client, look):
    for ids in [*TOUR, "create editor surprise back boards copy share back names name:hint"]:
        while client.view["screen"] != "title":
            client.send("choose", id="back")
        client.send("choose", id="robots")
        for choice in ids.split():
            client.send("choose", id=choice)
            look()
            if client.view["screen"] == "introduction":
                client.send("choose", id="back")
                look()


@pytest.mark.parametrize(
    ("code", "size"), [*((code, (1100, 760)) for code in [*OTHERS, PSEUDO]), ("ru", (400, 700))]
)
def test_the_window_neither_loses_nor_crushes_a_text(code, size, window, monkeypatch):
    pygame.display.set_mode(size)
    faults, draw = set(), Canvas.text

    def text(canvas, words, at, size=16, colour="white", align="midleft", fit=None):
        width = canvas.measure(words, size)
        shown = min(width, fit or width)
        left = at[0] - shown * {"midleft": 0, "center": 0.5, "midright": 1}[align]
        if words and (size * shown / width < 9 or left < 0 or left + shown > canvas.width):
            faults.add(words)
        draw(canvas, words, at, size, colour, align, fit)

    monkeypatch.setenv("ROBOCHASE_LANG", code)
    monkeypatch.setattr(Canvas, "text", text)
    shell = Shell(Client())
    tour(shell.client, lambda: (window.pause(), shell.advance(), shell.draw()))
    assert faults == set()


@pytest.mark.parametrize("code", [*OTHERS, PSEUDO])
def test_a_small_terminal_loses_no_text(code, monkeypatch):
    faults, write, paragraph = set(), Frame.write, Frame.paragraph

    def checked_write(frame, x, y, text, style=""):
        is_words = any(map(str.isalpha, text[1:])) and "[ " not in text and text[:2] != "  "
        if is_words and not (0 <= x <= frame.width - columns(text.rstrip()) and y < frame.height):
            faults.add(text)
        write(frame, x, y, text, style)

    def checked_paragraph(frame, x, y, size, text, style=""):
        paragraph(alone := Frame(*size), 0, 0, size, text)
        if "..." in "".join(letter for letter, _ in alone.rows[-1]):
            faults.add(text)
        paragraph(frame, x, y, size, text, style)

    monkeypatch.setenv("ROBOCHASE_LANG", code)
    monkeypatch.setattr(Frame, "write", checked_write)
    monkeypatch.setattr(Frame, "paragraph", checked_paragraph)
    screens = Screens()
    tour(screens.client, screens.press)
    assert faults == set()


SEEN = """[...document.querySelectorAll(".robochase *")]
  .filter((it) => it.checkVisibility() && !it.closest(".rc-unseen, [aria-live], .rc-chart"))"""
OFF_SCREEN = f"""() => {SEEN}
  .filter((it) => [...it.childNodes].some((node) => node.nodeValue?.trim()))
  .filter((it) => it.getBoundingClientRect().right > innerWidth + 1)
  .map((it) => it.textContent)"""
# The words that pass the edge of the screen or of their button, or are broken across lines.
OVERFLOWING = f"""(mayBreak) => {SEEN}
  .flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text))
  .flatMap((node) => [...node.data.matchAll(/\\p{{L}}+/gu)].filter((word) => {{
    const range = new Range();
    range.setStart(node, word.index);
    range.setEnd(node, word.index + word[0].length);
    const {{ left, right }} = range.getBoundingClientRect();
    const button = !mayBreak && node.parentElement.closest("button");
    const room = (button || document.body).getBoundingClientRect();
    const isBroken = !mayBreak && range.getClientRects().length > 1;
    return isBroken || left < room.left - 1 || right > room.right + 1;
  }}).map(String))"""


@pytest.mark.parametrize("code", [*OTHERS, PSEUDO])
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_page_follows_the_browser_and_fits(code, device, visit):
    tab = visit(device=device, locale=code)
    expect(tab.page.locator("html")).to_have_attribute("lang", code)
    screens, faults = 0, set()
    for ids in TOUR:
        tab.reset()
        tab.go()
        for choice in ids.split():
            button = tab.page.locator(f'[data-id="{choice}"]:visible:enabled')
            if not button.count():  # On a phone, it is a move, a key or behind More.
                break
            screens += 1
            button.first.dispatch_event("click")
            assert tab.page.evaluate(OFF_SCREEN) == [], (ids, choice)
            # The pseudo-language's words are longer than any real one's.
            faults |= {(choice, it) for it in tab.page.evaluate(OVERFLOWING, code == PSEUDO)}
    assert screens > len(TOUR)
    assert not faults, sorted(faults)
