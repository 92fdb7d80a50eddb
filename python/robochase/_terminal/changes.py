"""The escape codes that turn one frame into the next.

They are a VT102's, and written out, since blessed's are too slow for a world that scrolls.
"""

from collections.abc import Callable
from itertools import compress, count
from operator import ne

from robochase._terminal.frame import BLANK, Cell, Frame

CSI = "\x1b["


def changes(old: Frame, new: Frame, pen_of: Callable[[str], str]) -> str:
    """The frames are of one size. The pen is taken to be plain, and is left so."""
    parts, rows = _scroll(old, new)
    pen = ""
    for y, (before, row) in enumerate(zip(rows, new.rows, strict=True)):
        if row == before:
            continue
        cursor = None
        for x in compress(count(), map(ne, before, row)):
            letter, style = cell = row[x]
            if not letter:  # The second half of a double-width letter.
                continue
            if x != cursor:
                parts.append(f"{CSI}{y + 1};{x + 1}H")
            # A blank looks the same in any pen that has no background.
            if style != pen and (cell != BLANK or "_on_" in pen or "reverse" in pen):
                parts.append(pen_of(pen := style))
            parts.append(letter)
            cursor = x + 1
    return "".join(parts) + (pen_of("") if pen else "")


def _scroll(old: Frame, new: Frame) -> tuple[list[str], list[list[Cell]]]:
    """Have the terminal slide a world that has moved. Returns the codes, and the rows after."""
    if not (old.viewport and new.viewport and old.viewport.rows == new.viewport.rows):
        return [], old.rows
    band, width = new.viewport.rows, new.width
    dx, dy = new.viewport.x - old.viewport.x, new.viewport.y - old.viewport.y
    if abs(dx) >= width or abs(dy) >= len(band):
        return [], old.rows
    parts, rows, top = [], old.rows[band.start : band.stop], band.start + 1
    if dy:
        slide, blank = f"{CSI}{abs(dy)}{'M' if dy > 0 else 'L'}", [[BLANK] * width] * abs(dy)
        parts.append(f"{CSI}{top};{band.stop}r{CSI}{top}H{slide}{CSI}r")
        rows = rows[dy:] + blank if dy > 0 else blank + rows[:dy]
    if dx:
        slide, gap = f"{CSI}{abs(dx)}{'P' if dx > 0 else '@'}", [BLANK] * abs(dx)
        parts += [f"{CSI}{y + 1}H{slide}" for y in band]
        rows = [row[dx:] + gap if dx > 0 else gap + row[:dx] for row in rows]
    return parts, [*old.rows[: band.start], *rows, *old.rows[band.stop :]]
