"""The parts of a view that menus and games share, and how they are stacked in a column."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from robochase._protocol import Badge, Figure, Picture
from robochase._window import theme
from robochase._window.box import Box
from robochase._window.canvas import LINE_SPACING, Button, Canvas

GAP, NARROWEST_FIGURE = 8, 62
# The parts that can shrink lose at most this share of their height before the others do too.
MOST_SHRINKAGE = 0.6

_Item = TypeVar("_Item")


class Part(NamedTuple):
    """Something that has been measured, and can be drawn once its place is known."""

    height: float
    draw: Callable[[Box], None]
    can_shrink: bool = False


def height_of(parts: Iterable[Part | None], gap: float) -> float:
    return max(0, sum(part.height + gap for part in parts if part) - gap)


def stack(box: Box, parts: Iterable[Part | None], gap: float, drop: float = 0) -> None:
    """Draws the parts one under another, and never outside `box`.

    `drop` is the share of any spare height that goes above them.
    """
    present = [part for part in parts if part]
    excess = height_of(present, gap) - box.height
    flexible = sum(part.height for part in present if part.can_shrink)
    shrinkage = min(MOST_SHRINKAGE, excess / flexible) if excess > 0 and flexible else 0
    left_over = max(0, excess - shrinkage * flexible)
    squeeze = box.height / (box.height + left_over) if box.height > 0 else 0
    y = box.y + drop * max(0, -excess)
    for part in present:
        height = squeeze * part.height * (1 - shrinkage if part.can_shrink else 1)
        part.draw(box._replace(y=y, height=height))
        y += height + squeeze * gap


def words(
    canvas: Canvas, text: str, width: float, size: float, colour: str, centre: bool = False
) -> Part | None:
    if not text:
        return None
    lines = len(canvas.wrap(text, width, size))
    return Part(
        # The extra unit keeps rounding from making the paragraph seem too tall for its box.
        lines * size * LINE_SPACING + 1,
        lambda box: canvas.paragraph(text, box, size, colour, centre),
        can_shrink=lines > 3,
    )


def heading(
    canvas: Canvas, text: str, size: float, colour: str, centre: bool = False
) -> Part | None:
    """One line, which is made a little smaller and then cut short if it is too long."""

    def draw(box: Box) -> None:
        shown = canvas.shorten(text, box.width * max(1, size / 16), size)
        at = box.middle if centre else (box.x, box.middle[1])
        canvas.text(shown, at, size, colour, "center" if centre else "midleft", box.width)

    return Part(size * 1.25, draw) if text else None


def stars(canvas: Canvas, count: int | None, side: float) -> Part | None:
    if count is None:
        return None
    return Part(side, lambda box: canvas.stars(count, *box.middle, box.height))


def picture(canvas: Canvas, shown: Picture | None, side: float) -> Part | None:
    return Part(side, lambda box: canvas.picture(shown, box)) if shown else None


def figures(canvas: Canvas, shown: list[Figure], width: float, height: float) -> Part | None:
    """A strip of values above their labels. `height` is that of one row."""
    if not shown:
        return None
    rows = even_rows(shown, max(1, int(width // NARROWEST_FIGURE)))

    def natural_width(figure: Figure) -> float:
        value = min(canvas.measure(figure["value"], 0.4 * height), 100)
        return max(48, canvas.measure(figure["label"], 13), value) + 10

    def draw(box: Box) -> None:
        box = box.narrowed(width)
        canvas.rounded_rect(box, canvas.palette.card)
        for row, line in zip(rows, box.grid(1, len(rows), 0), strict=True):
            shares = [natural_width(figure) for figure in row]
            for figure, share in zip(row, shares, strict=True):
                tile, line = line.split_left(width * share / sum(shares), 0)
                x, room = tile.middle[0], tile.width - 12
                at = (x, tile.y + 0.37 * tile.height)
                canvas.text(figure["value"], at, 0.4 * tile.height, theme.TEXT, "center", room)
                at = (x, tile.y + 0.76 * tile.height)
                canvas.text(figure["label"], at, 13, canvas.palette.dim, "center", room)

    return Part(height * len(rows), draw)


def badges(canvas: Canvas, shown: list[Badge], width: float, centre: bool = False) -> Part | None:
    size, height = 13, 28

    def draw(badge: Badge, box: Box) -> None:
        canvas.rounded_rect(box, canvas.palette.backdrop, canvas.palette.button_lit)
        icon, label = box.inset(3).split_left(height - 2, 2)
        canvas.picture(badge["picture"], icon)
        canvas.text(badge["label"], (label.x, label.middle[1]), size, fit=label.width)

    widths = [canvas.measure(badge["label"], size) + height + 14 for badge in shown]
    return flow(shown, widths, (width, height), draw, centre)


def button_rows(
    canvas: Canvas, buttons: Sequence[Button], width: float, height: float, least: float
) -> Part | None:
    """Centred rows of buttons, each as wide as its words and no narrower than `least`."""
    widths = [max(least, canvas.button_width(button, height)) for button in buttons]
    return flow(buttons, widths, (width, height), canvas.button, centre=True)


def flow(
    items: Sequence[_Item],
    widths: Sequence[float],
    row_size: tuple[float, float],
    draw_item: Callable[[_Item, Box], None],
    centre: bool,
) -> Part | None:
    """Lays out items like words, in as many rows as they need."""
    if not items:
        return None
    room, height = row_size

    def rows_within(limit: float) -> list[list[tuple[_Item, float]]]:
        rows: list[list[tuple[_Item, float]]] = [[]]
        for item, width in zip(items, widths, strict=True):
            if rows[-1] and sum(used + GAP for _, used in rows[-1]) + width > limit:
                rows.append([])
            rows[-1].append((item, min(width, room)))
        return rows

    # The rows are evened out, so that no item is left alone on the last.
    attempts = [rows_within(room * share) for share in (0.6, 0.7, 0.8, 0.9, 1)]
    rows = min(attempts, key=len)

    def draw(box: Box) -> None:
        for row, line in zip(rows, box.grid(1, len(rows), GAP), strict=True):
            if centre:
                line = line.narrowed(sum(width + GAP for _, width in row) - GAP)
            for item, width in row:
                place, line = line.split_left(width, GAP)
                draw_item(item, place)

    return Part(len(rows) * (height + GAP) - GAP, draw)


def even_rows(items: Sequence[_Item], most: int) -> list[Sequence[_Item]]:
    """Splits `items` into the fewest rows of at most `most`, with the shorter rows first."""
    count = -(-len(items) // most)
    return [
        items[row * len(items) // count : (row + 1) * len(items) // count] for row in range(count)
    ]
