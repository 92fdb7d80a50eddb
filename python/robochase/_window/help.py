"""The page that says how to play a game: its lessons, its keys, and a last word."""

from collections.abc import Mapping

import pygame

from robochase._window import theme
from robochase._window.canvas import Box, Canvas
from robochase._window.page import Page
from robochase._window.shell import Screen

# A game that has no use for text takes the question mark too.
HELP_KEYS = (pygame.KSCAN_F1, pygame.KSCAN_SLASH)
KEY_COLUMNS = 3


class HelpPage(Page):
    heading = "HOW TO PLAY"
    lessons: Mapping[str, str]
    keys: Mapping[str, str]
    advice: str

    def __init__(self, opener: Screen) -> None:
        super().__init__(opener.shell)
        self._opener = opener

    @classmethod
    def open_over(cls, opener: Screen) -> None:
        opener.pause()
        opener.shell.show(cls(opener))

    def back(self) -> None:
        self.shell.show(self._opener)

    def on_key(self, event: pygame.event.Event) -> bool:
        if event.scancode != pygame.KSCAN_F1:
            return False
        self.back()
        return True

    def draw_body(self, canvas: Canvas, box: Box) -> None:
        places = box._replace(height=264).grid(2, len(self.lessons) // 2, 10)
        for (name, lesson), place in zip(self.lessons.items(), places, strict=True):
            canvas.plate(place)
            picture, words = place.inset(10).split_across(76, 10)
            self.draw_picture(canvas, name, picture)
            canvas.paragraph(lesson, words.inset(2)._replace(y=words.y + 9), 16, theme.TEXT)
        self.draw_keys(canvas, Box(box.x, box.y + 274, box.width, 196))
        canvas.paragraph(self.advice, Box(box.x, box.y + 484, box.width, 50), 15, centre=True)

    def draw_picture(self, canvas: Canvas, name: str, box: Box) -> None:
        raise NotImplementedError

    def draw_keys(self, canvas: Canvas, box: Box) -> None:
        canvas.plate(box)
        places = box.inset(18).grid(KEY_COLUMNS, -(-len(self.keys) // KEY_COLUMNS))
        for (key, meaning), place in zip(self.keys.items(), places, strict=False):
            cap, words = place.split_across(112, 12)
            canvas.keycap(key, cap)
            canvas.text(meaning, (words.x, words.middle[1]), 16, fit=words.width)
