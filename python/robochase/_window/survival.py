"""Survival: the figures and the goal, the world, and then the words, inventory and buttons."""

import math
from functools import partial
from itertools import count
from typing import NamedTuple

from robochase._host.scenes import survival_scene
from robochase._protocol import Slot, View
from robochase._window import card, theme
from robochase._window.box import Box
from robochase._window.canvas import Button, Canvas
from robochase._window.panel import Panel
from robochase._window.survival_world import draw_world

GAP = 6
TITLE_COLOURS = {"day": theme.TEXT, "dusk": theme.GOLD, "night": theme.BLUE}


class Layout(NamedTuple):
    title: Box
    goal: Box
    figures: Box
    pause: Box
    world: Box
    words: Box
    slots: Box
    buttons: Box
    card: Box
    cell_width: float
    text_size: float


def _wide_layout(page: Box, figures: int) -> Layout:
    status, page = page.inset(12).split_top(54, GAP)
    world, page = page.split_top(page.height - 54 - 82 - GAP, 0)
    words, tray = page.split_top(54, GAP)
    status, pause = status.split_left(status.width - 130, GAP)
    heading, tiles = status.split_left(status.width - 118 * figures, GAP)
    title, goal = heading.split_top(28, 2)
    slots, buttons = tray.split_left(400, max(16, tray.width - 400 - 800))
    # The card goes at the top of the world, so that the player stays in view.
    top = world.narrowed(640)._replace(y=world.y + GAP, height=card.HEIGHT)
    return Layout(title, goal, tiles, pause, world, words, slots, buttons, top, 12, 17)


def _narrow_layout(page: Box) -> Layout:
    heading, page = page.inset(8).split_top(34, GAP)
    title, pause = heading.split_left(heading.width - 110, GAP)
    tiles, page = page.split_top(44, GAP)
    goal, page = page.split_top(38, 0)
    world, page = page.split_top(page.height - 44 - card.HEIGHT, 0)
    words, tray = page.split_top(44, 0)
    slots, buttons = tray.split_top(64, GAP)
    return Layout(title, goal, tiles, pause, world, words, slots, buttons, tray, 7, 14)


class SurvivalPanel(Panel):
    def draw(self, canvas: Canvas) -> None:
        view, page = self.client.view, Box(0, 0, canvas.width, canvas.height)
        figures = len(view["figures"])
        layout = _narrow_layout(page) if canvas.is_narrow else _wide_layout(page, figures)
        draw_world(canvas, layout.world, self.client, layout.cell_width)
        _draw_status(canvas, layout, view)
        self._draw_slots(canvas, layout.slots, survival_scene(view)["slots"])
        if view["screen"] != "finished":
            _draw_words(canvas, layout.words, view, layout.text_size)
        if view["screen"] == "playing":
            self._draw_buttons(canvas, layout, view)
        else:
            card.draw_card(canvas, layout.card, view, [self.button(it) for it in view["choices"]])

    def _draw_buttons(self, canvas: Canvas, layout: Layout, view: View) -> None:
        *actions, pause = view["choices"]
        canvas.button(self.button(pause), layout.pause)
        # The menu, and help where there is no room for it, are offered by a pause.
        others = ("select",) if canvas.is_narrow else ("select", "help")
        actions += [it for it in view["other_keys"] if it["id"] in others]
        rows = 3 if canvas.is_narrow else 2
        places = layout.buttons.grid(max(3, math.ceil(len(actions) / rows)), rows, GAP)
        for choice, place in zip(actions, places, strict=False):
            canvas.button(self.button(choice), place)

    def _draw_slots(self, canvas: Canvas, box: Box, slots: list[Slot]) -> None:
        for slot, place in zip(slots, box.grid(len(slots), 1, GAP), strict=True):
            canvas.rounded_rect(place, outline=theme.GOLD if slot["is_selected"] else None)
            picture, name = place.inset(3).split_top(place.height - 24, 0)
            if slot["picture"]:
                canvas.picture(slot["picture"], picture)
            if slot["picture"] and self.client.view["screen"] == "playing":
                select = partial(self.client.send, id=slot["id"])
                canvas.register_button(Button(slot["id"], slot["name"], select), place)
            colour = theme.TEXT if slot["picture"] else theme.DIM
            canvas.text(slot["name"], name.middle, 13, colour, "center", name.width)


def _draw_status(canvas: Canvas, layout: Layout, view: View) -> None:
    title, figures = layout.title, view["figures"]
    colour = TITLE_COLOURS[survival_scene(view)["lighting"]["phase"]]
    canvas.text(view["title"], (title.x, title.middle[1]), 21, colour, fit=title.width)
    canvas.paragraph(view["subtitle"], layout.goal, layout.text_size, theme.GREEN_LIT)
    # Each tile has a share of the row that suits the length of its label.
    needs = [canvas.measure(figure["label"], 13) + 48 for figure in figures]
    rest, room = layout.figures, layout.figures.width - GAP * (len(figures) - 1)
    for figure, need in zip(figures, needs, strict=True):
        tile, rest = rest.split_left(room * need / sum(needs), GAP)
        canvas.rounded_rect(tile)
        canvas.gauge(tile.inset(5 if canvas.is_narrow else 10), figure, 13)


def _draw_words(canvas: Canvas, box: Box, view: View, size: float) -> None:
    """Long words grow up over the world, so that speech never hides the prompt."""
    scene, height = survival_scene(view), size * 1.35
    parts = [
        (view["message"]["text"], theme.TEXT),
        (scene["prompt"], theme.WARNING if scene["is_warning"] else theme.GOLD),
    ]
    lines = [
        (line, colour)
        for text, colour in parts
        if text
        for line in canvas.wrap(text, box.width, size)
    ]
    lowest = box.middle[1] + (height / 2 if len(lines) > 1 else 0)
    if len(lines) > 2:
        top = lowest - height * len(lines) + height / 4
        canvas.fill(box._replace(y=top, height=box.y + GAP - top), theme.NIGHT)
    for y, (line, colour) in zip(count(lowest, -height), reversed(lines)):
        canvas.text(line, (box.middle[0], y), size, colour, "center", box.width)
