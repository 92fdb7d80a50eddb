"""The title screen: a card for each game, with its ways to start."""

from dataclasses import replace
from functools import partial

import pygame

from robochase._games import GAMES, Offer
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.help import HELP_KEYS
from robochase._window.scores import ScoresPage
from robochase._window.shell import Screen, Shell
from robochase._window.views import VIEWS, start

WIDEST_CARD, TALLEST_CARD, GAP, ROW = 460, 484, 16, 52


class TitleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._menus: dict[str, list[Button]] = {}
        for name in GAMES:
            if name == shell.last_played:
                self.focus = sum(map(len, self._menus.values()))
            self._menus[name] = self._menu(name)
        self._notices = shell.storage.folder.take_notices()

    def back(self) -> None:
        """Escape pressed once too often should not close the window."""

    def on_key(self, event: pygame.event.Event) -> bool:
        owners = [name for name, menu in self._menus.items() for _ in menu]
        if event.scancode in HELP_KEYS:
            VIEWS[owners[min(self.focus or 0, len(owners) - 1)]].help.open_over(self)
        return event.scancode in HELP_KEYS

    def draw(self, canvas: Canvas) -> None:
        shell = self.shell
        height = 172 + ROW * max(map(len, self._menus.values()))
        top = 156 + (TALLEST_CARD - height) / 2
        canvas.banner("ROBOCHASE", canvas.centred(top - 126, 940, 100), theme.BLUE)
        width = min(1060, (WIDEST_CARD + GAP) * len(GAMES) - GAP)
        cards = canvas.centred(top, width, height).grid(len(GAMES), 1, GAP)
        for name, card in zip(GAMES, cards, strict=True):
            self._draw_card(canvas, card, name)
        small = [
            Button("Scores", lambda: shell.show(ScoresPage(shell))),
            Button("Quit", shell.quit),
        ]
        places = canvas.centred(top + height + GAP, 320, 40).grid(len(small), 1, GAP)
        for button, place in zip(small, places, strict=True):
            canvas.button(button, place)
        canvas.paragraph(self._notices, canvas.centred(704, 900, 48), 15, theme.WARNING, True)

    def _draw_card(self, canvas: Canvas, card: Box, name: str) -> None:
        canvas.plate(card)
        (x, y, width, _), middle = card.inset(16), card.middle[0]
        canvas.text(name.title(), (middle, y + 16), 26, align="center")
        VIEWS[name].draw_emblem(canvas, Box(middle - 155, y + 44, 310, 60))
        canvas.text(GAMES[name].tagline, (middle, y + 124), 15, theme.DIM, "center", width)
        menu = self._menus[name]
        # The last, which is the help, lines up with those of the other cards.
        rows = [*range(len(menu) - 1), max(map(len, self._menus.values())) - 1]
        for row, button in zip(rows, menu, strict=True):
            shown = replace(button, press=partial(self._press, name, button), strong=row == 0)
            canvas.button(shown, Box(x, y + 148 + row * ROW, width, ROW - 8))

    def _press(self, name: str, button: Button) -> None:
        self.shell.last_played = name
        button.press()

    def _menu(self, name: str) -> list[Button]:
        entry, own, storage = GAMES[name], VIEWS[name].buttons, self.shell.storage
        new = own(self.shell) if own else map(self._button, entry.new_games(storage))
        how_to_play = Button("How to play", partial(VIEWS[name].help.open_over, self))
        return [*map(self._button, entry.continuation(storage)), *new, how_to_play]

    def _button(self, offer: Offer) -> Button:
        return Button(offer.label.capitalize(), lambda: start(self.shell, offer.game()), offer.note)
