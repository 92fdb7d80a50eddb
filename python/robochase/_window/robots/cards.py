"""The layout of a Robots screen, and the cards beside or below its board."""

import math
from collections.abc import Sequence

from robochase import Game
from robochase._window import theme
from robochase._window.canvas import Box, Button, Canvas

MARGIN, GAP = 16, 12
CARD_WIDTH, CARD_HEIGHT = 324, 234


def lay_out(canvas: Canvas, game: Game) -> tuple[Box, list[Box]]:
    """The board's box and three cards: beside it or below it, whichever leaves larger cells."""
    x, y, width, height = Box(0, 0, canvas.width, canvas.height).inset(MARGIN)
    columns, rows = game.width + 2, game.height + 2
    beside = min((width - CARD_WIDTH - MARGIN) / columns, height / rows)
    below = min(width / columns, (height - CARD_HEIGHT - MARGIN) / rows)
    if beside >= below:
        board_width = min(width - CARD_WIDTH - MARGIN, max(height, beside * columns))
        x += (width - board_width - MARGIN - CARD_WIDTH) / 2
        tall = 3 * CARD_HEIGHT + 2 * GAP
        panel = Box(x + board_width + MARGIN, y + (height - tall) / 2, CARD_WIDTH, tall)
        return Box(x, y, board_width, height), panel.grid(1, 3, GAP)
    wide = theme.DESIGN_SIZE[0] - 2 * MARGIN
    panel = Box(x + (width - wide) / 2, y + height - CARD_HEIGHT, wide, CARD_HEIGHT)
    return Box(x, y, width, height - CARD_HEIGHT - MARGIN), panel.grid(3, 1, GAP)


def draw_status(canvas: Canvas, box: Box, game: Game, message: str, is_warning: bool) -> None:
    canvas.plate(box)
    x, y, width, _ = box.inset(18)
    canvas.text(game.title, (x, y + 12), 23, fit=width)
    notes = f"Seed {game.seed}" + (", with help" if game.helped else "")
    canvas.text(notes, (x, y + 39), 14, theme.DIM)
    figures = {label: "-" if value is None else value for label, value in game.figures.items()}
    tiles = Box(x, y + 58, width, 68).grid(len(figures), 1, 6)
    for (label, value), tile in zip(figures.items(), tiles, strict=True):
        canvas.plate(tile, theme.NIGHT)
        canvas.text(
            str(value), (tile.middle[0], tile.y + 26), 26, theme.TEXT, "center", tile.width - 8
        )
        canvas.text(label, (tile.middle[0], tile.y + 53), 12, theme.DIM, "center", tile.width - 6)
    colour = theme.WARNING if is_warning else theme.GREEN_LIT
    canvas.paragraph(message, Box(x, y + 138, width, 68), 16, colour)


def draw_buttons(canvas: Canvas, box: Box, buttons: Sequence[Button], columns: int = 2) -> None:
    canvas.plate(box)
    rows = max(3, math.ceil(len(buttons) / columns))
    for button, place in zip(buttons, box.inset(14).grid(columns, rows, 7), strict=False):
        canvas.button(button, place)


def draw_controls(canvas: Canvas, box: Box, can_stay: bool) -> None:
    canvas.plate(box)
    x, y, width, _ = box.inset(18)
    canvas.text("Move, or stay with the middle key" if can_stay else "Move", (x, y + 8), 16)
    draw_pad(canvas, Box(x, y + 28, 124, 124), "QWEASDZXC" if can_stay else "QWEA DZXC")
    canvas.text("or", (x + width / 2, y + 90), 13, theme.DIM, "center")
    draw_pad(
        canvas, Box(x + width - 124, y + 28, 124, 124), "789456123" if can_stay else "7894 6123"
    )
    others = "Arrows and vi keys work too, or click where you want to go. Shift runs."
    canvas.paragraph(others, Box(x, y + 163, width, 40), 14)


def draw_pad(canvas: Canvas, box: Box, labels: Sequence[str]) -> None:
    """Nine keys as they lie on the keyboard. The player stands where there is no label."""
    for label, key in zip(labels, box.grid(3, 3, 5), strict=True):
        if label.strip():
            canvas.keycap(label, key)
        else:
            canvas.sprite("player", *key.middle, key.width)
