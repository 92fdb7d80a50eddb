"""Survival: the figures and the goal, the world, and then the words, inventory and buttons."""

import math
from functools import partial
from itertools import count

from robochase._host.scenes import survival_scene
from robochase._protocol import Figure, Slot, SurvivalScene, View
from robochase._window import card, theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.panel import Panel

MARGIN, GAP, LINE_HEIGHT = 12, 6, 23
STATUS_HEIGHT, WORDS_HEIGHT, TRAY_HEIGHT = 64, 54, 92
FIGURE_WIDTH, SLOT_WIDTH, CELL_WIDTH = 112, 100, 12


class SurvivalPanel(Panel):
    def draw(self, canvas: Canvas) -> None:
        view, page = self.client.view, Box(0, 0, canvas.width, canvas.height).inset(MARGIN)
        status, page = page.split_top(STATUS_HEIGHT, GAP)
        world, page = page.split_top(page.height - WORDS_HEIGHT - TRAY_HEIGHT - GAP, 0)
        words, tray = page.split_top(WORDS_HEIGHT, GAP)
        cell, rect = max(1, canvas.pixels(CELL_WIDTH)), canvas.rect(world)
        rows = self.client.session.characters(rect.width // cell, rect.height // (2 * cell))
        canvas.characters(world, *rows, CELL_WIDTH)
        _draw_status(canvas, status, view)
        room = self._draw_slots(canvas, tray, survival_scene(view)["slots"])
        if view["screen"] != "finished":
            _draw_words(canvas, words, view["message"]["text"], survival_scene(view))
        if view["screen"] == "playing":
            choices = view["choices"] + [it for it in view["other_keys"] if it["key"]]
            upper, lower = room.grid(1, 2, GAP)
            across = math.ceil(len(choices) / 2)
            places = upper.grid(across, 1, GAP) + lower.grid(len(choices) - across, 1, GAP)
            for choice, place in zip(choices, places, strict=True):
                canvas.button(self.button(choice), place)
        else:
            # The card goes at the top of the world, so that the player stays in view.
            box = world.narrowed(640)._replace(height=card.HEIGHT)
            card.draw_card(canvas, box, view, [self.button(it) for it in view["choices"]])

    def _draw_slots(self, canvas: Canvas, tray: Box, slots: list[Slot]) -> Box:
        """Draws the inventory, and returns the part of `tray` that is left for buttons."""
        canvas.rounded_rect(tray)
        row, rest = tray.inset(7).split_left(SLOT_WIDTH * len(slots), 16)
        for slot, place in zip(slots, row.grid(len(slots), 1, GAP), strict=True):
            canvas.rounded_rect(place, theme.NIGHT, theme.GOLD if slot["is_selected"] else None)
            if slot["picture"]:
                canvas.picture(slot["picture"], place._replace(height=58))
            if slot["picture"] and self.client.view["screen"] == "playing":
                select = partial(self.client.send, id=slot["id"])
                canvas.register_button(Button(slot["id"], slot["name"], select), place)
            colour = theme.TEXT if slot["picture"] else theme.FAINT
            canvas.text(slot["name"], (place.middle[0], place.y + 65), 13, colour, "center")
        return rest.split_left(max(0, rest.width - 760), 0)[1]


def _draw_status(canvas: Canvas, box: Box, view: View) -> None:
    canvas.rounded_rect(box)
    figures, inside = view["figures"], box.inset(7)
    words, tiles = inside.split_left(inside.width - FIGURE_WIDTH * len(figures), 0)
    colour = theme.BLUE if survival_scene(view)["is_night"] else theme.TEXT
    canvas.text(view["title"], (words.x + 10, words.y + 13), 20, colour)
    canvas.text(
        view["subtitle"], (words.x + 10, words.y + 38), 16, theme.GREEN_LIT, fit=words.width - 20
    )
    for figure, tile in zip(figures, tiles.grid(len(figures), 1, GAP), strict=True):
        _draw_figure(canvas, tile, figure)


def _draw_figure(canvas: Canvas, tile: Box, figure: Figure) -> None:
    canvas.rounded_rect(tile, theme.NIGHT)
    canvas.gauge(tile.inset(10), figure, 12)


def _draw_words(canvas: Canvas, box: Box, speech: str, scene: SurvivalScene) -> None:
    """A long speech grows up over the world, so that it never hides the prompt."""
    lines = canvas.wrap(speech, box.inset(3).width, 17) if speech else []
    for y, line in zip(count(box.y + 15, -LINE_HEIGHT), reversed(lines)):
        canvas.fill(box._replace(y=y - LINE_HEIGHT / 2, height=LINE_HEIGHT), theme.NIGHT)
        canvas.text(line, (box.middle[0], y), 17, theme.TEXT, "center", box.width)
    colour = theme.WARNING if scene["is_warning"] else theme.GOLD
    canvas.text(scene["prompt"], (box.middle[0], box.y + 39), 17, colour, "center", box.width)
