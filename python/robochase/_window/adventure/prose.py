"""Paragraphs in several styles, which scroll inside a box."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from robochase import _text
from robochase._window import theme
from robochase._window.adventure import arrows
from robochase._window.adventure.serif import Serif
from robochase._window.box import Box
from robochase._window.canvas import Canvas

LEADING = 1.42
# This margin at the right holds the arrows that show that there is more to scroll to.
GUTTER = 16
# A turn of the page leaves this much of the last one in view.
PAGE_OVERLAP = 50


class Style(NamedTuple):
    size: float
    colour: str
    space_above: float = 0
    is_serif: bool = True


class Paragraph(NamedTuple):
    text: str
    style: Style
    label: str = ""
    """The beginning of the text, if that is to be dimmer than the rest."""
    has_rule_above: bool = False


class _Line(NamedTuple):
    top: float
    bottom: float
    paragraph: Paragraph
    """This holds only the one line's part of the paragraph."""


class Prose:
    def __init__(self, serif: Serif) -> None:
        self._serif = serif
        self._offset = 0.0
        self._page_height = 0.0

    def scroll(self, distance: float) -> None:
        self._offset = max(0, self._offset + distance)

    def turn_pages(self, pages: int) -> None:
        self.scroll(pages * max(self._page_height - PAGE_OVERLAP, self._page_height / 2))

    def draw(
        self, canvas: Canvas, box: Box, paragraphs: Iterable[Paragraph], lifted: float = 0
    ) -> None:
        """Draws the paragraphs, `lifted` above their place. They are read only as far as shown."""
        lines, width = [], box.width - GUTTER
        for line in self._lines(canvas, paragraphs, width):
            lines.append(line)
            if line.top > self._offset + lifted + box.height:
                break
        end = max(0, lines[-1].bottom - box.height) if lines else 0
        self._offset, self._page_height = min(self._offset, end), box.height
        hidden = self._offset + lifted
        with canvas.clipped(box):
            for top, bottom, paragraph in lines:
                if bottom > hidden and top < hidden + box.height:
                    place = Box(box.x, box.y + top - hidden, width, bottom - top)
                    self._draw_line(canvas, place, paragraph)
        x = box.x + box.width - GUTTER / 3
        if self._offset:
            arrows.head(canvas, "up", (x, box.y + 8), GUTTER, theme.GOLD)
        if self._offset < end:
            arrows.head(canvas, "down", (x, box.y + box.height - 8), GUTTER, theme.GOLD)

    def _lines(
        self, canvas: Canvas, paragraphs: Iterable[Paragraph], width: float
    ) -> Iterator[_Line]:
        top = 0.0
        for paragraph in paragraphs:
            is_serif = paragraph.style.is_serif and self._serif.can_draw(paragraph.text)
            style = paragraph.style._replace(is_serif=is_serif)
            top += style.space_above if top else 0
            first = paragraph._replace(style=style)
            texts = _text.wrap(paragraph.text, width, partial(self._measure, canvas, style))
            for number, text in enumerate(texts):
                part = Paragraph(text, style) if number else first._replace(text=text)
                yield _Line(top, top + style.size * LEADING, part)
                top += style.size * LEADING

    def _draw_line(self, canvas: Canvas, box: Box, line: Paragraph) -> None:
        text, style, label, has_rule_above = line
        x, y = box.x, box.middle[1]
        if has_rule_above:
            canvas.fill(Box(x, box.y - style.space_above / 2, box.width, 1), theme.BUTTON)
        if label and text.startswith(label):
            self._write(canvas, style._replace(colour=theme.DIM), label, (x, y))
            x, text = x + self._measure(canvas, style, label), text.removeprefix(label)
        self._write(canvas, style, text, (x, y))

    def _measure(self, canvas: Canvas, style: Style, text: str) -> float:
        if style.is_serif:
            return self._serif.measure(canvas, text, style.size)
        return canvas.measure(text, style.size)

    def _write(self, canvas: Canvas, style: Style, text: str, at: tuple[float, float]) -> None:
        if style.is_serif:
            self._serif.text(canvas, text, at, style.size, style.colour)
        else:
            canvas.text(text, at, style.size, style.colour)
