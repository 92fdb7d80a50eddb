"""Robots: the board, beside the figures, the message and the keys."""

from robochase._host.scenes import robots_scene
from robochase._language import tr
from robochase._pieces import PIECES
from robochase._protocol import Mark, RobotsScene
from robochase._terminal.frame import Cell, Frame
from robochase._terminal.panel import COLOURS, TONES, Panel, badge_line, key_lines
from robochase._text import shorten, wrap

FENCE, FLOOR = ("#", "blue"), (".", "bright_black")
MIN_PANEL_COLUMNS = 18
SYMBOL_STYLES = {
    **COLOURS,
    "highlighted": "bold_black_on_green",
    "stacked": "bold_reverse",
    "danger": "red",
    "player": "bold_bright_green",
    "lost_player": "bold_white_on_red",
}


class RobotsPanel(Panel):
    def draw(self, frame: Frame) -> None:
        view = self.client.view
        used, hidden = _draw_board(frame, robots_scene(view))
        x, width = used + 1, min(34, frame.width - used - 1)
        status = [(view["title"], "bold"), (view["subtitle"], "")]
        status.append((badge_line(view["badges"]), "bright_cyan"))
        status += [(f"{figure['label']} {figure['value']}", "bold") for figure in view["figures"]]
        if hidden:
            status.append((tr("{hidden} out of view", hidden=hidden), "bright_red"))
        ending = f"{view['banner']['text']} {'*' * (view['stars'] or 0)}"
        words = [
            (ending, TONES[view["banner"]["tone"]]),
            (view["message"]["text"], TONES[view["message"]["tone"]]),
        ]
        words += [] if view["pad"] and view["game"] == "robots" else [(view["caption"], "")]
        lines = [(line, style) for text, style in status for line in wrap(text, width)] + [("", "")]
        lines += [(line, style) for text, style in words for line in wrap(text.strip(), width)]
        bottom = min(frame.height, 24)
        if view["pad"]:
            keys = [" " if move["is_disabled"] else move["key"] for move in view["pad"]]
            rows = [" ".join(keys[first:][:3]) for first in (0, 3, 6)]
            if view["game"] == "robots":
                rows[1] += "  " + tr("Shift runs")
            rows += key_lines(view["choices"] + view["other_keys"], width)
            # A long message matters more than the first of the keys.
            for y, row in enumerate(rows, bottom - len(rows)):
                if y >= len(lines):
                    frame.write(x, y, row, "cyan")
        else:
            choices = view["toolbar"] + view["choices"]
            bottom -= len(choices)
            for y, choice in enumerate(choices, bottom):
                key = f" {choice['key']}" if choice["key"] else ""
                key = {True: " [x]", False: " [ ]", None: key}[choice["is_on"]]
                label = shorten(choice["label"], width - 1).ljust(width - 1 - len(key)) + key
                self.draw_choice(frame, x, y, choice, label[: width - 1])
        for y, (line, style) in enumerate(lines[:bottom]):
            frame.write(x, y, line, style)


def _marked_cells(marks: list[Mark]) -> dict[tuple[int, int], Cell]:
    cells: dict[tuple[int, int], Cell] = {}
    for mark in marks:
        if mark["symbol"]:
            symbol, style = mark["symbol"]
            for x, y in mark["cells"]:
                cells[x, y] = (symbol, SYMBOL_STYLES[style])
    return cells


def _draw_board(frame: Frame, scene: RobotsScene) -> tuple[int, int]:
    """Draw the board. Return the columns used, and how many robots have scrolled out of view."""
    board, room = scene["board"], frame.width - MIN_PANEL_COLUMNS - 1
    (px, py), width, height = board["player"], board["width"], board["height"]
    texts = {letter: sprite["text"] for letter, sprite in scene["own_sprites"].items()}
    widest = max(map(len, texts.values()), default=1)
    # Two columns make a cell square, and an author's numbers may need more.
    pitch = widest + 1 if (widest + 1) * (width + 2) <= room else widest
    across, down = min(width + 2, room // pitch), min(height + 2, frame.height)
    left = min(max(px - across // 2, -1), width + 1 - across)
    top = min(max(py - down // 2, -1), height + 1 - down)
    shown = _marked_cells(scene["floor_marks"])
    for name, (x, y), _ in board["pieces"]:
        if own := scene["own_sprites"].get(name):
            shown[x, y] = (name, COLOURS[own["colour"]])
        else:
            shown[x, y] = (PIECES[name].symbol, COLOURS[PIECES[name].colour])
    if board["shows_player"]:
        symbol, style = scene["player_looks"][board["status"]]["symbol"]
        shown[px, py] = (symbol, SYMBOL_STYLES[style])
    shown |= _marked_cells(scene["marks"])
    for y in range(top, top + down):
        for x in range(left, left + across):
            ground = FLOOR if 0 <= x < width and 0 <= y < height else FENCE
            symbol, style = shown.get((x, y), ground)
            text = texts.get(symbol, symbol) if (x, y) in shown else symbol
            for column, letter in enumerate(text.rjust(widest), (x - left) * pitch):
                frame.rows[y - top][column] = (letter, style)
    robots = [cell for name, cell, _ in board["pieces"] if name in board["robots"]]
    return across * pitch, sum(
        not (0 <= x - left < across and 0 <= y - top < down) for x, y in robots
    )
