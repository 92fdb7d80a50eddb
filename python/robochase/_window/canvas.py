"""Drawing in design units, which scale with the window."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import pygame

from robochase import _text
from robochase._display.palette import PALETTE
from robochase._protocol import Figure, Picture
from robochase._window import pictures, theme
from robochase._window.box import Box
from robochase.art import block_letters

Align = Literal["midleft", "center", "midright"]
LINE_SPACING = 1.35
# A button's margin is this share of its height, and its note this share of its label's size.
BUTTON_MARGIN, NOTE_SIZE = 0.28, 0.78
# A button that is this high can have its note under its label.
TWO_LINE_HEIGHT = 38


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    press: Callable[[str], None]
    """This is called with "click" for the mouse, or "choose" for a key."""
    note: str = ""
    """Small print at the right, such as the button's key."""
    is_strong: bool = False
    is_dim: bool = False
    is_on: bool = False
    """True for a switch that is on, if it should be quieter than a strong button."""
    picture: Picture | None = None
    is_in_list: bool = False
    """If True, the label is at the left and the note at the right. Otherwise both are centred."""


def _label_size(button_height: float) -> float:
    return min(20, max(14, 6 + button_height * 0.26))


class Canvas:
    """One frame. It notes where its buttons are, for the shell to press them."""

    def __init__(
        self,
        surface: pygame.Surface,
        pointer: tuple[int, int],
        focus: str | None,
        is_narrow: bool = False,
        palette: theme.Palette = theme.PLAIN,
    ) -> None:
        self.palette = palette
        self.surface = surface
        self.pointer = pointer
        self.focus = focus
        self.buttons: list[tuple[pygame.Rect, Button]] = []
        self.is_narrow = is_narrow
        """True in a tall window, where a panel should put its parts in one column."""
        width, height = surface.get_size()
        design_width, design_height = theme.NARROW_DESIGN_SIZE if is_narrow else theme.DESIGN_SIZE
        self.scale = max(0.05, min(width / design_width, height / design_height))
        self.width = max(design_width, width / self.scale)
        self.height = max(design_height, height / self.scale)

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(*(self.pixels(length) for length in box))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        self.surface.set_clip(self.rect(box))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def fill(self, box: Box, colour: str) -> None:
        # pygame would move a rectangle that begins off the surface, and not cut it.
        self.surface.fill(colour, self.rect(box).clip(self.surface.get_rect()))

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float, colour: str
    ) -> None:
        (left, right), (top, bottom) = (sorted(pair) for pair in zip(start, end, strict=True))
        if left == right or top == bottom:
            self.fill(Box(left, top, right - left, bottom - top).inset(-width / 2), colour)
            return
        first, last = pygame.Vector2(start) * self.scale, pygame.Vector2(end) * self.scale
        aside = (last - first).normalize().rotate(90) * max(0, width * self.scale - 1) / 2
        corners = [first + aside, last + aside, last - aside, first - aside]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, colour, True, corners)

    def rounded_rect(
        self, box: Box, fill: str = theme.CARD, outline: str | None = None, opacity: float = 1
    ) -> None:
        rect, radius = self.rect(box), self.pixels(min(12, box.height / 4))
        self.surface.blit(pictures.rounded_rect(rect.size, radius, fill, outline, opacity), rect)

    def sprite(self, name: str, x: float, y: float, side: float, tint: str | None = None) -> None:
        self.place(pictures.sprite(name, self.pixels(side), tint), x, y, "center")

    def stars(self, count: int, x: float, y: float, side: float) -> None:
        for index in range(3):
            tint = None if index < count else self.palette.faint
            self.sprite("star", x + (index - 1) * side * 1.1, y, side, tint)

    def text(
        self,
        text: str,
        at: tuple[float, float],
        size: float = 16,
        colour: str = theme.TEXT,
        align: Align = "midleft",
        fit: float | None = None,
    ) -> None:
        """Draws one line, which is made smaller if it is wider than `fit`."""
        if fit and (width := self.measure(text, size)) > fit:
            size *= fit / width
        self.place(pictures.words(text, self.pixels(size), colour), *at, align)

    def measure(self, text: str, size: float) -> float:
        return pictures.text_width(text, self.pixels(size)) / self.scale

    def paragraph(
        self, text: str, box: Box, size: float = 15, colour: str = theme.DIM, centre: bool = False
    ) -> None:
        """Draws wrapped lines, which are made smaller if they are taller than `box`."""
        lines = self.wrap(text, box.width, size)
        while len(lines) * size * LINE_SPACING > box.height and size > 8:
            size -= 1
            lines = self.wrap(text, box.width, size)
        for number, line in enumerate(lines):
            at = (box.middle[0] if centre else box.x, box.y + (number + 0.5) * size * LINE_SPACING)
            self.text(line, at, size, colour, "center" if centre else "midleft", box.width)

    def wrap(self, text: str, width: float, size: float) -> list[str]:
        return list(self.lines(text, width, size))

    def lines(self, text: str, width: float, size: float) -> Iterator[str]:
        return _text.wrap(text, width, lambda part: self.measure(part, size))

    def shorten(self, text: str, width: float, size: float) -> str:
        return _text.shorten(text, width, lambda part: self.measure(part, size))

    def banner(self, text: str, box: Box, tint: str | None = None) -> None:
        """Draws `text` in block letters made of fence sprites, as large as fits."""
        if not text:
            return
        rows, rect = block_letters(text), self.rect(box)
        side = max(1, min(rect.width // len(rows[0]), rect.height // len(rows)))
        left, top = rect.centerx - side * len(rows[0]) // 2, rect.centery - side * len(rows) // 2
        block = pictures.sprite("fence", side, tint)
        for y, row in enumerate(rows):
            for x in (x for x, symbol in enumerate(row) if symbol == "#"):
                self.surface.blit(block, (left + x * side, top + y * side))

    def register_button(self, button: Button, box: Box) -> tuple[bool, bool]:
        """Makes `box` a button, without drawing it.

        Returns whether it has the focus, and whether it is highlighted by the focus or the pointer.
        """
        focused = self.focus == button.id
        self.buttons.append((self.rect(box), button))
        return focused, focused or self.rect(box).collidepoint(self.pointer)

    def button_background(
        self, button: Button, box: Box, is_live: bool = True, palette: theme.Palette | None = None
    ) -> None:
        """Draws a button's background and registers it. The caller draws what is on it."""
        focused, lit = self.register_button(button, box) if is_live else (False, False)
        palette, outline = palette or self.palette, None
        if button.is_dim:
            fill = palette.card
        elif button.is_strong:
            fill = theme.GREEN_LIT if lit else theme.GREEN
        elif button.is_on:
            fill, outline = theme.mix(palette.button, theme.GREEN, 0.3), theme.GREEN
        else:
            fill = palette.button_lit if lit else palette.button
        self.rounded_rect(box, fill, theme.TEXT if focused else outline)

    def button_width(self, button: Button, height: float) -> float:
        """Returns the width at which a button's words are on one line, at their full size."""
        size = _label_size(height)
        note = self.measure(button.note, size * NOTE_SIZE) + 10 if button.note else 0
        picture = height * 0.7 if button.picture else 0
        return picture + self.measure(button.label, size) + note + 2 * BUTTON_MARGIN * height

    def button(self, button: Button, box: Box, is_live: bool = True) -> None:
        self.button_background(button, box, is_live)
        is_crowded = self.button_width(button, box.height) > box.width + 1
        size, margin = _label_size(box.height), box.height * BUTTON_MARGIN
        if button.picture:
            picture, box = box.split_left(box.height, -0.3 * box.height)
            self.picture(button.picture, picture.inset(0.15 * box.height))
        ink, small_ink = theme.TEXT, self.palette.dim
        if button.is_dim:
            ink = self.palette.dim
        elif button.is_strong:
            ink, small_ink = theme.NIGHT, "#14523f"
        (x, y), small, room = box.middle, size * NOTE_SIZE, box.width - 2 * margin
        align: Align = "midleft" if button.is_in_list else "center"
        x = box.x + margin if button.is_in_list else x
        if not button.note:
            room = box.width - (2 * margin if button.is_in_list else 16)
            self.text(button.label, (x, y), size, ink, align, room)
        elif is_crowded and box.height >= TWO_LINE_HEIGHT:
            for text, drop, points, colour in (
                (button.label, -0.17, 0.9 * size, ink),
                (button.note, 0.21, 0.9 * small, small_ink),
            ):
                shown = self.shorten(text, 1.25 * room, points)
                self.text(shown, (x, y + drop * box.height), points, colour, align, room)
        else:
            if not button.is_in_list:
                room = min(
                    room, self.measure(button.label, size) + self.measure(button.note, small) + 10
                )
            line, room = box.narrowed(room), room - 10
            note_width = min(
                self.measure(button.note, small),
                max(room * 0.5, room - self.measure(button.label, size)),
            )
            label = self.shorten(button.label, 1.4 * (room - note_width), size)
            self.text(label, (line.x, y), size, ink, fit=max(room - note_width, 20))
            right = line.x + line.width
            self.text(button.note, (right, y), small, small_ink, "midright", note_width)

    def text_field(
        self, box: Box, before: str, after: str, placeholder: str, is_focused: bool, hint: str = ""
    ) -> None:
        """Draws a text field, with the cursor between `before` and `after`.

        The cursor does not blink, so that an idle window need not be redrawn.
        """
        self.rounded_rect(box, theme.NIGHT, theme.BLUE if is_focused else theme.BUTTON_LIT)
        x, y = box.x + 16, box.middle[1]
        room, size = box.width - 32, 19
        before = before[-200:]
        typed = self.measure(before, size)
        left = x - max(0, typed - room)
        with self.clipped(Box(x, box.y, room, box.height)):
            if before or after:
                self.text(before + after, (left, y), size)
            else:
                self.text(placeholder, (x + 6, y), size, theme.FAINT)
        if is_focused:
            self.fill(Box(left + typed, y - 11, 2, 22), theme.TEXT)
        if self.measure(f"{before}{after}    {hint}", size) < room:
            self.text(hint, (x + room, y), 15, theme.DIM, "midright")

    def gauge(self, box: Box, figure: Figure, size: float, colour: str = theme.GREEN) -> None:
        x, y, width, height = box
        ink = theme.RED if figure["is_low"] else theme.TEXT
        room = max(width / 2, width - self.measure(figure["value"], 18) - 6)
        self.text(figure["label"], (x, y + 9), size, theme.DIM, fit=room)
        self.text(figure["value"], (x + width, y + 9), 18, ink, "midright", width / 2)
        if figure["share"] is not None:
            bar = Box(x, y + height - 5, width, 6)
            self.fill(bar, theme.BUTTON)
            self.fill(
                bar._replace(width=width * figure["share"]),
                theme.RED if figure["is_low"] else colour,
            )

    def picture(self, picture: Picture, box: Box) -> None:
        if picture["shapes"]:
            side = self.pixels(min(box.width, box.height))
            self.place(pictures.shape(picture["shapes"], side), *box.middle)
        elif rows := picture["rows"]:
            cell = min(11, box.width / len(rows[0]), box.height / len(rows) / 2)
            self.characters(box, rows, [picture["colour"] * len(row) for row in rows], cell)

    def characters(
        self,
        box: Box,
        rows: Sequence[str],
        colours: Sequence[str],
        cell: float,
        palette: dict[str, str] = PALETTE,
    ) -> None:
        """Draws rows of characters in the middle of `box`.

        Each cell is a whole number of pixels, so that they are crisp at any size.
        """
        rect, width = self.rect(box), max(1, self.pixels(cell))
        left, top = rect.centerx - len(rows[0]) * width // 2, rect.centery - len(rows) * width
        for y, (symbols, letters) in enumerate(zip(rows, colours, strict=True)):
            for ink in re.finditer("[^ ]", symbols):
                glyph = pictures.glyph(ink[0], (width, 2 * width), palette[letters[ink.start()]])
                self.surface.blit(glyph, (left + ink.start() * width, top + 2 * y * width))

    def place(self, picture: pygame.Surface, x: float, y: float, align: Align = "center") -> None:
        place = {align: (self.pixels(x), self.pixels(y))}
        self.surface.blit(picture, picture.get_rect(**place))
