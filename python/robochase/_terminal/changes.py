"""The escape codes that turn one frame into the next.

They are VT102 codes, built by hand since blessed is too slow for a world that scrolls.
"""

from collections.abc import Callable
from itertools import compress, count
from operator import ne

from robochase._terminal.frame import BLANK, Cell, Frame

CSI = "\x1b["


def changes(old: Frame, new: Frame, code_of_style: Callable[[str], str]) -> str:
    """Returns the codes that turn `old` into `new`, which must have the same size.

    The terminal must have no style set beforehand, and has none afterwards.
    """
    parts, rows = _scroll(old, new)
    current_style = ""
    for y, (before, row) in enumerate(zip(rows, new.rows, strict=True)):
        if row == before:
            continue
        cursor = None
        # This yields the columns that differ, and is faster than a loop in Python.
        for x in compress(count(), map(ne, before, row)):
            letter, style = cell = row[x]
            if not letter:  # The second half of a double-width letter.
                continue
            if x != cursor:
                parts.append(f"{CSI}{y + 1};{x + 1}H")
            # A blank looks the same in any style that has no background.
            if style != current_style and (
                cell != BLANK or "_on_" in current_style or "reverse" in current_style
            ):
                current_style = style
                parts.append(code_of_style(style))
            parts.append(letter)
            cursor = x + 1
    return "".join(parts) + (code_of_style("") if current_style else "")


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
