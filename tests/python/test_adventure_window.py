from functools import partial

import pygame
import pytest
from adventure_scenes import HOUSE_WIN, LONG_TALE, TWELVE_WAYS, kept, one_room, typed
from robochase import Adventure
from robochase._window import pictures, theme
from robochase._window.adventure.log import COMMAND, FADED, STYLES
from robochase._window.adventure.serif import Serif
from stored import results
from x_server import ENTER, wait_for


@pytest.fixture
def seen(window, monkeypatch):
    """Draws a frame, and returns the colour of each text in it, in the order of drawing."""
    texts, words, serif_text = {}, pictures.words, Serif.text

    def note(text, pixels, colour):
        texts[text] = colour
        return words(text, pixels, colour)

    def note_serif(serif, canvas, text, at, size, colour):
        texts[text] = colour
        serif_text(serif, canvas, text, at, size, colour)

    def draw():
        texts.clear()
        window.pause()
        with monkeypatch.context() as patch:
            patch.setattr(pictures, "words", note)
            patch.setattr(Serif, "text", note_serif)
            window.shell.draw()
        return dict(texts)

    return draw


def enter(window, *commands):
    for command in commands:
        window.send(pygame.TEXTINPUT, text=command)
        window.key("Enter")


def colour_of(window, label):
    rect = window.buttons[label]
    return pygame.display.get_surface().get_at((rect.left + 5, rect.centery))


def test_from_the_title_to_a_score_by_mouse_alone(window, seen, home):
    window.press("Adventure", Adventure("house").title)
    for count, command in enumerate(HOUSE_WIN[:-1], 1):
        window.press(command)
        assert typed(kept(home)) == HOUSE_WIN[:count]
    (game := kept(home)).do(HOUSE_WIN[-1])
    window.press(HOUSE_WIN[-1])
    assert " ".join(game.verdict.split()) in seen()
    window.press("north")  # A command after the end scores nothing more.
    assert [(row["table"], row["score"], row["moves"]) for row in results(home)] == [
        ("house", 1, 5)
    ]


def test_the_ending_offers_undo_and_another_game(window):
    game = window.play(Adventure("house"))
    enter(window, *HOUSE_WIN)
    window.key("Z", mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT, key=pygame.K_z)  # AltGr, on Windows.
    assert window.view["screen"] == "finished"
    window.key("Z", mod=pygame.KMOD_LCTRL, key=pygame.K_z)
    assert window.view["screen"] == "playing"
    enter(window, HOUSE_WIN[-1])
    window.press("Restart")
    assert (game.status, game.turns) == ("playing", 0)


def test_an_arrow_is_right_again_without_the_pointer_moving(window, seen):
    window.play(Adventure("house"))
    assert colour_of(window, "north") == pygame.Color(theme.BUTTON)
    window.send(pygame.MOUSEMOTION, pos=window.buttons["north"].center)
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)
    assert "north: open" in seen()
    window.press("north")
    assert colour_of(window, "north") == pygame.Color(theme.RED)
    assert "north: closed" in seen()
    enter(window, "south")
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)


def test_the_keyboard_reaches_the_buttons_and_typing_comes_back(window):
    game = window.play(Adventure("house"))
    window.key("Tab")
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)
    window.key("Space")
    window.send(pygame.TEXTINPUT, text=" ")
    assert colour_of(window, "north") == pygame.Color(theme.RED)
    enter(window, "east")
    assert typed(game) == ["north", "east"]


def test_a_refusal_does_not_grey_the_entry_before_it(window, seen):
    window.play(Adventure("house"))
    enter(window, "north", "take fish", "up")
    assert window.shell.panel.is_moving
    entries = [(text, colour) for text, colour in seen().items() if text.startswith("> ")]
    assert entries == [
        ("> up", theme.BLUE),
        ("> take fish", theme.BLUE),
        ("> north", FADED[theme.BLUE]),
    ]
    assert not window.shell.panel.is_moving


def test_editing_history_and_completion(window):
    game = window.play(Adventure("house"))
    enter(window, "żółw", "noth", "")
    for key in ("Up", "Left", "Left"):
        window.key(key)
    enter(window, "r")
    window.send(pygame.TEXTINPUT, text="TA")
    for key in ("Tab", "Up", "Down", "Enter"):
        window.key(key)
    assert typed(game) == ["żółw", "noth", "north", "take sardine"]


def test_long_text_scrolls(window, seen):
    window.play(Adventure.from_text(one_room(LONG_TALE)))
    assert "word599" not in " ".join(seen())
    for _ in range(9):
        window.key("PgDn")
    assert "word599" in " ".join(seen())
    window.send(pygame.MOUSEWHEEL, y=99)
    assert "word0 " in " ".join(seen())


@pytest.mark.parametrize("size", [(1100, 760), (400, 700)])
def test_every_command_has_a_button(window, size):
    pygame.display.set_mode(size)
    items = "".join(f'[items.thing{n}]\nin = "hall"\n' for n in range(40))
    game, found = window.play(Adventure.from_text(one_room("Full.", items))), set()
    for fold in ("take…", "examine…"):
        window.press(fold)
        pages = int(page_button(window).removesuffix(" >").split("/")[1])
        for _ in range(pages):
            buttons = window.buttons
            rects = list(buttons.values())
            assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
            found |= set(buttons)
            window.press(page_button(window))
        window.press(fold)
    assert set(game.commands) <= found


