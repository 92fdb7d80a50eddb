"""The layout of a Robots screen: the board, and the parts beside it, below it or round it."""

import math

from robochase._host.client import Client
from robochase._host.scenes import robots_scene
from robochase._protocol import Cell
from robochase._window import parts, theme
from robochase._window.box import Box
from robochase._window.canvas import Canvas
from robochase._window.panel import Panel
from robochase._window.parts import Part
from robochase._window.robots import controls
from robochase._window.robots.board import BoardView

MARGIN, GAP = 20, 12
COLUMN_WIDTH, COLUMN_HEIGHT, COLUMN_WORDS_HEIGHT = 310, 590, 140
STRIP_HEIGHT = 180
# In a narrow window, a board whose cells would be smaller than this scrolls with the player.
NARROW_LEAST_CELL = 14
# A narrow window keeps this much room below the board, so that a new message never moves it.
NARROW_WORDS_HEIGHT, NARROW_FOOT_HEIGHT = 62, 204


class RobotsPanel(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.board = BoardView(robots_scene(client.view)["board"])
        self._aimed_cell: Cell | None = None
        self._painted_cell: Cell | None = None
        """In the editor, the last cell that the pointer has been over since it was pressed."""

    @property
    def is_moving(self) -> bool:
        return self.board.is_moving

    def update(self) -> None:
        board = robots_scene(self.client.view)["board"]
        if self.client.stages or board != self.board.resting_board:
            self.board.show(board, self.client.stages)

    def on_pointer(self, position: tuple[int, int]) -> None:
        cell = self.board.cell_at(position)
        if self._painted_cell and cell:
            for x, y in _cells_after(self._painted_cell, cell):
                self.client.send("drag", x=x, y=y)
            self._painted_cell = cell
        elif cell != self._aimed_cell:
            self._aimed_cell = cell
            self.client.send("aim", at=cell)

    def on_click(self, position: tuple[int, int]) -> None:
        if cell := self.board.cell_at(position):
            self._painted_cell = cell if self.client.view["screen"] == "editing" else None
            self.client.send("point", x=cell[0], y=cell[1])

    def on_release(self) -> None:
        self._painted_cell = None

    def draw(self, canvas: Canvas) -> None:
        whole, board = Box(0, 0, canvas.width, canvas.height), self.board.resting_board
        page, shape = whole.inset(MARGIN), board["width"] / board["height"]
        width_beside = min(page.width - COLUMN_WIDTH - 2 * GAP, page.height * shape)
        width_above = min(page.width, (page.height - STRIP_HEIGHT - GAP) * shape)
        if canvas.is_narrow:
            self._draw_narrow(canvas, whole.inset(10))
        elif self.client.view["screen"] in ("editing", "searching"):
            # The buttons must stay under the pointer while they change the board's shape.
            widest = min(page.width - COLUMN_WIDTH - 2 * GAP, 1.4 * page.height)
            self._draw_with_column(canvas, page, widest)
        elif width_beside >= 0.9 * width_above:
            self._draw_with_column(canvas, page, max(width_beside, 0.7 * page.height))
        else:
            self._draw_with_strip(canvas, page)

    def _draw_with_column(self, canvas: Canvas, page: Box, board_width: float) -> None:
        page = page.narrowed(board_width + 2 * GAP + COLUMN_WIDTH)
        board, column = page.split_left(board_width, 2 * GAP)
        self._draw_board(canvas, board)
        view, width = self.client.view, COLUMN_WIDTH
        status = self._status(canvas, width)
        lower = [
            controls.tools(canvas, view["tabs"], self.button, width, side=56),
            controls.buttons(canvas, view, self.button, width, height=44),
            controls.pad(canvas, view, self.button),
            self._advice(canvas, width),
        ]
        # The column has one height unless it needs more, so that its title stays still.
        needed = parts.height_of(status + lower, GAP) + COLUMN_WORDS_HEIGHT
        height = min(column.height, max(COLUMN_HEIGHT, needed))
        column = column._replace(y=column.middle[1] - height / 2, height=height)
        lower_height = min(parts.height_of(lower, GAP), 0.72 * height)
        top, bottom = column.split_top(height - lower_height - GAP, GAP)
        parts.stack(top, status + self._outcome(canvas, width, 64), GAP)
        parts.stack(bottom, lower, GAP)

    def _draw_with_strip(self, canvas: Canvas, page: Box) -> None:
        board, strip = page.split_top(page.height - STRIP_HEIGHT - GAP, GAP)
        self._draw_board(canvas, board)
        view, strip = self.client.view, strip.narrowed(theme.DESIGN_SIZE[0] - 2 * MARGIN)
        status, strip = strip.split_left(270, 2 * GAP)
        words, actions = strip.split_left(270, 2 * GAP)
        if view["pad"]:
            pad, actions = actions.split_left(controls.PAD_WIDTH, 2 * GAP)
            parts.stack(pad, [controls.pad(canvas, view, self.button)], 0)
        parts.stack(status, self._status(canvas, status.width), parts.GAP)
        middle = [
            controls.tools(canvas, view["tabs"], self.button, words.width, side=44),
            *self._outcome(canvas, words.width, 44),
            self._advice(canvas, words.width),
        ]
        parts.stack(words, middle, parts.GAP)
        buttons = controls.buttons(canvas, view, self.button, actions.width, height=42)
        parts.stack(actions, [buttons], 0)

    def _draw_narrow(self, canvas: Canvas, page: Box) -> None:
        view, width, gap = self.client.view, min(page.width, 560), parts.GAP
        upper = [self._narrow_heading(canvas, width), parts.badges(canvas, view["badges"], width)]
        words = [
            self._message(canvas, width, 15),
            parts.words(canvas, view["caption"], width, 13, canvas.palette.dim),
        ]
        lower = [
            controls.tools(canvas, view["tabs"], self.button, width, side=36),
            self._narrow_buttons(canvas, width),
        ]
        top, rest = page.split_top(parts.height_of(upper, gap), gap)
        lower_height = min(parts.height_of(lower, gap), 0.5 * rest.height)
        foot_height = max(NARROW_FOOT_HEIGHT, NARROW_WORDS_HEIGHT + gap + lower_height)
        board, foot = rest.split_top(rest.height - foot_height - gap, gap)
        middle, bottom = foot.narrowed(width).split_top(foot_height - lower_height - gap, gap)
        self._draw_board(canvas, board, stars=view["stars"])
        parts.stack(top.narrowed(width), upper, gap)
        parts.stack(middle, words, 2)
        parts.stack(bottom, lower, gap)

    def _narrow_buttons(self, canvas: Canvas, width: float) -> Part | None:
        """The buttons go beside the pad, if there is one."""
        view = self.client.view
        pad = controls.pad(canvas, view, self.button)
        room = width - controls.PAD_WIDTH - parts.GAP if pad else width
        buttons = controls.buttons(canvas, view, self.button, room, height=40)
        if not pad:
            return buttons

        def draw(box: Box) -> None:
            left, right = box.split_left(controls.PAD_WIDTH, parts.GAP)
            pad.draw(left)
            parts.stack(right, [buttons], 0, drop=1)

        return Part(max(pad.height, parts.height_of([buttons], 0)), draw)

    def _narrow_heading(self, canvas: Canvas, width: float) -> Part:
        """The figures go beside the title if they are few, and otherwise under it."""
        title, count = self._title(canvas, 21), len(self.client.view["figures"])
        is_beside = parts.NARROWEST_FIGURE * count <= 0.55 * width
        strip = parts.NARROWEST_FIGURE * count if is_beside else width
        figures = parts.figures(canvas, self.client.view["figures"], strip, 48)
        if not is_beside:
            both = [title, figures]
            return Part(parts.height_of(both, 4), lambda box: parts.stack(box, both, 4))

        def draw(box: Box) -> None:
            left, right = box.split_left(width - strip - parts.GAP, parts.GAP)
            parts.stack(left, [title], 0, drop=0.5)
            parts.stack(right, [figures], 0)

        return Part(48, draw)

    def _title(self, canvas: Canvas, size: float) -> Part:
        view = self.client.view
        lines = [
            parts.heading(canvas, view["title"], size, theme.TEXT),
            parts.heading(canvas, view["subtitle"], max(13, 0.54 * size), canvas.palette.accent),
        ]
        return Part(parts.height_of(lines, 2), lambda box: parts.stack(box, lines, 2))

    def _status(self, canvas: Canvas, width: float) -> list[Part | None]:
        view = self.client.view
        return [
            self._title(canvas, 28),
            parts.badges(canvas, view["badges"], width),
            parts.figures(canvas, view["figures"], width, 62),
        ]

    def _message(self, canvas: Canvas, width: float, size: float) -> Part | None:
        message = self.client.view["message"]
        return parts.words(canvas, message["text"], width, size, theme.TONES[message["tone"]])

    def _outcome(self, canvas: Canvas, width: float, side: float) -> list[Part | None]:
        """The message, and at the end of a game its stars or picture, and the verdict."""
        view = self.client.view
        verdict = "" if view["pad"] or view["tabs"] else view["caption"]
        return [
            parts.stars(canvas, view["stars"], side),
            parts.picture(canvas, view["picture"], side),
            self._message(canvas, width, 17),
            parts.words(canvas, verdict, width, 16, canvas.palette.dim),
        ]

    def _advice(self, canvas: Canvas, width: float) -> Part | None:
        """The caption, while it tells how to use the keys or the editor's tools."""
        view = self.client.view
        advice = view["caption"] if view["pad"] or view["tabs"] else ""
        return parts.words(canvas, advice, width, 13, canvas.palette.dim, centre=True)

    def _draw_board(self, canvas: Canvas, box: Box, stars: int | None = None) -> None:
        view = self.client.view
        # The editor must show every cell, however small.
        zooms = canvas.is_narrow and view["screen"] != "editing"
        least_side = canvas.pixels(NARROW_LEAST_CELL) if zooms else 1
        self.board.draw(canvas.surface, canvas.rect(box), robots_scene(view), least_side)
        if view["banner"]["text"] and not self.board.is_sliding:
            self._draw_plaque(canvas, box, stars)

    def _draw_plaque(self, canvas: Canvas, box: Box, stars: int | None) -> None:
        """Draws the banner, and any stars, on the half of the board that the player is not in."""
        board, banner = self.board, self.client.view["banner"]
        width, margin = min(0.86 * box.width, 520), 12 if canvas.is_narrow else 18
        tint = theme.TINTS[banner["tone"]]
        rows = [
            Part(width / 8, lambda place: canvas.banner(banner["text"], place, tint)),
            parts.stars(canvas, stars, 36),
        ]
        height = parts.height_of(rows, 4) + 2 * margin
        is_high = board.centre(board.resting_board["player"]).y < board.rect.centery
        # It keeps off the field if there is room.
        shift = (board.rect.height / canvas.scale + height) / 2 + parts.GAP
        if 2 * shift + height > box.height:
            shift = max(0, min(shift - height - 2 * margin, (box.height - height) / 2))
        middle = box.middle[1] + (shift if is_high else -shift)
        plaque = box.narrowed(width)._replace(y=middle - height / 2, height=height)
        canvas.rounded_rect(plaque, canvas.palette.backdrop, tint, opacity=0.86)
        parts.stack(plaque.inset(margin), rows, 4)


def _cells_after(start: Cell, end: Cell) -> list[Cell]:
    """Returns the line of cells up to `end`, since a quick mouse reports only some of them."""
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return [
        (
            start[0] + math.floor(across * step / steps + 0.5),
            start[1] + math.floor(down * step / steps + 0.5),
        )
        for step in range(1, steps + 1)
    ]
