import pygame
import pytest
from adventure_scenes import HOUSE_WIN, LONG_TALE, kept, one_room, typed
from robochase import WORLDS, Adventure
from robochase._games import score_tables
from robochase._window import pictures, theme, views
from x_server import ENTER, wait_for


@pytest.fixture
def play(window):
    def start(game):
        views.start(window.shell, game)
        window.shell.draw()
        return game

    return start


@pytest.fixture
def seen(window, monkeypatch):
    """Draws a frame, and returns the colour of each text in it, in the order of drawing."""
    texts, words = {}, pictures.words

    def note(text, pixels, colour):
        texts[text] = colour
        return words(text, pixels, colour)

    def draw():
        texts.clear()
        window.pause()
        with monkeypatch.context() as patch:
            patch.setattr(pictures, "words", note)
            window.shell.draw()
        return dict(texts)

    return draw


def send(window, kind, **details):
    window.shell.handle(pygame.event.Event(kind, **details))


def enter(window, *commands):
    for command in commands:
        send(window, pygame.TEXTINPUT, text=command)
        window.key("RETURN")


def colour_of(window, label):
    rect = window.buttons[label]
    return pygame.display.get_surface().get_at((rect.left + 5, rect.centery))


def test_from_the_title_to_a_score_by_mouse_alone(window, seen, home):
    assert {name.title() for name in WORLDS} <= set(window.buttons)
    window.press("House")
    for count, command in enumerate(HOUSE_WIN, 1):
        window.press(command)
        assert typed(kept(home)) == HOUSE_WIN[:count]
    assert " ".join(kept(home).verdict.split()) in seen()
    window.press("north")  # A command after the end scores nothing more.
    game, (table,) = kept(home), score_tables(window.shell.storage)
    assert (table.name, [row[1:4] for row in table.rows]) == (game.table, [["won", "1", "5"]])


def test_the_ending_offers_undo_and_another_game(window, play):
    game = play(Adventure("house"))
    enter(window, *HOUSE_WIN)
    window.key("Z", pygame.KMOD_LCTRL | pygame.KMOD_RALT, pygame.K_z)  # AltGr, on Windows.
    assert "Play again" in window.buttons
    window.key("Z", pygame.KMOD_LCTRL, pygame.K_z)
    assert "Play again" not in window.buttons
    enter(window, HOUSE_WIN[-1])
    window.press("Play again")
    assert (game.status, game.turns) == ("playing", 0)


def test_an_unfinished_game_is_offered_until_another_is_played(window, play, home):
    game = play(Adventure("cloak"))
    enter(window, "west")
    play(Adventure("house"))
    window.key("ESCAPE")
    window.key("RETURN")
    assert window.shell.screen.match.game == game == kept(home)


def test_an_arrow_is_right_again_without_the_pointer_moving(window, play, seen):
    play(Adventure("house"))
    assert colour_of(window, "north") == pygame.Color(theme.BUTTON)
    send(window, pygame.MOUSEMOTION, pos=window.buttons["north"].center)
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)
    assert "north: open" in seen()
    window.press("north")
    assert colour_of(window, "north") == pygame.Color(theme.RED)
    assert "north: closed" in seen()
    enter(window, "south")
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)


def test_the_keyboard_reaches_the_buttons_and_typing_comes_back(window, play):
    game = play(Adventure("house"))
    window.key("TAB")
    assert colour_of(window, "north") == pygame.Color(theme.GREEN)
    window.key("SPACE")
    send(window, pygame.TEXTINPUT, text=" ")
    assert colour_of(window, "north") == pygame.Color(theme.RED)
    enter(window, "east")
    assert typed(game) == ["north", "east"]


def test_a_refusal_does_not_grey_the_entry_before_it(window, play, seen):
    play(Adventure("house"))
    enter(window, "north", "take fish", "up")
    assert window.shell.screen.advance()
    entries = [(text, colour) for text, colour in seen().items() if text.startswith("> ")]
    assert entries == [("> up", theme.RED), ("> take fish", theme.TEXT), ("> north", theme.GREY)]
    assert not window.shell.screen.advance()


def test_editing_history_and_completion(window, play):
    game = play(Adventure("house"))
    enter(window, "żółw", "noth", "")
    for key in ("UP", "LEFT", "LEFT"):
        window.key(key)
    enter(window, "r")
    send(window, pygame.TEXTINPUT, text="TA")
    for key in ("TAB", "UP", "DOWN", "RETURN"):
        window.key(key)
    assert typed(game) == ["żółw", "noth", "north", "take sardine"]


def test_long_text_scrolls(window, play, seen):
    play(Adventure.from_text(one_room(LONG_TALE)))
    assert "word599" not in " ".join(seen())
    for _ in range(9):
        window.key("PAGEDOWN")
    assert "word599" in " ".join(seen())
    send(window, pygame.MOUSEWHEEL, y=99)
    assert "word0 " in " ".join(seen())


@pytest.mark.parametrize(("things", "pages"), [(5, 1), (19, 2)])
def test_every_command_has_a_button(window, play, things, pages):
    items = "".join(f'[items.thing{n}]\nin = "hall"\n' for n in range(things))
    game, found = play(Adventure.from_text(one_room("Full.", items))), set()
    for page in range(1, pages + 1):
        buttons = window.buttons
        rects = list(buttons.values())
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
        found |= set(buttons)
        if pages > 1:
            window.press(f"{page}/{pages} >")
    assert set(game.commands) <= found


def test_the_map_shows_only_the_rooms_seen(window, play, seen):
    play(Adventure("cloak"))
    enter(window, "west")
    window.key("F2")
    assert {"Foyer", "Cloakroom", "Bar", "> west"} & set(seen()) == {"Foyer", "Cloakroom"}
    window.key("ESCAPE")
    assert "> west" in seen()


@pytest.mark.parametrize("size", [(40, 30), (640, 480), (2560, 1080)])
def test_odd_text_at_any_size(window, play, size):
    pygame.display.set_mode(size)
    game = play(Adventure.from_text(one_room("x" * 3000)))
    commands = ["\u200b", "\u0301", "日本語 🙂", "y" * 300]
    for command in commands:
        enter(window, command)
        window.shell.draw()
    assert typed(game) == commands


def test_a_real_russian_keyboard(x_server, home):
    x_server.run("setxkbmap", "ru")
    x_server.open("-m", "robochase", "play", "adventure", "house")
    x_server.press(46, 41, ENTER)
    assert wait_for(lambda: typed(kept(home))) == ["да"]
