"""The parts of a menu that have no focus. Each function returns the next free line."""

import math

from robochase._protocol import Choice, Field, Lesson, Link, Table
from robochase._terminal.frame import Frame
from robochase._terminal.panel import COLOURS
from robochase._text import cells, columns, shorten, wrap

WIDTH, PICTURE, WIDEST_VALUE, WIDEST_TAB = 80, 9, 25, 34
MOST_LINK_LINES = 6


def draw_centred(frame: Frame, top: int, lines: list[tuple[str, str]]) -> int:
    """Each line comes with its style."""
    for y, (line, style) in enumerate(lines, top):
        frame.centre(y, line, style)
    return top + len(lines) + 1 if lines else top


def draw_field(frame: Frame, left: int, y: int, field: Field | None) -> int:
    if field is None:
        return y
    typed = "".join(cells(field["value"])[6 - WIDTH :])
    frame.write(left + 1, y, f"{field['label']}:")
    frame.write(left + 1, y + 1, f"{typed}_ {'' if typed else field['placeholder']}", "bold")
    return y + 3


def draw_links(frame: Frame, y: int, links: list[Link]) -> int:
    """A link's lines have no margin, so that they can be selected and copied."""
    for link in links:
        lines = list(wrap(link["address"], frame.width))
        if len(lines) > MOST_LINK_LINES:
            lines[MOST_LINK_LINES - 1 :] = ["..."]
        frame.write(0, y, link["label"], "bright_black")
        for row, line in enumerate(lines, y + 1):
            frame.write(0, row, line, "bold")
        y += len(lines) + 2
    return y


def draw_tabs(frame: Frame, y: int, tabs: list[Choice]) -> int:
    """The tabs scroll to keep the chosen one in view."""
    if not tabs:
        return y
    labels = [
        shorten(tab["label"], WIDEST_TAB) + (f" ({tab['note']})" if tab["note"] else "")
        for tab in tabs
    ]
    labels = [
        f"[ {it} ]" if tab["is_on"] else f"  {it}  " for tab, it in zip(tabs, labels, strict=True)
    ]
    chosen = [tab["is_on"] for tab in tabs].index(True)
    x = max(0, frame.width - sum(map(columns, labels))) // 2
    x = min(x, frame.width - sum(map(columns, labels[: chosen + 2])))
    for index, label in enumerate(labels):
        frame.write(x, y, label, "bold_reverse" if index == chosen else "")
        x += columns(label)
    return y + 2


def draw_lessons(frame: Frame, left: int, top: int, lessons: list[Lesson]) -> int:
    across = 1 if len(lessons) <= 2 else 2
    width = WIDTH // 2 if across == 2 else WIDTH - 2 * PICTURE
    left += (WIDTH - across * width) // 2
    for index, lesson in enumerate(lessons):
        x, y = left + index % across * width, top + index // across * 5
        for line, row in enumerate(lesson["picture"]["rows"], y):
            frame.write(x, line, row.center(PICTURE), COLOURS[lesson["picture"]["colour"]])
        frame.paragraph(x + PICTURE, y, (width - PICTURE - 1, 5), lesson["text"])
    return top + 5 * math.ceil(len(lessons) / across)


def draw_table(frame: Frame, x: int, top: int, table: Table | None) -> int:
    if table is None:
        return top
    for column in zip(table["headings"], *table["rows"], strict=True):
        values = [shorten(value, WIDEST_VALUE) for value in column]
        for y, value in enumerate(values, top):
            frame.write(x, y, value, "bold" if y == top else "")
        x += max(map(columns, values)) + 3
    return top + len(table["rows"]) + 2
