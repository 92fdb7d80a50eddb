"""The figures and the goal, then the world, then the words, the inventory and the buttons."""

from collections.abc import Sequence

from robochase import Survival
from robochase._survival.controls import ACTION_KEYS, ACTION_NAMES
from robochase._survival.match import GAUGES, LOW, SurvivalMatch
from robochase._survival.pictures import item_picture
from robochase._window import card, theme
from robochase._window.canvas import Box, Button, Canvas
from robochase._window.survival import grid
from robochase.art import sprite_colour

MARGIN, GAP = 12, 6
STATUS_HEIGHT, WORDS_HEIGHT, TRAY_HEIGHT = 64, 54, 92
FIGURE_WIDTH, SLOT_WIDTH = 112, 100
WALKING_HELP = "Walk with WASD or the arrows. Hold two together to go diagonally."


def draw(canvas: Canvas, match: SurvivalMatch, buttons: Sequence[Button]) -> Box:
    """Returns the place for a card: at the top of the world, to leave the player in view."""
    x, y, width, height = Box(0, 0, canvas.width, canvas.height).inset(MARGIN)
    status = Box(x, y, width, STATUS_HEIGHT)
    tray = Box(x, y + height - TRAY_HEIGHT, width, TRAY_HEIGHT)
    words = Box(x, tray.y - GAP - WORDS_HEIGHT, width, WORDS_HEIGHT)
    top = y + STATUS_HEIGHT + GAP
    world = Box(x, top, width, words.y - top)
    grid.draw_world(canvas, world, match.game)
    _draw_status(canvas, status, match.game)
    _draw_words(canvas, words, match)
    _draw_tray(canvas, tray, match.game, buttons)
    return Box(world.middle[0] - 320, world.y + 6, 640, card.HEIGHT)


def _draw_status(canvas: Canvas, box: Box, game: Survival) -> None:
    canvas.plate(box)
    figures, (x, y, width, height) = game.figures, box.inset(7)
    room = width - FIGURE_WIDTH * len(figures)
    canvas.text(game.title, (x + 10, y + 13), 20, theme.BLUE if game.is_night else theme.TEXT)
    goal = f"Seed {game.seed}" if game.verdict else game.goal
    canvas.text(goal, (x + 10, y + 38), 16, theme.GREEN_LIT, fit=room - 20)
    tiles = Box(x + room, y, width - room, height).grid(len(figures), 1, GAP)
    for (label, value), tile in zip(figures.items(), tiles, strict=True):
        _draw_figure(canvas, tile, label, value)


def _draw_figure(canvas: Canvas, tile: Box, label: str, value: int) -> None:
    is_low = label in GAUGES and value < LOW
    canvas.plate(tile, theme.NIGHT)
    x, y, width, _ = tile.inset(10)
    canvas.text(label, (x, y + 10), 12, theme.DIM)
    colour = theme.RED if is_low else theme.TEXT
    canvas.text(str(value), (x + width, y + 9), 19, colour, "midright", width / 2 + 4)
    if label in GAUGES:
        canvas.fill(Box(x, y + 26, width, 6), theme.BUTTON)
        filled = Box(x, y + 26, width * value / 100, 6)
        canvas.fill(filled, theme.RED if is_low else theme.GREEN)


def _draw_words(canvas: Canvas, box: Box, match: SurvivalMatch) -> None:
    message, prompt = match.words
    if match.notice:
        canvas.paragraph(match.notice, box, 16, theme.WARNING, centre=True)
        return
    is_new = match.is_running and match.game.ticks <= 10 * Survival.TICKS_PER_SECOND
    if is_new and not (message or prompt):
        canvas.text(WALKING_HELP, box.middle, 16, theme.DIM, "center")
    canvas.paragraph(message, box.inset(3), 17, theme.TEXT, centre=True)
    if len(canvas.wrap(message, box.inset(3).width, 17)) < 2:
        canvas.text(prompt, (box.middle[0], box.y + 39), 17, theme.GOLD, "center", box.width)


def _draw_tray(canvas: Canvas, box: Box, game: Survival, buttons: Sequence[Button]) -> None:
    canvas.plate(box)
    inventory, (x, y, width, height) = game.inventory, box.inset(7)
    slots = Box(x, y, SLOT_WIDTH * len(inventory), height)
    for name, slot in zip(inventory, slots.grid(len(inventory), 1, GAP), strict=True):
        canvas.plate(slot, theme.NIGHT)
        if name:
            picture = slot._replace(height=58)
            grid.draw_rows(canvas, picture, item_picture(name), sprite_colour(name), 11)
        colour = theme.TEXT if name else theme.FAINT
        canvas.text(name or "empty", (slot.middle[0], slot.y + 65), 13, colour, "center")
    room = min(width - slots.width - 16, 760)
    if not buttons and game.status == "playing":
        at = (x + width - room / 2, y + height / 2)
        keys = (f"{key.upper()} {ACTION_NAMES[action]}" for key, action in ACTION_KEYS.items())
        canvas.text("     ".join(keys), at, 16, theme.DIM, "center", room)
    actions, others = Box(x + width - room, y, room, height).grid(1, 2, GAP)
    places = actions.grid(len(ACTION_KEYS), 1, GAP) + others.grid(3, 1, GAP)
    for button, place in zip(buttons, places, strict=False):
        canvas.button(button, place)