def page_button(window):
    return next(label for label in window.buttons if label.endswith(" >"))


@pytest.mark.parametrize("size", [(1280, 800), (400, 700)])
def test_a_line_of_commands_ends_at_the_top_in_three_looks(window, seen, size):
    pygame.display.set_mode(size)
    window.play(Adventure("house"))
    enter(window, "n. take fish. e. s")
    colours = seen()
    texts = list(colours)
    command, room, prose = texts[texts.index("> s") :][:3]
    assert next(text for text in texts if text.startswith("> ")) == command
    assert (room, prose[:15]) == ("Closet", "A secret closet")
    assert len({colours[command], colours[room], colours[prose]}) == 3
    buttons = list(window.buttons)
    assert buttons.index("give sardine to cat") < buttons.index("drop sardine")


def test_prose_is_lighter_than_the_bold_font_and_keeps_its_alphabets(window):
    canvas, serif, words = window.shell.draw(), Serif(), "Zażółć gęślą jaźń, ёжик, cœur"
    assert serif.can_draw(words)
    assert not serif.can_draw("\N{CYRILLIC SMALL LETTER ABKHASIAN CHE}")
    inks = []
    for write in (canvas.text, partial(serif.text, canvas)):
        canvas.surface.fill("black")
        write(words, (10, 50), 40, "white")
        inks.append(pygame.mask.from_threshold(canvas.surface, (255,) * 3, (128,) * 3).count())
    assert 0 < inks[1] < 0.75 * inks[0]


def test_a_narrow_window_has_tabs_and_large_buttons(window, seen):
    pygame.display.set_mode((400, 700))
    game, screen = window.play(Adventure("house")), pygame.Rect(0, 0, 400, 700)
    window.press("north", "take sardine")
    assert all(screen.contains(rect) and rect.height >= 28 for rect in window.buttons.values())
    window.press("Map")
    assert "Corridor" in seen()
    window.press("Inventory")
    assert seen()["sardine"] == theme.TEXT
    window.press("More", "Restart")
    assert (game.room, game.inventory) == ("corridor", ())


def test_the_map_shows_only_the_rooms_seen(window, seen):
    window.play(Adventure("cloak"))
    enter(window, "west")
    window.key("F2")
    assert {"Foyer", "Cloakroom", "Bar", "> west"} & set(seen()) == {"Foyer", "Cloakroom"}
    window.key("Esc")
    assert "> west" in seen()


def test_map_opens_the_large_map_and_quit_leaves_the_game(window, seen, home):
    window.play(Adventure("house"))
    enter(window, "n. map")
    assert "> map" not in seen()
    window.key("Esc")
    assert "> map" in seen()
    enter(window, "e. up")
    colours = seen()
    assert (colours["> e"], colours["You can't go that way."]) == (
        COMMAND.colour,
        STYLES["refusal"].colour,
    )
    enter(window, "quit")
    assert (window.view["screen"], kept(home).room) == ("title", "bedroom")


def test_each_of_twelve_directions_has_an_arrow_of_its_own(window, seen):
    game = window.play(Adventure.from_text(TWELVE_WAYS))
    arrows = [window.buttons[point["command"]] for point in game.compass]
    assert [len(arrow.collidelistall(arrows)) for arrow in arrows] == [1] * 12
    window.press("in", "out", "southeast", "north")
    assert game.room == "inn"
    window.key("F2")
    assert {"Green", "Tent", "Ditch", "Inn"} <= set(seen())


def test_any_number_of_authors_tables_leave_room_for_the_rows(window, seen):
    win = '[[rules]]\nverb = "wait"\nsay = "Done."\ndo = "win"'
    for number in range(40):
        title = f"Tale {number:02} {'of long ago ' * 5}"
        window.play(Adventure.from_text(one_room("A.", win).replace("Test", title), seed=number))
        enter(window, "wait")
    window.press("Menu", "Scores")
    window.key("Left")
    assert any(text.startswith("Seed 39, v. ") for text in seen())
    tabs = {label: rect for label, rect in window.buttons.items() if label.startswith("Tale")}
    assert list(tabs)[-1].startswith("Tale 39")
    assert (
        max(rect.bottom for rect in tabs.values()) < pygame.display.get_surface().get_height() / 2
    )


@pytest.mark.parametrize("size", [(40, 30), (30, 90), (640, 480), (2560, 1080)])
def test_odd_text_at_any_size(window, size):
    pygame.display.set_mode(size)
    game = window.play(Adventure.from_text(one_room("x" * 3000)))
    commands = ["\u200b", "\u0301", "日本語 🙂", "y" * 300]
    for command in commands:
        enter(window, command)
        window.shell.draw()
    assert typed(game) == commands


def test_a_real_russian_keyboard(x_server, home):
    x_server.run("setxkbmap", "ru")
    x_server.open("-m", "robochase", "play", "adventure", "house")
    x_server.press(46, 41, ENTER)
    assert typed(wait_for(lambda: kept(home))) == ["да"]
