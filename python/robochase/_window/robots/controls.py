"""What the player of Robots acts with: the buttons, the editor's tools and the keys that move."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from robochase._host.scenes import robots_scene
from robochase._protocol import Choice, View
from robochase._window import parts, pictures, theme
from robochase._window.box import Box
from robochase._window.canvas import TWO_LINE_HEIGHT, Button, Canvas
from robochase._window.parts import Part

GAP = 6
PAD_WIDTH, PAD_HEIGHT = 146, 116
ARROW = (
    '<path d="M50 90V14M20 42L50 12 80 42" transform="rotate({angle} 50 50)" fill="none" '
    f'stroke="{theme.TEXT}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>'
)
# These are in the pad's order, in degrees clockwise from straight up.
ARROW_ANGLES = (315, 0, 45, 270, None, 90, 225, 180, 135)
# With more buttons than this, each is lower.
FEW_BUTTONS = 8
# The editor's buttons for the board's size share their rows with no others.
RESIZES = ("narrower", "wider", "shorter", "taller")


def buttons(
    canvas: Canvas, view: View, button_of: Callable[[Choice], Button], width: float, height: float
) -> Part | None:
    """The default choice, if it comes first, has a row to itself."""
    choices = view["choices"] + view["toolbar"]
    if not choices:
        return None
    if len(choices) > FEW_BUTTONS:
        height *= 0.85
    leads = choices[0]["is_default"] and view["screen"] != "playing"
    first, rest = (choices[:1], choices[1:]) if leads else ([], choices)

    def fits(row: Sequence[Choice]) -> bool:
        labels = (replace(button_of(choice), note="") for choice in row)
        return all(canvas.button_width(it, height) <= 1.1 * width / len(row) for it in labels)

    most = 3
    if view["screen"] == "editing":
        most = 4 if canvas.is_narrow else 2
    rows: list[Sequence[Choice]] = [first] if first else []
    for _, run in groupby(rest, key=lambda choice: choice["id"] in RESIZES):
        group = list(run)
        full_rows = parts.even_rows(group, most)
        rows += full_rows if all(map(fits, full_rows)) else parts.even_rows(group, 2)

    def draw(box: Box) -> None:
        for row, line in zip(rows, box.grid(1, len(rows), GAP), strict=True):
            for choice, place in zip(row, line.grid(len(row), 1, GAP), strict=True):
                canvas.button(_with_room_for_label(canvas, button_of(choice), place), place)

    return Part(len(rows) * (height + GAP) - GAP, draw)


def _with_room_for_label(canvas: Canvas, button: Button, box: Box) -> Button:
    """Leaves out the small print if there is no room for it beside the label or under it."""
    is_crowded = canvas.button_width(button, box.height) > box.width
    return replace(button, note="") if is_crowded and box.height < TWO_LINE_HEIGHT else button


def tools(
    canvas: Canvas,
    tabs: list[Choice],
    button_of: Callable[[Choice], Button],
    width: float,
    side: float,
) -> Part | None:
    if not tabs:
        return None
    rows = math.ceil(len(tabs) / max(1, (width + GAP) // side))
    columns = math.ceil(len(tabs) / rows)

    def draw(box: Box) -> None:
        for tool, place in zip(tabs, box.grid(columns, rows, GAP), strict=False):
            canvas.button_background(button_of(tool), place)
            canvas.rounded_rect(place.inset(3), canvas.palette.card)
            canvas.picture(tool["pictures"][0], place.inset(5))

    return Part(rows * (side + GAP) - GAP, draw)


def pad(canvas: Canvas, view: View, button_of: Callable[[Choice], Button]) -> Part | None:
    """The moves, placed like their keys, with the player in the middle if none is there."""
    if not view["pad"]:
        return None

    def draw(box: Box) -> None:
        keys = box.narrowed(min(box.width, PAD_WIDTH)).grid(3, 3, 4)
        for move, key, angle in zip(view["pad"], keys, ARROW_ANGLES, strict=False):
            if not move["is_disabled"]:
                _draw_move(canvas, key, button_of(move), angle)
            elif move["id"] == "stay" and robots_scene(view)["board"]["shows_player"]:
                canvas.sprite("player", *key.middle, key.height)

    return Part(PAD_HEIGHT, draw, can_shrink=True)


def _draw_move(canvas: Canvas, box: Box, button: Button, angle: int | None) -> None:
    _, is_lit = canvas.register_button(button, box)
    palette = canvas.palette
    canvas.rounded_rect(box, palette.button_lit if is_lit else palette.card)
    if angle is None:
        label, key = box.inset(3).grid(1, 2, 0)
        name = canvas.shorten(button.label, 1.15 * label.width, 11)
        canvas.text(name, label.middle, 11, theme.TEXT, "center", label.width)
    else:
        arrow, key = box.inset(4).grid(2, 1, 0)
        shapes = ARROW.format(angle=angle)
        canvas.place(pictures.shape(shapes, canvas.pixels(arrow.width)), *arrow.middle)
    canvas.text(button.note, key.middle, 13, palette.dim, "center", key.width + 4)
