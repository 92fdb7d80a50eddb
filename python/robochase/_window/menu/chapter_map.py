"""The map of a pack: a card for each chapter, along a path that winds down the screen."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from robochase._protocol import Choice, Picture
from robochase._window import pictures, theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.parts import Part


def chapter_map(
    canvas: Canvas, chapters: list[Choice], button_of: Callable[[Choice], Button], width: float
) -> Part:
    # The path turns in the margins, and shows in the gaps.
    if canvas.is_narrow:
        columns, margin, gap, row_gap = 2 if len(chapters) > 3 else 1, 12, 18, 8
    else:
        columns, margin, gap, row_gap = 4 if len(chapters) > 9 else 3, 30, 34, 16
    # The rows are as even as they can be, so that four chapters make a square.
    rows = math.ceil(len(chapters) / columns)
    columns = math.ceil(len(chapters) / rows)
    card_width = min(300, (width - 2 * margin + gap) / columns - gap)

    def draw(box: Box) -> None:
        box = box.narrowed(columns * (card_width + gap) - gap)
        cards: list[Box] = []
        for number, line in enumerate(box.grid(1, rows, row_gap)):
            row = line.grid(columns, 1, gap)
            cards += reversed(row) if number % 2 else row
        cards = cards[: len(chapters)]
        _draw_path(canvas, box.inset(-margin), cards, chapters, margin)
        for chapter, card in zip(chapters, cards, strict=True):
            _draw_chapter(canvas, card, chapter, button_of(chapter))

    return Part(rows * (0.8 * card_width + row_gap) - row_gap, draw, can_shrink=True)


def _draw_path(
    canvas: Canvas, area: Box, cards: list[Box], chapters: list[Choice], margin: float
) -> None:
    """The path is lit as far as the chapter that the player is in."""
    reached = next((number for number, it in enumerate(chapters) if it["is_default"]), 0)
    shapes = ""
    for number, (card, following) in enumerate(pairwise(cards)):
        colour = theme.GOLD if number < reached else canvas.palette.faint
        shapes += (
            f'<path d="{_stretch(card, following, area, margin)}" fill="none" stroke="{colour}" '
            f'stroke-width="{3 if canvas.is_narrow else 5}" stroke-linecap="round"/>'
        )
    rect = canvas.rect(area)
    canvas.surface.blit(pictures.drawing(shapes, area, rect.size), rect)


def _stretch(card: Box, following: Box, area: Box, margin: float) -> str:
    """Returns the SVG path from the side of one card to the next."""
    y, next_y = card.middle[1], following.middle[1]
    if y == next_y:
        left, right = sorted((card, following))
        start, end = left.x + left.width, right.x
        middle, sway = (start + end) / 2, (end - start) / 4
        return f"M{start} {y + sway}C{middle} {y + sway} {middle} {y - sway} {end} {y - sway}"
    is_on_right = card.middle[0] > area.middle[0]
    edge = card.x + card.width if is_on_right else card.x
    bulge = edge + margin * (1.1 if is_on_right else -1.1)
    return f"M{edge} {y}C{bulge} {y} {bulge} {next_y} {edge} {next_y}"


def _draw_chapter(canvas: Canvas, box: Box, chapter: Choice, button: Button) -> None:
    palette = theme.palette_of(chapter["colours"])
    canvas.button_background(replace(button, is_strong=False), box, not button.is_dim, palette)
    margin, size, small = (7, 14, 12) if canvas.is_narrow else (10, 17, 13)
    label, rest = box.inset(margin).split_top(size, margin / 2)
    boards, last_line = rest.split_top(rest.height - small - margin / 2, margin / 2)
    if chapter["is_default"]:
        # The player stands on the chapter that they have reached.
        label, corner = label.split_left(label.width - 1.7 * size, 0)
        canvas.sprite("player", corner.middle[0] + 3, corner.y + 0.1 * size, 2.4 * size)
    name = canvas.shorten(chapter["label"], 1.25 * label.width, size)
    colour = palette.faint if button.is_dim else theme.TEXT
    canvas.text(name, (label.x, label.middle[1]), size, colour, fit=label.width)
    canvas.rounded_rect(boards, palette.backdrop)
    _draw_thumbnails(canvas, boards.inset(margin / 3), chapter["pictures"])
    note_width = min(canvas.measure(chapter["note"], small), 0.75 * last_line.width)
    bar, note = last_line.split_left(last_line.width - note_width - margin, margin)
    canvas.text(chapter["note"], note.middle, small, palette.accent, "center", note_width)
    if chapter["share"] is not None:
        bar = bar._replace(y=bar.middle[1] - 3, height=6)
        canvas.rounded_rect(bar, palette.backdrop)
        if chapter["share"]:
            canvas.rounded_rect(bar._replace(width=bar.width * chapter["share"]), palette.accent)


def _draw_thumbnails(canvas: Canvas, box: Box, thumbnails: list[Picture]) -> None:
    """They go in one row or two, whichever makes them larger."""
    if not thumbnails:
        return
    gap = 2 if canvas.is_narrow else 4

    def side_in(rows: int) -> float:
        columns = math.ceil(len(thumbnails) / rows)
        return min((box.width + gap) / columns, (box.height + gap) / rows) - gap

    rows = max((1, min(2, len(thumbnails))), key=side_in)
    columns = math.ceil(len(thumbnails) / rows)
    pitch = min((box.width + gap) / columns, 1.25 * side_in(rows) + gap)
    for number, line in enumerate(box.grid(1, rows, gap)):
        row = thumbnails[number * columns :][:columns]
        places = line.narrowed(len(row) * pitch - gap).grid(len(row), 1, gap)
        for thumbnail, place in zip(row, places, strict=True):
            canvas.picture(thumbnail, place)
