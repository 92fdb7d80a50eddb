"""A button for each command that makes sense now, in pages if there are very many."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from robochase._protocol import ActionGroup, AdventureScene
from robochase._window import theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas

PADDING, ROW, GAP, SIZE = 8, 34, 4, 14
PAGE_BUTTON = 62


class _Chip(NamedTuple):
    """A button, or the words that introduce some."""

    text: str
    button: Button | None = None
    group: str = ""
    """Chips with the same name here share a dark background."""
    is_fold: bool = False


_Row = list[tuple[_Chip, float]]


def height_for(rows: int) -> float:
    return 2 * PADDING + rows * (ROW + GAP) - GAP


class ActionsPanel:
    def __init__(self, scene: AdventureScene, button: Callable[[str], Button]) -> None:
        self._scene, self._button = scene, button
        self._unfolded = ""
        self._page: int | None = 0
        """None stands for the page where the unfolded group begins."""

    def show(self, scene: AdventureScene) -> None:
        if scene["room"] != self._scene["room"]:
            self._unfolded = ""
        self._scene, self._page = scene, None

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        left, top, width, height = box.inset(PADDING)
        per_page = max(1, round((height + GAP) / (ROW + GAP)))
        rows = self._rows(canvas, width, per_page, reserved=0)
        if len(rows) > per_page:
            rows = self._rows(canvas, width, per_page, reserved=PAGE_BUTTON + GAP)
        if self._page is None:
            self._page = self._unfolded_row(rows) // per_page
        pages = max(1, math.ceil(len(rows) / per_page))
        self._page = page = self._page % pages
        for number, row in enumerate(rows[page * per_page :][:per_page]):
            _draw_row(canvas, row, left, top + number * (ROW + GAP))
        if pages > 1:
            more = Button("page", f"{page + 1}/{pages} >", partial(self._turn_to, page + 1))
            canvas.button(
                more, Box(left + width - PAGE_BUTTON, top + height - ROW, PAGE_BUTTON, ROW)
            )

    def _rows(self, canvas: Canvas, width: float, per_page: int, reserved: float) -> list[_Row]:
        """Packs the chips into rows. The last row of each page leaves `reserved` free."""
        rows: list[_Row] = []
        for number, section in enumerate(self._scene["actions"]):
            # In a narrow window, the tab is the first section's heading.
            runs = [[_Chip(section["heading"])]] if number or not canvas.is_narrow else []
            for group in section["groups"]:
                runs.append(list(self._chips(group, f"{number} {group['prefix']}")))
            free = 0.0
            for run in runs:
                lengths = [_length(canvas, chip, width - reserved) for chip in run]
                # A group stays on one row if it can. At least its first button stays by its prefix.
                whole = sum(lengths) + GAP * (len(run) - 1)
                can_stay_whole = whole <= width and not run[0].is_fold
                if (whole if can_stay_whole else sum(lengths[:2]) + GAP) > free:
                    free = 0
                for chip, length in zip(run, lengths, strict=True):
                    if length > free:
                        rows.append([])
                        free = width - (0 if len(rows) % per_page else reserved)
                    rows[-1].append((chip, length))
                    free -= length + GAP
        return rows

    def _chips(self, group: ActionGroup, name: str) -> Iterator[_Chip]:
        prefix = group["prefix"]
        if group["is_folded"]:
            label = f"{prefix}\N{HORIZONTAL ELLIPSIS}"
            fold = Button(f"fold {name}", label, partial(self._toggle, name))
            yield _Chip(label, fold, name, is_fold=True)
            if name != self._unfolded:
                return
        elif prefix:
            yield _Chip(prefix, group=name)
        for action in group["actions"]:
            yield _Chip(action["label"], self._button(action["command"]), name if prefix else "")

    def _unfolded_row(self, rows: list[_Row]) -> int:
        for number, row in enumerate(rows):
            if any(chip.is_fold and chip.group == self._unfolded for chip, _ in row):
                return number
        return 0

    def _toggle(self, name: str, _how: str) -> None:
        if name == self._unfolded:
            self._unfolded = ""
        else:
            self._unfolded, self._page = name, None

    def _turn_to(self, page: int, _how: str) -> None:
        self._page = page


def _length(canvas: Canvas, chip: _Chip, most: float) -> float:
    return min(canvas.measure(chip.text, SIZE) + (20 if chip.button else 14), most)


def _draw_row(canvas: Canvas, row: _Row, x: float, y: float) -> None:
    for group, members in groupby(row, key=lambda placed: placed[0].group):
        chips = list(members)
        if group:
            width = sum(length + GAP for _, length in chips) - GAP
            canvas.rounded_rect(Box(x, y, width, ROW), theme.NIGHT, theme.BUTTON_LIT)
        for chip, length in chips:
            _draw_chip(canvas, chip, Box(x, y, length, ROW))
            x += length + GAP


def _draw_chip(canvas: Canvas, chip: _Chip, box: Box) -> None:
    if chip.button and chip.is_fold:
        is_focused, is_lit = canvas.register_button(chip.button, box)
        if is_lit:
            canvas.rounded_rect(box, theme.BUTTON, theme.TEXT if is_focused else None)
    elif chip.button:
        canvas.button_background(chip.button, box.inset(3) if chip.group else box)
    colour = theme.TEXT if chip.button else theme.DIM
    text = canvas.shorten(chip.text, 1.15 * box.width, SIZE)
    canvas.text(text, box.middle, SIZE, colour, "center", box.width - 10)
