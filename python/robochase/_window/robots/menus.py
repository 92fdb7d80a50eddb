"""Choosing a board: by rules and seed, or from the campaign."""

from functools import partial

import pygame

from robochase import CAMPAIGN, RULES, Game
from robochase._robots.campaign import campaign_stars
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.page import Page
from robochase._window.robots.play import start
from robochase._window.shell import Shell

SEED_DIGITS = 10
# By place, since a French keyboard's number row needs Shift. SDL numbers each row 1 to 9, 0.
DIGIT_KEYS = {
    first + place: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place, digit in enumerate("1234567890")
}


class NewGamePage(Page):
    heading = "NEW GAME"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._seed = ""
        self._problem = ""

    def on_key(self, event: pygame.event.Event) -> bool:
        if event.scancode in DIGIT_KEYS:
            self._seed = (self._seed + DIGIT_KEYS[event.scancode])[:SEED_DIGITS]
        elif event.scancode == pygame.KSCAN_BACKSPACE:
            self._seed = self._seed[:-1]
        else:
            return False
        self._problem = ""
        return True

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        places = Box(box.x, box.y, box.width, 410).grid(3, 3, 12)
        for (name, rules), place in zip(RULES.items(), places, strict=True):
            canvas.pressable(Button(name, partial(self._start, name)), place)
            x, y, width, height = place.inset(16)
            canvas.text(name, (x, y + 10), 21)
            canvas.paragraph(rules.summary, Box(x, y + 30, width, height - 26), 15)
        field = Box(box.middle[0] - 150, box.y + 432, 300, 48)
        canvas.plate(field, theme.CARD, theme.BUTTON_LIT)
        typed = f"Seed {self._seed}" if self._seed else "Any seed"
        canvas.text(typed, field.middle, 20, theme.TEXT if self._seed else theme.DIM, "center")
        advice = self._problem or "To play a board that someone shared, type its seed first."
        colour = theme.WARNING if self._problem else theme.DIM
        canvas.text(advice, (box.middle[0], box.y + 504), 15, colour, "center")

    def _start(self, rules: str) -> None:
        try:
            start(self.shell, Game(rules, seed=int(self._seed) if self._seed else None))
        except ValueError as error:
            self._problem = f"The {error}"


class CampaignPage(Page):
    heading = "CAMPAIGN"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._stars = dict(enumerate(campaign_stars(shell.storage), 1))
        self._open = len(self._stars)
        self.focus = self._open - 1

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        for number, (name, place) in enumerate(zip(CAMPAIGN, box.grid(6, 4, 12), strict=True), 1):
            is_open, x = number <= self._open, place.middle[0]
            if is_open:
                canvas.pressable(Button(name, partial(self._start, number)), place)
                canvas.stars(self._stars.get(number, 0), x, place.y + 96, 24)
            else:
                canvas.plate(place)
            colour = theme.TEXT if is_open else theme.FAINT
            canvas.text(str(number), (x, place.y + 32), 30, colour, "center")
            canvas.text(name, (x, place.y + 64), 15, colour, "center", place.width - 12)

    def _start(self, stage: int) -> None:
        start(self.shell, Game.campaign(stage))
