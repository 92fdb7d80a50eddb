"""The layout of a Robots screen, and the cards beside or below its board."""

import math

import pygame

from robochase._host.client import Client
from robochase._host.scenes import robots_scene
from robochase._protocol import Board, Cell, Choice, Figure, View
from robochase._window import theme
from robochase._window.canvas import Box, Canvas
from robochase._window.panel import Panel
from robochase._window.robots.board import BoardView

MARGIN, GAP = 16, 12
CARD_WIDTH, CARD_HEIGHT = 324, 234
FIGURES_IN_A_ROW = 4


class RobotsPanel(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.board = BoardView(robots_scene(client.view)["board"])
        self._aimed_cell: Cell | None = None

    @property
    def is_moving(self) -> bool:
        return self.board.is_moving

    def update(self) -> None:
        board = robots_scene(self.client.view)["board"]
        if self.client.stages or board != self.board.resting_board:
            self.board.show(board, self.client.stages)

    def on_pointer(self, position: tuple[int, int]) -> None:
        if (cell := self.board.cell_at(position)) != self._aimed_cell:
            self._aimed_cell = cell
            self.client.send("aim", at=cell)

    def on_click(self, position: tuple[int, int]) -> None:
        if cell := self.board.cell_at(position):
            self.client.send("point", x=cell[0], y=cell[1])

    def draw(self, canvas: Canvas) -> None:
        view = self.client.view
        board, (status, actions, aside) = _lay_out(canvas, robots_scene(view)["board"])
        self.board.draw(canvas.surface, canvas.rect(board), robots_scene(view))
        _draw_status(canvas, status, view)
        canvas.rounded_rect(actions)
        columns = 2 if view["screen"] in ("playing", "editing") else 1
        places = actions.inset(14).grid(
            columns, max(3, math.ceil(len(view["choices"]) / columns)), 7
        )
        for choice, place in zip(view["choices"], places, strict=False):
            canvas.button(self.button(choice), place)
        if view["tabs"]:
            self._draw_tools(canvas, aside)
        else:
            _draw_aside(canvas, aside, view)
        if view["banner"]["text"] and not self.board.is_sliding:
            self._draw_banner(canvas, board)

    def _draw_tools(self, canvas: Canvas, box: Box) -> None:
        canvas.rounded_rect(box)
        tools, (top, words) = self.client.view["tabs"], box.inset(14).split_top(124, 14)
        for tool, place in zip(tools, top.grid(math.ceil(len(tools) / 2), 2, 6), strict=False):
            canvas.button_background(self.button(tool), place)
            canvas.rounded_rect(place.inset(4), theme.NIGHT)
            canvas.picture(tool["pictures"][0], place.inset(6))
        canvas.paragraph(self.client.view["caption"], words, 15, theme.DIM, centre=True)

    def _draw_banner(self, canvas: Canvas, box: Box) -> None:
        """Draw the banner across the half of the board that the player is not in."""
        board, banner = self.board, self.client.view["banner"]
        is_high = board.centre(board.resting_board["player"]).y < board.rect.centery
        top, height = board.rect.top / canvas.scale, board.rect.height / canvas.scale
        middle = top + height / 2 + max(0.28 * height, 110) * (1 if is_high else -1)
        band = Box(box.x, middle - 60, box.width, 120)
        shade = pygame.Surface(canvas.rect(band).size)
        shade.fill(theme.NIGHT)
        shade.set_alpha(170)
        canvas.surface.blit(shade, canvas.rect(band))
        canvas.banner(banner["text"], band.inset(18), theme.TINTS[banner["tone"]])


def _lay_out(canvas: Canvas, board: Board) -> tuple[Box, list[Box]]:
    """Return the boxes of the board and of three cards.

    The cards go beside the board or below it, whichever leaves larger cells.
    """
    x, y, width, height = Box(0, 0, canvas.width, canvas.height).inset(MARGIN)
    columns, rows = board["width"] + 2, board["height"] + 2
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


def _draw_status(canvas: Canvas, box: Box, view: View) -> None:
    canvas.rounded_rect(box)
    x, y, width, _ = box.inset(18)
    canvas.text(view["title"], (x, y + 10), 23, fit=width)
    canvas.text(view["subtitle"], (x, y + 36), 14, theme.DIM)
    rows = 1 if len(view["figures"]) <= FIGURES_IN_A_ROW else 2
    figures, words = Box(x, y + 52, width, 160).split_top(64 if rows == 1 else 90, 8)
    _draw_figures(canvas, figures, view["figures"], rows)
    message = view["message"]
    canvas.paragraph(message["text"], words, 16, theme.TONES[message["tone"]])


def _draw_figures(canvas: Canvas, box: Box, figures: list[Figure], rows: int) -> None:
    tiles = box.grid(max(1, math.ceil(len(figures) / rows)), rows, 6 / rows)
    value_size, label_size = (26, 12) if rows == 1 else (20, 11)
    for figure, tile in zip(figures, tiles, strict=False):
        canvas.rounded_rect(tile, theme.NIGHT)
        middle = (tile.middle[0], tile.y + 0.375 * tile.height)
        canvas.text(figure["value"], middle, value_size, theme.TEXT, "center", tile.width - 8)
        label = Box(tile.x + 3, tile.y + 0.625 * tile.height, tile.width - 6, 0.39 * tile.height)
        canvas.paragraph(figure["label"], label, label_size, centre=True)


def _draw_aside(canvas: Canvas, box: Box, view: View) -> None:
    """Draw the third card, which has the stars, a picture or the keys above its caption."""
    canvas.rounded_rect(box)
    top, words = box.inset(14).split_top(124 if view["pad"] else 104, 10)
    if view["stars"] is not None:
        canvas.stars(view["stars"], *top.middle, 76)
    elif view["picture"]:
        canvas.picture(view["picture"], top)
    else:
        _draw_pad(canvas, top.narrowed(160), view["pad"], robots_scene(view)["board"])
    canvas.paragraph(
        view["caption"], words, 15, theme.DIM if view["pad"] else theme.TEXT, centre=True
    )


def _draw_pad(canvas: Canvas, box: Box, pad: list[Choice], board: Board) -> None:
    """Draw the movement keys as on the keyboard, with the player in the middle if none is there."""
    for move, key in zip(pad, box.grid(3, 3, 5), strict=False):
        if not move["is_disabled"]:
            canvas.keycap(move["key"], key)
        elif move["id"] == "stay" and board["shows_player"]:
            canvas.sprite("player", *key.middle, key.height)
